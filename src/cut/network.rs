//! The most paths that share no cell, by push and relabel on a matching.
//!
//! Every open cell has an entrance and an exit. Each exit is linked to at most one entrance: a
//! neighbour's if a path runs that way, or else its own. A cell beside a sink has no entrance, and
//! one beside a source has no exit. So each link that is added to the matching is one more path.
//!
//! A loose exit is a *walker*. It takes the entrance that is nearest to a loose one, and the exit
//! that it displaces walks next. Distances are only lower bounds; they are raised as walkers pass,
//! and measured anew, breadth first, once that has cost about as much as measuring does.

use super::links::{END, LOOSE, Links, STAY, Way, follow, reverse};

/// The distance of a cell from which no loose entrance can be reached, or that has no entrance.
const FAR: u32 = u32::MAX;

/// A `u32` in scratch space, which need not be aligned.
type Slot = [u8; 4];

#[derive(Debug)]
pub(super) struct Network<'a> {
    cols: usize,
    pub(super) links: &'a mut [u8],
    distances: &'a mut [Slot],
    /// The walkers, then the entrances that are being measured. There are no more walkers than cells
    /// beside a sink, and those have no entrance, so a place a cell is enough for both.
    queue: &'a mut [Slot],
    /// The walkers of this round end at `round_end`. Those before `turn` have moved, and those they
    /// displaced are packed before `next_round_end`.
    round_end: usize,
    turn: usize,
    next_round_end: usize,
    /// The entrances that are measured, and whose neighbours are not.
    head: usize,
    tail: usize,
    /// The moves since the distances were exact.
    moves: usize,
    pub(super) paths: usize,
}

impl<'a> Network<'a> {
    pub(super) fn new(cells: usize, cols: usize, scratch: &'a mut [u8]) -> Self {
        let (links, rest) = scratch.split_at_mut_checked(cells).unwrap_or_default();
        let (distances, queue) =
            rest.as_chunks_mut().0.split_at_mut_checked(cells).unwrap_or_default();
        Self {
            cols,
            links,
            distances,
            queue,
            round_end: 0,
            turn: 0,
            next_round_end: 0,
            head: 0,
            tail: 0,
            moves: 0,
            paths: 0,
        }
    }

    #[inline]
    pub(super) fn add(&mut self, cell: usize, links: Links) {
        self.set_links(cell, links);
        put(self.queue, self.round_end, cell as u32);
        self.round_end += usize::from(links.on() == LOOSE);
        self.paths += usize::from(links.back() == END && links.on() == END);
    }

    pub(super) fn walkers(&self) -> usize {
        self.round_end - self.turn + self.next_round_end
    }

    /// Whether no walker is left, and the distances are exact.
    pub(super) fn is_settled(&self) -> bool {
        self.walkers() == 0 && self.moves == 0
    }

    /// Whether a loose entrance could be reached from that of `cell`, when last measured.
    pub(super) fn is_near_a_source(&self, cell: usize) -> bool {
        get(self.distances, cell) < FAR
    }

    /// Resets the distances from cell `from` on, and queues the loose entrances. If the budget runs
    /// out first, it gives the cell to go on from.
    pub(super) fn forget(&mut self, from: usize, budget: &mut usize) -> Option<usize> {
        if from == 0 {
            (self.head, self.tail, self.moves) = (self.round_end, self.round_end, 0);
        }
        let to = from + (*budget).min(self.links.len() - from);
        *budget -= to - from;
        self.distances.get_mut(from..to).unwrap_or_default().fill(FAR.to_ne_bytes());
        let mut tail = self.tail;
        for (cell, links) in (from..to).zip(self.links.get(from..to).unwrap_or_default()) {
            if Links(*links).back() == LOOSE {
                put(self.distances, cell, 0);
                put(self.queue, tail, cell as u32);
                tail += 1;
            }
        }
        self.tail = tail;
        (to < self.links.len()).then_some(to)
    }

    /// Measures outwards from the loose entrances, and says whether that is done.
    pub(super) fn measure(&mut self, budget: &mut usize) -> bool {
        let (links, distances, queue, cols) =
            (&*self.links, &mut *self.distances, &mut *self.queue, self.cols);
        let (mut head, mut tail) = (self.head, self.tail);
        let last = head.saturating_add(*budget);
        while head < tail.min(last) {
            let cell = get(queue, head) as usize;
            let distance = get(distances, cell) + 1;
            head += 1;
            // Whatever exit could take this entrance would leave its present one to a walker.
            for exit in Links::at(links, cell).places(cell, cols) {
                let on = Links::at(links, exit).on();
                let entrance = if on == STAY { Some(exit) } else { follow(exit, on, cols) };
                if let Some(entrance) = entrance
                    && get(distances, entrance) == FAR
                {
                    put(distances, entrance, distance);
                    put(queue, tail, entrance as u32);
                    tail += 1;
                }
            }
        }
        *budget -= head - self.head;
        (self.head, self.tail) = (head, tail);
        head == tail
    }

    /// Moves each walker in turn, and says whether it is time to measure again.
    pub(super) fn walk(&mut self, budget: &mut usize) -> bool {
        while self.turn < self.round_end {
            let Some(left) = budget.checked_sub(1) else { return false };
            *budget = left;
            if let Some(displaced) = self.step(get(self.queue, self.turn) as usize) {
                put(self.queue, self.next_round_end, displaced as u32);
                self.next_round_end += 1;
            }
            self.turn += 1;
        }
        (self.round_end, self.turn, self.next_round_end) = (self.next_round_end, 0, 0);
        let measuring_cost = self.tail / 2 + self.links.len() / 32;
        self.moves > 0 && (self.round_end == 0 || self.moves > measuring_cost)
    }

    /// Links `walker` to the nearest entrance, if any leads anywhere, and gives the exit displaced.
    #[inline(always)]
    fn step(&mut self, walker: usize) -> Option<usize> {
        let links = Links::at(self.links, walker);
        // With the way in the low bits, a minimum finds both the least distance and where it is.
        let (mut nearest, mut second) = (u64::MAX, u64::MAX);
        for (way, place) in (0..).zip(links.places(walker, self.cols)) {
            let ranked = u64::from(get(self.distances, place)) * 8 + way;
            (nearest, second) = (nearest.min(ranked), second.min(nearest.max(ranked)));
        }
        if nearest / 8 == u64::from(FAR) {
            return None;
        }
        let way = (nearest % 8) as Way;
        let entrance = follow(walker, way, self.cols)?;
        put(self.distances, entrance, (second / 8 + 1).min(FAR.into()) as u32);
        self.moves += 1;

        self.set_links(walker, links.with_on(way));
        let taken = Links::at(self.links, entrance);
        self.set_links(entrance, taken.with_back(reverse(way)));
        let displaced = follow(entrance, taken.back(), self.cols);
        match displaced {
            Some(exit) => self.set_links(exit, Links::at(self.links, exit).with_on(LOOSE)),
            None => self.paths += 1,
        }
        displaced
    }

    #[inline(always)]
    fn set_links(&mut self, cell: usize, links: Links) {
        if let Some(byte) = self.links.get_mut(cell) {
            *byte = links.0;
        }
    }
}

#[inline(always)]
fn get(slots: &[Slot], index: usize) -> u32 {
    slots.get(index).map_or(FAR, |slot| u32::from_ne_bytes(*slot))
}

#[inline(always)]
fn put(slots: &mut [Slot], index: usize, value: u32) {
    if let Some(slot) = slots.get_mut(index) {
        *slot = value.to_ne_bytes();
    }
}
