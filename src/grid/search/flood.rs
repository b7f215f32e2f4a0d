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

use core::mem;

use super::step::{Visitor, WordSteps};
use super::{check_cells, split_scratch};
use crate::grid::kernel::row::word_at;
use crate::grid::kernel::vectorized;
use crate::grid::{Target, copy};
use crate::{Cell, Error, Grid, GridRef, Neighbours, Op, Storage, StorageMut, scratch};

impl<S: Storage> Grid<S> {
    /// Sets in `out` just the cells that can be reached from `seeds` through set cells. A seed on a
    /// clear cell reaches none. `seeds` is cloned, to be checked first. `scratch` needs
    /// [`scratch::flood`] words.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] for a seed, [`Error::ScratchTooShort`], or [`Error::TooShort`] for `out`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, scratch};
    /// let picture = OwnedGrid::<2>::from_picture;
    /// let mut reached = OwnedGrid::<2>::new();
    /// let scratch = &mut [0; scratch::flood(2, 4)];
    /// picture(&["#.##", "##.#"])?.flood_into(&mut reached, [(0, 0)], Neighbours::Four, scratch)?;
    /// assert_eq!(reached, picture(&["#...", "##.."])?);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn flood_into(
        &self,
        out: &mut Grid<impl StorageMut>,
        seeds: impl IntoIterator<Item = Cell, IntoIter: Clone>,
        neighbours: Neighbours,
        scratch: &mut [u32],
    ) -> Result<(), Error> {
        let seeds = &mut seeds.into_iter();
        check_cells(self.view(), seeds.clone())?;
        flood(self.view(), out, seeds, neighbours, scratch)
    }
}

fn flood(
    grid: GridRef<'_>,
    out: &mut Target<'_>,
    seeds: &mut dyn Iterator<Item = Cell>,
    neighbours: Neighbours,
    scratch: &mut [u32],
) -> Result<(), Error> {
    let [pending, queue] = split_scratch(grid, scratch, scratch::flood(grid.rows, grid.cols))?;
    // Until the last line, `out` holds the unvisited cells.
    let mut out = copy(grid, out)?;
    let mut flood = Flood::new(out.words_mut(), pending, queue);
    for (index, bit) in seeds.filter_map(|seed| grid.locate(seed).ok()) {
        flood.visit(index, bit);
    }
    flood.run(grid, neighbours);
    out.combine(&grid, Op::Xor)
}

/// A fill in progress. [`Visitor::visit`] gives it its seeds.
pub(super) struct Flood<'a> {
    /// Set cells that the fill has not expanded yet.
    unvisited: &'a mut [u32],
    /// Unvisited cells that the fill has reached.
    pending: &'a mut [u32],
    /// A ring buffer of the indices of the words with pending cells. None is in it twice, and it has
    /// one slot more than there are words, so the slot at `tail` is always free.
    queue: &'a mut [u32],
    head: usize,
    tail: usize,
}

impl<'a> Flood<'a> {
    /// `pending` must be all zero. It is so again when the fill ends.
    #[inline(always)]
    pub(super) fn new(
        unvisited: &'a mut [u32],
        pending: &'a mut [u32],
        queue: &'a mut [u32],
    ) -> Self {
        // Slices of the same length can share one bounds check.
        let len = unvisited.len().min(pending.len());
        let [unvisited, pending] =
            [unvisited, pending].map(|words| words.get_mut(..len).unwrap_or_default());
        Self { unvisited, pending, queue, head: 0, tail: 0 }
    }

    /// Runs until nothing is pending, in a loop compiled for these `neighbours` and for this CPU.
    #[inline(always)]
    pub(super) fn run(self, grid: GridRef<'_>, neighbours: Neighbours) {
        vectorized(
            #[inline(always)]
            || match neighbours {
                Neighbours::Four => self.drain(WordSteps::new(grid, Neighbours::Four)),
                Neighbours::Eight => self.drain(WordSteps::new(grid, Neighbours::Eight)),
            },
        );
    }

    #[inline(always)]
    fn drain(mut self, steps: WordSteps) {
        while let Some((index, runs)) = self.dequeue() {
            self.expand(index, runs, steps);
        }
    }

    /// Fills one region, from `first`: a word's index and the first unvisited cell there. `report`
    /// gets each filled cell once, as a word's index and some of its cells.
    #[inline(always)]
    pub(super) fn fill_region(
        mut self,
        (index, bit): (usize, u32),
        steps: WordSteps,
        mut report: impl FnMut(usize, u32),
    ) {
        // Regions are often tiny, so it pays to take the first run without the queue.
        let mut next = Some((index, rightwards(bit, self.unvisited(index))));
        while let Some((index, runs)) = next {
            report(index, runs);
            self.expand(index, runs, steps);
            next = self.dequeue();
        }
    }

    /// Step 1: the next word's index, and the runs that hold its pending cells.
    #[inline(always)]
    fn dequeue(&mut self) -> Option<(usize, u32)> {
        if self.head == self.tail {
            return None;
        }
        let index = word_at(self.queue, self.head) as usize;
        self.head = if self.head + 1 == self.queue.len() { 0 } else { self.head + 1 };
        let (cells, seeds) = (*self.unvisited.get(index)?, mem::take(self.pending.get_mut(index)?));
        let runs =
            if cells == seeds { seeds } else { leftwards(seeds, cells) | rightwards(seeds, cells) };
        Some((index, runs))
    }

    /// Steps 2 and 3.
    #[inline(always)]
    fn expand(&mut self, index: usize, runs: u32, steps: WordSteps) {
        if let Some(unvisited) = self.unvisited.get_mut(index) {
            *unvisited &= !runs;
            steps.visit_neighbours(index, runs, self);
        }
    }
}

impl Visitor for Flood<'_> {
    #[inline(always)]
    fn unvisited(&self, index: usize) -> u32 {
        word_at(self.unvisited, index)
    }

    /// Always writes the free slot, and moves the tail past it only if the word joins the queue. A
    /// branch on the cells would be mispredicted half the time in a maze.
    #[inline(always)]
    fn visit(&mut self, index: usize, cells: u32) {
        let (Some(unvisited), Some(pending), Some(slot)) = (
            self.unvisited.get_mut(index),
            self.pending.get_mut(index),
            self.queue.get_mut(self.tail),
        ) else {
            return;
        };
        let reached = *unvisited & cells;
        let joins_queue = (*pending == 0) & (reached != 0);
        (*pending, *slot) = (*pending | reached, index as u32);
        self.tail += usize::from(joins_queue);
        if self.tail == self.queue.len() {
            self.tail = ring_start();
        }
    }
}

/// `#[cold]` makes the wrap-around a branch instead of a conditional move, so that the next write to
/// the queue does not wait for the comparison.
#[cold]
const fn ring_start() -> usize {
    0
}

/// `seeds`, spread towards bit 0 through consecutive `cells`. This is a Kogge-Stone fill: the seeds
/// jump 1, 2, 4, 8 and 16 cells, to wherever no gap lies between.
#[inline(always)]
fn leftwards(mut seeds: u32, cells: u32) -> u32 {
    let mut gapless = cells;
    for jump in [1, 2, 4, 8, 16] {
        seeds |= (seeds >> jump) & gapless;
        gapless &= gapless >> jump;
    }
    seeds
}

/// The `cells` from the lowest seed of each run up to that run's end, except the run's other seeds.
/// Adding a seed to its run starts a carry that clears just those.
#[inline(always)]
fn rightwards(seeds: u32, cells: u32) -> u32 {
    cells & !cells.wrapping_add(seeds)
}
