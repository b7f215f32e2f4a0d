//! A [`TextError`] in words.

use core::fmt::{self, Display, Formatter, Write};

use super::{Expected, Format, Found, Layout, TextError};

impl Display for TextError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.line, self.column)?;
        let found = self.found;
        let declared = |count, noun| Declared { count, noun, format: self.format };
        let is_cell =
            matches!(found, Found::Char(c) if c.is_ascii() && self.format.cell(c as u8).is_some());
        let number = |f: &mut Formatter<'_>, noun: &str| {
            write!(f, "found {found} where the header's number of {noun} belongs")
        };
        match self.expected {
            Expected::Puzzle => write!(f, "found {found} where a puzzle belongs"),
            Expected::Rows => number(f, "rows"),
            Expected::Cols => number(f, "columns"),
            Expected::Seconds => number(f, "seconds"),
            Expected::HeaderEnd => write!(f, "found {found} where the header's line should end"),
            Expected::Cell => write!(f, "found {found} where {} belongs", Symbols(self.format)),
            Expected::MoreCells { seen, cols } => {
                write!(f, "this row has only {seen} of {}", declared(cols, "cell"))
            }
            Expected::RowEnd(cols) if is_cell => {
                write!(f, "this row has more than {}", declared(cols, "cell"))
            }
            Expected::RowEnd(cols) => write!(f, "found {found} after {}", declared(cols, "cell")),
            Expected::MoreRows { seen, rows } => {
                write!(f, "the input ends after {seen} of {}", declared(rows, "row"))
            }
            Expected::PuzzleEnd(rows) => write!(f, "found more than {}", declared(rows, "row")),
            Expected::OneKing if is_cell => f.write_str("found a second king; a board has one"),
            Expected::OneKing => f.write_str("found no king ('1') on the board that ends here"),
            Expected::Storage(words) => write!(f, "found {found} where the puzzle needs {words}"),
            Expected::Size { rows, cols } => {
                write!(f, "found {found} where the puzzle needs {rows}x{cols}")
            }
        }
    }
}

impl Display for Found {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(digit @ '0'..='9') => write!(f, "the digit '{digit}'"),
            Self::Char(letter @ ('O' | 'o')) => write!(f, "the letter '{letter}'"),
            Self::Char(shown @ ('!'..='~' | '…')) => write!(f, "'{shown}'"),
            // The rest may be invisible, pass for a cell symbol, or steer the terminal.
            Self::Char(other) => {
                f.write_str("the character U+")?;
                write_hex(f, other.into(), 4)
            }
            Self::Byte(byte) => {
                f.write_str("the byte 0x")?;
                write_hex(f, byte.into(), 2)?;
                f.write_str(" (not ASCII)")
            }
            Self::Zero => f.write_str("0, which is too small,"),
            Self::Overflow => f.write_str("too large a number"),
            Self::Row => f.write_str("a row"),
            Self::LineEnd => f.write_str("the end of the line"),
            Self::End => f.write_str("the end of the input"),
            Self::Storage(words) => write!(f, "{words} words of storage"),
            Self::OtherSize => f.write_str("a layer of another size"),
        }
    }
}

/// `{:04X}`, which itself holds a check that can panic.
fn write_hex(f: &mut Formatter<'_>, value: u32, least_digits: u32) -> fmt::Result {
    for place in (0..6).rev() {
        let rest = value >> (4 * place);
        if let Some(digit) = char::from_digit(rest % 16, 16)
            && (rest != 0 || place < least_digits)
        {
            f.write_char(digit.to_ascii_uppercase())?;
        }
    }
    Ok(())
}

/// "the 6 cells that the header declares"
struct Declared {
    count: usize,
    noun: &'static str,
    format: &'static Format,
}

impl Display for Declared {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let plural = if self.count == 1 { "" } else { "s" };
        let is_board = self.format.layout == Layout::Board;
        let source = if is_board { "a board calls for" } else { "the header declares" };
        write!(f, "the {} {}{plural} that {source}", self.count, self.noun)
    }
}

/// "'.', 'W', 'S' or 'D'"
struct Symbols(&'static Format);

impl Display for Symbols {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut symbols = self.0.symbols();
        if let [b'0', .., last] = *symbols {
            return write!(f, "a digit from 0 to {}", char::from(last));
        }
        while let [symbol, rest @ ..] = symbols {
            let joint = match rest {
                [] => "",
                [_] => " or ",
                _ => ", ",
            };
            write!(f, "{}{joint}", Found::Char(char::from(*symbol)))?;
            symbols = rest;
        }
        Ok(())
    }
}
