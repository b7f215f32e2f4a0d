//! Filling holes: a flood through the clear cells, from the grid's edge. What it misses is a hole.

use core::iter::zip;

use super::flood::Flood;
use super::split_scratch;
use super::step::Visitor;
use crate::grid::kernel::row;
use crate::{Error, Grid, Neighbours, StorageMut, ViewMut, scratch};

impl<S: StorageMut> Grid<S> {
    /// Sets the cells of each hole: a region of clear cells that does not touch the grid's edge.
    /// `scratch` needs [`scratch::regions`] words.
    ///
    /// `neighbours` says how the *set* cells join, as for [`regions`](Self::regions). Where they
    /// join eight ways, clear cells join four ways, and the reverse.
    ///
    /// # Errors
    ///
    /// [`Error::ScratchTooShort`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, scratch};
    /// let picture = OwnedGrid::<3>::from_picture;
    /// let mut ring = picture(&[".#.", "#.#", ".#."])?;
    /// let scratch = &mut [0; scratch::regions(3, 3)];
    ///
    /// ring.fill_holes(Neighbours::Four, scratch)?;
    /// assert_eq!(ring.count(), 4, "without its diagonals the ring is not closed");
    /// ring.fill_holes(Neighbours::Eight, scratch)?;
    /// assert_eq!(ring, picture(&[".#.", "###", ".#."])?);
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
    let ((rows, cols), stride) = (grid.shape(), grid.stride());
    let [holes, pending, queue] =
        split_scratch(grid.view(), scratch, scratch::regions(rows, cols))?;
    // Every clear cell is a hole until the flood reaches it.
    zip(&mut *holes, grid.words()).for_each(|(hole, word)| *hole = !word);
    row::chunks_mut(holes, stride).for_each(|words| row::trim(words, cols));

    let clear_neighbours = match neighbours {
        Neighbours::Four => Neighbours::Eight,
        Neighbours::Eight => Neighbours::Four,
    };
    // A flood that runs down the grid fills whole words, and one from the side returns to each word
    // several times. So the top edge goes first, and the others get only what it could not reach.
    for from_the_top in [true, false] {
        let mut flood = Flood::new(holes, pending, queue);
        let edge_row = if from_the_top { 0 } else { grid.word_count() - stride };
        (0..stride).for_each(|word| flood.visit(edge_row + word, u32::MAX));
        for at in (0..rows).take_while(|_| !from_the_top) {
            flood.visit(at * stride, row::bit(0));
            flood.visit((at + 1) * stride - 1, row::bit(cols - 1));
        }
        flood.run(grid.view(), clear_neighbours);
    }

    zip(grid.words_mut(), holes).for_each(|(word, hole)| *word |= *hole);
    Ok(())
}
