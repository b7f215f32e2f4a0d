//! The numbers above a puzzle. Each step gives `None` if it refuses the text.

use core::mem;

use super::Scanner;
use crate::text::{Expected, Found};

impl Scanner {
    /// Takes a `byte` of the header that is no blank, and so must be a digit.
    pub(super) fn take_digit(&mut self, previous: u8, byte: u8) -> Option<()> {
        let starts_number = !previous.is_ascii_digit();
        if !byte.is_ascii_digit() || self.is_header_complete() {
            let may_be_row = self.follows_a_puzzle && self.numbers == 0 && starts_number;
            let expected = match self.format.cell(byte) {
                Some(_) if may_be_row => Expected::PuzzleEnd(self.header.rows),
                _ => self.expected_in_header(),
            };
            self.refuse_byte(byte, expected);
            return None;
        }
        if starts_number {
            self.number_column = self.current_column();
        }
        match append_digit(self.header.seconds, byte - b'0') {
            Some(number) => self.header.seconds = number,
            None => return self.refuse_number(Found::Overflow),
        }
        Some(())
    }

    pub(super) fn end_number(&mut self) -> Option<()> {
        if self.numbers < 2 {
            match usize::try_from(mem::take(&mut self.header.seconds)) {
                Ok(0) => return self.refuse_number(Found::Zero),
                Ok(rows) if self.numbers == 0 => self.header.rows = rows,
                Ok(cols) => self.header.cols = cols,
                Err(_) => return self.refuse_number(Found::Overflow),
            }
        }
        self.numbers += 1;
        Some(())
    }

    pub(super) fn is_header_complete(&self) -> bool {
        self.numbers == self.format.layout.numbers()
    }

    pub(super) fn expected_in_header(&self) -> Expected {
        match self.numbers {
            _ if self.is_header_complete() => Expected::HeaderEnd,
            0 => Expected::Rows,
            1 => Expected::Cols,
            _ => Expected::Seconds,
        }
    }

    /// Stops at the first digit of the current number.
    #[inline(never)]
    fn refuse_number(&mut self, found: Found) -> Option<()> {
        self.refuse(found, self.expected_in_header());
        self.error.column = self.number_column;
        None
    }
}

/// `10 * number + digit`, by long multiplication a byte at a time, because a 64-bit product would
/// cost small CPUs a library routine.
fn append_digit(number: u64, digit: u8) -> Option<u64> {
    let (mut bytes, mut carry) = (number.to_le_bytes(), u32::from(digit));
    for byte in &mut bytes {
        let sum = 10 * u32::from(*byte) + carry;
        (*byte, carry) = (sum as u8, sum >> 8);
    }
    (carry == 0).then_some(u64::from_le_bytes(bytes))
}
