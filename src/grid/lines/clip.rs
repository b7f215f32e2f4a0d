//! Clipping a line to a grid, in time that does not depend on how far away its ends are.
//!
//! Each axis is cut short at the grid's far side. Then one leap takes the line to within a step of
//! the near side on its major axis, with just the turns and the slack that single steps would give.
//! From there it reaches the grid, or misses it, in no more steps than the grid's side.

use super::Corners;
use super::walk::{Axis, Walk, cell_at};
use crate::Offset;

/// Whether a line has an end outside a grid of `size`.
pub(super) fn leaves_grid(from: Offset, to: Offset, size: (usize, usize)) -> bool {
    cell_at(from, size).is_none() || cell_at(to, size).is_none()
}

impl Walk {
    /// The part of Bresenham's line that is in a grid of `size`, if any.
    #[inline(always)]
    pub(super) fn clipped(from: Offset, to: Offset, size: (usize, usize)) -> Option<Self> {
        let mut walk = Self::between_offsets(from, to, Corners::Pass);
        if leaves_grid(from, to, size) {
            walk.enter(size)?;
        }
        Some(walk)
    }

    /// Goes to the line's first cell in the grid.
    fn enter(&mut self, size: (usize, usize)) -> Option<()> {
        self.approach(size)?;
        while self.cell(size).is_none() {
            self.step()?;
        }
        Some(())
    }

    /// Cuts both axes short, and makes the leap; `None` if that shows that the line misses the grid.
    pub(super) fn approach(&mut self, size: (usize, usize)) -> Option<()> {
        let slope = self.slope();
        let rows_to_grid = self.rows.clip(size.0)?;
        let cols_to_grid = self.cols.clip(size.1)?;
        let (major_steps_to_grid, _) = slope.arrange(rows_to_grid, cols_to_grid);
        let (major, minor) = slope.arrange(&mut self.rows, &mut self.cols);
        // It stops one step short, since that step may touch a cell of the grid on its way.
        let steps = major_steps_to_grid.saturating_sub(1);
        let (mut turns, slack_used) = multiply_divide(steps, minor.extent, major.extent);
        if self.slack < slack_used {
            turns += 1;
            self.slack = self.slack.wrapping_add(major.extent);
        }
        self.slack = self.slack.wrapping_sub(slack_used);
        minor.advance(turns)?;
        major.advance(steps)
    }
}

impl Axis {
    /// Ends the axis at the far side of a grid of `size`, and gives the steps to the near side;
    /// `None` if it never gets there.
    fn clip(&mut self, size: usize) -> Option<usize> {
        let at = self.at as isize;
        let last = isize::try_from(size.checked_sub(1)?).unwrap_or(isize::MAX);
        let far_side = if self.step > 0 { last } else { 0 };
        let is_past = if self.step > 0 { at > far_side } else { at < far_side };
        let steps_to = |to: isize| to.wrapping_sub(at).wrapping_mul(self.step) as usize;
        self.remaining = self.remaining.min(steps_to(far_side));
        let outside = steps_to(at.max(0).min(last));
        (!is_past && outside <= self.remaining).then_some(outside)
    }
}

/// The quotient and the remainder of `count * part / whole`, where `part` is at most `whole`.
///
/// This is long multiplication, a bit of `count` at a time, on fractions whose denominator is `whole`.
/// So nothing overflows, and a chip needs no routine for division.
pub(super) fn multiply_divide(mut count: usize, part: usize, whole: usize) -> (usize, usize) {
    let add = |(units, parts): (usize, usize), (more_units, more_parts): (usize, usize)| {
        // The last doubling may wrap, but its result is not used.
        let units = units.wrapping_add(more_units);
        match parts.checked_sub(whole - more_parts) {
            Some(left_over) => (units.wrapping_add(1), left_over),
            None => (units, parts + more_parts),
        }
    };
    let mut product = (0, 0);
    let mut worth_of_bit = (0, part);
    while count > 0 {
        if count % 2 == 1 {
            product = add(product, worth_of_bit);
        }
        worth_of_bit = add(worth_of_bit, worth_of_bit);
        count /= 2;
    }
    product
}
