//! Growing cells into their neighbours, a word at a time. Within a row, cells spread by a shift each
//! way, with a carry from the word on either side.

use core::iter::zip;

use super::simd::HAS_VECTORS;
use super::vectorized;
use crate::ViewMut;

/// The middle word of three in a row, with copies of every cell `by` columns left and right. `by` is
/// from 1 to 31.
#[inline(always)]
const fn spread_by([left, word, right]: [u32; 3], by: u32) -> u32 {
    word | (word << by) | (word >> by) | (left >> (32 - by)) | (right << (32 - by))
}

/// The middle word of three in a row, with every cell grown one step left and right.
#[inline(always)]
pub(crate) const fn spread(row: [u32; 3]) -> u32 {
    spread_by(row, 1)
}

/// The middle word of `row`, with every cell grown one step in the four directions.
#[inline(always)]
pub(crate) const fn dilate_four(above: u32, row: [u32; 3], below: u32) -> u32 {
    above | spread(row) | below
}

/// The most words that [`widen_in_runs`] takes at once.
const RUN: usize = 256;

/// Sets the cells `by` columns left and right of each set cell, for a `by` from 1 to 31. The spare
/// bits must be clear, and may be set afterwards.
#[inline(always)]
pub(crate) fn widen(grid: &mut ViewMut<'_>, by: u32) {
    if HAS_VECTORS && let stride @ 1..=RUN = grid.stride() {
        return widen_in_runs(grid.words_mut(), stride, by);
    }
    for row in grid.rows_mut() {
        let [first, rest @ ..] = row else { return };
        // The word to the left, as it was before it was widened.
        let mut left = 0;
        let mut own = *first;
        let mut word = first;
        for next in rest {
            *word = spread_by([left, own, *next], by);
            left = own;
            own = *next;
            word = next;
        }
        *word = spread_by([left, own, 0], by);
    }
}

/// Vectors want a long loop. So this takes many rows as one, and masks out what would cross between them.
fn widen_in_runs(words: &mut [u32], stride: usize, by: u32) {
    vectorized!(move || {
        // A mask for each word of a run: zero where a row starts.
        let mut joins_previous = [u32::MAX; RUN + 1];
        joins_previous.iter_mut().step_by(stride).for_each(|joins| *joins = 0);
        // The run as it was, with a clear word before it.
        let mut old = [0; RUN + 2];
        for run in words.chunks_mut(RUN / stride * stride) {
            zip(&mut old[1..], &*run).for_each(|(old, word)| *old = *word);
            let lefts = zip(&old, &joins_previous);
            let rights = zip(&old[2..], &joins_previous[1..]);
            for (word, (left, right)) in zip(run, zip(lefts, rights)) {
                *word = spread_by([left.0 & left.1, *word, right.0 & right.1], by);
            }
        }
    });
}
