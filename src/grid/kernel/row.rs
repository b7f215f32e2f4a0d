//! The words of a row. Column `c` is bit `c % 32` of word `c / 32` of its row.

use core::ops::Range;
use core::{iter, mem};

/// The cells in a word.
pub(crate) const WORD: usize = 32;

/// The words in a row of `cols` cells.
#[inline]
pub(crate) const fn stride(cols: usize) -> usize {
    cols.div_ceil(WORD)
}

/// `saturating_mul`, which would cost a Cortex-M0 a routine for 64-bit products, and 40 instructions.
#[inline]
pub(crate) const fn product(a: usize, b: usize) -> usize {
    const HALF: u32 = usize::BITS / 2;
    #[cold]
    #[inline(never)]
    const fn by_halves(a: usize, b: usize) -> usize {
        let (small, large) = if a < b { (a, b) } else { (b, a) };
        let high = small.wrapping_mul(large >> HALF);
        if (small | high) >> HALF != 0 {
            return usize::MAX;
        }
        (high << HALF).saturating_add(small * (large & usize::MAX >> HALF))
    }
    if (a | b) >> HALF == 0 { a * b } else { by_halves(a, b) }
}

/// The bit of column `col` in its word.
#[inline]
pub(crate) const fn bit(col: usize) -> u32 {
    1 << (col % WORD)
}

/// How many bits of a row's last word are not cells.
#[inline]
pub(crate) const fn spare_bits(cols: usize) -> usize {
    cols.wrapping_neg() % WORD
}

/// The bits of a row's last word that are cells.
#[inline]
pub(crate) const fn last_word_mask(cols: usize) -> u32 {
    u32::MAX >> spare_bits(cols)
}

/// The mask of a word's first `count` cells, from 1 to 32. An AVR makes this sooner than a
/// [`last_word_mask`] if they are few.
#[inline]
pub(crate) const fn first_cells(count: usize) -> u32 {
    (2_u32 << (count.wrapping_sub(1) % WORD)).wrapping_sub(1)
}

/// A word's cells, moved `by` any distance to the left, or to the right if that is negative.
#[inline]
pub(crate) const fn shifted_left(word: u32, by: isize) -> u32 {
    match by {
        0..32 => word >> by,
        -31..0 => word << -by,
        _ => 0,
    }
}

/// A word whose cells all have `value`.
#[inline]
pub(crate) const fn splat(value: bool) -> u32 {
    (value as u32).wrapping_neg()
}

/// The index of each word that `cols` touch, and the mask of those columns in it.
#[inline]
pub(crate) fn masks(Range { mut start, end }: Range<usize>) -> impl Iterator<Item = (usize, u32)> {
    iter::from_fn(
        #[inline(always)]
        move || {
            let index = start / WORD;
            let skipped = start % WORD;
            let count = (start < end).then(|| (end - start).min(WORD - skipped))?;
            start += count;
            Some((index, last_word_mask(count) << skipped))
        },
    )
}

/// Clears the spare bits of a row.
#[inline]
pub(crate) fn trim(row: &mut [u32], cols: usize) {
    if let Some(last) = row.last_mut() {
        *last &= last_word_mask(cols);
    }
}

/// Sets or clears the `cells` of a word.
#[inline]
pub(crate) const fn put(word: &mut u32, cells: u32, value: bool) {
    *word = if value { *word | cells } else { *word & !cells };
}

/// The word at `index`. Past the end, no cell is set.
#[inline]
pub(crate) fn word_at(words: &[u32], index: usize) -> u32 {
    if let Some(word) = words.get(index) { *word } else { 0 }
}

/// `u32::rotate_right`. An AVR shifts one bit at a time, so there it moves whole bytes first.
#[inline]
pub(crate) fn rotate_right(mut word: u32, by: u32) -> u32 {
    if !cfg!(target_arch = "avr") {
        return word.rotate_right(by);
    }
    // It goes to the nearest whole byte, and then at most four bits on or three bits back.
    let nearest_byte = (by as u8).wrapping_add(3);
    let bits = by as u8 % 8;
    if nearest_byte & 16 != 0 {
        word = word.rotate_right(16);
    }
    if nearest_byte & 8 != 0 {
        word = word.rotate_right(8);
    }
    if bits <= 4 {
        (0..bits).fold(word, |word, _| word.rotate_right(1))
    } else {
        (bits..8).fold(word, |word, _| word.rotate_left(1))
    }
}

/// The 32 cells that start `by` cells into `left` and run on into `right`: a funnel shift.
/// `by` is below 32.
#[inline]
pub(crate) const fn funnel(left: u32, right: u32, by: u32) -> u32 {
    // Two shifts, because one by 32 would overflow.
    (left >> by) | ((right << 1) << (31 - by))
}

/// A word of cells from column `col` on.
#[inline]
pub(crate) fn cells_from(row: &[u32], col: usize) -> u32 {
    funnel(word_at(row, col / WORD), word_at(row, col / WORD + 1), (col % WORD) as u32)
}

/// Two neighbouring words as one, with the first in the low half.
#[inline]
pub(crate) fn join([low, high]: [u32; 2]) -> u64 {
    u64::from(high) << WORD | u64::from(low)
}

/// Like `chunks_exact`, which would cost a division routine on CPUs that cannot divide.
pub(crate) fn chunks<T>(mut rest: &[T], len: usize) -> impl Iterator<Item = &[T]> {
    let len = len.max(1);
    iter::from_fn(
        #[inline(always)]
        move || rest.split_off(..len),
    )
}

pub(crate) fn chunks_mut<T>(mut rest: &mut [T], len: usize) -> impl Iterator<Item = &mut [T]> {
    let len = len.max(1);
    iter::from_fn(
        #[inline(always)]
        move || {
            let (chunk, later) = mem::take(&mut rest).split_at_mut_checked(len)?;
            rest = later;
            Some(chunk)
        },
    )
}
