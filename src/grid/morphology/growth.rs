//! What all shapes share: the work before and after, and reading the cells that grow.

use crate::grid::kernel::strips::{self, Brush};
use crate::grid::kernel::{row, runs};
use crate::grid::{Target, reshape};
use crate::{Error, GridRef, Rect, ViewMut};

#[derive(Clone, Copy)]
pub(super) struct Growth {
    pub(super) radius: usize,
    /// Turns a word of the grid into the cells that grow: all ones for an erosion, or else zero.
    invert: u32,
    outside_grows: bool,
}

/// Grows the cells of a grid, of which `out` starts as a [copy](Growth::copy). It may set spare bits.
pub(super) type Shape = fn(GridRef<'_>, &mut ViewMut<'_>, Growth);

impl Growth {
    /// The cells that have `value` grow.
    #[inline(always)]
    pub(super) const fn new(value: bool, radius: usize, outside: bool) -> Self {
        Self { radius, invert: row::splat(!value), outside_grows: outside == value }
    }

    #[inline(never)]
    pub(super) fn run(
        mut self,
        grid: GridRef<'_>,
        out: &mut Target<'_>,
        shape: Shape,
    ) -> Result<(), Error> {
        let (rows, cols) = grid.shape();
        let out = &mut reshape(out, rows, cols)?;
        // No two cells are further apart than a grid's sides added up.
        self.radius = self.radius.min(rows.saturating_add(cols));
        self.copy(grid, out);
        if self.radius > 0 {
            shape(grid.band(0..rows), out, self);
        }
        if self.outside_grows {
            let (height, width) = (self.radius.min(rows), self.radius.min(cols));
            let mut fill = |rows, cols| strips::paint(out, &Rect { rows, cols }, Brush::fill(true));
            fill(0..height, 0..cols);
            fill(rows - height..rows, 0..cols);
            fill(0..rows, 0..width);
            fill(0..rows, cols - width..cols);
        }
        if self.invert == 0 {
            out.trim()
        } else {
            out.invert()
        }
        Ok(())
    }

    /// Fills `out` with the cells that grow, from the grid's first rows.
    #[inline(always)]
    pub(super) fn copy(self, grid: GridRef<'_>, out: &mut ViewMut<'_>) {
        runs::combine(out.words_mut(), grid.storage, move |_, word| word ^ self.invert);
    }

    /// Adds to each row of `out` the cells that grow from `distance` rows above and below it.
    #[inline(never)]
    pub(super) fn add_rows(self, grid: GridRef<'_>, out: &mut ViewMut<'_>, distance: usize) {
        let (apart, words) = (distance * grid.stride(), out.words_mut());
        let add = move |own, word| own | word ^ self.invert;
        runs::combine(words, grid.storage.get(apart..).unwrap_or_default(), add);
        runs::combine(words.get_mut(apart..).unwrap_or_default(), grid.storage, add);
    }
}
