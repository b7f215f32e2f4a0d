//! The functions on an 8 × 8 board.

use std::ffi::c_int;

use gridbits::{Bitboard, Square};
use gridbits_capi::*;

use super::arguments::Call;
use super::arguments::Use::Reads;

pub fn compare(opcode: u8, call: &mut Call) {
    let board = Bitboard(call.any());
    match opcode {
        104 => {
            assert_eq!(gridbits_bitboard_count(board.0), board.count() as c_int);
        }
        105 => {
            let first =
                board.first().map_or(GRIDBITS_ERROR_BOUNDS, |square| square.index() as c_int);
            assert_eq!(gridbits_bitboard_first(board.0), first);
        }
        106 => {
            assert_eq!(gridbits_bitboard_transpose(board.0), board.transpose().0);
        }
        107 => {
            let (direction, out) = (call.direction(), call.output(7, 1));
            let status = gridbits_bitboard_step(board.0, direction.0, out.out);
            call.compare(status, || out.rust[0] = board.step(direction.1).0);
        }
        108 => {
            let (flip, out) = (call.flip(), call.output(7, 1));
            let status = gridbits_bitboard_flip(board.0, flip.0, out.out);
            call.compare(status, || out.rust[0] = board.flip(flip.1).0);
        }
        109 => {
            rays(
                call,
                |from, out| gridbits_bitboard_rook_rays(from, board.0, out),
                |from| Bitboard::rook_rays(from, board),
            );
        }
        110 => {
            rays(
                call,
                |from, out| gridbits_bitboard_bishop_rays(from, board.0, out),
                |from| Bitboard::bishop_rays(from, board),
            );
        }
        111 => {
            assert_eq!(gridbits_bitboard_king_moves(board.0), board.king_moves().0);
        }
        112 => {
            assert_eq!(gridbits_bitboard_knight_moves(board.0), board.knight_moves().0);
        }
        113 => {
            let (rows, order) = (board.0.to_be_bytes(), call.bit_order());
            let (bytes, out) = (call.input(&rows), call.output(7, 1));
            let status = gridbits_bitboard_from_rows(bytes.c, order.0, out.out);
            call.compare(status, || out.rust[0] = Bitboard::from_rows(rows, order.1).0);
        }
        114 => {
            call.shape = (8, 8);
            let (grid, out) = (call.grid(Reads), call.output(7, 1));
            call.compare(gridbits_bitboard_from_grid(grid.c, out.out), || {
                Bitboard::from_grid(grid.rust.view()).map(|board| out.rust[0] = board.0)
            });
        }
        115 => {
            let out = call.grid_for((8, 8));
            call.compare(gridbits_bitboard_to_grid(board.0, out.out), || {
                board.to_grid().copy_into(out.rust)
            });
        }
        116 => {
            let (order, rows) = (call.bit_order(), call.output(7, 8));
            call.compare(gridbits_bitboard_to_rows(board.0, order.0, rows.out), || {
                rows.rust.copy_from_slice(&board.to_rows(order.1))
            });
        }
        _ => {}
    }
}

/// Compares the rays from a square, which may be off the board.
fn rays(
    call: &mut Call,
    c: impl FnOnce(c_int, Out<u64>) -> c_int,
    rust: impl FnOnce(Square) -> Bitboard,
) {
    let from = c_int::from(call.any::<i8>()) * 3 / 4 + 32;
    match Square::new(from as usize / 8, from as usize % 8) {
        Some(square) => {
            let out = call.output(7, 1);
            call.compare(c(from, out.out), || out.rust[0] = rust(square).0);
        }
        None => assert_eq!(c(from, unsafe { Out::new(&mut 0) }), GRIDBITS_ERROR_BOUNDS),
    }
}
