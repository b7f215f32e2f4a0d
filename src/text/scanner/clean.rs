//! The fast paths, which take only clean text: spaces, and cell symbols in upper case other than the king.
//!
//! From the widest to the narrowest, they take whole rows with vectors, groups of eight cells, and
//! single cells. Each stops at anything else, and none finds an error.

use super::Scanner;
use crate::grid::kernel::row::WORD;
use crate::text::format::GROUP;

impl Scanner {
    /// At the start of a row, takes whole clean rows into the puzzle's `planes` with vector
    /// instructions, and says how many. The last row is left to [`scan`](Self::scan).
    #[cfg(all(feature = "simd", not(target_os = "none")))]
    pub(crate) fn scan_whole_rows(&mut self, text: &mut &[u8], planes: [&mut [u32]; 2]) -> usize {
        use crate::text::whole_rows::{level, parse};

        let rows = self.row..self.header.rows - 1;
        if !self.is_in_rows() || rows.is_empty() || !self.is_at_line_start() || self.is_board() {
            return 0;
        }
        let Some(level) = level() else { return 0 };
        let taken = parse::rows(level, self.format, rows, self.header.cols, text, planes);
        if taken > 0 {
            self.row += taken;
            self.previous = b'\n';
            self.line = self.line.saturating_add(u32::try_from(taken).unwrap_or(u32::MAX));
        }
        taken
    }

    /// Takes clean text up to the end of the current word, and says whether that completes it.
    #[inline(always)]
    pub(super) fn take_clean(&mut self, text: &mut &[u8]) -> bool {
        let last_of_word = self.col | (WORD - 1);
        let last_col = (self.fast_cols - 1).min(last_of_word);
        self.take_groups(text, last_col + 1 - self.col);
        self.col > last_col || self.take_cells_and_spaces(text, last_col)
    }

    /// Takes up to `most` clean cells, eight at a time.
    #[inline(never)]
    fn take_groups(&mut self, text: &mut &[u8], most: usize) {
        let offered = text.get(..most).unwrap_or(text);
        let mut left = offered;
        let mut planes = self.planes;
        while let Some((group, rest)) = left.split_first_chunk()
            && let Some(cells) = self.format.clean_group(group)
        {
            planes = cells.shifted_into(planes, GROUP);
            left = rest;
        }
        let taken = offered.len() - left.len();
        self.planes = planes;
        self.col += taken;
        // This moves `text` on, and unlike indexing cannot panic.
        let _cells = text.split_off(..taken);
    }

    /// Takes clean cells and spaces one by one, and says whether the cells reach `last_col`.
    fn take_cells_and_spaces(&mut self, text: &mut &[u8], last_col: usize) -> bool {
        while let [byte, ref rest @ ..] = **text {
            if byte == b' ' {
                *text = rest;
                self.non_cells = self.non_cells.saturating_add(1);
                continue;
            }
            let Some(cell) = self.format.clean_cell(byte) else { break };
            *text = rest;
            self.add_cell(cell);
            if self.col > last_col {
                return true;
            }
        }
        false
    }

    /// A short cut for text that comes a byte at a time, as from a UART. It takes `byte` if that is a
    /// clean cell which completes no word, and says whether it did.
    pub(crate) fn take_lone_cell(&mut self, byte: u8) -> bool {
        let is_mid_word = self.col % WORD < WORD - 1 && self.col + 1 < self.fast_cols;
        match self.format.clean_cell(byte) {
            Some(cell) if is_mid_word => {
                self.add_cell(cell);
                true
            }
            _ => false,
        }
    }
}
