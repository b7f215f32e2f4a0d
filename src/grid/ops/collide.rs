//! Whether a piece would hit something.
//!
//! If both grids are at most 32 columns wide, each row of the piece is compared with what lies under it:
//! the grid's cells where it is inside, and the value of the outside elsewhere. Wider grids test those two
//! parts one after the other.
//!
//! Only a bug makes the loops give `None`: see [`assured`].

use crate::grid::kernel::limb::LIMB;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::span::{Overlap, Span};
use crate::grid::kernel::{assured, blit};
use crate::{Grid, Offset, Outside, Storage};

impl<S: Storage> Grid<S> {
    /// Whether `other`, with its top left cell `at` this offset, has a set cell on one of ours.
    /// [`Outside::Set`] makes all four edges solid; with [`Outside::Clear`], what lies beyond them meets
    /// nothing. To let a piece stand above a well, give the well some rows that are not shown.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Outside, picture};
    /// let well = picture![
    ///     "....",
    ///     "#...",
    /// ];
    /// let piece = picture![
    ///     ".#",
    ///     ".#",
    /// ];
    /// assert!(!well.collides_at(&piece, (0, 2), Outside::Set));
    /// assert!(well.collides_at(&piece, (1, 2), Outside::Set)); // the floor
    /// assert!(well.collides_at(&piece, (0, -1), Outside::Set)); // a settled cell
    /// ```
    // Inlined, since the loop for narrow grids is hardly longer than a call of it would be.
    #[inline(always)]
    pub fn collides_at(&self, other: &Grid<impl Storage>, at: Offset, outside: Outside) -> bool {
        if self.cols() <= WORD && other.cols() <= WORD {
            assured(narrow_collides(self, other, at, outside))
        } else {
            assured(wide_collides(self.borrowed(), other.borrowed(), at, outside))
        }
    }
}

/// For a grid and a piece whose rows are one word each.
#[inline(always)]
fn narrow_collides(
    grid: &Grid<impl Storage>,
    piece: &Grid<impl Storage>,
    (top, left): Offset,
    outside: Outside,
) -> Option<bool> {
    let words = grid.storage.slice().get(..grid.rows())?;
    let mask = row::first_cells(piece.cols());
    // The piece's columns that lie over the grid's.
    let over_grid = row::shifted_left(row::first_cells(grid.cols()), left) & mask;
    let blocked_off_grid = row::splat(outside.is_set()) & mask;
    let blocked_at_sides = blocked_off_grid & !over_grid;
    // As a `usize`, a row above the grid is far below it.
    let mut row = top as usize;
    for cells in piece.storage.slice().get(..piece.rows())? {
        if *cells != 0 {
            let blocked = match words.get(row) {
                // Most of a well is empty, and a rotation takes an AVR long.
                Some(0) if cfg!(target_arch = "avr") => blocked_at_sides,
                Some(word) => row::rotate_right(*word, left as u32) & over_grid | blocked_at_sides,
                None => blocked_off_grid,
            };
            if cells & blocked != 0 {
                return Some(true);
            }
        }
        row = row.wrapping_add(1);
    }
    Some(false)
}

/// For any widths.
fn wide_collides(
    grid: Grid<impl Storage>,
    piece: Grid<impl Storage>,
    at: Offset,
    outside: Outside,
) -> Option<bool> {
    let inside = Overlap::new(grid.shape(), piece.shape(), at).unwrap_or_default();
    let is_wholly_inside = (inside.rows.len, inside.cols.len) == piece.shape();
    if outside.is_set() && !is_wholly_inside && sticks_out(&piece, inside)? {
        return Some(true);
    }
    blit::intersects(&grid, &piece, inside)
}

/// Whether the piece has a set cell beyond the part of it that is `inside` the grid.
#[inline(always)]
fn sticks_out(piece: &Grid<impl Storage>, inside: Overlap) -> Option<bool> {
    let mut cols = Span::in_place(&(0..piece.cols()));
    while let Some(strip) = cols.take_first_strip() {
        let offset = inside.cols.from.wrapping_sub(strip.from) as isize;
        let over_grid = Span::overlap(strip.len, inside.cols.len, offset);
        let beside = strip.mask() & !over_grid.map_or(0, Span::mask);
        for row in 0..piece.rows() {
            let beyond = if inside.rows.source().contains(&row) { beside } else { strip.mask() };
            if piece.limbs().get(row * piece.limb_stride() + strip.from / LIMB)? & beyond != 0 {
                return Some(true);
            }
        }
    }
    Some(false)
}
