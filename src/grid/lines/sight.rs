//! Finding the first cell that stops a line.
//!
//! The loops here step as a [`Walk`] does. But they move a [`Probe`], which is a cursor on the words of the
//! line's rows, its [`Band`].

use super::clip::leaves_grid;
use super::probe::{Band, Probe, Stop, out_of_line};
use super::walk::{Slope, Walk, corner_slack};
use crate::{Cell, Grid, GridRef, Offset, Storage};

/// Which cells can stop a line; see [`Grid::first_on_line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Corners {
    /// The cells of [`Grid::line`] alone, so the line can slip between two diagonal neighbours.
    Pass,
    /// Every cell that the segment between the ends' centres touches, even at a corner, so a diagonal wall
    /// stops it. Of the two cells beside an exact corner, the one that is a step along the line's longer
    /// axis is tested first. On a diagonal, that is the one in the same row.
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
    #[inline(always)] // So that a constant `corners` links only its own loop.
    pub fn first_on_line(&self, from: Offset, to: Offset, corners: Corners) -> Option<Cell> {
        match corners {
            Corners::Pass => first_set_on_line(self.view(), from, to),
            Corners::Block => first_set_touched(self.view(), from, to),
        }
    }
}

fn first_set_on_line(grid: GridRef<'_>, from: Offset, to: Offset) -> Option<Cell> {
    let walk = Walk::clipped(from, to, grid.shape())?;
    let band = Band::new(&walk, grid.stride());
    let words = grid.storage.get(band.words.clone())?;
    let stop = match walk.slope() {
        Slope::Shallow => out_of_line(|| scan_line(words, &band, &walk, Slope::Shallow)),
        Slope::Steep => out_of_line(|| scan_line(words, &band, &walk, Slope::Steep)),
    };
    Some(stop?.cell(&band, grid.stride()))
}

fn first_set_touched(grid: GridRef<'_>, from: Offset, to: Offset) -> Option<Cell> {
    let size = grid.shape();
    let mut walk = Walk::between_offsets(from, to, Corners::Block);
    if leaves_grid(from, to, size) {
        walk.approach(size)?;
        // On its way in, the segment may touch cells of the grid before the walk is at one.
        while walk.cell(size).is_none() {
            for cell in walk.cells_at_turn(size) {
                if cell.and_then(|cell| grid.get(cell)) == Some(true) {
                    return cell;
                }
            }
            walk.step()?;
        }
    }
    let band = Band::new(&walk, grid.stride());
    let stop = first_touched(grid, &band, &walk, |probe| probe.is_on_set_cell())?;
    Some(stop.cell(&band, grid.stride()))
}

/// The first cell that the segment touches and that `stops` it. `walk` is in the grid, and was made
/// for [`Corners::Block`].
pub(super) fn first_touched(
    grid: GridRef<'_>,
    band: &Band,
    walk: &Walk,
    stops: impl Fn(Probe<'_>) -> bool,
) -> Option<Stop> {
    let words = grid.storage.get(band.words.clone())?;
    match walk.slope() {
        Slope::Shallow => out_of_line(|| scan_touched(words, band, walk, Slope::Shallow, stops)),
        Slope::Steep => out_of_line(|| scan_touched(words, band, walk, Slope::Steep, stops)),
    }
}

#[inline(always)]
fn scan_line(words: &[u32], band: &Band, walk: &Walk, slope: Slope) -> Option<Stop> {
    let (major, minor) = slope.arrange(walk.rows.extent, walk.cols.extent);
    let mut slack = walk.slack;
    let mut probe = Probe::new(words, band, walk)?;
    while !probe.is_on_set_cell() {
        if slack < minor {
            slack = slack.wrapping_add(major);
            probe = probe.along_minor(slope)?;
        }
        slack = slack.wrapping_sub(minor);
        probe = probe.along_major(slope)?;
    }
    Some(probe.stop(walk))
}

/// Like [`scan_line`], and looks at the cells at each turn too.
#[inline(always)]
fn scan_touched(
    words: &[u32],
    band: &Band,
    walk: &Walk,
    slope: Slope,
    stops: impl Fn(Probe<'_>) -> bool,
) -> Option<Stop> {
    let (major, minor) = slope.arrange(walk.rows.extent, walk.cols.extent);
    let mut slack = walk.slack;
    let mut probe = Probe::new(words, band, walk)?;
    while !stops(probe) {
        if slack < minor {
            if slack == corner_slack(major, minor)
                && let Some(across_corner) = probe.along_major(slope)
                && stops(across_corner)
            {
                return Some(across_corner.stop(walk));
            }
            slack = slack.wrapping_add(major);
            probe = probe.along_minor(slope)?;
            if stops(probe) {
                break;
            }
        }
        slack = slack.wrapping_sub(minor);
        probe = probe.along_major(slope)?;
    }
    Some(probe.stop(walk))
}
