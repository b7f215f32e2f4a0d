//! Moving cells by an offset.

use core::ops::Range;

use super::{scroll, wrap};
use crate::grid::kernel::runs;
use crate::grid::kernel::strips::{self, Brush};
use crate::{Grid, Offset, Rect, StorageMut, ViewMut};

/// What becomes of the cells that [`Grid::shift`] moves over an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Edge {
    /// They are lost, and clear cells come in at the other side.
    Clip,
    /// They come in at the other side.
    Wrap,
    /// They are lost, and set cells come in at the other side: for a map of obstacles that scrolls,
    /// where ground not yet seen must count as blocked.
    Fill,
}

impl<S: StorageMut> Grid<S> {
    /// Moves every cell down and right `by` an offset of any size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Edge, OwnedGrid, Rect, picture};
    /// let mut grid = OwnedGrid::<1>::from_picture(&["##..."])?;
    /// grid.shift((0, -1), Edge::Wrap);
    /// assert_eq!(grid, picture!["#...#"]);
    /// grid.shift((0, 2), Edge::Clip);
    /// assert_eq!(grid, picture!["..#.."]);
    /// grid.shift_rect(Rect { rows: 0..1, cols: 0..4 }, (0, -1), Edge::Fill);
    /// assert_eq!(grid, picture![".#.#."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline]
    pub fn shift(&mut self, by: Offset, edge: Edge) {
        // Choosing here lets a program that never wraps leave out the code for that.
        match edge {
            Edge::Clip => slide(self.view_mut(), by, false),
            Edge::Fill => slide(self.view_mut(), by, true),
            Edge::Wrap => wrap::whole_grid(self.view_mut(), by),
        }
    }

    /// Like [`shift`](Self::shift), within `rect` alone: for a ticker or a chart. The rectangle is
    /// first clipped to the grid, and the cells around it stay as they are. See
    /// [`shift`](Self::shift) for an example.
    #[inline]
    pub fn shift_rect(&mut self, rect: Rect, by: Offset, edge: Edge) {
        match edge {
            Edge::Clip => slide_rect(self.view_mut(), rect, by, false),
            Edge::Fill => slide_rect(self.view_mut(), rect, by, true),
            Edge::Wrap => wrap::rectangle(self.view_mut(), rect, by),
        }
    }
}

/// Moves all the grid's words as one long row. Whatever that carries from one row into another lands
/// in the vacated columns or in the spare bits.
fn slide(mut grid: ViewMut<'_>, by @ (down, right): Offset, incoming: bool) {
    let (rows, cols) = grid.shape();
    if down.unsigned_abs() < rows && right.unsigned_abs() < cols {
        let stride = grid.stride() as isize;
        runs::slide(grid.words_mut(), down * stride, right);
    }
    vacate(&mut grid, Rect { rows: 0..rows, cols: 0..cols }, by, incoming);
    grid.trim();
}

fn slide_rect(mut grid: ViewMut<'_>, rect: Rect, by @ (down, right): Offset, incoming: bool) {
    let rect = grid.clip(rect);
    if down.unsigned_abs() < rect.rows.len() && right.unsigned_abs() < rect.cols.len() {
        let band = &mut grid.band_mut(rect.rows.clone());
        scroll::sideways(band, &rect.cols, right);
        scroll::vertically(band, &rect.cols, down);
    }
    vacate(&mut grid, rect, by, incoming);
}

/// Gives the value `incoming` to the rows and the columns of `rect` that a move has left.
#[inline(always)]
fn vacate(
    grid: &mut ViewMut<'_>,
    Rect { rows, cols }: Rect,
    (down, right): Offset,
    incoming: bool,
) {
    let vacated = |all: &Range<usize>, by: isize| {
        let len = by.unsigned_abs().min(all.len());
        if by < 0 { all.end - len..all.end } else { all.start..all.start + len }
    };
    let brush = Brush::fill(incoming);
    strips::paint(grid, &Rect { rows: vacated(&rows, down), cols: cols.clone() }, brush);
    strips::paint(grid, &Rect { rows, cols: vacated(&cols, right) }, brush);
}
