//! Drawing a line. Its cells are the same in either direction, so this always goes to the right.

use super::Corners;
use super::walk::Walk;
use crate::grid::kernel::{row, seldom};
use crate::{Grid, Offset, StorageMut, ViewMut};

impl<S: StorageMut> Grid<S> {
    /// Sets or clears the cells of a [`line`](Self::line), which has an example.
    pub fn draw_line(&mut self, from: Offset, to: Offset, value: bool) {
        draw_line(&mut self.view_mut(), from, to, value);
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
