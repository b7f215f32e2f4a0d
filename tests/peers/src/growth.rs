//! Each operation's time a cell, at 1, 10 and 100 times the cells.

use std::hint::black_box;

use gridbits::Neighbours::{Eight, Four};
use gridbits::{BitOrder, Edge, Flip, GridMut, Op, Outside, Rect, Turn, scratch};

use crate::inputs::{layer, maze, room, scatter, spiral};
use crate::timing::{alternate, batch, rounded};

struct Bench {
    side: usize,
    /// A tenth of the cells, and its complement.
    sparse: GridMut<'static>,
    dense: GridMut<'static>,
    spiral: GridMut<'static>,
    maze: GridMut<'static>,
    out: GridMut<'static>,
    steps: Vec<u32>,
    words: Vec<u32>,
    bytes: Vec<u8>,
}

/// Each gives some part of its result, so that none of it is optimised away.
type Operation = fn(&mut Bench) -> usize;

#[rustfmt::skip]
const OPERATIONS: &[(&str, Operation)] = &[
    ("`combine`", |b| done(b.out.combine(&b.sparse, Op::Xor))),
    ("`combine_at`", |b| { b.out.combine_at(&b.sparse, (3, -5), Op::Xor); 0 }),
    ("`invert`", |b| { b.out.invert(); 0 }),
    ("`count`", |b| b.sparse.count()),
    ("`intersects`", |b| b.sparse.intersects(&b.dense).unwrap().into()),
    ("`is_subset`", |b| b.sparse.is_subset(black_box(&b.sparse)).unwrap().into()),
    ("`intersects_at`", |b| b.sparse.intersects_at(&b.dense, (0, 0)).into()),
    ("`cells`", |b| b.sparse.cells().map(|(row, col)| row ^ col).sum()),
    ("`bounds`", |b| b.sparse.bounds().unwrap().cols.end),
    ("`fill_rect`", |b| done(b.out.fill_rect(Rect { rows: 1..b.side, cols: 1..b.side }, true))),
    ("`shift`", |b| { b.out.shift((7, 45), Edge::Wrap); 0 }),
    ("`flip`", |b| { b.out.flip(Flip::LeftRight); 0 }),
    ("`turn_into`", |b| done(b.sparse.turn_into(&mut b.out, Turn::Right))),
    ("`dilate_into` by 1", |b| done(b.sparse.dilate_into(&mut b.out, 1, Four, Outside::Clear))),
    ("`erode_into` by 3", |b| done(b.dense.erode_into(&mut b.out, 3, Eight, Outside::Set))),
    ("`export_bytes`", |b| done(b.sparse.export_bytes(&mut b.bytes, b.side, BitOrder::MsbFirst))),
    ("`import_bytes`", |b| done(b.out.import_bytes(&b.bytes, b.side, BitOrder::MsbFirst))),
    ("`flood_into`, 10% walls", |b| done(b.dense.flood_into(&mut b.out, b.dense.cells().take(9), Four, &mut b.words))),
    ("`flood_into`, a spiral", |b| done(b.spiral.flood_into(&mut b.out, [(0, 0)], Four, &mut b.words))),
    ("`flood_into`, a maze", |b| done(b.maze.flood_into(&mut b.out, [(0, 0)], Four, &mut b.words))),
    ("`regions`", |b| b.sparse.regions(Four, &mut b.words).unwrap().count()),
    ("`distances_into`, a maze", |b| done(b.maze.distances_into(&mut b.steps, [(0, 0)], Four, &mut b.words))),
    ("`distances_into`, 10% walls", |b| done(b.dense.distances_into(&mut b.steps, b.dense.cells().take(9), Four, &mut b.words))),
    ("`path`, a spiral", |b| b.spiral.path((0, 0), (b.side / 4 * 2 - 2, b.side / 2), Four, &mut b.words).unwrap().unwrap().count()),
];

fn done(result: Result<(), gridbits::Error>) -> usize {
    result.map(|()| 0).unwrap()
}

impl Bench {
    fn new(side: usize) -> Self {
        let (walls, mut out) = (scatter(side, &[(b'#', 0.1)]), room(side));
        out.reset(side, side).unwrap();
        Self {
            side,
            sparse: layer(&walls, b'#'),
            dense: layer(&walls, b'.'),
            spiral: layer(&spiral(side), b'.'),
            maze: layer(&maze(side), b'.'),
            out,
            steps: vec![0; side * side],
            words: vec![0; scratch::distances(side, side)],
            bytes: vec![0; side * side],
        }
    }
}

pub fn run() {
    println!(
        "\n| Picoseconds a cell | 500 × 500 | 1,581 × 1,581 | 5,000 × 5,000 |\n|---|--:|--:|--:|"
    );
    let mut benches = [500, 1581, 5000].map(Bench::new);
    for (name, operation) in OPERATIONS {
        let mut timers = benches.each_mut().map(|bench| {
            move || 1e12 * batch(|| operation(black_box(bench))) / bench.side.pow(2) as f64
        });
        let times = alternate(5, timers.each_mut().map(|timer| timer as &mut dyn FnMut() -> f64));
        println!("| {name} | {} |", times.map(rounded).join(" | "));
    }
}
