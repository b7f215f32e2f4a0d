//! The 8 × 8 board. Its set operations are C's own operators on a `uint64_t`.

use gridbits::puzzles::rook;
use gridbits::{Bitboard, Square};

use crate::*;

fn square(index: c_int) -> Result<Square> {
    usize::try_from(index).ok().and_then(Square::from_index).ok_or(Code::Bounds)
}

fn only_square(board: Bitboard) -> Result<Square> {
    board.first().filter(|&first| board == Bitboard::from_square(first)).ok_or(Code::Argument)
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_bitboard_count(board: u64) -> c_int {
    Bitboard(board).count() as c_int
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_bitboard_first(board: u64) -> c_int {
    Bitboard(board).first().map_or(GRIDBITS_ERROR_BOUNDS, |square| square.index() as c_int)
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_bitboard_transpose(board: u64) -> u64 {
    Bitboard(board).transpose().0
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_bitboard_king_moves(board: u64) -> u64 {
    Bitboard(board).king_moves().0
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_bitboard_knight_moves(board: u64) -> u64 {
    Bitboard(board).knight_moves().0
}

functions! {
    fn gridbits_rook_by_pointer(king: &u64, rooks: &u64, others: &u64) {
        rook::attacks(only_square(Bitboard(*king))?, Bitboard(*rooks), Bitboard(*others))
    }
    fn gridbits_bitboard_step(board: u64, direction: enum Direction, out: &mut u64) {
        *out = Bitboard(board).step(direction).0
    }
    fn gridbits_bitboard_flip(board: u64, flip: enum Flip, out: &mut u64) {
        *out = Bitboard(board).flip(flip).0
    }
    fn gridbits_bitboard_rook_rays(from: c_int, occupied: u64, out: &mut u64) {
        *out = Bitboard::rook_rays(square(from)?, Bitboard(occupied)).0
    }
    fn gridbits_bitboard_bishop_rays(from: c_int, occupied: u64, out: &mut u64) {
        *out = Bitboard::bishop_rays(square(from)?, Bitboard(occupied)).0
    }
    fn gridbits_bitboard_from_rows(rows: In<u8>, order: enum BitOrder, out: &mut u64, call: Call) {
        *out = Bitboard::from_rows(*call.slice(rows, 8)?.first_chunk().ok_or(Code::Short)?, order).0
    }
    fn gridbits_bitboard_to_rows(board: u64, order: enum BitOrder, rows: Out<u8>, call: Call) {
        *call.slice_mut(rows, 8)?.first_chunk_mut().ok_or(Code::Short)? = Bitboard(board).to_rows(order)
    }
    fn gridbits_bitboard_from_grid(grid: &Grid, out: &mut u64) { *out = Bitboard::from_grid(*grid)?.0 }
    fn gridbits_bitboard_to_grid(board: u64, out: Target) { Bitboard(board).to_grid().copy_into(out)? }
}
