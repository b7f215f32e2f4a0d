//! Keys: the numbers by which a search queues the items of a table, such as the words of a grid.
//!
//! A search needs an item's index, to find it, and its column, to see the ends of its row. To get the
//! column from the index would take a division, which small chips do slowly. So a key has the row in
//! its high bits and the column in its low bits, and a multiplication gives the index.

use crate::Offset;

/// An item of the table. A step off the top or the bottom gives an index that is out of range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    /// It grows with the index, and is at most twice that.
    pub(super) key: usize,
    pub(super) index: usize,
}

/// The keys of one table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keys {
    /// The items in a row.
    pub(super) width: usize,
    /// The bits that a column takes, and so what one row adds to a key: `1 << col_bits`.
    col_bits: u8,
    row_step: usize,
}

impl Keys {
    #[inline]
    pub(super) fn new(width: usize) -> Self {
        let mut keys = Self { width, col_bits: 0, row_step: 1 };
        while keys.row_step < width {
            keys.col_bits += 1;
            keys.row_step *= 2;
        }
        keys
    }

    #[inline]
    pub(super) fn at(self, row: usize, col: usize) -> Place {
        Place { key: row * self.row_step + col, index: row * self.width + col }
    }

    #[inline]
    pub(super) fn place(self, key: usize) -> Place {
        let skipped_in_row = self.row_step - self.width;
        Place { key, index: key - self.row(key) * skipped_in_row }
    }

    #[inline]
    pub(super) fn row(self, key: usize) -> usize {
        key >> self.col_bits
    }

    #[inline]
    pub(super) fn col(self, key: usize) -> usize {
        key & (self.row_step - 1)
    }

    /// Whether the row has an item to the left of this one (−1), or to its right (1).
    #[inline]
    pub(super) fn has_side(self, at: Place, right: isize) -> bool {
        self.col(at.key).wrapping_add_signed(right) < self.width
    }

    /// The item at this offset. Past the end of a row, it is one of another row.
    #[inline]
    pub(super) fn step(self, from: Place, (down, right): Offset) -> Place {
        let step = |from: usize, per_row: usize| {
            from.wrapping_add(per_row.wrapping_mul(down as usize)).wrapping_add_signed(right)
        };
        Place { key: step(from.key, self.row_step), index: step(from.index, self.width) }
    }
}
