//! The nearest set cell. The search goes outwards a pair of rows at a time, and narrows with each
//! cell that it finds. A word has two candidates: its nearest set cell on either side of the column.

use super::Wide;
use crate::grid::kernel::row::WORD;
use crate::{Cell, Error, Grid, GridRef, Storage};

impl<S: Storage> Grid<S> {
    /// The set cell nearest to `cell` as the crow flies, at most `radius` away: `cell` itself if it
    /// is set, and the first in reading order on a tie. It finds a start or a goal for a route when
    /// a grown wall covers the real one.
    ///
    /// It looks through walls. If they grew as a disc or a square, by at least `radius`, the cell is
    /// never beyond one. If they grew as a diamond, it may be.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if `cell` is not in the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let floor = picture![
    ///     "...#",
    ///     "..#.",
    /// ];
    /// assert_eq!(floor.nearest((0, 0), 3)?, Some((1, 2)));
    /// assert_eq!(floor.nearest((0, 0), 2)?, None);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn nearest(&self, cell: Cell, radius: usize) -> Result<Option<Cell>, Error> {
        self.locate(cell)?;
        Ok(nearest(self.view(), cell, radius))
    }
}

fn nearest(grid: GridRef<'_>, (row, col): Cell, radius: usize) -> Option<Cell> {
    let square = |length| length as Wide * length as Wide;
    // A squared distance and a cell. Any cell within the radius sorts before this one.
    let mut best = (square(radius), (usize::MAX, usize::MAX));
    // No cell that is more than `reach` rows or columns away can win.
    let mut reach = radius;
    let mut rows_away = 0;
    while rows_away <= reach && rows_away < grid.rows() {
        // A row above the grid wraps round to one far below it, which has no words.
        for row in [row.wrapping_sub(rows_away), row + rows_away] {
            let words = grid.row(row);
            for index in col.saturating_sub(reach) / WORD..col.saturating_add(reach) / WORD + 1 {
                let Some(&word) = words.get(index) else { break };
                for bit in nearest_bits(word, col.saturating_sub(index * WORD)) {
                    let Some(bit) = bit else { continue };
                    let found = index * WORD + bit as usize;
                    if found < grid.cols() {
                        let cols_away = found.abs_diff(col);
                        best = best.min((square(rows_away) + square(cols_away), (row, found)));
                        reach = reach.min(rows_away.saturating_add(cols_away));
                    }
                }
            }
        }
        rows_away += 1;
    }
    let (_, cell) = best;
    (cell.0 < grid.rows()).then_some(cell)
}

/// The last set bit of `word` before bit `split`, and the first from there on.
fn nearest_bits(word: u32, split: usize) -> [Option<u32>; 2] {
    let after = word & u32::MAX.unbounded_shl(split.min(WORD) as u32);
    let before = word ^ after;
    let first_after = after & after.wrapping_neg();
    [before.checked_ilog2(), first_after.checked_ilog2()]
}
