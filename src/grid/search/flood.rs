//! Flood fill: a scanline fill that works on a word of 32 cells at a time.
//!
//! The fill keeps two bits for each cell, and a queue of words. *Unvisited* cells are the set cells
//! that it has not expanded yet. *Pending* cells are those of them that it has already reached,
//! which at first are the seeds. The queue holds each word that has pending cells. Until the queue
//! is empty, the fill:
//!
//! 1. takes a word from it, and widens its pending cells to the whole runs of unvisited cells that
//!    they lie in;
//! 2. removes those runs from the unvisited cells;
//! 3. makes their unvisited neighbours in other words pending, and queues each such word unless it
//!    is queued already.
//!
//! The result is the set cells that are no longer unvisited. Each turn removes at least one run, and
//! a word has at most 16, so the time is linear in the grid whatever its shape.

use core::iter::zip;
use core::mem;

use super::keys::{Keys, Place};
use super::queue::Queue;
use super::spans::{FIRST, LAST, beside, leftwards, rightwards};
use super::{check_cells, split};
use crate::grid::kernel::row::{self, WORD, word_at};
use crate::grid::{Target, reshape};
use crate::{Cell, Error, Grid, GridRef, Neighbours, Storage, StorageMut, scratch};

impl<S: Storage> Grid<S> {
    /// Sets in `out` just the cells that can be reached from `seeds` through set cells. A seed on a
    /// clear cell reaches none. `seeds` is cloned, to be checked first. `scratch` needs
    /// [`scratch::flood`] words.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] for a seed, [`Error::MapTooLarge`], [`Error::ScratchTooShort`], or
    /// the error of [`reset`](Self::reset) if `out` cannot take the grid's size.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Grid, Neighbours, picture, scratch};
    /// let floor = picture![
    ///     "#.##",
    ///     "##.#",
    /// ];
    /// let mut reached = <Grid![2, 4]>::new();
    /// floor.flood_into(&mut reached, [(0, 0)], Neighbours::Four, &mut [0; scratch::flood(2, 4)])?;
    /// assert_eq!(reached, picture![
    ///     "#...",
    ///     "##..",
    /// ]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn flood_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        seeds: impl IntoIterator<Item = Cell, IntoIter: Clone>,
        neighbours: Neighbours,
        scratch: &mut [u32],
    ) -> Result<(), Error> {
        check_and_flood(self.view(), out, seeds.into_iter(), neighbours, scratch)
    }
}

/// The part that is compiled for each type of seeds, and shared by all storages.
fn check_and_flood(
    grid: GridRef<'_>,
    out: &mut Target<'_>,
    mut seeds: impl Iterator<Item = Cell> + Clone,
    neighbours: Neighbours,
    scratch: &mut [u32],
) -> Result<(), Error> {
    check_cells(grid, seeds.clone())?;
    flood(grid, out, &mut seeds, neighbours, scratch)
}

fn flood(
    grid: GridRef<'_>,
    out: &mut Target<'_>,
    seeds: &mut dyn Iterator<Item = Cell>,
    neighbours: Neighbours,
    scratch: &mut [u32],
) -> Result<(), Error> {
    let scratch = scratch::take(scratch::flood, grid.shape(), scratch)?;
    // Until the end, `out` holds the unvisited cells.
    let mut out = reshape(out, grid.rows(), grid.cols())?;
    let mut flood = Flood::new(grid, Through::SetCells, neighbours, out.words_mut(), scratch);
    // Check each seed again, since an iterator need not give the same cells as its clone did.
    for (row, col) in seeds.filter(|&seed| grid.locate(seed).is_ok()) {
        flood.reach(flood.keys.at(row, col / WORD), row::bit(col));
    }
    flood.run();
    zip(out.words_mut(), grid.storage).for_each(|(unvisited, word)| *unvisited ^= word);
    out.trim();
    Ok(())
}

/// The cells that a fill may enter.
#[derive(Clone, Copy)]
pub(super) enum Through {
    SetCells,
    ClearCells,
}

/// A fill in progress. [`reach`](Self::reach) gives it its seeds.
#[derive(Debug)]
pub(super) struct Flood<'a> {
    /// The keys of the grid's words.
    pub(super) keys: Keys,
    neighbours: Neighbours,
    /// Cells that the fill has not expanded yet.
    pub(super) unvisited: &'a mut [u32],
    /// Unvisited cells that the fill has reached.
    pending: &'a mut [u32],
    /// The words that have pending cells. None is in it twice, so it has room for them all.
    queue: Queue<'a>,
}

impl<'a> Flood<'a> {
    /// `unvisited` has as many words as the grid, and `scratch` has `2 * words + 1`.
    #[inline]
    fn new(
        grid: GridRef<'_>,
        through: Through,
        neighbours: Neighbours,
        unvisited: &'a mut [u32],
        scratch: &'a mut [u32],
    ) -> Self {
        debug_assert!(scratch.len() > 2 * unvisited.len());
        let (pending, slots) = split(scratch, unvisited.len());
        let inversion = match through {
            Through::SetCells => 0,
            Through::ClearCells => u32::MAX,
        };
        for ((unvisited, pending), word) in zip(zip(&mut *unvisited, &mut *pending), grid.storage) {
            *unvisited = word ^ inversion;
            *pending = 0;
        }
        if row::spare_bits(grid.cols()) > 0 {
            for words in row::chunks_mut(unvisited, grid.stride()) {
                row::trim(words, grid.cols());
            }
        }
        let keys = Keys::new(grid.stride());
        Self { keys, neighbours, unvisited, pending, queue: Queue::new(slots) }
    }

    /// Like [`new`](Self::new), with all its words in scratch space of [`scratch::regions`].
    pub(super) fn in_scratch(
        grid: GridRef<'_>,
        through: Through,
        neighbours: Neighbours,
        scratch: &'a mut [u32],
    ) -> Result<Self, Error> {
        let scratch = scratch::take(scratch::regions, grid.shape(), scratch)?;
        let (unvisited, rest) = split(scratch, grid.word_count());
        Ok(Self::new(grid, through, neighbours, unvisited, rest))
    }

    /// Runs until nothing is pending.
    pub(super) fn run(&mut self) {
        while let Some((at, runs)) = self.dequeue() {
            self.expand(at, runs);
        }
    }

    /// Fills one region, from its first cell in reading order. `report` gets each filled cell once, as
    /// a word and some of its cells.
    pub(super) fn fill_region(&mut self, (row, col): Cell, mut report: impl FnMut(Place, u32)) {
        // Regions are often tiny, so it pays to take the first run without the queue.
        let at = self.keys.at(row, col / WORD);
        let mut next = Some((at, rightwards(row::bit(col), word_at(self.unvisited, at.index))));
        while let Some((at, runs)) = next {
            report(at, runs);
            self.expand(at, runs);
            next = self.dequeue();
        }
    }

    /// Step 1: the next word, and the runs that hold its pending cells.
    #[inline(always)]
    fn dequeue(&mut self) -> Option<(Place, u32)> {
        let at = self.keys.place(self.queue.pop()?);
        let cells = *self.unvisited.get(at.index)?;
        let seeds = mem::take(self.pending.get_mut(at.index)?);
        // Often the seeds are whole runs already.
        if beside(seeds) & cells & !seeds == 0 {
            return Some((at, seeds));
        }
        Some((at, leftwards(seeds, cells) | rightwards(seeds, cells)))
    }

    /// Steps 2 and 3. A step up or down keeps each cell's bit, and one sideways leaves the word only
    /// from its two end bits.
    #[inline(always)]
    fn expand(&mut self, at: Place, runs: u32) {
        let Some(unvisited) = self.unvisited.get_mut(at.index) else { return };
        *unvisited &= !runs;
        let above_and_below = match self.neighbours {
            Neighbours::Four => runs,
            Neighbours::Eight => runs | beside(runs),
        };
        self.reach_above_and_below(at, above_and_below);
        if runs & FIRST != 0 {
            self.reach_side(at, -1, LAST);
        }
        if runs & LAST != 0 {
            self.reach_side(at, 1, FIRST);
        }
    }

    /// Reaches `bit` in the word to the left (−1) or the right (1) of `at`. With eight neighbours, it does
    /// so in the words above and below that one too.
    #[inline(always)]
    fn reach_side(&mut self, at: Place, right: isize, bit: u32) {
        if !self.keys.has_side(at, right) {
            return;
        }
        let side = self.keys.step(at, (0, right));
        self.reach(side, bit);
        match self.neighbours {
            Neighbours::Four => {}
            Neighbours::Eight => self.reach_above_and_below(side, bit),
        }
    }

    #[inline(always)]
    fn reach_above_and_below(&mut self, at: Place, cells: u32) {
        self.reach(self.keys.step(at, (-1, 0)), cells);
        self.reach(self.keys.step(at, (1, 0)), cells);
    }

    /// Makes those of `cells` that are unvisited pending. A word outside the grid has none.
    #[inline(always)]
    pub(super) fn reach(&mut self, at: Place, cells: u32) {
        let reached = word_at(self.unvisited, at.index) & cells;
        if reached != 0 {
            self.enqueue(at, reached);
        }
    }

    /// Makes the `reached` cells pending, and queues their word unless it is queued already.
    fn enqueue(&mut self, at: Place, reached: u32) {
        let Some(pending) = self.pending.get_mut(at.index) else { return };
        if *pending == 0 {
            self.queue.push(at.key);
        }
        *pending |= reached;
    }
}
