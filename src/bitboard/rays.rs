//! Sliding moves, with no table.

use super::{Bitboard, Square};

impl Bitboard {
    /// The squares that a rook on `from` attacks: along its row and its column, up to and including
    /// the first `occupied` square each way.
    ///
    /// ```
    /// # use gridbits::{Bitboard, Square};
    /// let corner = Square::new(0, 0).unwrap();
    /// assert_eq!(Bitboard::rook_rays(corner, Bitboard::EMPTY).count(), 14);
    /// assert_eq!(Bitboard::rook_rays(corner, Bitboard(0x0104)), Bitboard(0x0106));
    /// ```
    #[inline]
    pub const fn rook_rays(from: Square, occupied: Self) -> Self {
        // Subtracting the rook borrows up to the next blocker, and flips every bit on its way.
        let rook = Self::from_square(from).0;
        let blockers = occupied.0 & !rook;
        let right = blockers ^ blockers.wrapping_sub(rook);

        // A blocker to the left hides the squares beyond it.
        let mut hidden = (blockers & (rook - 1)) >> 1;
        hidden |= hidden >> 1;
        hidden |= hidden >> 2;
        hidden |= hidden >> 4;
        let left = (rook - 1) ^ hidden;

        // The column borrows downwards, and again with the board upside down.
        let blockers = blockers & column_of(from);
        let down = blockers.wrapping_sub(rook);
        let up = blockers.swap_bytes().wrapping_sub(rook.swap_bytes()).swap_bytes();
        Self(((left ^ right ^ rook) & row_of(from)) + ((up ^ down) & column_of(from)))
    }

    /// Whether [`rook_rays`](Self::rook_rays) meet `targets` before any of `others`. It need not
    /// work out the rays that go left and up, which are the costly ones.
    #[inline]
    pub(crate) const fn rook_rays_meet(from: Square, targets: Self, others: Self) -> bool {
        let (row, column) = (row_of(from), column_of(from));
        let (rook, targets, blockers) = (row & column, targets.0, others.0 & !targets.0);
        let in_row = in_sight(row ^ rook, rook, targets, blockers);
        in_row | in_sight(column ^ rook, rook, targets, blockers) != 0
    }
}

const fn row_of(square: Square) -> u64 {
    0xFF << (square.row() * 8)
}

const fn column_of(square: Square) -> u64 {
    0x0101_0101_0101_0101_u64.rotate_left(square.0 as u32)
}

/// Not zero if no blocker parts the rook from a target on `line`, which leaves the rook's square out.
const fn in_sight(line: u64, rook: u64, targets: u64, blockers: u64) -> u64 {
    let (targets, blockers) = (targets & line, blockers & line);
    // A borrow sets every bit up to the next blocker, so each side looks ahead for the other.
    (targets & blockers.wrapping_sub(rook)) | (rook & blockers.wrapping_sub(targets))
}
