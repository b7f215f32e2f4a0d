//! Each operation's time a cell, at 1, 10 and 100 times the cells.

use std::hint::black_box;

use gridbits::Moves;
use gridbits::Neighbours::{Eight, Four};
use gridbits::route::{Planner, scratch_for};
use gridbits::{
    BitOrder, Cell, Corners, Edge, Flip, Grid, GridMut, Op, Outside, Rect, Scale, Turn, scratch,
    to_offset,
};

use crate::inputs::{layer, maze, room, scatter, spiral, square};
use crate::options::{OPTIONS, is_wanted};
use crate::timing::{batch, duration, medians, once, rounded};

struct Bench {
    side: usize,
    /// A tenth of the cells, and its complement.
    sparse: GridMut<'static>,
    dense: GridMut<'static>,
    spiral: GridMut<'static>,
    maze: GridMut<'static>,
    /// The most regions that a grid can have, and the most holes.
    chequers: GridMut<'static>,
    empty: GridMut<'static>,
    /// The middle cell alone.
    speck: GridMut<'static>,
    /// `dense`, and open ground, with the middle cell walled in: a search must try everywhere.
    sealed: GridMut<'static>,
    sealed_plain: GridMut<'static>,
    planner: Planner<Vec<u32>>,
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
    ("`cells`", |b| b.sparse.cells().map(|(row, col)| row ^ col).sum()),
    ("`fill_rect`", |b| { b.out.fill_rect(Rect { rows: 1..b.side, cols: 1..b.side }, true); 0 }),
    ("`shift`", |b| { b.out.shift((7, 45), Edge::Wrap); 0 }),
    ("`flip`", |b| { b.out.flip(Flip::LeftRight); 0 }),
    ("`turn_into`", |b| done(b.sparse.turn_into(&mut b.out, Turn::Right))),
    ("`dilate_into` by 1", |b| done(b.sparse.dilate_into(&mut b.out, 1, Four, Outside::Clear))),
    ("`erode_into` by 3", |b| done(b.dense.erode_into(&mut b.out, 3, Eight, Outside::Set))),
    ("`export_bytes`", |b| done(b.sparse.export_bytes(&mut b.bytes, b.side, BitOrder::MsbFirst))),
    ("`import_bytes`", |b| done(b.out.import_bytes(&b.bytes, b.side, BitOrder::MsbFirst))),
    ("`flood_into`, 10% walls", |b| done(b.dense.flood_into(&mut b.out, b.dense.cells().take(9), Four, &mut b.words))),
    ("`flood_into`, a maze", |b| done(b.maze.flood_into(&mut b.out, [(0, 0)], Four, &mut b.words))),
    ("`regions`", |b| b.sparse.regions(Four, &mut b.words).unwrap().count()),
    ("`distances_into`, a maze", |b| done(b.maze.distances_into(&mut b.steps, [(0, 0)], Moves::Four, &mut b.words))),
    ("`distances_into`, 10% walls", |b| done(b.dense.distances_into(&mut b.steps, b.dense.cells().take(9), Moves::Four, &mut b.words))),
    ("`path`, a spiral", |b| b.spiral.path((0, 0), (b.side / 4 * 2 - 2, b.side / 2), Moves::Four, &mut b.words).unwrap().unwrap().count()),
    ("`any`, none set", |b| b.empty.any().into()),
    ("`bounds`, one cell", |b| b.speck.bounds().unwrap().cols.end),
    ("`diff_bounds`, one cell", |b| b.speck.diff_bounds(&b.empty).unwrap().unwrap().cols.end),
    ("`collides_at`, no collision", |b| b.dense.collides_at(&b.empty, (3, -5), Outside::Set).into()),
    ("`crop_into`", |b| { let inner = b.inner(); done(b.sparse.crop_into(&mut b.out, inner)) }),
    ("`paste_masked`", |b| done(b.out.paste_masked(&b.sparse, &b.maze, (3, -5)))),
    ("`shift`, filling", |b| { b.out.shift((7, 45), Edge::Fill); 0 }),
    ("`dilate_disc_into` by 8", |b| done(b.sparse.dilate_disc_into(&mut b.out, 8, Outside::Clear))),
    ("`export_rect`", |b| done(b.sparse.export_rect(b.inner(), &mut b.bytes, b.side, BitOrder::MsbFirst))),
    ("`export_pages`", |b| done(b.sparse.export_pages(&mut b.bytes))),
    ("`import_pages`", |b| done(b.out.import_pages(&b.bytes))),
    ("`export_samples`", |b| done(b.sparse.export_samples(b.inner(), &mut b.bytes, b.side, [20, 200]))),
    ("`import_samples`", |b| done(b.out.import_samples(&b.bytes, b.side, |sample| sample > 99))),
    ("`line`, from far off to each row", |b| (0..b.side as isize).map(|row| b.empty.line((0, -FAR), (row, b.side as isize)).map(|(row, col)| row ^ col).sum::<usize>()).sum()),
    ("`first_on_line`, to each row", |b| (0..b.side as isize).filter_map(|row| b.empty.first_on_line((0, 0), (row, b.side as isize), Corners::Block)).count()),
    ("`with_centroids`, chequers", |b| centroids(&b.chequers, &mut b.words)),
    ("`next_with_cells`, chequers", |b| each_cell(&b.chequers, &mut b.words)),
    ("`retain_regions`, chequers", |b| drop_regions(&b.chequers, &mut b.out, &mut b.words)),
    ("`retain_regions`, a spiral", |b| drop_regions(&b.spiral, &mut b.out, &mut b.words)),
    ("`fill_holes`, chequers", |b| { done(b.chequers.copy_into(&mut b.out)); done(b.out.fill_holes(Eight, &mut b.words)) }),
    ("`fill_holes`, a maze's walls", |b| { done(b.maze.copy_into(&mut b.out)); b.out.invert(); done(b.out.fill_holes(Eight, &mut b.words)) }),
    ("`path_to_nearest`, a maze", |b| b.maze.path_to_nearest((0, 0), &b.speck, Moves::Four, &mut b.words).unwrap().unwrap().count()),
    ("`path_to_nearest`, no path", |b| b.sealed.path_to_nearest((0, 0), &b.speck, Moves::Eight, &mut b.words).unwrap().is_some().into()),
    ("`invert_rect`", |b| { b.out.invert_rect(b.inner()); 0 }),
    ("`shift_rect`, wrapping half way", |b| { b.out.shift_rect(b.inner(), to_offset(middle(b.side)), Edge::Wrap); 0 }),
    ("`scale_into`, down by 3", |b| done(b.dense.scale_into(&mut b.out, 3, Scale::DownAny))),
    ("`scale_into`, chequers, up by 1", |b| done(b.chequers.scale_into(&mut b.out, 1, Scale::Up))),
    ("`open` by 1", |b| done(b.out.open(1, Eight, &mut Grid::new_in(&mut b.words)))),
    ("`fill_with`", |b| done(b.out.fill_with(|(row, col)| row < col))),
    ("`combine_bytes`", |b| done(b.out.combine_bytes(&b.bytes, (b.side, b.side), BitOrder::MsbFirst, (3, -5), Op::Xor))),
    ("`diff_span`, each page", |b| b.inner().pages().filter_map(|page| b.speck.diff_span(&b.empty, page).unwrap()).count()),
    ("`draw_line`, to each row", |b| (0..b.side).map(|row| b.out.draw_line((0, 0), to_offset((row, b.side)), true)).count()),
    ("`nearest`, none set", |b| b.empty.nearest((0, 0), usize::MAX).unwrap().is_some().into()),
    ("`smooth`, a diagonal's cells", |b| b.sealed_plain.smooth((0..b.side).map(|at| (at / 4, at))).unwrap().count()),
    ("`path`, a maze", |b| b.maze.path((0, 0), middle(b.side), Moves::Four, &mut b.words).unwrap().unwrap().count()),
    ("`path`, 10% walls, from a walled-in cell", |b| b.sealed.path(middle(b.side), (0, 0), Moves::Four, &mut b.words).unwrap().is_some().into()),
    ("`plan`, a maze", |b| b.planner.plan(&b.maze, (0, 0), middle(b.side)).unwrap() as usize),
    ("`plan`, 10% walls, no route", |b| b.planner.plan(&b.sealed, (0, 0), middle(b.side)).unwrap() as usize),
    ("`plan`, open ground, no route", |b| b.planner.plan(&b.sealed_plain, (0, 0), middle(b.side)).unwrap() as usize),
];

const FAR: isize = 1 << 40;

/// A cell near the middle that is open in a maze.
fn middle(side: usize) -> Cell {
    (side / 4 * 2, side / 4 * 2)
}

fn centroids(grid: &GridMut<'_>, scratch: &mut [u32]) -> usize {
    let regions = grid.regions(Four, scratch).unwrap().with_centroids();
    regions.map(|(_, (row, col))| (row.sum ^ col.sum) as usize).sum()
}

fn each_cell(grid: &GridMut<'_>, scratch: &mut [u32]) -> usize {
    let (mut regions, mut sum) = (grid.regions(Four, scratch).unwrap(), 0);
    while regions.next_with_cells(|(row, col)| sum += row ^ col).is_some() {}
    sum
}

fn drop_regions(grid: &GridMut<'_>, out: &mut GridMut<'_>, scratch: &mut [u32]) -> usize {
    done(grid.copy_into(out));
    done(out.retain_regions(Four, scratch, |region| black_box(region.count) == 0))
}

fn done(result: Result<(), gridbits::Error>) -> usize {
    result.map(|()| 0).unwrap()
}

impl Bench {
    fn new(side: usize) -> Self {
        let walls = scatter(side, &[(b'#', 0.1)]);
        let [empty, mut speck, mut plain] = [(); 3].map(|()| room(side)).map(|mut grid| {
            grid.reset(side, side).unwrap();
            grid
        });
        let (row, col) = middle(side);
        speck.set((row, col), true).unwrap();
        plain.fill(true);
        let seal = |mut grid: GridMut<'static>| {
            grid.fill_rect(Rect::new((0, 0), (4, 4)), true);
            grid.fill_rect(Rect::new((row - 1, col - 1), (3, 3)), false);
            grid.set((row, col), true).unwrap();
            grid
        };
        Self {
            side,
            sparse: layer(&walls, b'#'),
            dense: layer(&walls, b'.'),
            spiral: layer(&spiral(side), b'.'),
            maze: layer(&maze(side), b'.'),
            chequers: layer(&square(side, |(row, col)| b".#"[(row + col) % 2]), b'#'),
            empty,
            speck,
            sealed: seal(layer(&walls, b'.')),
            sealed_plain: seal(plain),
            planner: Planner::new(vec![0; scratch_for(side * side)]),
            out: room(side),
            steps: vec![0; side * side],
            words: vec![0; scratch::path(side, side)],
            bytes: vec![0; side * side],
        }
    }

    fn inner(&self) -> Rect {
        Rect { rows: 1..self.side, cols: 1..self.side }
    }
}

/// An operation that takes more seconds than this on the second size is spared the third.
const PATIENCE: f64 = 0.06;

pub fn run() {
    with_cells();
    with_radius();
}

fn with_cells() {
    let operations: Vec<_> = OPERATIONS.iter().filter(|(name, _)| is_wanted(name)).collect();
    if operations.is_empty() {
        return;
    }
    println!(
        "\n| Picoseconds a cell | 500 × 500 | 1,581 × 1,581 | 5,000 × 5,000 |\n|---|--:|--:|--:|"
    );
    let mut benches =
        if OPTIONS.check { [52, 161, 500] } else { [500, 1581, 5000] }.map(Bench::new);
    for (name, operation) in operations {
        benches.iter_mut().for_each(|bench| bench.out.reset(bench.side, bench.side).unwrap());
        let sizes = if once(|| operation(&mut benches[1])) < PATIENCE { 3 } else { 2 };
        let times = medians(3, sizes, |size| {
            let bench = &mut benches[size];
            1e12 * batch(|| operation(black_box(bench))) / bench.side.pow(2) as f64
        });
        let figures =
            [0, 1, 2].map(|size| times.get(size).copied().map(rounded).unwrap_or_default());
        println!("| {name} | {} |", figures.join(" | "));
    }
}

/// The slowest of several large radii is shown, since the very largest can take a short cut.
fn with_radius() {
    const SIDE: usize = 1000;
    const RADII: [usize; 7] = [8, 255, 499, 999, 1413, 1998, usize::MAX];
    let shapes = [("square", Some(Eight)), ("diamond", Some(Four)), ("disc", None)];
    let (mut grid, mut out) = (room(SIDE), room(SIDE));
    grid.reset(SIDE, SIDE).unwrap();
    grid.set((0, 0), true).unwrap();
    println!(
        "\n| Dilation of 1,000 × 1,000 | By 8 | By the largest radius | Growth | By the slowest radius tried | Growth |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for (shape, neighbours) in
        shapes.into_iter().filter(|(shape, _)| is_wanted(&format!("Radius, {shape}")))
    {
        let times = medians(5, RADII.len(), |at| {
            let radius = black_box(RADII[at]);
            batch(|| match neighbours {
                Some(neighbours) => grid.dilate_into(&mut out, radius, neighbours, Outside::Clear),
                None => grid.dilate_disc_into(&mut out, radius, Outside::Clear),
            })
        });
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let [largest, slowest] = [times[RADII.len() - 1], slowest]
            .map(|time| format!("{} | {}×", duration(time), rounded(time / times[0])));
        println!("| {shape} | {} | {largest} | {slowest} |", duration(times[0]));
    }
}
