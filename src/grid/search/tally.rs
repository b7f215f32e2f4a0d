//! A region's size, bounds and centroid, added up a word at a time.
//!
//! Nothing overflows: a grid that a search accepts has fewer than 2³² cells, so each count and each
//! product below fits a `u32`, and each sum of rows or of columns fits a `u64`.

use super::{Mean, Region};
use crate::grid::kernel::row::WORD;
use crate::{Cell, Rect};

/// The totals of the cells so far. Its methods are inlined, so that the compiler drops the work for
/// the centroid wherever that is not asked for.
pub(super) struct Tally {
    first: Cell,
    count: u32,
    row_sum: u64,
    col_sum: u64,
    last_row: usize,
    /// The first and the last column of words that have a cell.
    left: WordColumn,
    right: WordColumn,
}

/// The words at one place in each row, and the union of their cells.
#[derive(Clone, Copy)]
struct WordColumn {
    word: usize,
    cells: u32,
}

impl WordColumn {
    /// Adds cells of this column, or starts afresh with those of another.
    fn move_to(&mut self, word: usize, cells: u32) {
        let kept = if word == self.word { self.cells } else { 0 };
        *self = Self { word, cells: kept | cells };
    }
}

impl Tally {
    /// Starts the region whose first cell in reading order is `first`. That cell is not yet added.
    pub(super) fn new(first @ (row, col): Cell) -> Self {
        let word = WordColumn { word: col / WORD, cells: 0 };
        Self { first, count: 0, row_sum: 0, col_sum: 0, last_row: row, left: word, right: word }
    }

    /// Adds `cells`, which are at least one, from word `word` of `row`.
    #[inline(always)]
    pub(super) fn add(&mut self, row: usize, word: usize, cells: u32) {
        let (count, position_sum) = count_and_sum_positions(cells);
        self.count += count;
        self.row_sum += u64::from(row as u32 * count);
        self.col_sum += u64::from(word as u32 * count) * WORD as u64 + u64::from(position_sum);
        self.last_row = self.last_row.max(row);
        if word <= self.left.word {
            self.left.move_to(word, cells);
        }
        if word >= self.right.word {
            self.right.move_to(word, cells);
        }
    }

    #[inline(always)]
    pub(super) fn region(&self) -> Region {
        let first_col = self.left.word * WORD + self.left.cells.trailing_zeros() as usize;
        let last_col =
            self.right.word * WORD + self.right.cells.checked_ilog2().unwrap_or(0) as usize;
        let rows = self.first.0..self.last_row + 1;
        let cols = first_col..last_col + 1;
        let count = usize::try_from(self.count).unwrap_or(usize::MAX);
        Region { first: self.first, count, bounds: Rect { rows, cols } }
    }

    pub(super) fn centroid(&self) -> (Mean, Mean) {
        let mean = |sum| Mean { sum, count: self.count };
        (mean(self.row_sum), mean(self.col_sum))
    }
}

/// How many bits are set, and the sum of their positions.
///
/// This is the usual population count, which adds neighbouring fields of 1, 2 and 4 bits, with a sum
/// of positions kept beside each count. When two fields are joined, each bit of the upper one moves
/// up by the width of the lower. A multiplication then adds the four bytes into the top one.
#[inline(always)]
fn count_and_sum_positions(bits: u32) -> (u32, u32) {
    let sums = (bits >> 1) & 0x5555_5555;
    let counts = bits - sums;

    let upper = (counts >> 2) & 0x3333_3333;
    let sums = ((sums + (sums >> 2)) & 0x3333_3333) + 2 * upper;
    let counts = (counts & 0x3333_3333) + upper;

    let upper = (counts >> 4) & 0x0F0F_0F0F;
    let sums = ((sums + (sums >> 4)) & 0x0F0F_0F0F) + 4 * upper;
    let counts = (counts & 0x0F0F_0F0F) + upper;

    let add_bytes = |bytes: u32, weights| bytes.wrapping_mul(u32::from_be_bytes(weights)) >> 24;
    (add_bytes(counts, [1; 4]), add_bytes(sums, [1; 4]) + 8 * add_bytes(counts, [0, 1, 2, 3]))
}
