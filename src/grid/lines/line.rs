//! Bresenham's line: its cells, one at a time.

use core::iter::FusedIterator;

use super::walk::{Slope, Walk};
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
    /// # use gridbits::picture;
    /// let grid = picture![
    ///     "##..",
    ///     "..##",
    /// ];
    /// assert!(grid.line((0, 0), (1, 3)).eq(grid.cells()));
    /// assert!(grid.line((-100, -300), (100, 300)).eq([(0, 0), (0, 1), (1, 2), (1, 3)]));
    /// ```
    pub fn line(&self, from: Offset, to: Offset) -> Line {
        line(self.shape(), from, to)
    }
}

fn line(size: (usize, usize), from: Offset, to: Offset) -> Line {
    Line(Walk::clipped(from, to, size))
}

/// The cells of a straight line that lie in a grid; see [`Grid::line`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is read"]
pub struct Line(Option<Walk>);

impl Iterator for Line {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let walk = self.0.as_mut()?;
        let cell = (walk.rows.at, walk.cols.at);
        // With a constant slope, the axes can stay in registers.
        let moved = match walk.slope() {
            Slope::Shallow => walk.step_with(Slope::Shallow),
            Slope::Steep => walk.step_with(Slope::Steep),
        };
        if moved.is_none() {
            self.0 = None;
        }
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match self.0 {
            Some(Walk { rows, cols, .. }) => (1, Some(rows.remaining.max(cols.remaining) + 1)),
            None => (0, Some(0)),
        }
    }
}

impl FusedIterator for Line {}
