//! A stack of the [keys](super::keys) of words, which survives an overflow.
//!
//! When a key does not fit, the stack notes only how large it was. After its own keys, it then gives
//! every key up to that one. So its user must be able to see that a word needs no work. That happens at
//! most once for each stackful, so if the slots go with the grid's words, the time stays linear.

use super::keys::Keys;

pub(super) struct Stack<'a> {
    slots: &'a mut [u32],
    len: usize,
    /// Any key below this may have been dropped.
    dropped_below: usize,
}

impl<'a> Stack<'a> {
    pub(super) fn new(slots: &'a mut [u32]) -> Self {
        Self { slots, len: 0, dropped_below: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0 && self.dropped_below == 0
    }

    pub(super) fn push(&mut self, key: usize) {
        if let Some(slot) = self.slots.get_mut(self.len) {
            *slot = key as u32;
            self.len += 1;
        } else {
            self.dropped_below = self.dropped_below.max(key + 1);
        }
    }

    pub(super) fn pop(&mut self, keys: Keys) -> Option<usize> {
        if self.len > 0 {
            self.len -= 1;
            return Some(*self.slots.get(self.len)? as usize);
        }
        loop {
            self.dropped_below = self.dropped_below.checked_sub(1)?;
            // The keys between the end of one row and the start of the next are no word's.
            if keys.col(self.dropped_below) < keys.width {
                return Some(self.dropped_below);
            }
        }
    }
}
