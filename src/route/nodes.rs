//! The nodes that a search has reached, and its queue of them, in the caller's words.
//!
//! ```text
//! | buckets | nodes →      ← binary heap |
//! ```
//!
//! An eighth of the words are the buckets of a chained hash table, which finds a cell's node. The
//! rest are slots. Nodes fill them from one end and the heap from the other, so the search runs out
//! of space only when all are in use.
//!
//! A search clears nothing. A bucket is believed only if it names a node of this search that hashes
//! to that bucket, as in the sparse sets of Briggs and Torczon.
//!
//! The queue is the heap and a stack. A node that is as promising as the one being expanded cannot
//! be bettered, so it waits on the stack, which also breaks ties in favour of the newest node.

use super::binary_heap;
use super::jump::{ALL_QUADRANTS, Quadrants};
use super::slot::{Entry, Node, Slot};

const PARENT_SHIFT: u32 = ALL_QUADRANTS.count_ones();
/// The most slots that are used, so that a node has room for its parent's index.
pub(super) const MOST_SLOTS: usize = (u32::MAX >> PARENT_SHIFT) as usize;
/// The index of no node.
const NONE: usize = MOST_SLOTS;
/// Marks the place of a node that is not in the heap. On the stack, it goes with the node below.
const SETTLED: u32 = 1 << 31;
/// Marks the key of a bend, so that no look-up matches it.
const BEND: u32 = 1 << 31;

/// The fewest words of which [`slots`] makes this many.
pub(super) const fn words_for_slots(count: usize) -> usize {
    let words = count.saturating_mul(4);
    words.saturating_add(words.div_ceil(7))
}

/// The slots of a scratch space.
pub(super) fn slots(scratch: &[u32]) -> &[Slot] {
    scratch.split_at(scratch.len().div_ceil(8).min(scratch.len())).1.as_chunks().0
}

/// What [`Nodes`] keeps outside the scratch space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counts {
    /// How many nodes there are. Lowering it forgets the newest bends.
    pub(super) nodes: usize,
    heap: usize,
    /// The most that those two have come to.
    pub(super) most: usize,
    stack_top: usize,
    /// The estimate of the node being expanded.
    estimate: u64,
}

impl Counts {
    pub(super) const ZERO: Self = Self { nodes: 0, heap: 0, most: 0, stack_top: NONE, estimate: 0 };

    pub(super) const fn forget_nodes(&mut self) {
        *self = Self { most: self.most, ..Self::ZERO };
    }
}

/// How a cell was reached, and where to search on from it.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) key: u32,
    pub(super) parent: usize,
    pub(super) quadrants: Quadrants,
}

pub(super) struct Nodes<'a> {
    buckets: &'a mut [u32],
    /// How far to shift a hash to get its bucket.
    hash_shift: u32,
    pub(super) slots: &'a mut [Slot],
    pub(super) counts: Counts,
    /// Whether a node has been refused for want of a slot.
    pub(super) is_full: bool,
}

impl<'a> Nodes<'a> {
    /// `most_buckets` keeps a small map's nodes together in the cache, however large `scratch` is.
    pub(super) fn new(scratch: &'a mut [u32], most_buckets: usize, counts: Counts) -> Self {
        let (buckets, rest) = scratch.split_at_mut(scratch.len().div_ceil(8).min(scratch.len()));
        let hash_shift = (buckets.len().min(most_buckets) as u32 | 1).leading_zeros();
        let slots = rest.as_chunks_mut().0;
        let usable = slots.len().min(MOST_SLOTS);
        Self { buckets, hash_shift, slots: slots.split_at_mut(usable).0, counts, is_full: false }
    }

    #[inline]
    pub(super) fn get(&mut self, index: usize) -> Option<Arrival> {
        let Node { key, arrival, .. } = Node::at(self.slots, index)?;
        let parent = (*arrival >> PARENT_SHIFT) as usize;
        Some(Arrival { key: *key & !BEND, parent, quadrants: *arrival as usize & ALL_QUADRANTS })
    }

    /// Adds the first node, which is expanded at once.
    pub(super) fn add_start(&mut self, key: u32) -> Option<usize> {
        let index = self.add([key, ALL_QUADRANTS as u32, NONE as u32, SETTLED], 1)?;
        *self.buckets.get_mut(hash(key, self.hash_shift))? = index as u32;
        Some(index)
    }

    /// Adds a node that is only there to be a parent: it is neither looked up nor queued.
    #[inline]
    pub(super) fn add_bend(&mut self, key: u32, parent: usize) -> Option<usize> {
        self.add([key | BEND, (parent as u32) << PARENT_SHIFT, NONE as u32, SETTLED], 1)
    }

    /// Queues a cell; `None` if it has been reached at no more cost, or there is no room. `detour`
    /// gives how much its estimate exceeds that of the node being expanded.
    #[inline(always)]
    pub(super) fn offer(&mut self, new: Arrival, detour: impl FnOnce() -> u64) -> Option<()> {
        let arrival = ((new.parent as u32) << PARENT_SHIFT) | new.quadrants as u32;
        let bucket = hash(new.key, self.hash_shift);
        debug_assert!(bucket < self.buckets.len());
        let first = *self.buckets.get(bucket)? as usize;
        let (mut index, mut next) = (first, NONE);
        while index < self.counts.nodes {
            let node = Node::at(self.slots, index)?;
            if *node.key == new.key {
                let place = (*node.place < SETTLED).then_some(*node.place as usize)?;
                let estimate = self.counts.estimate.wrapping_add(detour());
                if estimate >= Entry::at(self.slots, place)?.estimate {
                    return None;
                }
                *Node::at(self.slots, index)?.arrival = arrival;
                return binary_heap::sift_up(self.slots, place, Entry { estimate, node: index });
            }
            if hash(*node.key, self.hash_shift) != bucket {
                break;
            }
            (index, next) = (*node.next as usize, first);
        }

        let detour = detour();
        let node = [new.key, arrival, next as u32, SETTLED | self.counts.stack_top as u32];
        let index = self.add(node, if detour == 0 { 1 } else { 2 })?;
        *self.buckets.get_mut(bucket)? = index as u32;
        if detour == 0 {
            self.counts.stack_top = index;
            return Some(());
        }
        self.counts.heap += 1;
        let entry = Entry { estimate: self.counts.estimate.wrapping_add(detour), node: index };
        binary_heap::sift_up(self.slots, self.slots.len() - self.counts.heap, entry)
    }

    /// Takes a node of the least estimate from the queue.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<usize> {
        let top = self.counts.stack_top;
        if top != NONE {
            self.counts.stack_top = (*Node::at(self.slots, top)?.place & !SETTLED) as usize;
            return Some(top);
        }
        let Entry { estimate, node } = binary_heap::pop(self.slots, self.counts.heap)?;
        *Node::at(self.slots, node)?.place = SETTLED;
        (self.counts.heap, self.counts.estimate) = (self.counts.heap - 1, estimate);
        Some(node)
    }

    /// Adds a node, if `needed` slots are free.
    #[inline]
    fn add(&mut self, node: Slot, needed: usize) -> Option<usize> {
        let index = self.counts.nodes;
        let used = index + self.counts.heap + needed;
        if used > self.slots.len() {
            self.is_full = true;
            return None;
        }
        *self.slots.get_mut(index)? = node;
        (self.counts.nodes, self.counts.most) = (index + 1, self.counts.most.max(used));
        Some(index)
    }
}

/// Fibonacci hashing: the top bits of the key times 2³² over the golden ratio.
fn hash(key: u32, shift: u32) -> usize {
    ((key.wrapping_mul(0x9E37_79B9) >> 1) >> shift) as usize
}

/// Any hash finds the same routes, so only a test from inside sees that this one spreads its keys.
#[test]
fn a_square_of_cells_spreads_over_the_buckets() {
    let (keys, mut chains) = (super::slot::Keys::new(100), [0; 256]);
    let shift = Nodes::new(&mut [0; 8 * 256], 256, Counts::ZERO).hash_shift;
    (0..256).for_each(|at| chains[hash(keys.key((at / 16, at % 16)), shift)] += 1);
    assert!(chains.iter().all(|&len| len <= 4), "{chains:?}");
}
