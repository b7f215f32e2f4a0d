//! Drawing a line: the loop of [`walk`](super::walk), with a word and a bit in place of a row and a
//! column. A line has the same cells in either direction, so this always draws to the right.

use super::probe::{Band, out_of_line};
use super::walk::{Slope, Walk};
use crate::grid::kernel::{row, seldom};
use crate::{Grid, Offset, StorageMut, ViewMut};

impl<S: StorageMut> Grid<S> {
    /// Sets or clears the cells of a [`line`](Self::line). Its ends may lie anywhere.
    ///
    /// To clear what a range sensor has seen through, use [`clear_ray`](Self::clear_ray).
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, picture};
    /// let mut screen = <Grid![3, 6]>::new();
    /// screen.draw_line((0, 0), (2, 5), true);
    /// assert_eq!(screen, picture![
    ///     "##....",
    ///     "..##..",
    ///     "....##",
    /// ]);
    /// ```
    pub fn draw_line(&mut self, from: Offset, to: Offset, value: bool) {
        draw_line(&mut self.view_mut(), from, to, value);
    }
}

/// Gives `None` when it comes to the line's end.
fn draw_line(grid: &mut ViewMut<'_>, from: Offset, to: Offset, value: bool) -> Option<()> {
    let [left, right] = if from.1 <= to.1 { [from, to] } else { [to, from] };
    let walk = Walk::clipped(left, right, grid.shape())?;
    let band = Band::new(&walk, grid.stride());
    let words = grid.words_mut().get_mut(band.words.clone())?;
    match (walk.slope(), value) {
        (Slope::Shallow, true) => out_of_line(|| draw(words, &band, &walk, Slope::Shallow, true)),
        (Slope::Shallow, false) => out_of_line(|| draw(words, &band, &walk, Slope::Shallow, false)),
        (Slope::Steep, true) => out_of_line(|| draw(words, &band, &walk, Slope::Steep, true)),
        (Slope::Steep, false) => out_of_line(|| draw(words, &band, &walk, Slope::Steep, false)),
    }
}

#[inline(always)]
fn draw(words: &mut [u32], band: &Band, walk: &Walk, slope: Slope, value: bool) -> Option<()> {
    let (major, minor) = slope.arrange(walk.rows.extent, walk.cols.extent);
    let mut slack = walk.slack;
    let mut cols_remaining = walk.cols.remaining;
    let mut index = band.start;
    let mut word = words.get_mut(index)?;
    let mut bit = row::bit(walk.cols.at);
    loop {
        row::put(word, bit, value);
        let turns = slack < minor;
        let (changes_row, changes_col) = slope.arrange(true, turns);
        if changes_col {
            cols_remaining = cols_remaining.checked_sub(1)?;
            bit <<= 1;
            if bit == 0 {
                bit = 1;
                index = seldom(index + 1);
                word = words.get_mut(index)?;
            }
        }
        if changes_row {
            index = index.wrapping_add_signed(band.row_step);
            word = words.get_mut(index)?;
        }
        if turns {
            slack = slack.wrapping_add(major);
        }
        slack = slack.wrapping_sub(minor);
    }
}
