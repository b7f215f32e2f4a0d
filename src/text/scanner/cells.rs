//! Collecting cells into words, and the fast paths that do so for plain text.

use super::{Scanner, whole_rows};
use crate::grid::kernel::row::{WORD, spare_bits};
use crate::text::Header;
use crate::text::format::{GROUP, Packed};

impl Scanner {
    /// Adds a cell to the current word.
    #[inline(never)]
    pub(super) fn add_cell(&mut self, cell: Packed) {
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

    /// Takes plain text up to the end of the current word, and says whether that completes it.
    #[inline(always)]
    pub(super) fn take_plain(&mut self, text: &mut &[u8]) -> bool {
        // The last column of the word, or of the row.
        let last = (self.fast_cols - 1).min(self.col | (WORD - 1));
        self.take_groups(text, last + 1 - self.col);
        self.col > last || self.take_cells_and_spaces(text, last)
    }

    /// Takes up to `most` plain cells, eight at a time.
    #[inline(never)]
    fn take_groups(&mut self, text: &mut &[u8], most: usize) {
        let (mut planes, mut groups) = (self.planes, text.get(..most).unwrap_or(text));
        let length = groups.len();
        while let Some((group, rest)) = groups.split_first_chunk()
            && let Some(cells) = self.format.plain_group(group)
        {
            (planes, groups) = (cells.shifted_into(planes, GROUP), rest);
        }
        let taken = length - groups.len();
        (self.planes, self.col) = (planes, self.col + taken);
        let _cells = text.split_off(..taken);
    }

    /// Takes plain cells and spaces one by one, and says whether the cells reach column `last`.
    #[inline(always)]
    fn take_cells_and_spaces(&mut self, text: &mut &[u8], last: usize) -> bool {
        while let [byte, ref rest @ ..] = **text {
            if byte == b' ' {
                (*text, self.non_cells) = (rest, self.non_cells.saturating_add(1));
                continue;
            }
            let Some(cell) = self.format.plain_cell(byte) else { break };
            *text = rest;
            self.add_cell(cell);
            if self.col > last {
                return true;
            }
        }
        false
    }

    /// A short cut for text that comes a byte at a time, as from a UART: takes `byte` if it is a
    /// plain cell that would lead to no step.
    #[inline(never)]
    pub(crate) fn take_lone_cell(&mut self, byte: u8) -> bool {
        let is_mid_word = self.col % WORD < WORD - 1 && self.col + 1 < self.fast_cols;
        let cell = self.format.plain_cell(byte).filter(|_| is_mid_word);
        cell.map(|cell| self.add_cell(cell)).is_some()
    }

    /// At the start of a row, takes whole plain rows into the puzzle's `planes` with vector
    /// instructions, if there are any. The last row is left to [`scan`](Self::scan).
    pub(in crate::text) fn scan_whole_rows(&mut self, text: &mut &[u8], planes: [&mut [u32]; 2]) {
        if self.fast_cols > 0 && self.column() == 1 && !self.is_board() {
            let Header { rows, cols, .. } = self.header;
            let taken = whole_rows::read(self.format, self.row..rows - 1, cols, text, planes);
            self.row += taken;
            self.line = self.line.saturating_add(u32::try_from(taken).unwrap_or(u32::MAX));
        }
    }
}

/// Leaving text to the general path is always right, so only a test from inside sees that the fast
/// paths take any.
#[test]
fn plain_cells_take_the_fast_paths() {
    let mut scanner = Scanner::new(crate::puzzles::wolves::FORMAT);
    assert_eq!(scanner.scan::<false>(&mut &b"9 33\n"[..]), super::Step::Size);

    let (mut text, [mut low, mut high]) = ([b'.'; 80], [[0; 18]; 2]);
    text[33] = b'\n';
    let rows = whole_rows::read(scanner.format, 0..8, 33, &mut &text[..], [&mut low, &mut high]);
    scanner.scan_whole_rows(&mut &text[..], [&mut low, &mut high]);
    assert_eq!((scanner.row, scanner.line), (rows, 2 + rows as u32));

    assert!(scanner.take_lone_cell(b'W'));
    scanner.take_groups(&mut &b"SSSSSSSSS"[..], 31);
    assert_eq!((scanner.col, scanner.is_word_complete()), (9, false));
    assert!(scanner.take_plain(&mut &b"S S SSSSSSSSSSSSSSSSSSSSSSSSS"[..]));
    assert_eq!(scanner.word(), (0, [1, !1]));
}
