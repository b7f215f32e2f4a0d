//! What can be wrong with a puzzle's text.

use super::Format;

/// Why text was refused, and where. It displays as one line: `2:3: found … where … belongs`.
///
/// # Examples
///
/// ```
/// use gridbits::puzzles::Stream;
/// use gridbits::text::{Expected, Found};
///
/// let mut words = [0; Stream::words_for(3)];
/// let error = Stream::bomberman(&mut words).push(b"1 3 3\n..0\n", |_| {}).unwrap_err();
///
/// assert_eq!((error.line, error.column), (2, 3));
/// assert_eq!((error.found, error.expected), (Found::Char('0'), Expected::Cell));
/// assert_eq!(error.to_string(), "2:3: found the digit '0' where '.' or the letter 'O' belongs");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextError {
    /// The line, from 1. It saturates at `u32::MAX`.
    pub line: u32,
    /// The column, from 1, not counting a leading byte-order mark. It saturates too.
    pub column: u32,
    /// What stands there.
    pub found: Found,
    /// What should have.
    pub expected: Expected,
    pub(super) format: &'static Format,
}

/// What stands where a [`TextError`] points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Found {
    /// This character.
    Char(char),
    /// This byte, which is not ASCII.
    Byte(u8),
    /// The number 0.
    Zero,
    /// A number that is too large.
    Overflow,
    /// A lone row below the last board.
    Row,
    /// The end of the line.
    LineEnd,
    /// The end of the text.
    End,
    /// A puzzle that does not fit in the storage, which has this many words.
    Storage(usize),
    /// A layer whose size is not the puzzle's. It keeps its own, or was swapped in midway.
    OtherSize,
}

/// What should have stood where a [`TextError`] points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Expected {
    /// A puzzle.
    Puzzle,
    /// The header's number of rows.
    Rows,
    /// The header's number of columns.
    Cols,
    /// The header's number of seconds.
    Seconds,
    /// The end of the header's line.
    HeaderEnd,
    /// One of the puzzle's cell symbols.
    Cell,
    /// More cells: the row has `seen` of its `cols`.
    MoreCells {
        /// The cells that it has.
        seen: usize,
        /// The cells that it should have.
        cols: usize,
    },
    /// The end of a row of this many cells.
    RowEnd(usize),
    /// More rows: the puzzle has `seen` of its `rows`.
    MoreRows {
        /// The rows that it has.
        seen: usize,
        /// The rows that it should have.
        rows: usize,
    },
    /// The end of a puzzle of this many rows.
    PuzzleEnd(usize),
    /// Exactly one king, on a rook board.
    OneKing,
    /// Storage of this many words: for a stream, or for each layer.
    Storage(usize),
    /// Layers of the puzzle's size.
    Size {
        /// Its rows.
        rows: usize,
        /// Its columns.
        cols: usize,
    },
}

impl core::error::Error for TextError {}

#[cfg(feature = "defmt")]
impl defmt::Format for TextError {
    fn format(&self, f: defmt::Formatter<'_>) {
        let Self { line, column, found, expected, .. } = *self;
        defmt::write!(f, "{}:{}: found {}, expected {}", line, column, found, expected);
    }
}
