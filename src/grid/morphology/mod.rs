//! Dilation and erosion: growing the set cells, or the clear ones, by a square, a diamond or a disc.
//!
//! Clear cells grow as set ones do, between two inversions. Squares, discs and small diamonds are built
//! from lines, in [`shapes`], and large diamonds have a loop of their own, in [`diamond`]. None needs
//! scratch space, and all take the outside to do nothing. If it is to grow as well, it reaches the same
//! band along each edge whatever the shape, and that band is filled last.

mod diamond;
mod growth;
mod shapes;

use growth::Growth;

use crate::grid::Target;
use crate::{Error, Grid, GridRef, Neighbours, Storage, StorageMut};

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
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, Outside, OwnedGrid, picture};
    /// let (grid, mut out) = (picture!["..##", "..##"], OwnedGrid::<2>::new());
    /// grid.dilate_into(&mut out, 1, Neighbours::Four, Outside::Clear)?;
    /// assert_eq!(out, picture![".###", ".###"]);
    /// grid.erode_into(&mut out, 1, Neighbours::Four, Outside::Set)?;
    /// assert_eq!(out, picture!["...#", "...#"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline]
    pub fn dilate_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        neighbours: Neighbours,
        outside: Outside,
    ) -> Result<(), Error> {
        grow_by_steps(self.view(), out, Growth::new(true, radius, outside.is_set()), neighbours)
    }

    /// Sets in `out` just the cells with no clear cell within `radius` steps. It takes as long as
    /// [`dilate_into`](Self::dilate_into); a radius of 0 copies the grid. See
    /// [`dilate_into`](Self::dilate_into) for an example.
    #[inline]
    pub fn erode_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        neighbours: Neighbours,
        outside: Outside,
    ) -> Result<(), Error> {
        grow_by_steps(self.view(), out, Growth::new(false, radius, outside.is_set()), neighbours)
    }

    /// Sets in `out` just the cells within `radius` of a set cell, in a straight line: those at an
    /// offset with `rows² + cols² ≤ radius²`. The time grows with the radius, up to the grid's
    /// shorter side.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Outside, OwnedGrid, picture};
    /// let mut out = OwnedGrid::<4>::new();
    /// picture!["#....", ".....", ".....", "....."].dilate_disc_into(&mut out, 3, Outside::Clear)?;
    /// assert_eq!(out, picture!["####.", "###..", "###..", "#...."]);
    /// picture![".###", "####", "####"].erode_disc_into(&mut out, 1, Outside::Clear)?;
    /// assert_eq!(out, picture!["....", ".##.", "...."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn dilate_disc_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        outside: Outside,
    ) -> Result<(), Error> {
        grow_by_disc(self.view(), out, Growth::new(true, radius, outside.is_set()))
    }

    /// Sets in `out` just the cells with no clear cell within `radius`, in a straight line: on a
    /// map of the floor, where the centre of a round robot may stand. It takes as long as
    /// [`dilate_disc_into`](Self::dilate_disc_into). See
    /// [`dilate_disc_into`](Self::dilate_disc_into) for an example.
    pub fn erode_disc_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        outside: Outside,
    ) -> Result<(), Error> {
        grow_by_disc(self.view(), out, Growth::new(false, radius, outside.is_set()))
    }
}

impl<S: StorageMut> Grid<S> {
    /// Erodes and then dilates, which drops specks and thin lines and leaves the rest as it was. It never
    /// sets a cell, and the grid's edge wears nothing away. `scratch` takes the grid's size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours::Eight, OwnedGrid, picture};
    /// let mut blobs = OwnedGrid::<2>::from_picture(&["##.##...#.", "##.##....."])?;
    /// let scratch = &mut OwnedGrid::<2>::new();
    /// blobs.open(1, Eight, scratch)?;
    /// assert_eq!(blobs, picture!["##........", "##........"]);
    /// blobs.set((1, 3), true)?;
    /// blobs.close(1, Eight, scratch)?;
    /// assert_eq!(blobs, picture!["####......", "####......"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline]
    pub fn open(
        &mut self,
        radius: usize,
        neighbours: Neighbours,
        scratch: &mut Grid<impl StorageMut>,
    ) -> Result<(), Error> {
        self.erode_into(scratch, radius, neighbours, Outside::Set)?;
        scratch.dilate_into(self, radius, neighbours, Outside::Clear)
    }

    /// Dilates and then erodes, which fills cracks and small holes. It never clears a cell.
    /// `scratch` takes the grid's size. See [`open`](Self::open) for an example.
    #[inline]
    pub fn close(
        &mut self,
        radius: usize,
        neighbours: Neighbours,
        scratch: &mut Grid<impl StorageMut>,
    ) -> Result<(), Error> {
        self.dilate_into(scratch, radius, neighbours, Outside::Clear)?;
        scratch.erode_into(self, radius, neighbours, Outside::Set)
    }
}

/// It is inlined, so that a program leaves out the code that its constant options rule out.
#[inline(always)]
fn grow_by_steps(
    grid: GridRef<'_>,
    out: &mut Target<'_>,
    growth: Growth,
    neighbours: Neighbours,
) -> Result<(), Error> {
    match (growth.radius, neighbours) {
        (1, Neighbours::Four) => growth.run(grid, out, shapes::cross),
        (1, Neighbours::Eight) => growth.run(grid, out, shapes::small_square),
        (_, Neighbours::Four) => growth.run(grid, out, diamond::grow),
        (_, Neighbours::Eight) => growth.run(grid, out, shapes::square),
    }
}

fn grow_by_disc(grid: GridRef<'_>, out: &mut Target<'_>, growth: Growth) -> Result<(), Error> {
    growth.run(grid, out, shapes::disc)
}
