//! The bit block transfer, or "blit", which combines the cells of a source with those of a grid.
//!
//! Most sprites and glyphs are one word or byte wide: a single vertical *strip*. So the loop is written for
//! that. A row of the strip lies across two [limbs](super::limb) of the grid. One rotation puts its cells in
//! place for both, and a mask for each picks them out.
//!
//! ```text
//! source     abcdef..
//! rotated    def..abc
//! grid      |.....abc|def.....|
//! ```
//!
//! A wider source is drawn one strip at a time. Throughout, `from` is a place in the source, and `to` is a
//! place in the grid.

use super::limb::{self, LIMB, Limb, limb_at};
use super::op::Rule;
use super::span::{Overlap, Span};
use super::{assured, vectors};
use crate::{Grid, Offset, Op, Storage, StorageMut};

/// Rows of cells to read: the limbs of a grid, or the bytes of a bitmap.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a, T> {
    pub(crate) elements: &'a [T],
    pub(crate) shape: (usize, usize),
    /// The elements from the start of one row to the next.
    pub(crate) stride: usize,
}

impl<'a> Source<'a, Limb> {
    #[inline(always)]
    fn of(grid: &'a Grid<impl Storage>) -> Self {
        Self { elements: grid.limbs(), shape: grid.shape(), stride: grid.limb_stride() }
    }
}

/// Where some cells of one strip of a source land in each row of a grid.
#[derive(Clone, Copy)]
struct Landing {
    /// The argument of `rotate_right`, which moves cells towards column 0.
    rotation: u32,
    /// The cells that they cover in the first limb, and in the one after it.
    masks: [Limb; 2],
}

impl Landing {
    /// For `cols` that lie in one element of the source, which has this many `bits`.
    #[inline(always)]
    fn new(cols: Span, bits: usize) -> Self {
        let cells = limb::first_cells(cols.len);
        let shift = cols.to % LIMB;
        let in_first = cells << shift;
        let in_next = cells.rotate_left(shift as u32) & !in_first;
        let rotation = (cols.from % bits).wrapping_sub(cols.to) % LIMB;
        Self { rotation: rotation as u32, masks: [in_first, in_next] }
    }

    /// Puts a row of the strip in place for both limbs.
    #[inline(always)]
    fn line_up(self, cells: Limb) -> Limb {
        cells.rotate_right(self.rotation)
    }
}

/// Combines the cells of another grid, with its top left one `at` this offset.
#[inline(always)]
pub(crate) fn combine<R: Rule>(
    grid: &mut Grid<impl StorageMut>,
    other: &Grid<impl Storage>,
    at: Offset,
) {
    if let Some(overlap) = vectors::overlap(grid.shape(), other.shape(), at) {
        return vectors::combine(overlap, grid.view_mut(), other.view(), R::OP);
    }
    combine_source::<R, _>(grid, Source::of(other), at, |limb| limb);
}

/// Combines the cells that `read` finds in each element of a source.
#[inline(always)]
pub(crate) fn combine_source<R: Rule, T: Copy>(
    grid: &mut Grid<impl StorageMut>,
    source: Source<'_, T>,
    at: Offset,
    read: impl Fn(T) -> Limb,
) {
    assured(draw(grid, source, at, R::OP, read, |_| Limb::MAX));
}

/// Copies those cells of a sprite that are set in `opaque`, a grid of the same size.
#[inline(always)]
pub(crate) fn copy_masked(
    grid: &mut Grid<impl StorageMut>,
    sprite: &Grid<impl Storage>,
    opaque: &Grid<impl Storage>,
    at: Offset,
) {
    if let Some(overlap) = vectors::overlap(grid.shape(), sprite.shape(), at) {
        return vectors::copy_masked(overlap, grid.view_mut(), sprite.view(), opaque.view());
    }
    let opaque_at = |index| limb_at(opaque.limbs(), index);
    assured(draw(grid, Source::of(sprite), at, Op::Copy, |limb| limb, opaque_at));
}

/// Whether a set cell of `other` lands on a set cell of the grid. It is [`draw`] with a test in place of
/// the write. Only a bug gives `None`, so pass the result to [`assured`].
#[inline(always)]
pub(crate) fn intersects(
    grid: &Grid<impl Storage>,
    other: &Grid<impl Storage>,
    overlap @ Overlap { rows, mut cols }: Overlap,
) -> Option<bool> {
    if vectors::suit(cols) {
        return Some(vectors::intersects(overlap, grid.view(), other.view()));
    }
    // These end with the overlap's last row, so the loop over the rows ends when they run out.
    let elements = other.limbs().get(..rows.source().end * other.limb_stride())?;
    while let Some(strip) = cols.take(LIMB - cols.from % LIMB) {
        let landing = Landing::new(strip, LIMB);
        let [in_first, in_next] = landing.masks;
        let mut from = rows.from * other.limb_stride() + strip.from / LIMB;
        let mut to = rows.to * grid.limb_stride() + strip.to / LIMB;
        while let Some(&cells) = elements.get(from) {
            let under = grid.limbs().get(to)? & in_first | limb_at(grid.limbs(), to + 1) & in_next;
            if landing.line_up(cells) & under != 0 {
                return Some(true);
            }
            from += other.limb_stride();
            to += grid.limb_stride();
        }
    }
    Some(false)
}

/// The loop itself. `opaque_at` gives the cells that count in the source's element of that index.
/// Only a bug gives `None`, so pass the result to [`assured`].
#[inline(always)]
fn draw<T: Copy>(
    grid: &mut Grid<impl StorageMut>,
    source: Source<'_, T>,
    at: Offset,
    op: Op,
    read: impl Fn(T) -> Limb,
    opaque_at: impl Fn(usize) -> Limb,
) -> Option<()> {
    let bits = 8 * size_of::<T>();
    let Some(Overlap { rows, mut cols }) = Overlap::new(grid.shape(), source.shape, at) else {
        return Some(());
    };
    // These end with the overlap's last row, so the loop over the rows ends when they run out.
    let elements = source.elements.get(..rows.source().end * source.stride)?;
    let stride = grid.limb_stride();
    let limbs = grid.limbs_mut();
    while let Some(strip) = cols.take(bits - cols.from % bits) {
        let landing = Landing::new(strip, bits);
        let [in_first, in_next] = landing.masks;
        let mut from = rows.from * source.stride + strip.from / bits;
        let mut to = rows.to * stride + strip.to / LIMB;
        while let Some(&element) = elements.get(from) {
            let cells = landing.line_up(read(element));
            let opaque = landing.line_up(opaque_at(from));
            let first = limbs.get_mut(to)?;
            *first = op.apply_masked(*first, cells, in_first & opaque);
            if in_next != 0 {
                // This is the limb at `to + 1`, written so that the addition moves out of the loop.
                let next = limbs.get_mut(1..)?.get_mut(to)?;
                *next = op.apply_masked(*next, cells, in_next & opaque);
            }
            from += source.stride;
            to += stride;
        }
    }
    Some(())
}
