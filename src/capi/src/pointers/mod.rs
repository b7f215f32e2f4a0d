//! Turns C's pointers into references. All of the library's `unsafe` code is here.
//!
//! A function takes each pointer as an [`In`] or an [`Out`], and can use it only by borrowing it
//! from its [`Call`]. The call refuses a pointer that is null or misaligned. It also remembers the
//! bytes of each loan, and so enforces Rust's rule at run time: bytes that are written have no
//! other borrower.

mod grid;
mod handle;

use core::ffi::{c_char, c_int};
use core::marker::PhantomData;
use core::{ptr, slice};

pub use grid::gridbits_grid;
pub(crate) use handle::Handle;

use crate::error::{Code, Reply, Result};

/// `const T *`.
#[repr(transparent)]
#[derive(Clone, Copy, Debug)]
pub struct In<T>(*const T);

/// `T *`.
#[repr(transparent)]
#[derive(Clone, Copy, Debug)]
pub struct Out<T>(*mut T);

impl<T> In<T> {
    pub(crate) fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// # Safety
    ///
    /// Wherever it is passed, the pointer keeps the header's rules. Above all, unless it is null or
    /// misaligned, it points to as many elements as the call says.
    pub const unsafe fn new(pointer: *const T) -> Self {
        Self(pointer)
    }
}

impl In<c_char> {
    pub(crate) const fn bytes(self) -> In<u8> {
        In(self.0.cast())
    }
}

impl<T> Out<T> {
    /// # Safety
    ///
    /// As [`In::new`], and the elements can be written.
    pub const unsafe fn new(pointer: *mut T) -> Self {
        Self(pointer)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Read,
    Write,
}

/// A range of addresses. An empty one dangles, below all memory, so it overlaps nothing.
#[derive(Clone, Copy)]
struct Loan {
    start: usize,
    end: usize,
    access: Access,
}

impl Loan {
    /// Gives the loan back, unless it overlaps `other` and one of the two is written.
    #[inline(always)]
    fn check(self, other: Option<Self>) -> Result<Self> {
        match other.filter(|other| self.access == Access::Write || other.access == Access::Write) {
            Some(other) if self.start < other.end && other.start < self.end => {
                refuse(Code::Overlap)
            }
            _ => Ok(self),
        }
    }
}

/// What one C function has borrowed. The loans last for `'a`, which ends when it returns.
///
/// Its methods are inlined and have no loop. So the compiler knows every loan, and leaves just a
/// comparison of addresses for each pair of which one is written.
pub(crate) struct Call<'a> {
    /// The latest first. No function borrows more than four grids, each a struct and its words.
    loans: [Option<Loan>; 8],
    lifetime: PhantomData<&'a mut &'a ()>,
}

/// Runs the `body` of a C function, and gives the `int` for it to return.
#[inline(always)]
pub(crate) fn call<R: Reply>(body: impl FnOnce(&mut Call<'_>) -> Result<R>) -> c_int {
    body(&mut Call { loans: [None; 8], lifetime: PhantomData }).reply()
}

/// `Err`, marked as rare, so that the compiler keeps it off the path of a good call.
#[cold]
fn refuse<T>(code: Code) -> Result<T> {
    Err(code)
}

/// Checks all that can be checked of `len` elements at `start`, and gives a pointer fit for a slice.
#[inline(always)]
fn checked<T>(start: *const T, len: usize) -> Result<*mut T> {
    if len == 0 {
        Ok(ptr::dangling_mut())
    } else if start.is_null() || !start.is_aligned() {
        refuse(Code::Pointer)
    } else if len > isize::MAX as usize / size_of::<T>() {
        refuse(Code::Argument)
    } else {
        Ok(start.cast_mut())
    }
}

impl<'a> Call<'a> {
    /// Records the loan of elements that have been [`checked`].
    #[inline(always)]
    fn record<T>(&mut self, start: *const T, len: usize, access: Access) -> Result<()> {
        let new = Loan { start: start.addr(), end: start.wrapping_add(len).addr(), access };
        let [a, b, c, d, e, f, g, oldest] = self.loans;
        debug_assert!(oldest.is_none(), "too many loans");
        self.loans = [Some(new), a, b, c, d, e, f, g];
        new.check(a)?.check(b)?.check(c)?.check(d)?.check(e)?.check(f)?.check(g).map(drop)
    }

    #[inline(always)]
    fn borrow<T>(&mut self, start: *const T, len: usize, access: Access) -> Result<*mut T> {
        let start = checked(start, len)?;
        self.record(start, len, access).map(|()| start)
    }

    #[inline(always)]
    pub(crate) fn slice<T>(&mut self, start: In<T>, len: usize) -> Result<&'a [T]> {
        // SAFETY: the pointer passed its checks, and no loan of this call writes these bytes.
        Ok(unsafe { slice::from_raw_parts(self.borrow(start.0, len, Access::Read)?, len) })
    }

    #[inline(always)]
    pub(crate) fn slice_mut<T>(&mut self, start: Out<T>, len: usize) -> Result<&'a mut [T]> {
        // SAFETY: the pointer passed its checks, and no other loan of this call has these bytes.
        Ok(unsafe { slice::from_raw_parts_mut(self.borrow(start.0, len, Access::Write)?, len) })
    }

    #[inline(always)]
    pub(crate) fn one<T>(&mut self, pointer: In<T>) -> Result<&'a T> {
        // SAFETY: as in `slice`.
        Ok(unsafe { &*self.borrow(pointer.0, 1, Access::Read)? })
    }

    #[inline(always)]
    pub(crate) fn one_mut<T>(&mut self, pointer: Out<T>) -> Result<&'a mut T> {
        // SAFETY: as in `slice_mut`.
        Ok(unsafe { &mut *self.borrow(pointer.0, 1, Access::Write)? })
    }
}
