//! Connected regions.

use core::iter::{FusedIterator, zip};

use super::flood::Flood;
use super::{Enter, Steps, carve};
use crate::grid::row::WORD;
use crate::{Cell, Error, Grid, GridRef, Neighbours, Rect, Storage, scratch};

/// A group of set cells that can all reach each other, and no other; see [`Grid::regions`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Region {
    /// Its first cell in reading order. [`Grid::flood_into`] gives all the others from it.
    pub first: Cell,
    /// How many cells it has.
    pub count: usize,
    /// The smallest rectangle that holds it.
    pub bounds: Rect,
}

impl<S: Storage> Grid<S> {
    /// The connected regions of set cells, in the order of their first cells. `scratch` needs
    /// [`scratch::regions`] words.
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`].
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, scratch};
    /// let grid = OwnedGrid::<2>::from_picture(&["#.##", "##.."])?;
    /// let scratch = &mut [0; scratch::regions(2, 4)];
    /// assert!(grid.regions(Neighbours::Four, scratch)?.map(|region| region.count).eq([3, 2]));
    /// assert_eq!(grid.regions(Neighbours::Eight, scratch)?.count(), 1);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn regions<'a>(
        &self,
        neighbours: Neighbours,
        scratch: &'a mut [u32],
    ) -> Result<Regions<'a>, Error> {
        Regions::new(self.view(), neighbours, scratch)
    }
}

/// The iterator of [`Grid::regions`].
#[derive(Debug)]
#[must_use]
pub struct Regions<'a> {
    steps: Steps,
    /// The cells of the regions that are still to come, none of them before word `next`.
    dry: &'a mut [u32],
    next: usize,
    pending: &'a mut [u32],
    queue: &'a mut [u32],
}

impl<'a> Regions<'a> {
    fn new(
        grid: GridRef<'_>,
        neighbours: Neighbours,
        scratch: &'a mut [u32],
    ) -> Result<Self, Error> {
        let [dry, pending, queue] = carve(grid, scratch, scratch::regions(grid.rows, grid.cols))?;
        zip(&mut *dry, grid.words()).for_each(|(dry, word)| *dry = *word);
        Ok(Self { steps: Steps::new(grid, neighbours), dry, next: 0, pending, queue })
    }
}

impl Iterator for Regions<'_> {
    type Item = Region;

    fn next(&mut self) -> Option<Region> {
        while *self.dry.get(self.next)? == 0 {
            self.next += 1;
        }
        let stride = core::num::NonZero::new(self.steps.stride)?;
        let place = |index: usize| (index / stride, index % stride);
        let (row, word) = place(self.next);
        let bit = self.dry.get(self.next)?.trailing_zeros();

        let (mut count, mut bounds) = (0, None);
        let mut flood = Flood::new(self.dry, self.pending, self.queue);
        flood.enter(self.next, 1 << bit);
        flood.run(self.steps, |index, cells| {
            count = usize::saturating_add(count, cells.count_ones() as usize);
            Rect::cover(&mut bounds, place(index), cells);
        });
        Some(Region { first: (row, word * WORD + bit as usize), count, bounds: bounds? })
    }
}

impl FusedIterator for Regions<'_> {}
