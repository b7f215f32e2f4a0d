//! A* over jump points, with the octile distance as its heuristic.
//!
//! To expand the most promising node, the search scans its quadrants and queues the jump points
//! that it finds. One with a single way on, a bend, is not worth queueing: the search follows the
//! corridor at once, and forgets it if it is a dead end.

use super::cost::Length;
use super::jump::{Jump, Quadrants};
use super::nodes::{Arrival, Nodes};
use super::ray::RayCaster;
use super::slot::Keys;
use crate::Cell;

/// The most bends of a corridor that are followed at once.
const MOST_BENDS: usize = 16;
/// The work that a step takes on. It leaves the rest to the next step, which scans again.
const STEP_WORK: usize = 32;
/// The work of following a corridor, where that of queueing a jump point is 1.
const CORRIDOR_WORK: usize = 8;

/// A search joined to its map and its scratch space, for the length of one call.
pub(super) struct Search<'a> {
    pub(super) caster: &'a RayCaster<'a>,
    pub(super) nodes: Nodes<'a>,
    pub(super) keys: Keys,
    pub(super) from: Cell,
    /// No bend is added to this many nodes, which bounds the scratch space.
    pub(super) cells: usize,
    pub(super) parent: Parent,
    /// The work so far in this step. That of earlier steps counts below 0, and so wraps to too much.
    pub(super) work: usize,
}

/// The node that a jump sets out from: the one being expanded, or a bend beyond it.
#[derive(Clone, Copy, Default)]
pub(super) struct Parent {
    index: usize,
    cell: Cell,
    /// The length from the expanded node to here, less the heuristic at the expanded node.
    balance: Length,
}

impl Parent {
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn balance_at(&self, cell: Cell) -> Length {
        self.balance + Length::between(self.cell, cell)
    }
}

impl Search<'_> {
    /// Goes on with expanding `node` if only some of that work is `done`, and otherwise takes the
    /// next from the queue. Says whether it is the goal; `None` if there is no next node.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub(super) fn step(&mut self, node: &mut usize, done: &mut usize) -> Option<bool> {
        if self.nodes.counts.nodes == 0 {
            *node = self.nodes.add_start(self.keys.key(self.from))?;
        } else if *done == 0 {
            *node = self.nodes.pop()?;
        }
        let Arrival { key, quadrants, .. } = self.nodes.get(*node)?;
        let (cell, caster) = (self.keys.cell(key), self.caster);
        if cell == caster.goal {
            return Some(true);
        }
        self.parent = Parent { index: *node, cell, balance: -Length::between(cell, caster.goal) };
        self.work = done.wrapping_neg();
        caster.scan(cell, quadrants, &mut |jump| {
            if jump.is_bend() {
                self.take_corridor(jump);
            } else {
                self.queue(jump.cell, jump.quadrants());
            }
        });
        let is_unfinished = self.work.cast_signed() > STEP_WORK.cast_signed();
        *done = if is_unfinished { *done + STEP_WORK } else { 0 };
        Some(false)
    }

    /// Offers the queue a jump point, if that is this step's work, and says whether it was taken.
    #[inline(never)]
    fn queue(&mut self, cell: Cell, quadrants: Quadrants) -> bool {
        let (is_due, parent) = (self.work < STEP_WORK, &self.parent);
        self.work = self.work.wrapping_add(1);
        let detour = || (parent.balance_at(cell) + Length::between(cell, self.caster.goal)).cost();
        let arrival = Arrival { key: self.keys.key(cell), parent: parent.index, quadrants };
        is_due && self.nodes.offer(arrival, detour).is_some()
    }

    /// Follows a corridor, if that is this step's work, and keeps its bends if they lead anywhere.
    #[inline(never)]
    fn take_corridor(&mut self, bend: Jump) {
        let (work, nodes, parent) = (self.work, self.nodes.counts.nodes, self.parent);
        if work < STEP_WORK
            && !self.follow(bend).is_some_and(|end| self.queue(end.cell, end.quadrants()))
        {
            self.nodes.counts.nodes = nodes;
        }
        (self.work, self.parent) = (work.wrapping_add(CORRIDOR_WORK), parent);
    }

    /// Makes each bend the parent in turn, and gives the far end of the corridor if it has one.
    #[inline(always)]
    fn follow(&mut self, mut jump: Jump) -> Option<Jump> {
        let most_nodes = self.cells.min(self.nodes.counts.nodes + MOST_BENDS);
        // A corridor could be a ring through the start. The bends in line with the start are
        // queued, so that the search knows them when it comes round again.
        while jump.is_bend()
            && self.nodes.counts.nodes < most_nodes
            && jump.cell != self.caster.goal
            && jump.cell.0 != self.from.0
            && jump.cell.1 != self.from.1
        {
            let cell = jump.cell;
            jump = self.caster.round(jump)?;
            let index = self.nodes.add_bend(self.keys.key(cell), self.parent.index)?;
            self.parent = Parent { index, cell, balance: self.parent.balance_at(cell) };
        }
        Some(jump)
    }
}
