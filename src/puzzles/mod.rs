//! Three judge puzzles, each a line of grid algebra.
//!
//! Call [`rook`], [`wolves`] and [`bomberman`] on grids, or push their text through a [`Stream`].

pub mod bomberman;
pub mod rook;
mod stream;
pub mod wolves;

#[cfg(feature = "embedded-io")]
pub use stream::SolveError;
pub use stream::{Output, Stream};
