//! Drawing a line. Its cells are the same in either direction, so this always goes to the right.

use super::Corners;
use super::walk::Walk;
use crate::grid::kernel::{row, seldom};
use crate::{Cell, Grid, Offset, StorageMut, ViewMut};

impl<S: StorageMut> Grid<S> {
    /// Sets or clears the cells of a [`line`](Self::line), which has an example.
    pub fn draw_line(&mut self, from: Offset, to: Offset, value: bool) {
        draw_line(&mut self.view_mut(), from, to, value);
    }

    /// Clears the cells that a range sensor's ray has passed through, on a map of walls.
    ///
    /// The ray runs from `from` towards `to`, over the cells that
    /// [`first_on_line`](Self::first_on_line) looks at. If it has a `hit`, only the cells that are
    /// fewer rows plus columns from `from` are cleared, so the hit need not lie exactly on the ray.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Corners, OwnedGrid};
    /// let mut walls = OwnedGrid::<2>::from_picture(&[
    ///     "########",
    ///     "########",
    /// ])?;
    /// walls.clear_ray((0, 0), (1, 8), Corners::Block, Some((1, 4)));
    /// assert_eq!(walls, gridbits::picture![
    ///     ".....###",
    ///     "########",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn clear_ray(&mut self, from: Offset, to: Offset, corners: Corners, hit: Option<Cell>) {
        let steps = |(row, col): Cell| {
            (row as i128 - from.0 as i128).abs() + (col as i128 - from.1 as i128).abs()
        };
        while let Some(cell) = self.first_on_line(from, to, corners)
            && hit.is_none_or(|hit| steps(cell) < steps(hit))
            && self.set(cell, false).is_ok()
        {}
    }
}

fn draw_line(grid: &mut ViewMut<'_>, from: Offset, to: Offset, value: bool) -> Option<()> {
    let ends = if from.1 <= to.1 { [from, to] } else { [to, from] };
    let walk = Walk::clipped(grid.shape(), ends, Corners::Pass, |_| false)?;
    let (range, start) = walk.words(grid.stride());
    let draw = match value {
        true if walk.is_steep() => draw::<true, true>,
        true => draw::<true, false>,
        false if walk.is_steep() => draw::<false, true>,
        false => draw::<false, false>,
    };
    draw(grid.storage.0.get_mut(range)?, &walk, start)
}

fn draw<const VALUE: bool, const IS_STEEP: bool>(
    words: &mut [u32],
    &Walk { rows, mut cols, mut slack }: &Walk,
    (mut index, to_next_row): (usize, isize),
) -> Option<()> {
    let (major, minor) = if IS_STEEP { (rows, cols) } else { (cols, rows) };
    let (mut word, mut bit) = (words.get_mut(index)?, row::bit(cols.at));
    loop {
        row::put(word, bit, VALUE);
        let turns = slack < minor.extent;
        if turns || !IS_STEEP {
            (bit, cols.left) = (bit << 1, cols.left.checked_sub(1)?);
            if bit == 0 {
                (index, bit) = seldom((index + 1, 1));
                word = words.get_mut(index)?;
            }
        }
        if turns || IS_STEEP {
            index = index.wrapping_add_signed(to_next_row);
            word = words.get_mut(index)?;
        }
        slack = slack.wrapping_add(if turns { major.extent } else { 0 }).wrapping_sub(minor.extent);
    }
}
