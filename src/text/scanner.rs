//! The one state machine that reads puzzles: bytes in, finished rows out.
//!
//! Runs of plain cells take a wide path. Everything else is taken a character at a time, and only
//! that path decides what is an error, so how the text is cut changes nothing.

use super::utf8::Decoder;
use super::{Expected, Format, Found, Header, Layout, Planes, TextError};
use crate::grid::row::{self, WORD};

const KING: u32 = 1;
/// A line above a puzzle is a title if it has this many characters that no puzzle could have.
const STRAYS_IN_A_TITLE: u8 = 2;

/// Why [`Scanner::scan`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The text is used up.
    More,
    /// The size is known, and the next call needs planes that hold a row.
    Size,
    /// The planes hold a finished row.
    Row,
    /// The planes hold a puzzle's last row.
    LastRow,
    /// The text is refused; every later call says the same.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// Nothing has been read since the last puzzle.
    Between,
    /// On a line that starts a puzzle unless it is a title, so a fault waits for the line's end.
    Above,
    /// On a later line of a header.
    Header,
    Rows,
    Failed,
}

/// The character before this one, where that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Previous {
    Nothing,
    CarriageReturn,
    Digit,
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Scanner {
    state: State,
    previous: Previous,
    strays: u8,
    /// How many of the header's numbers are complete.
    numbers: u8,
    has_king: bool,
    decoder: Decoder,
    format: &'static Format,
    /// The current line, and the characters read on it.
    line: u32,
    column: u32,
    /// The rows that are complete, and the cells read in the next one.
    row: usize,
    col: usize,
    /// `seconds` collects each number in turn, and so keeps the third.
    header: Header,
    number_column: u32,
    /// The lines of the last title and of the last puzzle's last row; 0 for none.
    title_line: u32,
    puzzle_end_line: u32,
    fault: Option<TextError>,
}

impl Scanner {
    pub(crate) const fn new(format: &'static Format) -> Self {
        Self {
            state: State::Between,
            previous: Previous::Nothing,
            strays: 0,
            numbers: 0,
            has_king: false,
            decoder: Decoder::IDLE,
            format,
            line: 1,
            column: 0,
            row: 0,
            col: 0,
            header: Header { rows: 8, cols: 8, seconds: 0 },
            number_column: 0,
            title_line: 0,
            puzzle_end_line: 0,
            fault: None,
        }
    }

    pub(crate) const fn format(&self) -> &'static Format {
        self.format
    }

    pub(crate) const fn header(&self) -> &Header {
        &self.header
    }

    /// The index of the row that is being read.
    pub(super) const fn row(&self) -> usize {
        self.row
    }

    /// The line that ended last.
    pub(super) const fn last_line(&self) -> u32 {
        self.line - 1
    }

    /// Reads from the front of `text` up to the next step.
    pub(crate) fn scan(&mut self, text: &mut &[u8], planes: &mut Planes<'_>) -> Step {
        loop {
            if self.takes_runs() {
                self.take_run(text, planes);
            }
            let &[byte, ref rest @ ..] = *text else {
                return if self.state == State::Failed { Step::Failed } else { Step::More };
            };
            let step = match self.state {
                State::Failed => Step::Failed,
                State::Between => self.begin_puzzle(),
                _ => match self.decoder.interrupt(byte).or_else(|| {
                    *text = rest;
                    self.decoder.push(byte)
                }) {
                    Some(found) => self.take_character(found, planes),
                    None => Step::More,
                },
            };
            if step != Step::More {
                return step;
            }
        }
    }

    /// What to scan before [`end`](Self::end), in case the last line has no line end.
    pub(crate) fn missing_line_end(&self) -> &'static [u8] {
        if self.column == 0 && self.decoder.is_idle() { b"" } else { b"\n" }
    }

    /// Checks that the text may end here.
    pub(crate) fn end(&mut self) {
        let Header { rows, .. } = self.header;
        let (found, expected) = match self.state {
            State::Failed => return,
            State::Header => (Found::End, self.expected_in_header()),
            State::Rows => (Found::End, Expected::MoreRows { seen: self.row, rows }),
            _ if self.puzzle_end_line == 0 => (Found::End, Expected::Puzzle),
            _ if self.title_line > self.puzzle_end_line => {
                (self.line, self.title_line) = (self.title_line, 0);
                (Found::Title, Expected::Puzzle)
            }
            _ => return,
        };
        self.state = State::Failed;
        self.refuse(1, found, expected);
    }

    /// Refuses the puzzle whose [`Step::Size`] came last, for want of storage.
    pub(crate) fn refuse_size(&mut self, found: usize, needed: usize) {
        self.line -= u32::from(self.state == State::Rows);
        self.state = State::Failed;
        self.refuse(1, Found::Storage(found), Expected::Storage(needed));
    }

    pub(crate) fn result(&self) -> Result<(), TextError> {
        match self.fault {
            Some(error) if self.state == State::Failed => Err(error),
            _ => Ok(()),
        }
    }

    /// Keeps the first fault. Above a puzzle it may yet be forgiven as part of a title.
    fn refuse(&mut self, column: u32, found: Found, expected: Expected) {
        if self.fault.is_none() {
            let title = Some(self.title_line).filter(|&line| line != 0 && self.col == 0);
            let Self { line, format, .. } = *self;
            self.fault = Some(TextError { line, column, found, expected, title, format });
        }
        if self.state != State::Above {
            self.state = State::Failed;
        }
    }

    fn is_board(&self) -> bool {
        self.format.layout == Layout::Board
    }

    fn begin_puzzle(&mut self) -> Step {
        self.state = State::Above;
        self.forget_line();
        if self.is_board() { Step::Size } else { Step::More }
    }

    fn forget_line(&mut self) {
        (self.row, self.col, self.numbers, self.header.seconds) = (0, 0, 0, 0);
        (self.strays, self.has_king, self.fault) = (0, false, None);
    }

    /// A board's cells go one by one, so that kings are counted in one place.
    fn takes_runs(&self) -> bool {
        self.state == State::Rows && self.decoder.is_idle() && !self.is_board()
    }

    /// Takes the plain cells at the front of `text`, a word at a time.
    fn take_run(&mut self, text: &mut &[u8], planes: &mut Planes<'_>) {
        loop {
            let room = (self.header.cols - self.col).min(WORD - self.col % WORD);
            let run = text.get(..room).unwrap_or(text);
            let (taken, codes) = pack(self.format, run);
            if taken == 0 {
                return;
            }
            self.store(codes, planes);
            self.col += taken;
            self.column = self.column.saturating_add(taken as u32);
            self.previous = Previous::Other;
            *text = text.get(taken..).unwrap_or_default();
            if text.is_empty() {
                return;
            }
        }
    }

    /// Takes whole plain rows with vector instructions. `planes` start at the current row and run
    /// to the puzzle's end; its last row is left to [`scan`](Self::scan).
    #[cfg(feature = "simd")]
    pub(super) fn take_rows(&mut self, text: &mut &[u8], planes: Planes<'_>) {
        if self.takes_runs() && self.column == 0 {
            let most = self.header.rows - self.row - 1;
            let taken = super::vector::read_rows(self.format, self.header.cols, most, text, planes);
            if taken > 0 {
                self.row += taken;
                self.line = self.line.saturating_add(u32::try_from(taken).unwrap_or(u32::MAX));
                self.previous = Previous::Other;
            }
        }
    }

    /// Puts the two planes of some codes at the current cell, and clears the rest of its word.
    #[inline(always)]
    fn store(&self, [low, high]: [u32; 2], planes: &mut Planes<'_>) {
        let (index, shift) = (self.col / WORD, self.col % WORD);
        let earlier = row::bit(self.col) - 1;
        if let Some(word) = planes.low.get_mut(index) {
            *word = (*word & earlier) | (low << shift);
        }
        if let Some(word) = planes.high.get_mut(index) {
            *word = (*word & earlier) | (high << shift);
        }
    }

    fn take_character(&mut self, found: Found, planes: &mut Planes<'_>) -> Step {
        let character = match found {
            Found::Char(character) => character,
            _ => char::REPLACEMENT_CHARACTER,
        };
        let previous = core::mem::replace(&mut self.previous, Previous::Other);
        let is_line_end = matches!(character, '\n' | '\r');
        let is_gap = is_line_end || is_blank(character);
        match (previous, character) {
            (Previous::CarriageReturn, '\n') | (Previous::Nothing, '\u{FEFF}') => {
                return Step::More;
            }
            (Previous::Digit, _) if is_gap => self.end_number(),
            _ => {}
        }
        self.column = self.column.saturating_add(1);

        if is_line_end {
            let step = self.end_line();
            (self.line, self.column) = (self.line.saturating_add(1), 0);
            if character == '\r' {
                self.previous = Previous::CarriageReturn;
            }
            return step;
        }
        if !is_gap {
            let (code, digit) = (self.format.typed_code(character), character.to_digit(10));
            if code.is_none() && digit.is_none() && self.strays < STRAYS_IN_A_TITLE {
                self.strays += 1;
            }
            if self.state == State::Rows || self.is_board() {
                self.take_cell(found, code, planes);
            } else if let Some(digit) =
                digit.filter(|_| self.expected_in_header() != Expected::HeaderEnd)
            {
                self.take_digit(digit, previous);
            } else if code.is_some()
                && self.numbers == 0
                && previous != Previous::Digit
                && self.puzzle_end_line > self.title_line
            {
                self.refuse(self.column, found, Expected::PuzzleEnd(self.header.rows));
            } else {
                self.refuse(self.column, found, self.expected_in_header());
            }
        }
        Step::More
    }

    fn take_cell(&mut self, found: Found, code: Option<u32>, planes: &mut Planes<'_>) {
        let expected = match code {
            _ if self.col == self.header.cols => Expected::RowEnd(self.header.cols),
            None => Expected::Cell,
            Some(KING) if self.has_king && self.is_board() => Expected::OneKing,
            Some(code) => {
                self.has_king |= code == KING;
                self.store([code % 2, code / 2], planes);
                self.col += 1;
                return;
            }
        };
        self.refuse(self.column, found, expected);
    }

    fn expected_in_header(&self) -> Expected {
        match self.numbers {
            0 => Expected::Rows,
            1 => Expected::Cols,
            2 if self.format.layout == Layout::SizeAndSeconds => Expected::Seconds,
            _ => Expected::HeaderEnd,
        }
    }

    fn take_digit(&mut self, digit: u32, previous: Previous) {
        if previous != Previous::Digit {
            self.number_column = self.column;
        }
        self.previous = Previous::Digit;
        match self.header.seconds.checked_mul(10).and_then(|tens| tens.checked_add(digit.into())) {
            Some(number) => self.header.seconds = number,
            None => self.refuse_number(Found::Overflow),
        }
    }

    fn end_number(&mut self) {
        if self.numbers < 2 {
            match usize::try_from(core::mem::take(&mut self.header.seconds)) {
                Ok(0) => self.refuse_number(Found::Zero),
                Ok(rows) if self.numbers == 0 => self.header.rows = rows,
                Ok(cols) => self.header.cols = cols,
                Err(_) => self.refuse_number(Found::Overflow),
            }
        }
        self.numbers += 1;
    }

    fn refuse_number(&mut self, found: Found) {
        self.refuse(self.number_column, found, self.expected_in_header());
    }

    fn end_line(&mut self) -> Step {
        if self.state == State::Above && self.strays == STRAYS_IN_A_TITLE {
            self.title_line = self.line;
            self.forget_line();
        } else if self.fault.is_some() {
            self.state = State::Failed;
        } else if self.col > 0 {
            self.state = State::Rows;
            return self.end_row();
        } else if self.state != State::Rows && self.numbers > 0 {
            self.state = State::Header;
            if self.expected_in_header() == Expected::HeaderEnd {
                // With its header found, no title can be to blame for this puzzle.
                (self.state, self.title_line) = (State::Rows, 0);
                return Step::Size;
            }
        }
        Step::More
    }

    fn end_row(&mut self) -> Step {
        let Header { rows, cols, .. } = self.header;
        if self.col < cols {
            self.refuse(self.column, Found::LineEnd, Expected::MoreCells { seen: self.col, cols });
            return Step::Failed;
        }
        (self.row, self.col) = (self.row + 1, 0);
        if self.row < rows {
            return Step::Row;
        }
        if self.is_board() && !self.has_king {
            self.refuse(self.column, Found::LineEnd, Expected::OneKing);
            return Step::Failed;
        }
        (self.state, self.puzzle_end_line) = (State::Between, self.line);
        Step::LastRow
    }
}

/// The number of plain cells that start `run`, which is at most a word long, and their planes.
#[inline(always)]
fn pack(format: &Format, run: &[u8]) -> (usize, [u32; 2]) {
    let (mut taken, mut low, mut high) = (0, 0, 0);
    while let Some(code) = run.get(taken).and_then(|&byte| format.code(byte)) {
        low |= (code % 2) << taken;
        high |= (code / 2) << taken;
        taken += 1;
    }
    (taken, [low, high])
}

/// What may stand around cells: white space, and the punctuation of lists, CSV and Markdown.
fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '"' | '[' | ']' | '`')
        || matches!(character, '\u{A0}' | '\u{3000}' | '\u{200B}' | '\u{FEFF}')
}
