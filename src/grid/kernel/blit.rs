//! The bit block transfer, or "blit", which combines one rectangle of cells with another.
//!
//! It goes down the source one strip of words at a time. The strip need not line up with the
//! destination's words, so it may lie across two of them. One rotation of each source word puts its
//! cells in place for both, and a mask for each picks them out.

use core::ops::Range;

use super::row::{self, WORD, rotate_right, word_at};
use super::{assured, seldom, vectors};
use crate::{Cell, GridRef, Offset, Op, Rect, ViewMut};

/// A rectangle of a destination grid, and the cell of a source grid that goes to its top left.
pub(crate) struct Blit {
    pub(crate) to: Rect,
    pub(crate) from: Cell,
}

/// The way from one strip of the source to the destination.
#[derive(Clone, Copy)]
struct Strip {
    /// The index of its top word, and the words in a row of the source.
    from: usize,
    source_stride: usize,
    /// The same for the first word of the destination that it lands on, and the end of its last row.
    to: usize,
    stride: usize,
    end: usize,
    rotation: u32,
    /// Its cells in that word, and in the next.
    masks: [u32; 2],
}

impl Blit {
    /// The cells, if any, that a source covers when its top left cell is `at` this offset of a
    /// destination.
    #[inline(always)]
    pub(crate) fn clipped(
        destination: (usize, usize),
        source: (usize, usize),
        at: Offset,
    ) -> Option<Self> {
        let (rows, row) = overlap(destination.0, source.0, at.0)?;
        let (cols, col) = overlap(destination.1, source.1, at.1)?;
        Some(Self { to: Rect { rows, cols }, from: (row, col) })
    }

    /// Like `combine` with [`Op::Copy`], without the flash of the other operations.
    #[inline(never)]
    pub(crate) fn copy(&self, grid: &mut ViewMut<'_>, source: GridRef<'_>) {
        self.combine(grid, source, Op::Copy);
    }

    #[inline(always)]
    pub(crate) fn combine(&self, grid: &mut ViewMut<'_>, source: GridRef<'_>, op: Op) {
        // Whether a cell changes, for each pair of values. With these, one vector loop serves every `op`.
        let changes = |own, other| op.apply(own, other) ^ own;
        let (other_set, own_set, both_set) = (changes(0, !0), changes(!0, 0), changes(!0, !0));
        let rule = move |own: u32, [cells, _]: [u32; 2], mask: u32| {
            own ^ mask & (own & (cells & both_set | !cells & own_set) | !own & cells & other_set)
        };
        if vectors::blit((&self.to, self.from), grid, [source; 2], rule) {
            return;
        }
        // Each loop is a function of its own, so that it has all of a small CPU's registers.
        let pass: fn(&Strip, &mut [u32], &[u32]) = match op {
            Op::Copy => |strip, to, from| strip.combine(to, from, Op::Copy),
            Op::Union => |strip, to, from| strip.combine(to, from, Op::Union),
            Op::Intersection => |strip, to, from| strip.combine(to, from, Op::Intersection),
            Op::Difference => |strip, to, from| strip.combine(to, from, Op::Difference),
            Op::Xor => |strip, to, from| strip.combine(to, from, Op::Xor),
        };
        self.any_strip(grid.stride(), source.stride(), |strip| {
            pass(strip, grid.storage.0, source.storage);
            false
        });
    }

    /// Copies those cells of a sprite that are set in its mask, a grid of the same size.
    #[inline(always)]
    pub(crate) fn copy_masked(&self, grid: &mut ViewMut<'_>, [sprite, opaque]: [GridRef<'_>; 2]) {
        if !vectors::blit((&self.to, self.from), grid, [sprite, opaque], masked) {
            self.any_strip(grid.stride(), sprite.stride(), |strip| {
                strip.copy_masked(grid.storage.0, sprite.words(), opaque.words());
                false
            });
        }
    }

    /// Whether a set cell of `source` would land on a set cell of `grid`.
    #[inline(always)]
    pub(crate) fn intersects(&self, grid: GridRef<'_>, source: GridRef<'_>) -> bool {
        vectors::intersects((&self.to, self.from), grid, source).unwrap_or_else(|| {
            self.any_strip(grid.stride(), source.stride(), |strip| {
                strip.meets(grid.storage, source.storage)
            })
        })
    }

    /// Gives `visit` each strip from left to right, until it returns true. Says whether it did.
    #[inline(always)]
    fn any_strip(
        &self,
        stride: usize,
        source_stride: usize,
        mut visit: impl FnMut(&Strip) -> bool,
    ) -> bool {
        let Self { to: Rect { rows, cols }, from } = self;
        let (top, mut col) = *from;
        let (mut left, rotation, end) =
            (cols.start, col.wrapping_sub(cols.start) as u32, rows.end * stride);
        while left < cols.end {
            let count = (cols.end - left).min(WORD - col % WORD);
            let (cells, shift) = (row::last_word_mask(count), left % WORD);
            let masks = [cells << shift, cells >> 1 >> (WORD - 1 - shift)];
            let (from, to) = (top * source_stride + col / WORD, rows.start * stride + left / WORD);
            if visit(&Strip { from, source_stride, to, stride, end, rotation, masks }) {
                return true;
            }
            (left, col) = (left + count, col + count);
        }
        false
    }
}

impl Strip {
    #[inline(always)]
    fn combine(&self, words: &mut [u32], source: &[u32], op: Op) {
        let rule = |own, [cells, _]: [u32; 2], mask| op.apply_masked(own, cells, mask);
        assured(self.walk(words, [source; 2], rule));
    }

    #[inline(never)]
    fn copy_masked(&self, words: &mut [u32], sprite: &[u32], opaque: &[u32]) {
        assured(
            opaque
                .get(..sprite.len())
                .and_then(|opaque| self.walk(words, [sprite, opaque], masked)),
        );
    }

    /// `rule` gets a word of the destination, the cells of each source that land on it, and their mask.
    #[inline(always)]
    fn walk(
        &self,
        words: &mut [u32],
        [source, second]: [&[u32]; 2],
        rule: impl Fn(u32, [u32; 2], u32) -> u32,
    ) -> Option<()> {
        let Self { source_stride, stride, rotation, masks: [first_mask, next_mask], .. } = *self;
        let (mut words, mut source) = (words.get_mut(self.to..self.end)?, source.get(self.from..)?);
        let cells = |source: &[u32]| {
            let second = word_at(second, second.len().wrapping_sub(source.len()));
            [rotate_right(word_at(source, 0), rotation), rotate_right(second, rotation)]
        };
        while let ([first, next, ..], [_, ..]) = (&mut *words, source) {
            let cells = cells(source);
            (*first, *next) = (rule(*first, cells, first_mask), rule(*next, cells, next_mask));
            if words.len() <= stride || source.len() <= source_stride {
                return Some(());
            }
            (words, source) = (words.get_mut(stride..)?, source.get(source_stride..)?);
        }
        // The last word of all has no next.
        words.first_mut().map(|last| *last = rule(*last, cells(source), first_mask))
    }

    #[inline(never)]
    fn meets(&self, words: &[u32], source: &[u32]) -> bool {
        let (Self { mut from, mut to, masks: [first_mask, next_mask], .. }, words) =
            (*self, assured(words.get(..self.end)));
        while let (Some(first), Some(&word)) = (words.get(to), source.get(from)) {
            let own = first & first_mask | word_at(words, to + 1) & next_mask;
            if rotate_right(word, self.rotation) & own != 0 {
                return true;
            }
            (from, to) = (from + self.source_stride, to + self.stride);
        }
        false
    }
}

#[inline(always)]
fn masked(own: u32, [cells, opaque]: [u32; 2], mask: u32) -> u32 {
    Op::Copy.apply_masked(own, cells, opaque & mask)
}

/// Where two lengths overlap: the range in the first, and where that starts in the second.
#[inline(always)]
fn overlap(first: usize, second: usize, offset: isize) -> Option<(Range<usize>, usize)> {
    let (start, from) =
        if offset < 0 { seldom((0, offset.unsigned_abs())) } else { (offset as usize, 0) };
    (start < first && from < second)
        .then(|| (start..start + (first - start).min(second - from), from))
}
