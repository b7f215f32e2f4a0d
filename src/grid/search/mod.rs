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

/// Whether to do needless work rather than branch on the cells. In a maze a host's CPU guesses half
/// of such branches wrong, and each costs it dozens of instructions. A chip does not guess.
const AVOID_BRANCHES: bool = cfg!(feature = "simd");

/// Checks that all of `cells` are in the grid.
fn check_cells(grid: GridRef<'_>, mut cells: impl Iterator<Item = Cell>) -> Result<(), Error> {
    cells.try_for_each(|cell| grid.locate(cell).map(drop))
}
