//! The smallest rectangle around some cells.

use core::iter::zip;
use core::num::NonZero;
use core::ops::Range;

use super::sets::first_row;
use crate::grid::kernel::row::{self, WORD, word_at};
use crate::grid::rect::PAGE;
use crate::{Error, Grid, GridRef, Rect, Storage};

impl<S: Storage> Grid<S> {
    /// The smallest rectangle that holds every set cell; `None` if there is none. See
    /// [`diff_bounds`](Self::diff_bounds) for an example.
    pub fn bounds(&self) -> Option<Rect> {
        bounds(self.view())
    }

    /// The smallest rectangle that holds every cell in which two grids differ; `None` if they are
    /// equal. For two frames, it is the part of a display that needs sending.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Rect, picture};
    /// let (old, new) = (picture!["##..", "#..."], picture!["#.#.", "#..."]);
    /// assert_eq!(old.bounds(), Some(Rect { rows: 0..2, cols: 0..2 }));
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
    /// let (old, new) = (picture!["#...", "...."], picture!["##..", "..#."]);
    /// let mut buffer = [0; 4];
    /// for page in 0..new.rows().div_ceil(8) {
    ///     if let Some(cols) = old.diff_span(&new, page)? {
    ///         assert_eq!((cols.start, new.export_page(page, cols, &mut buffer)?), (1, &[1, 2][..]));
    ///     }
    /// }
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
    bounds_of([grid, grid], |own, _| own)
}

fn diff_bounds(grid: GridRef<'_>, other: GridRef<'_>) -> Result<Option<Rect>, Error> {
    grid.match_size(other)?;
    Ok(bounds_of([grid, other], |own, other| own ^ other))
}

fn diff_span(
    grid: GridRef<'_>,
    other: GridRef<'_>,
    page: usize,
) -> Result<Option<Range<usize>>, Error> {
    grid.match_size(other)?;
    let rows = grid.clip(Rect::new((page.saturating_mul(PAGE), 0), (PAGE, 1))).rows;
    grid.locate((rows.start, 0))?;
    Ok(columns([grid.band(rows.clone()), other.band(rows)], |own, other| own ^ other))
}

/// The bounds of the cells that `cells` makes from the words of two grids of one size. It works
/// inwards from each side, and so reads little more than the margin around them.
#[inline(always)]
fn bounds_of(
    [grid, other]: [GridRef<'_>; 2],
    cells: impl Fn(u32, u32) -> u32 + Copy,
) -> Option<Rect> {
    let top = first_row([grid, other], cells)?;
    let bottom = (top..grid.rows()).rfind(|&at| {
        let words = zip(grid.row(at), other.row(at)).map(|(own, other)| cells(*own, *other));
        let (all, last) = words.fold((0, 0), |(all, previous), word| (all | previous, word));
        all | last & row::last_word_mask(grid.cols()) != 0
    })?;
    let rows = top..bottom + 1;
    Some(Rect { cols: columns([grid.band(rows.clone()), other.band(rows.clone())], cells)?, rows })
}

/// The columns of those bounds.
#[inline(always)]
fn columns(
    [grid, other]: [GridRef<'_>; 2],
    cells: impl Fn(u32, u32) -> u32,
) -> Option<Range<usize>> {
    // Word `index` of all rows at once. It is enough to find the outermost cell that it can have.
    let strip = |mut index: usize, is_leftmost: bool| {
        let mask = row::last_word_mask((grid.cols() - index * WORD).min(WORD));
        let (outermost, mut all) = (if is_leftmost { 1 } else { mask ^ mask >> 1 }, 0);
        while all & outermost == 0
            && let Some(own) = grid.storage.get(index)
        {
            all |= cells(*own, word_at(other.storage, index));
            index += grid.stride();
        }
        NonZero::new(all & mask)
    };
    let words = 0..grid.stride();
    let left = words
        .clone()
        .find_map(|at| Some(at * WORD + strip(at, true)?.trailing_zeros() as usize))?;
    let right = words.rev().find_map(|at| Some(at * WORD + strip(at, false)?.ilog2() as usize))?;
    Some(left..right + 1)
}
