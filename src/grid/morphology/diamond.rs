//! Growing by a diamond, in a number of passes that is the logarithm of its radius.
//!
//! Once cells have grown by a diamond of radius `k`, merging in four copies that are moved up, down,
//! left and right by `k / 2 + 1` makes a larger diamond with no gap, at the grid's edges too. All four
//! copies must be of the old cells, and that takes a row of scratch space. So the result's first row
//! is borrowed, the others are grown without it, and it is put right at the end.

use core::iter::zip;
use core::mem;

use super::growth::Growth;
use super::shapes::{distances, stack_of_lines, widen};
use crate::grid::Fixed;
use crate::grid::kernel::row::{self, WORD, funnel, word_at};
use crate::grid::kernel::simd::HAS_VECTORS;
use crate::grid::kernel::{assured, runs};
use crate::{Grid, GridRef, ViewMut};

/// Up to this radius, a pass for each row of the diamond is faster: those passes are simpler.
const SMALL: usize = if HAS_VECTORS { 48 } else { 12 };

pub(super) fn grow(grid: GridRef<'_>, out: &mut ViewMut<'_>, growth: Growth) {
    let lines = &mut distances(grid, growth).map(|distance| (distance, growth.radius - distance));
    if growth.radius <= SMALL {
        return stack_of_lines(grid, out, growth, lines);
    }
    let (top, rest) = assured(out.words_mut().split_at_mut_checked(grid.stride()));
    let mut top = Grid::from_parts(Fixed(top), 1, grid.cols());
    let mut rest = Grid::from_parts(Fixed(rest), grid.rows() - 1, grid.cols());

    rest.trim();
    let mut done = 0;
    while done < growth.radius {
        let by = (done / 2 + 1).min(growth.radius - done);
        merge_four_copies(&mut rest, top.words_mut(), by);
        done += by;
    }
    grow_from_first_row(grid, &mut rest, &mut top, growth);
    growth.copy(grid, &mut top);
    stack_of_lines(grid, &mut top, growth, lines);
}

/// Sets each cell that has a set cell exactly `by` above, below, left or right of it.
fn merge_four_copies(grid: &mut ViewMut<'_>, scratch: &mut [u32], by: usize) {
    let words = by / WORD;
    let cells = (by % WORD) as u32;
    for first in 0..by.min(grid.rows()) {
        // Going down `by` rows at a time, `scratch` holds the row above as it was.
        scratch.fill(0);
        let mut at = first;
        while at < grid.rows() {
            let view = grid.view();
            let own = view.row(at);
            let below = view.row(at.saturating_add(by));
            for (index, new) in scratch.iter_mut().enumerate() {
                // An index below 0 wraps round to one past the end, where no cell is set.
                let left = index.wrapping_sub(words);
                let right = index + words;
                let carry = (word_at(own, left.wrapping_sub(1)) >> 1) >> (31 - cells);
                let from_left = word_at(own, left) << cells | carry;
                let from_right = funnel(word_at(own, right), word_at(own, right + 1), cells);
                *new |= word_at(own, index) | word_at(below, index) | from_left | from_right;
            }
            row::trim(scratch, grid.cols());
            zip(grid.band_mut(at..at + 1).words_mut(), &mut *scratch)
                .for_each(|(old, new)| mem::swap(old, new));
            at = at.saturating_add(by);
        }
    }
}

/// Grows the first row of `grid` into the rows below it, `rest`: widest in the nearest one.
fn grow_from_first_row(
    grid: GridRef<'_>,
    rest: &mut ViewMut<'_>,
    scratch: &mut ViewMut<'_>,
    growth: Growth,
) {
    let reached = rest.rows().min(growth.radius);
    growth.copy(grid, scratch);
    widen(scratch, growth.radius - reached);
    for at in (0..reached).rev() {
        runs::combine(rest.band_mut(at..at + 1).words_mut(), scratch.words(), |own, other| {
            own | other
        });
        widen(scratch, 1);
    }
}
