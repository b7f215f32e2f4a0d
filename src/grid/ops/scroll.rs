//! Moving the cells of some columns, while those beside them stay. What the cells leave behind is for
//! the caller to overwrite.

use core::ops::Range;

use crate::grid::kernel::row::{self, WORD, word_at};
use crate::grid::kernel::{assured, runs};
use crate::{Op, ViewMut};

/// Moves the whole words that `cols` touch in each row, and then puts back what is outside them.
pub(super) fn sideways(band: &mut ViewMut<'_>, cols: &Range<usize>, right: isize) {
    let inside = [u32::MAX << (cols.start % WORD), row::last_word_mask(cols.end)];
    for row in band.rows_mut().take_while(|_| right != 0) {
        let words = assured(row.get_mut(cols.start / WORD..row::stride(cols.end)));
        let old = [word_at(words, 0), word_at(words, words.len().wrapping_sub(1))];
        runs::slide(words, 0, right);
        if let [first, ..] = words {
            *first = Op::Copy.apply_masked(old[0], *first, inside[0]);
        }
        if let [.., last] = words {
            *last = Op::Copy.apply_masked(old[1], *last, inside[1]);
        }
    }
}

/// Moves one strip of words at a time, by fewer rows than the band has. It starts at the end that the
/// cells move towards, so that each is read before it is overwritten.
pub(super) fn vertically(band: &mut ViewMut<'_>, cols: &Range<usize>, down: isize) {
    let (stride, words) = (band.stride(), band.words_mut());
    let (first, step) =
        if down > 0 { (words.len() - stride, stride.wrapping_neg()) } else { (0, stride) };
    let distance = step.wrapping_mul(down.unsigned_abs());
    for (index, mask) in row::masks(cols.clone()).take_while(|_| down != 0) {
        let mut to = first + index;
        while let Some(&cells) = words.get(to.wrapping_add(distance))
            && let Some(word) = words.get_mut(to)
        {
            (*word, to) = (Op::Copy.apply_masked(*word, cells, mask), to.wrapping_add(step));
        }
    }
}

/// Turns the columns upside down.
pub(super) fn reverse(band: &mut ViewMut<'_>, cols: &Range<usize>) {
    let (stride, words) = (band.stride(), band.words_mut());
    for (mut top, mask) in row::masks(cols.clone()) {
        let mut bottom = words.len().saturating_sub(stride) + top;
        while top < bottom
            && let Ok([upper, lower]) = words.get_disjoint_mut([top, bottom])
        {
            let differ = (*upper ^ *lower) & mask;
            (*upper, *lower) = (*upper ^ differ, *lower ^ differ);
            (top, bottom) = (top + stride, bottom - stride);
        }
    }
}
