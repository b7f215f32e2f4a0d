//! Searches. Each moves through set cells alone, in constant stack and in time linear in the grid.

mod distances;
mod flood;
mod holes;
mod mean;
mod path;
mod regions;
mod step;
mod tally;

pub use distances::UNREACHED;
pub use mean::Mean;
pub use path::Path;
pub use regions::{Region, Regions};

use crate::{Cell, Error, GridRef};

/// Checks that all of `cells` are in the grid.
fn check_cells(grid: GridRef<'_>, mut cells: impl Iterator<Item = Cell>) -> Result<(), Error> {
    cells.try_for_each(|cell| grid.locate(cell).map(drop))
}

/// Clears the first `needed` words of `scratch`, and splits them into parts that are each as long as
/// the grid's words. The last part also gets what is left over.
fn split_scratch<'a, const PARTS: usize>(
    grid: GridRef<'_>,
    scratch: &'a mut [u32],
    needed: usize,
) -> Result<[&'a mut [u32]; PARTS], Error> {
    Error::need_scratch(needed, scratch.len())?;
    let mut rest = scratch.get_mut(..needed).unwrap_or_default();
    rest.fill(0);
    Ok(core::array::from_fn(|part| {
        let len = if part + 1 == PARTS { rest.len() } else { grid.word_count() };
        rest.split_off_mut(..len).unwrap_or_default()
    }))
}
