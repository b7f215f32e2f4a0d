//! Growing by a diamond, in a number of passes that is the logarithm of its radius.
//!
//! Once cells have grown by a diamond of radius `k`, merging in four copies that are moved up, down,
//! left and right by `k / 2 + 1` makes a larger diamond with no gap, at the grid's edges too. All four
//! copies must be of the old cells, and that takes a row of scratch space. So the result's first row
//! is borrowed, the others are grown without it, and it is put right at the end.

use core::iter::zip;
use core::mem;

use super::Growth;
use super::shapes::{distances, line, stack_of_lines};
use crate::grid::kernel::raster::Transfer;
use crate::grid::kernel::row::funnel;
use crate::grid::kernel::row::{self, WORD, word_at};
use crate::grid::kernel::simd::width_for;
use crate::grid::{Fixed, Grid};
use crate::{Direction, GridRef, ViewMut};

pub(super) fn grow(grid: GridRef<'_>, out: &mut ViewMut<'_>, growth: Growth) {
    let lines = &mut distances(grid, growth).map(|distance| (distance, growth.radius - distance));
    out.copy_words(grid);
    // Blits use vectors, so for a small radius more of them are still faster.
    if growth.radius <= 2 + 2 * width_for(grid.stride()) {
        return stack_of_lines(grid, out, growth, lines);
    }
    let Some((top, rest)) = out.storage.0.split_at_mut_checked(grid.stride()) else { return };
    let mut top = Grid { rows: 1, cols: grid.cols, storage: Fixed(top) };
    let mut rest = Grid { rows: grid.rows - 1, cols: grid.cols, storage: Fixed(rest) };

    grow_by_doubling(&mut rest, top.words_mut(), growth);
    grow_from_first_row(grid, &mut rest, &mut top, growth);
    top.copy_words(grid);
    stack_of_lines(grid, &mut top, growth, lines);
}

fn grow_by_doubling(grid: &mut ViewMut<'_>, scratch: &mut [u32], growth: Growth) {
    // Clear cells grow as set ones do, between two inversions.
    if !growth.value {
        grid.invert();
    }
    let mut done = 0;
    while done < growth.radius {
        let by = (done / 2 + 1).min(growth.radius - done);
        merge_four_copies(grid, scratch, by);
        done += by;
    }
    if !growth.value {
        grid.invert();
    }
}

/// Sets each cell that has a set cell exactly `by` above, below, left or right of it.
fn merge_four_copies(grid: &mut ViewMut<'_>, scratch: &mut [u32], by: usize) {
    let (words, cells) = (by / WORD, (by % WORD) as u32);
    for first in 0..by.min(grid.rows) {
        // Going down `by` rows at a time, `scratch` holds the row above as it was.
        scratch.fill(0);
        let mut at = first;
        while at < grid.rows {
            let view = grid.view();
            let (own, below) = (view.row(at), view.row(at.saturating_add(by)));
            for (index, new) in scratch.iter_mut().enumerate() {
                let (left, right) = (index.wrapping_sub(words), index + words);
                let carry = (word_at(own, left.wrapping_sub(1)) >> 1) >> (31 - cells);
                let from_left = word_at(own, left) << cells | carry;
                let from_right = funnel(word_at(own, right), word_at(own, right + 1), cells);
                *new |= word_at(own, index) | word_at(below, index) | from_left | from_right;
            }
            row::trim(scratch, grid.cols);
            zip(grid.row_mut(at), &mut *scratch).for_each(|(old, new)| mem::swap(old, new));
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
    let reached = rest.rows.min(growth.radius);
    scratch.copy_words(grid);
    line(scratch, Direction::Right, 0..growth.radius - reached, growth.op());
    for at in (0..reached).rev() {
        let transfer = Transfer::clipped(rest.shape(), scratch.shape(), (at as isize, 0));
        transfer.combine(rest, Some(scratch.view()), growth.op());
        line(scratch, Direction::Right, 0..1, growth.op());
    }
}
