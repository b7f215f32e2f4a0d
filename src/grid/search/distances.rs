//! Breadth-first distances, with no scratch space: the queue is threaded through the result.

use core::iter::zip;

use super::check_cells;
use crate::grid::row::{self, WORD};
use crate::grid::vectorized;
use crate::scratch::{self, MOST_CELLS};
use crate::{Cell, Error, Grid, GridRef, Neighbours, Storage};

/// What [`Grid::distances`] gives a cell that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

/// A set cell that the search has yet to reach, with a flag for each side edge that it lies on.
const OPEN: u32 = MOST_CELLS;
const FIRST_COL: u32 = 1;
const LAST_COL: u32 = 2;

impl<S: Storage> Grid<S> {
    /// Writes to `out[row * cols + col]` the fewest steps through set cells from any of `seeds`, or
    /// [`UNREACHED`]. A seed on a clear cell reaches none.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] for a seed, or [`Error::TooShort`] if `out` has less than a word a cell.
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, UNREACHED};
    /// let floor = OwnedGrid::<2>::from_picture(&["#.#", "###"])?;
    /// let mut steps = [0; 6];
    /// floor.distances(&mut steps, [(0, 0)], Neighbours::Four)?;
    /// assert_eq!(steps, [0, UNREACHED, 4, 1, 2, 3]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn distances(
        &self,
        out: &mut [u32],
        seeds: impl IntoIterator<Item = Cell, IntoIter: Clone>,
        neighbours: Neighbours,
    ) -> Result<(), Error> {
        let seeds = &mut seeds.into_iter();
        check_cells(self.view(), seeds.clone())?;
        distances(self.view(), out, seeds, neighbours)
    }
}

fn distances(
    grid: GridRef<'_>,
    out: &mut [u32],
    seeds: &mut dyn Iterator<Item = Cell>,
    neighbours: Neighbours,
) -> Result<(), Error> {
    let (rows, cols) = grid.shape();
    let needed = scratch::checked(rows, cols, rows.saturating_mul(cols));
    Error::need(needed, out.len())?;
    let cells = out.get_mut(..needed).unwrap_or_default();
    vectorized(
        #[inline(always)]
        || mark_open(grid, cells),
    );

    let mut starts =
        seeds.filter(|seed| grid.get(*seed) == Some(true)).map(|(row, col)| row * cols + col);
    if let Some(first) = starts.next() {
        let mut queue = Queue { cells, tail: first };
        // The first cell is linked to itself, until another comes.
        [first].into_iter().chain(starts).for_each(|start| queue.offer(start, 0));
        queue.run(first, cols, neighbours);
    }
    vectorized(
        #[inline(always)]
        || cells.iter_mut().for_each(|cell| *cell = if *cell >= OPEN { UNREACHED } else { *cell }),
    );
    Ok(())
}

#[inline(always)]
fn mark_open(grid: GridRef<'_>, cells: &mut [u32]) {
    for (words, cells) in zip(grid.row_slices(), row::chunks_mut(cells, grid.cols)) {
        let mark = |cells: &mut [u32], word: u32| {
            for (col, cell) in cells.iter_mut().enumerate() {
                *cell = if word & row::bit(col) == 0 { UNREACHED } else { OPEN };
            }
        };
        let (whole, rest) = cells.as_chunks_mut::<WORD>();
        mark(rest, row::word_at(words, whole.len()));
        zip(whole, words).for_each(|(cells, word)| mark(cells, *word));
        if let [first, ..] = cells {
            *first |= FIRST_COL;
        }
        if let [.., last] = cells {
            *last |= LAST_COL;
        }
    }
}

/// A cell that waits in the queue holds the index of the next; once it has left, its distance.
struct Queue<'a> {
    cells: &'a mut [u32],
    tail: usize,
}

impl Queue<'_> {
    /// Appends cell `index` if it is open and has none of the `barred` flags, which would mean that
    /// the step to it has wrapped round from the other side.
    #[inline(always)]
    fn offer(&mut self, index: usize, barred: u32) {
        let ignored = (FIRST_COL | LAST_COL) ^ barred;
        if let Some(cell) = self.cells.get_mut(index)
            && *cell & !ignored == OPEN
        {
            *cell = 0;
            if let Some(tail) = self.cells.get_mut(self.tail) {
                *tail = index as u32;
            }
            self.tail = index;
        }
    }

    #[inline(always)]
    fn run(mut self, mut head: usize, cols: usize, neighbours: Neighbours) {
        let (mut distance, mut last_at_distance) = (0, self.tail);
        loop {
            let (above, below) = (head.wrapping_sub(cols), head + cols);
            self.offer(above, 0);
            self.offer(head.wrapping_sub(1), LAST_COL);
            self.offer(head + 1, FIRST_COL);
            self.offer(below, 0);
            if neighbours == Neighbours::Eight {
                for middle in [above, below] {
                    self.offer(middle.wrapping_sub(1), LAST_COL);
                    self.offer(middle.wrapping_add(1), FIRST_COL);
                }
            }
            let Some(cell) = self.cells.get_mut(head) else { return };
            let next = core::mem::replace(cell, distance) as usize;
            if head == last_at_distance {
                if head == self.tail {
                    return;
                }
                (distance, last_at_distance) = (distance + 1, self.tail);
            }
            head = next;
        }
    }
}
