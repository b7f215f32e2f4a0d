//! Naming the cause of a refusal.
//!
//! The library's reader keeps no text, so it reports a symptom: the first byte that cannot be right.
//! The whole line shows the usual mistakes: the header of another puzzle, a count of test cases,
//! separators in a number, rows and columns swapped, and a sample's answer pasted below it.

use std::prelude::rust_2024::*;

use super::instance::{BOARD_SIDE, Kind};
use super::limits::PastLimit;
use super::wording::{counted, first_character};
use crate::text::{Expected, Found, Header, TextError, is_blank};

/// A longer line is no usual mistake, and its numbers could fill the memory.
const LONGEST_LINE: usize = 64 << 10;
const NO_SEPARATORS: &str = "write numbers with no separators";
const DIGITS_ALONE: &str = "write whole numbers in digits alone, with spaces between them";
const TEST_COUNT: &str = "where a count of test cases may stand";

/// What has been read since the previous puzzle.
pub(super) struct Progress {
    kind: Kind,
    /// That puzzle's last line, if there was one.
    previous_end: Option<u32>,
    /// The first and the last line since then that were not empty.
    first_line: Option<u32>,
    last_line: u32,
    /// The last line that was skipped as a title, unless a header has followed it.
    title: Option<u32>,
    /// The header's numbers, except those on its last line.
    numbers: Vec<Number>,
    pub(super) header: Option<Header>,
    pub(super) rows: usize,
}

/// A run of digits.
#[derive(Clone, Copy)]
struct Number {
    line: u32,
    column: usize,
    /// Whether it looks like the thousands of the number before it: `1,500` or `1 000`.
    is_digit_group: bool,
}

impl Progress {
    pub(super) fn new(kind: Kind) -> Self {
        Self {
            kind,
            previous_end: None,
            first_line: None,
            last_line: 0,
            title: None,
            numbers: Vec::new(),
            header: None,
            rows: 0,
        }
    }

    pub(super) fn is_above_puzzle(&self) -> bool {
        self.rows == 0 && self.header.is_none() && self.numbers.is_empty()
    }

    /// Notes the number of a line that is not empty.
    pub(super) fn reach(&mut self, line: u32) {
        self.first_line.get_or_insert(line);
        self.last_line = line;
    }

    /// Notes that the lines so far were titles.
    pub(super) fn skip_titles(&mut self) {
        self.title = Some(self.last_line);
        self.rows = 0;
    }

    pub(super) fn end_header(&mut self, header: Header) {
        self.header = Some(header);
        self.title = None;
    }

    /// Notes a `line` that ends neither a header nor a puzzle.
    pub(super) fn add(&mut self, line: &[u8]) {
        match (self.kind, self.header) {
            (Kind::Rook, _) | (_, Some(_)) => self.rows += 1,
            _ => self.numbers = self.numbers_with(line),
        }
    }

    pub(super) fn end_puzzle(&mut self) {
        *self =
            Self { previous_end: Some(self.last_line), title: self.title, ..Self::new(self.kind) };
    }

    /// The refusal of the header that ends with `line`, placed at the number to blame.
    pub(super) fn point_at(&self, PastLimit { blames, reason }: PastLimit, line: &[u8]) -> String {
        let Number { line, column, .. } = self.numbers_with(line)[blames as usize];
        format!("{line}:{column}: {reason}")
    }

    /// The refusal of a text that stops short after this many `lines`.
    pub(super) fn explain_end(&mut self, mut error: TextError, lines: u32) -> String {
        if error.found == Found::Row {
            error.line = self.last_line;
            return error.to_string();
        }
        if self.is_above_puzzle()
            && let Some(no_puzzle) = self.no_puzzle()
        {
            return no_puzzle;
        }
        self.last_line = lines.saturating_add(1);
        self.explain(error, b"")
    }

    /// The refusal for an `error` in `line`: its cause, if that is a usual mistake, or the symptom.
    pub(super) fn explain(&self, mut error: TextError, line: &[u8]) -> String {
        let (before, rest) = line.split_at(error.column as usize - 1);
        error.line = self.last_line;
        if let Found::Byte(_) = error.found {
            error.found = first_character(rest);
        }
        // A skipped title may be why a header or a row is missing.
        let is_missing = self.kind != Kind::Rook || before.iter().all(|&byte| is_blank(byte));
        let symptom = match self.title.filter(|_| is_missing) {
            Some(title) => format!("{error}; line {title} was skipped as a title"),
            None => error.to_string(),
        };
        let cells = line.iter().filter(|&&byte| self.kind.is_cell(byte)).count();
        let is_extra_row = matches!(error.expected, Expected::PuzzleEnd(_));
        let cause = match self.header {
            _ if self.rows > 0 || is_extra_row || line.len() > LONGEST_LINE => None,
            Some(header) => self.cause_in_first_row(error, header, cells),
            None if self.kind == Kind::Rook => self.cause_on_board(&symptom, line, cells),
            None => Some(self.cause_in_header(error, &symptom, line)),
        };
        cause.unwrap_or(symptom)
    }

    fn cause_in_header(&self, error: TextError, symptom: &str, text: &[u8]) -> String {
        let TextError { line, column, found, .. } = error;
        let numbers = self.numbers_with(text);
        // A verdict, as in a pasted answer, stands alone on its line.
        let each_stands_alone = numbers.windows(2).all(|pair| pair[0].line != pair[1].line);
        if each_stands_alone && let Some(no_puzzle) = self.no_puzzle() {
            return format!("{no_puzzle} ({symptom})");
        }

        let count = numbers.len();
        let wanted = self.kind.header_len();
        let is_long = count > wanted && matches!(found, Found::Char('0'..='9') | Found::Zero);
        let is_short = count < wanted && numbers.last().is_some_and(|last| last.line < line);
        let has_groups = !is_short && numbers.iter().any(|number| number.is_digit_group);
        let other_kind = kind_that_takes(count).filter(|_| is_long || is_short);
        let has = format!("{line}:{column}: this header has {}", counted(count, "number"));
        if is_long && has_groups && other_kind.is_none() {
            return format!("{has}; {NO_SEPARATORS}");
        }

        let miscount = format!("{has}, and {} takes {wanted}", self.kind.name());
        let mut parts = vec![if is_long || is_short { miscount } else { symptom.into() }];
        if let Some(note) = test_count(&numbers, line) {
            parts.push(note);
        } else if let Some(other_kind) = other_kind {
            parts.push(format!("{other_kind} takes {count}"));
        }
        if has_groups {
            parts.push(NO_SEPARATORS.into());
        } else if is_between_digits(text, column) {
            parts.push(DIGITS_ALONE.into());
        }
        parts.join("; ")
    }

    fn cause_in_first_row(&self, error: TextError, header: Header, cells: usize) -> Option<String> {
        let TextError { line, column, expected, .. } = error;
        let is_miscounted = matches!(expected, Expected::RowEnd(_) | Expected::MoreCells { .. });
        if is_miscounted && cells == header.rows && cells != header.cols {
            let cells = counted(cells, "cell");
            let cols = header.cols;
            let swap =
                format!("the row has {cells} and the header declares {cols}: rows come first");
            return Some(format!("{line}:{column}: {swap}"));
        }
        Some(format!("{error}; {}", test_count(&self.numbers, line)?))
    }

    fn cause_on_board(&self, symptom: &str, line: &[u8], cells: usize) -> Option<String> {
        // Half a row or more is taken for a row with a slip in it.
        let half_a_row = BOARD_SIDE / 2;
        if cells < half_a_row
            && let Some(no_puzzle) = self.no_puzzle()
        {
            return Some(format!("{no_puzzle} ({symptom})"));
        }
        let numbers = self.numbers_with(line);
        let has_leading_zero = numbers.iter().any(|number| line[number.column - 1] == b'0');
        if cells >= BOARD_SIDE || has_leading_zero {
            return None;
        }
        let digits = line.iter().filter(|byte| byte.is_ascii_digit()).count();
        let note = match numbers.len() {
            1 if digits < half_a_row => format!("line {} is {TEST_COUNT}", self.last_line),
            count => format!("this may be a header of {}", kind_that_takes(count)?),
        };
        Some(format!("{symptom}; {note}"))
    }

    /// The refusal of text below a puzzle, if there was one.
    fn no_puzzle(&self) -> Option<String> {
        let end = self.previous_end?;
        let line = self.first_line.unwrap_or(self.last_line);
        Some(format!("{line}:1: a puzzle ended on line {end}, and what follows it is no puzzle"))
    }

    /// The header's numbers so far, and those in `text`, its current line.
    fn numbers_with(&self, text: &[u8]) -> Vec<Number> {
        let mut numbers = self.numbers.clone();
        let mut start = 0;
        for run in text.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
            let is_digit_group = match (&text[..start], run) {
                ([.., b'0'..=b'9', b' '], [first, _, _]) => *first == b'0',
                ([.., b'0'..=b'9', b',' | b'.' | b'_' | b'\''], [_, _, _]) => true,
                _ => false,
            };
            if run[0].is_ascii_digit() {
                numbers.push(Number { line: self.last_line, column: start + 1, is_digit_group });
            }
            start += run.len();
        }
        numbers
    }
}

/// Whether the character at `column` has a digit on each side, as the `e` in `1e9` or the `x` in `3x4`.
fn is_between_digits(line: &[u8], column: u32) -> bool {
    let (before, rest) = line.split_at(column as usize - 1);
    let after = rest.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().nth(1));
    before.last().is_some_and(u8::is_ascii_digit) && after.is_some_and(|next| next.is_ascii_digit())
}

/// The note for a header whose first number stands alone, on a line above the error's `line`.
fn test_count(numbers: &[Number], line: u32) -> Option<String> {
    let first = numbers.first()?.line;
    let is_alone = first < line && numbers.get(1).is_none_or(|second| second.line > first);
    is_alone.then(|| format!("the header began on line {first}, {TEST_COUNT}"))
}

/// The puzzle whose header has `count` numbers.
fn kind_that_takes(count: usize) -> Option<&'static str> {
    Kind::ALL.into_iter().find(|kind| count > 0 && kind.header_len() == count).map(Kind::name)
}
