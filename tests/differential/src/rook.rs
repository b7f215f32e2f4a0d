//! The rook check, and the bitboards beneath it.

use std::collections::BTreeSet;

use gridbits::puzzles::rook;
use gridbits::{Bitboard, Square};
use naive::{Cell, all_cells, find};

use crate::inputs::Board;

pub type Case = (Board, Square, [Bitboard; 2]);

pub fn check((Board(board), from, [left, right]): &Case) {
    let pieces = |symbol| find(board, symbol).into_iter().map(square).collect::<Bitboard>();
    let (king, rooks, others) = (pieces(b'1'), pieces(b'2'), pieces(b'3'));
    let attacks = |rooks, others| rook::attacks(king.first().unwrap(), rooks, others);
    assert_eq!(attacks(rooks, others), naive::rook::attacks(board));
    // Sets that overlap, even on the king's square, make no difference.
    assert_eq!(attacks(rooks | king, others | rooks | king), naive::rook::attacks(board));

    let rays = naive::rook::rays(board, (from.row(), from.col()));
    assert_eq!(
        cells(Bitboard::rook_rays(*from, king | rooks | others)),
        rays.into_iter().collect()
    );

    check_sets(*left, *right);
    check_sets(rooks, *right);
}

fn check_sets(left: Bitboard, right: Bitboard) {
    let (a, b) = (cells(left), cells(right));
    let assigned = |assign: fn(&mut Bitboard, Bitboard)| {
        let mut board = left;
        assign(&mut board, right);
        board
    };
    for (by_operator, by_assignment, expected) in [
        (left | right, assigned(|x, y| *x |= y), &a | &b),
        (left & right, assigned(|x, y| *x &= y), &a & &b),
        (left - right, assigned(|x, y| *x -= y), &a - &b),
        (left ^ right, assigned(|x, y| *x ^= y), &a ^ &b),
    ] {
        assert_eq!((cells(by_operator), by_assignment), (expected, by_operator));
    }
    assert_eq!(cells(left.squares().chain(right).collect()), &a | &b);
    assert_eq!(cells(!left), &all_cells((8, 8)).collect() - &a);
    assert_eq!((left.is_empty(), left.intersects(right)), (a.is_empty(), !a.is_disjoint(&b)));
    assert_eq!((left.count(), left.squares().len()), (a.len(), a.len()));
    assert_eq!(left.squares().size_hint(), (a.len(), Some(a.len())));
    assert!(left.into_iter().eq(a.iter().copied().map(square)));
    assert!(all_cells((8, 8)).all(|cell| left.contains(square(cell)) == a.contains(&cell)));
    assert_eq!((Square::new(8, 0), Square::new(0, 8)), (None, None));
}

fn square((row, col): Cell) -> Square {
    Square::new(row, col).unwrap()
}

fn cells(board: Bitboard) -> BTreeSet<Cell> {
    all_cells((8, 8)).filter(|(row, col)| board.0 >> (row * 8 + col) & 1 == 1).collect()
}
