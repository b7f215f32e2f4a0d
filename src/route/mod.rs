//! The shortest route for a robot that drives eight ways and cannot cut a corner.
//!
//! A route passes over set cells. A straight step costs 1 and a diagonal one √2, and a diagonal
//! step needs both cells beside it to be set. A [`Planner`] gives the route as its turning points.
//!
//! It uses jump point search, which remembers only the cells where a shortest route may have to
//! turn: those beside the corners of obstacles. So its memory goes with the corners that it meets,
//! and not with the size of the map.
//!
//! # Examples
//!
//! A planner borrows no map and may own its scratch space, so a robot can keep it in a struct:
//!
//! ```
//! use gridbits::route::{self, Planner, Status};
//! use gridbits::{Cell, Error, Flip, Grid, sized_picture};
//!
//! struct Robot {
//!     floor: Grid![3, 5],
//!     planner: Planner<[u32; route::scratch_for(16)]>,
//!     at: Cell,
//!     legs_driven: usize,
//! }
//!
//! impl Robot {
//!     /// Plans a little, or drives a leg of the route.
//!     fn tick(&mut self, goal: Cell) -> Result<(), Error> {
//!         let mut status = self.planner.advance(&self.floor, 2)?;
//!         let is_blocked = status != Status::Found && self.legs_driven > 0;
//!         if status == Status::Idle || is_blocked {
//!             self.legs_driven = 0;
//!             return self.planner.start(&self.floor, self.at, goal);
//!         }
//!         if status == Status::Searching && self.planner.restarts() >= 2 {
//!             // The map changes faster than the search ends. Finish it in this tick, on one map.
//!             status = self.planner.plan(&self.floor, self.at, goal)?;
//!         }
//!         if status == Status::Found {
//!             self.legs_driven += 1;
//!             self.at = self.planner.waypoints().nth(self.legs_driven).unwrap_or(goal);
//!         }
//!         Ok(())
//!     }
//! }
//!
//! let floor = sized_picture![
//!     "##.##",
//!     "#...#",
//!     "#####",
//! ];
//! let mut robot = Robot { floor, planner: Planner::new([0; _]), at: (1, 0), legs_driven: 0 };
//! for _ in 0..100 {
//!     robot.tick((1, 4))?;
//!     // The worst of maps: at every tick, the open way closes and the other one opens.
//!     robot.floor.flip(Flip::TopBottom);
//! }
//! assert_eq!(robot.at, (1, 4));
//! # Ok::<(), Error>(())
//! ```

// `search` is A*. It gets a node's successors from a `quadrant` scan, which casts `ray`s to `jump`
// points, and it keeps them in `nodes`. `state` runs it a step at a time.
//
// Three functions of the scan are inlined everywhere but on an AVR, where that would take 7 KB of flash.

mod binary_heap;
mod check;
mod compass;
mod cost;
mod jump;
mod nodes;
mod quadrant;
mod ray;
mod search;
mod slot;
mod state;
mod strip;
mod waypoints;

use state::State;
pub use waypoints::Waypoints;

use crate::{Cell, Error, Grid, Storage};

/// The most cells that a map may have: 2³⁰, in any shape. Up to this size, comparing two lengths in
/// integers always gives the same answer as comparing them exactly.
pub const MAX_CELLS: u32 = 1 << 30;

/// The words of scratch space for a search of this many [jump points](Planner::jump_points): a
/// little over 18 bytes for each. It is `usize::MAX` if that overflows.
///
/// # Examples
///
/// ```
/// let scratch = [0u32; gridbits::route::scratch_for(350)];
/// assert_eq!(size_of_val(&scratch), 6400);
/// ```
pub const fn scratch_for(jump_points: usize) -> usize {
    nodes::words_for_slots(jump_points)
}

/// The words of scratch space that no search runs out of on a map of this size, even if the map
/// changes: 55 bytes a cell. It is `usize::MAX` if that overflows or is more than a planner can
/// use.
///
/// # Examples
///
/// ```
/// let scratch = [0u32; gridbits::route::scratch_for_any_map(8, 14)];
/// assert_eq!(size_of_val(&scratch), 6144);
/// ```
pub const fn scratch_for_any_map(rows: usize, cols: usize) -> usize {
    // A cell has at most one node that is not a bend, and that has at most one entry in the heap.
    // A bend is added only while there are fewer nodes than cells. Each of the three takes a slot.
    let slots = rows.saturating_mul(cols).saturating_mul(3);
    if slots > nodes::MOST_SLOTS { usize::MAX } else { scratch_for(slots) }
}

/// How a [`Planner`]'s search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Status {
    /// No search has been started.
    Idle,
    /// There is more work to do.
    Searching,
    /// [`Planner::waypoints`] gives a route: a shortest one, unless the map has changed.
    Found,
    /// There is no route, because the start is a clear cell. The goal may be one too.
    StartBlocked,
    /// There is no route, because the goal is a clear cell.
    GoalBlocked,
    /// There is no route, though the start and the goal are both set.
    Unreachable,
}

/// Searches for a shortest route, a little at a time, and keeps it until the next search starts.
/// See the [module](self) for a planner in a control loop.
///
/// `S` is its scratch space: an array of `u32`, a `&mut [u32]` or a `Vec<u32>`. A large array is
/// best lent, or kept in a `static`, so that it is never copied on the stack.
///
/// # Examples
///
/// ```
/// use gridbits::route::{self, Planner, Status};
///
/// let floor = gridbits::picture![
///     "#.##",
///     "####",
/// ];
/// let mut planner = Planner::new([0; route::scratch_for(8)]);
/// assert_eq!(planner.plan(&floor, (0, 0), (0, 3))?, Status::Found);
/// assert!(planner.waypoints().eq([(0, 0), (1, 0), (1, 2), (0, 3)]));
/// # Ok::<(), gridbits::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Planner<S> {
    state: State,
    scratch: S,
}

impl<S: AsRef<[u32]> + AsMut<[u32]>> Planner<S> {
    /// An idle planner. `scratch` may hold anything, and [`scratch_for`] gives its size. Space that
    /// a search does not need costs it no time. It can be a `static`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::route::{self, Planner};
    /// const IDLE: Planner<[u32; route::scratch_for(100)]> = Planner::new([0; _]);
    /// assert_eq!(IDLE.waypoints().len(), 0);
    ///
    /// let mut words = [0; route::scratch_for(100)];
    /// let borrowing = Planner::new(&mut words[..]);
    /// ```
    pub const fn new(scratch: S) -> Self {
        Self { state: State::IDLE, scratch }
    }

    /// Drops the last search and starts another, in constant time. [`advance`](Self::advance) does
    /// the work.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`], or [`Error::MapTooLarge`] if the map has more than
    /// [`MAX_CELLS`]. The planner is then as it was.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, route::{self, Planner, Status}};
    /// let floor = picture![
    ///     "#.##",
    ///     "####",
    /// ];
    /// let mut planner = Planner::new([0; route::scratch_for(8)]);
    /// planner.start(&floor, (0, 0), (0, 3))?;
    /// assert_eq!(planner.advance(&floor, 0)?, Status::Searching);
    /// assert!(planner.start(&floor, (0, 0), (0, 4)).is_err());
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn start(&mut self, map: &Grid<impl Storage>, from: Cell, to: Cell) -> Result<(), Error> {
        self.state.start(&map.view(), from, to)
    }

    /// Works for at most `steps`, and says how the search stands. The route does not depend on how
    /// the work is divided. The [module](self) shows it in a control loop.
    ///
    /// The map may change between calls. Every answer is checked against the map of the call that
    /// gives it, and if it is not true there the search starts again, which
    /// [`restarts`](Self::restarts) counts. A route that was given is never replaced within one
    /// call, so a caller sees that it has been blocked.
    ///
    /// A step scans onwards from one jump point, or traces the finished route back by one. On a
    /// Cortex-M0, it takes at most 20,000 + 800 × (rows + columns) instructions. A call that has an
    /// answer to check adds at most 250 for each cell of the map. The check follows the route, or
    /// walks round the walls between its ends, so most cost far less.
    ///
    /// # Errors
    ///
    /// - [`Error::OutOfScratch`], now and until the next search starts.
    /// - [`Error::SizeMismatch`] if the map's size has changed since the search started.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, route::{self, Planner, Status}};
    /// let floor = picture![
    ///     "#.##",
    ///     "####",
    /// ];
    /// let mut planner = Planner::new([0; route::scratch_for(8)]);
    /// planner.start(&floor, (0, 0), (0, 3))?;
    /// while planner.advance(&floor, 1)? == Status::Searching {
    ///     // Feed the watchdog.
    /// }
    /// assert_eq!(planner.waypoints().last(), Some((0, 3)));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn advance(&mut self, map: &Grid<impl Storage>, steps: usize) -> Result<Status, Error> {
        self.state.advance(&map.view(), self.scratch.as_mut(), steps)
    }

    /// Starts a search and runs it to its end.
    ///
    /// # Errors
    ///
    /// Those of [`start`](Self::start), or [`Error::OutOfScratch`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, route::{self, Planner, Status}};
    /// let floor = picture![
    ///     "#.##",
    ///     "####",
    /// ];
    /// let mut planner = Planner::new([0; route::scratch_for(8)]);
    /// assert_eq!(planner.plan(&floor, (0, 0), (0, 3))?, Status::Found);
    /// assert_eq!(planner.plan(&floor, (0, 0), (0, 1))?, Status::GoalBlocked);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn plan(
        &mut self,
        map: &Grid<impl Storage>,
        from: Cell,
        to: Cell,
    ) -> Result<Status, Error> {
        self.start(map, from, to)?;
        loop {
            self.state.search(&map.view(), self.scratch.as_mut(), usize::MAX);
            let status = self.state.status(self.scratch.as_ref())?;
            if status != Status::Searching {
                return Ok(status);
            }
        }
    }

    /// The route's start, each cell where it turns, and its goal; one point if the start is the
    /// goal, and none unless a route was [found](Status::Found). From one point to the next is a
    /// straight or diagonal run.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, route::{self, Planner}};
    /// let floor = picture![
    ///     "#.##",
    ///     "####",
    /// ];
    /// let mut planner = Planner::new([0; route::scratch_for(8)]);
    /// planner.plan(&floor, (0, 0), (0, 3))?;
    /// assert!(planner.waypoints().eq([(0, 0), (1, 0), (1, 2), (0, 3)]));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn waypoints(&self) -> Waypoints<'_> {
        self.state.waypoints(self.scratch.as_ref())
    }

    /// How often [`advance`](Self::advance) has had to start this search again, because the map had
    /// changed. A map that keeps changing can do that for ever, so after a few restarts call
    /// [`plan`](Self::plan), which sees one map and always ends.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, route::{self, Planner, Status}};
    /// let mut planner = Planner::new([0; route::scratch_for(8)]);
    /// planner.plan(&picture!["###", "###"], (0, 0), (0, 2))?;
    /// assert_eq!(planner.restarts(), 0);
    ///
    /// // A wall appears on the route.
    /// assert_eq!(planner.advance(&picture!["#.#", "###"], 1)?, Status::Searching);
    /// assert_eq!(planner.restarts(), 1);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub const fn restarts(&self) -> usize {
        self.state.restarts()
    }

    /// The most jump points that this search has held at once, where one that waits in its queue
    /// counts twice. Try your maps on a host with ample space, and give [`scratch_for`] the
    /// largest.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{picture, route::{self, Planner, Status}};
    /// let floor = picture![
    ///     "#.##",
    ///     "####",
    /// ];
    /// let mut planner = Planner::new([0; route::scratch_for(8)]);
    /// planner.plan(&floor, (0, 0), (0, 3))?;
    ///
    /// let mut just_enough = Planner::new(vec![0; route::scratch_for(planner.jump_points())]);
    /// assert_eq!(just_enough.plan(&floor, (0, 0), (0, 3))?, Status::Found);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub const fn jump_points(&self) -> usize {
        self.state.most_slots()
    }
}
