//! A binary heap of nodes by estimate. Its root is the last slot, and it grows towards the nodes.
//! A place in the heap is the index of a slot. Counted from the end of the slots, with the root as 1,
//! the children of place n are 2n and 2n + 1, as in the textbook.

use super::slot::{Entry, Slot};

/// Puts `entry` at `place`, or as much nearer the root as it belongs.
pub(super) fn sift_up(slots: &mut [Slot], mut place: usize, entry: Entry) -> Option<()> {
    loop {
        let above = (slots.len() + place + 1) >> 1;
        if above >= slots.len() {
            break;
        }
        let parent = Entry::at(slots, above)?;
        if parent.estimate <= entry.estimate {
            break;
        }
        parent.put(slots, place)?;
        place = above;
    }
    entry.put(slots, place)
}

/// Takes the root of a heap of `len` entries, if any, and sifts the last entry down from there.
pub(super) fn pop(slots: &mut [Slot], len: usize) -> Option<Entry> {
    if len == 0 {
        return None;
    }
    let mut place = slots.len() - 1;
    let last = slots.len() - len;
    let root = Entry::at(slots, place)?;
    let entry = Entry::at(slots, last)?;
    // The last entry is still in its slot, so every child has a sibling to compare with.
    while 2 * place > slots.len() + last {
        let first = 2 * place - slots.len();
        let is_second = Entry::at(slots, first - 1)?.estimate < Entry::at(slots, first)?.estimate;
        let below = first - usize::from(is_second);
        let child = Entry::at(slots, below)?;
        if entry.estimate <= child.estimate {
            break;
        }
        child.put(slots, place)?;
        place = below;
    }
    entry.put(slots, place).and(Some(root))
}
