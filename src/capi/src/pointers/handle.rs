//! Planners and streams, whose state lives in C's memory from one call to the next.

use core::slice;

use super::{Access, Call, In, Out};
use crate::error::{Code, Result};

/// A struct that is opaque to C, in which a `State` lives from one call to the next.
pub(crate) trait Handle: Sized {
    type State;
    /// Not 0, and not that of another handle.
    const MARK: u32;
    /// How many words [`Call::init`] gave the state.
    fn word_count(state: &Self::State) -> usize;
}

/// What a [`Handle`] holds.
#[repr(C)]
struct Held<State> {
    /// The handle's `MARK` between calls, which catches zeroed memory and calls from a callback.
    mark: u32,
    /// The address of the words that `state` has borrowed for good.
    words: *const u32,
    state: State,
}

impl<'a> Call<'a> {
    #[inline(always)]
    fn held<H: Handle>(&mut self, handle: *const H, access: Access) -> Result<*mut Held<H::State>> {
        const { assert!(size_of::<Held<H::State>>() <= size_of::<H>()) };
        const { assert!(align_of::<Held<H::State>>() <= align_of::<H>()) };
        Ok(self.borrow(handle, 1, access)?.cast())
    }

    /// Stores in `handle` the state that `make` builds on `len` words, which it may keep.
    #[inline(always)]
    pub(crate) fn init<H: Handle>(
        &mut self,
        handle: Out<H>,
        (words, len): (Out<u32>, usize),
        make: impl FnOnce(&'static mut [u32]) -> Result<H::State>,
    ) -> Result<()> {
        let held = self.held(handle.0, Access::Write)?;
        let words = self.borrow(words.0, len, Access::Write)?;
        // SAFETY: the header has C leave the words alone for as long as it uses the handle.
        let state = make(unsafe { slice::from_raw_parts_mut(words, len) })?;
        // SAFETY: the handle has the size and the alignment for this.
        unsafe { held.write(Held { mark: H::MARK, words, state }) };
        Ok(())
    }

    /// Checks that `handle` holds a state that no other call is using, and borrows that.
    #[inline(always)]
    fn ready<H: Handle>(
        &mut self,
        handle: *const H,
        access: Access,
    ) -> Result<*mut Held<H::State>> {
        let held = self.held(handle, access)?;
        // SAFETY: a handle is initialised or all zero, and nothing ever borrows its mark.
        if unsafe { (*held).mark } != H::MARK {
            return Err(Code::State);
        }
        // SAFETY: the mark says that `init` wrote this, and that no call is writing it.
        let (words, len) = unsafe { ((*held).words, H::word_count(&(*held).state)) };
        self.record(words, len, access)?;
        Ok(held)
    }

    #[inline(always)]
    pub(crate) fn state<H: Handle>(&mut self, handle: In<H>) -> Result<&'a H::State> {
        // SAFETY: the state is initialised, and no loan of this call writes it.
        Ok(unsafe { &(*self.ready(handle.0, Access::Read)?).state })
    }

    /// Lends `body` the state in `handle`. Meanwhile, a callback cannot reach it.
    #[inline(always)]
    pub(crate) fn with_state<H: Handle, R>(
        &mut self,
        handle: Out<H>,
        body: impl FnOnce(&mut H::State) -> Result<R>,
    ) -> Result<R> {
        let held = self.ready(handle.0, Access::Write)?;
        // SAFETY: the state is initialised, and while the mark is 0 no other call gets past `ready`.
        unsafe {
            (*held).mark = 0;
            let result = body(&mut (*held).state);
            (*held).mark = H::MARK;
            result
        }
    }
}
