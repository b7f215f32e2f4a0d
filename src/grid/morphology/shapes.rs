//! Growing by a line, a square and a disc.
//!
//! - A **line** grows by doubling. Once cells have grown `k` each way, merging in copies that are moved
//!   `k + 1` each way leaves no gap, so the number of blits is the logarithm of the length.
//! - A **square** is a level line and then an upright one.
//! - A **disc** is a stack of level lines, and grows by Horner's rule: merge in the rows from near to
//!   far, and widen the result in between, so that the nearer a row is, the wider it gets.

use core::ops::Range;

use super::Growth;
use crate::grid::kernel::raster::Transfer;
use crate::grid::kernel::stencil;
use crate::{Direction, GridRef, Neighbours, Op, ViewMut};

/// Grows cells along `direction` and against it, from a reach of `reach.start` to one of `reach.end`.
pub(super) fn line(out: &mut ViewMut<'_>, direction: Direction, reach: Range<usize>, op: Op) {
    let ((down, right), shape) = (direction.offset(), out.shape());
    let side = if down == 0 { out.cols } else { out.rows };
    let (mut done, goal) = (reach.start, reach.end.min(side.saturating_sub(1)));
    while done < goal {
        // This is at most half the side, so it fits an `isize`.
        let by = (done + 1).min(goal - done);
        for by in [by as isize, -(by as isize)] {
            Transfer::clipped(shape, shape, (down * by, right * by)).combine(out, None, op);
        }
        done += by;
    }
}

/// The radius is at least 1.
pub(super) fn square(grid: GridRef<'_>, out: &mut ViewMut<'_>, growth: Growth) {
    stencil::grow_once(grid, out, growth.value, Neighbours::Eight);
    for direction in [Direction::Right, Direction::Down] {
        line(out, direction, 1..growth.radius, growth.op());
    }
}

pub(super) fn disc(grid: GridRef<'_>, out: &mut ViewMut<'_>, growth: Growth) {
    // The midpoint circle algorithm: `slack` is radius² − distance² − half_width², by sums alone.
    let (mut half_width, mut slack) = (growth.radius, 0_i64);
    let mut lines = distances(grid, growth)
        .map(|distance| {
            slack -= 2 * distance as i64 - 1;
            while slack < 0 {
                slack += 2 * half_width as i64 - 1;
                half_width -= 1;
            }
            (distance, half_width)
        })
        .peekable();

    // The lines that are as wide as the grid are all alike, so they make a rectangle.
    let mut half_height = 0;
    while lines.next_if(|(_, half_width)| *half_width >= grid.cols.saturating_sub(1)).is_some() {
        half_height += 1;
    }
    out.copy_words(grid);
    line(out, Direction::Down, 0..half_height, growth.op());
    stack_of_lines(grid, out, growth, &mut lines);
}

/// How far from its middle row a shape has other rows that can matter in this grid.
pub(super) fn distances(grid: GridRef<'_>, growth: Growth) -> Range<usize> {
    1..grid.rows.min(growth.radius.saturating_add(1))
}

/// Grows by a shape whose `lines` narrow away from its middle row. Each is a distance from that row
/// and a half-width. `out` starts as a copy of the grid, or of its first rows.
pub(super) fn stack_of_lines(
    grid: GridRef<'_>,
    out: &mut ViewMut<'_>,
    growth: Growth,
    lines: &mut dyn Iterator<Item = (usize, usize)>,
) {
    // The sideways growth that is still to be applied.
    let mut remaining = growth.radius;
    for (distance, half_width) in lines {
        line(out, Direction::Right, 0..remaining - half_width, growth.op());
        remaining = half_width;
        for down in [distance as isize, -(distance as isize)] {
            let transfer = Transfer::clipped(out.shape(), grid.shape(), (down, 0));
            transfer.combine(out, Some(grid), growth.op());
        }
    }
    line(out, Direction::Right, 0..remaining, growth.op());
}
