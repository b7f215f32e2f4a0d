//! Bitboards, against sets of cells. The `rook` target runs these.

use std::collections::BTreeSet;

use gridbits::{BitOrder, Bitboard, Direction, Flip, Square};
use naive::grid::{Offset, steps};
use naive::{Cell, all_cells};

use crate::convert::twin;

pub(crate) fn square((row, col): Cell) -> Square {
    Square::new(row, col).unwrap()
}

pub(crate) fn cells(board: Bitboard) -> BTreeSet<Cell> {
    all_cells((8, 8)).filter(|(row, col)| board.0 >> (row * 8 + col) & 1 == 1).collect()
}

pub(crate) fn offset_of(direction: Direction) -> Offset {
    match direction {
        Direction::Up => (-1, 0),
        Direction::Left => (0, -1),
        Direction::Right => (0, 1),
        Direction::Down => (1, 0),
        Direction::UpLeft => (-1, -1),
        Direction::UpRight => (-1, 1),
        Direction::DownLeft => (1, -1),
        Direction::DownRight => (1, 1),
    }
}

pub(crate) fn check_sets(left: Bitboard, right: Bitboard) {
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
    assert_eq!(left.is_subset(right), a.is_subset(&b));
    assert_eq!(cells(Bitboard::FULL).len(), 64);
    assert_eq!((left.count(), left.squares().len()), (a.len(), a.len()));
    assert_eq!(left.squares().size_hint(), (a.len(), Some(a.len())));
    assert!(left.into_iter().eq(a.iter().copied().map(square)));
    assert!(all_cells((8, 8)).all(|cell| left.contains(square(cell)) == a.contains(&cell)));
    assert_eq!((Square::new(8, 0), Square::new(0, 8)), (None, None));
}

pub(crate) fn check_moves(board: Bitboard, from: Square) {
    let own = cells(board);
    let step =
        |cell, (down, right): Offset| naive::step((8, 8), cell, (down as isize, right as isize));
    let moved = |offsets: &[Offset]| -> BTreeSet<Cell> {
        own.iter().flat_map(|&cell| offsets.iter().filter_map(move |&by| step(cell, by))).collect()
    };
    for &direction in Direction::VARIANTS {
        assert_eq!(cells(board.step(direction)), moved(&[offset_of(direction)]));
    }
    assert_eq!(cells(board.king_moves()), moved(&steps(true).collect::<Vec<_>>()));
    let leaps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
    assert_eq!(cells(board.knight_moves()), moved(&leaps));

    let ray = |by: Offset| {
        let first = step((from.row(), from.col()), by);
        std::iter::successors(first, |cell| step(*cell, by).filter(|_| !own.contains(cell)))
            .collect::<Vec<_>>()
    };
    assert_eq!(cells(Bitboard::rook_rays(from, board)), steps(false).flat_map(ray).collect());
    assert_eq!(
        cells(Bitboard::bishop_rays(from, board)),
        steps(true).skip(4).flat_map(ray).collect()
    );

    let mapped = |to: &dyn Fn(Cell) -> Cell| own.iter().copied().map(to).collect::<BTreeSet<_>>();
    assert_eq!(cells(board.transpose()), mapped(&|(row, col)| (col, row)));
    for &flip in Flip::VARIANTS {
        let expected = mapped(&|(row, col)| match flip {
            Flip::LeftRight => (row, 7 - col),
            Flip::TopBottom => (7 - row, col),
        });
        assert_eq!(cells(board.flip(flip)), expected);
    }
    for &order in BitOrder::VARIANTS {
        let expected = mapped(&|(row, bit)| match order {
            BitOrder::MsbFirst => (row, 7 - bit),
            BitOrder::LsbFirst => (row, bit),
        });
        assert_eq!(cells(Bitboard::from_rows(board.0.to_le_bytes(), order)), expected);
        let rows = board.0.to_le_bytes();
        assert_eq!(Bitboard::from_rows(rows, order).to_rows(order), rows);
    }
    assert_eq!(twin(&board.to_grid()), naive::grid::Grid::new((8, 8), |cell| own.contains(&cell)));
    assert_eq!(Bitboard::from_grid(board.to_grid().view()), Ok(board));

    let index = from.row() * 8 + from.col();
    assert_eq!((from.index(), Square::from_index(index)), (index, Some(from)));
    assert_eq!(Square::from_index(index + 64), None);
}
