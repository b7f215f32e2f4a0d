//! Breadth-first distances.

use core::hint::select_unpredictable;
use core::iter::zip;
use core::mem;
use core::ops::Range;

use super::check_cells;
use crate::grid::row::{self, WORD};
use crate::grid::vectorized;
use crate::scratch::{self, MOST_CELLS};
use crate::{Cell, Error, Grid, GridRef, Neighbours, Storage};

/// What [`Grid::distances_into`] gives a cell that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

/// A set cell that the search has yet to reach, with a flag for each side edge that it lies on.
const OPEN: u32 = MOST_CELLS;
const FIRST_COL: u32 = 1;
const LAST_COL: u32 = 2;

const LONG_FRONT: usize = 128;

impl<S: Storage> Grid<S> {
    /// Writes to `out[row * cols + col]` the fewest steps through set cells from any of `seeds`, or
    /// [`UNREACHED`]. A seed on a clear cell reaches none. `seeds` is cloned, to be checked first.
    /// `scratch` needs [`scratch::distances`] words; where that is too many, [`path`](Self::path)
    /// takes an eighth of a word a cell.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] for a seed, or [`Error::TooShort`] for `scratch` or `out`.
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, UNREACHED, scratch};
    /// let floor = OwnedGrid::<2>::from_picture(&["#.#", "###"])?;
    /// let mut steps = [0; 6];
    /// floor.distances_into(&mut steps, [(0, 0)], Neighbours::Four, &mut [0; scratch::distances(2, 3)])?;
    /// assert_eq!(steps, [0, UNREACHED, 4, 1, 2, 3]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn distances_into(
        &self,
        out: &mut [u32],
        seeds: impl IntoIterator<Item = Cell, IntoIter: Clone>,
        neighbours: Neighbours,
        scratch: &mut [u32],
    ) -> Result<(), Error> {
        let seeds = &mut seeds.into_iter();
        check_cells(self.view(), seeds.clone())?;
        distances(self.view(), out, seeds, neighbours, scratch)
    }
}

fn distances(
    grid: GridRef<'_>,
    out: &mut [u32],
    seeds: &mut dyn Iterator<Item = Cell>,
    neighbours: Neighbours,
    queue: &mut [u32],
) -> Result<(), Error> {
    let (rows, cols) = grid.shape();
    Error::need(scratch::distances(rows, cols), queue.len())?;
    Error::need(rows * cols, out.len())?;
    let cells = out.get_mut(..rows * cols).unwrap_or_default();
    vectorized(
        #[inline(always)]
        || {
            mark_open(grid, cells);
            let mut wave = Wave { cells, queue, tail: 0 };
            for (row, col) in seeds.filter(|seed| grid.locate(*seed).is_ok()) {
                wave.enter::<true>(row * cols + col, 0, 0);
            }
            wave.run(cols, neighbours);
            // Those left open become `UNREACHED`. An `if` would compile to slow masked stores.
            for cell in cells {
                *cell |= cell.saturating_sub(OPEN - 1).min(1) * !OPEN;
            }
        },
    );
    Ok(())
}

#[inline(always)]
fn mark_open(grid: GridRef<'_>, cells: &mut [u32]) {
    for (words, cells) in zip(grid.row_slices(), row::chunks_mut(cells, grid.cols)) {
        for (cells, word) in zip(cells.chunks_mut(WORD), words) {
            for (col, cell) in (0..u32::BITS).zip(cells) {
                *cell = if word >> col & 1 == 0 { UNREACHED } else { OPEN };
            }
        }
        if let [first, ..] = cells {
            *first |= FIRST_COL;
        }
        if let [.., last] = cells {
            *last |= LAST_COL;
        }
    }
}

/// Each cell joins the queue once at most, which leaves a free place at its tail.
struct Wave<'a> {
    cells: &'a mut [u32],
    queue: &'a mut [u32],
    tail: usize,
}

impl Wave<'_> {
    #[inline(always)]
    fn run(mut self, cols: usize, neighbours: Neighbours) {
        let (mut head, mut distance) = (0, 0);
        while head < self.tail {
            distance += 1;
            let front = mem::replace(&mut head, self.tail)..self.tail;
            // A long front runs straight, so its branches are predicted. A short one is in corridors,
            // where they are not, and it is faster to do the work for every neighbour.
            match (neighbours, front.len() / LONG_FRONT) {
                (Neighbours::Four, 0) => self.spread::<false, false>(front, cols, distance),
                (Neighbours::Four, _) => self.spread::<true, false>(front, cols, distance),
                (Neighbours::Eight, _) => self.spread::<true, true>(front, cols, distance),
            }
        }
    }

    #[inline(always)]
    fn spread<const BRANCHES: bool, const DIAGONALS: bool>(
        &mut self,
        front: Range<usize>,
        cols: usize,
        distance: u32,
    ) {
        for place in front {
            let Some(at) = self.queue.get(place).map(|&at| at as usize) else { return };
            let (above, below) = (at.wrapping_sub(cols), at + cols);
            self.enter::<BRANCHES>(above, 0, distance);
            self.enter_sides::<BRANCHES>(at, distance);
            self.enter::<BRANCHES>(below, 0, distance);
            if DIAGONALS {
                self.enter_sides::<BRANCHES>(above, distance);
                self.enter_sides::<BRANCHES>(below, distance);
            }
        }
    }

    #[inline(always)]
    fn enter_sides<const BRANCHES: bool>(&mut self, middle: usize, distance: u32) {
        self.enter::<BRANCHES>(middle.wrapping_sub(1), LAST_COL, distance);
        self.enter::<BRANCHES>(middle.wrapping_add(1), FIRST_COL, distance);
    }

    /// Gives cell `index` its distance if it is open, and lacks the `barred` flag that would mean
    /// that the step to it has wrapped round from the other side.
    #[inline(always)]
    fn enter<const BRANCHES: bool>(&mut self, index: usize, barred: u32, distance: u32) {
        let Some(cell) = self.cells.get_mut(index) else { return };
        let is_open = *cell & !((FIRST_COL | LAST_COL) ^ barred) == OPEN;
        if (is_open || !BRANCHES)
            && let Some(place) = self.queue.get_mut(self.tail)
        {
            (*cell, *place) = (select_unpredictable(is_open, distance, *cell), index as u32);
            self.tail += usize::from(is_open);
        }
    }
}
