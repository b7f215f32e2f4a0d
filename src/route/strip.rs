//! Reading the same 32 columns of one row after another.

use super::compass::Heading;
use crate::grid::kernel::row::{WORD, join, word_at};
use crate::{Cell, GridRef};

/// A grid as the rays read it, with its stride worked out once.
pub(super) struct Map<'a> {
    pub(super) words: &'a [u32],
    pub(super) stride: usize,
    pub(super) cols: usize,
}

impl<'a> Map<'a> {
    pub(super) fn new(grid: GridRef<'a>) -> Self {
        Self { words: grid.into_words(), stride: grid.stride(), cols: grid.cols() }
    }
}

/// A window a word wide that slides up or down the map. It may start at any column, and outside
/// the map it sees walls. Above and left of the map, its numbers wrap.
pub(super) struct Strip<'a> {
    words: &'a [u32],
    pub(super) row: usize,
    /// The column of bit 0.
    pub(super) left: usize,
    /// The word that holds that column of that row.
    index: usize,
    /// What `row` and `index` gain at each step.
    row_step: isize,
    index_step: isize,
    /// The bits that are columns of the map.
    inside: u32,
}

impl<'a> Strip<'a> {
    /// The strip that has this cell at bit `at`.
    pub(super) fn new(map: &Map<'a>, (row, col): Cell, at: usize, heading: Heading) -> Self {
        let row_step: isize = match heading {
            Heading::Up => -1,
            Heading::Down => 1,
        };
        let bits_past_left = at.saturating_sub(col);
        let bits_past_right = (WORD - at).saturating_sub(map.cols - col);
        let starts_in_word_before = col % WORD < at;
        Self {
            words: map.words,
            row,
            left: col.wrapping_sub(at),
            index: (row * map.stride + col / WORD).wrapping_sub(starts_in_word_before.into()),
            row_step,
            index_step: row_step * map.stride as isize,
            inside: (u32::MAX << bits_past_left) & (u32::MAX >> bits_past_right),
        }
    }

    /// The cell at bit `at`.
    pub(super) fn cell(&self, at: usize) -> Cell {
        (self.row, self.left.wrapping_add(at))
    }

    pub(super) fn advance(&mut self) {
        self.row = self.row.wrapping_add_signed(self.row_step);
        self.index = self.index.wrapping_add_signed(self.index_step);
    }

    /// The open cells of the row that is this many steps ahead.
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub(super) fn read(&self, steps: isize) -> u32 {
        let index = self.index.wrapping_add_signed(self.index_step * steps);
        let pair = match self.words.get(index..) {
            Some(&[first, second, ..]) => join([first, second]),
            _ => pair_at_edge(self.words, index),
        };
        (pair >> (self.left % WORD)) as u32 & self.inside
    }
}

/// Two words, of which one or both lie outside the map.
#[cold]
fn pair_at_edge(words: &[u32], index: usize) -> u64 {
    join([word_at(words, index), word_at(words, index.wrapping_add(1))])
}
