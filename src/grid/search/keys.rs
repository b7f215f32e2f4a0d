//! Keys: the numbers by which a queue holds the places of a table, such as a grid's cells or words.
//!
//! A search needs a place's index, to find it, and its column, to see the ends of the row. To get one
//! from the other takes a division, which small chips lack. So a key has the row in its high bits
//! and the column in its low bits.

use crate::Offset;

/// A place in the table. A step off the top or the bottom gives an index that is out of range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) key: usize,
    /// `row * width + col`.
    pub(super) index: usize,
}

/// The keys of one table. [`scratch`](crate::scratch) refuses a grid whose keys would not fit a `u32`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keys {
    pub(super) width: usize,
    /// How many low bits hold the column.
    col_bits: u32,
    /// `1 << col_bits`: what one row adds to a key.
    row_step: usize,
}

impl Keys {
    #[inline(always)]
    pub(super) fn new(width: usize) -> Self {
        let (mut col_bits, mut row_step) = (0, 1);
        while row_step < width {
            (col_bits, row_step) = (col_bits + 1, row_step * 2);
        }
        Self { width, col_bits, row_step }
    }

    #[inline(always)]
    pub(super) fn at(self, row: usize, col: usize) -> Place {
        Place { key: row << self.col_bits | col, index: row * self.width + col }
    }

    #[inline(always)]
    pub(super) fn place(self, key: usize) -> Place {
        Place { key, index: self.row(key) * self.width + self.col(key) }
    }

    #[inline(always)]
    pub(super) fn row(self, key: usize) -> usize {
        key >> self.col_bits
    }

    #[inline(always)]
    pub(super) fn col(self, key: usize) -> usize {
        key & (self.row_step - 1)
    }

    /// Whether the row has a place to the left of this one, and one to its right.
    #[inline(always)]
    pub(super) fn sides(self, place: Place) -> (bool, bool) {
        (self.col(place.key) != 0, self.col(place.key) + 1 != self.width)
    }

    /// The place at this offset, which must not pass either end of the row.
    #[inline(always)]
    pub(super) fn step(self, from: Place, (down, right): Offset) -> Place {
        let step = |from: usize, row: usize| {
            from.wrapping_add(row.wrapping_mul(down as usize)).wrapping_add_signed(right)
        };
        Place { key: step(from.key, self.row_step), index: step(from.index, self.width) }
    }
}
