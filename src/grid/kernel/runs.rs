//! Loops over a run of words. A grid's rows lie end to end, so a run may be a whole grid.

use core::cell::Cell;
use core::iter::zip;

use super::row::{WORD, rotate_right};
use super::simd::HAS_VECTORS;
use super::{assured, vectorized};

/// Gives each word what `rule` makes of it and of the `other` word in its place, until either run ends.
#[inline(always)]
pub(crate) fn combine(words: &mut [u32], other: &[u32], rule: impl Fn(u32, u32) -> u32) {
    vectorized!(move || {
        for (own, other) in zip(words, other) {
            *own = rule(*own, *other);
        }
    });
}

/// Fills `to` from the front of `from`.
#[inline(always)]
pub(crate) fn copy(to: &mut [u32], from: &[u32]) {
    match from.get(..to.len()) {
        // A microcontroller's `memcpy` takes more flash than the loop, and is no faster.
        Some(from) if HAS_VECTORS => to.copy_from_slice(from),
        _ => combine(to, from, |_, word| word),
    }
}

/// Moves a run's cells, as if they were one row, by some words and then some columns. What they leave
/// behind is for the caller to overwrite.
#[inline(always)]
pub(crate) fn slide(run: &mut [u32], words: isize, cols: isize) {
    move_words(run, words + cols / WORD as isize);
    move_cells(run, (cols % WORD as isize) as i32);
}

/// Moves the words `by` places towards the end, or towards the start if that is negative. The places
/// that they leave keep their old words.
#[inline(never)]
fn move_words(words: &mut [u32], by: isize) {
    let distance = by.unsigned_abs();
    let Some(len) = words.len().checked_sub(distance).filter(|_| by != 0) else { return };
    match (HAS_VECTORS, by > 0) {
        (true, true) => words.copy_within(..len, distance),
        (true, false) => words.copy_within(distance.., 0),
        // A microcontroller's `memmove` takes a kilobyte of flash.
        (false, forwards) => {
            let words = Cell::from_mut(words).as_slice_of_cells();
            let pairs = zip(words, assured(words.get(distance..)));
            if forwards {
                pairs.rev().for_each(|(earlier, later)| later.set(earlier.get()));
            } else {
                pairs.for_each(|(earlier, later)| earlier.set(later.get()));
            }
        }
    }
}

/// Moves the cells `by` columns to the right, from −31 to 31, as if the words were one row. Clear
/// cells come in.
#[inline(never)]
pub(crate) fn move_cells(words: &mut [u32], by: i32) {
    vectorized!(move || match by {
        1.. => move_right(words, by.unsigned_abs(), 0),
        0 => {}
        ..0 => move_left(words, by.unsigned_abs(), 0),
    });
}

/// Moves the cells 1 to 31 columns to the right. The last cells of `before` come in.
#[inline(always)]
pub(crate) fn move_right(words: &mut [u32], by: u32, before: u32) {
    let mut carry = split(before, 32 - by).0;
    for word in words {
        let (leaving, staying) = split(*word, 32 - by);
        (*word, carry) = (staying | carry, leaving);
    }
}

/// Moves the cells 1 to 31 columns to the left. The first cells of `after` come in.
#[inline(always)]
pub(crate) fn move_left(words: &mut [u32], by: u32, after: u32) {
    let mut carry = split(after, by).1;
    for word in words.iter_mut().rev() {
        let (staying, leaving) = split(*word, by);
        (*word, carry) = (staying | carry, leaving);
    }
}

/// The cells of a word from column `at` on, moved to its start, and those before, moved to its end.
#[inline(always)]
fn split(word: u32, at: u32) -> (u32, u32) {
    if cfg!(target_arch = "avr") {
        let (rotated, first) = (rotate_right(word, at), u32::MAX >> at);
        return (rotated & first, rotated & !first);
    }
    (word >> at, word << (32 - at))
}
