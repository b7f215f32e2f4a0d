//! Changing a rectangle, one upright *strip* of words at a time.
//!
//! All rows of a strip have the same mask of cells that lie in the rectangle. So the loop down a strip
//! treats the rectangle's ragged ends like its middle, and has nothing to decide.
//!
//! ```text
//!          word 0   word 1   word 2
//! row 1   .....### ######## ##......
//! row 2   .....### ######## ##......
//!         strip 0  strip 1  strip 2
//! ```

use super::{assured, row, vectors};
use crate::{Rect, ViewMut};

/// What to do to cells: first clear those in `clears`, and then invert those in `inverts`.
#[derive(Clone, Copy)]
pub(crate) struct Brush {
    clears: u32,
    inverts: u32,
}

impl Brush {
    pub(crate) const INVERT: Self = Self { clears: 0, inverts: u32::MAX };

    pub(crate) const fn fill(value: bool) -> Self {
        Self { clears: u32::MAX, inverts: row::splat(value) }
    }

    #[inline(always)]
    const fn apply(self, word: u32, mask: u32) -> u32 {
        word & !(self.clears & mask) ^ (self.inverts & mask)
    }
}

/// Paints a rectangle that lies within the grid's words.
#[inline(never)]
pub(crate) fn paint(grid: &mut ViewMut<'_>, rect: &Rect, brush: Brush) {
    if rect.is_empty() || vectors::paint(grid, rect, move |word, mask| brush.apply(word, mask)) {
        return;
    }
    let stride = grid.stride();
    let Some(band) = grid.storage.0.get_mut(rect.rows.start * stride..rect.rows.end * stride)
    else {
        return assured(None);
    };
    for (mut index, mask) in row::masks(rect.cols.clone()) {
        let brush = Brush { clears: brush.clears & mask, inverts: brush.inverts & mask };
        while let Some(word) = band.get_mut(index) {
            (*word, index) = (brush.apply(*word, u32::MAX), index + stride);
        }
    }
}
