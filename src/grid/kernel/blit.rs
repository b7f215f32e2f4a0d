//! The bit block transfer, or "blit", which combines one rectangle of cells with another.
//!
//! It goes down the source one strip of words at a time. The strip need not line up with the
//! destination's words, so it may lie across two of them. One rotation of each source word puts its
//! cells in place for both, and a mask for each picks them out.

use core::ops::Range;

use super::row::{self, WORD, rotate_right, word_at};
use super::{assured, vectors};
use crate::{Cell, GridRef, Offset, Op, Rect, ViewMut};

/// A rectangle of a destination grid, and the cell of a source grid that goes to its top left.
pub(crate) struct Blit {
    pub(crate) to: Rect,
    pub(crate) from: Cell,
}

/// The way from one strip of the source to the destination.
struct Strip {
    /// The words in a row of the source, and which of them this is.
    source_stride: usize,
    from: usize,
    /// The same for the first word of the destination that it lands on.
    stride: usize,
    to: usize,
    rotation: u32,
    /// Its cells in that word, and in the next.
    masks: [u32; 2],
}

impl Blit {
    /// The cells that a source covers when its top left cell is `at` this offset of a destination.
    #[inline(always)]
    pub(crate) fn clipped(destination: (usize, usize), source: (usize, usize), at: Offset) -> Self {
        let (rows, row) = overlap(destination.0, source.0, at.0);
        let (cols, col) = overlap(destination.1, source.1, at.1);
        Self { to: Rect { rows, cols }, from: (row, col) }
    }

    /// Like `combine` with [`Op::Copy`], without the flash of the other operations.
    #[inline(never)]
    pub(crate) fn copy(&self, grid: &mut ViewMut<'_>, source: GridRef<'_>) {
        self.combine(grid, source, Op::Copy);
    }

    #[inline(always)]
    pub(crate) fn combine(&self, grid: &mut ViewMut<'_>, source: GridRef<'_>, op: Op) {
        let rule =
            |op: Op| move |own, [cells, _]: [u32; 2], mask| op.apply_masked(own, cells, mask);
        if op.specialize(
            #[inline(always)]
            |op| vectors::blit((&self.to, self.from), grid, [source; 2], rule(op)),
        ) {
            return;
        }
        // Each loop is a function of its own, so that it has all of a small CPU's registers.
        let pass: fn(&Strip, &mut [u32], &[u32]) = match op {
            Op::Copy => |strip, words, source| strip.combine(words, source, Op::Copy),
            Op::Union => |strip, words, source| strip.combine(words, source, Op::Union),
            Op::Intersection => {
                |strip, words, source| strip.combine(words, source, Op::Intersection)
            }
            Op::Difference => |strip, words, source| strip.combine(words, source, Op::Difference),
            Op::Xor => |strip, words, source| strip.combine(words, source, Op::Xor),
        };
        let (stride, source_stride) = (grid.stride(), source.stride());
        let words = grid.storage.0.get_mut(self.to.rows.start * stride..self.to.rows.end * stride);
        let (Some(words), Some(source)) =
            (words, source.storage.get(self.from.0 * source_stride..))
        else {
            return assured(None);
        };
        self.any_strip(stride, source_stride, |strip| {
            pass(strip, words, source);
            false
        });
    }

    /// Copies those cells of a sprite that are set in its mask, a grid of the same size.
    #[inline(always)]
    pub(crate) fn copy_masked(&self, grid: &mut ViewMut<'_>, [sprite, opaque]: [GridRef<'_>; 2]) {
        let rule =
            |own, [cells, opaque]: [u32; 2], mask| Op::Copy.apply_masked(own, cells, opaque & mask);
        if !vectors::blit((&self.to, self.from), grid, [sprite, opaque], rule) {
            let (band, rows) = (grid.band_mut(self.to.rows.clone()), self.from.0..sprite.rows);
            let sources = [sprite.band(rows.clone()).storage, opaque.band(rows).storage];
            self.any_strip(band.stride(), sprite.stride(), |strip| {
                assured(strip.walk(band.storage.0, sources, rule));
                false
            });
        }
    }

    /// Whether a set cell of `source` would land on a set cell of `grid`.
    #[inline(always)]
    pub(crate) fn intersects(&self, grid: GridRef<'_>, source: GridRef<'_>) -> bool {
        vectors::intersects((&self.to, self.from), grid, source).unwrap_or_else(|| {
            let (grid, source) =
                (grid.band(self.to.rows.clone()), source.band(self.from.0..source.rows));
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
        let (Range { start: mut left, end }, (_, mut col)) = (self.to.cols.clone(), self.from);
        let rotation = col.wrapping_sub(left) as u32;
        while left < end {
            let count = (end - left).min(WORD - col % WORD);
            let (cells, shift) = (row::last_word_mask(count), left % WORD);
            let masks = [cells << shift, cells >> 1 >> (WORD - 1 - shift)];
            if visit(&Strip {
                source_stride,
                from: col / WORD,
                stride,
                to: left / WORD,
                rotation,
                masks,
            }) {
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
        assured(
            self.walk(words, [source; 2], |own, [cells, _], mask| {
                op.apply_masked(own, cells, mask)
            }),
        );
    }

    /// Goes down all rows of `words`. `rule` gets a word of those, the cells of each source that land
    /// on it, and their mask.
    #[inline(always)]
    fn walk(
        &self,
        words: &mut [u32],
        [source, second]: [&[u32]; 2],
        rule: impl Fn(u32, [u32; 2], u32) -> u32,
    ) -> Option<()> {
        let Self { source_stride, from, stride, to, rotation, masks: [first_mask, next_mask] } =
            *self;
        let (mut words, mut source) = (words.get_mut(to..)?, source.get(from..)?);
        while let ([first, rest @ ..], [word, ..]) = (&mut *words, source) {
            let second = word_at(second, second.len().wrapping_sub(source.len()));
            let cells = [rotate_right(*word, rotation), rotate_right(second, rotation)];
            *first = rule(*first, cells, first_mask);
            if let [next, ..] = rest {
                *next = rule(*next, cells, next_mask);
            }
            if words.len() <= stride || source.len() <= source_stride {
                break;
            }
            (words, source) = (words.get_mut(stride..)?, source.get(source_stride..)?);
        }
        Some(())
    }

    #[inline(never)]
    fn meets(&self, words: &[u32], source: &[u32]) -> bool {
        let Self {
            source_stride,
            mut from,
            stride,
            mut to,
            rotation,
            masks: [first_mask, next_mask],
        } = *self;
        while let (Some(first), Some(&word)) = (words.get(to), source.get(from)) {
            if rotate_right(word, rotation)
                & (first & first_mask | word_at(words, to + 1) & next_mask)
                != 0
            {
                return true;
            }
            (from, to) = (from + source_stride, to + stride);
        }
        false
    }
}

/// Where two lengths overlap: the range in the first, and where that starts in the second.
#[inline(always)]
fn overlap(first: usize, second: usize, offset: isize) -> (Range<usize>, usize) {
    let distance = offset.unsigned_abs();
    let (start, from) = if offset < 0 { (0, distance) } else { (distance, 0) };
    if start < first && from < second {
        (start..start + (first - start).min(second - from), from)
    } else {
        (0..0, 0)
    }
}
