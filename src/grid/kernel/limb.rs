//! A *limb* is as much of a row as the CPU shifts at once: a word, or on an 8-bit AVR a byte.
//!
//! An AVR shifts a word one bit at a time, through four of its registers. That is slow, and takes much
//! flash. So the kernels that shift by a variable distance work in limbs. The AVR is little-endian, so
//! column `c` is bit `c % LIMB` of limb `c / LIMB` of its row, as it is with words.

use super::row::WORD;
use crate::{Grid, Storage, StorageMut};

#[cfg(not(target_arch = "avr"))]
pub(crate) type Limb = u32;
#[cfg(target_arch = "avr")]
pub(crate) type Limb = u8;

/// The cells in a limb.
pub(crate) const LIMB: usize = Limb::BITS as usize;

impl<S: Storage> Grid<S> {
    /// All of the grid's storage, as limbs. It may go on past the last row.
    pub(crate) fn limbs(&self) -> &[Limb] {
        bytemuck::must_cast_slice(self.storage.slice())
    }

    /// The limbs from the start of one row to the next.
    pub(crate) fn limb_stride(&self) -> usize {
        self.stride() * (WORD / LIMB)
    }
}

impl<S: StorageMut> Grid<S> {
    pub(crate) fn limbs_mut(&mut self) -> &mut [Limb] {
        bytemuck::must_cast_slice_mut(self.storage.slice_mut())
    }
}

/// The mask of a limb's first `count` cells, from 1 to [`LIMB`].
#[inline]
pub(crate) const fn first_cells(count: usize) -> Limb {
    Limb::MAX >> (LIMB - count)
}

/// The limb at `index`. Past the end, no cell is set.
#[inline]
pub(crate) fn limb_at(limbs: &[Limb], index: usize) -> Limb {
    if let Some(limb) = limbs.get(index) { *limb } else { 0 }
}

/// A limb of cells that starts `skipped` cells into limb `index`, and runs on into the next.
#[inline]
pub(crate) fn cells_at(limbs: &[Limb], index: usize, skipped: usize) -> Limb {
    // Two shifts, because one by a whole limb would overflow.
    let from_next = limb_at(limbs, index + 1) << 1 << (LIMB - 1 - skipped);
    limb_at(limbs, index) >> skipped | from_next
}
