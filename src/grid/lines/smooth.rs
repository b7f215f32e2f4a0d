//! Smoothing a route by string pulling: from each point, go to the last one that a leg can reach.
//!
//! To try every later point would take quadratic time. So the look ahead has a *patience*: it ends
//! after that many points in a row that are out of reach. With too little, it can miss a point that
//! comes back into view, and so keep a corner that a leg could skip. A trial run shows whether it
//! does, and the patience is doubled until it does not. That is so at the latest when the patience
//! covers the points along one leg. The result needs no memory, and can be read a point at a time.

use crate::{Cell, Grid, GridRef, Storage};

/// A route of no more points than this needs no trial run.
const FIRST_PATIENCE: usize = 16;

impl<S: Storage> Grid<S> {
    /// Drops points of a route, until no [drivable](Self::is_drivable) leg joins the two neighbours
    /// of any. What is left has the same ends, is drivable, and is no longer. `None` if the route
    /// itself is not drivable.
    ///
    /// `points` may be a planner's [`waypoints`](crate::route::Planner::waypoints) or a
    /// [`path`](Self::path). The time goes with their number times the length of a leg.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let floor = picture![
    ///     "####.#",
    ///     "######",
    /// ];
    /// let route = [(0, 0), (1, 1), (1, 5), (0, 5)];
    /// assert!(floor.smooth(route).unwrap().eq([(0, 0), (1, 5), (0, 5)]));
    /// assert!(floor.smooth([(0, 0), (0, 5)]).is_none());
    /// ```
    pub fn smooth(
        &self,
        points: impl IntoIterator<Item = Cell, IntoIter: Clone>,
    ) -> Option<impl Iterator<Item = Cell> + Clone> {
        let floor = self.view();
        let points = points.into_iter();
        let count = count_if_drivable(floor, points.clone())?;
        let mut taut = Taut { floor, at: None, ahead: points, patience: FIRST_PATIENCE };
        while taut.patience < count && can_skip_a_point(floor, taut.clone()) {
            taut.patience = taut.patience.saturating_mul(2);
        }
        Some(taut)
    }
}

/// How many points there are; `None` unless each is on the floor, and each leg is drivable.
fn count_if_drivable(floor: GridRef<'_>, points: impl Iterator<Item = Cell>) -> Option<usize> {
    let mut count = 0_usize;
    let mut previous = None;
    for point in points {
        if !floor.is_drivable(previous.unwrap_or(point), point) {
            return None;
        }
        previous = Some(point);
        count = count.saturating_add(1);
    }
    Some(count)
}

/// Whether a drivable leg joins the two neighbours of any point.
fn can_skip_a_point(floor: GridRef<'_>, points: impl Iterator<Item = Cell>) -> bool {
    let mut before = None;
    let mut middle = None;
    for after in points {
        if before.is_some_and(|before| floor.is_drivable(before, after)) {
            return true;
        }
        before = middle.replace(after);
    }
    false
}

/// The points of a drivable route that are left when it is pulled tight.
#[derive(Clone)]
struct Taut<'a, I> {
    floor: GridRef<'a>,
    /// The last point that was kept, and the route's points after that one.
    at: Option<Cell>,
    ahead: I,
    patience: usize,
}

impl<I: Iterator<Item = Cell> + Clone> Iterator for Taut<'_, I> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        // The route is drivable, so its next point is within reach.
        let mut furthest = self.ahead.next()?;
        if let Some(from) = self.at {
            let mut candidates = self.ahead.clone();
            let mut misses = 0;
            while misses < self.patience
                && let Some(to) = candidates.next()
            {
                // Two drivable legs along one row or column make a third, which needs no test.
                let runs_on = misses == 0 && are_in_line(from, furthest, to);
                if runs_on || self.floor.is_drivable(from, to) {
                    furthest = to;
                    self.ahead = candidates.clone();
                    misses = 0;
                } else {
                    misses += 1;
                }
            }
        }
        self.at = Some(furthest);
        self.at
    }
}

/// Whether three cells are in one row, or in one column.
fn are_in_line(a: Cell, b: Cell, c: Cell) -> bool {
    (a.0 == b.0 && b.0 == c.0) || (a.1 == b.1 && b.1 == c.1)
}
