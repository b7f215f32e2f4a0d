//! Bresenham's line: its cells, one at a time.

use core::iter::FusedIterator;

use super::Corners;
use super::walk::{Axis, Walk, subtract_modulo};
use crate::{Cell, Grid, Offset, Storage};

impl<S: Storage> Grid<S> {
    /// The grid's cells on the straight line between two positions, both included, in order. They
    /// are the same cells in either direction: where the line runs halfway between two, it takes
    /// the lower or the right-hand one.
    ///
    /// The ends may lie anywhere outside the grid. The time goes with the grid's side at most, and
    /// the iterator does not borrow the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, picture};
    /// let mut grid = OwnedGrid::<2>::with_const_size::<2, 4>();
    /// assert!(grid.line((0, 0), (100, 300)).eq([(0, 0), (0, 1), (1, 2), (1, 3)]));
    /// grid.draw_line((0, 0), (100, 300), true);
    /// assert_eq!(grid, picture!["##..", "..##"]);
    /// ```
    pub fn line(&self, from: Offset, to: Offset) -> Line {
        line(self.shape(), from, to)
    }
}

fn line(size: (usize, usize), from: Offset, to: Offset) -> Line {
    Line(Walk::clipped(size, [from, to], Corners::Pass, |_| false))
}

/// The cells of a straight line that lie in a grid; see [`Grid::line`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is read"]
pub struct Line(Option<Walk>);

impl Iterator for Line {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let Walk { rows, cols, slack } = self.0.as_mut()?;
        let cell = (rows.at, cols.at);
        let mut step = |major: &mut Axis, minor: &mut Axis| {
            if subtract_modulo(slack, minor.extent, major.extent) == 1 {
                minor.advance(1)?;
            }
            major.advance(1)
        };
        let moved = if rows.extent > cols.extent { step(rows, cols) } else { step(cols, rows) };
        if moved.is_none() {
            self.0 = None;
        }
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.map_or((0, Some(0)), |walk| (1, Some(walk.rows.left.max(walk.cols.left) + 1)))
    }
}

impl FusedIterator for Line {}
