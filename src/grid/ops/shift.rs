//! Moving all cells by an offset.

use core::ops::Range;

use crate::grid::kernel::raster::{self, Transfer};
use crate::grid::kernel::row;
use crate::grid::ops::wrap::rotate;
use crate::grid::{Grid, Offset, Op, Rect, StorageMut, ViewMut};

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
    /// # use gridbits::{Edge, OwnedGrid, picture};
    /// let mut grid = OwnedGrid::<1>::from_picture(&["##..."])?;
    /// grid.shift((0, -1), Edge::Wrap);
    /// assert_eq!(grid, picture!["#...#"]);
    /// grid.shift((0, 2), Edge::Clip);
    /// assert_eq!(grid, picture!["..#.."]);
    /// grid.shift((0, -1), Edge::Fill);
    /// assert_eq!(grid, picture![".#..#"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline]
    pub fn shift(&mut self, by: Offset, edge: Edge) {
        // Choosing here lets a program that never wraps leave out the code for that.
        match edge {
            Edge::Clip => slide(self.view_mut(), by, false),
            Edge::Fill => slide(self.view_mut(), by, true),
            Edge::Wrap => rotate(self.view_mut(), by),
        }
    }
}

/// Moves the cells, and gives the value `incoming` to the rows and columns that they leave.
fn slide(mut grid: ViewMut<'_>, by: Offset, incoming: bool) {
    let shape @ (rows, cols) = grid.shape();
    let transfer = Transfer::clipped(shape, shape, by);
    if by.1 == 0 {
        // Whole rows lie end to end, so they move as one block of memory.
        let Rect { rows: to, .. } = &transfer.to;
        let [from, to, len] =
            [transfer.from.0, to.start, to.len()].map(|rows| rows * grid.stride());
        row::move_words(grid.words_mut(), from, to, len);
    } else {
        transfer.combine(&mut grid, None, Op::Copy);
    }

    let vacated = |covered: Range<usize>, len: usize| match covered.start {
        0 => covered.end..len,
        start => 0..start,
    };
    let Rect { rows: covered_rows, cols: covered_cols } = transfer.to;
    for rect in [
        Rect { rows: vacated(covered_rows, rows), cols: 0..cols },
        Rect { rows: 0..rows, cols: vacated(covered_cols, cols) },
    ] {
        raster::fill(&mut grid, &rect, incoming);
    }
}
