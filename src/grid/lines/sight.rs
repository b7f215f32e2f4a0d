//! The first set cell on a line: a [`Walk`] with a word and a bit in place of a row and a column.
//! Each kind of line gets its own copy of the loop, so that its variables fit a chip's registers.

use super::walk::{Walk, corner_slack, multiply_divide};
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::seldom;
use crate::{Cell, Grid, GridRef, Offset, Storage};

/// Which cells can stop a line; see [`Grid::first_on_line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Corners {
    /// The cells of [`Grid::line`] alone, as on a screen.
    Pass,
    /// Every cell whose square the segment between the ends' centres touches, even at a corner, as
    /// among walls. Of two at one corner, the first is the one further along the line's longer axis,
    /// or along the row if it is a diagonal.
    Block,
}

impl<S: Storage> Grid<S> {
    /// The first set cell on a straight line, ends included: what a range sensor at `from` would
    /// see. `None` means a clear line of sight, in both directions. The ends may lie anywhere.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Corners, picture};
    /// let walls = picture![
    ///     ".#..",
    ///     "#...",
    ///     "..#.",
    /// ];
    /// assert_eq!(walls.first_on_line((0, 0), (9, 9), Corners::Pass), Some((2, 2)));
    /// assert_eq!(walls.first_on_line((0, 0), (9, 9), Corners::Block), Some((0, 1)));
    /// assert_eq!(walls.first_on_line((1, 1), (0, 3), Corners::Block), None);
    /// ```
    #[inline(always)]
    pub fn first_on_line(&self, from: Offset, to: Offset, corners: Corners) -> Option<Cell> {
        match corners {
            Corners::Pass => first_set::<false>(self.view(), from, to),
            Corners::Block => first_set::<true>(self.view(), from, to),
        }
    }
}

#[inline(never)]
fn first_set<const TOUCHES: bool>(grid: GridRef<'_>, from: Offset, to: Offset) -> Option<Cell> {
    let corners = if TOUCHES { Corners::Block } else { Corners::Pass };
    let stops = |cell| TOUCHES && grid.get(cell) == Some(true);
    let walk = Walk::clipped(grid.shape(), [from, to], corners, stops)?;
    let (index, col) = find::<true, TOUCHES>(grid, &walk)?;
    Some((multiply_divide(index, 1, grid.stride()).0, col))
}

/// The word's index and the column of the first cell that is `VALUE`. With `TOUCHES`, the cells at
/// the turns count too.
#[inline(always)]
pub(super) fn find<const VALUE: bool, const TOUCHES: bool>(
    grid: GridRef<'_>,
    walk: &Walk,
) -> Option<(usize, usize)> {
    let (range, start) = walk.words(grid.stride());
    let words = grid.storage.get(range.clone())?;
    let (index, col) = if walk.is_steep() {
        scan::<VALUE, true, TOUCHES>(words, walk, start)?
    } else {
        scan::<VALUE, false, TOUCHES>(words, walk, start)?
    };
    Some((range.start + index, col))
}

#[derive(Clone, Copy)]
struct Cursor {
    index: usize,
    word: u32,
    bit: u32,
    /// The line's columns from here on: those in this word, and those beyond it.
    near: usize,
    far: usize,
}

#[inline(never)]
fn scan<const VALUE: bool, const IS_STEEP: bool, const TOUCHES: bool>(
    words: &[u32],
    &Walk { rows, cols, mut slack }: &Walk,
    (index, to_next_row): (usize, isize),
) -> Option<(usize, usize)> {
    let (rotation, ahead) = if cols.step > 0 { (31, !cols.at) } else { (1, cols.at) };
    let step = |mut at: Cursor, is_row: bool| {
        if is_row {
            at.index = at.index.wrapping_add_signed(to_next_row);
            at.word = *words.get(at.index)?;
        } else {
            (at.bit, at.near) = (at.bit.rotate_right(rotation), at.near - 1);
            if at.near == 0 {
                at.near = seldom(at.far > 0).then_some(at.far.min(WORD))?;
                at.far -= at.near;
                at.index = at.index.wrapping_add_signed(cols.step);
                at.word = *words.get(at.index)?;
            }
        }
        Some(at)
    };
    let (word, ahead) = (*words.get(index)?, cols.left.min(ahead % WORD));
    let mut at =
        Cursor { index, word, bit: row::bit(cols.at), near: ahead + 1, far: cols.left - ahead };
    let (major, minor) =
        if IS_STEEP { (rows.extent, cols.extent) } else { (cols.extent, rows.extent) };
    let stops = |at: Cursor| (at.word & at.bit != 0) == VALUE;
    let found = |at: Cursor| seldom((at.index, cols.after(cols.left - (at.near - 1 + at.far))));
    while !stops(at) {
        if slack < minor {
            let is_corner = TOUCHES && slack == corner_slack(major, minor);
            if is_corner
                && let Some(beside) = step(at, IS_STEEP)
                && stops(beside)
            {
                return Some(found(beside));
            }
            (slack, at) = (slack.wrapping_add(major), step(at, !IS_STEEP)?);
            if TOUCHES && stops(at) {
                break;
            }
        }
        (slack, at) = (slack.wrapping_sub(minor), step(at, IS_STEEP)?);
    }
    Some(found(at))
}
