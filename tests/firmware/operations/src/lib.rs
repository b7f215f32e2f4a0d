//! One call of each grid operation, on 64 × 128 cells.
//!
//! Each is a function with a symbol of its own. The `operations` image runs them all to count their
//! instructions, and the linker keeps one at a time to measure its flash. Every argument is hidden
//! from the optimiser, so the flash covers all of an operation's options.

#![no_std]
#![expect(clippy::unit_arg, reason = "`done` keeps each operation to one expression")]

mod inputs;

use core::hint::black_box as hide;

use gridbits::route::{Planner, Status};
use gridbits::{
    BitOrder, Bitboard, Corners, Direction, Edge, Error, Flip, Grid, GridRef, Neighbours, Op,
    Outside, OwnedGrid, Rect, Square, Turn,
};
use inputs::{COLS, ROWS, WORDS};

#[cfg(feature = "standalone")]
bare::forbid_panics!();

/// What the operations read and write.
pub struct Bench {
    rooms: GridRef<'static>,
    rings: GridRef<'static>,
    sprite: GridRef<'static>,
    empty: GridRef<'static>,
    /// The top eight rows of `rooms`. A distance for every cell of `rooms` would need 32 KiB.
    strip: GridRef<'static>,
    /// A copy of `rings` at the start of each operation.
    grid: OwnedGrid<WORDS>,
    pieces: Bitboard,
    square: Square,
    samples: &'static [u8],
    bytes: [u8; ROWS * COLS / 8],
    scratch: [u32; 2560],
}

impl Bench {
    pub const fn new() -> Self {
        const fn view(words: &'static [u32], rows: usize, cols: usize) -> GridRef<'static> {
            let Ok(grid) = Grid::from_words(words, rows, cols) else { panic!("too few words") };
            grid
        }
        Self {
            rooms: view(&inputs::ROOMS, ROWS, COLS),
            rings: view(&inputs::RINGS, ROWS, COLS),
            sprite: view(&inputs::SPRITE, 16, 16),
            empty: view(&[0; WORDS], ROWS, COLS),
            strip: view(&inputs::ROOMS, 8, COLS),
            grid: OwnedGrid::new(),
            pieces: Bitboard(0x0042_1824_2418_4200),
            square: Square::new(3, 4).unwrap(),
            samples: &inputs::SAMPLES,
            bytes: [0x5A; _],
            scratch: [0; _],
        }
    }

    /// Undoes the last operation.
    pub fn reset(&mut self) -> Result<(), Error> {
        self.rings.copy_into(&mut self.grid)
    }
}

impl Default for Bench {
    fn default() -> Self {
        Self::new()
    }
}

pub struct Operation {
    pub name: &'static str,
    pub symbol: &'static str,
    /// Says whether the call did its work. A refusal would be cheap, and must not be counted.
    pub run: fn(&mut Bench) -> bool,
}

/// Defines a function for each operation, and `OPERATIONS`.
macro_rules! operations {
    ($bench:ident: $($symbol:ident $name:literal => $call:expr,)+) => {
        $(
            #[unsafe(no_mangle)]
            fn $symbol($bench: &mut Bench) -> bool {
                $call
            }
        )+
        pub const OPERATIONS: &[Operation] =
            &[$(Operation { name: $name, symbol: stringify!($symbol), run: $symbol }),+];
    };
}

/// For a call that cannot be refused.
fn done<T>(result: T) -> bool {
    hide(result);
    true
}

const RECT: Rect = Rect::new((9, 13), (40, 100));

operations! { b:
    get "`get`" => b.grid.get(hide((40, 77))).is_some(),
    set "`set`" => b.grid.set(hide((40, 77)), hide(true)).is_ok(),
    fill "`fill`" => done(b.grid.fill(hide(true))),
    copy "`copy_into`" => b.rooms.copy_into(&mut b.grid).is_ok(),
    invert "`invert`" => done(b.grid.invert()),
    combine "`combine`" => b.grid.combine(&b.rooms, hide(Op::Xor)).is_ok(),
    intersects "`intersects`, when none do" => matches!(b.grid.intersects(&b.empty), Ok(false)),
    count "`count`" => b.grid.count() > 0,
    cells "`cells`, all of them" => b.grid.cells().map(hide).count() > 0,
    bounds "`bounds`" => hide(b.grid.bounds()).is_some(),
    diff_bounds "`diff_bounds`, when none differ" => matches!(hide(b.grid.diff_bounds(&b.rings)), Ok(None)),

    fill_rect "`fill_rect`, 40 × 100" => b.grid.fill_rect(hide(RECT), hide(true)).is_ok(),
    paste_sprite "`combine_at`, 16 × 16" =>
        done(b.grid.combine_at(&b.sprite, hide((20, 57)), hide(Op::Xor))),
    paste_grid "`combine_at`, 64 × 128" =>
        done(b.grid.combine_at(&b.rooms, hide((1, 3)), hide(Op::Xor))),
    paste_masked "`paste_masked`, 16 × 16" =>
        b.grid.paste_masked(&b.sprite, hide(&b.sprite), hide((20, 57))).is_ok(),
    collides_at "`collides_at`, 16 × 16" =>
        !b.empty.collides_at(&b.sprite, hide((20, 57)), hide(Outside::Set)),
    crop "`crop_into`, 40 × 100" => b.rooms.crop_into(&mut b.grid, hide(RECT)).is_ok(),
    window "`window`" => done(b.grid.window(hide((20, 59)))),

    shift_left "`shift` left by 1" => done(b.grid.shift(hide((0, -1)), hide(Edge::Clip))),
    shift_right "`shift` right by 1" => done(b.grid.shift(hide((0, 1)), hide(Edge::Clip))),
    shift_up "`shift` up by 1" => done(b.grid.shift(hide((-1, 0)), hide(Edge::Clip))),
    shift_wrap "`shift` by (5, 37), wrapping" => done(b.grid.shift(hide((5, 37)), hide(Edge::Wrap))),

    flip_left_right "`flip` left to right" => done(b.grid.flip(hide(Flip::LeftRight))),
    flip_top_bottom "`flip` top to bottom" => done(b.grid.flip(hide(Flip::TopBottom))),
    transpose "`transpose_into`" => b.rooms.transpose_into(&mut b.grid).is_ok(),
    turn "`turn_into`" => b.rooms.turn_into(&mut b.grid, hide(Turn::Right)).is_ok(),

    dilate_square_1 "`dilate_into`, square, by 1" => dilate(b, 1, Neighbours::Eight),
    dilate_square_15 "`dilate_into`, square, by 15" => dilate(b, 15, Neighbours::Eight),
    dilate_diamond_1 "`dilate_into`, diamond, by 1" => dilate(b, 1, Neighbours::Four),
    dilate_diamond_15 "`dilate_into`, diamond, by 15" => dilate(b, 15, Neighbours::Four),
    erode_square_3 "`erode_into`, square, by 3" => {
        let (radius, neighbours, outside) = hide((3, Neighbours::Eight, Outside::Clear));
        b.rooms.erode_into(&mut b.grid, radius, neighbours, outside).is_ok()
    },
    dilate_disc_3 "`dilate_disc_into`, by 3" => dilate_disc(b, 3),
    dilate_disc_15 "`dilate_disc_into`, by 15" => dilate_disc(b, 15),

    export_bytes "`export_bytes`" =>
        b.grid.export_bytes(hide(&mut b.bytes), hide(16), hide(BitOrder::MsbFirst)).is_ok(),
    import_bytes "`import_bytes`" =>
        b.grid.import_bytes(hide(&b.bytes), hide(16), hide(BitOrder::MsbFirst)).is_ok(),
    export_pages "`export_pages`" => b.grid.export_pages(hide(&mut b.bytes)).is_ok(),
    export_page "`export_page`, 128 columns" =>
        hide(b.grid.export_page(hide(3), hide(0..COLS), hide(&mut b.bytes))).is_ok(),
    import_pages "`import_pages`" => b.grid.import_pages(hide(&b.bytes)).is_ok(),
    import_samples "`import_samples`, a threshold on bytes" => {
        let (samples, stride, threshold) = hide((b.samples, COLS, 128));
        b.grid.import_samples(samples, stride, |sample| sample >= threshold).is_ok()
    },
    export_samples "`export_samples`, a row of 128 bytes" => {
        let (row, stride, palette) = hide((Rect::new((10, 0), (1, COLS)), COLS, [0, 255]));
        b.grid.export_samples(row, hide(&mut b.bytes), stride, palette).is_ok()
    },

    line "`line`, 118 cells" => b.grid.line(hide((5, 3)), hide((58, 120))).map(hide).count() == 118,
    first_on_line "`first_on_line`, 118 clear cells" =>
        b.empty.first_on_line(hide((5, 3)), hide((58, 120)), hide(Corners::Block)).is_none(),
    plan "`Planner::plan`, across 32 rooms" => {
        let mut planner = Planner::new(hide(&mut b.scratch[..]));
        matches!(planner.plan(&b.rooms, hide((0, 0)), hide((62, 126))), Ok(Status::Found))
            && planner.waypoints().map(hide).count() > 2
    },
    flood "`flood_into`, 32 rooms" => {
        let (seeds, neighbours) = hide(([(0, 0)], Neighbours::Four));
        b.rooms.flood_into(&mut b.grid, seeds, neighbours, hide(&mut b.scratch)).is_ok()
    },
    path "`path`, across 32 rooms" => {
        let (from, to, neighbours) = hide(((0, 0), (62, 126), Neighbours::Four));
        let path = b.rooms.path(from, to, neighbours, hide(&mut b.scratch));
        matches!(path, Ok(Some(_))) && done(path.into_iter().flatten().flatten().map(hide).count())
    },
    distances "`distances_into`, 8 × 128" => {
        let (out, scratch) = b.scratch.split_at_mut(8 * COLS);
        let (seeds, neighbours) = hide(([(0, 0)], Neighbours::Four));
        b.strip.distances_into(hide(out), seeds, neighbours, hide(scratch)).is_ok()
    },
    regions "`regions`, 15 rings" => {
        let regions = b.rings.regions(hide(Neighbours::Eight), hide(&mut b.scratch));
        regions.is_ok_and(|regions| regions.map(hide).count() == 15)
    },
    centroids "`regions`, with centroids" => {
        let regions = b.rings.regions(hide(Neighbours::Eight), hide(&mut b.scratch));
        regions.is_ok_and(|regions| regions.with_centroids().map(hide).count() == 15)
    },
    retain_regions "`retain_regions`, 15 rings" => {
        let (neighbours, least) = hide((Neighbours::Eight, 80));
        b.grid.retain_regions(neighbours, hide(&mut b.scratch), |ring| ring.count >= least).is_ok()
    },
    fill_holes "`fill_holes`, 15 rings" =>
        b.grid.fill_holes(hide(Neighbours::Eight), hide(&mut b.scratch)).is_ok(),

    board_step "`Bitboard::step`" => done(b.pieces.step(hide(Direction::UpLeft))),
    board_flip "`Bitboard::flip` left to right" => done(b.pieces.flip(hide(Flip::LeftRight))),
    board_transpose "`Bitboard::transpose`" => done(b.pieces.transpose()),
    king_moves "`Bitboard::king_moves`" => done(b.pieces.king_moves()),
    knight_moves "`Bitboard::knight_moves`" => done(b.pieces.knight_moves()),
    rook_rays "`Bitboard::rook_rays`" => done(Bitboard::rook_rays(b.square, b.pieces)),
    bishop_rays "`Bitboard::bishop_rays`" => done(Bitboard::bishop_rays(b.square, b.pieces)),
}

fn dilate(b: &mut Bench, radius: usize, neighbours: Neighbours) -> bool {
    b.rings.dilate_into(&mut b.grid, hide(radius), hide(neighbours), hide(Outside::Clear)).is_ok()
}

fn dilate_disc(b: &mut Bench, radius: usize) -> bool {
    b.rings.dilate_disc_into(&mut b.grid, hide(radius), hide(Outside::Clear)).is_ok()
}
