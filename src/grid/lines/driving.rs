//! Whether a straight leg stays on a floor of set cells.

use super::walk::{Axis, Walk};
use super::{Corners, sight};
use crate::{Cell, Grid, GridRef, Storage};

impl<S: Storage> Grid<S> {
    /// Whether a robot can drive straight from one cell to another: both are in the grid, and every
    /// cell that the leg [touches](Corners::Block) is set. For one step, this is the rule of a
    /// [`route`](crate::route). See [`smooth`](Self::smooth) for an example.
    pub fn is_drivable(&self, from: Cell, to: Cell) -> bool {
        is_drivable(self.view(), from, to)
    }
}

fn is_drivable(floor: GridRef<'_>, from: Cell, to: Cell) -> bool {
    let axis = |from, to| Axis::new(from, to, to < from);
    let walk = Walk::new(axis(from.0, to.0), axis(from.1, to.1), Corners::Block);
    // A leg between two cells of a grid touches none outside it.
    let is_inside = from.0.max(to.0) < floor.rows() && from.1.max(to.1) < floor.cols();
    is_inside && sight::find::<false, true>(floor, &walk).is_none()
}
