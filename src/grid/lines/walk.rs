//! Bresenham's algorithm.
//!
//! A line takes one step along its longer, *major* axis for each cell. Now and then it first *turns*:
//! it takes a step along its *minor* axis too. The *slack*, which textbooks call the error term, says
//! when. Each step subtracts the minor *extent*, which is the line's length along that axis. If the slack
//! is too small for that, the line first turns, and adds the major extent.
//!
//! The same walk finds every cell that the true segment touches, if it starts with more slack: half
//! the minor extent more. It then turns when the segment changes row or column within this cell, where the
//! plain line looks as far as the next cell's centre. So the cell between a turn's two steps is touched
//! too. Where the segment goes exactly through a corner, so is the fourth cell at that corner.

use super::Corners;
use crate::{Cell, Offset};

/// A line's progress along the rows, or along the columns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    /// The row or the column. Above or left of the grid, it is a negative number that has wrapped.
    pub(super) at: usize,
    /// 1 or −1.
    pub(super) step: isize,
    /// The steps from one end of the line to the other.
    pub(super) extent: usize,
    /// The steps until the line ends, or leaves the grid.
    pub(super) remaining: usize,
}

impl Axis {
    fn new(from: usize, to: usize, is_backward: bool) -> Self {
        let step = if is_backward { -1 } else { 1 };
        let extent = to.wrapping_sub(from).wrapping_mul(step as usize);
        Self { at: from, step, extent, remaining: extent }
    }

    /// Where it will be after this many steps.
    pub(super) fn after(&self, steps: usize) -> usize {
        self.at.wrapping_add(steps.wrapping_mul(self.step as usize))
    }

    /// Takes this many steps; `None` if fewer remain.
    #[inline(always)]
    pub(super) fn advance(&mut self, steps: usize) -> Option<()> {
        self.remaining = self.remaining.checked_sub(steps)?;
        self.at = self.after(steps);
        Some(())
    }
}

/// Which axis is the major one.
#[derive(Clone, Copy, Debug)]
pub(super) enum Slope {
    /// The line has a cell in each column. A diagonal is shallow.
    Shallow,
    /// It has a cell in each row.
    Steep,
}

impl Slope {
    /// Turns a pair for the rows and the columns into one for the major and the minor axis, or back.
    pub(super) fn arrange<T>(self, first: T, second: T) -> (T, T) {
        match self {
            Self::Shallow => (second, first),
            Self::Steep => (first, second),
        }
    }
}

/// A line, and how far along it we are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walk {
    pub(super) rows: Axis,
    pub(super) cols: Axis,
    /// It stays below the major extent.
    pub(super) slack: usize,
}

impl Walk {
    pub(super) fn between_cells(from: Cell, to: Cell, corners: Corners) -> Self {
        let axis = |from, to| Axis::new(from, to, to < from);
        Self::new(axis(from.0, to.0), axis(from.1, to.1), corners)
    }

    pub(super) fn between_offsets(from: Offset, to: Offset, corners: Corners) -> Self {
        let axis = |from: isize, to: isize| Axis::new(from as usize, to as usize, to < from);
        Self::new(axis(from.0, to.0), axis(from.1, to.1), corners)
    }

    #[inline(always)]
    fn new(rows: Axis, cols: Axis, corners: Corners) -> Self {
        let mut walk = Self { rows, cols, slack: 0 };
        let (major, minor) = walk.axes();
        // The slack of a line of one cell wraps, which does no harm, since it takes no step.
        walk.slack = match corners {
            // On a tie it takes the greater row or column, so both directions give the same cells.
            Corners::Pass => major.extent.wrapping_sub(usize::from(minor.step > 0)) / 2,
            // Half the minor extent more. The 1 less makes an exact corner count as a turn.
            Corners::Block => major.extent.wrapping_sub(1).midpoint(minor.extent),
        };
        walk
    }

    pub(super) fn slope(&self) -> Slope {
        if self.rows.extent > self.cols.extent { Slope::Steep } else { Slope::Shallow }
    }

    /// The major axis and the minor one.
    pub(super) fn axes(&self) -> (Axis, Axis) {
        self.slope().arrange(self.rows, self.cols)
    }

    /// Goes to the line's next cell; `None` at its end.
    pub(super) fn step(&mut self) -> Option<()> {
        self.step_with(self.slope())
    }

    /// [`step`](Self::step), for a caller that already has the line's slope.
    #[inline(always)]
    pub(super) fn step_with(&mut self, slope: Slope) -> Option<()> {
        let (major, minor) = slope.arrange(&mut self.rows, &mut self.cols);
        if self.slack < minor.extent {
            self.slack = self.slack.wrapping_add(major.extent);
            minor.advance(1)?;
        }
        self.slack = self.slack.wrapping_sub(minor.extent);
        major.advance(1)
    }

    /// The cell that it is at, if a grid of `size` has that.
    pub(super) fn cell(&self, size: (usize, usize)) -> Option<Cell> {
        cell_at((self.rows.at as isize, self.cols.at as isize), size)
    }

    /// The grid's cells that the segment touches between this cell and the next: first the extra one at
    /// an exact corner, and then the one between a turn's two steps. The walk must have been made for
    /// [`Corners::Block`].
    pub(super) fn cells_at_turn(&self, size: (usize, usize)) -> [Option<Cell>; 2] {
        let (major, minor) = self.axes();
        if self.slack >= minor.extent {
            return [None; 2];
        }
        let cell = |major_at: usize, minor_at: usize| {
            cell_at(self.slope().arrange(major_at as isize, minor_at as isize), size)
        };
        let is_corner = self.slack == corner_slack(major.extent, minor.extent);
        [
            cell(major.after(1), minor.at).filter(|_| is_corner && major.remaining > 0),
            cell(major.at, minor.after(1)).filter(|_| minor.remaining > 0),
        ]
    }
}

/// The cell at `offset`, if a grid of `size` has one there.
pub(super) fn cell_at((row, col): Offset, size: (usize, usize)) -> Option<Cell> {
    let cell = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
    (cell.0 < size.0 && cell.1 < size.1).then_some(cell)
}

/// The slack at a turn where the segment goes exactly through a corner. If one extent is odd and the
/// other even it never does, and then this is a slack at which no line turns.
pub(super) fn corner_slack(major: usize, minor: usize) -> usize {
    minor.wrapping_sub(usize::from(major % 2 == minor % 2))
}
