//! What a planner keeps from one call to the next, and the phases that a search goes through.

use core::mem;

use super::nodes::{Counts, Nodes, START_NODE};
use super::ray::RayCaster;
use super::search::{Current, Search, Step};
use super::slot::Keys;
use super::strip::Map;
use super::waypoints::{Trace, Waypoints};
use super::{MAX_CELLS, Status, check};
use crate::grid::kernel::assured;
use crate::{Cell, Error, GridRef};

/// All of a planner but its scratch space.
#[derive(Clone, Debug)]
pub(super) struct State {
    phase: Phase,
    shape: (usize, usize),
    from: Cell,
    to: Cell,
    keys: Keys,
    counts: Counts,
    current: Current,
    trace: Trace,
    restarts: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// A* is running.
    Expanding,
    /// It has come to the goal, and is following the nodes' parents back to the start.
    Tracing,
    /// It has an answer, or is idle.
    Over(Status),
    OutOfScratch,
}

impl State {
    pub(super) const IDLE: Self = Self {
        phase: Phase::Over(Status::Idle),
        shape: (0, 0),
        from: (0, 0),
        to: (0, 0),
        keys: Keys::new(0),
        counts: Counts::ZERO,
        current: Current::START,
        trace: Trace::EMPTY,
        restarts: 0,
    };

    pub(super) fn start(&mut self, map: &GridRef<'_>, from: Cell, to: Cell) -> Result<(), Error> {
        map.locate(from)?;
        map.locate(to)?;
        if (map.rows() as u64).wrapping_mul(map.cols() as u64) > MAX_CELLS.into() {
            return Err(Error::MapTooLarge { size: map.shape() });
        }
        self.shape = map.shape();
        self.from = from;
        self.to = to;
        self.keys = Keys::new(map.cols());
        self.counts.most = 0;
        self.restarts = 0;
        self.restart(map);
        Ok(())
    }

    fn restart(&mut self, map: &GridRef<'_>) {
        let blocked = check::blocked_end(map, self.from, self.to);
        self.phase = blocked.map_or(Phase::Expanding, Phase::Over);
        self.current = Current::START;
        self.trace = Trace::EMPTY;
        self.counts.forget_nodes();
    }

    /// Like [`search`](Self::search), on a map that may have changed since the last call.
    pub(super) fn advance(
        &mut self,
        map: &GridRef<'_>,
        scratch: &mut [u32],
        steps: usize,
    ) -> Result<Status, Error> {
        let steps = match self.phase {
            Phase::Over(Status::Idle) | Phase::OutOfScratch => return self.status(scratch),
            _ if map.shape() != self.shape => {
                return Err(Error::SizeMismatch { found: map.shape(), expected: self.shape });
            }
            // The caller may be driving this route, so it must not turn into another unannounced.
            Phase::Over(Status::Found) => 0,
            _ => self.search(map, scratch, steps),
        };
        if !self.is_true_of(map, scratch) {
            // If the new search ends within this call, it has seen one map and needs no check.
            self.restarts = self.restarts.saturating_add(1);
            self.restart(map);
            self.search(map, scratch, steps);
        }
        self.status(scratch)
    }

    /// Whether its answer, if it has one, is true of this map.
    fn is_true_of(&self, map: &GridRef<'_>, scratch: &[u32]) -> bool {
        let Phase::Over(status) = self.phase else { return true };
        match (status, check::blocked_end(map, self.from, self.to)) {
            (Status::Found, None) => {
                let mut at = self.from;
                self.waypoints(scratch).all(|to| map.is_drivable(mem::replace(&mut at, to), to))
            }
            (Status::Unreachable, None) => !check::is_reachable(map, self.from, self.to),
            (_, blocked) => blocked == Some(status),
        }
    }

    /// Takes steps until the search is over or there are none left, and says how many are left.
    pub(super) fn search(&mut self, map: &GridRef<'_>, scratch: &mut [u32], steps: usize) -> usize {
        let mut search = Search {
            caster: &RayCaster { map: Map::new(*map), goal: self.to },
            nodes: Nodes::new(scratch, map.word_count().saturating_mul(8), self.counts),
            keys: self.keys,
            from: self.from,
            cells: map.rows().saturating_mul(map.cols()),
        };
        let mut left = steps;
        while left > 0 {
            self.phase = match self.phase {
                Phase::Expanding => match search.step(&mut self.current) {
                    _ if search.nodes.is_full => Phase::OutOfScratch,
                    Step::Goal => Phase::Tracing,
                    Step::Expanded => Phase::Expanding,
                    Step::Exhausted => Phase::Over(Status::Unreachable),
                },
                Phase::Tracing => {
                    let node = &mut self.current.node;
                    *node = assured(self.trace.step(&mut search.nodes, self.keys, *node));
                    if *node == START_NODE { Phase::Over(Status::Found) } else { Phase::Tracing }
                }
                Phase::Over(_) | Phase::OutOfScratch => break,
            };
            left -= 1;
        }
        self.counts = search.nodes.counts;
        left
    }

    pub(super) const fn status(&self, scratch: &[u32]) -> Result<Status, Error> {
        match self.phase {
            Phase::Expanding | Phase::Tracing => Ok(Status::Searching),
            Phase::Over(status) => Ok(status),
            Phase::OutOfScratch => Err(Error::OutOfScratch { found: scratch.len() }),
        }
    }

    pub(super) fn waypoints<'a>(&self, scratch: &'a [u32]) -> Waypoints<'a> {
        let trace =
            if self.phase == Phase::Over(Status::Found) { self.trace } else { Trace::EMPTY };
        trace.waypoints(scratch, self.keys)
    }

    pub(super) const fn restarts(&self) -> usize {
        self.restarts
    }

    pub(super) const fn most_slots(&self) -> usize {
        self.counts.most
    }
}
