//! The four words of a slot, which hold a node or an entry of the heap.

use crate::Cell;
use crate::grid::kernel::row::join;

pub(super) type Slot = [u32; 4];

/// A cell that the search has reached.
pub(super) struct Node<'a> {
    /// The cell, as [`Keys`] packs it.
    pub(super) key: &'a mut u32,
    /// The index of the node that it was reached from, above the quadrants to scan from it.
    pub(super) arrival: &'a mut u32,
    /// The next node in its bucket.
    pub(super) next: &'a mut u32,
    /// Its place in the heap; or `NOT_IN_HEAP`, with the index of the node below it on the stack.
    pub(super) place: &'a mut u32,
}

impl<'a> Node<'a> {
    pub(super) fn at(slots: &'a mut [Slot], index: usize) -> Option<Self> {
        debug_assert!(index < slots.len());
        let [key, arrival, next, place] = slots.get_mut(index)?;
        Some(Self { key, arrival, next, place })
    }
}

/// A node that waits in the heap.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The cost of a route through the node if nothing more is in its way, less that of the start.
    pub(super) estimate: u64,
    pub(super) node: usize,
}

impl Entry {
    pub(super) fn at(slots: &[Slot], place: usize) -> Option<Self> {
        debug_assert!(place < slots.len());
        let &[low, high, node, _] = slots.get(place)?;
        Some(Self { estimate: join([low, high]), node: node as usize })
    }

    /// Writes it at `place`, and tells its node, so that its estimate can be lowered later.
    pub(super) fn put(self, slots: &mut [Slot], place: usize) -> Option<()> {
        debug_assert!(place < slots.len());
        let [low, high, node, _] = slots.get_mut(place)?;
        *low = self.estimate as u32;
        *high = (self.estimate >> 32) as u32;
        *node = self.node as u32;
        *Node::at(slots, self.node)?.place = place as u32;
        Some(())
    }
}

/// Packs a cell into 31 bits, so that unpacking it takes no division.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keys {
    col_bits: u32,
}

impl Keys {
    pub(super) const fn new(cols: usize) -> Self {
        Self { col_bits: usize::BITS - cols.saturating_sub(1).leading_zeros() }
    }

    /// A CPU of 16 bits shifts by 16 for nothing, and by a variable in a loop.
    const fn col_bits(self) -> u32 {
        if usize::BITS == 16 { 16 } else { self.col_bits }
    }

    pub(super) const fn key(self, (row, col): Cell) -> u32 {
        ((row as u32) << self.col_bits()) | col as u32
    }

    pub(super) const fn cell(self, key: u32) -> Cell {
        ((key >> self.col_bits()) as usize, (key & !(u32::MAX << self.col_bits())) as usize)
    }
}
