//! Rows of symbols to planes, by a byte shuffle used as a table of 16 entries.
//!
//! Each byte looks up an entry by its low four bits, and is XORed with it. The entries are chosen so
//! that this leaves a symbol's index, 0 to 3, and something larger for any other byte. Each of the
//! index's two bits is then shifted to the top of its byte, where one instruction gathers them all.

use core::array;
use core::iter::zip;
use core::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x64, mask8x64, u8x16, u8x64, u16x32};

use super::BLOCK;
use crate::grid::kernel::row::stride;
use crate::text::Format;

const LARGEST_INDEX: u8 = 3;

/// Reads as many of `rows` as are clean from the front of `text`, into the `planes` of a whole
/// puzzle, and says how many that is.
pub(in crate::text) fn rows(
    level: Level,
    format: &Format,
    rows: Range<usize>,
    cols: usize,
    text: &mut &[u8],
    planes: [&mut [u32]; 2],
) -> usize {
    // An unused entry leaves a bit that no index has.
    let mut table = array::from_fn(|nibble| nibble as u8 ^ (LARGEST_INDEX + 1));
    for (index, symbol) in zip(0.., format.symbols()) {
        if let Some(entry) = table.get_mut(usize::from(symbol & 15)) {
            *entry = symbol ^ index;
        }
    }
    match format.layers {
        1 => dispatch!(level, simd => parse::<_, 1>(simd, table, rows, cols, text, planes)),
        _ => dispatch!(level, simd => parse::<_, 2>(simd, table, rows, cols, text, planes)),
    }
}

/// `PLANES` is 1 for a format whose high plane is always clear, and otherwise 2.
#[inline(always)]
fn parse<S: Simd, const PLANES: usize>(
    simd: S,
    table: [u8; 16],
    rows: Range<usize>,
    cols: usize,
    text: &mut &[u8],
    planes: [&mut [u32]; 2],
) -> usize {
    let table = u8x64::block_splat(u8x16::load_array(simd, table));
    let stride = stride(cols);
    // All of a row's blocks but the last, whose cells are those that `in_row` marks.
    let full_blocks = (cols - 1) / BLOCK;
    let in_row = mask8x64::from_bitmask(simd, u64::MAX >> (cols.wrapping_neg() % BLOCK));
    let zero = u8x64::splat(simd, 0);
    let start = rows.start.saturating_mul(stride);
    let [mut low, mut high] = planes.map(|plane| plane.get_mut(start..).unwrap_or_default());

    let mut rest = *text;
    let mut taken = 0;
    while taken < rows.len()
        && let Some([b'\n', after @ ..] | [b'\r', b'\n', after @ ..]) = rest.get(cols..)
        && let Some([blocks @ .., last]) = rest.as_chunks().0.get(..=full_blocks)
        && let Some([low_pairs @ .., last_low]) = low.as_chunks_mut().0.get_mut(..=full_blocks)
    {
        // The OR of the row's indices, which is too large if any byte was no symbol.
        let mut all_indices = in_row.select(indices(simd, table, last), zero);
        *last_low = plane(all_indices, 0);
        if PLANES == 2 {
            let high_row = high.as_chunks_mut().0.get_mut(..=full_blocks);
            let Some([high_pairs @ .., last_high]) = high_row else { break };
            *last_high = plane(all_indices, 1);
            for (block, (low, high)) in zip(blocks, zip(low_pairs, high_pairs)) {
                let indices = indices(simd, table, block);
                *low = plane(indices, 0);
                *high = plane(indices, 1);
                all_indices |= indices;
            }
        } else {
            for (block, low) in zip(blocks, low_pairs) {
                let indices = indices(simd, table, block);
                *low = plane(indices, 0);
                all_indices |= indices;
            }
        }
        if all_indices.simd_gt(LARGEST_INDEX).any_true() {
            break;
        }
        low = low.get_mut(stride..).unwrap_or_default();
        high = high.get_mut(stride..).unwrap_or_default();
        rest = after;
        taken += 1;
    }
    *text = rest;
    taken
}

#[inline(always)]
fn indices<S: Simd>(simd: S, table: u8x64<S>, block: &[u8; BLOCK]) -> u8x64<S> {
    let bytes = u8x64::load_array_ref(simd, block);
    table.swizzle_dyn_within_blocks(bytes & 15) ^ bytes
}

/// Gathers one `bit` of each index. The shift is on 16-bit lanes, since x86 has none on bytes.
#[inline(always)]
fn plane<S: Simd>(indices: u8x64<S>, bit: u32) -> [u32; 2] {
    let at_top: i8x64<S> = (indices.bitcast::<u16x32<S>>() << (7 - bit)).bitcast();
    let (left, right) = at_top.split();
    [left.simd_lt(0).to_bitmask() as u32, right.simd_lt(0).to_bitmask() as u32]
}
