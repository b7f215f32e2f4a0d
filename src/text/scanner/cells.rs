//! Collecting cells into words, and the fast paths that do so for clean text.

use super::Scanner;
use crate::grid::kernel::row::{WORD, spare_bits};
use crate::text::format::{GROUP, Group};

impl Scanner {
    /// Adds a cell to the current word. Chips share one copy of it, to save flash.
    #[cfg_attr(not(all(feature = "simd", not(target_os = "none"))), inline(never))]
    pub(super) fn add_cell(&mut self, cell: Group) {
        (self.planes, self.col) = (cell.shifted_into(self.planes, 1), self.col + 1);
    }

    /// Whether the last cell was the last of its word.
    #[inline(always)]
    pub(super) fn is_word_complete(&self) -> bool {
        self.col.is_multiple_of(WORD) || self.col == self.header.cols
    }

    /// After a [`Step::Word`](super::Step::Word): the word's index in its row, and its two planes.
    pub(crate) fn word(&self) -> (usize, [u32; 2]) {
        let ([low, high], spare) = (self.planes, spare_bits(self.col));
        ((self.col - 1) / WORD, [low >> spare, high >> spare])
    }

    /// Takes clean text up to the end of the current word, and says whether that completes it.
    #[inline(always)]
    pub(super) fn take_clean(&mut self, text: &mut &[u8]) -> bool {
        // The last column of the word, or of the row.
        let last = (self.fast_cols - 1).min(self.col | (WORD - 1));
        self.take_groups(text, last + 1 - self.col);
        self.col > last || self.take_cells_and_spaces(text, last)
    }

    /// Takes up to `most` clean cells, eight at a time.
    #[inline(never)]
    fn take_groups(&mut self, text: &mut &[u8], most: usize) {
        let (mut planes, mut groups) = (self.planes, text.get(..most).unwrap_or(text));
        let length = groups.len();
        while let Some((group, rest)) = groups.split_first_chunk()
            && let Some(cells) = self.format.clean_group(group)
        {
            (planes, groups) = (cells.shifted_into(planes, GROUP), rest);
        }
        let taken = length - groups.len();
        (self.planes, self.col) = (planes, self.col + taken);
        let _cells = text.split_off(..taken);
    }

    /// Takes clean cells and spaces one by one, and says whether the cells reach column `last`.
    #[inline(always)]
    fn take_cells_and_spaces(&mut self, text: &mut &[u8], last: usize) -> bool {
        while let [byte, ref rest @ ..] = **text {
            if byte == b' ' {
                (*text, self.non_cells) = (rest, self.non_cells.saturating_add(1));
                continue;
            }
            let Some(cell) = self.format.clean_cell(byte) else { break };
            *text = rest;
            self.add_cell(cell);
            if self.col > last {
                return true;
            }
        }
        false
    }

    /// A short cut for text that comes a byte at a time, as from a UART: takes `byte` if it is a
    /// clean cell that would lead to no step.
    #[inline(never)]
    pub(crate) fn take_lone_cell(&mut self, byte: u8) -> bool {
        let is_mid_word = self.col % WORD < WORD - 1 && self.col + 1 < self.fast_cols;
        let cell = self.format.clean_cell(byte).filter(|_| is_mid_word);
        cell.map(|cell| self.add_cell(cell)).is_some()
    }

    /// At the start of a row, takes whole clean rows into the puzzle's `planes` with vector
    /// instructions, and says how many. The last row is left to [`scan`](Self::scan).
    #[cfg(all(feature = "simd", not(target_os = "none")))]
    pub(crate) fn scan_whole_rows(&mut self, text: &mut &[u8], planes: [&mut [u32]; 2]) -> usize {
        use crate::text::whole_rows::{level, parse};

        let (rows, cols) = (self.row..self.header.rows - 1, self.fast_cols);
        if cols == 0 || rows.is_empty() || !self.is_at_line_start() || self.is_board() {
            return 0;
        }
        let taken =
            level().map_or(0, |level| parse::rows(level, self.format, rows, cols, text, planes));
        if taken > 0 {
            (self.row, self.previous) = (self.row + taken, b'\n');
            self.line = self.line.saturating_add(u32::try_from(taken).unwrap_or(u32::MAX));
        }
        taken
    }
}
