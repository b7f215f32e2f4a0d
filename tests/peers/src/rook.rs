//! The rook check, on boards within the judge's limits.

use std::hint::black_box;

use fastrand::Rng;
use gridbits::puzzles::rook;
use gridbits::{Bitboard, Square};

use crate::timing::{ROUNDS, alternate, batch, report};

const BOARDS: usize = 10_000;

pub fn run() {
    let mut rng = Rng::with_seed(1);
    let mut board = || {
        let mut squares: Vec<usize> = (0..64).collect();
        rng.shuffle(&mut squares);
        let set = |squares: &[usize]| squares.iter().map(|square| 1 << square).sum::<u64>();
        (squares[0], set(&squares[1..3]), set(&squares[3..rng.usize(3..=32)]))
    };
    let boards: Vec<_> = (0..BOARDS).map(|_| board()).collect();
    let square = |king: usize| Square::new(king / 8, king % 8).unwrap();
    let our_boards: Vec<_> =
        boards.iter().map(|&(king, rooks, others)| (square(king), rooks, others)).collect();
    let their_boards: Vec<_> = boards
        .iter()
        .map(|&(king, rooks, others)| (cozy_chess::Square::index(king), rooks, others))
        .collect();

    let ours = |&(king, rooks, others): &_| rook::attacks(king, Bitboard(rooks), Bitboard(others));
    let theirs = |&(king, rooks, others): &(_, u64, u64)| {
        cozy_chess::get_rook_moves(king, cozy_chess::BitBoard(rooks | others)).0 & rooks != 0
    };
    assert!(our_boards.iter().map(ours).eq(their_boards.iter().map(theirs)));
    let times = alternate(
        ROUNDS,
        [
            &mut || batch(|| black_box(&our_boards).iter().filter(|board| ours(board)).count()),
            &mut || batch(|| black_box(&their_boards).iter().filter(|board| theirs(board)).count()),
        ],
    );
    report("Rook check", "cozy-chess", times.map(|time| time / BOARDS as f64), Some(0.7));
}
