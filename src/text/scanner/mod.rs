//! The state machine that reads all puzzle text, in pieces of any size and with no buffer.
//!
//! Bytes go in. Out come the cells, 32 at a time, and a [`Step`] at the end of each header and row.
//! It stops at the first wrong byte.
//!
//! Most text is *clean*: exact cell symbols, and spaces. That takes the fast paths in [`cells`].
//! They leave everything else to the general path here, which alone finds errors, so the result
//! does not depend on where the text is cut.

mod cells;
mod header;

use core::mem;

use super::format::KING;
use super::{Expected, Format, Found, Header, Layout, TextError};

/// Why [`Scanner::scan`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The text is used up, or refused: see [`Scanner::result`].
    More,
    /// A puzzle's size is known.
    Size,
    /// A word of the current row is complete: see [`Scanner::word`].
    Word,
    /// All of a row's words have come, and its line has ended.
    Row,
    /// The same for a puzzle's last row.
    LastRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// At the start of the text, where a byte-order mark may stand.
    Start,
    /// The next byte begins a puzzle.
    Between,
    Header,
    Rows,
    Failed,
}

/// The fields keep their order: small CPUs reach the first 32 bytes with the shortest instructions,
/// and no run of zeros is so long that `new` would link `memset`.
#[derive(Clone, Debug)]
#[repr(C)]
pub(crate) struct Scanner {
    state: State,
    /// The last byte that the general path took; 0 for none.
    previous: u8,
    /// How many of the header's numbers are complete.
    numbers: u8,
    has_king: bool,
    follows_a_puzzle: bool,
    format: &'static Format,
    /// The rows that are complete, and the cells read on this line.
    row: usize,
    col: usize,
    /// The fast paths may take cells while `col` is less than this. It is 0 outside the rows.
    fast_cols: usize,
    /// The current line.
    line: u32,
    /// How many bytes on this line were not cells.
    non_cells: u32,
    /// The planes of the last 32 cells. A new cell is shifted in at the top.
    planes: [u32; 2],
    /// The line that ended the last header or row.
    last_line: u32,
    /// Where the header's current number starts.
    number_column: u32,
    /// Each number of a header is built up in `header.seconds`, and the third stays there.
    header: Header,
    /// What was wrong, if `state` is [`State::Failed`].
    error: TextError,
}

impl Scanner {
    pub(crate) const fn new(format: &'static Format) -> Self {
        Self {
            state: State::Start,
            previous: 0,
            numbers: 0,
            has_king: false,
            follows_a_puzzle: false,
            format,
            row: 0,
            col: 0,
            fast_cols: 0,
            line: 1,
            non_cells: 0,
            planes: [0; 2],
            last_line: 1,
            number_column: 1,
            header: Header { rows: 8, cols: 8, seconds: 0 },
            error: TextError {
                line: 1,
                column: 1,
                found: Found::End,
                expected: Expected::Puzzle,
                format,
            },
        }
    }

    pub(crate) const fn format(&self) -> &'static Format {
        self.format
    }

    pub(crate) const fn header(&self) -> &Header {
        &self.header
    }

    pub(super) const fn last_line(&self) -> u32 {
        self.last_line
    }

    /// How many of the puzzle's rows are complete.
    pub(crate) const fn row(&self) -> usize {
        self.row
    }

    /// Reads from the front of `text` up to the next step.
    #[inline(always)]
    pub(crate) fn scan(&mut self, text: &mut &[u8]) -> Step {
        while !text.is_empty() {
            if self.col < self.fast_cols && self.take_clean(text) {
                return Step::Word;
            }
            if let Some(step) = self.take_byte(text) {
                return step;
            }
        }
        Step::More
    }

    /// Refuses the puzzle whose [`Step::Size`] came last, for want of storage.
    pub(crate) fn refuse_size(&mut self, found: usize, needed: usize) {
        self.line = self.last_line;
        self.refuse(Found::Storage(found), Expected::Storage(needed));
    }

    /// What to scan before [`end`](Self::end): a line end, if the last line has none.
    pub(crate) fn missing_line_end(&self) -> &'static [u8] {
        if self.is_at_line_start() { b"" } else { b"\n" }
    }

    /// Checks that the text may end here. An earlier error stays as it is.
    pub(crate) fn end(&mut self) {
        let Self { row: seen, header: Header { rows, .. }, .. } = *self;
        let expected = match self.state {
            State::Failed => return,
            // A lone row below a board is one too many, rather than another board's first.
            State::Rows if seen == 1 && self.follows_a_puzzle && self.is_board() => {
                self.line = self.last_line;
                return self.refuse(Found::Row, Expected::PuzzleEnd(rows));
            }
            State::Rows if seen > 0 || self.numbers > 0 => Expected::MoreRows { seen, rows },
            State::Header if self.numbers > 0 => self.expected_in_header(),
            _ if self.follows_a_puzzle => return,
            _ => Expected::Puzzle,
        };
        self.refuse(Found::End, expected);
    }

    #[inline(never)]
    pub(crate) fn result(&self) -> Result<(), TextError> {
        if self.state == State::Failed { Err(self.error) } else { Ok(()) }
    }

    /// The general path. It takes the first byte of `text`, unless something must happen first.
    #[inline(never)]
    fn take_byte(&mut self, text: &mut &[u8]) -> Option<Step> {
        let (&byte, rest) = text.split_first()?;
        match self.state {
            State::Failed => return Some(Step::More),
            State::Between => return self.begin_puzzle(),
            State::Start if self.previous == 0 && byte != 0xEF => return self.begin_puzzle(),
            _ => *text = rest,
        }
        let previous = mem::replace(&mut self.previous, byte);
        let is_line_end = matches!(byte, b'\n' | b'\r');
        if self.state == State::Start {
            self.take_byte_order_mark(previous, byte);
            return None;
        } else if is_line_end || is_blank(byte) {
            if self.state == State::Header && previous.is_ascii_digit() {
                self.end_number()?;
            }
            if is_line_end {
                let ends_crlf = previous == b'\r' && byte == b'\n' && self.is_at_line_start();
                return if ends_crlf { None } else { self.end_line() };
            }
        } else if self.state == State::Rows {
            return self.take_cell(byte);
        } else {
            self.take_digit(previous, byte)?;
        }
        self.non_cells = self.non_cells.saturating_add(1);
        None
    }

    /// UTF-8's mark is three bytes, and takes no column.
    fn take_byte_order_mark(&mut self, previous: u8, byte: u8) {
        match (previous, byte) {
            (0, _) | (0xEF, 0xBB) => {}
            (0xBB, 0xBF) => self.state = State::Between,
            _ => self.refuse_byte(0xEF, Expected::Puzzle),
        }
    }

    fn begin_puzzle(&mut self) -> Option<Step> {
        (self.state, self.row, self.header.seconds) = (State::Header, 0, 0);
        (self.numbers, self.has_king) = (0, false);
        // A board has no header: its size is known from the start.
        self.is_board().then(|| self.begin_rows())
    }

    fn begin_rows(&mut self) -> Step {
        (self.state, self.fast_cols) = (State::Rows, self.header.cols);
        Step::Size
    }

    fn take_cell(&mut self, byte: u8) -> Option<Step> {
        let expected = match self.format.cell(byte) {
            _ if self.col == self.header.cols => Expected::RowEnd(self.col),
            None => Expected::Cell,
            Some(_) if byte == KING && mem::replace(&mut self.has_king, true) => Expected::OneKing,
            Some(cell) => {
                self.add_cell(cell);
                return self.is_word_complete().then_some(Step::Word);
            }
        };
        self.refuse_byte(byte, expected);
        None
    }

    fn end_line(&mut self) -> Option<Step> {
        let step = if self.col > 0 {
            Some(self.end_row().map_err(|expected| self.refuse(Found::LineEnd, expected)).ok()?)
        } else if self.state == State::Header && self.is_header_complete() {
            Some(self.begin_rows())
        } else {
            None
        };
        if step.is_some() {
            self.last_line = self.line;
        }
        (self.line, self.col, self.non_cells) = (self.line.saturating_add(1), 0, 0);
        step
    }

    fn end_row(&mut self) -> Result<Step, Expected> {
        let Header { rows, cols, .. } = self.header;
        if self.col < cols {
            return Err(Expected::MoreCells { seen: self.col, cols });
        }
        self.row += 1;
        if self.row < rows {
            return Ok(Step::Row);
        }
        if self.is_board() && !self.has_king {
            return Err(Expected::OneKing);
        }
        (self.state, self.fast_cols, self.follows_a_puzzle) = (State::Between, 0, true);
        Ok(Step::LastRow)
    }

    /// The column of the byte that is being read.
    fn current_column(&self) -> u32 {
        let cells = u32::try_from(self.col).unwrap_or(u32::MAX);
        self.non_cells.saturating_add(cells).saturating_add(1)
    }

    fn is_at_line_start(&self) -> bool {
        self.col == 0 && self.non_cells == 0
    }

    pub(crate) fn is_board(&self) -> bool {
        self.format.layout == Layout::Board
    }

    /// Stops at the current column.
    #[inline(never)]
    fn refuse(&mut self, found: Found, expected: Expected) {
        let (line, column, format) = (self.line, self.current_column(), self.format);
        self.error = TextError { line, column, found, expected, format };
        (self.state, self.fast_cols) = (State::Failed, 0);
    }

    #[inline(never)]
    fn refuse_byte(&mut self, byte: u8, expected: Expected) {
        let found = if byte.is_ascii() { Found::Char(byte.into()) } else { Found::Byte(byte) };
        self.refuse(found, expected);
    }
}

/// What may stand around cells and numbers: white space, and the separators of CSV.
pub(crate) const fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}
