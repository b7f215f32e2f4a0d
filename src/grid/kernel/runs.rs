//! Loops over a run of words. A grid's rows lie end to end, so a run may be a whole grid.

use core::cell::Cell;
use core::iter::zip;
use core::mem;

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

/// Moves a run's cells `by` some columns to the right, as if they were one row. What they leave behind
/// is for the caller to overwrite.
#[inline(always)]
pub(crate) fn slide(run: &mut [u32], by: isize) {
    let whole_words = by / WORD as isize;
    if whole_words != 0 {
        move_words(run, whole_words);
    }
    move_cells(run, (by % WORD as isize) as i32);
}

/// Moves the words `by` places towards the end, or towards the start if that is negative. The places
/// that they leave keep their old words.
#[inline(never)]
pub(crate) fn move_words(words: &mut [u32], by: isize) {
    let distance = by.unsigned_abs();
    let Some(moved) = words.len().checked_sub(distance) else { return };
    if HAS_VECTORS {
        return match by {
            0.. => words.copy_within(..moved, distance),
            ..0 => words.copy_within(distance.., 0),
        };
    }
    // A microcontroller's `memmove` takes a kilobyte of flash.
    let words = Cell::from_mut(words).as_slice_of_cells();
    let pairs = zip(words, assured(words.get(distance..)));
    match by {
        0.. => pairs.rev().for_each(|(earlier, later)| later.set(earlier.get())),
        ..0 => pairs.for_each(|(earlier, later)| earlier.set(later.get())),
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
    let (mut carry, _) = split(before, 32 - by);
    for word in words {
        let (leaving, staying) = split(*word, 32 - by);
        *word = staying | carry;
        carry = leaving;
    }
}

/// Moves the cells 1 to 31 columns to the left. The first cells of `after` come in.
#[inline(always)]
pub(crate) fn move_left(words: &mut [u32], by: u32, after: u32) {
    let (_, mut carry) = split(after, by);
    for word in words.iter_mut().rev() {
        let (staying, leaving) = split(*word, by);
        *word = staying | carry;
        carry = leaving;
    }
}

/// The cells of a word from column `at` on, moved to its start, and those before, moved to its end.
#[inline(always)]
fn split(word: u32, at: u32) -> (u32, u32) {
    if cfg!(target_arch = "avr") {
        // There, one rotation is far cheaper than two shifts.
        let rotated = rotate_right(word, at);
        let start = u32::MAX >> at;
        return (rotated & start, rotated & !start);
    }
    (word >> at, word << (32 - at))
}

/// A slice's own `reverse`, which keeps a panic in a build at `opt-level = "z"`.
#[inline(always)]
pub(crate) fn reverse(words: &mut [u32]) {
    let (front, back) = assured(words.split_at_mut_checked(words.len() / 2));
    zip(front, back.iter_mut().rev()).for_each(|(first, last)| mem::swap(first, last));
}
