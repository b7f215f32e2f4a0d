//! Kernels on words and rows. Column `c` is bit `c % 32` of word `c / 32` of its row.

use core::ops::Range;
use core::{iter, mem};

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

/// The word at `index`. Past the end, no cell is set.
#[inline]
pub(crate) fn word_at(words: &[u32], index: usize) -> u32 {
    words.get(index).copied().unwrap_or(0)
}

/// A word of cells from column `col` on.
#[inline]
pub(crate) fn cells_from(row: &[u32], col: usize) -> u32 {
    funnel(word_at(row, col / WORD), word_at(row, col / WORD + 1), col % WORD)
}

/// Sets a word of `cells` from column `col` on, all of which are in the row.
pub(crate) fn add_cells(row: &mut [u32], col: usize, cells: u32) {
    let halves = [cells << (col % WORD), (cells >> 1) >> (WORD - 1 - col % WORD)];
    row.iter_mut().skip(col / WORD).zip(halves).for_each(|(word, half)| *word |= half);
}

/// Moves a row's cells `by` less than a word towards column 0.
#[inline]
pub(crate) fn shift_left(row: &mut [u32], by: usize) {
    let mut right = 0;
    for word in row.iter_mut().rev() {
        right = mem::replace(word, funnel(*word, right, by));
    }
}

/// The word that starts `by` less than a word into `left`, and runs on into `right`.
const fn funnel(left: u32, right: u32, by: usize) -> u32 {
    (left >> by) | ((right << 1) << (WORD - 1 - by))
}

/// For each word that `cols` touch: the first of them in it, and the mask of them all.
pub(crate) fn span(mut cols: Range<usize>) -> impl Iterator<Item = (usize, u32)> {
    iter::from_fn(move || {
        let (col, count) = (cols.start, cols.len().min(WORD - cols.start % WORD));
        cols.start += count;
        (count > 0).then(|| (col, last_word_mask(count) << (col % WORD)))
    })
}

/// The middle word of three in a row, with every cell grown one step left and right.
pub(crate) const fn spread([left, word, right]: [u32; 3]) -> u32 {
    word | (word << 1) | (word >> 1) | (left >> 31) | (right << 31)
}

/// The middle word of `row`, with every cell grown one step in the four directions.
pub(crate) const fn dilated(above: u32, row: [u32; 3], below: u32) -> u32 {
    above | spread(row) | below
}

/// Like `chunks_exact_mut`, which would cost a division routine on CPUs that cannot divide.
pub(crate) fn chunks_mut<T>(mut rest: &mut [T], len: usize) -> impl Iterator<Item = &mut [T]> {
    iter::from_fn(move || {
        let chunk;
        (chunk, rest) = mem::take(&mut rest).split_at_mut_checked(len.max(1))?;
        Some(chunk)
    })
}
