//! The finished route: tracing it back from the goal, and reading it from the start.
//!
//! From its parent a node is reached by a diagonal run and then a straight one, so it adds at most
//! two turning points. Once the goal is found, no node needs its `next` or its `place`. The points
//! are written there, goal first, which takes no more space and lets any of them be read at once.

use core::fmt;
use core::iter::FusedIterator;

use super::nodes::{self, Nodes};
use super::slot::{Keys, Node, Slot};
use crate::{Cell, Offset};

/// The step from one cell towards another.
pub(super) fn direction(from: Cell, to: Cell) -> Offset {
    (to.0.cmp(&from.0) as isize, to.1.cmp(&from.1) as isize)
}

/// The points that have been written on the way back from the goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trace {
    points: usize,
    /// From the last point but one to the last.
    direction: Offset,
}

impl Trace {
    pub(super) const EMPTY: Self = Self { points: 0, direction: (0, 0) };

    /// Writes the points between `node` and its parent, and gives the parent.
    pub(super) fn step(&mut self, nodes: &mut Nodes<'_>, keys: Keys, node: usize) -> Option<usize> {
        let arrival = nodes.get(node)?;
        let cell = keys.cell(arrival.key);
        let parent = keys.cell(nodes.get(arrival.parent)?.key);
        let diagonals = cell.0.abs_diff(parent.0).min(cell.1.abs_diff(parent.1));
        let towards = |from, to| if from < to { from + diagonals } else { from - diagonals };
        let turn = (towards(parent.0, cell.0), towards(parent.1, cell.1));
        if self.points == 0 {
            self.points = 1;
            self.write_last(nodes.slots, arrival.key);
        }
        for &(from, to) in &[(cell, turn), (turn, parent)] {
            if from != to {
                // A run that keeps the direction moves the last point instead of adding one.
                if direction(from, to) != self.direction {
                    self.direction = direction(from, to);
                    self.points += 1;
                }
                self.write_last(nodes.slots, keys.key(to));
            }
        }
        Some(arrival.parent)
    }

    fn write_last(&self, slots: &mut [Slot], key: u32) {
        let last = self.points - 1;
        if let Some(Node { next, place, .. }) = Node::at(slots, last / 2) {
            *if last.is_multiple_of(2) { next } else { place } = key;
        }
    }

    pub(super) fn waypoints(self, scratch: &[u32], keys: Keys) -> Waypoints<'_> {
        Waypoints { slots: nodes::slots(scratch), keys, left: self.points }
    }
}

/// The turning points of a route, from its start to its goal; see
/// [`Planner::waypoints`](super::Planner::waypoints). `len` and `nth` take constant time.
#[derive(Clone)]
#[must_use = "an iterator does nothing until it is read"]
pub struct Waypoints<'a> {
    slots: &'a [Slot],
    keys: Keys,
    left: usize,
}

impl Iterator for Waypoints<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.left = self.left.checked_sub(1)?;
        debug_assert!(self.left / 2 < self.slots.len());
        let &[_, _, next, place] = self.slots.get(self.left / 2)?;
        Some(self.keys.cell(if self.left.is_multiple_of(2) { next } else { place }))
    }

    fn nth(&mut self, skipped: usize) -> Option<Cell> {
        self.left = self.left.saturating_sub(skipped);
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Waypoints<'_> {
    fn len(&self) -> usize {
        self.left
    }
}

impl FusedIterator for Waypoints<'_> {}

impl fmt::Debug for Waypoints<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
