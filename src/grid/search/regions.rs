//! Connected regions, by one flood fill for each.
//!
//! A scan finds the first set cell that no flood has visited, and a flood from there visits its
//! region and measures it. The scan then goes on from the same word, and nothing needs clearing
//! between floods, so the time is linear in the grid however many regions it has.

use core::iter::{self, FusedIterator};

use super::Mean;
use super::flood::Flood;
use super::keys::Place;
use super::tally::Tally;
use crate::grid::kernel::row::{self, WORD};
use crate::{Cell, Error, Grid, GridRef, Neighbours, Rect, Storage, StorageMut, ViewMut};

/// A group of set cells that can all reach each other, and no other; see [`Grid::regions`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Region {
    /// Its first cell in reading order. [`Grid::flood_into`] gives all the others from it, and so
    /// does [`Regions::next_with_cells`] as it finds them.
    pub first: Cell,
    /// How many cells it has. It saturates at `usize::MAX`.
    pub count: usize,
    /// The smallest rectangle that holds it.
    pub bounds: Rect,
}

impl<S: Storage> Grid<S> {
    /// The connected regions of set cells, in the order of their first cells. `scratch` needs
    /// [`scratch::regions`](crate::scratch::regions) words.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, picture, scratch};
    /// let mut grid = OwnedGrid::<2>::from_picture(&["#.##", "##.."])?;
    /// let scratch = &mut [0; scratch::regions(2, 4)];
    /// assert!(grid.regions(Neighbours::Four, scratch)?.map(|region| region.count).eq([3, 2]));
    /// assert_eq!(grid.regions(Neighbours::Eight, scratch)?.count(), 1);
    /// grid.retain_regions(Neighbours::Four, scratch, |region| region.count > 2)?;
    /// assert_eq!(grid, picture!["#...", "##.."]);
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

impl<S: StorageMut> Grid<S> {
    /// Clears each of the [`regions`](Self::regions) for which `keep` returns false. It is asked
    /// once about each, in their order. `scratch` needs
    /// [`scratch::regions`](crate::scratch::regions) words. See [`regions`](Self::regions) for an
    /// example.
    pub fn retain_regions(
        &mut self,
        neighbours: Neighbours,
        scratch: &mut [u32],
        mut keep: impl FnMut(&Region) -> bool,
    ) -> Result<(), Error> {
        retain_regions(self.view_mut(), neighbours, scratch, &mut keep)
    }
}

fn retain_regions(
    mut grid: ViewMut<'_>,
    neighbours: Neighbours,
    scratch: &mut [u32],
    keep: &mut dyn FnMut(&Region) -> bool,
) -> Result<(), Error> {
    let mut regions = Regions::new(grid.view(), neighbours, scratch)?;
    // The floods below must not run on into spare bits.
    grid.trim();
    while let Some(region) = regions.next() {
        if !keep(&region) {
            // A flood clears the cells that it visits, so a second one, on the grid, erases them.
            let (mut flood, (row, col)) = (regions.flood.reborrow(), region.first);
            flood.unvisited = grid.words_mut();
            let at = flood.keys.at(row, col / WORD);
            flood.fill_region(at, row::bit(col), |_, _| {});
        }
    }
    Ok(())
}

/// The iterator of [`Grid::regions`].
#[derive(Debug)]
#[must_use]
pub struct Regions<'a> {
    /// Its unvisited cells are those of the regions that are still to come.
    flood: Flood<'a>,
    /// None of them is before this word of this row.
    row: usize,
    word: usize,
}

impl<'a> Regions<'a> {
    fn new(
        grid: GridRef<'_>,
        neighbours: Neighbours,
        scratch: &'a mut [u32],
    ) -> Result<Self, Error> {
        Ok(Self { flood: Flood::in_scratch(grid, true, neighbours, scratch)?, row: 0, word: 0 })
    }

    /// Gives each region with its centroid: the mean row and the mean column of its cells. That point
    /// need not lie in the region.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, scratch};
    /// let grid = OwnedGrid::<2>::from_picture(&[".##", "..#"])?;
    /// let scratch = &mut [0; scratch::regions(2, 3)];
    /// let mut blobs = grid.regions(Neighbours::Four, scratch)?.with_centroids();
    /// let (region, (row, col)) = blobs.next().unwrap();
    ///
    /// assert_eq!((region.count, col.sum, col.count), (3, 5, 3));
    /// assert_eq!(format!("{row:.2} {col:.2}"), "0.33 1.67");
    /// assert_eq!((row.round(), col.round()), (0, 2));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn with_centroids(mut self) -> impl Iterator<Item = (Region, (Mean, Mean))> {
        iter::from_fn(move || self.next_with_centroid())
    }

    fn next_with_centroid(&mut self) -> Option<(Region, (Mean, Mean))> {
        self.measure_next(|_, _, _| {}).map(|tally| (tally.region(), tally.centroid()))
    }

    /// Like `next`, and calls `each` once with every cell of that region, in no promised order.
    ///
    /// # Examples
    ///
    /// The hottest cell of each blob:
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, scratch};
    /// let heat = [[31, 35, 20, 33], [32, 20, 20, 38]];
    /// let warm = OwnedGrid::<2>::from_picture(&["##.#", "#..#"])?;
    /// let scratch = &mut [0; scratch::regions(2, 4)];
    /// let mut regions = warm.regions(Neighbours::Four, scratch)?;
    ///
    /// let (mut peak, mut blobs) = (0, vec![]);
    /// while let Some(region) = regions.next_with_cells(|(row, col)| peak = heat[row][col].max(peak)) {
    ///     blobs.push((region.count, peak));
    ///     peak = 0;
    /// }
    /// assert_eq!(blobs, [(3, 35), (2, 38)]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn next_with_cells(&mut self, mut each: impl FnMut(Cell)) -> Option<Region> {
        let tally = self.measure_next(|row, word, mut cells| {
            while cells != 0 {
                each((row, word * WORD + cells.trailing_zeros() as usize));
                cells &= cells - 1;
            }
        });
        Some(tally?.region())
    }

    /// The next region's first cell, as its word and its bit there.
    #[inline(always)]
    fn next_seed(&mut self) -> Option<(Place, u32)> {
        let keys = self.flood.keys;
        let mut rest = self.flood.unvisited.get(keys.at(self.row, self.word).index..)?.iter();
        let cells = loop {
            match *rest.next()? {
                0 => self.word += 1,
                cells => break cells,
            }
        };
        while self.word >= keys.stride {
            (self.row, self.word) = (self.row + 1, self.word - keys.stride);
        }
        Some((keys.at(self.row, self.word), cells & cells.wrapping_neg()))
    }

    /// Floods the next region. `report` gets its cells, as a row, a word of that row and some bits.
    #[inline(always)]
    fn measure_next(&mut self, mut report: impl FnMut(usize, usize, u32)) -> Option<Tally> {
        let ((at, first), keys) = (self.next_seed()?, self.flood.keys);
        let mut tally = Tally::new((self.row, self.word * WORD + first.trailing_zeros() as usize));
        self.flood.reborrow().fill_region(at, first, |at, cells| {
            let (row, word) = keys.row_and_word(at.key);
            tally.add(row, word, cells);
            report(row, word, cells);
        });
        Some(tally)
    }
}

impl Iterator for Regions<'_> {
    type Item = Region;

    fn next(&mut self) -> Option<Region> {
        self.measure_next(|_, _, _| {}).map(|tally| tally.region())
    }

    /// Counts the regions without measuring them.
    fn count(mut self) -> usize {
        let mut count: usize = 0;
        while let Some((at, first)) = self.next_seed() {
            self.flood.reborrow().fill_region(at, first, |_, _| {});
            count = count.saturating_add(1);
        }
        count
    }
}

impl FusedIterator for Regions<'_> {}
