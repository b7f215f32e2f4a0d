//! Flips, transposition and quarter turns.
//!
//! A grid is transposed in blocks of 32 × 32 cells. A quarter turn is a transposition that
//! reads its rows, or writes them, from the bottom up.

use core::iter::zip;
use core::mem;

use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::{runs, transpose, vectorized};
use crate::grid::{Target, reshape};
use crate::{Error, Flip, Grid, GridRef, Storage, StorageMut, ViewMut};

/// Which way [`Grid::turn_into`] makes its quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Turn {
    /// Anticlockwise: the top row becomes the left column.
    Left,
    /// Clockwise: the top row becomes the right column.
    Right,
}

impl<S: Storage> Grid<S> {
    /// Writes to `out` this grid with its rows as columns. It needs `words_for(cols, rows)` words.
    /// See [`turn_into`](Self::turn_into) for an example.
    pub fn transpose_into(&self, out: &mut Grid<impl StorageMut>) -> Result<(), Error> {
        transpose(self.view(), out, None)
    }

    /// Writes to `out` this grid after a quarter turn.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, Turn, picture};
    /// let (grid, mut out) = (picture!["##.", "..."], OwnedGrid::<3>::new());
    /// grid.transpose_into(&mut out)?;
    /// assert_eq!(out, picture!["#.", "#.", ".."]);
    /// grid.turn_into(&mut out, Turn::Right)?;
    /// assert_eq!(out, picture![".#", ".#", ".."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn turn_into(&self, out: &mut Grid<impl StorageMut>, turn: Turn) -> Result<(), Error> {
        transpose(self.view(), out, Some(turn))
    }
}

impl<S: StorageMut> Grid<S> {
    /// Turns the grid into its mirror image.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Flip, OwnedGrid, picture};
    /// let mut grid = OwnedGrid::<1>::from_picture(&["##."])?;
    /// grid.flip(Flip::LeftRight);
    /// assert_eq!(grid, picture![".##"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    #[inline]
    pub fn flip(&mut self, flip: Flip) {
        match flip {
            Flip::TopBottom => reverse_rows(self.view_mut()),
            Flip::LeftRight => reverse_columns(self.view_mut()),
        }
    }
}

fn reverse_rows(mut grid: ViewMut<'_>) {
    let (stride, mut rest) = (grid.stride(), grid.words_mut());
    vectorized!(move || {
        while let Some(top @ [_, ..]) = rest.split_off_mut(..stride)
            && let Some(bottom) = rest.split_off_mut(rest.len().wrapping_sub(stride)..)
        {
            zip(top, bottom).for_each(|(top, bottom)| mem::swap(top, bottom));
        }
    });
}

fn reverse_columns(mut grid: ViewMut<'_>) {
    // Reversing all the bits as one long row flips both ways.
    let (spare, words) = (row::spare_bits(grid.cols()), grid.words_mut());
    vectorized!(|| {
        words.reverse();
        words.iter_mut().for_each(|word| *word = word.reverse_bits());
    });
    // Each row now starts with its spare bits: move the cells over them.
    runs::move_cells(words, -(spare as i32));
    grid.trim();
    reverse_rows(grid);
}

fn transpose(grid: GridRef<'_>, out: &mut Target<'_>, turn: Option<Turn>) -> Result<(), Error> {
    let mut out = reshape(out, grid.cols(), grid.rows())?;
    // The index of a grid's first row, and the step to the next, which wraps to go up.
    let order = |grid: GridRef<'_>, goes_up: bool| match (grid.stride(), goes_up) {
        (stride, true) => (grid.word_count() - stride, stride.wrapping_neg()),
        (stride, false) => (0, stride),
    };
    let reads = order(grid, matches!(turn, Some(Turn::Right)));
    let writes = order(out.view(), matches!(turn, Some(Turn::Left)));
    let start = |(first, step): (usize, usize), block: usize| {
        first.wrapping_add(step.wrapping_mul(block * WORD))
    };
    let (strides, words, out) = ([grid.stride(), out.stride()], grid.into_words(), out.words_mut());
    vectorized!(move || {
        let mut block = [0; WORD];
        for across in 0..strides[0] {
            for down in 0..strides[1] {
                // Past the last row, whichever way that is, an index is out of range.
                let mut index = start(reads, down).wrapping_add(across);
                for cells in &mut block {
                    (*cells, index) = (row::word_at(words, index), index.wrapping_add(reads.1));
                }
                transpose::square_of_32(&mut block);
                index = start(writes, across).wrapping_add(down);
                for cells in &block {
                    let Some(word) = out.get_mut(index) else { break };
                    (*word, index) = (*cells, index.wrapping_add(writes.1));
                }
            }
        }
    });
    Ok(())
}
