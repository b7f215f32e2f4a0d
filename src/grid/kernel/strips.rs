//! Working on a rectangle, one upright *strip* of [limbs](super::limb) at a time.
//!
//! All rows of a strip have the same mask of cells that lie in the rectangle. So the loop down a strip
//! treats the rectangle's ragged ends like its middle, and has nothing to decide.
//!
//! ```text
//!          limb 0   limb 1   limb 2
//! row 1   .....### ######## ##......
//! row 2   .....### ######## ##......
//!         strip 0  strip 1  strip 2
//! ```
//!
//! A function here that returns an `Option` gives `None` for a broken invariant alone: see [`assured`].

use super::limb::{self, LIMB, Limb};
use super::span::{Overlap, Span};
use super::{assured, row, vectors};
use crate::{Cell, Grid, Op, Rect, Storage, StorageMut};

/// What to do to cells: first clear those in `clears`, and then invert those in `inverts`.
#[derive(Clone, Copy)]
pub(crate) struct Brush {
    pub(super) clears: u32,
    pub(super) inverts: u32,
}

impl Brush {
    pub(crate) const CLEAR: Self = Self::fill(false);
    pub(crate) const SET: Self = Self::fill(true);
    pub(crate) const INVERT: Self = Self { clears: 0, inverts: u32::MAX };

    pub(crate) const fn fill(value: bool) -> Self {
        Self { clears: u32::MAX, inverts: row::splat(value) }
    }

    /// What it makes of a word of clear cells.
    pub(crate) const fn on_clear_word(self) -> u32 {
        self.inverts
    }
}

/// Paints a rectangle that lies within the grid, or is empty.
pub(crate) fn paint(grid: &mut Grid<impl StorageMut>, rect: &Rect, brush: Brush) {
    if rect.is_empty() {
        return;
    }
    let mut cols = Span::in_place(&rect.cols);
    if vectors::suit(cols) {
        return vectors::paint(grid.view_mut(), rect, brush);
    }
    let stride = grid.limb_stride();
    let band = assured(grid.limbs_mut().get_mut(rect.rows.start * stride..rect.rows.end * stride));
    while let Some(strip) = cols.take_first_strip() {
        let kept = !(brush.clears as Limb & strip.mask());
        let inverted = brush.inverts as Limb & strip.mask();
        let mut index = strip.to / LIMB;
        while let Some(limb) = band.get_mut(index) {
            *limb = *limb & kept ^ inverted;
            index += stride;
        }
    }
}

/// Counts the set cells of a rectangle that lies within the grid, up to `usize::MAX`.
#[inline(always)]
pub(crate) fn count(grid: &Grid<impl Storage>, rect: &Rect) -> Option<usize> {
    let stride = grid.limb_stride();
    let limbs = grid.limbs().get(..rect.rows.end * stride)?;
    let mut cols = Span::in_place(&rect.cols);
    let mut count: usize = 0;
    while let Some(strip) = cols.take_first_strip() {
        let mask = strip.mask();
        let mut index = rect.rows.start * stride + strip.to / LIMB;
        while let Some(limb) = limbs.get(index) {
            count = count.saturating_add((limb & mask).count_ones() as usize);
            index += stride;
        }
    }
    Some(count)
}

/// Fills `out` with the cells of `grid` from a corner on.
#[inline(always)]
pub(crate) fn crop(
    grid: &Grid<impl Storage>,
    out: &mut Grid<impl StorageMut>,
    (top, left): Cell,
) -> Option<()> {
    if LIMB < row::WORD {
        // Then a row's last word may have limbs that no strip writes.
        out.words_mut().fill(0);
    }
    let mut cols = Span { from: left, to: 0, len: out.cols() };
    let stride = out.limb_stride();
    let len = out.rows() * stride;
    let limbs = out.limbs_mut().get_mut(..len)?;
    while let Some(strip) = cols.take_first_strip() {
        let mask = strip.mask();
        let mut from = top * grid.limb_stride() + strip.from / LIMB;
        let mut to = strip.to / LIMB;
        while let Some(limb) = limbs.get_mut(to) {
            *limb = limb::cells_at(grid.limbs(), from, left % LIMB) & mask;
            from += grid.limb_stride();
            to += stride;
        }
    }
    Some(())
}

/// Copies a rectangle to another place in the same grid. The two may overlap, so it starts at the side
/// that the cells move towards: then each is read before it is overwritten.
#[inline(always)]
pub(crate) fn copy_within(grid: &mut Grid<impl StorageMut>, places: Overlap) -> Option<()> {
    let Overlap { rows, mut cols } = places;
    let stride = grid.limb_stride();
    let limbs = grid.limbs_mut();
    let moves_right = cols.to > cols.from;
    let moves_down = rows.to > rows.from;
    let first_row = if moves_down { rows.len - 1 } else { 0 };
    let to_next_row = if moves_down { -(stride as isize) } else { stride as isize };
    while let Some(strip) =
        if moves_right { cols.take_last_strip() } else { cols.take_first_strip() }
    {
        let mask = strip.mask();
        let mut from = (rows.from + first_row) * stride + strip.from / LIMB;
        let mut to = (rows.to + first_row) * stride + strip.to / LIMB;
        for _ in 0..rows.len {
            let cells = limb::cells_at(limbs, from, strip.from % LIMB) << (strip.to % LIMB);
            let own = limbs.get_mut(to)?;
            *own = Op::Copy.apply_masked(*own, cells, mask);
            from = from.wrapping_add_signed(to_next_row);
            to = to.wrapping_add_signed(to_next_row);
        }
    }
    Some(())
}
