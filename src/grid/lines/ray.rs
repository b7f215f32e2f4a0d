//! Clearing a range sensor's ray: a plain [`Walk`] that clears each cell until it is level with the hit.

use super::walk::Walk;
use super::{Corners, Wide};
use crate::{Cell, Grid, Offset, StorageMut, ViewMut};

impl<S: StorageMut> Grid<S> {
    /// Clears the cells that a range sensor's ray has passed through, on a map of walls.
    ///
    /// The ray runs from `from` towards `to`, over the cells that
    /// [`first_on_line`](Self::first_on_line) looks at. If it has a `hit`, only the cells that are
    /// fewer rows plus columns from `from` are cleared, so the hit need not lie exactly on the ray.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Corners, Grid, picture};
    /// let mut walls = <Grid![2, 8]>::new();
    /// walls.fill(true);
    /// walls.clear_ray((0, 0), (1, 8), Corners::Block, Some((1, 4)));
    /// assert_eq!(walls, picture![
    ///     ".....###",
    ///     "########",
    /// ]);
    /// ```
    pub fn clear_ray(&mut self, from: Offset, to: Offset, corners: Corners, hit: Option<Cell>) {
        clear_ray(&mut self.view_mut(), from, to, corners, hit);
    }
}

/// Gives `None` when it comes to the hit, or to the ray's end.
fn clear_ray(
    grid: &mut ViewMut<'_>,
    from: Offset,
    to: Offset,
    corners: Corners,
    hit: Option<Cell>,
) -> Option<()> {
    let size = grid.shape();
    let range = hit.map_or(Wide::MAX, |hit| straight_steps(from, hit));
    let mut walk = Walk::between_offsets(from, to, corners);
    walk.approach(size)?;
    loop {
        let [first, second] = match corners {
            Corners::Pass => [None; 2],
            Corners::Block => walk.cells_at_turn(size),
        };
        for cell in [walk.cell(size), first, second] {
            let Some(cell) = cell else { continue };
            if straight_steps(from, cell) >= range {
                return None;
            }
            grid.set(cell, false).ok()?;
        }
        walk.step()?;
    }
}

/// The rows plus the columns between two positions.
fn straight_steps(from: Offset, to: Cell) -> Wide {
    let apart = |from: isize, to: usize| match usize::try_from(from) {
        Ok(from) => from.abs_diff(to) as Wide,
        Err(_) => from.unsigned_abs() as Wide + to as Wide,
    };
    apart(from.0, to.0) + apart(from.1, to.1)
}
