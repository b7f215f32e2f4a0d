//! gridbits for C. `include/gridbits.h` documents every item, and a check keeps the two alike.
//!
//! `pointers` turns C's pointers into slices, and has all the `unsafe` code. Each other file is a
//! family of functions that only convert their arguments and call the Rust of the same name.

// The static library is built to abort, and has no `std` on any target. Tests unwind, and have it.
#![cfg_attr(panic = "abort", no_std)]
#![warn(clippy::undocumented_unsafe_blocks, clippy::indexing_slicing)]
#![expect(non_camel_case_types, reason = "these are the names in C")]

mod bitboard;
mod bytes;
mod cut;
mod error;
mod grid;
mod line;
mod morphology;
mod moves;
mod options;
mod paste;
mod pointers;
mod regions;
mod route;
mod samples;
mod search;
mod sets;
mod stream;
mod types;

pub use bitboard::*;
pub use bytes::*;
pub use cut::*;
pub use error::*;
pub use grid::*;
pub use line::*;
pub use morphology::*;
pub use moves::*;
pub use options::*;
pub use paste::*;
pub use pointers::{In, Out};
pub use regions::*;
pub use route::*;
pub use samples::*;
pub use search::*;
pub use sets::*;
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
