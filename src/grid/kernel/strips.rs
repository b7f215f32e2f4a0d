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

use super::limb::{LIMB, Limb};
use super::span::{Overlap, Span};
use super::{assured, row, vectors};
use crate::{Grid, Op, Rect, Storage, StorageMut};

/// What to do to cells: first clear those in `clears`, and then invert those in `inverts`.
#[derive(Clone, Copy)]
pub(crate) struct Brush {
    pub(super) clears: u32,
    pub(super) inverts: u32,
}

impl Brush {
    pub(crate) const INVERT: Self = Self { clears: 0, inverts: u32::MAX };

    pub(crate) const fn fill(value: bool) -> Self {
        Self { clears: u32::MAX, inverts: row::splat(value) }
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
    let Some(limbs) = grid.limbs_mut().get_mut(..rect.rows.end * stride) else {
        return assured(None);
    };
    while let Some(strip) = cols.take_first() {
        let kept = !(brush.clears as Limb & strip.mask());
        let inverted = brush.inverts as Limb & strip.mask();
        let mut index = rect.rows.start * stride + strip.to / LIMB;
        while let Some(limb) = limbs.get_mut(index) {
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
    while let Some(strip) = cols.take_first() {
        let mask = strip.mask();
        let mut index = rect.rows.start * stride + strip.to / LIMB;
        while let Some(limb) = limbs.get(index) {
            count = count.saturating_add((limb & mask).count_ones() as usize);
            index += stride;
        }
    }
    Some(count)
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
    let rotation = (cols.to.wrapping_sub(cols.from) % LIMB) as u32;
    while let Some(strip) = if moves_right { cols.take_last() } else { cols.take_first() } {
        let mask = strip.mask();
        let mut from = (rows.from + first_row) * stride + strip.from / LIMB;
        let mut to = (rows.to + first_row) * stride + strip.to / LIMB;
        for _ in 0..rows.len {
            let cells = limbs.get(from)?.rotate_left(rotation);
            let own = limbs.get_mut(to)?;
            *own = Op::Copy.apply_masked(*own, cells, mask);
            from = from.wrapping_add_signed(to_next_row);
            to = to.wrapping_add_signed(to_next_row);
        }
    }
    Some(())
}
