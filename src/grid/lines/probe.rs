//! A place on a line as a word and a bit, which a chip tests much faster than a row and a column.

use core::ops::Range;

use super::clip::multiply_divide;
use super::walk::{Slope, Walk};
use crate::Cell;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::seldom;

/// The rows that a line crosses. A loop over just their words need not count rows: it ends when its
/// index leaves them.
pub(super) struct Band {
    /// Its words among the grid's.
    pub(super) words: Range<usize>,
    /// The index in the band of the line's first cell, and what a step to the next row adds to that.
    pub(super) start: usize,
    pub(super) row_step: isize,
}

impl Band {
    /// `walk` must be in the grid, and clipped to it.
    pub(super) fn new(Walk { rows, cols, .. }: &Walk, stride: usize) -> Self {
        let rows_above = if rows.step < 0 { rows.remaining } else { 0 };
        let first_word = (rows.at - rows_above) * stride;
        Self {
            words: first_word..first_word + (rows.remaining + 1) * stride,
            start: rows_above * stride + cols.at / WORD,
            row_step: rows.step * stride as isize,
        }
    }
}

/// Where a probe stopped: the index of its word in the band, and its column.
pub(super) struct Stop {
    index: usize,
    col: usize,
}

impl Stop {
    pub(super) fn cell(&self, band: &Band, stride: usize) -> Cell {
        // This is the index over the stride, with no routine for division.
        let (row, _) = multiply_divide(band.words.start + self.index, 1, stride);
        (row, self.col)
    }
}

/// Reads the cells along a line. Each step gives `None` if it would leave the line's rows or columns.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    words: &'a [u32],
    /// The cell under the probe.
    index: usize,
    word: u32,
    bit: u32,
    /// The line's columns from this one on: those in this word, and those beyond it.
    cols_in_word: usize,
    cols_beyond: usize,
    /// What a step adds to `index`, to the next row and to the next word of this one.
    row_step: isize,
    word_step: isize,
    /// The argument of `rotate_right` that takes `bit` to the line's next column.
    rotation: u32,
}

impl<'a> Probe<'a> {
    /// A probe at the start of `walk`, on the `words` of its `band`.
    pub(super) fn new(words: &'a [u32], band: &Band, Walk { cols, .. }: &Walk) -> Option<Self> {
        let to_end_of_word = if cols.step > 0 { WORD - 1 - cols.at % WORD } else { cols.at % WORD };
        let steps_in_word = cols.remaining.min(to_end_of_word);
        Some(Self {
            words,
            index: band.start,
            word: *words.get(band.start)?,
            bit: row::bit(cols.at),
            cols_in_word: steps_in_word + 1,
            cols_beyond: cols.remaining - steps_in_word,
            row_step: band.row_step,
            word_step: cols.step,
            rotation: if cols.step > 0 { u32::BITS - 1 } else { 1 },
        })
    }

    pub(super) fn is_on_set_cell(self) -> bool {
        self.word & self.bit != 0
    }

    pub(super) fn stop(self, Walk { cols, .. }: &Walk) -> Stop {
        let steps_to_go = self.cols_in_word - 1 + self.cols_beyond;
        seldom(Stop { index: self.index, col: cols.after(cols.remaining - steps_to_go) })
    }

    pub(super) fn along_major(self, slope: Slope) -> Option<Self> {
        match slope {
            Slope::Shallow => self.next_col(),
            Slope::Steep => self.next_word(self.row_step),
        }
    }

    pub(super) fn along_minor(self, slope: Slope) -> Option<Self> {
        match slope {
            Slope::Shallow => self.next_word(self.row_step),
            Slope::Steep => self.next_col(),
        }
    }

    fn next_col(mut self) -> Option<Self> {
        self.bit = self.bit.rotate_right(self.rotation);
        self.cols_in_word -= 1;
        if self.cols_in_word > 0 {
            return Some(self);
        }
        if seldom(self.cols_beyond == 0) {
            return None;
        }
        self.cols_in_word = self.cols_beyond.min(WORD);
        self.cols_beyond -= self.cols_in_word;
        self.next_word(self.word_step)
    }

    fn next_word(self, step: isize) -> Option<Self> {
        let index = self.index.wrapping_add_signed(step);
        Some(Self { index, word: *self.words.get(index)?, ..self })
    }
}

/// Runs `work` as a function of its own. A line's loop is compiled this way once for each [`Slope`],
/// so that its variables fit a chip's registers.
#[inline(never)]
pub(super) fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
    work()
}
