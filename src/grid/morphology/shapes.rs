//! Growing by a line, a square and a disc.
//!
//! - A **line** grows by doubling. Once cells have grown `k` each way, merging in copies that are moved
//!   `k + 1` each way leaves no gap, so the number of passes is the logarithm of the length.
//! - A **square** is a level line and then an upright one.
//! - A **disc** is a stack of level lines, and grows by Horner's rule: merge in the rows from near to
//!   far, and widen the result in between, so that the nearer a row is, the wider it gets.

use core::iter::zip;
use core::ops::Range;

use super::growth::Growth;
use crate::grid::kernel::row::WORD;
use crate::grid::kernel::{stencil, vectorized};
use crate::{GridRef, ViewMut};

/// A diamond of radius 1.
pub(super) fn cross(grid: GridRef<'_>, out: &mut ViewMut<'_>, growth: Growth) {
    widen_by_one(out);
    growth.add_rows(grid, out, 1);
}

/// A square of radius 1.
pub(super) fn small_square(grid: GridRef<'_>, out: &mut ViewMut<'_>, growth: Growth) {
    growth.add_rows(grid, out, 1);
    widen_by_one(out);
}

pub(super) fn square(grid: GridRef<'_>, out: &mut ViewMut<'_>, growth: Growth) {
    growth.add_rows(grid, out, 1);
    heighten(out, 1..growth.radius);
    widen(out, growth.radius);
}

#[inline(never)]
fn widen_by_one(out: &mut ViewMut<'_>) {
    out.trim();
    stencil::widen(out, 1);
}

/// Grows cells by a level line, to `reach` columns each way.
pub(super) fn widen(out: &mut ViewMut<'_>, reach: usize) {
    let goal = reach.min(out.cols() - 1);
    let mut done = 0;
    while done < goal {
        out.trim();
        done += match (done + 1).min(goal - done) {
            by @ ..WORD => {
                stencil::widen(out, by as u32);
                by
            }
            by => {
                out.rows_mut().for_each(|row| spread_words(row, by / WORD));
                by / WORD * WORD
            }
        };
    }
}

/// Grows cells by an upright line, from a reach of `reach.start` to one of `reach.end`.
fn heighten(out: &mut ViewMut<'_>, reach: Range<usize>) {
    let stride = out.stride();
    let goal = reach.end.min(out.rows() - 1);
    let mut done = reach.start;
    while done < goal {
        let by = (done + 1).min(goal - done);
        spread_words(out.words_mut(), by * stride);
        done += by;
    }
}

/// Merges into each word those that lie a `distance` after it, and then before it.
#[inline(never)]
fn spread_words(words: &mut [u32], distance: usize) {
    vectorized!(move || {
        let mut rest = &mut *words;
        while let Some((near @ [_, ..], far)) = rest.split_at_mut_checked(distance) {
            zip(near, &*far).for_each(|(own, other)| *own |= other);
            rest = far;
        }
        rest = words;
        while let Some((far, near @ [_, ..])) =
            rest.split_at_mut_checked(rest.len().wrapping_sub(distance))
        {
            zip(near.iter_mut().rev(), far.iter().rev()).for_each(|(own, other)| *own |= other);
            rest = far;
        }
    });
}

pub(super) fn disc(grid: GridRef<'_>, out: &mut ViewMut<'_>, growth: Growth) {
    let distances = distances(grid, growth);
    let mut lines = DiscLines { distances, half_width: growth.radius, slack: 0 };

    // The lines that are as wide as the grid are all alike, so they make a rectangle.
    let mut half_height = 0;
    let mut ahead = lines.clone();
    while let Some((distance, half_width)) = ahead.next()
        && half_width >= grid.cols().saturating_sub(1)
    {
        half_height = distance;
        lines = ahead.clone();
    }
    heighten(out, 0..half_height);
    stack_of_lines(grid, out, growth, &mut lines);
}

/// The midpoint circle algorithm. It gives each line of a disc, as a distance from the middle row and a
/// half-width, by sums alone.
#[derive(Clone)]
struct DiscLines {
    distances: Range<usize>,
    half_width: usize,
    /// radius² − distance² − half_width², for the last line that was given.
    slack: i64,
}

impl Iterator for DiscLines {
    type Item = (usize, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let distance = self.distances.next()?;
        self.slack -= 2 * distance as i64 - 1;
        while self.slack < 0 {
            self.slack += 2 * self.half_width as i64 - 1;
            self.half_width -= 1;
        }
        Some((distance, self.half_width))
    }
}

/// How far from its middle row a shape has other rows that can matter in this grid.
pub(super) fn distances(grid: GridRef<'_>, growth: Growth) -> Range<usize> {
    1..grid.rows().min(growth.radius.saturating_add(1))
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
        widen(out, remaining - half_width);
        remaining = half_width;
        growth.add_rows(grid, out, distance);
    }
    widen(out, remaining);
}
