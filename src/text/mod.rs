//! The puzzles' text, to and from grids.
//!
//! A puzzle's cells are held as *layers*: one grid for each symbol but the empty one, in the order
//! that its [`Format`] gives. To solve text without holding it, see
//! [`Stream`](crate::puzzles::Stream).
//!
//! Text is ASCII, after a UTF-8 byte-order mark if it has one. It may have:
//!
//! - LF, CRLF or CR line ends, of which the last is optional, and empty lines anywhere;
//! - spaces, tabs, `,` and `;` around cells and numbers;
//! - cells in either letter case;
//! - a header on one line or several;
//! - one puzzle after another.
//!
//! Reading stops at the first other byte, with a [`TextError`].

mod error;
mod format;
mod message;
mod reader;
mod scanner;
#[cfg(all(feature = "simd", not(target_os = "none")))]
mod whole_rows;
mod writer;

pub use error::{Expected, Found, TextError};
pub use format::{Format, Header};
pub(crate) use format::{Layout, WordText, to_layers, to_planes};
pub use reader::{Event, Reader};
#[cfg(all(feature = "_judge", not(target_os = "none")))]
pub(crate) use scanner::is_blank;
pub(crate) use scanner::{Scanner, Step};
pub use writer::Writer;
