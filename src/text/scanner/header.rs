//! The general path in a header: its rows, its columns and, for bomberman, its seconds.
//!
//! Each number is built up in `header.seconds`, the widest field. The rows and the columns move out
//! of it when they end, and the seconds stay. A field of its own would cost each stream 8 B of RAM.

use core::mem;

use super::{Refused, Scanner};
use crate::text::{Expected, Found};

impl Scanner {
    /// Takes a `byte` of the header that is no blank, and so must be a digit.
    pub(super) fn take_digit(&mut self, previous: u8, byte: u8) -> Result<(), Refused> {
        let starts_number = !previous.is_ascii_digit();
        if !byte.is_ascii_digit() || self.is_header_complete() {
            // A cell in place of the next header shows that the last puzzle has too many rows.
            let may_be_row = self.follows_a_puzzle && self.numbers == 0 && starts_number;
            let expected = match self.format.cell(byte) {
                Some(_) if may_be_row => Expected::PuzzleEnd(self.header.rows),
                _ => self.expected_in_header(),
            };
            return Err(self.refuse_byte(byte, expected));
        }
        if starts_number {
            self.number_column = self.current_column();
        }
        match append_digit(self.header.seconds, byte - b'0') {
            Some(number) => self.header.seconds = number,
            None => return Err(self.refuse_number(Found::Overflow)),
        }
        Ok(())
    }

    pub(super) fn end_number(&mut self) -> Result<(), Refused> {
        let is_side = self.numbers < 2;
        if is_side {
            match usize::try_from(mem::take(&mut self.header.seconds)) {
                Ok(0) => return Err(self.refuse_number(Found::Zero)),
                Ok(rows) if self.numbers == 0 => self.header.rows = rows,
                Ok(cols) => self.header.cols = cols,
                Err(_) => return Err(self.refuse_number(Found::Overflow)),
            }
        }
        self.numbers += 1;
        Ok(())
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
}

/// `10 * number + digit`, by long multiplication a byte at a time, because a 64-bit product would
/// cost small CPUs a library routine.
fn append_digit(number: u64, digit: u8) -> Option<u64> {
    let mut bytes = number.to_le_bytes();
    let mut carry = u32::from(digit);
    for byte in &mut bytes {
        let sum = 10 * u32::from(*byte) + carry;
        *byte = sum as u8;
        carry = sum >> 8;
    }
    (carry == 0).then_some(u64::from_le_bytes(bytes))
}
