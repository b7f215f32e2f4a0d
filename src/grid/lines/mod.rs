//! Straight lines, by Bresenham's algorithm.
//!
//! A line takes one cell for each step along its longer, major axis. An error term gains the
//! line's minor extent at each step, and when it reaches the major extent the line moves one cell
//! sideways. The steps before the line draws level with the grid are taken all at once, by a
//! multiplication and a division, so it does not matter how far away the line starts.

use core::hint::select_unpredictable;
use core::iter::FusedIterator;

use crate::grid::{Cell, Grid, GridRef, Offset, Storage};

/// Whether a line may pass between two set cells that touch at a corner; see
/// [`Grid::first_on_line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Corners {
    /// It may: only the line's own cells stop it, so it can slip through a thin diagonal wall.
    Pass,
    /// It may not: a diagonal step with both cells beside it set stops at the upper of the two.
    Block,
}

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
    /// # use gridbits::OwnedGrid;
    /// let mut grid = OwnedGrid::<3>::new();
    /// grid.reset(3, 7)?;
    /// for cell in grid.line((0, 0), (100, 300)) {
    ///     grid.set(cell, true)?;
    /// }
    /// assert_eq!(grid, OwnedGrid::<3>::from_picture(&[
    ///     "##.....",
    ///     "..###..",
    ///     ".....##",
    /// ])?);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn line(&self, from: Offset, to: Offset) -> Line {
        Line::new(self.shape(), from, to)
    }

    /// The first set cell on a [`line`](Self::line), ends included: what a range sensor at `from`
    /// would see. `None` means a clear line of sight. `corners` says whether the line may pass
    /// between two set cells that touch at a corner.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Corners, OwnedGrid};
    /// let walls = OwnedGrid::<3>::from_picture(&[
    ///     ".#..",
    ///     "#...",
    ///     "..#.",
    /// ])?;
    /// assert_eq!(walls.first_on_line((0, 0), (9, 9), Corners::Pass), Some((2, 2)));
    /// assert_eq!(walls.first_on_line((0, 0), (9, 9), Corners::Block), Some((0, 1)));
    /// assert_eq!(walls.first_on_line((1, 1), (0, 3), Corners::Block), None);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn first_on_line(&self, from: Offset, to: Offset, corners: Corners) -> Option<Cell> {
        first_on_line(self.view(), from, to, corners)
    }
}

fn first_on_line(grid: GridRef<'_>, from: Offset, to: Offset, corners: Corners) -> Option<Cell> {
    let is_set = |cell| grid.get(cell) == Some(true);
    let mut last = None;
    grid.line(from, to).find_map(|cell| {
        let last = last.replace(cell).unwrap_or(cell);
        // After a straight step these are `last`, which is clear, and `cell`.
        let beside = [(last.0, cell.1), (cell.0, last.1)];
        match corners {
            Corners::Block if beside.into_iter().all(is_set) => Some(beside[0].min(beside[1])),
            Corners::Block | Corners::Pass => is_set(cell).then_some(cell),
        }
    })
}

/// The cells of a straight line that lie in a grid; see [`Grid::line`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is read"]
pub struct Line {
    major: Axis,
    minor: Axis,
    /// Whether the major axis counts rows.
    is_steep: bool,
    /// How near the line is to its next move sideways, which comes at `major.extent`.
    error: usize,
    /// The cells to come, some of which may lie beside the grid.
    left: usize,
}

/// A line's progress along the rows or along the columns.
#[derive(Clone, Copy, Debug)]
struct Axis {
    at: isize,
    /// 1 or −1.
    step: isize,
    /// From one end of the line to the other.
    extent: usize,
    /// The grid's rows or columns.
    size: usize,
}

impl Axis {
    fn new(from: isize, to: isize, size: usize) -> Self {
        Self { at: from, step: if from <= to { 1 } else { -1 }, extent: from.abs_diff(to), size }
    }

    fn advance(&mut self, by: usize) {
        self.at = self.at.wrapping_add(self.step.wrapping_mul(by.cast_signed()));
    }

    /// The row or column, if the grid has it.
    fn inside(self) -> Option<usize> {
        usize::try_from(self.at).ok().filter(|&at| at < self.size)
    }

    /// The steps to the first and to the last row or column of the grid that is not behind.
    fn steps_to_grid(self) -> Option<(usize, usize)> {
        let last = isize::try_from(self.size.checked_sub(1)?).unwrap_or(isize::MAX);
        let (far, is_past) = if self.step > 0 { (last, self.at > last) } else { (0, self.at < 0) };
        (!is_past).then(|| (self.at.abs_diff(self.at.max(0).min(last)), self.at.abs_diff(far)))
    }
}

impl Line {
    fn new((rows, cols): (usize, usize), from: Offset, to: Offset) -> Self {
        let (down, across) = (Axis::new(from.0, to.0, rows), Axis::new(from.1, to.1, cols));
        let is_steep = down.extent > across.extent;
        let (major, minor) = if is_steep { (down, across) } else { (across, down) };
        // Rounds to the nearest cell, and a tie to the greater one whichever way the line runs.
        let error = major.extent.saturating_sub(usize::from(minor.step < 0)) / 2;
        let mut line = Self { major, minor, is_steep, error, left: 0 };
        if let Some((first, last)) = major.steps_to_grid()
            && first <= major.extent
        {
            line.left = last.min(major.extent) - first + 1;
            line.skip_steps(first);
        }
        line
    }

    /// Takes any number of steps at once. Their gain in error could overflow, so it is multiplied
    /// out a bit at a time, modulo the major extent. That needs no wide division routine either.
    fn skip_steps(&mut self, steps: usize) {
        let (mut gain, mut moves) = (0, 0);
        for bit in (0..usize::BITS - steps.leading_zeros()).rev() {
            let doubled = gain;
            moves = moves * 2 + add_modulo(&mut gain, doubled, self.major.extent);
            if (steps >> bit) & 1 == 1 {
                moves += add_modulo(&mut gain, self.minor.extent, self.major.extent);
            }
        }
        if steps > 0 {
            self.major.advance(steps);
            self.minor.advance(moves + add_modulo(&mut self.error, gain, self.major.extent));
        }
    }
}

/// Adds `more`, at most `modulus`, to a `sum` below it. Gives 1 if the sum went round, or else 0.
fn add_modulo(sum: &mut usize, more: usize, modulus: usize) -> usize {
    let (wrapped, stays) = sum.overflowing_sub(modulus - more);
    // A branch would be mispredicted at all but the simplest slopes.
    *sum = select_unpredictable(stays, sum.wrapping_add(more), wrapped);
    (!stays).into()
}

impl Iterator for Line {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            self.left = self.left.checked_sub(1)?;
            let (major, minor) = (self.major, self.minor);
            self.major.advance(1);
            self.minor.advance(add_modulo(&mut self.error, minor.extent, major.extent));
            if let Some(minor) = minor.inside() {
                let major = major.at.cast_unsigned();
                return Some(if self.is_steep { (major, minor) } else { (minor, major) });
            }
            // A line that has left the grid does not come back.
            if minor.steps_to_grid().is_none() {
                self.left = 0;
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.left))
    }
}

impl FusedIterator for Line {}
