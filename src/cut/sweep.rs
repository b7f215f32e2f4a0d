//! A first flow, by Ford and Fulkerson's uppermost-path method for planar networks.
//!
//! Push-relabel is slow where many long paths must squeeze through the same gaps: its shortest
//! paths get in each other's way, and each global relabel untangles only a few. Paths that each hug
//! the one before leave the most room for the rest.
//!
//! So the sweep goes once round the grid's edge, clockwise from a source, and looks inwards for the
//! first open cell. If that has an excess, a depth-first search takes it to a deficit, keeping its
//! right hand on the wall. No search enters a cell that one has entered before, so all of them
//! together take linear time.
//!
//! If the sinks lie along one stretch of the edge and the sources along another, this flow is
//! already a maximum. Otherwise it is a start, which push-relabel completes.

use super::links::{Link, Links};
use super::network::{INFINITE, Network};

/// On a grid with fewer cells, going round the edge costs more than the sweep saves.
pub(super) const LEAST_CELLS: usize = 256;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sweep {
    rows: usize,
    /// Which cell of the edge the sweep is at, counted clockwise from the top left, and on into a
    /// second lap. A corner counts once for each of its sides.
    position: usize,
    /// The position at which a source was first seen.
    start: Option<usize>,
    /// The way into the grid from `position`.
    inward: Link,
    /// The cell that is looked at next, or that has the excess during a search.
    cell: usize,
    is_searching: bool,
}

impl Sweep {
    pub(super) const fn new(rows: usize) -> Self {
        Self { rows, position: 0, start: None, inward: Link::Down, cell: 0, is_searching: false }
    }

    /// Works until `budget` is used up, and says whether the sweep is over.
    pub(super) fn advance(&mut self, network: &mut Network<'_>, budget: &mut usize) -> bool {
        let lap = 2 * (self.rows + network.cols);
        while self.position < self.start.unwrap_or(0) + lap {
            let Some(left) = budget.checked_sub(1) else { return false };
            *budget = left;
            let next = if self.is_searching { self.search(network) } else { self.look(network) };
            match next {
                Some(cell) => self.cell = cell,
                None => self.move_on(network.cols, lap),
            }
        }
        true
    }

    /// Looks at one cell, and gives the next to work on at this position, if any.
    fn look(&mut self, network: &Network<'_>) -> Option<usize> {
        let links = Links(*network.links.get(self.cell)?);
        match links.outgoing() {
            Link::Closed => {
                links.nearby(self.cell, network.cols).get(self.inward as usize).copied()
            }
            Link::Unlinked if self.start.is_some() => {
                self.is_searching = true;
                Some(self.cell)
            }
            Link::Terminal => {
                self.start.get_or_insert(self.position);
                None
            }
            _ => None,
        }
    }

    /// Pushes the excess one step, and gives the cell that has it now, unless the search is over.
    /// The links serve as the search's stack, and an infinite label marks a cell as entered.
    fn search(&self, network: &mut Network<'_>) -> Option<usize> {
        let links = Links::at(network.links, self.cell);
        let nearby = links.nearby(self.cell, network.cols);
        let is_first = links.incoming() == Link::Terminal;
        // Turning anticlockwise from the way back tries right, then straight on, then left.
        let mut link = if is_first { self.inward.reverse() } else { links.incoming() };
        for _ in 0..4 {
            link = anticlockwise(link);
            let next = *nearby.get(link as usize)?;
            let is_unused =
                matches!(Links::at(network.links, next).incoming(), Link::Own | Link::Unlinked);
            if is_unused && network.label(next) != INFINITE {
                return network.push(self.cell, link, INFINITE);
            }
        }
        // A dead end: go back a step.
        if is_first { None } else { network.push(self.cell, Link::Own, INFINITE) }
    }

    /// Goes to the next position on the edge.
    fn move_on(&mut self, cols: usize, lap: usize) {
        self.position += 1;
        self.is_searching = false;
        let along = if self.position < lap { self.position } else { self.position - lap };
        // The bottom and left sides are the top and right ones, turned half round.
        let is_turned = along >= lap / 2;
        let along = if is_turned { along - lap / 2 } else { along };
        if along < cols {
            self.cell = along;
            self.inward = Link::Down;
        } else {
            let row = along - cols;
            self.cell = row * cols + cols - 1;
            self.inward = Link::Left;
        }
        if is_turned {
            self.cell = self.rows * cols - 1 - self.cell;
            self.inward = self.inward.reverse();
        }
    }
}

const fn anticlockwise(link: Link) -> Link {
    match link {
        Link::Up => Link::Left,
        Link::Left => Link::Down,
        Link::Down => Link::Right,
        _ => Link::Up,
    }
}
