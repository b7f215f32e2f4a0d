//! One step of a search, for all the cells of a word at once.
//!
//! A step up or down keeps each cell's bit, in the word one row away. A step sideways leaves the
//! word only from its two end bits. Steps within a word are left to each search: a flood takes whole
//! runs there, and a path takes one cell.

use core::num::NonZero;

use crate::grid::kernel::row::WORD;
use crate::grid::kernel::stencil::spread;
use crate::{GridRef, Neighbours};

/// A search that keeps its cells as words. Steps that leave the grid arrive as spare bits, or as
/// indices out of range, and it must ignore both.
pub(super) trait Visitor {
    /// The cells of word `index` that the search may still visit.
    fn unvisited(&self, index: usize) -> u32;

    /// Visits those of `cells` that are unvisited in word `index`.
    fn visit(&mut self, index: usize, cells: u32);
}

/// How cells step from one word of a grid into the words around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct WordSteps {
    /// The words in a row. A grid with no cells has 1 here.
    stride: NonZero<u32>,
    /// Whether rows fill their last word, so that no spare bit parts one row from the next.
    rows_touch: bool,
    has_diagonals: bool,
}

impl WordSteps {
    #[inline(always)]
    pub(super) fn new(grid: GridRef<'_>, neighbours: Neighbours) -> Self {
        let has_diagonals = match neighbours {
            Neighbours::Four => false,
            Neighbours::Eight => true,
        };
        let stride = NonZero::new(grid.stride() as u32).unwrap_or(NonZero::<u32>::MIN);
        Self { stride, rows_touch: grid.cols.is_multiple_of(WORD), has_diagonals }
    }

    /// The row of word `index`, and which word of that row it is. Searches take no grid whose
    /// indices pass 32 bits, and a 32-bit division is faster than a 64-bit one.
    #[inline(always)]
    pub(super) fn position(self, index: usize) -> (usize, usize) {
        ((index as u32 / self.stride) as usize, (index as u32 % self.stride) as usize)
    }

    /// Visits the neighbours that `cells`, of word `index`, have in other words.
    #[inline(always)]
    pub(super) fn visit_neighbours(self, index: usize, cells: u32, search: &mut impl Visitor) {
        let stride = self.stride.get() as usize;
        let vertical = if self.has_diagonals { spread([0, cells, 0]) } else { cells };
        search.visit(index.wrapping_sub(stride), vertical);
        search.visit(index + stride, vertical);

        // Left, then right: the word there, the cell reached in it, and the row's end on that side.
        for (beside, cell, row_end) in
            [(index.wrapping_sub(1), cells << 31, 0), (index + 1, cells >> 31, stride - 1)]
        {
            let wraps = || self.rows_touch && self.position(index).1 == row_end;
            let mut step_to = |index: usize| {
                // `wraps` divides, so it comes after the test that usually fails.
                if search.unvisited(index) & cell != 0 && !wraps() {
                    search.visit(index, cell);
                }
            };
            step_to(beside);
            if self.has_diagonals {
                step_to(beside.wrapping_sub(stride));
                step_to(beside.wrapping_add(stride));
            }
        }
    }
}
