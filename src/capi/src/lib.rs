//! gridbits for C. `include/gridbits.h` documents every item, and a check keeps the two alike.
//!
//! `pointers` turns C's pointers into slices, and has all the `unsafe` code. `functions` converts
//! arguments. Each other file is a family of functions that call the Rust of the same name.

// The static library is built to abort, and has no `std` on any target. Tests unwind, and have it.
#![cfg_attr(panic = "abort", no_std)]
#![warn(clippy::undocumented_unsafe_blocks, clippy::indexing_slicing)]
#![expect(non_camel_case_types, reason = "these are the names in C")]

#[macro_use]
mod functions;

mod bitboard;
mod bytes;
mod combine;
mod cut;
mod error;
mod grid;
mod lines;
mod narrow;
mod options;
mod pointers;
mod regions;
mod route;
mod search;
mod stream;
mod types;

use core::ffi::{c_char, c_int, c_void};

pub use bitboard::*;
pub use bytes::*;
pub use combine::*;
pub use cut::*;
pub use error::*;
pub use grid::*;
pub use lines::*;
pub use narrow::*;
pub use options::*;
pub use pointers::*;
pub use regions::*;
pub use route::*;
pub use search::*;
pub use stream::*;
pub use types::*;

/// A static library must have one, though nothing calls it.
#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
