//! The numbers above a puzzle.

use core::mem;

use super::{Previous, Scanner, Step};
use crate::text::{Expected, Found, Layout};

impl Scanner {
    /// Takes a character that is no blank, or says what should have stood there.
    pub(super) fn take_in_header(
        &mut self,
        digit: Option<u32>,
        is_cell: bool,
        in_number: bool,
    ) -> Result<Step, Expected> {
        let follows_a_row =
            self.puzzle_end_line > self.title_line && self.numbers == 0 && !in_number;
        if is_cell && follows_a_row {
            return Err(Expected::PuzzleEnd(self.header.rows));
        }
        let expected = self.expected_in_header();
        let digit = digit.filter(|_| !matches!(expected, Expected::HeaderEnd)).ok_or(expected)?;
        if !in_number {
            self.number_column = self.column;
        }
        self.previous = Previous::Digit;
        match self.header.seconds.checked_mul(10).and_then(|tens| tens.checked_add(digit.into())) {
            Some(number) => self.header.seconds = number,
            None => self.refuse_number(Found::Overflow),
        }
        Ok(Step::More)
    }

    pub(super) fn expected_in_header(&self) -> Expected {
        match self.numbers {
            0 => Expected::Rows,
            1 => Expected::Cols,
            2 if self.format.layout == Layout::SizeAndSeconds => Expected::Seconds,
            _ => Expected::HeaderEnd,
        }
    }

    pub(super) fn end_number(&mut self) {
        if self.numbers < 2 {
            match usize::try_from(mem::take(&mut self.header.seconds)) {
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
}
