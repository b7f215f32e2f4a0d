//! Paths, distances and regions.

use std::hash::{BuildHasher, RandomState};

use gridbits::{
    Cell, Error, Grid, GridRef, Mean, Moves, Neighbours, OwnedGrid, Rect, cut, scratch,
};

use crate::picture;

fn open(rows: usize, cols: usize) -> OwnedGrid<200> {
    let mut grid = OwnedGrid::new();
    grid.reset(rows, cols).unwrap();
    grid.fill(true);
    grid
}

fn path(grid: GridRef<'_>, from: Cell, to: Cell, moves: Moves) -> Option<Vec<Cell>> {
    let scratch = &mut vec![0; scratch::path(grid.rows(), grid.cols())];
    grid.path(from, to, moves, scratch).unwrap().map(Vec::from_iter)
}

#[test]
fn only_a_king_cuts_a_corner() {
    let (gap, corner) = (picture(&["#.", ".#"]), picture(&["#.", "##"]));
    assert_eq!(path(gap.view(), (0, 0), (1, 1), Moves::Eight), None);
    assert_eq!(path(gap.view(), (0, 0), (1, 1), Moves::King).unwrap(), [(0, 0), (1, 1)]);
    let around = path(corner.view(), (0, 0), (1, 1), Moves::Eight);
    assert_eq!(around.unwrap(), [(0, 0), (1, 0), (1, 1)]);
}

#[test]
fn on_open_ground_a_path_turns_once_at_most_and_not_along_a_row_or_column() {
    let grid = open(7, 70);
    for from in [(0, 0), (3, 31), (3, 32), (6, 69)] {
        for to in grid.cells() {
            for moves in [Moves::Four, Moves::Eight, Moves::King] {
                let cells = path(grid.view(), from, to, moves).unwrap();
                let is_turn =
                    |c: &&[Cell]| (c[0].0 + c[2].0, c[0].1 + c[2].1) != (2 * c[1].0, 2 * c[1].1);
                let most = usize::from(from.0 != to.0 && from.1 != to.1);
                assert!(cells.windows(3).filter(is_turn).count() <= most, "{moves:?}: {cells:?}");
            }
        }
    }
}

/// In memory, the cell past the end of a row of whole words is the first of the next row.
#[test]
fn a_path_turns_at_the_end_of_a_row_of_whole_words() {
    let mut ring = open(3, 32);
    ring.fill_rect(Rect { rows: 1..2, cols: 1..31 }, false);
    for (from, to) in ring.cells().flat_map(|from| ring.cells().map(move |to| (from, to))) {
        for moves in [Moves::Four, Moves::Eight, Moves::King] {
            let cells = path(ring.view(), from, to, moves).unwrap();
            assert!(cells.iter().all(|&cell| ring.get(cell) == Some(true)), "{cells:?}");
            assert_eq!(cells.last(), Some(&to));
        }
    }
}

#[test]
fn a_byte_holds_a_distance_of_254_and_no_more() {
    let (mut steps, scratch) = ([0u8; 256], &mut [0; scratch::distances(1, 256)]);
    open(1, 256).distances_into(&mut steps, [(0, 1)], Moves::Four, scratch).unwrap();
    assert_eq!(steps[255], 254);
    let result = open(1, 256).distances_into(&mut steps, [(0, 0)], Moves::Four, scratch);
    assert_eq!((result, steps), (Err(Error::DistanceTooLarge { most: 254 }), [u8::MAX; 256]));
}

#[test]
fn a_micromouse_needs_2560_bytes_at_most() {
    let (grid, mut steps, mut scratch) =
        (open(33, 33), [0u16; 33 * 33], [0; scratch::distances(33, 33)]);
    assert!(size_of_val(&steps) + size_of_val(&scratch) <= 2560);
    // No frontier is longer than the black squares of a chessboard, and then the white ones.
    let black = grid.cells().filter(|(row, col)| (row + col) % 2 == 0);
    grid.distances_into(&mut steps, black, Moves::Four, &mut scratch).unwrap();
    assert!(steps.into_iter().eq([0, 1].into_iter().cycle().take(33 * 33)));
}

#[test]
fn a_map_of_more_cells_than_can_be_numbered_is_too_large() {
    // Pages of zeros take no memory until they are written.
    let (mut words, size) = (vec![0; 1 << 27], (1 << 16, 1 << 16));
    let mut grid = Grid::from_words_mut(&mut words, size.0, size.1).unwrap();
    let errors = [
        grid.flood_into(&mut picture(&[]), [], Neighbours::Four, &mut []).err(),
        grid.distances_into(&mut [0u32], [], Moves::Four, &mut []).err(),
        grid.path((0, 0), (0, 0), Moves::Four, &mut []).err(),
        grid.path_to_nearest((0, 0), &grid, Moves::King, &mut []).err(),
        grid.regions(Neighbours::Four, &mut []).err(),
        grid.retain_regions(Neighbours::Four, &mut [], |_| true).err(),
        grid.fill_holes(Neighbours::Four, &mut []).err(),
    ];
    assert_eq!(errors, [Some(Error::MapTooLarge { size }); 7]);
}

#[test]
fn means_compare_and_hash_by_value() {
    let (dot, scratch) = (picture(&["#"]), &mut [0; scratch::regions(1, 1)]);
    let (_, (mut mean, _)) =
        dot.regions(Neighbours::Four, scratch).unwrap().with_centroids().next().unwrap();
    let top = u64::from(u32::MAX);
    let mut means = Vec::new();
    for sum in [0, 1, 2, 3, 6, top - 2, top - 1, top, u64::MAX - 1, u64::MAX] {
        for count in [0, 1, 2, 3, 4, u32::MAX - 1, u32::MAX] {
            (mean.sum, mean.count) = (sum, count);
            means.push(mean);
        }
    }
    let hasher = RandomState::new();
    let product = |a: &Mean, b: &Mean| u128::from(a.sum) * u128::from(b.count.max(1));
    for (a, b) in means.iter().flat_map(|a| means.iter().map(move |b| (a, b))) {
        let order = product(a, b).cmp(&product(b, a));
        assert_eq!((a.cmp(b), a.partial_cmp(b)), (order, Some(order)));
        assert_eq!([a == b, hasher.hash_one(a) == hasher.hash_one(b)], [order.is_eq(); 2]);
    }
}

#[test]
fn an_output_whose_size_is_in_its_type_must_have_the_size_of_the_map() {
    let floor = picture(&["###"]);
    let sources = picture(&["#.."]);
    let sinks = picture(&["..#"]);
    let walls = picture(&["..."]);
    let bytes = &mut [0; scratch::cut(1, 3)];
    let cut = cut::Search::new(&sources, &sinks, &walls, bytes).unwrap().finish().unwrap();

    let mut out = gridbits::sized_picture!["#..#"];
    let refusal = Err(Error::SizeMismatch { found: (1, 3), expected: (1, 4) });
    let words = &mut [0; scratch::flood(1, 3)];
    assert_eq!(floor.flood_into(&mut out, [(0, 0)], Neighbours::Four, words), refusal);
    assert_eq!(cut.copy_into(&mut out), refusal);
    assert_eq!(out, picture(&["#..#"]));
}
