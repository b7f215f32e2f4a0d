//! Making, resizing, copying and borrowing grids.

use gridbits::{Cell, Error, Grid, GridMut, OwnedGrid, words_for};
use naive::all_cells;
use naive::grid::Grid as Twin;

use super::{Count, Outcome, Room, need, same_size, unchanged, via};
use crate::convert::{DIRT, twin};

operations! {
    0 => reset,
    5 => copy,
    6 => from_words,
    7 => from_picture,
    8 => view_mut,
}

const WORDS: usize = 512;
type Bits = OwnedGrid<WORDS>;

fn reset(grid: &mut GridMut<'_>, old: &Twin, [Count(rows), Count(cols)]: [Count; 2]) -> Outcome {
    let needed = rows.saturating_mul(cols.div_ceil(32));
    let new = need(needed, WORDS).map(|()| Twin::new((rows, cols), |_| false));
    assert_eq!(words_for(rows, cols), needed);
    assert_eq!(Bits::with_size(rows, cols).map(|grid| twin(&grid)), new);

    let mut words = [DIRT; WORDS];
    let mut lent = Grid::new_in(&mut words);
    assert_eq!(lent.reset(rows, cols).map(|()| twin(&lent)), new);

    let mut constant = OwnedGrid::<WORDS>::with_const_size::<3, 33>();
    assert_eq!(twin(&constant), Twin::new((3, 33), |_| false));
    constant.fill(true);
    assert_eq!(constant.reset(rows, cols).map(|()| twin(&constant)), new);
    // Only a size that can be turned in the same storage goes on to the next operation.
    match new {
        Ok(new) if new.rows * new.cols <= WORDS => (grid.reset(rows, cols), Ok(new)),
        _ => unchanged(old),
    }
}

fn copy(grid: &mut GridMut<'_>, old: &Twin, room: Room) -> Outcome {
    // Spare bits are copied too. The C library clears them afterwards.
    grid.view_mut().trim();
    via(grid, room, old.clone(), |grid, out| grid.copy_into(out))
}

/// A view changes its grid's cells, and can be reset to that grid's size alone.
fn view_mut(grid: &mut GridMut<'_>, old: &Twin, size: Option<(u8, u8)>) -> Outcome {
    let (rows, cols) = size.map_or(old.size(), |(rows, cols)| (rows.into(), cols.into()));
    let mut view = grid.view_mut();
    let new = Twin::new((rows, cols), |_| true);
    let result = view.reset(rows, cols).map(|()| view.invert());
    assert_eq!(view.shape(), old.size());
    (result, same_size(old, &new).map(|()| new))
}

/// Reads the grid's own words as a grid of its own size, or of another.
fn from_words(grid: &mut GridMut<'_>, old: &Twin, size: Option<[Count; 2]>) -> Outcome {
    let (rows, cols) = size.map_or(old.size(), |[Count(rows), Count(cols)]| (rows, cols));
    let (words, stride) = (grid.words().to_vec(), cols.div_ceil(32));
    let is_set = |(row, col): Cell| words[row * stride + col / 32] >> (col % 32) & 1 == 1;
    let expected = need(rows.saturating_mul(stride), words.len()).and_then(|()| {
        let size = Twin::new((rows, cols), is_set).size();
        let padded = (size.0, size.1.next_multiple_of(32));
        match all_cells(padded).find(|&cell| cell.1 >= cols && is_set(cell)) {
            Some(cell) => Err(Error::OutOfBounds { cell, size }),
            None => Ok(Twin::new(size, is_set)),
        }
    });
    assert_eq!(Grid::from_words(&words, rows, cols).map(|view| twin(&view)), expected);
    assert_eq!(
        Grid::from_words_mut(&mut words.clone(), rows, cols).map(|view| twin(&view)),
        expected
    );
    unchanged(old)
}

/// Reads the grid back from its picture, perhaps with a row too short or too long, or a wrong symbol.
fn from_picture(
    grid: &mut GridMut<'_>,
    old: &Twin,
    (Count(row), Count(col), slip): (Count, Count, u8),
) -> Outcome {
    let symbol = |cell| if old.has(cell) { '#' } else { '.' };
    let line = |row| (0..old.cols).map(|col| symbol((row, col))).collect();
    let mut picture: Vec<String> = (0..old.rows).map(line).collect();
    assert_eq!(grid.to_string(), picture.join("\n"));
    let title = format!("Grid({}x{})", old.rows, old.cols);
    assert_eq!(format!("{grid:?}"), [&[title], &picture[..]].concat().join("\n"));

    let fault = match slip % 4 {
        _ if old.get((row, col)).is_none() => None,
        0 if row > 0 => {
            picture[row].truncate(col);
            Some((row, col))
        }
        1 if row > 0 => {
            picture[row].push('.');
            Some((row, old.cols))
        }
        2 => {
            picture[row].replace_range(col..=col, "x");
            Some((row, col))
        }
        _ => None,
    };
    let read = Bits::from_picture(&picture.iter().map(String::as_str).collect::<Vec<_>>());
    let expected = need(grid.words().len(), WORDS)
        .and(fault.map_or(Ok(old.clone()), |cell| Err(Error::BadPicture { cell })));
    assert_eq!(read.map(|read| twin(&read)), expected);
    unchanged(old)
}
