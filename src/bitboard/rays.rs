//! Sliding moves, with no table.
//!
//! Subtracting a bit from the blockers borrows up to the next one, and flips every bit on its way.

use super::{Bitboard, Square};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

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
        let blockers = occupied.difference(Self::from_square(from)).0;
        let row = if cfg!(target_pointer_width = "64") {
            along_row(from, blockers)
        } else {
            along_row_as_byte(from, blockers)
        };
        Self(row + along_column(from, blockers))
    }
}

/// Borrows downwards from the rook, and again with the board upside down.
const fn along_column(from: Square, blockers: u64) -> u64 {
    let (rook, column) = (Bitboard::from_square(from).0, LEFT_COLUMN << from.col());
    let blockers = blockers & column;
    let upwards = blockers.swap_bytes().wrapping_sub(rook.swap_bytes()).swap_bytes();
    (blockers.wrapping_sub(rook) ^ upwards) & column
}

/// Borrows from the last blocker before the rook, in reading order, to the first one after it.
const fn along_row(from: Square, blockers: u64) -> u64 {
    let rook = Bitboard::from_square(from).0;
    let before = blockers & (rook - 1);
    let (start, after) = (1 << (63 ^ (before | 1).leading_zeros()), blockers - before);
    (after ^ after.wrapping_sub(start) ^ rook) & (0xFF << (from.row() * 8))
}

/// The same for small CPUs, where counting zeros and shifting 64 bits are calls.
const fn along_row_as_byte(from: Square, blockers: u64) -> u64 {
    #[expect(clippy::indexing_slicing, reason = "a row is below 8")]
    let (rook, blockers) = (1 << from.col(), blockers.to_le_bytes()[from.row()]);
    let mut hidden = (blockers & (rook - 1)) >> 1;
    hidden |= hidden >> 1;
    hidden |= hidden >> 2;
    hidden |= hidden >> 4;
    let (left, right) = (rook - 1 - hidden, (blockers ^ blockers.wrapping_sub(rook)) - rook);
    ((left + right) as u64) << (from.row() * 8)
}

#[test]
fn both_ways_along_a_row_agree() {
    for from in Bitboard(u64::MAX) {
        for (row, others) in (0..=0xFF).flat_map(|row| [(row, 0), (row, 0xFF)]) {
            let mut rows = [others; 8];
            rows[from.row()] = row & !(1 << from.col());
            let blockers = u64::from_le_bytes(rows);
            assert_eq!(along_row_as_byte(from, blockers), along_row(from, blockers));
        }
    }
}
