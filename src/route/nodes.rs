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
//! A node's slot is `[key, parent and quadrants, next in its bucket, place]`. Its *place* is its slot in the
//! heap, or else `NOT_IN_HEAP` plus the node below it on the stack.
//!
//! A search clears nothing. A bucket is believed only if it names a node of this search that hashes
//! to that bucket, as in the sparse sets of Briggs and Torczon.
//!
//! The queue is the heap and a stack. A node that is as promising as the one being expanded cannot
//! be bettered, so it waits on the stack, which also breaks ties in favour of the newest node.

use super::binary_heap;
use super::compass::Quadrants;
use super::slot::{Entry, Node, Slot};
use crate::grid::kernel::assured;

/// The most slots that are used, so that a node has room for its parent's index.
pub(super) const MOST_SLOTS: usize = (u32::MAX >> Quadrants::BITS) as usize;
/// The index of the start's node.
pub(super) const START_NODE: usize = 0;
/// The index of no node.
const NONE: usize = MOST_SLOTS;
/// Marks the place of a node that is not in the heap.
const NOT_IN_HEAP: u32 = 1 << 31;
/// Marks the key of a bend, so that no look-up matches it.
const BEND: u32 = 1 << 31;

/// The fewest words of which [`slots`] makes this many.
pub(super) const fn words_for_slots(count: usize) -> usize {
    let words = count.saturating_mul(4);
    words.saturating_add(words.div_ceil(7))
}

/// How many words of a scratch space are buckets. The sum cannot overflow for a slice of words.
fn bucket_count(scratch: &[u32]) -> usize {
    (scratch.len() + 7) >> 3
}

/// The slots of a scratch space.
pub(super) fn slots(scratch: &[u32]) -> &[Slot] {
    assured(scratch.get(bucket_count(scratch)..)).as_chunks().0
}

/// What [`Nodes`] keeps outside the scratch space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counts {
    /// How many nodes there are. Lowering it forgets the newest bends.
    pub(super) nodes: usize,
    /// How many entries the heap has.
    heap: usize,
    /// The most that those two have come to.
    pub(super) most: usize,
    /// The index of the newest node on the stack, or `NONE`.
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

impl Arrival {
    /// Its parent and its quadrants, as a node keeps them.
    fn packed(self) -> u32 {
        (self.parent as u32) << Quadrants::BITS | self.quadrants.to_bits()
    }
}

/// What a look-up in the hash table found.
enum Lookup {
    Known {
        index: usize,
    },
    /// A node for the cell would go before this one in its bucket, or before `NONE`.
    New {
        next: usize,
    },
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
        let (buckets, rest) = assured(scratch.split_at_mut_checked(bucket_count(scratch)));
        // Only a power of two of the buckets is used.
        let hash_shift = (buckets.len().min(most_buckets) as u32 | 1).leading_zeros();
        let (slots, _) = rest.as_chunks_mut();
        let usable = slots.len().min(MOST_SLOTS);
        Self {
            buckets,
            hash_shift,
            slots: assured(slots.get_mut(..usable)),
            counts,
            is_full: false,
        }
    }

    pub(super) fn get(&mut self, index: usize) -> Option<Arrival> {
        let Node { key, arrival, .. } = Node::at(self.slots, index)?;
        let parent = (*arrival >> Quadrants::BITS) as usize;
        Some(Arrival { key: *key & !BEND, parent, quadrants: Quadrants::from_bits(*arrival) })
    }

    /// Adds the first node, which is expanded at once and is its own parent.
    pub(super) fn add_start(&mut self, key: u32) -> Option<usize> {
        let arrival = Arrival { key, parent: START_NODE, quadrants: Quadrants::ALL };
        let index = self.add([key, arrival.packed(), NONE as u32, NOT_IN_HEAP], 1)?;
        *self.buckets.get_mut(hash(key, self.hash_shift))? = index as u32;
        Some(index)
    }

    /// Adds a node that is only there to be a parent: it is neither looked up nor queued.
    pub(super) fn add_bend(&mut self, key: u32, parent: usize) -> Option<usize> {
        let arrival = Arrival { key, parent, quadrants: Quadrants::NONE };
        self.add([key | BEND, arrival.packed(), NONE as u32, NOT_IN_HEAP], 1)
    }

    /// Queues a cell; `None` if it has been reached at no more cost, or there is no room. `detour`
    /// gives how much its estimate exceeds that of the node being expanded.
    pub(super) fn offer(&mut self, new: Arrival, detour: impl FnOnce() -> u64) -> Option<()> {
        let bucket = hash(new.key, self.hash_shift);
        match self.look_up(new.key, bucket)? {
            Lookup::Known { index } => self.improve(index, new, detour),
            Lookup::New { next } => self.insert(new, bucket, next, detour()),
        }
    }

    fn look_up(&mut self, key: u32, bucket: usize) -> Option<Lookup> {
        debug_assert!(bucket < self.buckets.len());
        let first = *self.buckets.get(bucket)? as usize;
        let mut index = first;
        // The bucket may hold anything, so `first` counts only once it has proved to belong there.
        let mut next = NONE;
        while index < self.counts.nodes {
            let node = Node::at(self.slots, index)?;
            if *node.key == key {
                return Some(Lookup::Known { index });
            }
            if hash(*node.key, self.hash_shift) != bucket {
                break;
            }
            next = first;
            index = *node.next as usize;
        }
        Some(Lookup::New { next })
    }

    /// Lowers a node's estimate, if the `new` way to it is shorter. Only one in the heap can be bettered.
    fn improve(&mut self, index: usize, new: Arrival, detour: impl FnOnce() -> u64) -> Option<()> {
        let place = *Node::at(self.slots, index)?.place;
        if place & NOT_IN_HEAP != 0 {
            return None;
        }
        let place = place as usize;
        let estimate = self.counts.estimate.wrapping_add(detour());
        if estimate >= Entry::at(self.slots, place)?.estimate {
            return None;
        }
        *Node::at(self.slots, index)?.arrival = new.packed();
        binary_heap::sift_up(self.slots, place, Entry { estimate, node: index })
    }

    /// Puts a new node at the front of its bucket, and on the stack or in the heap.
    fn insert(&mut self, new: Arrival, bucket: usize, next: usize, detour: u64) -> Option<()> {
        let place_on_stack = NOT_IN_HEAP | self.counts.stack_top as u32;
        let slots_needed = if detour == 0 { 1 } else { 2 };
        let index = self.add([new.key, new.packed(), next as u32, place_on_stack], slots_needed)?;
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
    pub(super) fn pop(&mut self) -> Option<usize> {
        let top = self.counts.stack_top;
        if top != NONE {
            self.counts.stack_top = (*Node::at(self.slots, top)?.place & !NOT_IN_HEAP) as usize;
            return Some(top);
        }
        let Entry { estimate, node } = binary_heap::pop(self.slots, self.counts.heap)?;
        *Node::at(self.slots, node)?.place = NOT_IN_HEAP;
        self.counts.heap -= 1;
        self.counts.estimate = estimate;
        Some(node)
    }

    /// Adds a node, if `needed` slots are free.
    fn add(&mut self, node: Slot, needed: usize) -> Option<usize> {
        let index = self.counts.nodes;
        let used = index + self.counts.heap + needed;
        if used > self.slots.len() {
            self.is_full = true;
            return None;
        }
        *self.slots.get_mut(index)? = node;
        self.counts.nodes += 1;
        self.counts.most = self.counts.most.max(used);
        Some(index)
    }
}

/// Fibonacci hashing: the top bits of the key times 2³² over the golden ratio.
fn hash(key: u32, shift: u32) -> usize {
    // Two shifts, because with one bucket they add up to 32.
    ((key.wrapping_mul(0x9E37_79B9) >> 1) >> shift) as usize
}

/// Any hash finds the same routes, so only a test from inside sees that this one spreads its keys.
#[test]
fn a_square_of_cells_spreads_over_the_buckets() {
    let keys = super::slot::Keys::new(100);
    let mut chains = [0; 256];
    let shift = Nodes::new(&mut [0; 8 * 256], 256, Counts::ZERO).hash_shift;
    (0..256).for_each(|at| chains[hash(keys.key((at / 16, at % 16)), shift)] += 1);
    assert!(chains.iter().all(|&len| len <= 4), "{chains:?}");
}
