//! Going through the set cells.

use core::iter::FusedIterator;
use core::slice;

use crate::grid::kernel::row::{WORD, last_word_mask};
use crate::grid::{Cell, Grid, GridRef, Storage};

impl<S: Storage> Grid<S> {
    /// The set cells in reading order. `for cell in &grid` gives the same.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let grid = picture![
    ///     "..#",
    ///     "#..",
    /// ];
    /// assert!(grid.cells().eq([(0, 2), (1, 0)]));
    /// ```
    pub fn cells(&self) -> Cells<'_> {
        Cells::new(self.view())
    }
}

impl<'a, S: Storage> IntoIterator for &'a Grid<S> {
    type Item = Cell;
    type IntoIter = Cells<'a>;

    fn into_iter(self) -> Cells<'a> {
        self.cells()
    }
}

/// The iterator of [`Grid::cells`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Cells<'a> {
    words: slice::Iter<'a, u32>,
    cols: usize,
    /// The cell of bit 0 of the current word, and the bits of that word that are still to come.
    corner: Cell,
    bits: u32,
}

impl<'a> Cells<'a> {
    fn new(grid: GridRef<'a>) -> Self {
        // It starts at the end of row −1, so that its first step wraps round to `(0, 0)`.
        Self {
            words: grid.into_words().iter(),
            cols: grid.cols(),
            corner: (usize::MAX, grid.cols()),
            bits: 0,
        }
    }
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.bits == 0 {
            self.bits = *self.words.next()?;
            let (row, col) = self.corner;
            self.corner =
                if self.cols - col > WORD { (row, col + WORD) } else { (row.wrapping_add(1), 0) };
            if self.cols - self.corner.1 < WORD {
                self.bits &= last_word_mask(self.cols);
            }
        }
        let col = self.corner.1 + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some((self.corner.0, col))
    }
}

impl FusedIterator for Cells<'_> {}
