//! Searches. Each moves through set cells alone, in constant stack and in time linear in the grid.
//!
//! | Search | Algorithm |
//! |---|---|
//! | floods, regions and holes | a scanline fill, in [`flood`] |
//! | distances | breadth-first search, in [`distances`] |
//! | paths | [`lee`]'s and [`hadlock`]'s, which each spread a [`wave`] |

mod distances;
mod flood;
mod hadlock;
mod holes;
mod keys;
mod lee;
mod mean;
mod path;
mod queue;
mod record;
mod regions;
mod spans;
mod stack;
mod tally;
mod wave;

pub use distances::{Distance, UNREACHED};
pub use mean::Mean;
pub use path::Path;
pub use regions::{Region, Regions};

use crate::grid::kernel::assured;
use crate::{Cell, Error, GridRef};

/// Checks that all of `cells` are in the grid.
fn check_cells(grid: GridRef<'_>, mut cells: impl Iterator<Item = Cell>) -> Result<(), Error> {
    cells.try_for_each(|cell| grid.locate(cell).map(drop))
}

/// Shares out scratch space whose length has been checked: its first `len` words, and the rest.
fn split(words: &mut [u32], len: usize) -> (&mut [u32], &mut [u32]) {
    assured(words.split_at_mut_checked(len))
}
