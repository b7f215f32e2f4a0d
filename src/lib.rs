//! Bit grids for machines with no heap.
//!
//! Nothing here allocates, recurses, uses `unsafe` or panics, whatever the arguments. The caller
//! owns all memory, and a `const fn` gives each size.
//!
//! | For | See |
//! |---|---|
//! | maps, masks and frame buffers of any size | [`Grid!`](macro@Grid) and [`Grid`](struct@Grid) |
//! | an 8 × 8 board in one `u64` | [`Bitboard`] |
//! | a robot's shortest route | [`route`] |
//! | the fewest cells that separate two sets | [`cut`] |
//! | three judge puzzles, on grids or as their text arrives | [`puzzles`] |
//! | those puzzles' text, to and from grids | [`text`] |
//!
//! Positions are `(row, column)`, counted from 0, with row 0 at the top.
//!
//! The default features build for any target. They add the command and vector instructions on a
//! host, and nothing on a chip with no operating system. The features `defmt`, `embedded-graphics`
//! and `embedded-io` work everywhere; `arbitrary` needs `std`.

#![no_std]
// On docs.rs, this marks each item with the feature that it needs.
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations, unreachable_pub, clippy::missing_errors_doc)]
#![cfg_attr(
    not(test),
    warn(clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)
)]

#[cfg(all(feature = "_judge", not(target_os = "none")))]
#[macro_use]
extern crate std;

#[cfg(feature = "arbitrary")]
mod arbitrary;
#[cfg(all(target_arch = "avr", not(feature = "_capi")))]
mod avr;
mod bitboard;
pub mod cut;
mod direction;
mod error;
mod geometry;
mod grid;
#[cfg(all(feature = "_judge", not(target_os = "none")))]
#[doc(hidden)]
pub mod judge;
pub mod puzzles;
pub mod route;
pub mod scratch;
pub mod text;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use bitboard::{Bitboard, Square, Squares};
pub use direction::{Direction, Moves, Neighbours};
pub use error::Error;
pub use geometry::{Cell, Flip, Offset, to_offset};
pub use grid::*;
