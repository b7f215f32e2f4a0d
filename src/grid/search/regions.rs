//! Connected regions, by one flood fill for each.
//!
//! A scan finds the first set cell that no flood has visited, and a flood from there visits its
//! region and measures it. The scan then goes on from the same word, and nothing needs clearing
//! between floods, so the time is linear in the grid however many regions it has.

use core::iter::{self, FusedIterator};
use core::mem;

use super::Mean;
use super::flood::{Flood, Through};
use super::tally::Tally;
use crate::grid::kernel::row::WORD;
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
    /// # Errors
    ///
    /// [`Error::MapTooLarge`] or [`Error::ScratchTooShort`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, picture, scratch};
    /// let grid = picture![
    ///     "#.##",
    ///     "##..",
    /// ];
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

impl<S: StorageMut> Grid<S> {
    /// Clears each of the [`regions`](Self::regions) for which `keep` returns false. It is asked
    /// once about each, in their order. `scratch` needs
    /// [`scratch::regions`](crate::scratch::regions) words.
    ///
    /// # Errors
    ///
    /// [`Error::MapTooLarge`] or [`Error::ScratchTooShort`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, picture, scratch, sized_picture};
    /// let mut grid = sized_picture![
    ///     "#.##",
    ///     "##..",
    /// ];
    /// let scratch = &mut [0; scratch::regions(2, 4)];
    /// grid.retain_regions(Neighbours::Four, scratch, |region| region.count > 2)?;
    /// assert_eq!(grid, picture![
    ///     "#...",
    ///     "##..",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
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
    let mut words = grid.words_mut();
    while let Some(region) = regions.next() {
        if !keep(&region) {
            // A flood clears the cells that it visits, so a second one, on the grid, erases them.
            mem::swap(&mut regions.flood.unvisited, &mut words);
            regions.measure(region.first);
            mem::swap(&mut regions.flood.unvisited, &mut words);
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
        let flood = Flood::in_scratch(grid, Through::SetCells, neighbours, scratch)?;
        Ok(Self { flood, row: 0, word: 0 })
    }

    /// Gives each region with its centroid: the mean row and the mean column of its cells. That point
    /// need not lie in the region.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, picture, scratch};
    /// let grid = picture![
    ///     ".##",
    ///     "..#",
    /// ];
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
        let first = self.next_seed()?;
        let tally = self.tally(first, |_, _, _| {});
        Some((tally.region(), tally.centroid()))
    }

    /// Like `next`, and calls `each` once with every cell of that region, in no promised order.
    ///
    /// # Examples
    ///
    /// The hottest cell of each blob:
    ///
    /// ```
    /// # use gridbits::{Neighbours, picture, scratch};
    /// let heat = [[31, 35, 20, 33], [32, 20, 20, 38]];
    /// let warm = picture![
    ///     "##.#",
    ///     "#..#",
    /// ];
    /// let scratch = &mut [0; scratch::regions(2, 4)];
    /// let mut regions = warm.regions(Neighbours::Four, scratch)?;
    ///
    /// let mut peak = 0;
    /// let mut blobs = vec![];
    /// while let Some(region) = regions.next_with_cells(|(row, col)| peak = heat[row][col].max(peak)) {
    ///     blobs.push((region.count, peak));
    ///     peak = 0;
    /// }
    /// assert_eq!(blobs, [(3, 35), (2, 38)]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn next_with_cells(&mut self, mut each: impl FnMut(Cell)) -> Option<Region> {
        let first = self.next_seed()?;
        let tally = self.tally(first, |row, word, mut cells| {
            while cells != 0 {
                each((row, word * WORD + cells.trailing_zeros() as usize));
                cells &= cells - 1;
            }
        });
        Some(tally.region())
    }

    /// The next region's first cell.
    #[inline(always)]
    fn next_seed(&mut self) -> Option<Cell> {
        let keys = self.flood.keys;
        let mut rest = self.flood.unvisited.get(keys.at(self.row, self.word).index..)?.iter();
        let cells = loop {
            match *rest.next()? {
                0 => self.word += 1,
                cells => break cells,
            }
        };
        // The scan counted words without regard to the ends of rows.
        while self.word >= keys.width {
            self.row += 1;
            self.word -= keys.width;
        }
        Some((self.row, self.word * WORD + cells.trailing_zeros() as usize))
    }

    /// Floods the region that starts at `first`.
    fn measure(&mut self, first: Cell) -> Region {
        self.tally(first, |_, _, _| {}).region()
    }

    /// The same, and `report` gets its cells: a row, a word of that row, and some bits.
    fn tally(&mut self, first: Cell, mut report: impl FnMut(usize, usize, u32)) -> Tally {
        let keys = self.flood.keys;
        let mut tally = Tally::new(first);
        self.flood.fill_region(first, |at, cells| {
            let row = keys.row(at.key);
            let word = keys.col(at.key);
            tally.add(row, word, cells);
            report(row, word, cells);
        });
        tally
    }
}

impl Iterator for Regions<'_> {
    type Item = Region;

    fn next(&mut self) -> Option<Region> {
        let first = self.next_seed()?;
        Some(self.measure(first))
    }

    /// Counts the regions without measuring them.
    fn count(mut self) -> usize {
        let mut count: usize = 0;
        while let Some(first) = self.next_seed() {
            self.flood.fill_region(first, |_, _| {});
            count = count.saturating_add(1);
        }
        count
    }
}

impl FusedIterator for Regions<'_> {}
