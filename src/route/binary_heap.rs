//! A binary heap of nodes by estimate, at the far end of the slots.
//!
//! Its root is the last slot, and it grows towards the nodes. A place in the heap is the index of
//! a slot. Each node is told its place, so that its estimate can be lowered.
//!
//! Where these functions give `None`, a slot was missing, which their callers rule out.

use super::nodes::{PLACE, Slot};
use crate::grid::kernel::row::join;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) estimate: u64,
    pub(super) node: u32,
}

#[inline(always)]
pub(super) fn get(slots: &[Slot], place: usize) -> Option<Entry> {
    let &[low, high, node, _] = slots.get(place)?;
    Some(Entry { estimate: join([low, high]), node })
}

#[inline(always)]
fn put(slots: &mut [Slot], place: usize, entry: Entry) -> Option<()> {
    let [low, high, node, _] = slots.get_mut(place)?;
    (*low, *high, *node) = (entry.estimate as u32, (entry.estimate >> 32) as u32, entry.node);
    slots.get_mut(entry.node as usize)?[PLACE] = place as u32;
    Some(())
}

/// Puts `entry` at `place`, or as much nearer the root as it belongs.
#[inline]
pub(super) fn sift_up(slots: &mut [Slot], mut place: usize, entry: Entry) -> Option<()> {
    loop {
        let above = (slots.len() + place + 1) >> 1;
        match get(slots, above) {
            Some(parent) if entry.estimate < parent.estimate => put(slots, place, parent)?,
            _ => return put(slots, place, entry),
        }
        place = above;
    }
}

/// Takes the root of a heap of `len` entries, and sifts the last entry down from there.
#[inline]
pub(super) fn pop(slots: &mut [Slot], len: usize) -> Option<Entry> {
    let (mut place, last) = (slots.len().checked_sub(1)?, slots.len().checked_sub(len)?);
    let (root, entry) = (get(slots, place)?, get(slots, last)?);
    // The last entry is still in its slot, so every child has a sibling to compare with.
    while 2 * place > slots.len() + last {
        let first = 2 * place - slots.len();
        let is_second = get(slots, first - 1)?.estimate < get(slots, first)?.estimate;
        let below = first - usize::from(is_second);
        let child = get(slots, below)?;
        if entry.estimate <= child.estimate {
            break;
        }
        put(slots, place, child)?;
        place = below;
    }
    put(slots, place, entry).and(Some(root))
}
