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
    pub(super) fn new(width: usize) -> Self {
        let mut keys = Self { width, col_bits: 0, row_step: 1 };
        while keys.row_step < width {
            keys.col_bits += 1;
            keys.row_step *= 2;
        }
        keys
    }

    pub(super) fn at(self, row: usize, col: usize) -> Place {
        Place { key: row * self.row_step + col, index: row * self.width + col }
    }

    /// The item that has this key.
    pub(super) fn place(self, key: usize) -> Place {
        let skipped_in_row = self.row_step - self.width;
        Place { key, index: key - self.row(key) * skipped_in_row }
    }

    pub(super) fn row(self, key: usize) -> usize {
        key >> self.col_bits
    }

    pub(super) fn col(self, key: usize) -> usize {
        key & (self.row_step - 1)
    }

    /// Whether the row has an item to the left of this one (−1), or to its right (1).
    pub(super) fn has_side(self, at: Place, right: isize) -> bool {
        self.col(at.key).wrapping_add_signed(right) < self.width
    }

    /// The item at this offset. Past the end of a row, it is one of another row.
    pub(super) fn step(self, from: Place, (down, right): Offset) -> Place {
        let step = |from: usize, per_row: usize| {
            from.wrapping_add(per_row.wrapping_mul(down as usize)).wrapping_add_signed(right)
        };
        Place { key: step(from.key, self.row_step), index: step(from.index, self.width) }
    }
}

/// Packs a [`Place`] in a table of single cells into a `u32`. That is its key, unless the table has so
/// many cells, over 2³¹, that only an index is sure to fit. Just a 64-bit machine can hold such a table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packer {
    pub(super) keys: Keys,
    has_long_keys: bool,
}

impl Packer {
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        Self { keys: Keys::new(cols), has_long_keys: (rows * cols) as u64 > 1 << 31 }
    }

    /// The first test lets a chip's compiler drop the division below.
    fn packs_index(self) -> bool {
        usize::BITS > 32 && self.has_long_keys
    }

    pub(super) fn pack(self, at: Place) -> u32 {
        if self.packs_index() { at.index as u32 } else { at.key as u32 }
    }

    pub(super) fn unpack(self, packed: u32) -> Place {
        let number = packed as usize;
        if self.packs_index() {
            let cols = self.keys.width.max(1);
            return self.keys.at(number / cols, number % cols);
        }
        self.keys.place(number)
    }
}

/// The distances of such a grid would take gigabytes, so only a test from inside can reach this.
#[test]
#[cfg(target_pointer_width = "64")]
fn the_last_cell_of_the_largest_grids_is_unpacked_as_it_was() {
    for (rows, cols) in [(65_534, 32_769), (131_000, 32_769), (3, (1 << 30) + 1)] {
        let packer = Packer::new(rows, cols);
        let last = packer.keys.at(rows - 1, cols - 1);
        let unpacked = packer.unpack(packer.pack(last));
        assert_eq!((unpacked.key, unpacked.index), (last.key, rows * cols - 1));
    }
}
