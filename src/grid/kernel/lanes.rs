//! A few words side by side, so that a kernel is written once for a plain word and for a vector.

use core::ops::Range;

use crate::grid::kernel::row::{Bits, WORD, word_at};

/// A way to work on [`WIDTH`](Self::WIDTH) neighbouring words at once. `with_lanes!` picks one.
pub(crate) trait Lanes: Copy {
    const WIDTH: usize;
    type Words: Bits;

    /// The words from `index` on, those from `index + 1` on, and so on, for an `N` of up to 3. Words
    /// outside `words` are zero, and `index` may have wrapped round below 0.
    fn load<const N: usize>(self, words: &[u32], index: usize) -> [Self::Words; N];

    /// The words that `word` gives for each lane.
    fn gather(self, word: impl Fn(usize) -> u32) -> Self::Words;

    /// Replaces the words from `index` on, if `words` has them all.
    fn update(self, words: &mut [u32], index: usize, new: impl FnOnce(Self::Words) -> Self::Words);

    /// Words whose first `count` cells are set, and no others.
    fn first_cells(self, count: usize) -> Self::Words;

    fn is_zero(self, words: Self::Words) -> bool;

    fn as_slice(words: &Self::Words) -> &[u32];
}

/// The [`WIDTH`](Lanes::WIDTH) of lanes whose type has no name, as inside `with_lanes!`.
pub(crate) const fn width_of<L: Lanes>(_: L) -> usize {
    L::WIDTH
}

/// One word at a time: for microcontrollers, and for narrow rectangles anywhere.
#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Lanes for Scalar {
    const WIDTH: usize = 1;
    type Words = u32;

    #[inline(always)]
    fn load<const N: usize>(self, words: &[u32], index: usize) -> [u32; N] {
        // A loop would stay a loop in a build for size.
        let mut loaded = [0; N];
        if let [first, ..] = &mut loaded[..] {
            *first = word_at(words, index);
        }
        if let [_, second, ..] = &mut loaded[..] {
            *second = word_at(words, index.wrapping_add(1));
        }
        if let [_, _, third] = &mut loaded[..] {
            *third = word_at(words, index.wrapping_add(2));
        }
        loaded
    }

    #[inline(always)]
    fn gather(self, word: impl Fn(usize) -> u32) -> u32 {
        word(0)
    }

    #[inline(always)]
    fn update(self, words: &mut [u32], index: usize, new: impl FnOnce(u32) -> u32) {
        if let Some(word) = words.get_mut(index) {
            *word = new(*word);
        }
    }

    #[inline(always)]
    fn first_cells(self, count: usize) -> u32 {
        if count < WORD { !(u32::MAX << count) } else { u32::MAX }
    }

    #[inline(always)]
    fn is_zero(self, word: u32) -> bool {
        word == 0
    }

    #[inline(always)]
    fn as_slice(word: &u32) -> &[u32] {
        core::slice::from_ref(word)
    }
}

/// The `count` indices from `start` on. Dropping the start's top bit shows the compiler that the end
/// cannot overflow, so checking the range takes one comparison instead of two. An index of words that
/// has wrapped round below 0 is still out of range after that.
#[inline(always)]
pub(crate) const fn span(start: usize, count: usize) -> Range<usize> {
    let start = start & (usize::MAX >> 1);
    start..start + count
}
