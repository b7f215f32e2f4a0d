//! The minimum cut: its cells, that it works, and its proof.

use std::collections::HashSet;

use gridbits::cut::{Cut, Search};
use gridbits::judge::HeapGrid;
use gridbits::{Cell, Error, Grid, Op, scratch};
use naive::{Rows, beside, find, size};

use crate::convert::{DIRT, bits, layer, twin};
use crate::inputs::Field;

/// A field, and how many steps to take at a time.
pub type Case = (Field, u8);

pub fn check((Field(field), steps): &Case) {
    let [mut wolves, mut sheep, standing] = b"WSD".map(|symbol| bits(&layer(field, symbol)));
    let (rows, cols) = size(field);
    let needed = scratch::cut(rows, cols);
    assert!(needed <= 10 * rows * cols);
    let (mut scratch, mut other_scratch) = (vec![0xA5; needed], vec![0; needed + 7]);

    let refusal = |grids: [&HeapGrid; 3], scratch: &mut [u8]| {
        Search::new(grids[0], grids[1], grids[2], scratch).err()
    };
    let mismatch = Some(Error::SizeMismatch { found: (0, 0), expected: (rows, cols) });
    assert_eq!(refusal([&wolves, &HeapGrid::default(), &standing], &mut scratch), mismatch);
    assert_eq!(refusal([&wolves, &sheep, &HeapGrid::default()], &mut scratch), mismatch);
    let too_short = Some(Error::ScratchTooShort { found: needed - 1, needed });
    assert_eq!(refusal([&wolves, &sheep, &standing], &mut scratch[1..]), too_short);

    let cut = Search::new(&wolves, &sheep, &standing, &mut scratch).unwrap().finish();
    assert_eq!(cut.is_some(), naive::wolves::can_fence(field));
    let cells = cut.map(|cut| check_cut(field, &cut));
    if find(field, b'.').len() <= 8 && rows * cols <= 16 {
        assert_eq!(cells, naive::cut::by_brute_force(field));
    }

    // Neither a little at a time, nor with animals under the standing fences, is it any different.
    wolves.combine(&standing, Op::Union).unwrap();
    sheep.combine(&standing, Op::Union).unwrap();
    let search = Search::new(&wolves, &sheep, &standing, &mut other_scratch).unwrap();
    assert_eq!(in_steps(search, usize::from(*steps) + 1, rows * cols), cells);
}

fn in_steps(mut search: Search<'_, '_>, steps: usize, cells: usize) -> Option<Vec<Cell>> {
    assert!(!search.advance(0));
    let mut estimates = vec![search.estimate()];
    while !search.advance(steps) {
        estimates.push(search.estimate());
    }
    let last = search.estimate();
    let cut = search.finish()?;
    assert!(estimates.len() * steps > cells, "a step does more than it may");
    estimates.push(cut.count()..=cut.count());
    assert_eq!(estimates.last(), Some(&last));
    assert!(
        estimates.is_sorted_by(
            |wide, narrow| wide.contains(narrow.start()) && wide.contains(narrow.end())
        )
    );
    Some(cut.cells().collect())
}

fn check_cut(field: &Rows, cut: &Cut<'_>) -> Vec<Cell> {
    let cells: Vec<Cell> = cut.cells().collect();
    assert_eq!((cut.count(), cut.paths().count()), (cells.len(), cells.len()));
    // The twin is slow, so it gets the smaller fields. The proof below settles the size on all.
    if field.len() * field[0].len() * cells.len() < 20_000 {
        assert_eq!(cells, naive::cut::cells_by_flow(field));
    }

    let mut fenced = field.clone();
    for &(row, col) in &cells {
        assert_eq!(std::mem::replace(&mut fenced[row][col], b'D'), b'.');
    }
    assert!(naive::wolves::is_safe(&fenced));

    let is_beside =
        |cell, symbol| beside(size(field), cell).any(|(row, col)| field[row][col] == symbol);
    let mut used = HashSet::new();
    for path in cut.paths().map(Vec::from_iter) {
        assert!(is_beside(path[0], b'W') && is_beside(path[path.len() - 1], b'S'));
        assert!(path.is_sorted_by(|&from, to| beside(size(field), from).any(|cell| cell == *to)));
        assert!(path.iter().all(|&(row, col)| field[row][col] == b'.' && used.insert((row, col))));
    }

    let mut words = vec![DIRT; field.len() * field[0].len()];
    let mut grid = Grid::new_in(&mut words);
    cut.copy_into(&mut grid).unwrap();
    assert_eq!((twin(&grid).size(), twin(&grid).cells()), (size(field), cells.clone()));
    assert!(cut.copy_into(&mut Grid::new_in(&mut [])).is_err());
    cells
}
