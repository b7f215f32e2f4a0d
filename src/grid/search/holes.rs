//! Filling holes: a flood through the clear cells, from the grid's edge. What it misses is a hole.

use core::iter::zip;

use super::flood::{Flood, Through};
use crate::grid::kernel::row;
use crate::{Error, Grid, Neighbours, StorageMut, ViewMut};

impl<S: StorageMut> Grid<S> {
    /// Sets the cells of each hole: a region of clear cells that does not touch the grid's edge.
    /// `scratch` needs [`scratch::regions`](crate::scratch::regions) words.
    ///
    /// `neighbours` says how the *set* cells join, as for [`regions`](Self::regions). Where they
    /// join eight ways, clear cells join four ways, and the reverse.
    ///
    /// # Errors
    ///
    /// [`Error::MapTooLarge`] or [`Error::ScratchTooShort`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, picture, scratch, sized_picture};
    /// let mut ring = sized_picture![
    ///     ".#.",
    ///     "#.#",
    ///     ".#.",
    /// ];
    /// ring.fill_holes(Neighbours::Eight, &mut [0; scratch::regions(3, 3)])?;
    /// assert_eq!(ring, picture![
    ///     ".#.",
    ///     "###",
    ///     ".#.",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn fill_holes(&mut self, neighbours: Neighbours, scratch: &mut [u32]) -> Result<(), Error> {
        fill_holes(self.view_mut(), neighbours, scratch)
    }
}

fn fill_holes(
    mut grid: ViewMut<'_>,
    neighbours: Neighbours,
    scratch: &mut [u32],
) -> Result<(), Error> {
    let clear_neighbours = match neighbours {
        Neighbours::Four => Neighbours::Eight,
        Neighbours::Eight => Neighbours::Four,
    };
    let mut flood = Flood::in_scratch(grid.view(), Through::ClearCells, clear_neighbours, scratch)?;
    let (rows, cols) = grid.shape();
    let keys = flood.keys;
    // A flood that runs down the grid fills whole words, and one from the side returns to each word
    // several times. So the top edge goes first, and the others get only what it could not reach.
    seed_row(&mut flood, 0);
    flood.run();
    for row in 0..rows {
        flood.reach(keys.at(row, 0), row::bit(0));
        flood.reach(keys.at(row, keys.width - 1), row::bit(cols - 1));
    }
    seed_row(&mut flood, rows.saturating_sub(1));
    flood.run();
    zip(grid.words_mut(), flood.unvisited).for_each(|(word, hole)| *word |= *hole);
    Ok(())
}

fn seed_row(flood: &mut Flood<'_>, row: usize) {
    for word in 0..flood.keys.width {
        flood.reach(flood.keys.at(row, word), u32::MAX);
    }
}
