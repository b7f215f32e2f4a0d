//! Shifts that wrap round, in place.
//!
//! Rows trade places by three reversals: of each part, and then of the whole. Columns go the shorter
//! way round, by one of two methods:
//!
//! - A whole row moves by less than a word in one pass, with its far end as the first carry. To go
//!   further, its words trade places first.
//! - In a rectangle, the columns that wrap wait in a buffer on the stack, while the others slide over.
//!   This suits vectors too, since many rows can then slide as one.

use core::ops::Range;

use super::scroll;
use crate::grid::kernel::blit::Blit;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::simd::HAS_VECTORS;
use crate::grid::kernel::{assured, runs, vectorized};
use crate::{Grid, Offset, Op, Rect, ViewMut};

/// The words on the stack for the cells that wrap round.
const BUFFER: usize = if HAS_VECTORS { 256 } else { 32 };

const LONGEST_STEP: usize = WORD - 1;

pub(super) fn whole_grid(mut grid: ViewMut<'_>, (down, right): Offset) {
    let (rows, cols, stride) = (grid.rows(), grid.cols(), grid.stride());
    let (Some(top), Some(mut left)) = (new_first(rows, down), new_first(cols, right)) else {
        return;
    };
    rotate_words(grid.words_mut(), top * stride);
    let shorter = left.min(cols - left);
    if HAS_VECTORS && shorter <= BUFFER * WORD {
        rotate_columns(&mut grid, &(0..cols), left, |band, by| {
            runs::slide(band.words_mut(), 0, by)
        });
    } else {
        if shorter > 3 * LONGEST_STEP {
            grid.rows_mut().for_each(|row| rotate_row(row, cols, left / WORD));
            left %= WORD;
        }
        let mut remaining = left.min(cols - left);
        let step = if remaining == left { step_left } else { step_right };
        while let by @ 1.. = remaining.min(LONGEST_STEP) {
            step(grid.words_mut(), cols, by as u32);
            remaining -= by;
        }
    }
    grid.trim();
}

/// Wraps each row `by` columns to the left, and may set its spare bits.
fn step_left(words: &mut [u32], cols: usize, by: u32) {
    let (cells, spare) = (row::last_word_mask(cols), row::spare_bits(cols) as u32);
    for row in row::chunks_mut(words, row::stride(cols)) {
        // The row's first cells go on after its last: in the spare bits, and then in the carry.
        let first = row::rotate_right(row::word_at(row, 0), spare);
        if let [.., last] = row {
            *last = Op::Copy.apply_masked(first, *last, cells);
        }
        runs::move_left(row, by, first);
    }
}

fn step_right(words: &mut [u32], cols: usize, by: u32) {
    let (cells, used) = (row::last_word_mask(cols), (cols % WORD) as u32);
    for row in row::chunks_mut(words, row::stride(cols)) {
        // The row's last 32 cells: rotated, they are those of its last word and of the one before.
        let (&[.., before, last] | &[before @ last]) = &*row else { return };
        runs::move_right(
            row,
            by,
            row::rotate_right(Op::Copy.apply_masked(before, last, cells), used),
        );
    }
}

pub(super) fn rectangle(mut grid: ViewMut<'_>, rect: Rect, (down, right): Offset) {
    let Rect { rows, cols } = &grid.clip(rect);
    let (Some(top), Some(left)) = (new_first(rows.len(), down), new_first(cols.len(), right))
    else {
        return;
    };
    let band = &mut grid.band_mut(rows.clone());
    if top > 0 {
        for part in [0..top, top..band.rows(), 0..band.rows()] {
            scroll::reverse(&mut band.band_mut(part), cols);
        }
    }
    rotate_columns(band, cols, left, |band, by| scroll::sideways(band, cols, by));
}

/// Which of `len` places comes first after they wrap round `by` an offset; `None` if there is none.
fn new_first(len: usize, by: isize) -> Option<usize> {
    let distance = by.unsigned_abs().checked_rem(len)?;
    Some(if by.is_negative() || distance == 0 { distance } else { len - distance })
}

/// Brings word `first` to the front. A slice's own `rotate_left` would bring a panic with it.
#[inline(never)]
fn rotate_words(words: &mut [u32], first: usize) {
    vectorized!(move || {
        for part in
            [0..first, first..words.len(), 0..words.len()].into_iter().take_while(|_| first > 0)
        {
            assured(words.get_mut(part)).reverse();
        }
    });
}

/// Brings word `first` of a row to the front, and closes the gap that its spare bits leave.
fn rotate_row(row: &mut [u32], cols: usize, first: usize) {
    row::trim(row, cols);
    rotate_words(row, first);
    let tail = assured(row.get_mut(row.len() - first - 1..));
    let before_gap = tail.first_mut().map_or(0, core::mem::take);
    runs::move_cells(tail, -(row::spare_bits(cols) as i32));
    tail.iter_mut().take(1).for_each(|word| *word |= before_gap);
}

/// Brings the one of `cols` that is `first` from their start to the front. `slide` moves those columns
/// of some rows to the right. It takes a pass for as many columns as the buffer holds.
#[inline(always)]
fn rotate_columns(
    grid: &mut ViewMut<'_>,
    cols: &Range<usize>,
    first: usize,
    slide: impl Fn(&mut ViewMut<'_>, isize),
) {
    let (mut buffer, mut remaining) = ([0; BUFFER], first.min(cols.len() - first));
    let goes_left = remaining == first;
    while let width @ 1.. = remaining.min(BUFFER * WORD) {
        let (from, to, by) = match goes_left {
            true => (cols.start, cols.end - width, -(width as isize)),
            false => (cols.end - width, cols.start, width as isize),
        };
        let (mut top, most_rows) = (0, assured(BUFFER.checked_div(row::stride(width))));
        while let height @ 1.. = most_rows.min(grid.rows() - top) {
            let band = &mut grid.band_mut(top..top + height);
            let mut held = Grid::from_parts(&mut buffer[..], height, width);
            Blit { to: Rect { rows: 0..height, cols: 0..width }, from: (0, from) }
                .copy(&mut held.view_mut(), band.view());
            slide(band, by);
            Blit { to: Rect { rows: 0..height, cols: to..to + width }, from: (0, 0) }
                .copy(band, held.view());
            top += height;
        }
        remaining -= width;
    }
}
