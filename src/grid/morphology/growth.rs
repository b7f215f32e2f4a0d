//! What all shapes share: the work before and after, and reading the cells that grow.

use crate::grid::kernel::strips::{self, Brush};
use crate::grid::kernel::{row, runs};
use crate::{GridRef, Outside, Rect, ViewMut};

/// A dilation or an erosion, by a shape that is yet to be named.
#[derive(Clone, Copy)]
pub(super) struct Growth {
    pub(super) radius: usize,
    /// Turns a word of the grid into the cells that grow: all ones for an erosion, or else zero.
    pub(super) invert: u32,
    pub(super) outside_grows: bool,
}

/// Grows the cells of a grid, of which `out` starts as a [copy](Growth::copy). It may set spare bits.
pub(super) type Shape = fn(GridRef<'_>, &mut ViewMut<'_>, Growth);

impl Growth {
    /// The set cells grow.
    pub(super) const fn dilation(radius: usize, outside: Outside) -> Self {
        Self { radius, invert: row::splat(false), outside_grows: outside.is_set() }
    }

    /// The clear cells grow.
    pub(super) const fn erosion(radius: usize, outside: Outside) -> Self {
        Self { radius, invert: row::splat(true), outside_grows: !outside.is_set() }
    }

    /// Writes the result to `out`, which has the grid's size.
    #[inline(never)]
    pub(super) fn run(mut self, grid: GridRef<'_>, mut out: ViewMut<'_>, shape: Shape) {
        let (rows, cols) = grid.shape();
        // No two cells are further apart than a grid's sides added up.
        self.radius = self.radius.min(rows.saturating_add(cols));
        self.copy(grid, &mut out);
        if self.radius > 0 {
            shape(grid.band(0..rows), &mut out, self);
        }
        if self.outside_grows {
            fill_border(&mut out, self.radius);
        }
        if self.invert == 0 {
            out.trim();
        } else {
            out.invert();
        }
    }

    /// Fills `out` with the cells that grow, from the grid's first rows.
    #[inline]
    pub(super) fn copy(self, grid: GridRef<'_>, out: &mut ViewMut<'_>) {
        runs::combine(out.words_mut(), grid.storage, move |_, word| word ^ self.invert);
    }

    /// Adds to each row of `out` the cells that grow from `distance` rows above and below it.
    #[inline(never)]
    pub(super) fn add_rows(self, grid: GridRef<'_>, out: &mut ViewMut<'_>, distance: usize) {
        let apart = distance * grid.stride();
        let words = out.words_mut();
        let add = move |own, word| own | word ^ self.invert;
        runs::combine(words, grid.storage.get(apart..).unwrap_or_default(), add);
        runs::combine(words.get_mut(apart..).unwrap_or_default(), grid.storage, add);
    }
}

/// Sets the cells that are within `radius` of the outside.
fn fill_border(grid: &mut ViewMut<'_>, radius: usize) {
    let (rows, cols) = grid.shape();
    let height = radius.min(rows);
    let width = radius.min(cols);
    let mut fill = |rows, cols| strips::paint(grid, &Rect { rows, cols }, Brush::SET);
    fill(0..height, 0..cols);
    fill(rows - height..rows, 0..cols);
    fill(0..rows, 0..width);
    fill(0..rows, cols - width..cols);
}
