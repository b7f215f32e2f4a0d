//! The words of a row. Column `c` is bit `c % 32` of word `c / 32` of its row.

use core::{iter, mem};

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A word, or a vector of words. Each operator works on each word by itself.
pub(crate) trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitAnd<u32, Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitXor<u32, Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Bits for u32 {}

/// The cells in a word.
pub(crate) const WORD: usize = 32;

/// The words in a row of `cols` cells.
pub(crate) const fn stride(cols: usize) -> usize {
    cols.div_ceil(WORD)
}

/// The bit of column `col` in its word.
pub(crate) const fn bit(col: usize) -> u32 {
    1 << (col % WORD)
}

/// How many bits of a row's last word are not cells.
pub(crate) const fn spare_bits(cols: usize) -> usize {
    cols.wrapping_neg() % WORD
}

/// The bits of a row's last word that are cells.
pub(crate) const fn last_word_mask(cols: usize) -> u32 {
    u32::MAX >> spare_bits(cols)
}

/// Clears the spare bits of a row. Every kernel that may set them ends with this.
#[inline]
pub(crate) fn trim(row: &mut [u32], cols: usize) {
    if let Some(last) = row.last_mut() {
        *last &= last_word_mask(cols);
    }
}

/// Sets or clears the `cells` of a word.
#[inline(always)]
pub(crate) const fn put(word: &mut u32, cells: u32, value: bool) {
    *word = if value { *word | cells } else { *word & !cells };
}

/// The word at `index`. Past the end, no cell is set.
#[inline]
pub(crate) fn word_at(words: &[u32], index: usize) -> u32 {
    words.get(index).copied().unwrap_or(0)
}

/// The 32 cells that start `by` cells into `left` and run on into `right`: a funnel shift.
/// `by` is below 32.
#[inline(always)]
pub(crate) fn funnel<B: Bits>(left: B, right: B, by: u32) -> B {
    // Two shifts, because one by 32 would overflow.
    (left >> by) | ((right << 1) << (31 - by))
}

/// A word of cells from column `col` on.
#[inline]
pub(crate) fn cells_from(row: &[u32], col: usize) -> u32 {
    funnel(word_at(row, col / WORD), word_at(row, col / WORD + 1), (col % WORD) as u32)
}

/// Two neighbouring words as one, with the first in the low half.
#[inline(always)]
pub(crate) fn join([low, high]: [u32; 2]) -> u64 {
    u64::from(high) << WORD | u64::from(low)
}

/// Like `chunks_exact_mut`, which would cost a division routine on CPUs that cannot divide.
pub(crate) fn chunks_mut<T>(mut rest: &mut [T], len: usize) -> impl Iterator<Item = &mut [T]> {
    iter::from_fn(move || {
        let chunk;
        (chunk, rest) = mem::take(&mut rest).split_at_mut_checked(len.max(1))?;
        Some(chunk)
    })
}

/// `copy_within`, with the checks that let the compiler see that it cannot panic.
#[inline(never)]
pub(crate) fn move_words(words: &mut [u32], from: usize, to: usize, len: usize) {
    if let Some(end) = from.checked_add(len)
        && end <= words.len()
        && to <= words.len() - len
    {
        words.copy_within(from..end, to);
    }
}

/// No caller asks for such a move, so no other test reaches the checks.
#[test]
fn a_move_that_does_not_fit_changes_nothing() {
    let mut words = [1, 2, 3];
    for (from, to) in [(2, 0), (0, 2), (usize::MAX, 0)] {
        move_words(&mut words, from, to, 2);
    }
    assert_eq!(words, [1, 2, 3]);
}
