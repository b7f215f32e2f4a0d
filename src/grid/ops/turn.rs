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
    /// Writes to `out` this grid with its rows as columns.
    ///
    /// # Errors
    ///
    /// [`Error::TooShort`] if `out` has fewer than `words_for(self.cols(), self.rows())` words.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, picture};
    /// let mut out = OwnedGrid::<3>::new();
    /// picture!["##.", "..."].transpose_into(&mut out)?;
    /// assert_eq!(out, picture!["#.", "#.", ".."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn transpose_into(&self, out: &mut Grid<impl StorageMut>) -> Result<(), Error> {
        transpose(self.view(), out, None)
    }

    /// Writes to `out` this grid after a quarter turn.
    ///
    /// # Errors
    ///
    /// As [`transpose_into`](Self::transpose_into).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, Turn, picture};
    /// let mut out = OwnedGrid::<3>::new();
    /// picture!["##.", "..."].turn_into(&mut out, Turn::Right)?;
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
    },);
}

fn reverse_columns(mut grid: ViewMut<'_>) {
    // Reversing all the bits as one long row flips both ways.
    let (spare, words) = (row::spare_bits(grid.cols), grid.words_mut());
    vectorized!(|| {
        words.reverse();
        words.iter_mut().for_each(|word| *word = word.reverse_bits());
    },);
    // Each row now starts with its spare bits: move the cells over them.
    runs::move_cells(words, -(spare as i32));
    grid.trim();
    reverse_rows(grid);
}

fn transpose(grid: GridRef<'_>, out: &mut Target<'_>, turn: Option<Turn>) -> Result<(), Error> {
    let mut out = reshape(out, grid.cols, grid.rows)?;
    let [reads_up, writes_up] = match turn {
        None => [false, false],
        Some(Turn::Right) => [true, false],
        Some(Turn::Left) => [false, true],
    };
    let (reads, writes) = (Rows::new(grid, reads_up), Rows::new(out.view(), writes_up));
    let (strides, words, out) = ([grid.stride(), out.stride()], grid.into_words(), out.words_mut());
    vectorized!(move || {
        let mut block = [0; WORD];
        for (across, down) in
            (0..strides[0]).flat_map(|across| (0..strides[1]).map(move |down| (across, down)))
        {
            // Past the last row, whichever way that is, an index is out of range.
            let mut index = reads.block_start(down).wrapping_add(across);
            for cells in &mut block {
                (*cells, index) = (row::word_at(words, index), index.wrapping_add(reads.step));
            }
            transpose::square_of_32(&mut block);
            index = writes.block_start(across).wrapping_add(down);
            for cells in &block {
                let Some(word) = out.get_mut(index) else { break };
                (*word, index) = (*cells, index.wrapping_add(writes.step));
            }
        }
    },);
    Ok(())
}

/// The indices of a grid's rows, from the top down or from the bottom up.
#[derive(Clone, Copy)]
struct Rows {
    first: usize,
    step: usize,
}

impl Rows {
    fn new(grid: GridRef<'_>, goes_up: bool) -> Self {
        match goes_up {
            true => Self {
                first: grid.word_count() - grid.stride(),
                step: grid.stride().wrapping_neg(),
            },
            false => Self { first: 0, step: grid.stride() },
        }
    }

    const fn block_start(self, block: usize) -> usize {
        self.first.wrapping_add(self.step.wrapping_mul(block * WORD))
    }
}
