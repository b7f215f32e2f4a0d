//! The rook check on bitboards.

#![no_std]
#![no_main]

use gridbits::puzzles::rook;
use gridbits::{Bitboard, Square};

bare::forbid_panics!();

#[unsafe(no_mangle)]
fn _start(king: Square, rooks: Bitboard, others: Bitboard) -> bool {
    rook::attacks(king, rooks, others)
}
