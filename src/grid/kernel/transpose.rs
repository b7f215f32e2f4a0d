//! Transposing squares of cells: swap a square's top right and bottom left quarters, then those of
//! each quarter, and so on down to single cells. Each round takes a few operations for a pair of rows.
//!
//! The rounds are written out, because a build for size would not unroll a loop.

use super::limb::{LIMB, Limb};
use super::op::Bits;

/// Transposes a square of limbs.
#[inline(always)]
pub(crate) fn square(rows: &mut [Limb; LIMB]) {
    // A limb of 32 cells takes two more rounds than one of 8.
    if let [a, b, c, d] = rows.as_chunks_mut::<8>().0 {
        for ((a, b), (c, d)) in a.iter_mut().zip(b).zip(c.iter_mut().zip(d)) {
            swap_quarters(a, c, 16);
            swap_quarters(b, d, 16);
            swap_quarters(a, b, 8);
            swap_quarters(c, d, 8);
        }
    }
    for rows in rows.as_chunks_mut().0 {
        squares_of_8(rows);
    }
}

/// Transposes each square of 8 × 8 cells that eight rows hold side by side.
#[inline(always)]
pub(crate) fn squares_of_8<T: Bits>([a, b, c, d, e, f, g, h]: &mut [T; 8]) {
    swap_quarters(a, b, 1);
    swap_quarters(c, d, 1);
    swap_quarters(a, c, 2);
    swap_quarters(b, d, 2);
    swap_quarters(e, f, 1);
    swap_quarters(g, h, 1);
    swap_quarters(e, g, 2);
    swap_quarters(f, h, 2);
    swap_quarters(a, e, 4);
    swap_quarters(b, f, 4);
    swap_quarters(c, g, 4);
    swap_quarters(d, h, 4);
}

/// Two rows' share of a round, in squares whose sides are twice `half`.
#[inline(always)]
fn swap_quarters<T: Bits>(top: &mut T, bottom: &mut T, half: u32) {
    // The left half of each square: 0x5555_5555 for 1, 0x3333_3333 for 2, and so on.
    let left = T::first_of(u32::MAX / ((1 << half) + 1));
    let differ = (*top >> half ^ *bottom) & left;
    *top = *top ^ differ << half;
    *bottom = *bottom ^ differ;
}
