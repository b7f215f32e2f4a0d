//! Distances, by breadth-first search with a queue of cells.
//!
//! The output doubles as the search's map: before a cell has its distance, it holds a mark that says
//! whether it is set, and whether it is at either end of its row. So a step is one addition to an
//! index and one comparison, with no row or column to work out.

use core::hint::select_unpredictable;
use core::iter::zip;
use core::mem;
use core::ops::Range;

use super::check_cells;
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::vectorized;
use crate::scratch::{self, MOST_CELLS};
use crate::{Cell, Direction, Error, Grid, GridRef, Neighbours, Storage};

/// What [`Grid::distances_into`] gives a cell that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

/// The mark of a set cell that has no distance yet. The two flags below may be added to it.
const UNVISITED: u32 = MOST_CELLS;
const FIRST_COL: u32 = 1;
const LAST_COL: u32 = 2;

/// A frontier of this many cells is taken to be in open space, and a shorter one in corridors.
const LONG_FRONTIER: usize = 128;

impl<S: Storage> Grid<S> {
    /// Writes to `out[row * cols + col]` the fewest steps through set cells from any of `seeds`, or
    /// [`UNREACHED`]. A seed on a clear cell reaches none. `seeds` is cloned, to be checked first.
    /// `scratch` needs [`scratch::distances`] words; where that is too many, [`path`](Self::path)
    /// takes an eighth of a word a cell.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] for a seed, [`Error::ScratchTooShort`] or [`Error::BufferTooShort`].
    ///
    /// # Examples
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
    Error::need_scratch(scratch::distances(rows, cols), queue.len())?;
    Error::need_buffer(rows * cols, out.len())?;
    let cells = out.get_mut(..rows * cols).unwrap_or_default();
    vectorized(
        #[inline(always)]
        || {
            mark_unvisited(grid, cells);
            let mut search = BreadthFirst { cells, cols, queue, tail: 0 };
            for (row, col) in seeds.filter(|seed| grid.locate(*seed).is_ok()) {
                search.visit::<true>(row * cols + col, 0, 0);
            }
            search.run(neighbours);
            // Cells that are still unvisited become `UNREACHED`. An `if` would compile to slow masked stores.
            for cell in cells {
                *cell |= cell.saturating_sub(UNVISITED - 1).min(1) * !UNVISITED;
            }
        },
    );
    Ok(())
}

/// Marks set cells as unvisited, and clear ones as unreached.
#[inline(always)]
fn mark_unvisited(grid: GridRef<'_>, cells: &mut [u32]) {
    for (words, cells) in zip(grid.row_slices(), row::chunks_mut(cells, grid.cols)) {
        for (cells, word) in zip(cells.chunks_mut(WORD), words) {
            for (col, cell) in (0..u32::BITS).zip(cells) {
                *cell = if word >> col & 1 == 0 { UNREACHED } else { UNVISITED };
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

struct BreadthFirst<'a> {
    /// Each cell's distance or mark.
    cells: &'a mut [u32],
    cols: usize,
    /// The indices of the visited cells, nearest first. It has one slot more than there are cells,
    /// so the slot at `tail` is always free.
    queue: &'a mut [u32],
    tail: usize,
}

impl BreadthFirst<'_> {
    #[inline(always)]
    fn run(mut self, neighbours: Neighbours) {
        use Neighbours::{Eight, Four};
        let (mut head, mut distance) = (0, 0);
        while head < self.tail {
            distance += 1;
            let frontier = mem::replace(&mut head, self.tail)..self.tail;
            // In open space the CPU predicts which neighbours are unvisited. In corridors it cannot,
            // and it is faster to do the work for every neighbour than to branch.
            match neighbours {
                Four if frontier.len() < LONG_FRONTIER => {
                    self.expand::<false>(frontier, Four, distance);
                }
                Four => self.expand::<true>(frontier, Four, distance),
                Eight => self.expand::<true>(frontier, Eight, distance),
            }
        }
    }

    /// Gives `distance` to the unvisited neighbours of the cells in these slots of the queue.
    #[inline(always)]
    fn expand<const BRANCH: bool>(
        &mut self,
        frontier: Range<usize>,
        neighbours: Neighbours,
        distance: u32,
    ) {
        // Checked once here, so that the compiler drops the check in the loop.
        if frontier.end > self.queue.len() {
            return;
        }
        for slot in frontier {
            let Some(from) = self.queue.get(slot).map(|&index| index as usize) else { return };
            // Written out, because a build for size would not unroll a loop over the directions.
            self.step::<BRANCH>(from, Direction::Up, distance);
            self.step::<BRANCH>(from, Direction::Left, distance);
            self.step::<BRANCH>(from, Direction::Right, distance);
            self.step::<BRANCH>(from, Direction::Down, distance);
            match neighbours {
                Neighbours::Four => {}
                Neighbours::Eight => {
                    self.step::<BRANCH>(from, Direction::UpLeft, distance);
                    self.step::<BRANCH>(from, Direction::UpRight, distance);
                    self.step::<BRANCH>(from, Direction::DownLeft, distance);
                    self.step::<BRANCH>(from, Direction::DownRight, distance);
                }
            }
        }
    }

    #[inline(always)]
    fn step<const BRANCH: bool>(&mut self, from: usize, direction: Direction, distance: u32) {
        let (down, right) = direction.offset();
        let index = from.wrapping_add(self.cols.wrapping_mul(down as usize));
        // A step left that lands in the last column has wrapped round, and likewise to the right.
        let wrapped = match right {
            ..0 => LAST_COL,
            0 => 0,
            1.. => FIRST_COL,
        };
        self.visit::<BRANCH>(index.wrapping_add_signed(right), wrapped, distance);
    }

    /// Gives cell `index` its distance and queues it, if it is unvisited and lacks the `wrapped` flag.
    #[inline(always)]
    fn visit<const BRANCH: bool>(&mut self, index: usize, wrapped: u32, distance: u32) {
        let Some(cell) = self.cells.get_mut(index) else { return };
        let ignored_flags = (FIRST_COL | LAST_COL) & !wrapped;
        let is_new = *cell & !ignored_flags == UNVISITED;
        if (is_new || !BRANCH)
            && let Some(slot) = self.queue.get_mut(self.tail)
        {
            (*cell, *slot) = (select_unpredictable(is_new, distance, *cell), index as u32);
            self.tail += usize::from(is_new);
        }
    }
}
