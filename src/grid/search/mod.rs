//! Searches. Each moves through set cells alone, in constant stack and in time linear in the grid.

mod distances;
mod flood;
mod path;
mod regions;

pub use distances::UNREACHED;
pub use path::Path;
pub use regions::{Region, Regions};

use super::row::{self, WORD};
use super::{Cell, GridRef, Neighbours};
use crate::Error;

/// Checks that all of `cells` are in the grid.
fn check_cells(grid: GridRef<'_>, mut cells: impl Iterator<Item = Cell>) -> Result<(), Error> {
    cells.try_for_each(|cell| grid.locate(cell).map(drop))
}

/// Splits the first `needed` words of `scratch`, cleared, into parts as long as the grid's words.
fn carve<'a, const PARTS: usize>(
    grid: GridRef<'_>,
    scratch: &'a mut [u32],
    needed: usize,
) -> Result<[&'a mut [u32]; PARTS], Error> {
    Error::need(needed, scratch.len())?;
    let scratch = scratch.get_mut(..needed).unwrap_or_default();
    scratch.fill(0);
    let mut parts = row::chunks_mut(scratch, grid.word_count());
    Ok(core::array::from_fn(|_| parts.next().unwrap_or_default()))
}

/// How cells step from one word of a grid into others.
#[derive(Clone, Copy, Debug)]
struct Steps {
    stride: usize,
    /// Whether a row's last word has no spare bit to part it from the next row's first.
    rows_touch: bool,
    has_diagonals: bool,
}

impl Steps {
    fn new(grid: GridRef<'_>, neighbours: Neighbours) -> Self {
        let (rows_touch, has_diagonals) =
            (grid.cols.is_multiple_of(WORD), neighbours == Neighbours::Eight);
        Self { stride: grid.stride(), rows_touch, has_diagonals }
    }

    /// Calls `visit` for the other words that `cells` of word `index` step into, with the cells
    /// reached. Steps off the grid come as spare bits, or with an index past the last word.
    #[inline(always)]
    fn leave(self, index: usize, cells: u32, mut visit: impl FnMut(usize, u32)) {
        let upright = if self.has_diagonals { row::spread([0, cells, 0]) } else { cells };
        visit(index.wrapping_sub(self.stride), upright);
        visit(index + self.stride, upright);

        let starts_a_row =
            |index: usize| self.rows_touch && index.checked_rem(self.stride) == Some(0);
        let mut sideways = |index: usize, cells: u32| {
            visit(index, cells);
            if self.has_diagonals {
                visit(index.wrapping_sub(self.stride), cells);
                visit(index.wrapping_add(self.stride), cells);
            }
        };
        if cells << 31 != 0 && !starts_a_row(index) {
            sideways(index.wrapping_sub(1), 1 << 31);
        }
        if cells >> 31 != 0 && !starts_a_row(index + 1) {
            sideways(index + 1, 1);
        }
    }
}
