//! Clipping: which rows or columns of a source land on a target.

use core::ops::Range;

use super::limb::{self, LIMB, Limb};
use crate::Offset;

/// Some rows, or some columns, and where they are in two grids.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    /// The first of them in the source.
    pub(crate) from: usize,
    /// The first of them in the target.
    pub(crate) to: usize,
    pub(crate) len: usize,
}

impl Span {
    /// The places that a source and a target of these lengths share, if the source starts at `offset` of
    /// the target. `None` if they share none.
    #[inline]
    pub(crate) fn overlap(target_len: usize, source_len: usize, offset: isize) -> Option<Self> {
        let mut from = 0;
        let mut to = offset as usize;
        if offset < 0 {
            from = offset.unsigned_abs();
            to = 0;
        }
        if to >= target_len || from >= source_len {
            return None;
        }
        Some(Self { from, to, len: (target_len - to).min(source_len - from) })
    }

    /// Places that stay where they are.
    #[inline]
    pub(crate) fn in_place(places: &Range<usize>) -> Self {
        Self { from: places.start, to: places.start, len: places.end.saturating_sub(places.start) }
    }

    /// The places in the source.
    #[inline]
    pub(crate) fn source(self) -> Range<usize> {
        self.from..self.from + self.len
    }

    /// The places in the target.
    pub(crate) fn target(self) -> Range<usize> {
        self.to..self.to + self.len
    }

    /// Takes up to `most` places off the front. `None` if there are none left.
    #[inline]
    pub(crate) fn take(&mut self, most: usize) -> Option<Self> {
        if self.len == 0 {
            return None;
        }
        let first = Self { len: self.len.min(most), ..*self };
        self.from += first.len;
        self.to += first.len;
        self.len -= first.len;
        Some(first)
    }

    /// Takes columns off the front: as many as lie in one limb of the target.
    #[inline]
    pub(crate) fn take_first_strip(&mut self) -> Option<Self> {
        self.take(LIMB - self.to % LIMB)
    }

    /// Takes columns off the back: as many as lie in one limb of the target.
    #[inline]
    pub(crate) fn take_last_strip(&mut self) -> Option<Self> {
        let last = self.len.checked_sub(1)?;
        let len = 1 + last.min((self.to + last) % LIMB);
        self.len -= len;
        Some(Self { from: self.from + self.len, to: self.to + self.len, len })
    }

    /// The mask of columns that lie in one limb of the target.
    #[inline]
    pub(crate) fn mask(self) -> Limb {
        limb::first_cells(self.len) << (self.to % LIMB)
    }
}

/// The cells that a source and a target share.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overlap {
    pub(crate) rows: Span,
    pub(crate) cols: Span,
}

impl Overlap {
    /// For a source whose top left cell is `at` this offset of a target. `None` if they share no cell.
    #[inline]
    pub(crate) fn new(target: (usize, usize), source: (usize, usize), at: Offset) -> Option<Self> {
        Some(Self {
            rows: Span::overlap(target.0, source.0, at.0)?,
            cols: Span::overlap(target.1, source.1, at.1)?,
        })
    }
}
