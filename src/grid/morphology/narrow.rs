//! Growing by one step, in a grid that is one word wide, as a small sensor's is. It takes a single pass,
//! with the rows above and below in registers.

use core::iter::zip;

use crate::grid::kernel::row;
use crate::{Grid, Neighbours, Storage, StorageMut};

/// Writes the result to `out`, which has the grid's size. `INVERT` is as in a [`Growth`](super::Growth).
pub(super) fn grow_by_one<const INVERT: u32>(
    grid: Grid<impl Storage>,
    mut out: Grid<impl StorageMut>,
    outside_grows: bool,
    neighbours: Neighbours,
) {
    let cells = row::last_word_mask(grid.cols());
    let beyond = row::splat(outside_grows) & cells;
    let last_column = cells ^ cells >> 1;
    let sides = beyond & (1 | last_column);
    let diagonals = match neighbours {
        Neighbours::Four => 0,
        Neighbours::Eight => u32::MAX,
    };
    let growing = |word: &u32| (word ^ INVERT) & cells;
    let result = |above: u32, here: u32, below: u32| {
        let upright = above | below;
        let spreading = here | upright & diagonals;
        let grown = upright | here | spreading << 1 | spreading >> 1 | sides;
        (grown ^ INVERT) & cells
    };

    let rows = grid.rows();
    let Some([first, others @ ..]) = grid.storage.slice().get(..rows) else { return };
    let Some([all_but_last @ .., last]) = out.storage.slice_mut().get_mut(..rows) else { return };
    let mut above = beyond;
    let mut here = growing(first);
    for (word, below) in zip(all_but_last, others) {
        let below = growing(below);
        *word = result(above, here, below);
        above = here;
        here = below;
    }
    *last = result(above, here, beyond);
}
