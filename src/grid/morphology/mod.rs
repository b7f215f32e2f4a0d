//! Dilation and erosion: growing the set cells, or the clear ones, by a square, a diamond or a disc.
//!
//! Clear cells grow as set ones do, between two inversions. Squares, discs and small diamonds are built
//! from lines, in [`shapes`], and large diamonds have a loop of their own, in [`diamond`]. None needs
//! scratch space, and all take the outside to do nothing. If it is to grow as well, it reaches the same
//! band along each edge whatever the shape, and that band is filled last.

mod diamond;
mod growth;
mod narrow;
mod shapes;
mod smoothing;

use growth::{Growth, Shape};

use crate::grid::kernel::row::WORD;
use crate::grid::{Target, reshape};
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
    /// # Errors
    ///
    /// As [`reset`](Self::reset), if `out` cannot take this grid's size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Neighbours, Outside, picture};
    /// let mut out = <Grid![3, 5]>::new();
    /// picture![
    ///     ".....",
    ///     ".#...",
    ///     ".....",
    /// ].dilate_into(&mut out, 1, Neighbours::Four, Outside::Clear)?;
    /// assert_eq!(out, picture![
    ///     ".#...",
    ///     "###..",
    ///     ".#...",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline(always)]
    pub fn dilate_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        neighbours: Neighbours,
        outside: Outside,
    ) -> Result<(), Error> {
        out.resize(self.shape())?;
        grow(self.borrowed(), out.borrowed_mut(), Growth::dilation(radius, outside), neighbours);
        Ok(())
    }

    /// Sets in `out` just the cells with no clear cell within `radius` steps. It takes as long as
    /// [`dilate_into`](Self::dilate_into); a radius of 0 copies the grid.
    ///
    /// # Errors
    ///
    /// As [`reset`](Self::reset), if `out` cannot take this grid's size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Neighbours, Outside, picture};
    /// let mut out = <Grid![3, 5]>::new();
    /// picture![
    ///     "####.",
    ///     "#####",
    ///     "#####",
    /// ].erode_into(&mut out, 1, Neighbours::Eight, Outside::Clear)?;
    /// assert_eq!(out, picture![
    ///     ".....",
    ///     ".##..",
    ///     ".....",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline(always)]
    pub fn erode_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        neighbours: Neighbours,
        outside: Outside,
    ) -> Result<(), Error> {
        out.resize(self.shape())?;
        grow(self.borrowed(), out.borrowed_mut(), Growth::erosion(radius, outside), neighbours);
        Ok(())
    }

    /// Sets in `out` just the cells within `radius` of a set cell, in a straight line: those at an
    /// offset with `rows² + cols² ≤ radius²`. The time grows with the radius, up to the grid's
    /// shorter side.
    ///
    /// # Errors
    ///
    /// As [`reset`](Self::reset), if `out` cannot take this grid's size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Outside, picture};
    /// let mut dot = <Grid![4, 5]>::new();
    /// dot.set((0, 0), true)?;
    /// let mut out = <Grid![4, 5]>::new();
    /// dot.dilate_disc_into(&mut out, 3, Outside::Clear)?;
    /// assert_eq!(out, picture![
    ///     "####.",
    ///     "###..",
    ///     "###..",
    ///     "#....",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn dilate_disc_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        outside: Outside,
    ) -> Result<(), Error> {
        grow_by_disc(self.view(), out, Growth::dilation(radius, outside))
    }

    /// Sets in `out` just the cells with no clear cell within `radius`, in a straight line: on a
    /// map of the floor, where the centre of a round robot may stand. It takes as long as
    /// [`dilate_disc_into`](Self::dilate_disc_into).
    ///
    /// # Errors
    ///
    /// As [`reset`](Self::reset), if `out` cannot take this grid's size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Outside, picture};
    /// let mut out = <Grid![3, 4]>::new();
    /// picture![
    ///     ".###",
    ///     "####",
    ///     "####",
    /// ].erode_disc_into(&mut out, 1, Outside::Clear)?;
    /// assert_eq!(out, picture![
    ///     "....",
    ///     ".##.",
    ///     "....",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn erode_disc_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        radius: usize,
        outside: Outside,
    ) -> Result<(), Error> {
        grow_by_disc(self.view(), out, Growth::erosion(radius, outside))
    }
}

fn grow_by_disc(grid: GridRef<'_>, out: &mut Target<'_>, growth: Growth) -> Result<(), Error> {
    growth.run(grid, reshape(out, grid.rows(), grid.cols())?, shapes::disc);
    Ok(())
}

/// Picks a kernel. It is inlined, so that a program leaves out those that its constants rule out.
#[inline(always)]
fn grow(
    grid: Grid<impl Storage>,
    mut out: Grid<impl StorageMut>,
    growth: Growth,
    neighbours: Neighbours,
) {
    if growth.radius == 1 && grid.cols() <= WORD {
        return match growth.invert {
            0 => narrow::grow_by_one::<0>(grid, out, growth.outside_grows, neighbours),
            _ => narrow::grow_by_one::<{ u32::MAX }>(grid, out, growth.outside_grows, neighbours),
        };
    }
    let shape: Shape = match (growth.radius, neighbours) {
        (1, Neighbours::Four) => shapes::cross,
        (1, Neighbours::Eight) => shapes::small_square,
        (_, Neighbours::Four) => diamond::grow,
        (_, Neighbours::Eight) => shapes::square,
    };
    growth.run(grid.view(), out.view_mut(), shape);
}
