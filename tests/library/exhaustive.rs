//! Every case, where there are few enough.

use differential::inputs::{Field, Game};
use gridbits::puzzles::rook;
use gridbits::{Bitboard, Cell, Moves, Path, Square, scratch};
use naive::search::{Rule, distances};
use naive::{Rows, all_cells};

use crate::Picture;

/// Every grid of up to `side` × `side` cells.
fn every_grid(side: usize, symbols: &'static [u8]) -> impl Iterator<Item = Rows> {
    all_cells((side, side)).flat_map(move |(last_row, last_col)| {
        let (rows, cols) = (last_row + 1, last_col + 1);
        (0..symbols.len().pow((rows * cols) as u32)).map(move |mut digits| {
            let mut next = || {
                let symbol = symbols[digits % symbols.len()];
                digits /= symbols.len();
                symbol
            };
            (0..rows).map(|_| (0..cols).map(|_| next()).collect()).collect()
        })
    })
}

#[test]
fn every_filling_of_a_rooks_row_and_column() {
    let bit = |(row, col): (usize, usize)| 1 << (row * 8 + col);
    for from in all_cells((8, 8)) {
        let in_line = |cell: &(usize, usize)| (cell.0 == from.0) != (cell.1 == from.1);
        let line: Vec<_> = all_cells((8, 8)).filter(in_line).collect();
        let mut board = vec![vec![b'0'; 8]; 8];
        for filling in 0..1 << line.len() {
            let mut occupied = 0;
            for (index, &(row, col)) in line.iter().enumerate() {
                let is_filled = filling >> index & 1 == 1;
                board[row][col] = if is_filled { b'3' } else { b'0' };
                occupied |= if is_filled { bit((row, col)) } else { 0 };
            }
            let rays = Bitboard(naive::rook::rays(&board, from).into_iter().map(bit).sum());
            let (from, pieces) = (Square::new(from.0, from.1).unwrap(), Bitboard(occupied));
            assert_eq!(Bitboard::rook_rays(from, pieces), rays);

            // A king there is safe from all the rooks that are hidden, and from no other.
            assert!(!rook::attacks(from, pieces - rays, pieces & rays));
            for seen in (pieces & rays).squares().map(Bitboard::from) {
                assert!(rook::attacks(from, seen, pieces - seen));
                assert!(rook::attacks(from, (pieces - rays) | seen, (pieces & rays) - seen));
            }
        }
    }
}

#[test]
fn every_field_up_to_three_by_three() {
    for field in every_grid(3, b".WSD").map(Field) {
        differential::wolves::check(&field);
        differential::cut::check(&(field, 3));
    }
}

#[test]
fn every_bomb_grid_up_to_four_by_four_in_each_phase() {
    for bombs in every_grid(4, b".O") {
        (0..=7).for_each(|seconds| differential::bomberman::check(&Game(bombs.clone(), seconds)));
    }
}

/// Compares the length of every path on a floor of these cells with the naive distance.
fn check_every_path(size: (usize, usize), cells: &[Cell]) {
    let twin = naive::grid::Grid::new(size, |cell| cells.contains(&cell));
    let floor_of = |cells: &[Cell]| {
        let mut floor = Picture::with_size(size.0, size.1).unwrap();
        floor.fill_with(|cell| cells.contains(&cell)).unwrap();
        floor
    };
    let floor = floor_of(cells);
    let scratch = &mut vec![0; scratch::path(size.0, size.1)];
    for moves in [Moves::Four, Moves::Eight, Moves::King] {
        let rule = Rule { diagonals: moves != Moves::Four, cuts_corners: moves == Moves::King };
        for &to in cells {
            let goal = floor_of(&[to]);
            let steps = distances(&twin, &[to], rule);
            for &from in cells {
                let expected = steps[from.0 * size.1 + from.1].map(|steps| steps as usize + 1);
                let direct = floor.path(from, to, moves, scratch).unwrap().map(Path::count);
                let nearest = floor.path_to_nearest(from, &goal, moves, scratch).unwrap();
                let found = [direct, nearest.map(Path::count)];
                assert_eq!(found, [expected; 2], "{moves:?}, {from:?} to {to:?}, on {cells:?}");
            }
        }
    }
}

/// Columns 31 and 32 are in different words. In a grid that is 32 wide, the word after column 31 is the
/// next row's, and no step leads there.
#[test]
fn every_floor_of_eight_cells_astride_the_end_of_a_word() {
    for cols in [32, 34] {
        let window = all_cells((2, 4)).map(|(row, col)| (row, (30 + col) % cols));
        let window = Vec::from_iter(window);
        for filling in 0..1 << window.len() {
            let chosen = (0..window.len()).filter(|index| filling >> index & 1 == 1);
            check_every_path((2, cols), &Vec::from_iter(chosen.map(|index| window[index])));
        }
    }
}
