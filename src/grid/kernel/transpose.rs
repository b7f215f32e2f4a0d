//! Transposing squares of cells: swap a square's top right and bottom left quarters, then those of
//! each quarter, and so on down to single cells. Each round takes a few operations for a pair of rows.

use super::limb::{LIMB, Limb};

/// Transposes a square whose cells all lie in its first `side` rows and columns. A small one takes
/// fewer rounds, over fewer rows.
#[inline(always)]
pub(crate) fn square(rows: &mut [Limb; LIMB], side: usize) {
    #[cfg(all(feature = "simd", not(target_os = "none")))]
    if side > 8 {
        return square_of_32(rows);
    }
    // The side of this round's quarters, and the mask of those on the left.
    let mut half = LIMB / 2;
    let mut left = Limb::MAX >> half;
    let mut rows_in_use = LIMB;
    while half > 0 {
        if half >= side {
            rows_in_use = half;
        }
        // The upper rows are those whose number lacks the bit `half`.
        let mut upper = 0;
        while upper + half < rows_in_use
            && let Ok([top, bottom]) = rows.get_disjoint_mut([upper, upper + half])
        {
            let differ = (*top >> half ^ *bottom) & left;
            *top ^= differ << half;
            *bottom ^= differ;
            upper = (upper + half + 1) & !half;
        }
        half /= 2;
        left ^= left << half;
    }
}

/// Transposes the four squares of 8 × 8 cells that eight words hold side by side. It is written out,
/// because a build for size would not unroll a loop.
#[inline(always)]
pub(crate) fn squares_of_8([a, b, c, d, e, f, g, h]: &mut [u32; 8]) {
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

/// A whole square, in a form that suits vectors.
#[cfg(all(feature = "simd", not(target_os = "none")))]
#[inline(always)]
fn square_of_32(rows: &mut [u32; 32]) {
    use core::iter::zip;

    if let [a, b, c, d] = rows.as_chunks_mut::<8>().0 {
        for ((a, b), (c, d)) in zip(zip(a, b), zip(c, d)) {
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

/// Two rows' share of a round, in squares whose sides are twice `half`.
#[inline(always)]
fn swap_quarters(top: &mut u32, bottom: &mut u32, half: u32) {
    // The left half of each square: 0x5555_5555 for 1, 0x3333_3333 for 2, and so on.
    let left = u32::MAX / ((1 << half) + 1);
    let differ = (*top >> half ^ *bottom) & left;
    *top ^= differ << half;
    *bottom ^= differ;
}
