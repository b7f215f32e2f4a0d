//! Layers to rows of symbols: each plane's bits are spread into byte masks, which pick the symbols.

use core::iter::zip;
use core::mem;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

use super::BLOCK;
use crate::GridRef;
use crate::grid::kernel::row::join;
use crate::text::{Format, to_planes};

/// Writes rows from `first_row` on while they fit in `buffer`, and says how many it wrote.
pub(in crate::text) fn rows(
    level: Level,
    format: &Format,
    layers: &[GridRef<'_>; 3],
    first_row: usize,
    buffer: &mut [u8],
) -> usize {
    match format.layers {
        1 => dispatch!(level, simd => print::<_, 1>(simd, format, layers, first_row, buffer)),
        _ => dispatch!(level, simd => print::<_, 2>(simd, format, layers, first_row, buffer)),
    }
}

/// `PLANES` is 1 for a format whose high plane is always clear, and otherwise 2.
#[inline(always)]
fn print<S: Simd, const PLANES: usize>(
    simd: S,
    format: &Format,
    layers: &[GridRef<'_>; 3],
    first_row: usize,
    mut buffer: &mut [u8],
) -> usize {
    let cols = layers[0].cols();
    let stride = layers[0].stride();
    let count = cols.div_ceil(BLOCK);
    let [empty, low, high, both] = format.symbols;
    let empty = u8x64::splat(simd, empty);
    let low = u8x64::splat(simd, low);
    let high = u8x64::splat(simd, high);
    let both = u8x64::splat(simd, both);
    // With one plane, the first layer stands in for the other two, which are then not used.
    let [first, second, third] = if PLANES == 2 { layers.each_ref() } else { [&layers[0]; 3] };
    let [first, second, third] = [first.words(), second.words(), third.words()];

    let mut row = first_row;
    // After the last row, `pairs` finds no words.
    while cols < buffer.len()
        && let Some(blocks) = buffer.as_chunks_mut().0.get_mut(..count)
        && let Some(first) = pairs(first, row * stride, count)
        && let Some(second) = pairs(second, row * stride, count)
        && let Some(third) = pairs(third, row * stride, count)
    {
        for (block, (first, (second, third))) in zip(blocks, zip(first, zip(second, third))) {
            let layers = [join(*first), join(*second), join(*third)];
            let [is_low, is_high] = if PLANES == 2 { to_planes(layers) } else { [layers[0], 0] };
            let is_low = mask8x64::from_bitmask(simd, is_low);
            let mut symbols = is_low.select(low, empty);
            if PLANES == 2 {
                let if_high = is_low.select(both, high);
                symbols = mask8x64::from_bitmask(simd, is_high).select(if_high, symbols);
            }
            symbols.store_array(block);
        }
        if let Some([line_end, rest @ ..]) = mem::take(&mut buffer).get_mut(cols..) {
            *line_end = b'\n';
            buffer = rest;
        }
        row += 1;
    }
    row - first_row
}

/// The words of `count` blocks, from word `start` on.
#[inline(always)]
fn pairs(words: &[u32], start: usize, count: usize) -> Option<&[[u32; 2]]> {
    words.get(start..)?.as_chunks().0.get(..count)
}
