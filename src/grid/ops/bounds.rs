//! The smallest rectangle around some cells. The search works inwards from each side, and so reads
//! little more than the margin around them.

use core::iter::zip;
use core::num::NonZero;
use core::ops::Range;

use super::sets::first_row;
use crate::grid::kernel::row::{self, WORD, word_at};
use crate::grid::rect::PAGE;
use crate::{Error, Grid, GridRef, Rect, Storage};

impl<S: Storage> Grid<S> {
    /// The smallest rectangle that holds every set cell; `None` if there is none.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Rect, picture};
    /// let grid = picture![
    ///     "....",
    ///     "..#.",
    ///     ".#..",
    /// ];
    /// assert_eq!(grid.bounds(), Some(Rect { rows: 1..3, cols: 1..3 }));
    /// ```
    pub fn bounds(&self) -> Option<Rect> {
        bounds(self.view())
    }

    /// The smallest rectangle that holds every cell in which two grids differ; `None` if they are
    /// equal. For two frames, it is the part of a display that needs sending.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`] if their sizes differ.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Rect, picture};
    /// let old = picture!["##..", "#..."];
    /// let new = picture!["#.#.", "#..."];
    /// assert_eq!(old.diff_bounds(&new)?, Some(Rect { rows: 0..1, cols: 1..3 }));
    /// assert_eq!(new.diff_bounds(&new)?, None);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn diff_bounds(&self, other: &Grid<impl Storage>) -> Result<Option<Rect>, Error> {
        diff_bounds(self.view(), other.view())
    }

    /// The columns of one `page` from the first in which two grids differ to the last; `None` if that
    /// page is the same in both. Where changes are scattered, a span for each page is far less to send
    /// than one window round them all.
    ///
    /// # Errors
    ///
    /// [`Error::SizeMismatch`], or [`Error::OutOfBounds`] if the grids lack the page.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::picture;
    /// let old = picture!["#...", "...."];
    /// let new = picture!["##..", "..#."];
    /// assert_eq!(old.diff_span(&new, 0)?, Some(1..3));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn diff_span(
        &self,
        other: &Grid<impl Storage>,
        page: usize,
    ) -> Result<Option<Range<usize>>, Error> {
        diff_span(self.view(), other.view(), page)
    }
}

fn bounds(grid: GridRef<'_>) -> Option<Rect> {
    bounds_of(grid, grid, |own, _| own)
}

fn diff_bounds(grid: GridRef<'_>, other: GridRef<'_>) -> Result<Option<Rect>, Error> {
    Error::need_shape(grid.shape(), other.shape())?;
    Ok(bounds_of(grid, other, |own, other| own ^ other))
}

fn diff_span(
    grid: GridRef<'_>,
    other: GridRef<'_>,
    page: usize,
) -> Result<Option<Range<usize>>, Error> {
    Error::need_shape(grid.shape(), other.shape())?;
    let top = page.saturating_mul(PAGE);
    grid.locate((top, 0))?;
    let rows = top..top + PAGE.min(grid.rows() - top);
    Ok(columns_of(grid.band(rows.clone()), other.band(rows), |own, other| own ^ other))
}

/// The bounds of the cells that `cells` makes from the words of two grids of one size.
fn bounds_of(
    grid: GridRef<'_>,
    other: GridRef<'_>,
    cells: impl Fn(u32, u32) -> u32 + Copy,
) -> Option<Rect> {
    let has_a_cell = |&at: &usize| {
        // The last word is kept apart, since it may have spare bits.
        let mut before_last = 0;
        let mut last = 0;
        for (own, other) in zip(grid.row(at), other.row(at)) {
            before_last |= last;
            last = cells(*own, *other);
        }
        before_last | last & row::last_word_mask(grid.cols()) != 0
    };
    let top = first_row(&grid, &other, cells)?;
    let bottom = (top..grid.rows()).rfind(has_a_cell)?;
    let rows = top..bottom + 1;
    let cols = columns_of(grid.band(rows.clone()), other.band(rows.clone()), cells)?;
    Some(Rect { rows, cols })
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// The columns of those bounds.
fn columns_of(
    grid: GridRef<'_>,
    other: GridRef<'_>,
    cells: impl Fn(u32, u32) -> u32,
) -> Option<Range<usize>> {
    let stride = grid.stride();
    // The union of word `index` of all rows. It stops early once it has the word's outermost cell.
    let union_of_strip = |mut index: usize, side: Side| {
        let mask = row::last_word_mask((grid.cols() - index * WORD).min(WORD));
        let outermost = match side {
            Side::Left => 1,
            Side::Right => mask ^ mask >> 1,
        };
        let mut union = 0;
        while union & outermost == 0
            && let Some(own) = grid.storage.get(index)
        {
            union |= cells(*own, word_at(other.storage, index));
            index += stride;
        }
        NonZero::new(union & mask)
    };
    let left = (0..stride).find_map(|index| {
        Some(index * WORD + union_of_strip(index, Side::Left)?.trailing_zeros() as usize)
    })?;
    let right = (0..stride).rev().find_map(|index| {
        Some(index * WORD + union_of_strip(index, Side::Right)?.ilog2() as usize)
    })?;
    Some(left..right + 1)
}
