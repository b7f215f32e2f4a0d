//! Searches. Each moves through set cells alone, in constant stack and in time linear in the grid.

mod distances;
mod flood;
mod holes;
mod keys;
mod mean;
mod path;
mod regions;
mod tally;
mod wave;

pub use distances::{Distance, UNREACHED};
pub use mean::Mean;
pub use path::Path;
pub use regions::{Region, Regions};

use crate::{Cell, Error, GridRef};

/// A host's CPU divides quickly, but guesses which way each branch goes, and in a maze it guesses
/// badly. So there it pays to do needless work instead of branching. A chip is the opposite.
const IS_HOST: bool = cfg!(all(feature = "simd", not(target_os = "none")));

/// Checks that all of `cells` are in the grid.
fn check_cells(grid: GridRef<'_>, mut cells: impl Iterator<Item = Cell>) -> Result<(), Error> {
    cells.try_for_each(|cell| grid.locate(cell).map(drop))
}
