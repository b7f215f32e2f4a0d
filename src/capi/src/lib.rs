//! gridbits for C. The doc comments here are those of `include/gridbits.h`.

#![cfg_attr(target_os = "none", no_std)]
#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]
#![expect(non_camel_case_types, reason = "these are the names in C")]

mod cut;
mod stream;

use core::ffi::c_int;
use core::ptr;

pub use cut::*;
use gridbits::Bitboard;
use gridbits::puzzles::rook;
pub use stream::*;

/// Success. Every error is negative.
pub const GRIDBITS_OK: c_int = 0;
/// A pointer is null or misaligned. One to no elements may be null.
pub const GRIDBITS_ERROR_POINTER: c_int = -1;
/// Some other argument makes no sense.
pub const GRIDBITS_ERROR_ARGUMENT: c_int = -2;
/// The stream is not initialised, or this call came from its own sink.
pub const GRIDBITS_ERROR_STATE: c_int = -3;
/// A buffer is too short.
pub const GRIDBITS_ERROR_SHORT: c_int = -4;
/// The text is no puzzle.
pub const GRIDBITS_ERROR_TEXT: c_int = -5;
/// There is no cut: a source is on or beside a sink.
pub const GRIDBITS_ERROR_TOUCH: c_int = -6;
/// The caller's tick stopped the work.
pub const GRIDBITS_ERROR_STOPPED: c_int = -7;

/// Gives 1 if one of `rooks` can take the king, and 0 if none can; `others` only block. A square is
/// bit `row * 8 + column`. Unless `king` has just one bit, it gives GRIDBITS_ERROR_ARGUMENT.
#[unsafe(no_mangle)]
pub extern "C" fn gridbits_rook(king: u64, rooks: u64, others: u64) -> c_int {
    match Bitboard(king).first() {
        Some(square) if king & (king - 1) == 0 => {
            rook::attacks(square, Bitboard(rooks), Bitboard(others)).into()
        }
        _ => GRIDBITS_ERROR_ARGUMENT,
    }
}

/// Checks what can be checked of a pointer to `len` elements.
fn checked<T>(start: *const T, len: usize) -> Result<*mut [T], c_int> {
    let start = if len == 0 { ptr::dangling() } else { start };
    if start.is_null() || !start.is_aligned() {
        return Err(GRIDBITS_ERROR_POINTER);
    }
    if len > isize::MAX as usize / size_of::<T>() {
        return Err(GRIDBITS_ERROR_ARGUMENT);
    }
    Ok(ptr::slice_from_raw_parts_mut(start.cast_mut(), len))
}

fn status(result: Result<(), c_int>) -> c_int {
    result.err().unwrap_or(GRIDBITS_OK)
}

/// A static library must have one, though nothing calls it.
#[cfg(target_os = "none")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
