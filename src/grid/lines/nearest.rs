//! The nearest set cell. The search goes outwards a pair of rows at a time, and narrows with each
//! cell that it finds. A word has two candidates: its nearest set cell on either side.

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
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let floor = picture!["...#", "..#."];
    /// assert_eq!(floor.nearest((0, 0), 3)?, Some((1, 2)));
    /// assert_eq!(floor.nearest((0, 0), 2)?, None);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn nearest(&self, cell: Cell, radius: usize) -> Result<Option<Cell>, Error> {
        self.locate(cell)?;
        Ok(nearest(self.view(), cell, radius))
    }
}

/// Holds the square of any `usize`.
#[cfg(target_pointer_width = "64")]
type Square = u128;
#[cfg(not(target_pointer_width = "64"))]
type Square = u64;

fn nearest(grid: GridRef<'_>, (row, col): Cell, radius: usize) -> Option<Cell> {
    let square = |length| length as Square * length as Square;
    let mut best = (square(radius), (usize::MAX, usize::MAX));
    // No cell that is more than `reach` rows or columns away can win.
    let (mut reach, mut down) = (radius, 0);
    while down <= reach && down < grid.rows() {
        // A row above the grid wraps round to one far below it, which has no words.
        for row in [row.wrapping_sub(down), row + down] {
            let words = grid.row(row);
            for index in col.saturating_sub(reach) / WORD..col.saturating_add(reach) / WORD + 1 {
                let Some(&word) = words.get(index) else { break };
                let split = col.saturating_sub(index * WORD).min(WORD) as u32;
                let right = word & u32::MAX.unbounded_shl(split);
                // The highest bit of `right & -right` is the lowest of `right`.
                for side in [word ^ right, right & right.wrapping_neg()] {
                    let Some(bit) = side.checked_ilog2() else { continue };
                    let found = index * WORD + bit as usize;
                    if found < grid.cols() {
                        best = best.min((square(down) + square(found.abs_diff(col)), (row, found)));
                        reach = reach.min(down.saturating_add(found.abs_diff(col)));
                    }
                }
            }
        }
        down += 1;
    }
    Some(best.1).filter(|&(row, _)| row < grid.rows())
}
