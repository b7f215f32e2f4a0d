//! Opening and closing: an erosion and a dilation, one after the other.

use crate::grid::kernel::blit;
use crate::grid::kernel::op::rule;
use crate::{Error, Grid, GridMut, GridRef, Neighbours, Outside, Rect, StorageMut};
use crate::{scratch, to_offset};

impl<S: StorageMut> Grid<S> {
    /// Erodes and then dilates. That keeps just the cells which lie in a whole diamond (four ways) or
    /// square (eight ways) of set cells, so it drops specks, thin lines and sharp corners. Cells beyond the
    /// edge count as set, since a blob may go on there. It never sets a cell.
    ///
    /// # Errors
    ///
    /// As [`reset`](Self::reset), if `scratch` cannot take the grid's size.
    ///
    /// # Examples
    ///
    /// A square fits a block's corners, and a diamond does not:
    ///
    /// ```
    /// # use gridbits::{Grid, Neighbours, picture, sized_picture};
    /// let mut blobs = sized_picture![
    ///     ".......",
    ///     ".###.#.",
    ///     ".###...",
    ///     ".###...",
    ///     ".......",
    /// ];
    /// let mut scratch = <Grid![5, 7]>::new();
    /// blobs.open(1, Neighbours::Eight, &mut scratch)?;
    /// assert_eq!(blobs.count(), 9);
    /// blobs.open(1, Neighbours::Four, &mut scratch)?;
    /// assert_eq!(blobs, picture![
    ///     ".......",
    ///     "..#....",
    ///     ".###...",
    ///     "..#....",
    ///     ".......",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline(always)]
    pub fn open(
        &mut self,
        radius: usize,
        neighbours: Neighbours,
        scratch: &mut Grid<impl StorageMut>,
    ) -> Result<(), Error> {
        self.erode_into(scratch, radius, neighbours, Outside::Set)?;
        scratch.dilate_into(self, radius, neighbours, Outside::Clear)
    }

    /// Dilates and then erodes, as if the grid lay in an endless clear plane. That fills cracks and small
    /// holes. It never clears a cell, and never joins a blob to the edge.
    ///
    /// # Errors
    ///
    /// [`Error::ScratchTooShort`] if `scratch` has fewer words than [`scratch::close`] gives.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, picture, scratch, sized_picture};
    /// let mut blobs = sized_picture![
    ///     ".......",
    ///     ".##.##.",
    ///     ".......",
    /// ];
    /// blobs.close(1, Neighbours::Eight, &mut [0; scratch::close(3, 7, 1)])?;
    /// assert_eq!(blobs, picture![
    ///     ".......",
    ///     ".#####.",
    ///     ".......",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline(always)]
    pub fn close(
        &mut self,
        radius: usize,
        neighbours: Neighbours,
        scratch: &mut [u32],
    ) -> Result<(), Error> {
        // The dilation needs room to grow past the edges, so both steps work on a copy with a margin.
        let margin = scratch::closing_margin(self.rows(), self.cols(), radius);
        let [mut copy, mut dilated] = with_margin(self.view(), margin, scratch)?;
        copy.dilate_into(&mut dilated, margin, neighbours, Outside::Clear)?;
        dilated.erode_into(&mut copy, margin, neighbours, Outside::Set)?;
        let inside = Rect::new((margin, margin), self.shape());
        copy.crop_into(&mut self.view_mut(), inside)
    }
}

/// Makes two grids in `scratch`: a copy of `grid` with a clear margin all round, and room for another.
fn with_margin<'a>(
    grid: GridRef<'_>,
    margin: usize,
    scratch: &'a mut [u32],
) -> Result<[GridMut<'a>; 2], Error> {
    let needed = scratch::close(grid.rows(), grid.cols(), margin);
    let found = scratch.len();
    let (first, second) = scratch
        .get_mut(..needed)
        .and_then(|words| words.split_at_mut_checked(needed / 2))
        .ok_or(Error::ScratchTooShort { found, needed })?;
    let mut copy = Grid::new_in(first);
    copy.reset(grid.rows() + 2 * margin, grid.cols() + 2 * margin)?;
    blit::combine::<rule::Union>(&mut copy, &grid, to_offset((margin, margin)));
    Ok([copy, Grid::new_in(second)])
}
