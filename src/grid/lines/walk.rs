//! Bresenham's algorithm, and clipping it to a grid.
//!
//! A line takes one step along its longer, major axis for each cell. Each step uses up some *slack*.
//! When there is too little, the line first *turns*: it steps along the minor axis, and gains slack.
//! With the slack of half a step further on, each turn comes where the true segment crosses between
//! two cells. So counting the cell at each turn as well gives the cells that the segment touches.

use core::ops::Range;

use super::Corners;
use crate::grid::kernel::row::WORD;
use crate::{Cell, Offset};

/// A line's progress along the rows or along the columns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    /// It wraps round below 0.
    pub(super) at: usize,
    /// 1 or −1.
    pub(super) step: isize,
    /// From one end of the line to the other.
    pub(super) extent: usize,
    /// The steps until the line ends, or leaves the grid.
    pub(super) left: usize,
}

impl Axis {
    #[inline(always)]
    pub(super) fn new(from: usize, to: usize, is_backward: bool) -> Self {
        let step = if is_backward { -1 } else { 1 };
        let extent = to.wrapping_sub(from).wrapping_mul(step as usize);
        Self { at: from, step, extent, left: extent }
    }

    #[inline(always)]
    pub(super) fn after(&self, steps: usize) -> usize {
        self.at.wrapping_add(steps.wrapping_mul(self.step as usize))
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, steps: usize) -> Option<()> {
        (self.at, self.left) = (self.after(steps), self.left.checked_sub(steps)?);
        Some(())
    }

    /// Stops at the far side of a grid of `size`. Gives what `left` will be at its near side.
    #[inline(never)]
    fn clip(&mut self, size: usize) -> Option<usize> {
        let (at, edge) = (self.at as isize, size.checked_sub(1)?.min(isize::MAX as usize) as isize);
        let (far, is_past) = if self.step > 0 { (edge, at > edge) } else { (0, at < 0) };
        let steps_to = |to: isize| to.wrapping_sub(at).wrapping_mul(self.step) as usize;
        self.left = self.left.min(steps_to(far));
        if is_past { None } else { self.left.checked_sub(steps_to(at.max(0).min(edge))) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Walk {
    pub(super) rows: Axis,
    pub(super) cols: Axis,
    /// Below the major extent, which a turn adds to it. A step takes the minor extent from it.
    pub(super) slack: usize,
}

impl Walk {
    #[inline(always)]
    pub(super) fn new(rows: Axis, cols: Axis, corners: Corners) -> Self {
        let (major, minor) = if rows.extent > cols.extent { (rows, cols) } else { (cols, rows) };
        let slack = match corners {
            // Halfway between two cells it takes the greater, whichever way it runs.
            Corners::Pass => major.extent.wrapping_sub((minor.step > 0).into()) / 2,
            Corners::Block => major.extent.wrapping_sub(1).midpoint(minor.extent),
        };
        Self { rows, cols, slack }
    }

    /// The part of a line that is in a grid of `size`; see [`enter`](Self::enter).
    #[inline(always)]
    pub(super) fn clipped(
        size: (usize, usize),
        [from, to]: [Offset; 2],
        corners: Corners,
        stops: impl Fn(Cell) -> bool,
    ) -> Option<Self> {
        let axis = |from: isize, to: isize| Axis::new(from as usize, to as usize, to < from);
        let mut walk = Self::new(axis(from.0, to.0), axis(from.1, to.1), corners);
        let is_inside = |(row, col): Offset| (row as usize) < size.0 && (col as usize) < size.1;
        if (from.0 | from.1 | to.0 | to.1) < 0 || !is_inside(from) || !is_inside(to) {
            walk.enter(size, stops)?;
        }
        Some(walk)
    }

    pub(super) fn is_steep(&self) -> bool {
        self.rows.extent > self.cols.extent
    }

    /// The words of the rows that the line crosses, and among them its first index and its step to
    /// the next row. A loop over just these need not count rows: its check of the index ends it.
    #[inline(always)]
    pub(super) fn words(&self, stride: usize) -> (Range<usize>, (usize, isize)) {
        let above = if self.rows.step < 0 { self.rows.left } else { 0 };
        let start = (self.rows.at - above) * stride;
        let first = (above * stride + self.cols.at / WORD, self.rows.step * stride as isize);
        (start..start + (self.rows.left + 1) * stride, first)
    }

    /// Goes to the line's first cell in the grid. A turn on the way in may touch cells before that
    /// one. If one of them `stops` the line, it goes there instead, and no further.
    #[inline(never)]
    fn enter(&mut self, size: (usize, usize), stops: impl Fn(Cell) -> bool) -> Option<()> {
        let (is_steep, Self { rows, cols, slack }) = (self.is_steep(), self);
        let (rows, cols) = ((rows.clip(size.0)?, rows), (cols.clip(size.1)?, cols));
        let ((major_in, major), (minor_in, minor)) =
            if is_steep { (rows, cols) } else { (cols, rows) };
        let stops = |major, minor| stops(if is_steep { (major, minor) } else { (minor, major) });

        // However far away the line starts, one leap takes it to within a step of the grid's side.
        let leap = (major.left - major_in).saturating_sub(1);
        let (turns, used) = multiply_divide(leap, minor.extent, major.extent);
        minor.advance(turns + subtract_modulo(slack, used, major.extent))?;
        major.advance(leap)?;
        while major.left > major_in || minor.left > minor_in {
            let is_corner = *slack == corner_slack(major.extent, minor.extent);
            if subtract_modulo(slack, minor.extent, major.extent) == 1 {
                if is_corner && minor.left <= minor_in && stops(major.after(1), minor.at) {
                    return major.advance(1);
                }
                minor.advance(1)?;
                if minor.left <= minor_in && stops(major.at, minor.at) {
                    break;
                }
            }
            major.advance(1)?;
        }
        Some(())
    }
}

/// The slack at a turn where the segment meets a corner exactly. If the extents are odd and even it
/// never does, and this is too much for a turn.
pub(super) fn corner_slack(major: usize, minor: usize) -> usize {
    minor.wrapping_sub(!(major ^ minor) % 2)
}

/// The quotient and remainder of `count * part / whole`, where `part` is at most `whole`. It works a
/// bit of `count` at a time, so nothing overflows, and a chip needs no division routine.
#[inline(never)]
pub(super) fn multiply_divide(mut count: usize, mut part: usize, whole: usize) -> (usize, usize) {
    // This bit of `count` is worth `wholes` and `part`.
    let (mut quotient, mut remainder, mut wholes) = (0, 0, 0_usize);
    while count > 0 {
        // To add `part` and carry is to subtract the `rest` and not borrow.
        let rest = whole - part;
        if count % 2 == 1 {
            quotient += wholes + 1 - subtract_modulo(&mut remainder, rest, whole);
        }
        wholes = wholes.wrapping_mul(2) + 1 - subtract_modulo(&mut part, rest, whole);
        count /= 2;
    }
    (quotient, remainder)
}

/// Takes `less`, at most `modulus`, from `value`. Gives 1 if it had to borrow `modulus`, or else 0.
#[inline(always)]
pub(super) fn subtract_modulo(value: &mut usize, less: usize, modulus: usize) -> usize {
    let (difference, borrows) = value.overflowing_sub(less);
    *value = if borrows { difference.wrapping_add(modulus) } else { difference };
    borrows.into()
}
