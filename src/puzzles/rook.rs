//! Can a rook take the king in one move?
//!
//! Rook moves are symmetric, so look along the king's row and column, once, for any number of rooks.
//! A ray is cheap to find in one direction alone: towards higher bits, by a subtraction. So the king
//! looks for the rooks after it, and the rooks before it look for the king:
//!
//! ```text
//! on the king's row or column:   ray(king) meets rooks,   or ray(rooks) meets king
//! ```

use crate::text::{Format, Layout};
use crate::{Bitboard, Square};

/// Eight rows of eight digits. `0` is empty; the layers are the king (`1`), the enemy rooks (`2`)
/// and all other pieces (`3`).
pub const FORMAT: &Format = &Format::new(Layout::Board, b"0123");

/// Whether one of `rooks` can take the king, where `others` are the pieces that only block.
///
/// # Examples
///
/// ```
/// use gridbits::puzzles::rook;
/// use gridbits::{Bitboard, Square};
///
/// // K . . o . . . R
/// let [king, other, rook] = [0, 3, 7].map(|col| Square::new(0, col).unwrap());
/// assert!(rook::attacks(king, rook.into(), Bitboard::EMPTY));
/// assert!(!rook::attacks(king, rook.into(), other.into()));
/// ```
#[inline]
pub const fn attacks(king: Square, rooks: Bitboard, others: Bitboard) -> bool {
    let [row, column] = king.rook_lines();
    let king = row.intersection(column);
    let blockers = others.difference(rooks);
    let in_row = meetings(row.xor(king), king, rooks, blockers);
    let in_column = meetings(column.xor(king), king, rooks, blockers);
    !in_row.union(in_column).is_empty()
}

/// The rooks on `line` that the king's ray reaches, and the king if a rook's ray reaches it. The
/// line leaves out the king's square.
#[inline]
const fn meetings(line: Bitboard, king: Bitboard, rooks: Bitboard, blockers: Bitboard) -> Bitboard {
    let rooks = rooks.intersection(line);
    let seen_rooks = king.borrow_along(line, blockers).intersection(rooks);
    seen_rooks.union(rooks.borrow_along(line, blockers).intersection(king))
}
