//! The general path in a puzzle's rows, and collecting their cells into words.

use super::{Refused, Scanner, State, Step};
use crate::grid::kernel::row::{WORD, spare_bits};
use crate::text::format::{Group, KING};
use crate::text::{Expected, Found};

impl Scanner {
    /// After a [`Step::Word`]: the word's index in its row, and its two planes.
    pub(crate) fn word(&self) -> (usize, [u32; 2]) {
        let index = (self.col - 1) / WORD;
        // Cells enter at the top, so those of a short last word have yet to reach the bottom.
        let missing = spare_bits(self.col);
        let [low, high] = self.planes;
        (index, [low >> missing, high >> missing])
    }

    pub(super) fn begin_rows(&mut self) -> Step {
        self.state = State::Rows;
        self.fast_cols = self.header.cols;
        Step::Size
    }

    /// Takes a `byte` of a row that is no blank, and so must be a cell.
    pub(super) fn take_cell(&mut self, byte: u8) -> Result<Option<Step>, Refused> {
        if self.col == self.header.cols {
            return Err(self.refuse_byte(byte, Expected::RowEnd(self.col)));
        }
        let Some(cell) = self.format.cell(byte) else {
            return Err(self.refuse_byte(byte, Expected::Cell));
        };
        if byte == KING {
            if self.has_king {
                return Err(self.refuse_byte(byte, Expected::OneKing));
            }
            self.has_king = true;
        }
        self.add_cell(cell);
        let completes_word = self.col.is_multiple_of(WORD) || self.col == self.header.cols;
        Ok(completes_word.then_some(Step::Word))
    }

    /// Adds a cell to the current word. On a chip it is not inlined, to save flash.
    #[cfg_attr(not(all(feature = "simd", not(target_os = "none"))), inline(never))]
    pub(super) fn add_cell(&mut self, cell: Group) {
        self.planes = cell.shifted_into(self.planes, 1);
        self.col += 1;
    }

    pub(super) fn end_row(&mut self) -> Result<Step, Refused> {
        if self.col < self.header.cols {
            let expected = Expected::MoreCells { seen: self.col, cols: self.header.cols };
            return Err(self.refuse(Found::LineEnd, expected));
        }
        self.row += 1;
        if self.row < self.header.rows {
            return Ok(Step::Row);
        }
        if self.is_board() && !self.has_king {
            return Err(self.refuse(Found::LineEnd, Expected::OneKing));
        }
        self.state = State::Between;
        self.fast_cols = 0;
        self.follows_a_puzzle = true;
        Ok(Step::LastRow)
    }
}
