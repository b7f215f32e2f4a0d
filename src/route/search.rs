//! A* over [jump points](super::jump), with the octile distance as its heuristic.
//!
//! A node's *estimate* is the length of a route through it, if nothing more is in its way. A* takes
//! the node of the least estimate from its queue, and *expands* it: it scans those quarters of the map
//! round the node that a shortest route may go on into, its [`Quadrants`], and queues the jump points that
//! it finds. It ends when the node that it takes is the goal.
//!
//! Two things are added to the textbook's algorithm:
//!
//! - A jump point with a single way on, a *bend*, is not worth queueing. The search follows its
//!   corridor at once, and forgets it if it is a dead end.
//! - The search runs in *steps* of bounded time, but a scan may find over a hundred jump points. So a step
//!   deals with only its [`Share`] of them. The next step scans again, and deals with the next share.

use super::compass::Quadrants;
use super::cost::Length;
use super::jump::Jump;
use super::nodes::{Arrival, Nodes, START_NODE};
use super::ray::RayCaster;
use super::slot::Keys;
use crate::Cell;

/// The most bends of a corridor that are followed at once.
const MOST_BENDS: usize = 16;

/// These costs are relative to each other: a step queues 32 jump points, or follows 4 corridors.
const QUEUE_WORK: usize = 1;
const CORRIDOR_WORK: usize = 8;
const STEP_WORK: usize = 32;

/// A search joined to its map and its scratch space, for the length of one call.
pub(super) struct Search<'a> {
    pub(super) caster: &'a RayCaster<'a>,
    pub(super) nodes: Nodes<'a>,
    pub(super) keys: Keys,
    pub(super) from: Cell,
    /// How many cells the map has. Bends are added only while there are fewer nodes than this, which
    /// bounds the scratch space.
    pub(super) cells: usize,
}

/// The node that the last step took.
#[derive(Clone, Copy, Debug)]
pub(super) struct Current {
    pub(super) node: usize,
    /// The work that has been done on it, if it needs more; otherwise 0.
    work_done: usize,
}

impl Current {
    pub(super) const START: Self = Self { node: START_NODE, work_done: 0 };
}

/// What a step came to.
pub(super) enum Step {
    /// The current node is the goal.
    Goal,
    /// It has expanded the current node, or a share of that.
    Expanded,
    /// There was no node to take.
    Exhausted,
}

impl Search<'_> {
    pub(super) fn step(&mut self, current: &mut Current) -> Step {
        let Some(Arrival { key, quadrants, .. }) = self.take_node(current) else {
            return Step::Exhausted;
        };
        let caster = self.caster;
        let cell = self.keys.cell(key);
        if cell == caster.goal {
            return Step::Goal;
        }
        let parent = Parent::expanded(current.node, cell, caster.goal);
        let mut share = Share { already_done: current.work_done, counted: 0 };
        caster.scan(cell, quadrants, &mut |jump| {
            if jump.is_bend() {
                if share.includes(CORRIDOR_WORK) {
                    self.queue_corridor(parent, jump);
                }
            } else if share.includes(QUEUE_WORK) {
                self.queue(&parent, jump.cell, jump.quadrants);
            }
        });
        current.work_done = if share.counted > share.end() { share.end() } else { 0 };
        Step::Expanded
    }

    /// The start at first, then the current node until it is finished, and then the queue's best.
    fn take_node(&mut self, current: &mut Current) -> Option<Arrival> {
        if self.nodes.counts.nodes == 0 {
            current.node = self.nodes.add_start(self.keys.key(self.from))?;
        } else if current.work_done == 0 {
            current.node = self.nodes.pop()?;
        }
        self.nodes.get(current.node)
    }

    /// Offers the queue a jump point, and says whether it was accepted.
    fn queue(&mut self, parent: &Parent, cell: Cell, quadrants: Quadrants) -> bool {
        let arrival = Arrival { key: self.keys.key(cell), parent: parent.index, quadrants };
        let detour = || parent.detour_through(cell, self.caster.goal);
        self.nodes.offer(arrival, detour).is_some()
    }

    /// Follows a corridor and queues its far end. Its bends are kept only if the queue accepts that end.
    #[inline(never)]
    fn queue_corridor(&mut self, mut parent: Parent, bend: Jump) {
        let nodes_before = self.nodes.counts.nodes;
        let end = self.follow(&mut parent, bend);
        if !end.is_some_and(|end| self.queue(&parent, end.cell, end.quadrants)) {
            self.nodes.counts.nodes = nodes_before;
        }
    }

    /// Makes each bend the parent in turn, and gives the far end of the corridor if it has one.
    fn follow(&mut self, parent: &mut Parent, mut jump: Jump) -> Option<Jump> {
        let most_nodes = self.cells.min(self.nodes.counts.nodes + MOST_BENDS);
        // Only queued nodes are recognised when they are met again, so a corridor that loops through the start
        // would be followed round and round. Such a loop has a bend in the start's row or column: queue that.
        while jump.is_bend()
            && self.nodes.counts.nodes < most_nodes
            && jump.cell != self.caster.goal
            && jump.cell.0 != self.from.0
            && jump.cell.1 != self.from.1
        {
            let cell = jump.cell;
            jump = self.caster.after_bend(jump)?;
            let index = self.nodes.add_bend(self.keys.key(cell), parent.index)?;
            *parent = Parent { index, cell, balance: parent.balance_at(cell) };
        }
        Some(jump)
    }
}

/// The part of a node's work that falls to one step. Every scan of a node finds the same jump points
/// in the same order, so a count says which they are.
struct Share {
    /// The work of earlier steps.
    already_done: usize,
    /// The work of all the jump points that this scan has found so far.
    counted: usize,
}

impl Share {
    fn end(&self) -> usize {
        self.already_done + STEP_WORK
    }

    /// Counts the next jump point's `work`, and says whether it falls to this step.
    fn includes(&mut self, work: usize) -> bool {
        let starts_at = self.counted;
        self.counted += work;
        (self.already_done..self.end()).contains(&starts_at)
    }
}

/// The node that a ray sets out from: the one being expanded, or a bend beyond it.
#[derive(Clone, Copy)]
struct Parent {
    index: usize,
    cell: Cell,
    /// The length from the expanded node to here, minus that node's heuristic. Adding the heuristic here
    /// gives the rise in the estimate, which is what the queue needs.
    balance: Length,
}

impl Parent {
    fn expanded(index: usize, cell: Cell, goal: Cell) -> Self {
        Self { index, cell, balance: -Length::between(cell, goal) }
    }

    fn balance_at(&self, cell: Cell) -> Length {
        self.balance + Length::between(self.cell, cell)
    }

    /// How much the estimate of a route that goes on to `cell` exceeds that of the expanded node.
    fn detour_through(&self, cell: Cell, goal: Cell) -> u64 {
        (self.balance_at(cell) + Length::between(cell, goal)).cost()
    }
}
