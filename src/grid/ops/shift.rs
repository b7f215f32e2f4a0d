//! Moving cells by an offset. Those that wrap round are moved in [`wrap`].

use core::ops::Range;

use super::wrap;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::span::{Overlap, Span};
use crate::grid::kernel::strips::{self, Brush};
use crate::grid::kernel::{assured, runs};
use crate::{Grid, Offset, Rect, StorageMut, ViewMut};

/// What becomes of the cells that [`Grid::shift`] moves over an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Edge {
    /// They are lost, and clear cells come in at the other side. Use it to scroll a map whose set
    /// cells are *floor*, so that new ground comes in blocked.
    Clip,
    /// They come in at the other side.
    Wrap,
    /// They are lost, and set cells come in at the other side. Use it to scroll a map whose set
    /// cells are *walls*, so that new ground comes in blocked.
    Fill,
}

impl<S: StorageMut> Grid<S> {
    /// Moves every cell down and right `by` an offset of any size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Edge, picture, sized_picture};
    /// let mut grid = sized_picture!["##..."];
    /// grid.shift((0, -1), Edge::Wrap);
    /// assert_eq!(grid, picture!["#...#"]);
    /// grid.shift((0, 2), Edge::Clip);
    /// assert_eq!(grid, picture!["..#.."]);
    /// grid.shift((0, -1), Edge::Fill);
    /// assert_eq!(grid, picture![".#..#"]);
    /// ```
    // Inlined, so that a constant edge or direction leaves out the code for the others.
    #[inline(always)]
    pub fn shift(&mut self, by: Offset, edge: Edge) {
        match edge {
            Edge::Clip => slide(self.borrowed_mut(), by, Brush::CLEAR),
            Edge::Fill => slide(self.borrowed_mut(), by, Brush::SET),
            Edge::Wrap => wrap::whole_grid(self.borrowed_mut(), by),
        }
    }

    /// Like [`shift`](Self::shift), within `rect` alone: for a ticker or a chart. The rectangle is
    /// first clipped to the grid, and the cells around it stay as they are.
    ///
    /// # Examples
    ///
    /// Dropping what lies above a full row:
    ///
    /// ```
    /// # use gridbits::{Edge, Rect, picture, sized_picture};
    /// let mut well = sized_picture![
    ///     ".#..",
    ///     "####",
    ///     "#.##",
    /// ];
    /// well.shift_rect(Rect { rows: 0..2, cols: 0..4 }, (1, 0), Edge::Clip);
    /// assert_eq!(well, picture![
    ///     "....",
    ///     ".#..",
    ///     "#.##",
    /// ]);
    /// ```
    #[inline(always)]
    pub fn shift_rect(&mut self, rect: Rect, by: Offset, edge: Edge) {
        match edge {
            Edge::Clip => slide_rect(self.borrowed_mut(), rect, by, Brush::CLEAR),
            Edge::Fill => slide_rect(self.borrowed_mut(), rect, by, Brush::SET),
            Edge::Wrap => wrap::rectangle(self.view_mut(), rect, by),
        }
    }
}

/// The cells that are left behind are painted with `incoming`.
#[inline(always)]
fn slide(mut grid: Grid<impl StorageMut>, (down, right): Offset, incoming: Brush) {
    if down != 0 {
        slide_rows(grid.borrowed_mut(), down, incoming);
    }
    if right != 0 && grid.cols() <= WORD {
        slide_narrow_rows(&mut grid, right, incoming);
    } else if right != 0 {
        slide_wide_rows(grid.view_mut(), right, incoming);
    }
}

fn slide_rows(mut grid: Grid<impl StorageMut>, down: isize, incoming: Brush) {
    let (rows, cols) = grid.shape();
    if down.unsigned_abs() < rows {
        let by = down * grid.stride() as isize;
        runs::move_words(grid.words_mut(), by);
    }
    let vacated = Rect { rows: vacated(0..rows, down), cols: 0..cols };
    strips::paint(&mut grid, &vacated, incoming);
    grid.trim();
}

/// Moves rows of one word each. A rotation serves either direction, since the mask drops what comes round.
#[inline(always)]
fn slide_narrow_rows(grid: &mut Grid<impl StorageMut>, right: isize, incoming: Brush) {
    let all = row::last_word_mask(grid.cols());
    let left = right.wrapping_neg();
    let kept = row::shifted_left(all, left) & all;
    let vacated = incoming.on_clear_word() & all & !kept;
    let rows = grid.rows();
    for word in assured(grid.storage.slice_mut().get_mut(..rows)) {
        *word = row::rotate_right(*word, left as u32) & kept | vacated;
    }
}

/// Moves all the grid's words as one long row. Whatever that carries from one row into another lands
/// in the vacated columns or in the spare bits.
fn slide_wide_rows(mut grid: ViewMut<'_>, right: isize, incoming: Brush) {
    let (rows, cols) = grid.shape();
    if right.unsigned_abs() < cols {
        runs::slide(grid.words_mut(), right);
    }
    let vacated = Rect { rows: 0..rows, cols: vacated(0..cols, right) };
    strips::paint(&mut grid, &vacated, incoming);
    grid.trim();
}

fn slide_rect(mut grid: Grid<impl StorageMut>, rect: Rect, (down, right): Offset, incoming: Brush) {
    let rect = grid.clip(rect);
    if rect.is_empty() {
        return;
    }
    move_within(&mut grid, &rect, (down, right));
    let Rect { rows, cols } = rect;
    let vacated_rows = Rect { rows: vacated(rows.clone(), down), cols: cols.clone() };
    let vacated_cols = Rect { rows, cols: vacated(cols, right) };
    strips::paint(&mut grid, &vacated_rows, incoming);
    strips::paint(&mut grid, &vacated_cols, incoming);
}

/// Moves the cells of `rect` that stay within it. What they leave behind is for the caller to overwrite.
#[inline(always)]
pub(super) fn move_within(grid: &mut Grid<impl StorageMut>, rect: &Rect, (down, right): Offset) {
    let staying = |places: &Range<usize>, by: isize| {
        let len = places.end - places.start;
        let span = Span::overlap(len, len, by)?;
        Some(Span { from: places.start + span.from, to: places.start + span.to, len: span.len })
    };
    if let Some(rows) = staying(&rect.rows, down)
        && let Some(cols) = staying(&rect.cols, right)
    {
        assured(strips::copy_within(grid, Overlap { rows, cols }));
    }
}

/// Those of some rows or columns that are left behind when all move `by` an offset.
#[inline(always)]
fn vacated(all: Range<usize>, by: isize) -> Range<usize> {
    let len = by.unsigned_abs().min(assured(all.end.checked_sub(all.start)));
    if by < 0 { all.end - len..all.end } else { all.start..all.start + len }
}
