//! Dilation and erosion: growing the set cells, or the clear ones, by a square, a diamond or a disc.
//!
//! A radius of 1 is one pass of the [`stencil`]. Squares and discs are built from blits of the whole
//! grid, in [`shapes`], and large diamonds have a loop of their own, in [`diamond`]. None needs scratch
//! space, and all take the outside to do nothing. If it is to grow as well, it reaches the same band
//! along each edge whatever the shape, and that band is filled last.

mod diamond;
mod shapes;

use crate::grid::kernel::raster;
use crate::grid::kernel::stencil;
use crate::grid::{Grid, GridRef, Op, Rect, Storage, StorageMut, Target, ViewMut};
use crate::{Error, Neighbours};

/// What an operation takes to lie beyond the grid's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Outside {
    /// Clear cells: erosion eats in from the edges.
    Clear,
    /// Set cells: dilation grows in from the edges, and a piece collides with them.
    Set,
}

impl Outside {
    pub(super) const fn is_set(self) -> bool {
        match self {
            Self::Clear => false,
            Self::Set => true,
        }
    }
}

impl<S: Storage> Grid<S> {
    /// Sets in `out` just the cells within `radius` steps of a set cell. Past the first few steps, the time
    /// grows with the logarithm of the radius; a radius of 0 copies the grid.
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`] if `out` has too little storage.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, Outside, OwnedGrid, picture};
    /// let mut grown = OwnedGrid::<2>::new();
    /// picture!["..#", "..."].dilate_into(&mut grown, 1, Neighbours::Four, Outside::Clear)?;
    /// assert_eq!(grown, picture![".##", "..#"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn dilate_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        neighbours: Neighbours,
        outside: Outside,
    ) -> Result<(), Error> {
        grow_by_steps(self.view(), out, Growth { value: true, radius, outside }, neighbours)
    }

    /// Sets in `out` just the cells with no clear cell within `radius` steps. It takes as long as
    /// [`dilate_into`](Self::dilate_into); a radius of 0 copies the grid.
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`] if `out` has too little storage.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, Outside, OwnedGrid, picture};
    /// let full = picture!["###", "###", "###"];
    /// let mut worn = OwnedGrid::<3>::new();
    ///
    /// full.erode_into(&mut worn, 1, Neighbours::Four, Outside::Clear)?;
    /// assert_eq!(worn, picture!["...", ".#.", "..."]);
    /// full.erode_into(&mut worn, 1, Neighbours::Four, Outside::Set)?;
    /// assert_eq!(worn, full);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn erode_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        neighbours: Neighbours,
        outside: Outside,
    ) -> Result<(), Error> {
        grow_by_steps(self.view(), out, Growth { value: false, radius, outside }, neighbours)
    }

    /// Sets in `out` just the cells within `radius` of a set cell, in a straight line: those at an
    /// offset with `rows² + cols² ≤ radius²`. The time grows with the radius, up to the grid's
    /// shorter side.
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`] if `out` has too little storage.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Outside, OwnedGrid, picture};
    /// let post = picture!["#....", ".....", ".....", "....."];
    /// let mut too_near = OwnedGrid::<4>::new();
    /// post.dilate_disc_into(&mut too_near, 3, Outside::Clear)?;
    /// assert_eq!(too_near, picture!["####.", "###..", "###..", "#...."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn dilate_disc_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        outside: Outside,
    ) -> Result<(), Error> {
        grow_by_disc(self.view(), out, Growth { value: true, radius, outside })
    }

    /// Sets in `out` just the cells with no clear cell within `radius`, in a straight line: on a map
    /// of the floor, where the centre of a round robot may stand. It takes as long as
    /// [`dilate_disc_into`](Self::dilate_disc_into).
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`] if `out` has too little storage.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Outside, OwnedGrid, picture};
    /// let floor = picture![".###", "####", "####"];
    /// let mut fits = OwnedGrid::<3>::new();
    /// floor.erode_disc_into(&mut fits, 1, Outside::Clear)?;
    /// assert_eq!(fits, picture!["....", ".##.", "...."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn erode_disc_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        outside: Outside,
    ) -> Result<(), Error> {
        grow_by_disc(self.view(), out, Growth { value: false, radius, outside })
    }
}

#[derive(Clone, Copy)]
struct Growth {
    /// The cells that grow: set ones for a dilation, and clear ones for an erosion.
    value: bool,
    radius: usize,
    outside: Outside,
}

impl Growth {
    /// How a moved copy of the grid is merged into the result.
    const fn op(self) -> Op {
        if self.value { Op::Union } else { Op::Intersection }
    }

    /// No two cells are further apart than a grid's sides added up, so a larger radius adds nothing.
    fn limited_to(self, grid: GridRef<'_>) -> Self {
        Self { radius: self.radius.min(grid.rows.saturating_add(grid.cols)), ..self }
    }

    fn grow_from_outside(self, out: &mut ViewMut<'_>) {
        if self.outside.is_set() == self.value {
            let (rows, cols) = out.shape();
            let (height, width) = (self.radius.min(rows), self.radius.min(cols));
            for band in [
                Rect { rows: 0..height, cols: 0..cols },
                Rect { rows: rows - height..rows, cols: 0..cols },
                Rect { rows: 0..rows, cols: 0..width },
                Rect { rows: 0..rows, cols: cols - width..cols },
            ] {
                raster::fill(out, &band, self.value);
            }
        }
    }
}

fn grow_by_steps(
    grid: GridRef<'_>,
    out: &mut Target<'_>,
    growth: Growth,
    neighbours: Neighbours,
) -> Result<(), Error> {
    let (out, growth) = (&mut super::reshape(out, grid.rows, grid.cols)?, growth.limited_to(grid));
    match (growth.radius, neighbours) {
        (0, _) => out.copy_words(grid),
        (1, _) => stencil::grow_once(grid, out, growth.value, neighbours),
        (_, Neighbours::Four) => diamond::grow(grid, out, growth),
        (_, Neighbours::Eight) => shapes::square(grid, out, growth),
    }
    growth.grow_from_outside(out);
    Ok(())
}

fn grow_by_disc(grid: GridRef<'_>, out: &mut Target<'_>, growth: Growth) -> Result<(), Error> {
    let (out, growth) = (&mut super::reshape(out, grid.rows, grid.cols)?, growth.limited_to(grid));
    shapes::disc(grid, out, growth);
    growth.grow_from_outside(out);
    Ok(())
}
