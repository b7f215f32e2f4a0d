//! Parts of a grid: rectangles, and other grids at an offset.

use crate::grid::kernel::blit::Blit;
use crate::grid::kernel::row::{WORD, funnel, last_word_mask, word_at};
use crate::grid::kernel::strips::{self, Brush};
use crate::grid::kernel::{assured, vectorized, vectors};
use crate::grid::{Target, reshape};
use crate::{Error, Grid, GridRef, Offset, Op, Outside, Rect, Storage, StorageMut, ViewMut};

impl<S: Storage> Grid<S> {
    /// Makes `out` a copy of the cells in `rect`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, Rect, picture};
    /// let mut part = OwnedGrid::<1>::new();
    /// picture!["....", ".#.#"].crop_into(&mut part, Rect { rows: 1..2, cols: 1..4 })?;
    /// assert_eq!(part, picture!["#.#"]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn crop_into(&self, out: &mut Grid<impl StorageMut>, rect: Rect) -> Result<(), Error> {
        crop(self.view(), out, rect)
    }

    /// Whether `other`, with its top left cell `at` this offset, has a set cell on one of ours.
    /// [`Outside::Set`] makes the edges solid; with [`Outside::Clear`], what lies beyond them meets
    /// nothing.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Outside, picture};
    /// let (well, piece) = (picture!["....", "#..."], picture![".#", ".#"]);
    /// assert!(!well.collides_at(&piece, (0, 2), Outside::Set));
    /// assert!(well.collides_at(&piece, (1, 2), Outside::Set)); // the floor
    /// assert!(well.collides_at(&piece, (0, -1), Outside::Set)); // a settled cell
    /// ```
    #[inline]
    pub fn collides_at(&self, other: &Grid<impl Storage>, at: Offset, outside: Outside) -> bool {
        let (grid, other) = (self.view(), other.view());
        // Choosing here lets a program with no solid edges leave out the code for them.
        overlaps(grid, other, at) || (outside.is_set() && sticks_out(grid.shape(), other, at))
    }
}

impl<S: StorageMut> Grid<S> {
    /// Sets or clears every cell of `rect`. What falls outside the grid is clipped, so it never fails.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{OwnedGrid, Rect, picture};
    /// let mut menu = OwnedGrid::<2>::with_const_size::<2, 4>();
    /// menu.fill_rect(Rect { rows: 0..2, cols: 2..9 }, true)?;
    /// menu.invert_rect(Rect { rows: 1..2, cols: 0..4 });
    /// assert_eq!(menu, picture!["..##", "##.."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn fill_rect(&mut self, rect: Rect, value: bool) -> Result<(), Error> {
        paint(self.view_mut(), rect, Brush::fill(value));
        Ok(())
    }

    /// Inverts every cell of `rect`, as for a menu's highlight. What falls outside the grid is
    /// clipped. See [`fill_rect`](Self::fill_rect) for an example.
    pub fn invert_rect(&mut self, rect: Rect) {
        paint(self.view_mut(), rect, Brush::INVERT);
    }

    /// Combines the cells that `other` covers, with its top left cell `at` this offset. What falls
    /// outside this grid is clipped, and cells that it does not cover stay as they are.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Op, OwnedGrid, picture};
    /// let mut screen = OwnedGrid::<2>::from_picture(&["######", "#....."])?;
    /// screen.combine_at(&picture!["#.#"], (1, 4), Op::Copy);
    /// screen.paste_masked(&picture!["..#.."], &picture![".###."], (0, 1))?;
    /// assert_eq!(screen, picture!["##.#.#", "#...#."]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn combine_at(&mut self, other: &Grid<impl Storage>, at: Offset, op: Op) {
        combine_at(self.view_mut(), other.view(), at, op);
    }

    /// Copies those cells of `sprite` that are set in `mask`, with the top left one `at` this
    /// offset. The background shows through the others, and what falls outside this grid is
    /// clipped. See [`combine_at`](Self::combine_at) for an example.
    pub fn paste_masked(
        &mut self,
        sprite: &Grid<impl Storage>,
        mask: &Grid<impl Storage>,
        at: Offset,
    ) -> Result<(), Error> {
        paste_masked(self.view_mut(), [sprite.view(), mask.view()], at)
    }
}

fn crop(grid: GridRef<'_>, out: &mut Target<'_>, rect: Rect) -> Result<(), Error> {
    grid.check_rect(&rect)?;
    let (rows, cols) = rect.shape();
    let mut out = reshape(out, rows, cols)?;
    let (first, shift) = (rect.cols.start / WORD, (rect.cols.start % WORD) as u32);
    assured(vectorized!(move || {
        let mut source = grid
            .storage
            .get(if rows > 0 { rect.rows.start * grid.stride() + first } else { 0 }..)?;
        for row in out.rows_mut() {
            let (last, whole) = row.split_last_mut()?;
            vectors::map(whole, [source, source.get(1..)?], |left, right| {
                funnel(left, right, shift)
            });
            let [left, right] = [*source.get(whole.len())?, word_at(source, whole.len() + 1)];
            *last = funnel(left, right, shift) & last_word_mask(cols);
            source = source.get(grid.stride()..).unwrap_or_default();
        }
        Some(())
    }));
    Ok(())
}

fn paint(mut grid: ViewMut<'_>, rect: Rect, brush: Brush) {
    let rect = grid.clip(rect);
    strips::paint(&mut grid, &rect, brush);
}

fn overlaps(grid: GridRef<'_>, other: GridRef<'_>, at: Offset) -> bool {
    Blit::clipped(grid.shape(), other.shape(), at).is_some_and(|blit| blit.intersects(grid, other))
}

/// Whether `other` has a set cell beyond the edges of a grid of this shape.
fn sticks_out(shape: (usize, usize), other: GridRef<'_>, at: Offset) -> bool {
    let inside = Blit::clipped(shape, other.shape(), at)
        .map(|Blit { to, from }| Rect::new(from, to.shape()));
    let inside = inside.unwrap_or_default();
    inside.shape() != other.shape()
        && other.bounds().is_some_and(|Rect { rows, cols }| {
            !inside.contains((rows.start, cols.start))
                || !inside.contains((rows.end - 1, cols.end - 1))
        })
}

fn combine_at(mut grid: ViewMut<'_>, other: GridRef<'_>, at: Offset, op: Op) {
    if let Some(blit) = Blit::clipped(grid.shape(), other.shape(), at) {
        blit.combine(&mut grid, other, op);
    }
}

fn paste_masked(
    mut grid: ViewMut<'_>,
    [sprite, mask]: [GridRef<'_>; 2],
    at: Offset,
) -> Result<(), Error> {
    sprite.match_size(mask)?;
    if let Some(blit) = Blit::clipped(grid.shape(), sprite.shape(), at) {
        blit.copy_masked(&mut grid, [sprite, mask]);
    }
    Ok(())
}
