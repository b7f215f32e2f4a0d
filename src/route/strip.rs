//! Reading the same 32 columns of one row after another.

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
    row_step: usize,
    index_step: usize,
    /// The bits that are columns of the map.
    inside: u32,
}

impl<'a> Strip<'a> {
    /// The strip that has this cell at bit `at`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub(super) fn new(map: &Map<'a>, (row, col): Cell, at: usize, is_upwards: bool) -> Self {
        let row_step = if is_upwards { usize::MAX } else { 1 };
        let (past_left, past_right) =
            (at.saturating_sub(col), (WORD - at).saturating_sub(map.cols - col));
        Self {
            words: map.words,
            row,
            left: col.wrapping_sub(at),
            index: (row * map.stride + col / WORD).wrapping_sub(usize::from(col % WORD < at)),
            row_step,
            index_step: row_step.wrapping_mul(map.stride),
            inside: (u32::MAX << past_left) & (u32::MAX >> past_right),
        }
    }

    /// The cell at bit `at`.
    #[inline(always)]
    pub(super) fn cell(&self, at: usize) -> Cell {
        (self.row, self.left.wrapping_add(at))
    }

    #[inline(always)]
    pub(super) fn advance(&mut self) {
        self.row = self.row.wrapping_add(self.row_step);
        self.index = self.index.wrapping_add(self.index_step);
    }

    /// The open cells of the row that is this many steps ahead.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    #[expect(clippy::indexing_slicing, reason = "one comparison covers both words")]
    pub(super) fn read(&self, steps: isize) -> u32 {
        let index = self.index.wrapping_add(self.index_step.wrapping_mul(steps.cast_unsigned()));
        let pair = if !self.words.is_empty() && index < self.words.len() - 1 {
            join([self.words[index], self.words[index + 1]])
        } else {
            pair_at_edge(self.words, index)
        };
        (pair >> (self.left % WORD)) as u32 & self.inside
    }
}

/// Two words, of which one or both lie outside the map.
#[cold]
#[inline(never)]
fn pair_at_edge(words: &[u32], index: usize) -> u64 {
    join([word_at(words, index), word_at(words, index.wrapping_add(1))])
}
