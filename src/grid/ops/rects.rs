//! Filling, counting and copying a rectangle of cells.

use crate::grid::kernel::simd::HAS_VECTORS;
use crate::grid::kernel::strips::{self, Brush};
use crate::grid::kernel::{assured, vectorized, vectors};
use crate::grid::{Target, reshape};
use crate::{Error, Grid, Rect, Storage, StorageMut};

impl<S: Storage> Grid<S> {
    /// How many cells of `rect` are set. It saturates at `usize::MAX`.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if the last cell of `rect` is outside the grid.
    ///
    /// # Examples
    ///
    /// Finding a full row:
    ///
    /// ```
    /// # use gridbits::{Rect, picture};
    /// let well = picture![
    ///     "#.##",
    ///     "####",
    /// ];
    /// assert_eq!(well.count_rect(Rect::new((0, 0), (1, 4)))?, 3);
    /// assert_eq!(well.count_rect(Rect::new((1, 0), (1, 4)))?, well.cols());
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn count_rect(&self, rect: Rect) -> Result<usize, Error> {
        count(self.borrowed(), rect)
    }

    /// Makes `out` a copy of the cells in `rect`.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if the last cell of `rect` is outside the grid, or as
    /// [`reset`](Self::reset) if `out` cannot take its size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Rect, picture};
    /// let map = picture![
    ///     "....",
    ///     ".#.#",
    /// ];
    /// let mut part = <Grid![1, 3]>::new();
    /// map.crop_into(&mut part, Rect { rows: 1..2, cols: 1..4 })?;
    /// assert_eq!(part, picture!["#.#"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn crop_into(&self, out: &mut Grid<impl StorageMut>, rect: Rect) -> Result<(), Error> {
        crop(self.borrowed(), out, rect)
    }
}

impl<S: StorageMut> Grid<S> {
    /// Sets or clears every cell of `rect`. What falls outside the grid is clipped.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Rect, picture};
    /// let mut screen = <Grid![3, 5]>::new();
    /// screen.fill_rect(Rect::new((1, 3), (9, 9)), true);
    /// screen.fill_rect(Rect::clipped((-1, -1), (2, 3)), true);
    /// assert_eq!(screen, picture![
    ///     "##...",
    ///     "...##",
    ///     "...##",
    /// ]);
    /// ```
    pub fn fill_rect(&mut self, rect: Rect, value: bool) {
        paint(self.borrowed_mut(), rect, Brush::fill(value));
    }

    /// Inverts every cell of `rect`, as for a menu's highlight. What falls outside the grid is clipped.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Rect, picture, sized_picture};
    /// let mut menu = sized_picture![
    ///     ".##.",
    ///     ".#..",
    /// ];
    /// menu.invert_rect(Rect { rows: 1..2, cols: 0..4 });
    /// assert_eq!(menu, picture![
    ///     ".##.",
    ///     "#.##",
    /// ]);
    /// ```
    pub fn invert_rect(&mut self, rect: Rect) {
        paint(self.borrowed_mut(), rect, Brush::INVERT);
    }
}

fn count(grid: Grid<impl Storage>, rect: Rect) -> Result<usize, Error> {
    grid.check_rect(&rect)?;
    Ok(if rect.is_empty() { 0 } else { assured(vectorized!(|| strips::count(&grid, &rect))) })
}

fn crop(grid: Grid<impl Storage>, out: &mut Target<'_>, rect: Rect) -> Result<(), Error> {
    grid.check_rect(&rect)?;
    let (rows, cols) = rect.shape();
    let mut out = reshape(out, rows, cols)?;
    if rect.is_empty() {
        return Ok(());
    }
    let corner = (rect.rows.start, rect.cols.start);
    if HAS_VECTORS {
        vectors::crop(grid.view(), out, corner);
    } else {
        assured(strips::crop(&grid, &mut out, corner));
    }
    Ok(())
}

fn paint(mut grid: Grid<impl StorageMut>, rect: Rect, brush: Brush) {
    let rect = grid.clip(rect);
    strips::paint(&mut grid, &rect, brush);
}
