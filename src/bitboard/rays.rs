//! Sliding moves, with no table.
//!
//! Take the pieces on a line, and subtract a slider's bit. The subtraction borrows through every
//! empty square above the slider and stops at the first piece, so the bits that change are the ray.
//! The ray towards lower bits is found with the board upside down. This is known as *hyperbola
//! quintessence*.

use super::{Bitboard, Square};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
/// From the top left corner, and from the top right one.
const DIAGONAL: u64 = 0x8040_2010_0804_0201;
const ANTIDIAGONAL: u64 = 0x0102_0408_1020_4080;

impl Bitboard {
    /// The squares that a rook on `from` attacks: along its row and its column, up to and including
    /// the first `occupied` square each way.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Bitboard, Square, picture};
    /// let occupied = picture![
    ///     "....",
    ///     "...#",
    ///     ".#..",
    /// ].window((0, 0));
    /// assert_eq!(Bitboard::rook_rays(Square::new(1, 1).unwrap(), occupied), picture![
    ///     ".#..",
    ///     "#.##",
    ///     ".#..",
    /// ].window((0, 0)));
    /// ```
    pub const fn rook_rays(from: Square, occupied: Self) -> Self {
        let rook = Self::from_square(from);
        let [row, column] = from.rook_lines();
        let row = row.xor(rook);
        let column = column.xor(rook);
        // Turning the board upside down leaves a row as it is, so the ray to the left is found by
        // marking the squares that a piece hides.
        let mut hidden = (occupied.0 & (rook.0 - 1)) >> 1;
        hidden |= hidden >> 1;
        hidden |= hidden >> 2;
        hidden |= hidden >> 4;
        let left = (rook.0 - 1) & !hidden;
        let right = rook.borrow_along(row, occupied).0 ^ (occupied.0 & row.0);
        Self((left | right) & row.0).union(rook.rays_along(column, occupied))
    }

    /// The squares that a bishop on `from` attacks: along both diagonals, up to and including the
    /// first `occupied` square each way. A queen attacks these and the [rook's](Self::rook_rays).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Bitboard, Square, picture};
    /// let occupied = picture![
    ///     "....",
    ///     "....",
    ///     "....",
    ///     "...#",
    /// ].window((0, 0));
    /// assert_eq!(Bitboard::bishop_rays(Square::new(1, 1).unwrap(), occupied), picture![
    ///     "#.#.",
    ///     "....",
    ///     "#.#.",
    ///     "...#",
    /// ].window((0, 0)));
    /// ```
    pub const fn bishop_rays(from: Square, occupied: Self) -> Self {
        let bishop = Self::from_square(from);
        let diagonal = moved(DIAGONAL, from.col(), from.row()).difference(bishop);
        let antidiagonal = moved(ANTIDIAGONAL, 7 - from.col(), from.row()).difference(bishop);
        bishop.rays_along(diagonal, occupied).union(bishop.rays_along(antidiagonal, occupied))
    }

    /// Subtracts these sliders from the `occupied` squares of `line`, which holds none of them. Each
    /// empty square that a slider reaches, going towards higher bits, becomes set, and the occupied
    /// square that stops it becomes clear. Squares off the line mean nothing.
    pub(crate) const fn borrow_along(self, line: Self, occupied: Self) -> Self {
        Self((occupied.0 & line.0).wrapping_sub(self.0))
    }

    /// Both rays of one slider along `line`, which has at most one square in each row.
    const fn rays_along(self, line: Self, occupied: Self) -> Self {
        const fn upside_down(board: Bitboard) -> Bitboard {
            board.flip(crate::Flip::TopBottom)
        }
        let down = self.borrow_along(line, occupied);
        let up = upside_down(self).borrow_along(upside_down(line), upside_down(occupied));
        down.xor(upside_down(up)).intersection(line)
    }
}

impl Square {
    /// Its row and its column.
    pub(crate) const fn rook_lines(self) -> [Bitboard; 2] {
        [Bitboard(0xFF << (self.row() * 8)), Bitboard(LEFT_COLUMN.rotate_left(self.0 as u32))]
    }
}

/// Moves `line` up or down, so that its square in row `from` comes to row `to`.
const fn moved(line: u64, from: usize, to: usize) -> Bitboard {
    Bitboard(if from < to { line << (8 * (to - from)) } else { line >> (8 * (from - to)) })
}
