//! Keys: the numbers by which a search queues the words of a grid.
//!
//! A search needs a word's index, to find it, and its place in its row, to see the row's ends. On a
//! host the key is the index, and a division gives the rest. Small chips cannot divide, so there a key
//! has the row in its high bits, and the place in the row in its low bits.

use super::IS_HOST;
use crate::Offset;

/// A word of the grid. A step off the top or the bottom gives an index that is out of range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    /// It grows with the index, and fits a `u32` in any grid that a search accepts.
    pub(super) key: usize,
    pub(super) index: usize,
}

/// The keys of one grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keys {
    /// The words in a row, and what one row adds to a key. On a chip that is `1 << word_bits`.
    pub(super) stride: usize,
    row_step: usize,
    word_bits: u8,
}

impl Keys {
    #[inline(always)]
    pub(super) fn new(stride: usize) -> Self {
        let (mut row_step, mut word_bits) = (if IS_HOST { stride } else { 1 }, 0);
        while row_step < stride {
            (row_step, word_bits) = (row_step * 2, word_bits + 1);
        }
        Self { stride, row_step, word_bits }
    }

    #[inline(always)]
    pub(super) fn at(self, row: usize, word: usize) -> Place {
        Place { key: row * self.row_step + word, index: row * self.stride + word }
    }

    #[inline(always)]
    pub(super) fn place(self, key: usize) -> Place {
        if IS_HOST || self.row_step == self.stride {
            return Place { key, index: key };
        }
        let (row, word) = self.row_and_word(key);
        Place { key, index: row * self.stride + word }
    }

    #[inline(always)]
    pub(super) fn row_and_word(self, key: usize) -> (usize, usize) {
        if IS_HOST {
            let (key, stride) = (key as u32, (self.stride as u32).max(1));
            return ((key / stride) as usize, (key % stride) as usize);
        }
        (key >> self.word_bits, key & (self.row_step - 1))
    }

    /// Whether the row has a word to the left of this one (-1), or to its right (1).
    #[inline(always)]
    pub(super) fn has_side(self, at: Place, right: isize) -> bool {
        self.row_and_word(at.key).1.wrapping_add_signed(right) < self.stride
    }

    /// The word at this offset. Past the end of a row, it is one of another row.
    #[inline(always)]
    pub(super) fn step(self, from: Place, (down, right): Offset) -> Place {
        let step = |from: usize, row: usize| {
            from.wrapping_add(row.wrapping_mul(down as usize)).wrapping_add_signed(right)
        };
        let index = step(from.index, self.stride);
        Place { key: if IS_HOST { index } else { step(from.key, self.row_step) }, index }
    }
}
