//! Transposing squares of cells: swap a square's top right and bottom left quarters, then those of
//! each quarter, and so on down to single cells.

use core::iter::zip;

/// Transposes the four squares of 8 × 8 cells that eight words hold side by side. It is written out,
/// because a build for size would not unroll a loop.
#[inline(always)]
pub(crate) fn squares_of_8([a, b, c, d, e, f, g, h]: &mut [u32; 8]) {
    swap_quarters([a, b], 1);
    swap_quarters([c, d], 1);
    swap_quarters([a, c], 2);
    swap_quarters([b, d], 2);
    swap_quarters([e, f], 1);
    swap_quarters([g, h], 1);
    swap_quarters([e, g], 2);
    swap_quarters([f, h], 2);
    swap_quarters([a, e], 4);
    swap_quarters([b, f], 4);
    swap_quarters([c, g], 4);
    swap_quarters([d, h], 4);
}

#[inline(always)]
pub(crate) fn square_of_32(rows: &mut [u32; 32]) {
    if let [a, b, c, d] = rows.as_chunks_mut::<8>().0 {
        for ((a, b), (c, d)) in zip(zip(a, b), zip(c, d)) {
            swap_quarters([a, c], 16);
            swap_quarters([b, d], 16);
            swap_quarters([a, b], 8);
            swap_quarters([c, d], 8);
        }
    }
    for rows in rows.as_chunks_mut().0 {
        squares_of_8(rows);
    }
}

/// One row's share of a swap, in squares whose sides are twice `half`.
#[inline(always)]
fn swap_quarters([top, bottom]: [&mut u32; 2], half: u32) {
    // The left half of each square: 0x5555_5555 for 1, 0x3333_3333 for 2, and so on.
    let left = u32::MAX / ((1 << half) + 1);
    let differ = ((*top >> half) ^ *bottom) & left;
    (*top, *bottom) = (*top ^ (differ << half), *bottom ^ differ);
}
