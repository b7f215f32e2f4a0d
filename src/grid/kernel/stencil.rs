//! The 3 × 3 stencil: growing cells by one step, a word at a time.
//!
//! A word of the result depends on the 3 × 3 words around it. Within a row, cells spread by a shift
//! each way, with a carry from the word on either side.

use core::convert::identity;

use crate::Neighbours;
use crate::grid::kernel::lanes::Lanes;
use crate::grid::kernel::row::Bits;
use crate::grid::kernel::row::WORD;
use crate::grid::kernel::simd::with_lanes;
use crate::grid::kernel::strips;
use crate::grid::{GridRef, Rect, ViewMut};

/// The middle word of three in a row, with every cell grown one step left and right.
#[inline(always)]
pub(crate) fn spread<B: Bits>([left, word, right]: [B; 3]) -> B {
    word | (word << 1) | (word >> 1) | (left >> 31) | (right << 31)
}

/// The middle word of `row`, with every cell grown one step in the four directions.
#[inline(always)]
pub(crate) fn dilate_four(above: u32, row: [u32; 3], below: u32) -> u32 {
    above | spread(row) | below
}

/// The 3 × 3 words around word `index` of `row`. `at` gives zero outside the grid, where a row or an
/// index may have wrapped round below 0.
#[inline(always)]
pub(crate) fn around(at: impl Fn(usize, usize) -> u32, row: usize, index: usize) -> [[u32; 3]; 3] {
    let three = |middle: usize| [middle.wrapping_sub(1), middle, middle + 1];
    three(row).map(|row| three(index).map(|index| at(row, index)))
}

/// Writes to `out` the grid with the cells that have `value` grown one step, in a single pass.
pub(crate) fn grow_once(
    grid: GridRef<'_>,
    out: &mut ViewMut<'_>,
    value: bool,
    neighbours: Neighbours,
) {
    let (stride, last_row, out) = (grid.stride(), grid.rows.saturating_sub(1), &mut *out.storage.0);
    // Clear cells grow as set ones do, between two inversions.
    let invert = if value { 0 } else { u32::MAX };
    let diagonals = match neighbours {
        Neighbours::Four => 0,
        Neighbours::Eight => u32::MAX,
    };
    with_lanes!(stride, lanes => strips::for_each(
        lanes,
        &Rect::new((0, 0), grid.shape()),
        #[inline(always)]
        |strip| {
            // Which cells of the strip, and of the words to its left and right, are in the row.
            let cols = grid.cols - strip.word * WORD;
            let has_left = !lanes.first_cells(if strip.word == 0 { WORD } else { 0 });
            let in_row = lanes.first_cells(cols);
            let has_right = lanes.first_cells(cols.saturating_sub(WORD));

            // The cells that `row` reaches in itself, and in the rows above and below it. Only a closure
            // that is an argument may have an attribute, hence `identity`.
            let reach = identity(#[inline(always)] |row: usize| {
                let index = (row * stride + strip.word).wrapping_sub(1);
                let [left, own, right] = lanes.load(grid.storage, index);
                let (left, right) = ((left ^ invert) & has_left, (right ^ invert) & has_right);
                let own = (own ^ invert) & in_row;
                let wide = spread([left, own, right]);
                (wide, own | wide & diagonals)
            });
            // The first and last rows stand in for those beyond them, which adds nothing.
            let (_, mut from_above) = reach(strip.rows.start.saturating_sub(1));
            let mut current = reach(strip.rows.start);
            for row in strip.rows {
                let below = reach(last_row.min(row + 1));
                let grown = ((from_above | current.0 | below.1) ^ invert) & in_row;
                lanes.update(out, row * stride + strip.word, #[inline(always)] |_| grown);
                (from_above, current) = (current.1, below);
            }
        },
    ));
}
