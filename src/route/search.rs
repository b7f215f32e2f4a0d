//! A* over jump points, with the octile distance as its heuristic.
//!
//! Each step takes the most promising node from the queue, scans its quadrants, and queues the
//! jump points that it finds. One with a single way on, a bend, is not worth queueing: the search
//! follows the corridor at once, and forgets it if it is a dead end.

use super::cost::Length;
use super::jump::{ALL_QUADRANTS, Jump, Quadrants, RayCaster};
use super::nodes::{Counts, Keys, Node, Nodes};
use super::waypoints::{Trace, Waypoints};
use super::{MAX_CELLS, Status};
use crate::{Cell, Error, GridRef};

/// The most bends that are followed at once, so that a step stays short.
const MOST_BENDS: usize = 16;

/// All of a planner but its scratch space.
#[derive(Clone, Debug)]
pub(super) struct State {
    phase: Phase,
    shape: (usize, usize),
    from: Cell,
    to: Cell,
    counts: Counts,
    trace: Trace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Idle,
    Expanding,
    Tracing,
    Over(Status),
    OutOfScratch,
}

impl State {
    pub(super) const IDLE: Self = Self {
        phase: Phase::Idle,
        shape: (0, 0),
        from: (0, 0),
        to: (0, 0),
        counts: Counts::ZERO,
        trace: Trace::new(0),
    };

    pub(super) fn start(&mut self, map: GridRef<'_>, from: Cell, to: Cell) -> Result<(), Error> {
        map.locate(from)?;
        map.locate(to)?;
        if (map.rows() as u64).wrapping_mul(map.cols() as u64) > MAX_CELLS.into() {
            return Err(Error::MapTooLarge { size: map.shape() });
        }
        let phase = match (map.get(from), map.get(to)) {
            (Some(false), _) => Phase::Over(Status::StartBlocked),
            (_, Some(false)) => Phase::Over(Status::GoalBlocked),
            _ => Phase::Expanding,
        };
        *self = Self { phase, shape: map.shape(), from, to, ..Self::IDLE };
        Ok(())
    }

    pub(super) fn advance(
        &mut self,
        map: GridRef<'_>,
        scratch: &mut [u32],
        mut steps: usize,
    ) -> Result<Status, Error> {
        let found = scratch.len();
        let mut planning = Planning {
            caster: &RayCaster::new(map, self.to),
            nodes: Nodes::new(scratch, map.word_count().saturating_mul(8), self.counts),
            keys: Keys::new(self.shape.1),
            from: self.from,
            to: self.to,
        };
        let result = loop {
            self.phase = match self.phase {
                Phase::Idle => break Ok(Status::Idle),
                Phase::Over(status) => break Ok(status),
                Phase::OutOfScratch => break Err(Error::OutOfScratch { found }),
                _ if map.shape() != self.shape => {
                    break Err(Error::SizeMismatch { found: map.shape(), expected: self.shape });
                }
                _ if steps == 0 => break Ok(Status::Searching),
                Phase::Expanding => planning.step(&mut self.trace),
                Phase::Tracing if self.trace.step(&mut planning.nodes, planning.keys) => {
                    Phase::Over(Status::Found)
                }
                Phase::Tracing => Phase::Tracing,
            };
            steps -= 1;
        };
        self.counts = planning.nodes.counts;
        result
    }

    pub(super) fn waypoints<'a>(&self, scratch: &'a [u32]) -> Waypoints<'a> {
        let trace =
            if self.phase == Phase::Over(Status::Found) { self.trace } else { Trace::new(0) };
        trace.waypoints(scratch, Keys::new(self.shape.1))
    }

    pub(super) const fn most_slots(&self) -> usize {
        self.counts.most
    }
}

/// A search joined to its map and its scratch space, for the length of one call.
struct Planning<'a> {
    caster: &'a RayCaster<'a>,
    nodes: Nodes<'a>,
    keys: Keys,
    from: Cell,
    to: Cell,
}

/// The node that a jump sets out from: the one being expanded, or a bend beyond it.
#[derive(Clone, Copy)]
struct Parent {
    index: u32,
    cell: Cell,
    /// The length from the expanded node to here, less the heuristic at the expanded node.
    balance: Length,
}

impl Parent {
    fn expanded(index: u32, cell: Cell, goal: Cell) -> Self {
        Self { index, cell, balance: -Length::between(cell, goal) }
    }

    fn balance_at(&self, cell: Cell) -> Length {
        self.balance + Length::between(self.cell, cell)
    }
}

impl Planning<'_> {
    /// Expands one node. If that is the goal, it starts `trace` there.
    #[inline]
    fn step(&mut self, trace: &mut Trace) -> Phase {
        if self.nodes.len() == 0 {
            self.queue(&Parent::expanded(0, self.from, self.to), self.from, ALL_QUADRANTS);
        }
        let Some(index) = self.nodes.pop() else {
            return self.unless_full(Phase::Over(Status::Unreachable));
        };
        let node = self.nodes.get(index);
        let cell = self.keys.cell(node.key);
        if cell == self.to {
            *trace = Trace::new(index);
            return Phase::Tracing;
        }
        let parent = &Parent::expanded(index, cell, self.to);
        self.caster.scan(cell, node.quadrants, &mut |jump| {
            if jump.is_bend() {
                self.follow(parent, jump);
            } else {
                self.queue(parent, jump.cell, jump.quadrants());
            }
        });
        self.unless_full(Phase::Expanding)
    }

    fn unless_full(&self, phase: Phase) -> Phase {
        if self.nodes.is_full { Phase::OutOfScratch } else { phase }
    }

    /// Offers the queue a cell, and says whether it was taken.
    #[inline(never)]
    fn queue(&mut self, parent: &Parent, cell: Cell, quadrants: Quadrants) -> bool {
        let node = Node { key: self.keys.key(cell), parent: parent.index, quadrants };
        self.nodes.offer(node, || (parent.balance_at(cell) + Length::between(cell, self.to)).cost())
    }

    /// Follows a corridor from its first bend, and offers the queue its far end.
    #[inline(never)]
    fn follow(&mut self, parent: &Parent, mut jump: Jump) {
        let (len, mut parent) = (self.nodes.len(), *parent);
        // A corridor could be a ring through the start. The bends in line with the start are
        // queued, so that the search knows them when it comes round again.
        while jump.is_bend()
            && self.nodes.len() - len < MOST_BENDS
            && jump.cell != self.to
            && jump.cell.0 != self.from.0
            && jump.cell.1 != self.from.1
        {
            let Some(next) = self.caster.round(jump) else { return self.nodes.drop_bends(len) };
            let Some(index) = self.nodes.add_bend(self.keys.key(jump.cell), parent.index) else {
                return;
            };
            parent = Parent { index, cell: jump.cell, balance: parent.balance_at(jump.cell) };
            jump = next;
        }
        if !self.queue(&parent, jump.cell, jump.quadrants()) {
            self.nodes.drop_bends(len);
        }
    }
}
