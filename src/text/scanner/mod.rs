//! The state machine that reads all puzzle text, in pieces of any size and with no buffer.
//!
//! Bytes go in. Out come the cells, 32 at a time, and a [`Step`] at the end of each header and row.
//! It stops at the first wrong byte. A cell is its symbol's index, from 0 to 3. The low bits of the
//! cells go in one word, or *plane*, and the high bits in another. A *board* is the rook puzzle, which has
//! 8 × 8 cells, no header, and one king.
//!
//! ```text
//! Start ──> Between ──> Header ──> Rows ──┐        any state ──> Failed
//!              ^──────────────────────────┘
//! ```
//!
//! Most text is *clean*: spaces, and cell symbols in upper case other than the king. That takes the fast
//! paths in [`clean`]. They leave everything else to the *general path*, which goes a byte at a time: from
//! here to [`header`] or [`rows`]. It alone finds errors, so the result does not depend on how the text is
//! split into pieces.

mod clean;
mod header;
mod refusal;
mod rows;

use core::mem;

use super::{Expected, Format, Found, Header, Layout, TextError};
use refusal::Refused;

/// UTF-8's. It takes no column.
const BYTE_ORDER_MARK: [u8; 3] = [0xEF, 0xBB, 0xBF];

/// Why [`Scanner::scan`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The text is used up, or refused. [`Scanner::result`] says which.
    Stop,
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
    /// At the start of the text, or within its byte-order mark.
    Start,
    /// The next byte begins a puzzle.
    Between,
    Header,
    Rows,
    Failed,
}

/// `repr(C)` keeps the fields in this order, which saves flash. Small CPUs reach the first 32 bytes
/// with their shortest instructions, and no run of zeros is so long that `new` would link `memset`.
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
    /// How many rows are complete.
    row: usize,
    /// How many cells this line has had.
    col: usize,
    /// The fast paths may take cells while `col` is less than this. It is 0 outside the rows.
    fast_cols: usize,
    /// The current line, from 1.
    line: u32,
    /// How many bytes on this line were not cells.
    non_cells: u32,
    /// The last 32 cells, as the low and the high plane. A new cell is shifted in at the top.
    planes: [u32; 2],
    /// The line that ended the last header or row.
    last_line: u32,
    /// Where the header's current number starts.
    number_column: u32,
    /// While a header is read, its `seconds` holds the digits so far: see [`header`].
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
            // A board has no header to replace this size.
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

    pub(crate) fn is_board(&self) -> bool {
        self.format.layout == Layout::Board
    }

    /// Whether a puzzle's size has come, and its last row has not.
    pub(super) fn is_in_rows(&self) -> bool {
        self.state == State::Rows
    }

    /// Reads from the front of `text` up to the next step.
    #[inline(always)]
    pub(crate) fn scan(&mut self, text: &mut &[u8]) -> Step {
        while !text.is_empty() {
            if self.col < self.fast_cols && self.take_clean(text) {
                return Step::Word;
            }
            if let Some(step) = self.take_general(text) {
                return step;
            }
        }
        Step::Stop
    }

    /// What to scan before [`end`](Self::end): a line end, if the last line has none.
    pub(crate) fn missing_line_end(&self) -> &'static [u8] {
        if self.is_at_line_start() { b"" } else { b"\n" }
    }

    /// Checks that the text may end here. An earlier error stays as it is.
    pub(crate) fn end(&mut self) {
        let rows = self.header.rows;
        let has_numbers = self.numbers > 0;
        let expected = match self.state {
            State::Failed => return,
            // If the text ends one row after a board, report a ninth row, not an unfinished second board.
            State::Rows if self.row == 1 && self.follows_a_puzzle && self.is_board() => {
                return self.refuse_last_line(Found::Row, Expected::PuzzleEnd(rows));
            }
            // Blanks alone put a board in `Rows`, so check that a puzzle has really begun.
            State::Rows if self.row > 0 || has_numbers => {
                Expected::MoreRows { seen: self.row, rows }
            }
            State::Header if has_numbers => self.expected_in_header(),
            // Only blanks have come since the last puzzle, or since the start.
            _ if self.follows_a_puzzle => return,
            _ => Expected::Puzzle,
        };
        self.refuse(Found::End, expected);
    }

    /// The general path. It takes one byte of `text`, or begins a puzzle and leaves the byte for the next call.
    fn take_general(&mut self, text: &mut &[u8]) -> Option<Step> {
        let (&byte, rest) = text.split_first()?;
        let lacks_mark = self.previous == 0 && byte != BYTE_ORDER_MARK[0];
        match self.state {
            State::Failed => Some(Step::Stop),
            State::Between => self.begin_puzzle(),
            State::Start if lacks_mark => self.begin_puzzle(),
            State::Start | State::Header | State::Rows => {
                *text = rest;
                self.take_byte(byte).unwrap_or(Some(Step::Stop))
            }
        }
    }

    fn take_byte(&mut self, byte: u8) -> Result<Option<Step>, Refused> {
        let previous = mem::replace(&mut self.previous, byte);
        if self.state == State::Start {
            self.take_byte_order_mark(previous, byte)?;
            return Ok(None);
        }

        let is_line_end = matches!(byte, b'\n' | b'\r');
        if is_line_end || is_blank(byte) {
            if self.state == State::Header && previous.is_ascii_digit() {
                self.end_number()?;
            }
        } else if self.state == State::Header {
            self.take_digit(previous, byte)?;
        } else {
            return self.take_cell(byte);
        }

        if is_line_end {
            // An LF completes a CRLF only if the fast paths have taken nothing since the CR.
            let completes_crlf = previous == b'\r' && byte == b'\n' && self.is_at_line_start();
            return if completes_crlf { Ok(None) } else { self.end_line() };
        }
        self.non_cells = self.non_cells.saturating_add(1);
        Ok(None)
    }

    fn take_byte_order_mark(&mut self, previous: u8, byte: u8) -> Result<(), Refused> {
        // If `previous` is 0, `take_general` has already checked that `byte` starts the mark.
        let [first, second, third] = BYTE_ORDER_MARK;
        if previous == second && byte == third {
            self.state = State::Between;
        } else if previous != 0 && (previous, byte) != (first, second) {
            return Err(self.refuse_byte(first, Expected::Puzzle));
        }
        Ok(())
    }

    fn begin_puzzle(&mut self) -> Option<Step> {
        self.state = State::Header;
        self.row = 0;
        self.header.seconds = 0;
        self.numbers = 0;
        self.has_king = false;
        // A board has no header: its size is known from the start.
        self.is_board().then(|| self.begin_rows())
    }

    fn end_line(&mut self) -> Result<Option<Step>, Refused> {
        let step = if self.col > 0 {
            Some(self.end_row()?)
        } else if self.state == State::Header && self.is_header_complete() {
            Some(self.begin_rows())
        } else {
            None
        };
        if step.is_some() {
            self.last_line = self.line;
        }
        self.line = self.line.saturating_add(1);
        self.col = 0;
        self.non_cells = 0;
        Ok(step)
    }

    /// The column of the byte that is being read.
    fn current_column(&self) -> u32 {
        let cells = u32::try_from(self.col).unwrap_or(u32::MAX);
        self.non_cells.saturating_add(cells).saturating_add(1)
    }

    fn is_at_line_start(&self) -> bool {
        self.col == 0 && self.non_cells == 0
    }
}

/// What may stand around cells and numbers: white space, and the separators of CSV.
pub(crate) const fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}
