//! What can go wrong with a grid.

use core::convert::Infallible;
use core::fmt;

/// Why an operation was refused. Every grid is then as it was before the call.
///
/// # Examples
///
/// ```
/// use gridbits::{Error, OwnedGrid};
///
/// let mut grid = OwnedGrid::<5>::new();
/// assert_eq!(grid.reset(3, 40), Err(Error::TooShort { found: 5, needed: 6 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// Two grids must have the same rows and columns, and do not. Or a result does not have the size of a
    /// grid that keeps its own.
    SizeMismatch {
        /// The rows and columns of the grid that differs.
        found: (usize, usize),
        /// The rows and columns of the first grid.
        expected: (usize, usize),
    },
    /// A grid's storage has too few words for the size that it is to take.
    TooShort {
        /// How many it has.
        found: usize,
        /// How many it needs, as [`words_for`](crate::words_for) gives.
        needed: usize,
    },
    /// A slice to read or to fill, such as one of bytes, samples or distances, is too short.
    BufferTooShort {
        /// How many elements it has.
        found: usize,
        /// How many it needs; `usize::MAX` if no slice could be long enough.
        needed: usize,
    },
    /// The scratch space is too short.
    ScratchTooShort {
        /// How many elements it has.
        found: usize,
        /// How many it needs, as its function in [`scratch`](crate::scratch) gives.
        needed: usize,
    },
    /// Rows of bytes or samples are so close together that they would overlap.
    StrideTooShort {
        /// The elements from one row to the next.
        found: usize,
        /// The elements in a row.
        needed: usize,
    },
    /// A cell lies outside the grid.
    OutOfBounds {
        /// The cell's row and column.
        cell: (usize, usize),
        /// The grid's rows and columns.
        size: (usize, usize),
    },
    /// A picture has a character other than `#` and `.` here, or its row ends sooner or later
    /// than the first does.
    BadPicture {
        /// The row and column of the fault.
        cell: (usize, usize),
    },
    /// A search whose need depends on the map has filled its scratch space.
    OutOfScratch {
        /// How many words it had.
        found: usize,
    },
    /// An import found a grid of 0 × 0. It keeps the grid's size, so the grid must have one first.
    NoSize,
    /// A grid cannot be scaled by 0.
    ZeroFactor,
    /// A map has more cells than the search can number.
    MapTooLarge {
        /// Its rows and columns.
        size: (usize, usize),
    },
    /// A distance does not fit the type of number that it was asked for in.
    DistanceTooLarge {
        /// The greatest distance that does fit.
        most: u32,
    },
}

impl Error {
    pub(crate) fn need_shape(expected: (usize, usize), found: (usize, usize)) -> Result<(), Self> {
        if found == expected { Ok(()) } else { Err(Self::SizeMismatch { found, expected }) }
    }

    pub(crate) const fn need_storage(needed: usize, found: usize) -> Result<(), Self> {
        if found < needed { Err(Self::TooShort { found, needed }) } else { Ok(()) }
    }

    pub(crate) const fn need_buffer(needed: usize, found: usize) -> Result<(), Self> {
        if found < needed { Err(Self::BufferTooShort { found, needed }) } else { Ok(()) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SizeMismatch { found: (rows, cols), expected } => {
                write!(f, "found a {rows}x{cols} grid, expected {}x{}", expected.0, expected.1)
            }
            Self::TooShort { found, needed } => {
                write!(f, "the grid's storage has {found} words, and needs {needed}")
            }
            Self::BufferTooShort { found, needed } => {
                write!(f, "the buffer has {found} elements, and needs {needed}")
            }
            Self::ScratchTooShort { found, needed } => {
                write!(f, "the scratch space has {found} elements, and needs {needed}")
            }
            Self::StrideTooShort { found, needed } => {
                write!(f, "found a stride of {found}, need {needed}")
            }
            Self::OutOfBounds { cell: (row, col), size: (rows, cols) } => {
                write!(f, "cell ({row}, {col}) is outside the {rows}x{cols} grid")?;
                f.write_str(if rows == 0 { ": give it a size with `reset`" } else { "" })
            }
            Self::BadPicture { cell: (row, col) } => {
                write!(f, "row {row} of the picture goes wrong at column {col}: ")?;
                f.write_str("rows must be equally long, and all '#' and '.'")
            }
            Self::OutOfScratch { found } => {
                write!(f, "the search needs more than {found} words of scratch space")
            }
            Self::NoSize => f.write_str("the grid has no cells: give it a size with `reset`"),
            Self::ZeroFactor => f.write_str("a grid cannot be scaled by 0"),
            Self::MapTooLarge { size: (rows, cols) } => {
                write!(f, "a map of {rows}x{cols} is too large for this search")
            }
            Self::DistanceTooLarge { most } => {
                write!(f, "a distance is more than {most}: use a wider type of number")
            }
        }
    }
}

impl core::error::Error for Error {}

/// Drawing with `embedded-graphics` cannot fail. This lets `?` follow it all the same.
///
/// # Examples
///
/// ```
/// # use core::convert::Infallible;
/// fn draw() -> Result<(), Infallible> { Ok(()) }
/// draw()?;
/// # Ok::<(), gridbits::Error>(())
/// ```
impl From<Infallible> for Error {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}
