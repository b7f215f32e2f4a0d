//! Straight legs over a floor of set cells, and smoothing a route into such legs by pulling it
//! tight like a string: from each point, go to the last one that a leg can reach.

use core::iter;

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

    /// Drops each point of a route that a [drivable](Self::is_drivable) leg can skip. What is left
    /// has the same ends, is drivable, and is no longer. `None` if the route itself is not drivable.
    ///
    /// `points` may be a planner's [`waypoints`](crate::route::Planner::waypoints) or a
    /// [`path`](Self::path). Each point that you read costs a leg to each of the later ones.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, route::{self, Planner}};
    /// let floor = picture!["####.#", "######"];
    /// let mut planner = Planner::new([0; route::scratch_for(16)]);
    /// planner.plan(&floor, (0, 0), (0, 5))?;
    /// assert!(planner.waypoints().eq([(0, 0), (1, 1), (1, 5), (0, 5)]));
    /// assert!(floor.is_drivable((0, 0), (1, 5)) && !floor.is_drivable((0, 0), (0, 5)));
    /// assert!(floor.smooth(planner.waypoints()).unwrap().eq([(0, 0), (1, 5), (0, 5)]));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn smooth(
        &self,
        points: impl IntoIterator<Item = Cell, IntoIter: Clone>,
    ) -> Option<impl Iterator<Item = Cell> + Clone> {
        let (floor, mut rest, mut at) = (self.view(), points.into_iter(), None);
        let mut last = None;
        let is_sound =
            rest.clone().all(|to| is_drivable(floor, last.replace(to).unwrap_or(to), to));
        is_sound.then_some(iter::from_fn(move || {
            let mut skipped = 0;
            if let Some(from) = at {
                let ahead = rest.clone().enumerate();
                (skipped, _) = ahead.filter(|&(_, to)| is_drivable(floor, from, to)).last()?;
            }
            at = rest.nth(skipped);
            at
        }))
    }
}

fn is_drivable(floor: GridRef<'_>, from: Cell, to: Cell) -> bool {
    let axis = |from, to| Axis::new(from, to, to < from);
    let walk = Walk::new(axis(from.0, to.0), axis(from.1, to.1), Corners::Block);
    // A leg between two cells of a grid touches none outside it.
    let is_inside = from.0.max(to.0) < floor.rows() && from.1.max(to.1) < floor.cols();
    is_inside && sight::find::<false, true>(floor, &walk).is_none()
}
