//! The four jobs of docs/examples, with no heap. Each prints what its example prints.
//!
//! The arguments are a job's name and its numbers, and the file `input` holds its pictures, with no
//! headers. Standard error gets the peak of the stack, which holds all of a job's memory, and then the
//! timer's ticks during the library's work.

#![no_std]
#![no_main]

mod reversi;
#[path = "../../../../../../docs/examples/explore/robot.rs"]
mod robot;
#[path = "../../../../../../docs/examples/explore/world.rs"]
mod world;

use core::hint::black_box;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use emulated::{ticks, with_stack_peak};
use gridbits::route::{self, Planner, Status};
use gridbits::{
    BitOrder, Grid, Neighbours::Eight, OwnedGrid, Rect, StorageMut, scratch, words_for,
};
use semihosting::experimental::env::args;
use semihosting::fs::File;
use semihosting::io::Read;
use semihosting::{eprintln, print, println};

/// Enough to search the whole map of rooms in checks/pictures.py.
const JUMP_POINTS: usize = 160;

static TICKS: AtomicU32 = AtomicU32::new(0);

#[emulated::entry]
fn main() -> ! {
    let args = args::<64>().unwrap();
    let job = (&args).next().unwrap().unwrap();
    let [a, b, c, d] = [(); 4].map(|()| (&args).next().map_or(0, |n| n.unwrap().parse().unwrap()));
    let input = &mut File::open(c"input").unwrap();
    ticks();
    with_stack_peak(&mut || match job {
        "route" => route(input, (a, b), (c, d)),
        "explore" => explore(),
        "display" | "spans" | "epaper" => display(job, input, a, b),
        "blobs" | "background" => blobs(job == "background", input, (a, b), c, d),
        "reversi" => println!("{}", counted(|| reversi::sequences(a))),
        _ => panic!("there is no job {job}"),
    });
    eprintln!("{}", TICKS.load(Relaxed));
    semihosting::process::exit(0)
}

fn counted<T>(work: impl FnOnce() -> T) -> T {
    // `black_box` keeps the optimiser from moving the work out from between the readings.
    let start = ticks();
    let result = black_box(black_box(work)());
    TICKS.store(TICKS.load(Relaxed) + ticks().wrapping_sub(start), Relaxed);
    result
}

/// Reads a picture in the order of a PBM file, a row at a time.
fn read_picture(input: &mut File, grid: &mut Grid<impl StorageMut>, rows: usize, cols: usize) {
    let (mut line, bytes) = (OwnedGrid::<4>::new(), &mut [0; 16][..cols.div_ceil(8)]);
    line.reset(1, cols).unwrap();
    grid.reset(rows, cols).unwrap();
    for row in 0..rows {
        input.read_exact(bytes).unwrap();
        line.import_bytes(bytes, bytes.len(), BitOrder::MsbFirst).unwrap();
        grid.combine_at(&line, (row as isize, 0), gridbits::Op::Copy);
    }
}

#[inline(never)]
fn route(input: &mut File, from: (usize, usize), to: (usize, usize)) {
    let mut map = OwnedGrid::<{ words_for(128, 128) }>::new();
    read_picture(input, &mut map, 128, 128);
    let scratch = &mut [0; route::scratch_for(JUMP_POINTS)];
    let mut planner = Planner::new(&mut scratch[..]);
    if counted(|| planner.plan(&map, from, to)).unwrap() != Status::Found {
        return println!("none");
    }
    for (at, (row, col)) in planner.waypoints().enumerate() {
        print!("{}{row},{col}", if at == 0 { "" } else { " " });
    }
    println!();
}

/// Counts the robot's costliest tick, and not the world's work. The world's memory is on the stack too.
#[inline(never)]
fn explore() {
    let (world, mut most) = (&mut world::World::new(0, world::USUAL_NOISE).unwrap(), 0);
    let robot = &mut robot::Robot::new(world::START, world::GOAL);
    let outcome = world.run(|at, readings| {
        let to = counted(|| robot.tick(at, readings));
        most = most.max(TICKS.load(Relaxed));
        TICKS.store(0, Relaxed);
        to
    });
    TICKS.store(most, Relaxed);
    let world::Outcome { has_arrived, collisions, trail } = &outcome.unwrap();
    assert!(*has_arrived && *collisions == 0);
    print!("{}", world::Picture { world, robot, trail });
}

fn print_hex(bytes: &[u8]) {
    bytes.iter().for_each(|byte| print!("{byte:02x}"));
    println!();
}

#[inline(never)]
fn display(job: &str, input: &mut File, rows: usize, cols: usize) {
    let [old, new] = &mut [const { OwnedGrid::<{ words_for(64, 128) }>::new() }; 2];
    read_picture(input, old, rows, cols);
    read_picture(input, new, rows, cols);
    let buffer = &mut [0; 128];
    if job == "spans" {
        for page in 0..rows.div_ceil(8) {
            let Some(cols) = counted(|| new.diff_span(old, page)).unwrap() else { continue };
            print!("{page} {} ", cols.start);
            print_hex(counted(|| new.export_page(page, cols, buffer)).unwrap());
        }
        return;
    }
    let Some(changed) = counted(|| new.diff_bounds(old)).unwrap() else { return println!("same") };
    if job == "epaper" {
        let Rect { rows, cols } = changed.whole_bytes();
        println!("{} {} {} {}", rows.start, rows.end - 1, cols.start / 8, cols.end / 8 - 1);
        for rect in rows.map(|row| Rect { rows: row..row + 1, cols: cols.clone() }) {
            counted(|| new.export_rect(rect, buffer, 16, BitOrder::MsbFirst)).unwrap();
            print_hex(&buffer[..cols.len() / 8]);
        }
        return;
    }
    let (pages, cols) = (changed.pages(), changed.cols);
    println!("{} {} {} {}", pages.start, pages.end - 1, cols.start, cols.end - 1);
    for page in pages {
        print_hex(counted(|| new.export_page(page, cols.clone(), buffer)).unwrap());
    }
}

#[inline(never)]
fn blobs(
    has_background: bool,
    input: &mut File,
    (rows, cols): (usize, usize),
    threshold: usize,
    least: usize,
) {
    let count = rows * cols;
    let samples = &mut [0_u8; 48 * 64][..if has_background { 4 * count } else { count }];
    input.read_exact(samples).unwrap();
    let mut warm = OwnedGrid::<{ words_for(48, 64) }>::new();
    warm.reset(rows, cols).unwrap();
    let scratch = &mut [0; scratch::close(48, 64, 1)];
    let blobs = counted(|| {
        if has_background {
            let wide = |at: usize| usize::from(u16::from_be_bytes(samples.as_chunks().0[at]));
            warm.fill_with(|(row, col)| {
                wide(row * cols + col) >= wide(count + row * cols + col) + threshold
            })?;
            warm.open(1, Eight, &mut Grid::new_in(scratch))?;
            warm.close(1, Eight, scratch)?;
        } else {
            warm.import_samples(samples, cols, |sample| usize::from(sample) >= threshold)?;
        }
        warm.fill_holes(Eight, scratch)?;
        warm.retain_regions(Eight, scratch, |blob| blob.count >= least)?;
        warm.regions(Eight, scratch)
    });
    let mut blobs = blobs.unwrap().with_centroids();
    while let Some((blob, (row, col))) = counted(|| blobs.next()) {
        let Rect { rows, cols } = blob.bounds;
        let (top, left, height, width) = (rows.start, cols.start, rows.len(), cols.len());
        println!("{} {top} {left} {height} {width} {row:.2} {col:.2}", blob.count);
    }
}
