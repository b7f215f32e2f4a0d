//! Whether a straight leg stays on a floor of set cells.

use super::Corners;
use super::probe::Band;
use super::sight::first_touched;
use super::walk::Walk;
use crate::{Cell, Grid, GridRef, Storage};

impl<S: Storage> Grid<S> {
    /// Whether a robot can drive straight from one cell to another: both are in the grid, and every
    /// cell that the leg [touches](Corners::Block) is set. Each step of a
    /// [`route`](crate::route) passes this test.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let floor = picture![
    ///     "####.#",
    ///     "######",
    /// ];
    /// assert!(floor.is_drivable((0, 0), (1, 5)));
    /// assert!(!floor.is_drivable((0, 0), (0, 5)));
    /// // This step would brush the corner of the clear cell.
    /// assert!(!floor.is_drivable((1, 4), (0, 5)));
    /// ```
    pub fn is_drivable(&self, from: Cell, to: Cell) -> bool {
        is_drivable(self.view(), from, to)
    }
}

fn is_drivable(floor: GridRef<'_>, from: Cell, to: Cell) -> bool {
    if from.0.max(to.0) >= floor.rows() || from.1.max(to.1) >= floor.cols() {
        return false;
    }
    // A leg between two cells of a grid touches none outside it, so it needs no clipping.
    let walk = Walk::between_cells(from, to, Corners::Block);
    let band = Band::new(&walk, floor.stride());
    first_touched(floor, &band, &walk, |probe| !probe.is_on_set_cell()).is_none()
}
