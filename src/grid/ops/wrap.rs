//! Shifts that wrap round, in place.
//!
//! Rows trade places by three reversals: of each of the two parts, and then of the whole. Columns go the
//! shorter way round, by one of three methods:
//!
//! - A row of one word takes two shifts.
//! - A wider row moves by less than a word in one pass, with its far end as the first carry. To go
//!   further, its words trade places first.
//! - In a rectangle, the columns that wrap wait in a buffer on the stack, while the others slide over.
//!   With vectors, whole rows go this way too, since many can then slide as one.

use core::mem;
use core::ops::Range;

use super::shift::move_within;
use crate::grid::kernel::limb::LIMB;
use crate::grid::kernel::op::rule;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::simd::HAS_VECTORS;
use crate::grid::kernel::span::Span;
use crate::grid::kernel::{assured, blit, runs, vectorized};
use crate::{Grid, GridRef, Offset, Op, Rect, StorageMut, ViewMut};

/// The words on the stack for the cells that wrap round.
const BUFFER: usize = if HAS_VECTORS { 256 } else { 32 };

/// The most columns that one pass moves a row by.
const LONGEST_STEP: usize = WORD - 1;

/// Beyond three passes, it is cheaper to move whole words first.
const MOST_BY_STEPS: usize = 3 * LONGEST_STEP;

#[inline]
pub(super) fn whole_grid(mut grid: Grid<impl StorageMut>, (down, right): Offset) {
    let top = new_first(grid.rows(), down);
    if top > 0 {
        let first = top * grid.stride();
        rotate_words(grid.words_mut(), first);
    }
    let left = new_first(grid.cols(), right);
    if left > 0 && grid.cols() <= WORD {
        rotate_narrow_rows(&mut grid, left);
    } else if left > 0 {
        rotate_wide_rows(grid.view_mut(), left);
    }
    grid.trim();
}

pub(super) fn rectangle(mut grid: ViewMut<'_>, rect: Rect, (down, right): Offset) {
    let rect = grid.clip(rect);
    if rect.is_empty() {
        return;
    }
    let Rect { rows, cols } = &rect;
    let band = &mut grid.band_mut(rows.clone());
    let top = new_first(rows.len(), down);
    if top > 0 {
        for part in [0..top, top..band.rows(), 0..band.rows()] {
            reverse_rows(&mut band.band_mut(part), cols);
        }
    }
    rotate_through_buffer(band, cols, new_first(cols.len(), right), |band, by| {
        move_within(band, &Rect { rows: 0..band.rows(), cols: cols.clone() }, (0, by));
    });
}

/// Which of `len` places comes first after they wrap round `by` an offset.
#[inline]
fn new_first(len: usize, by: isize) -> usize {
    let distance = by.unsigned_abs().checked_rem(len).unwrap_or(0);
    if by < 0 || distance == 0 { distance } else { len - distance }
}

/// Brings column `first`, which is not 0, to the front of rows of one word each. It may set spare bits.
fn rotate_narrow_rows(grid: &mut Grid<impl StorageMut>, first: usize) {
    let cells = row::last_word_mask(grid.cols());
    let others = grid.cols() - first;
    for word in grid.words_mut() {
        *word = (*word & cells) >> (first % WORD) | *word << (others % WORD);
    }
}

/// The same for rows of any width.
fn rotate_wide_rows(mut grid: ViewMut<'_>, mut first: usize) {
    let cols = grid.cols();
    let shorter_way = first.min(cols - first);
    if HAS_VECTORS && shorter_way <= BUFFER * WORD {
        let slide = |band: &mut ViewMut<'_>, by| runs::slide(band.words_mut(), by);
        return rotate_through_buffer(&mut grid, &(0..cols), first, slide);
    }
    if shorter_way > MOST_BY_STEPS {
        grid.rows_mut().for_each(|row| rotate_row_by_words(row, cols, first / WORD));
        first %= WORD;
    }
    let mut remaining = first.min(cols - first);
    let step = if remaining == first { step_left } else { step_right };
    while remaining > 0 {
        let by = remaining.min(LONGEST_STEP);
        step(grid.words_mut(), cols, by as u32);
        remaining -= by;
    }
}

/// Wraps each row `by` columns to the left, and may set its spare bits.
fn step_left(words: &mut [u32], cols: usize, by: u32) {
    let cells = row::last_word_mask(cols);
    let spare = row::spare_bits(cols) as u32;
    for row in row::chunks_mut(words, row::stride(cols)) {
        // The row's first cells go on after its last: in the spare bits, and then in the carry.
        let first = row::rotate_right(row::word_at(row, 0), spare);
        if let [.., last] = row {
            *last = Op::Copy.apply_masked(first, *last, cells);
        }
        runs::move_left(row, by, first);
    }
}

/// Wraps each row, of two words or more, `by` columns to the right, and may set its spare bits.
fn step_right(words: &mut [u32], cols: usize, by: u32) {
    let cells = row::last_word_mask(cols);
    let in_last_word = (cols % WORD) as u32;
    for row in row::chunks_mut(words, row::stride(cols)) {
        let &[.., before, last] = &*row else { return assured(None) };
        // The row's last 32 cells are those of its last word, and the rest from the word before.
        let last_cells =
            row::rotate_right(Op::Copy.apply_masked(before, last, cells), in_last_word);
        runs::move_right(row, by, last_cells);
    }
}

/// Brings word `first` to the front. A slice's own `rotate_left` would bring a panic with it.
#[inline(never)]
fn rotate_words(words: &mut [u32], first: usize) {
    vectorized!(move || {
        for part in [0..first, first..words.len(), 0..words.len()] {
            runs::reverse(assured(words.get_mut(part)));
        }
    });
}

/// Brings word `first` of a row to the front, and closes the gap that its spare bits leave.
fn rotate_row_by_words(row: &mut [u32], cols: usize, first: usize) {
    row::trim(row, cols);
    rotate_words(row, first);
    // The old last word, with the spare bits, starts `tail`. Save it, slide the rest over the gap, and put
    // it back.
    let tail = assured(row.get_mut(row.len() - first - 1..));
    let before_gap = tail.first_mut().map_or(0, mem::take);
    runs::move_cells(tail, -(row::spare_bits(cols) as i32));
    if let [word, ..] = tail {
        *word |= before_gap;
    }
}

/// Turns some columns of a grid upside down.
fn reverse_rows(grid: &mut ViewMut<'_>, cols: &Range<usize>) {
    let stride = grid.limb_stride();
    let last_row = grid.rows().saturating_sub(1) * stride;
    let limbs = grid.limbs_mut();
    let mut cols = Span::in_place(cols);
    while let Some(strip) = cols.take_first_strip() {
        let mask = strip.mask();
        let mut top = strip.to / LIMB;
        let mut bottom = last_row + top;
        while top < bottom
            && let Ok([upper, lower]) = limbs.get_disjoint_mut([top, bottom])
        {
            let differ = (*upper ^ *lower) & mask;
            *upper ^= differ;
            *lower ^= differ;
            top += stride;
            bottom -= stride;
        }
    }
}

/// Rotates `cols`, so that column `cols.start + first` comes first. `slide` moves those columns of some
/// rows by a signed distance. Each pass wraps as many columns as the buffer holds.
fn rotate_through_buffer(
    grid: &mut ViewMut<'_>,
    cols: &Range<usize>,
    first: usize,
    slide: impl Fn(&mut ViewMut<'_>, isize),
) {
    let mut buffer = [0; BUFFER];
    let mut remaining = first.min(cols.len() - first);
    let goes_left = remaining == first;
    while remaining > 0 {
        let width = remaining.min(BUFFER * WORD);
        let leaves_from = if goes_left { cols.start } else { cols.end - width };
        let returns_to = if goes_left { cols.end - width } else { cols.start };
        let by = if goes_left { -(width as isize) } else { width as isize };
        let most_rows = assured(BUFFER.checked_div(row::stride(width)));
        let mut top = 0;
        while top < grid.rows() {
            let height = most_rows.min(grid.rows() - top);
            let band = &mut grid.band_mut(top..top + height);
            let mut held = Grid::from_parts(&mut buffer[..], height, width);
            copy_at(&mut held.view_mut(), band.view(), -(leaves_from as isize));
            slide(band, by);
            copy_at(band, held.view(), returns_to as isize);
            top += height;
        }
        remaining -= width;
    }
}

/// Copies `source` to a grid of the same height, with its first column at column `left`.
#[inline(never)]
fn copy_at(grid: &mut ViewMut<'_>, source: GridRef<'_>, left: isize) {
    blit::combine::<rule::Copy>(grid, &source, (0, left));
}
