//! The 8 × 8 board in one `u64`.

mod moves;
mod rays;
mod square;

use core::fmt::{self, Write};
use core::iter::FusedIterator;
use core::ops;

pub use square::Square;

/// A set of squares on an 8 × 8 board: bit `row * 8 + column` of one `u64`.
///
/// Each set operation is a `const fn` and an operator: `|`, `&`, `-`, `^` and `!`.
///
/// # Examples
///
/// ```
/// use gridbits::Bitboard;
///
/// const TOP: Bitboard = Bitboard(0xFF);
/// const LEFT: Bitboard = Bitboard(0x0101_0101_0101_0101);
/// const CORNER: Bitboard = TOP.intersection(LEFT);
///
/// assert_eq!(CORNER, Bitboard(1));
/// assert_eq!((TOP | LEFT).count(), 15);
/// assert_eq!(TOP ^ LEFT, (TOP | LEFT) - CORNER);
/// assert!(TOP.intersects(LEFT) && !CORNER.intersects(!TOP));
/// assert!(CORNER.is_subset(TOP) && TOP.is_subset(Bitboard::FULL));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(transparent)]
#[must_use]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);

    /// All 64 squares.
    pub const FULL: Self = Self(u64::MAX);

    /// The set of just `square`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Bitboard, Square, picture};
    /// let board = Bitboard::from_square(Square::new(1, 2).unwrap());
    /// assert_eq!(board, picture![
    ///     "...",
    ///     "..#",
    /// ].window((0, 0)));
    /// ```
    pub const fn from_square(square: Square) -> Self {
        Self(1 << square.0)
    }

    /// Whether `square` is in the set.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Square, picture};
    /// let board = picture![
    ///     "..#",
    ///     "#..",
    /// ].window((0, 0));
    /// assert!(board.contains(Square::new(0, 2).unwrap()));
    /// assert!(!board.contains(Square::new(0, 0).unwrap()));
    /// ```
    pub const fn contains(self, square: Square) -> bool {
        self.intersects(Self::from_square(square))
    }

    /// The first square in reading order.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Bitboard, Square, picture};
    /// let board = picture![
    ///     "..#",
    ///     "#..",
    /// ].window((0, 0));
    /// assert_eq!(board.first(), Square::new(0, 2));
    /// assert_eq!(Bitboard::EMPTY.first(), None);
    /// ```
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square(self.0.trailing_zeros() as u8)) }
    }

    /// Whether the set has no square.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// assert!(picture!["..."].window((0, 0)).is_empty());
    /// assert!(!picture![".#."].window((0, 0)).is_empty());
    /// ```
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares the set has.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let board = picture![
    ///     "..#",
    ///     "#..",
    /// ].window((0, 0));
    /// assert_eq!(board.count(), 2);
    /// ```
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether some square is in both sets.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let board = picture!["##.."].window((0, 0));
    /// assert!(board.intersects(picture![".##."].window((0, 0))));
    /// assert!(!board.intersects(picture!["..##"].window((0, 0))));
    /// ```
    pub const fn intersects(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// Whether every square of this set is in `other`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let board = picture!["##.."].window((0, 0));
    /// assert!(board.is_subset(picture!["###."].window((0, 0))));
    /// assert!(!board.is_subset(picture![".###"].window((0, 0))));
    /// ```
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// The squares in either set: `|`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let board = picture!["##.."].window((0, 0));
    /// let other = picture![".##."].window((0, 0));
    /// assert_eq!(board.union(other), picture!["###."].window((0, 0)));
    /// assert_eq!(board | other, board.union(other));
    /// ```
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The squares in both sets: `&`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let board = picture!["##.."].window((0, 0));
    /// let other = picture![".##."].window((0, 0));
    /// assert_eq!(board.intersection(other), picture![".#.."].window((0, 0)));
    /// assert_eq!(board & other, board.intersection(other));
    /// ```
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The squares that are not in `other`: `-`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let board = picture!["##.."].window((0, 0));
    /// let other = picture![".##."].window((0, 0));
    /// assert_eq!(board.difference(other), picture!["#..."].window((0, 0)));
    /// assert_eq!(board - other, board.difference(other));
    /// ```
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The squares in just one of the sets: `^`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let board = picture!["##.."].window((0, 0));
    /// let other = picture![".##."].window((0, 0));
    /// assert_eq!(board.xor(other), picture!["#.#."].window((0, 0)));
    /// assert_eq!(board ^ other, board.xor(other));
    /// ```
    pub const fn xor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// The squares that are not in the set: `!`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let board = picture!["##.."].window((0, 0));
    /// assert_eq!(board.complement(), picture![
    ///     "..######",
    ///     "########",
    ///     "########",
    ///     "########",
    ///     "########",
    ///     "########",
    ///     "########",
    ///     "########",
    /// ].window((0, 0)));
    /// assert_eq!(!board, board.complement());
    /// ```
    pub const fn complement(self) -> Self {
        Self(!self.0)
    }

    /// The squares in reading order.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let board = picture![
    ///     "..#",
    ///     "#..",
    /// ].window((0, 0));
    /// assert!(board.squares().map(|square| square.to_string()).eq(["c8", "a7"]));
    /// ```
    pub const fn squares(self) -> Squares {
        Squares(self)
    }
}

/// `operator!(BitOr::bitor, BitOrAssign::bitor_assign, union)` makes `|` and `|=` call `union`.
macro_rules! operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $named:ident) => {
        impl ops::$trait for Bitboard {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                self.$named(other)
            }
        }

        impl ops::$assign_trait for Bitboard {
            fn $assign(&mut self, other: Self) {
                *self = self.$named(other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, union);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, intersection);
operator!(Sub::sub, SubAssign::sub_assign, difference);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, xor);

impl ops::Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        self.complement()
    }
}

impl From<Square> for Bitboard {
    fn from(square: Square) -> Self {
        Self::from_square(square)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |board, square| board | square.into())
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        self.squares()
    }
}

/// Draws the board, with `#` for each square in the set.
impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bitboard({:#018x})", self.0)?;
        (0..64).map(Square).try_for_each(|square| {
            if square.col() == 0 {
                f.write_char('\n')?;
            }
            f.write_char(if self.contains(square) { '#' } else { '.' })
        })
    }
}

/// The iterator of [`Bitboard::squares`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count(), Some(self.0.count()))
    }
}

impl ExactSizeIterator for Squares {
    fn len(&self) -> usize {
        self.0.count()
    }
}

impl FusedIterator for Squares {}
