//! One square of the board.

use core::fmt::{self, Write};

/// One of the 64 squares of a [`Bitboard`](super::Bitboard). It displays in chess notation, with
/// `a8` at the top left.
///
/// # Examples
///
/// ```
/// use gridbits::Square;
///
/// let square = Square::new(7, 4).unwrap();
/// assert_eq!(square.to_string(), "e1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Square(pub(super) u8);

impl Square {
    /// The square at `row` and `col`, if both are below 8.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Square;
    /// assert_eq!(Square::new(0, 7).unwrap().to_string(), "h8");
    /// assert_eq!(Square::new(0, 8), None);
    /// ```
    pub const fn new(row: usize, col: usize) -> Option<Self> {
        if row < 8 && col < 8 { Some(Self((row * 8 + col) as u8)) } else { None }
    }

    /// The square of bit `index` of a [`Bitboard`](super::Bitboard), if that is below 64.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Square;
    /// assert_eq!(Square::from_index(10), Square::new(1, 2));
    /// assert_eq!(Square::from_index(64), None);
    /// ```
    pub const fn from_index(index: usize) -> Option<Self> {
        Self::new(index / 8, index % 8)
    }

    /// Its bit in a [`Bitboard`](super::Bitboard): `row * 8 + col`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Square;
    /// assert_eq!(Square::new(1, 2).unwrap().index(), 10);
    /// ```
    pub const fn index(self) -> usize {
        (self.0 % 64) as usize
    }

    /// Its row, from 0 at the top.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Square;
    /// assert_eq!(Square::new(1, 2).unwrap().row(), 1);
    /// ```
    pub const fn row(self) -> usize {
        (self.0 / 8 % 8) as usize
    }

    /// Its column, from 0 at the left.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Square;
    /// assert_eq!(Square::new(1, 2).unwrap().col(), 2);
    /// ```
    pub const fn col(self) -> usize {
        (self.0 % 8) as usize
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'a' + self.col() as u8))?;
        f.write_char(char::from(b'8' - self.row() as u8))
    }
}
