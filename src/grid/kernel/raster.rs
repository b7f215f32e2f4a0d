//! Raster operations: filling a rectangle, and the bit block transfer ("blit") that combines one
//! rectangle of cells with another. Pasting, cropping, shifting and dilation are all made of these.
//!
//! A blit goes down the [`strips`] of its destination. The source's words need not line up with
//! those, so a funnel shift takes each word of cells from two words of the source.

use core::convert::identity;
use core::ops::{ControlFlow, Range};

use crate::grid::kernel::lanes::Lanes;
use crate::grid::kernel::row::WORD;
use crate::grid::kernel::row::funnel;
use crate::grid::kernel::simd::with_lanes;
use crate::grid::kernel::strips::{self, Order, words_of};
use crate::grid::{Cell, GridRef, Offset, Op, Rect, ViewMut};

/// Sets or clears a rectangle that lies within the grid.
pub(crate) fn fill(grid: &mut ViewMut<'_>, rect: &Rect, value: bool) {
    if rect.is_empty() {
        return;
    }
    let (stride, words) = (grid.stride(), &mut *grid.storage.0);
    let cells = if value { u32::MAX } else { 0 };
    with_lanes!(words_of(&rect.cols).len(), lanes => strips::for_each(
        lanes,
        rect,
        #[inline(always)]
        |strip| {
            let (keep, set) = (!strip.mask, strip.mask & cells);
            for row in strip.rows {
                lanes.update(words, row * stride + strip.word, #[inline(always)] |own| own & keep | set);
            }
        },
    ));
}

/// A rectangle of a destination grid, and the cell of a source grid that goes to its top left.
pub(crate) struct Transfer {
    pub(crate) to: Rect,
    pub(crate) from: Cell,
}

impl Transfer {
    /// The cells that a source covers when its top left cell is `at` this offset of a destination.
    pub(crate) fn clipped(destination: (usize, usize), source: (usize, usize), at: Offset) -> Self {
        let (rows, row) = overlap(destination.0, source.0, at.0);
        let (cols, col) = overlap(destination.1, source.1, at.1);
        Self { to: Rect { rows, cols }, from: (row, col) }
    }

    /// Combines the destination with `source`, or with itself as it was if there is none.
    pub(crate) fn combine(&self, grid: &mut ViewMut<'_>, source: Option<GridRef<'_>>, op: Op) {
        let strides = [grid.stride(), source.map_or(grid.stride(), |source| source.stride())];
        let (words, source) = (&mut *grid.storage.0, source.map(|source| source.storage));
        let rule = op.rule();
        let _ = with_lanes!(self.width(), lanes => self.walk(
            lanes,
            strides,
            #[inline(always)]
            |index, from, mask| {
                let cells = from.read(lanes, source.unwrap_or(words));
                lanes.update(words, index, #[inline(always)] |own| rule.apply(own, cells, mask));
                ControlFlow::Continue(())
            },
        ));
    }

    /// Copies those cells of `source` that are set in `opaque`, a grid of the same size.
    pub(crate) fn copy_masked(&self, grid: &mut ViewMut<'_>, [source, opaque]: [GridRef<'_>; 2]) {
        let (strides, words) = ([grid.stride(), source.stride()], &mut *grid.storage.0);
        let _ = with_lanes!(self.width(), lanes => self.walk(
            lanes,
            strides,
            #[inline(always)]
            |index, from, mask| {
                let cells = from.read(lanes, source.storage);
                let mask = from.read(lanes, opaque.storage) & mask;
                lanes.update(words, index, #[inline(always)] |own| own & !mask | cells & mask);
                ControlFlow::Continue(())
            },
        ));
    }

    /// Whether a set cell of `source` would land on a set cell of `grid`.
    pub(crate) fn intersects(&self, grid: GridRef<'_>, source: GridRef<'_>) -> bool {
        let search = with_lanes!(self.width(), lanes => self.walk(
            lanes,
            [grid.stride(), source.stride()],
            #[inline(always)]
            |index, from, mask| {
                let [own] = lanes.load(grid.storage, index);
                let both = own & from.read(lanes, source.storage);
                if lanes.is_zero(both & mask) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        ));
        search.is_break()
    }

    /// The words in a row of the destination rectangle.
    fn width(&self) -> usize {
        words_of(&self.to.cols).len()
    }

    /// Calls `visit` for each row of each strip: with the index of its words in the destination, the
    /// place of its cells in the source, and its mask.
    #[inline(always)]
    fn walk<L: Lanes>(
        &self,
        lanes: L,
        [stride, source_stride]: [usize; 2],
        mut visit: impl FnMut(usize, Place, L::Words) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Self { to, from: (from_row, from_col) } = self;
        // Starting at the end that the cells move towards, each is read before it is overwritten. A move
        // to the right goes upwards too, so that no load has to wait for the store just before it.
        let order = Order {
            upwards: self.from < (to.rows.start, to.cols.start),
            leftwards: *from_col < to.cols.start,
        };
        let step = |stride: usize| if order.upwards { stride.wrapping_neg() } else { stride };

        // The source is this many rows, words and cells further on. The first two may be negative.
        let rows_on = from_row.wrapping_sub(to.rows.start);
        let borrow = usize::from(from_col % WORD < to.cols.start % WORD);
        let words_on = (from_col / WORD).wrapping_sub(to.cols.start / WORD + borrow);
        let shift = (from_col.wrapping_sub(to.cols.start) % WORD) as u32;

        strips::try_for_each(
            lanes,
            to,
            order,
            #[inline(always)]
            |strip| {
                let row = if order.upwards { strip.rows.end - 1 } else { strip.rows.start };
                let index = row * stride + strip.word;
                let source_row = row.wrapping_add(rows_on) * source_stride;
                let left = (source_row + strip.word).wrapping_add(words_on);
                // Only a closure that is an argument may have an attribute, hence `identity`.
                let mut down_the_strip = identity(
                    #[inline(always)]
                    |mut from: Place| {
                        let mut index = index;
                        for _ in strip.rows.clone() {
                            visit(index, from, strip.mask)?;
                            index = index.wrapping_add(step(stride));
                            from.index = from.index.wrapping_add(step(source_stride));
                        }
                        ControlFlow::Continue(())
                    },
                );

                // At a sprite's edge, or on a word boundary, one word of the source has all the cells.
                let in_left = u32::MAX >> shift;
                let [needs_left, needs_right] =
                    [in_left, !in_left].map(|cells| !lanes.is_zero(strip.mask & cells));
                if needs_left && needs_right {
                    down_the_strip(Place { index: left, shift, spans_two: true })
                } else {
                    let index = left.wrapping_add(usize::from(needs_right));
                    down_the_strip(Place { index, shift, spans_two: false })
                }
            },
        )
    }
}

/// Where two lengths overlap: the range in the first, and where that starts in the second.
fn overlap(first: usize, second: usize, offset: isize) -> (Range<usize>, usize) {
    let distance = offset.unsigned_abs();
    let (start, from) = if offset < 0 { (0, distance) } else { (distance, 0) };
    match first.saturating_sub(start).min(second.saturating_sub(from)) {
        0 => (0..0, 0),
        len => (start..start + len, from),
    }
}

/// A cell of a source, as the index of its word and its bit there.
#[derive(Clone, Copy)]
struct Place {
    index: usize,
    shift: u32,
    /// Whether the next word is needed too. If not, rotating this one puts its cells in place.
    spans_two: bool,
}

impl Place {
    /// The cells from here on. Any that come from another row are outside the strip's mask.
    #[inline(always)]
    fn read<L: Lanes>(self, lanes: L, words: &[u32]) -> L::Words {
        if self.spans_two {
            let [left, right] = lanes.load(words, self.index);
            funnel(left, right, self.shift)
        } else {
            let [cells] = lanes.load(words, self.index);
            cells >> self.shift | cells << (self.shift.wrapping_neg() % u32::BITS)
        }
    }
}

/// Single words give the same cells, so only a test from inside sees that wide blits use vectors.
#[cfg(all(feature = "simd", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[test]
fn a_blit_uses_vectors_if_they_fit() {
    for words in 1..40 {
        let transfer = Transfer { to: Rect::new((0, 0), (1, words * WORD)), from: (0, 0) };
        let width =
            with_lanes!(transfer.width(), lanes => crate::grid::kernel::lanes::width_of(lanes));
        assert!(width <= words && (width >= 4) == (words >= 4), "{width} lanes for {words} words");
    }
}
