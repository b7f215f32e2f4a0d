//! Rooks, moved square by square.

use crate::{Cell, Rows, STEPS, find, step};

/// The squares that a rook on `from` attacks, the pieces that stop it among them.
pub fn rays(board: &Rows, from: Cell) -> Vec<Cell> {
    let mut attacked = Vec::new();
    for direction in STEPS {
        let mut at = from;
        while let Some(next) = step((8, 8), at, direction) {
            attacked.push(next);
            if board[next.0][next.1] != b'0' {
                break;
            }
            at = next;
        }
    }
    attacked
}

/// Whether some rook's move ends on the king.
pub fn attacks(board: &Rows) -> bool {
    let mut attacked = find(board, b'2').into_iter().flat_map(|rook| rays(board, rook));
    attacked.any(|(row, col)| board[row][col] == b'1')
}
