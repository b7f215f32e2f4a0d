//! Recording an error. The scanner keeps it, and takes no more text.

use super::{Scanner, State};
use crate::text::{Expected, Found, TextError};

/// The scanner has recorded an error. Passing this back costs less flash than the error would.
pub(super) struct Refused;

impl Scanner {
    /// The error, if the text has been refused.
    pub(crate) fn result(&self) -> Result<(), TextError> {
        if self.state == State::Failed { Err(self.error) } else { Ok(()) }
    }

    /// Points at the current column.
    #[inline(never)]
    pub(super) fn refuse(&mut self, found: Found, expected: Expected) -> Refused {
        let column = self.current_column();
        self.error = TextError { line: self.line, column, found, expected, format: self.format };
        self.state = State::Failed;
        self.fast_cols = 0;
        Refused
    }

    #[inline(never)]
    pub(super) fn refuse_byte(&mut self, byte: u8, expected: Expected) -> Refused {
        let found = if byte.is_ascii() { Found::Char(byte.into()) } else { Found::Byte(byte) };
        self.refuse(found, expected)
    }

    /// Points at the first digit of the header's current number.
    #[inline(never)]
    pub(super) fn refuse_number(&mut self, found: Found) -> Refused {
        self.refuse(found, self.expected_in_header());
        self.error.column = self.number_column;
        Refused
    }

    /// Points at the line that ended the last header or row. It is for faults that show only after that
    /// line, such as a puzzle that is too large for its grids.
    pub(crate) fn refuse_last_line(&mut self, found: Found, expected: Expected) {
        self.line = self.last_line;
        self.refuse(found, expected);
    }
}
