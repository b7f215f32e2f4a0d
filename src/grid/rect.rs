//! Rectangles of cells.

use core::ops::Range;

use super::size::normal_shape;
use crate::{Cell, Offset};

/// The rows in a page of a display.
pub(super) const PAGE: usize = 8;

/// A rectangle of cells. It has none if either range is empty.
///
/// # Examples
///
/// ```
/// use gridbits::{Grid, Rect, picture};
///
/// let mut grid = <Grid![2, 4]>::new();
/// grid.fill_rect(Rect { rows: 1..2, cols: 1..3 }, true);
/// assert_eq!(grid, picture![
///     "....",
///     ".##.",
/// ]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rect {
    /// Its rows.
    pub rows: Range<usize>,
    /// Its columns.
    pub cols: Range<usize>,
}

impl Rect {
    /// The rectangle with this top left cell, and this many rows and columns. One that would end past
    /// `usize::MAX` is cut there. It still has a cell, so it is out of bounds, and not empty.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Rect;
    /// assert_eq!(Rect::new((6, 10), (4, 20)), Rect { rows: 6..10, cols: 10..30 });
    /// ```
    #[inline]
    pub const fn new((top, left): Cell, (rows, cols): (usize, usize)) -> Self {
        Self { rows: range(top, rows), cols: range(left, cols) }
    }

    /// Like [`new`](Self::new), but the corner may lie above or left of `(0, 0)`, and what lies there is
    /// dropped. With it, a box can slide off the screen on any side.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Rect;
    /// assert_eq!(Rect::clipped((-2, -3), (6, 11)), Rect { rows: 0..4, cols: 0..8 });
    /// ```
    #[inline]
    pub const fn clipped((top, left): Offset, (rows, cols): (usize, usize)) -> Self {
        Self { rows: clipped_range(top, rows), cols: clipped_range(left, cols) }
    }

    /// Whether `cell` is one of its cells.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Rect;
    /// let rect = Rect { rows: 6..10, cols: 10..30 };
    /// assert!(rect.contains((9, 10)));
    /// assert!(!rect.contains((10, 10)));
    /// ```
    pub const fn contains(&self, (row, col): Cell) -> bool {
        self.rows.start <= row
            && row < self.rows.end
            && self.cols.start <= col
            && col < self.cols.end
    }

    /// Whether it has no cell.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Rect;
    /// assert!(Rect::new((6, 10), (4, 0)).is_empty());
    /// ```
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.rows.start >= self.rows.end || self.cols.start >= self.cols.end
    }

    /// The pages of eight rows that hold its cells; see [`Grid::export_page`](super::Grid::export_page).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Rect;
    /// assert_eq!(Rect { rows: 6..10, cols: 10..30 }.pages(), 0..2);
    /// ```
    pub const fn pages(&self) -> Range<usize> {
        if self.is_empty() { 0..0 } else { self.rows.start / PAGE..self.rows.end.div_ceil(PAGE) }
    }

    /// The rectangle widened to whole bytes of eight columns, as an e-paper display takes a window.
    /// [`Grid::export_rect`](super::Grid::export_rect) accepts it even if its last byte is not full.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::Rect;
    /// assert_eq!(Rect { rows: 6..10, cols: 10..30 }.whole_bytes().cols, 8..32);
    /// ```
    pub const fn whole_bytes(&self) -> Self {
        let rows = self.rows.start..self.rows.end;
        let widened = self.cols.start / 8 * 8..self.cols.end.div_ceil(8).saturating_mul(8);
        Self { rows, cols: if self.is_empty() { 0..0 } else { widened } }
    }

    /// The number of rows and of columns; both are 0 if it has no cell.
    #[inline]
    pub(super) fn shape(&self) -> (usize, usize) {
        normal_shape(self.rows.len(), self.cols.len())
    }
}

/// `len` places from `start`, cut at `usize::MAX`. It is empty only if `len` is 0.
#[inline]
const fn range(start: usize, len: usize) -> Range<usize> {
    if start == usize::MAX && len > 0 { start - 1..start } else { start..start.saturating_add(len) }
}

/// `len` places from `start`, less those below 0.
#[inline]
const fn clipped_range(start: isize, len: usize) -> Range<usize> {
    let first = if start < 0 { 0 } else { start.unsigned_abs() };
    first..len.saturating_add_signed(start)
}
