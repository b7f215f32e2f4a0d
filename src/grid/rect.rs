//! Rectangles of cells.

use core::ops::Range;

use crate::Cell;

/// The rows in a page of a display.
pub(super) const PAGE: usize = 8;

/// A rectangle of cells. It has none if either range is empty.
///
/// # Examples
///
/// ```
/// use gridbits::Rect;
///
/// let rect = Rect::new((6, 10), (4, 20));
/// assert_eq!(rect, Rect { rows: 6..10, cols: 10..30 });
/// assert!(rect.contains((9, 10)) && !rect.contains((10, 10)));
/// assert!(!rect.is_empty());
/// assert_eq!(rect.pages(), 0..2);
/// assert_eq!(rect.whole_bytes().cols, 8..32);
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
    /// The rectangle with this top left cell, and this many rows and columns. An end past
    /// `usize::MAX` is cut to it.
    pub const fn new((top, left): Cell, (rows, cols): (usize, usize)) -> Self {
        Self { rows: top..top.saturating_add(rows), cols: left..left.saturating_add(cols) }
    }

    /// Whether `cell` is one of its cells.
    pub const fn contains(&self, (row, col): Cell) -> bool {
        self.rows.start <= row
            && row < self.rows.end
            && self.cols.start <= col
            && col < self.cols.end
    }

    /// Whether it has no cell.
    pub const fn is_empty(&self) -> bool {
        self.rows.start >= self.rows.end || self.cols.start >= self.cols.end
    }

    /// The pages of eight rows that hold its cells; see [`Grid::export_page`](super::Grid::export_page).
    pub const fn pages(&self) -> Range<usize> {
        if self.is_empty() { 0..0 } else { self.rows.start / PAGE..self.rows.end.div_ceil(PAGE) }
    }

    /// The rectangle widened to whole bytes of eight columns, as an e-paper display takes a window.
    /// [`Grid::export_rect`](super::Grid::export_rect) accepts it even if its last byte is not full.
    pub const fn whole_bytes(&self) -> Self {
        let rows = self.rows.start..self.rows.end;
        let widened = self.cols.start / 8 * 8..self.cols.end.div_ceil(8).saturating_mul(8);
        Self { rows, cols: if self.is_empty() { 0..0 } else { widened } }
    }

    /// The number of rows and of columns; both are 0 if it has no cell.
    pub(super) fn shape(&self) -> (usize, usize) {
        super::normal_shape(self.rows.len(), self.cols.len())
    }
}
