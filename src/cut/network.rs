//! A maximum flow, by first-in first-out push-relabel with global relabelling.
//!
//! **The network.** By Menger's theorem, the smallest cut has as many cells as there can be paths
//! that share none. So that a cell carries one path at most, it is split into an *in-node* and an
//! *out-node*. Flow runs from the sinks to the sources, against the paths: that way the last labels
//! mark the cut nearest the sources.
//!
//! The flow is stored as a matching. Each out-node is linked to one in-node at most: a neighbour's
//! if flow goes there, and its own if the cell is unused. A cell beside a sink has only an out-node,
//! which starts unlinked: it has an *excess* of one unit. A cell beside a source has only an in-node,
//! which starts unlinked too: it has a *deficit*. Each excess that reaches a deficit is one more path.
//!
//! **Push.** An out-node with an excess has five *residual edges*: to its neighbours' in-nodes and to
//! its own. It links to the one with the lowest label. The out-node that was linked there is
//! displaced, and has the excess now; for matchings this is known as a double push. Taking its own
//! in-node sends the excess back the way it came.
//!
//! **Relabel.** An in-node's *label* is a lower bound on the pushes from there to a deficit. After a
//! push, the way on from that in-node is through the pusher's other edges, so its label becomes one
//! more than the second lowest of the five. An excess whose five labels are all infinite is dropped.
//!
//! **Global relabel.** Labels fall behind as the flow changes, and pushes then go astray. Whenever
//! the pushes have cost about as much as a breadth-first search from the deficits, one such search
//! makes all the labels exact. The flow is a maximum once no excess is left.

use core::ops::Range;

use super::links::{Link, Links};
use crate::grid::kernel::assured;

/// The label of an in-node from which no deficit can be reached, and of a cell with no in-node.
pub(super) const INFINITE: u32 = u32::MAX;

/// A `u32` in scratch space, which need not be aligned.
type UnalignedU32 = [u8; 4];

/// Cells are numbered in reading order. A method with a `budget` takes the steps that it uses from
/// it, and can be called again to go on.
#[derive(Debug)]
pub(super) struct Network<'a> {
    pub(super) cols: usize,
    pub(super) links: &'a mut [u8],
    labels: &'a mut [UnalignedU32],
    /// The cells with an excess, then the queue of the global relabel. There are no more excesses
    /// than cells beside a sink, and those have no in-node to label, so one slot a cell holds both.
    queue: &'a mut [UnalignedU32],
    /// The excesses are taken in rounds. Those at `turn..round_end` wait in this round, and those at
    /// `..next_round_end` for the next.
    round_end: usize,
    turn: usize,
    next_round_end: usize,
    /// At `head..tail` are the in-nodes that the global relabel has labelled and not yet expanded.
    head: usize,
    tail: usize,
    /// The pushes since the last global relabel.
    pushes: usize,
    /// The value of the flow.
    pub(super) paths: usize,
}

impl<'a> Network<'a> {
    pub(super) fn new(cells: usize, cols: usize, scratch: &'a mut [u8]) -> Self {
        let (links, rest) = assured(scratch.split_at_mut_checked(cells));
        let (numbers, _) = rest.as_chunks_mut();
        let (labels, queue) = assured(numbers.split_at_mut_checked(cells));
        Self {
            cols,
            links,
            labels,
            queue,
            round_end: 0,
            turn: 0,
            next_round_end: 0,
            head: 0,
            tail: 0,
            pushes: 0,
            paths: 0,
        }
    }

    /// Queues the excess of `cell`, before the first round.
    pub(super) fn add_excess(&mut self, cell: usize) {
        put(self.queue, self.round_end, cell as u32);
        self.round_end += 1;
    }

    /// Gives `cells` a label of 0, and lends their links to be written.
    pub(super) fn add_cells(&mut self, cells: Range<usize>) -> &mut [u8] {
        assured(self.labels.get_mut(cells.clone())).fill([0; 4]);
        assured(self.links.get_mut(cells))
    }

    /// How many excesses may still reach a deficit.
    pub(super) fn excesses(&self) -> usize {
        self.round_end - self.turn + self.next_round_end
    }

    /// Whether the flow is a maximum, and the labels are exact.
    pub(super) fn is_finished(&self) -> bool {
        self.excesses() == 0 && self.pushes == 0
    }

    /// Counts as paths the excesses that the [sweep](super::sweep) has taken to a deficit, and takes
    /// them off the queue. Says whether that is done.
    pub(super) fn count_swept(&mut self, budget: &mut usize) -> bool {
        self.round(budget, |network, cell| {
            let has_excess = Links::at(network.links, cell).outgoing() == Link::Unlinked;
            network.paths += usize::from(!has_excess);
            has_excess.then_some(cell)
        })
    }

    /// The first half of a global relabel: from cell `from` on, each deficit gets label 0 and is
    /// queued, and all other labels become infinite. If the budget runs out, it gives the next cell.
    pub(super) fn reset_labels(&mut self, from: usize, budget: &mut usize) -> Option<usize> {
        if from == 0 {
            self.head = self.round_end;
            self.tail = self.round_end;
            self.pushes = 0;
        }
        let to = from + (*budget).min(self.links.len() - from);
        *budget -= to - from;
        assured(self.labels.get_mut(from..to)).fill(INFINITE.to_ne_bytes());
        let mut tail = self.tail;
        for (cell, links) in (from..to).zip(assured(self.links.get(from..to))) {
            if Links(*links).incoming() == Link::Unlinked {
                put(self.labels, cell, 0);
                put(self.queue, tail, cell as u32);
                tail += 1;
            }
        }
        self.tail = tail;
        (to < self.links.len()).then_some(to)
    }

    /// The second half: a breadth-first search from the deficits, backwards along residual edges.
    /// Says whether it is done.
    pub(super) fn spread_labels(&mut self, budget: &mut usize) -> bool {
        // As local values, these can stay in registers.
        let Self { cols, mut head, mut tail, .. } = *self;
        let links = &*self.links;
        let labels = &mut *self.labels;
        let queue = &mut *self.queue;
        let last = head.saturating_add(*budget);
        while head < tail.min(last) {
            let cell = get(queue, head) as usize;
            let label = get(labels, cell) + 1;
            head += 1;
            // A nearby out-node that is displaced could push to this in-node. So the in-node that it
            // is linked to now gets this label plus one.
            for out_node in Links::at(links, cell).nearby(cell, cols) {
                let link = Links::at(links, out_node).outgoing();
                let in_node =
                    if link == Link::Own { Some(out_node) } else { link.follow(out_node, cols) };
                if let Some(in_node) = in_node
                    && get(labels, in_node) == INFINITE
                {
                    put(labels, in_node, label);
                    put(queue, tail, in_node as u32);
                    tail += 1;
                }
            }
        }
        *budget -= head - self.head;
        self.head = head;
        self.tail = tail;
        head == tail
    }

    /// Pushes each excess once, and says whether it is then time for a global relabel.
    pub(super) fn discharge(&mut self, budget: &mut usize) -> bool {
        // In pushes: expanding an in-node costs about half of one, and resetting a label far less.
        let relabel_cost = self.tail / 2 + self.links.len() / 32;
        self.round(budget, Self::push_and_relabel)
            && self.pushes > 0
            && (self.round_end == 0 || self.pushes > relabel_cost)
    }

    /// Replaces each excess in the queue with what `next` gives, and says whether the round is over.
    fn round(
        &mut self,
        budget: &mut usize,
        next: impl Fn(&mut Self, usize) -> Option<usize>,
    ) -> bool {
        while self.turn < self.round_end {
            let Some(left) = budget.checked_sub(1) else { return false };
            *budget = left;
            if let Some(cell) = next(self, get(self.queue, self.turn) as usize) {
                put(self.queue, self.next_round_end, cell as u32);
                self.next_round_end += 1;
            }
            self.turn += 1;
        }
        self.round_end = self.next_round_end;
        self.turn = 0;
        self.next_round_end = 0;
        true
    }

    /// Pushes the excess of `cell` to the lowest label, and gives the cell that has it now, if any.
    fn push_and_relabel(&mut self, cell: usize) -> Option<usize> {
        // An edge is its label above its link, so one minimum finds both.
        let mut lowest = u64::MAX;
        let mut second = u64::MAX;
        for (link, in_node) in (0..).zip(Links::at(self.links, cell).nearby(cell, self.cols)) {
            let edge = u64::from(self.label(in_node)) << Link::BITS | link;
            second = second.min(lowest.max(edge));
            lowest = lowest.min(edge);
        }
        if lowest >> Link::BITS == u64::from(INFINITE) {
            return None;
        }
        let link = Link::from_bits(lowest as u8);
        let label = ((second >> Link::BITS) + 1).min(INFINITE.into()) as u32;
        let displaced = self.push(cell, link, label);
        self.pushes += 1;
        self.paths += usize::from(displaced.is_none());
        displaced
    }

    /// Links the out-node of `cell` to a nearby in-node, and gives that a new `label`. Gives the cell
    /// whose out-node is displaced, or `None` if the in-node had a deficit.
    pub(super) fn push(&mut self, cell: usize, link: Link, label: u32) -> Option<usize> {
        let in_node = link.follow(cell, self.cols)?;
        self.set_links(cell, Links::at(self.links, cell).with_outgoing(link));
        let before = Links::at(self.links, in_node);
        self.set_links(in_node, before.with_incoming(link.reverse()));
        put(self.labels, in_node, label);
        let displaced = before.incoming().follow(in_node, self.cols)?;
        self.set_links(displaced, Links::at(self.links, displaced).with_outgoing(Link::Unlinked));
        Some(displaced)
    }

    /// The label of the in-node of `cell`; infinite outside the grid.
    pub(super) fn label(&self, cell: usize) -> u32 {
        get(self.labels, cell)
    }

    fn set_links(&mut self, cell: usize, links: Links) {
        if let Some(byte) = self.links.get_mut(cell) {
            *byte = links.0;
        }
    }
}

/// Past the end, it gives [`INFINITE`].
fn get(slots: &[UnalignedU32], index: usize) -> u32 {
    slots.get(index).map_or(INFINITE, |slot| u32::from_ne_bytes(*slot))
}

fn put(slots: &mut [UnalignedU32], index: usize, value: u32) {
    if let Some(slot) = slots.get_mut(index) {
        *slot = value.to_ne_bytes();
    }
}
