//! Shifts that wrap round, in place.
//!
//! Along each axis, two parts of the grid trade places. The smaller one waits in a buffer on the
//! stack while the other slides over. Only a part that is too large for that takes another way.

use core::iter::zip;
use core::ops::Range;

use crate::grid::kernel::raster::Transfer;
use crate::grid::kernel::row::{self, move_words};
use crate::grid::kernel::simd::WIDEST;
use crate::grid::kernel::vectorized;
use crate::grid::{Fixed, Grid, Offset, Op, Rect, ViewMut};

/// The words on the stack for the cells that wrap round.
const BUFFER: usize = 32 * WIDEST;

pub(crate) fn rotate(mut grid: ViewMut<'_>, (down, right): Offset) {
    let (rows, cols, stride) = (grid.rows, grid.cols, grid.stride());
    let (Some(top), Some(left)) = (new_first(rows, down), new_first(cols, right)) else { return };
    rotate_words(grid.words_mut(), top * stride);
    rotate_columns(&mut grid, left);
}

/// Which of `len` places comes first after they wrap round `by` an offset; `None` if there is none.
fn new_first(len: usize, by: isize) -> Option<usize> {
    let distance = by.unsigned_abs().checked_rem(len)?;
    Some(if by.is_negative() || distance == 0 { distance } else { len - distance })
}

/// Brings word `first` to the front. A slice's own `rotate_left` would bring a panic with it.
fn rotate_words(words: &mut [u32], first: usize) {
    let (mut buffer, after) = ([0; BUFFER], words.len() - first);
    let (shorter, longer) = parts(0, first, after);
    let Some(held) = buffer.get_mut(..shorter.len) else {
        // Three reversals need no buffer.
        return vectorized(
            #[inline(always)]
            || {
                let (head, tail) = words.split_at_mut_checked(first).unwrap_or_default();
                head.reverse();
                tail.reverse();
                words.reverse();
            },
        );
    };
    zip(&mut *held, words.iter().skip(shorter.from)).for_each(|(held, word)| *held = *word);
    move_words(words, longer.from, longer.to, longer.len);
    zip(words.iter_mut().skip(shorter.to), held).for_each(|(word, held)| *word = *held);
}

/// Some words or columns that move together.
#[derive(Clone, Copy)]
struct Part {
    from: usize,
    to: usize,
    len: usize,
}

/// Two parts that lie side by side from `start` on, and are to trade places: the shorter one first.
fn parts(start: usize, before: usize, after: usize) -> (Part, Part) {
    let left = Part { from: start, to: start + after, len: before };
    let right = Part { from: start + before, to: start, len: after };
    if before <= after { (left, right) } else { (right, left) }
}

/// Brings column `first` to the front, so that the columns before it and those from it on trade places.
fn rotate_columns(grid: &mut ViewMut<'_>, mut first: usize) {
    let (rows, mut cols) = (grid.rows, 0..grid.cols);
    let blit = |grid: &mut ViewMut<'_>, rows: Range<usize>, Part { from, to, len }, op| {
        Transfer { from: (rows.start, from), to: Rect { rows, cols: to..to + len } }
            .combine(grid, None, op);
    };
    // While both parts are too wide for the buffer, the narrower is swapped with as much of the other,
    // which is then in its place: the block swaps of Gries and Mills. Three xors make a swap.
    let (before, after) = loop {
        let (before, after) = (first - cols.start, cols.end - first);
        let width = before.min(after);
        if row::stride(width) <= BUFFER {
            break (before, after);
        }
        let (left, right) = (first - width, first);
        for (to, from) in [(left, right), (right, left), (left, right)] {
            blit(grid, 0..rows, Part { from, to, len: width }, Op::Xor);
        }
        (cols, first) = if before <= after {
            (first..cols.end, first + width)
        } else {
            (cols.start..first, left)
        };
    };

    // The narrower part goes round by way of the buffer, some rows at a time.
    let (Part { from, to, len: width }, wider) = parts(cols.start, before, after);
    let Some(most_rows) = BUFFER.checked_div(row::stride(width)) else { return };
    let (mut buffer, mut top) = ([0; BUFFER], 0);
    while top < rows {
        let shape @ (height, _) = (most_rows.min(rows - top), width);
        let mut held = Grid { rows: height, cols: width, storage: Fixed(&mut buffer) };
        Transfer { to: Rect::new((0, 0), shape), from: (top, from) }.combine(
            &mut held,
            Some(grid.view()),
            Op::Copy,
        );
        blit(grid, top..top + height, wider, Op::Copy);
        Transfer { to: Rect::new((top, to), shape), from: (0, 0) }.combine(
            grid,
            Some(held.view()),
            Op::Copy,
        );
        top += height;
    }
}
