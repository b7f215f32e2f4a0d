//! How kernels reach a grid's words: where a cell lies, its rows, and giving it a new size.

use core::ops::Range;

use super::kernel::assured;
use super::kernel::row::{self, WORD};
use super::size::Size;
use crate::{Cell, Error, Fixed, Grid, GridRef, Rect, Storage, StorageMut, ViewMut};

impl<S, Z: Size> Grid<S, Z> {
    /// The words in a row.
    pub(crate) const fn stride(&self) -> usize {
        row::stride(self.cols())
    }

    pub(crate) const fn word_count(&self) -> usize {
        self.rows() * self.stride()
    }

    /// The indices of the words of some rows.
    const fn words_of(&self, rows: &Range<usize>) -> Range<usize> {
        rows.start * self.stride()..rows.end * self.stride()
    }

    /// The index of the word that holds `cell`, and its bit there.
    #[inline]
    pub(crate) const fn locate(&self, cell @ (row, col): Cell) -> Result<(usize, u32), Error> {
        if row < self.rows() && col < self.cols() {
            Ok((row * self.stride() + col / WORD, row::bit(col)))
        } else {
            Err(Error::OutOfBounds { cell, size: self.shape() })
        }
    }

    /// An import takes its size from the grid, so it refuses a grid of 0 × 0.
    pub(super) const fn check_sized(&self) -> Result<(), Error> {
        if self.rows() == 0 { Err(Error::NoSize) } else { Ok(()) }
    }

    /// Checks that every cell of `rect` is in the grid.
    #[inline]
    pub(super) fn check_rect(&self, rect: &Rect) -> Result<(), Error> {
        if !rect.is_empty() {
            self.locate((rect.rows.end - 1, rect.cols.end - 1))?;
        }
        Ok(())
    }

    /// The part of `rect` that is in the grid. A range may come out reversed, so test `is_empty` first.
    pub(super) fn clip(&self, Rect { rows, cols }: Rect) -> Rect {
        Rect {
            rows: rows.start..rows.end.min(self.rows()),
            cols: cols.start..cols.end.min(self.cols()),
        }
    }
}

impl<S: Storage> Grid<S> {
    /// The grid as a small kernel takes it: a [`GridRef`], unless its size is in its type.
    pub(super) fn borrowed(&self) -> Grid<S::Borrowed<'_>> {
        Grid { size: self.size, storage: self.storage.borrowed() }
    }
}

impl<S: StorageMut> Grid<S> {
    /// The grid as a small kernel takes it: a [`ViewMut`], unless its size is in its type.
    pub(super) fn borrowed_mut(&mut self) -> Grid<S::BorrowedMut<'_>> {
        Grid { size: self.size, storage: self.storage.borrowed_mut() }
    }

    /// Gives the grid a new size and leaves its words as they are: the caller writes them all.
    #[inline]
    pub(super) fn resize(&mut self, shape: (usize, usize)) -> Result<(), Error> {
        self.storage.resize(&mut self.size, shape)
    }

    /// The words of the whole grid. The caller leaves the spare bits clear.
    pub(crate) fn words_mut(&mut self) -> &mut [u32] {
        let len = self.word_count();
        assured(self.storage.slice_mut().get_mut(..len))
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u32]> {
        let stride = self.stride();
        row::chunks_mut(self.words_mut(), stride)
    }

    /// Clears the spare bits of every row. It is public for the C library.
    #[doc(hidden)]
    pub fn trim(&mut self) {
        if !self.cols().is_multiple_of(WORD) {
            clear_spare_bits(self);
        }
    }
}

fn clear_spare_bits(grid: &mut Grid<impl StorageMut>) {
    let cells = row::last_word_mask(grid.cols());
    let stride = grid.stride();
    let words = grid.words_mut();
    let mut last = stride - 1;
    while let Some(word) = words.get_mut(last) {
        *word &= cells;
        last += stride;
    }
}

impl<'a> GridRef<'a> {
    #[inline]
    pub(crate) fn into_words(self) -> &'a [u32] {
        assured(self.storage.get(..self.word_count()))
    }

    /// The words of row `at`; none if there is no such row.
    #[inline]
    pub(crate) fn row(self, at: usize) -> &'a [u32] {
        if at < self.rows() { self.band(at..at + 1).storage } else { &[] }
    }

    #[inline]
    pub(super) fn row_slices(self) -> impl Iterator<Item = &'a [u32]> {
        row::chunks(self.into_words(), self.stride())
    }

    /// Some of the grid's rows, as a grid.
    #[inline]
    pub(super) fn band(self, rows: Range<usize>) -> Self {
        let words = assured(self.storage.get(self.words_of(&rows)));
        Self::from_parts(words, rows.end - rows.start, self.cols())
    }
}

impl ViewMut<'_> {
    /// Some of the grid's rows, as a grid.
    #[inline]
    pub(super) fn band_mut(&mut self, rows: Range<usize>) -> ViewMut<'_> {
        let cols = self.cols();
        let words = self.words_of(&rows);
        Grid::from_parts(Fixed(assured(self.storage.0.get_mut(words))), rows.end - rows.start, cols)
    }
}

/// A grid behind `dyn`, so that a kernel which resizes its output is compiled once.
pub(crate) type Target<'a> = dyn Reshape + 'a;

pub(crate) trait Reshape {
    fn reshape(&mut self, rows: usize, cols: usize) -> Result<ViewMut<'_>, Error>;
}

impl<S: StorageMut> Reshape for Grid<S> {
    fn reshape(&mut self, rows: usize, cols: usize) -> Result<ViewMut<'_>, Error> {
        self.resize((rows, cols))?;
        Ok(self.view_mut())
    }
}

/// Gives `grid` a new size and leaves its words as they are: the caller writes them all.
pub(crate) fn reshape<'a>(
    grid: &'a mut Target<'_>,
    rows: usize,
    cols: usize,
) -> Result<ViewMut<'a>, Error> {
    grid.reshape(rows, cols)
}

/// Gives `grid` a new size, with every cell clear.
pub(crate) fn reset<'a>(
    grid: &'a mut Target<'_>,
    rows: usize,
    cols: usize,
) -> Result<ViewMut<'a>, Error> {
    let mut grid = grid.reshape(rows, cols)?;
    grid.words_mut().fill(0);
    Ok(grid)
}
