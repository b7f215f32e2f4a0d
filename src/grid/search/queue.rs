//! A first-in, first-out queue of [keys](super::keys): a ring buffer in scratch space.

use crate::grid::kernel::seldom;

/// The slot at `tail` is always free, so it holds one key fewer than it has slots.
#[derive(Debug)]
pub(super) struct Queue<'a> {
    slots: &'a mut [u32],
    head: usize,
    tail: usize,
}

impl<'a> Queue<'a> {
    pub(super) fn new(slots: &'a mut [u32]) -> Self {
        Self { slots, head: 0, tail: 0 }
    }

    /// There must be room for it.
    pub(super) fn push(&mut self, key: usize) {
        if let Some(slot) = self.slots.get_mut(self.tail) {
            *slot = key as u32;
            self.tail = self.wrap(self.tail + 1);
        }
        debug_assert!(self.tail != self.head, "the queue has overflowed");
    }

    pub(super) fn pop(&mut self) -> Option<usize> {
        if self.head == self.tail {
            return None;
        }
        let key = *self.slots.get(self.head)?;
        self.head = self.wrap(self.head + 1);
        Some(key as usize)
    }

    fn wrap(&self, slot: usize) -> usize {
        if slot == self.slots.len() { seldom(0) } else { slot }
    }
}
