//! Grids whose size is in their type. Their small kernels are compiled apart, with constants.
//!
//! Each must do just what a `ViewMut` of its size does, errors included. The other files compare that
//! with the twin.

use arbitrary::Arbitrary;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;
use gridbits::{
    BitOrder, Bitboard, Edge, Flip, Grid, GridMut, Moves, Neighbours, Op, Outside, Scale, Storage,
    StorageMut, Turn,
};
use naive::grid::Grid as Twin;

use super::arguments::{Move, Part};
use super::{Count, Outcome, unchanged};
use crate::convert::{DIRT, bits, twin};

#[derive(Arbitrary, Clone, Copy, Debug)]
pub(super) enum Step {
    Queries([Count; 2], Part),
    Set([Count; 2], bool),
    Fill(bool),
    Invert,
    Reset([Count; 2]),
    Combine(Op),
    FillRect(Part, Option<bool>),
    Sprite(Move, Op, Outside),
    Masked(Move),
    Window(Move, Op, Bitboard),
    Shift(Move, Edge),
    ShiftRect(Part, Move, Edge),
    Flip(Flip),
    Turn(Option<Turn>),
    Crop(Part),
    Scale(Count, Scale),
    Grow(Count, Option<Neighbours>, Outside),
    Smooth(Count, Neighbours),
    Bytes(Part, BitOrder),
    Bitmap(Move, BitOrder, Op),
    Pages,
    Samples(Part),
    Draw([i8; 2], [u8; 2]),
    Search([Count; 2], Neighbours, Moves),
}

/// Runs a step on grids of one of several sizes: narrow and wide, with and without spare bits.
pub(super) fn compare(_: &mut GridMut<'_>, old: &Twin, (size, step): (u8, Step)) -> Outcome {
    macro_rules! with_size {
        ($rows:literal, $cols:literal) => {
            compare_with_views(
                old,
                step,
                <[Grid![$rows, $cols]; 2]>::default(),
                <Grid![$cols, $rows]>::new(),
            )
        };
    }
    match size % 5 {
        0 => with_size!(4, 4),
        1 => with_size!(9, 32),
        2 => with_size!(3, 33),
        3 => with_size!(2, 200),
        _ => with_size!(0, 5),
    }
    unchanged(old)
}

fn compare_with_views<S: StorageMut>(
    old: &Twin,
    step: Step,
    [mut grid, mut other]: [Grid<S>; 2],
    mut turned: Grid<impl StorageMut>,
) {
    let tiled = |(row, col): naive::Cell| old.has((row % old.rows.max(1), col % old.cols.max(1)));
    _ = grid.fill_with(tiled);
    _ = other.fill_with(|(row, col)| tiled((row + 1, 3 * col)) != (col % 7 == 0));
    turned.fill(true);
    let mut sprite = <Grid![3, 5]>::new();
    sprite.fill_with(|(row, col)| tiled((col, row)) == (row == col)).unwrap();

    let mut copies = [twin(&grid), twin(&other), twin(&turned)].map(|twin| bits(&twin));
    let [mut first, mut second, mut third] = copies.each_mut().map(|copy| copy.view_mut());
    let expected = apply(step, &mut first, &mut second, &mut third, &sprite.view());
    assert_eq!(apply(step, &mut grid, &mut other, &mut turned, &sprite), expected);
    assert_eq!([twin(&grid), twin(&other), twin(&turned)], copies.each_ref().map(twin));
}

/// Gives all that the step returns and exports, as text.
fn apply<S: StorageMut>(
    step: Step,
    grid: &mut Grid<S>,
    other: &mut Grid<S>,
    turned: &mut Grid<impl StorageMut>,
    sprite: &Grid<impl Storage>,
) -> String {
    let old = &twin(grid);
    let stride = grid.cols() + 1;
    let bytes = &mut vec![0xA5_u8; grid.rows() * stride];
    let scratch = &mut [DIRT; 2000];
    let mut results = String::new();
    macro_rules! note {
        ($($result:expr),+ $(,)?) => {{ $(results += &format!("{:?}\n", $result);)+ }};
    }
    match step {
        Step::Queries([Count(row), Count(col)], part) => note! {
            grid.shape(), grid.get((row, col)), grid.row_words(row), grid.any(), grid.count(),
            grid.count_rect(part.of(old)), grid.bounds(), grid.cells().collect::<Vec<_>>(),
            grid == other, grid.intersects(other), grid.is_subset(other), grid.is_subset(sprite),
            grid.diff_bounds(other), grid.diff_span(other, row),
        },
        Step::Set([Count(row), Count(col)], value) => note!(grid.set((row, col), value)),
        Step::Fill(value) => grid.fill(value),
        Step::Invert => grid.invert(),
        Step::Reset([Count(rows), Count(cols)]) => {
            note!(grid.reset(rows, cols), grid.copy_into(other), grid.copy_into(turned));
        }
        Step::Combine(op) => note!(grid.combine(other, op), grid.combine(turned, op)),
        Step::FillRect(part, Some(value)) => grid.fill_rect(part.of(old), value),
        Step::FillRect(part, None) => grid.invert_rect(part.of(old)),
        Step::Sprite(at, op, outside) => note! {
            grid.collides_at(sprite, at.offset(), outside), grid.collides_at(other, at.offset(), outside),
            grid.combine_at(other, at.offset(), op), other.combine_at(sprite, at.offset(), op),
        },
        Step::Masked(at) => note! {
            turned.paste_masked(grid, other, at.offset()), grid.paste_masked(sprite, other, at.offset()),
        },
        Step::Window(at, op, board) => {
            note!(grid.window(at.offset()), grid.combine_window(board, at.offset(), op));
        }
        Step::Shift(by, edge) => grid.shift(by.offset(), edge),
        Step::ShiftRect(part, by, edge) => grid.shift_rect(part.of(old), by.offset(), edge),
        Step::Flip(flip) => grid.flip(flip),
        Step::Turn(Some(turn)) => note!(grid.turn_into(turned, turn), grid.turn_into(other, turn)),
        Step::Turn(None) => note!(grid.transpose_into(turned), grid.transpose_into(other)),
        Step::Crop(part) => note!(grid.crop_into(other, part.of(old))),
        Step::Scale(Count(factor), scale) => note!(grid.scale_into(other, factor, scale)),
        Step::Grow(Count(radius), Some(neighbours), outside) => note! {
            grid.dilate_into(other, radius, neighbours, outside), other.words(),
            grid.erode_into(other, radius, neighbours, outside),
            grid.erode_into(turned, radius, neighbours, outside),
        },
        Step::Grow(Count(radius), None, outside) => note! {
            grid.dilate_disc_into(other, radius, outside), other.words(),
            grid.erode_disc_into(other, radius, outside),
        },
        Step::Smooth(Count(radius), neighbours) => note! {
            other.close(radius, neighbours, scratch), other.words(), grid.open(radius, neighbours, other),
        },
        Step::Bytes(part, order) => note! {
            grid.export_bytes(bytes, stride, order), other.import_bytes(bytes, stride - 1, order),
            grid.export_rect(part.of(old), bytes, stride, order),
        },
        Step::Bitmap(at, order, op) => {
            note!(grid.combine_bytes(&DIRT.to_le_bytes(), (2, 11), order, at.offset(), op));
        }
        Step::Pages => note! {
            grid.export_pages(bytes), other.import_pages(bytes), grid.export_page(1, 1..4, bytes),
        },
        Step::Samples(part) => note! {
            grid.export_samples(part.of(old), bytes, stride, [2, 3]),
            other.import_samples(bytes, stride, |sample| sample % 2 == 1),
        },
        Step::Draw([x, y], [width, height]) => {
            let corner = Point::new((x / 8).into(), (y / 16).into());
            let area = Rectangle::new(corner, Size::new((width % 50).into(), (height % 8).into()));
            let colors = (0..).map(|index| BinaryColor::from(index % 3 == 0));
            note! {
                grid.size(), grid.fill_contiguous(&area, colors), other.fill_solid(&area, BinaryColor::On),
                turned.draw_iter([Pixel(corner, BinaryColor::Off)]),
            }
        }
        Step::Search([Count(row), Count(col)], neighbours, moves) => note! {
            grid.flood_into(other, [(row, col)], neighbours, scratch),
            grid.flood_into(turned, [(row, col)], neighbours, scratch),
            grid.path((0, 0), (row, col), moves, scratch).map(|path| path.map(Vec::from_iter)),
            grid.fill_holes(neighbours, scratch),
        },
    }
    results + &format!("{bytes:?}")
}
