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
use super::{IS_HOST, check_cells};
use crate::grid::kernel::row::{self, WORD, word_at};
use crate::grid::kernel::stencil::spread;
use crate::grid::kernel::vectorized;
use crate::grid::{Target, reshape};
use crate::{Cell, Error, Grid, GridRef, Neighbours, Storage, StorageMut, scratch};

impl<S: Storage> Grid<S> {
    /// Sets in `out` just the cells that can be reached from `seeds` through set cells. A seed on a
    /// clear cell reaches none. `seeds` is cloned, to be checked first. `scratch` needs
    /// [`scratch::flood`] words.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, picture, scratch};
    /// let (mut reached, scratch) = (OwnedGrid::<2>::new(), &mut [0; scratch::flood(2, 4)]);
    /// picture!["#.##", "##.#"].flood_into(&mut reached, [(0, 0)], Neighbours::Four, scratch)?;
    /// assert_eq!(reached, picture!["#...", "##.."]);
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
    let scratch = scratch::take(scratch::flood, grid.shape(), scratch)?;
    // Until the end, `out` holds the unvisited cells.
    let mut out = reshape(out, grid.rows(), grid.cols())?;
    let mut flood = Flood::new(grid, true, neighbours, out.words_mut(), scratch);
    for (row, col) in seeds.filter(|seed| grid.locate(*seed).is_ok()) {
        flood.visit(flood.keys.at(row, col / WORD), row::bit(col));
    }
    flood.run();
    zip(out.words_mut(), grid.storage).for_each(|(unvisited, word)| *unvisited ^= word);
    out.trim();
    Ok(())
}

/// A fill in progress. [`visit`](Self::visit) gives it its seeds.
#[derive(Debug)]
pub(super) struct Flood<'a> {
    /// The keys of the grid's words.
    pub(super) keys: Keys,
    has_diagonals: bool,
    /// Cells that the fill has not expanded yet.
    pub(super) unvisited: &'a mut [u32],
    /// Unvisited cells that the fill has reached.
    pending: &'a mut [u32],
    /// A ring buffer of the keys of the words with pending cells. None is in it twice, and it has one
    /// slot more than there are words, so the slot at `tail` is always free.
    queue: &'a mut [u32],
    head: usize,
    tail: usize,
}

impl<'a> Flood<'a> {
    /// A fill through the cells of `grid` that have `value`. `unvisited` has as many words as the
    /// grid, and `scratch` twice as many and one.
    #[inline(always)]
    fn new(
        grid: GridRef<'_>,
        value: bool,
        neighbours: Neighbours,
        unvisited: &'a mut [u32],
        scratch: &'a mut [u32],
    ) -> Self {
        debug_assert!(scratch.len() > 2 * unvisited.len());
        let (pending, queue) = scratch.split_at_mut(unvisited.len().min(scratch.len()));
        for ((unvisited, pending), word) in zip(zip(&mut *unvisited, &mut *pending), grid.storage) {
            (*unvisited, *pending) = (if value { *word } else { !word }, 0);
        }
        let keys = Keys::new(grid.stride());
        if row::spare_bits(grid.cols()) > 0 {
            row::chunks_mut(unvisited, keys.stride).for_each(|words| row::trim(words, grid.cols()));
        }
        let has_diagonals = match neighbours {
            Neighbours::Four => false,
            Neighbours::Eight => true,
        };
        Self { keys, has_diagonals, unvisited, pending, queue, head: 0, tail: 0 }
    }

    /// Like [`new`](Self::new), with all its words in scratch space of [`scratch::regions`].
    pub(super) fn in_scratch(
        grid: GridRef<'_>,
        value: bool,
        neighbours: Neighbours,
        scratch: &'a mut [u32],
    ) -> Result<Self, Error> {
        let scratch = scratch::take(scratch::regions, grid.shape(), scratch)?;
        let (unvisited, rest) = scratch.split_at_mut(grid.word_count().min(scratch.len()));
        Ok(Self::new(grid, value, neighbours, unvisited, rest))
    }

    /// The same fill as a local value, whose fields can stay in registers.
    #[inline(always)]
    pub(super) fn reborrow(&mut self) -> Flood<'_> {
        // Slices of the same length can share one bounds check.
        let len = self.unvisited.len().min(self.pending.len());
        let (unvisited, pending) =
            (self.unvisited.split_at_mut(len).0, self.pending.split_at_mut(len).0);
        Flood { unvisited, pending, queue: self.queue, ..*self }
    }

    /// Runs until nothing is pending. A host gets a loop for its own CPU, and for these neighbours.
    pub(super) fn run(&mut self) {
        vectorized!(|| match self.reborrow() {
            flood if !IS_HOST => flood.drain(),
            flood if flood.has_diagonals => Flood { has_diagonals: true, ..flood }.drain(),
            flood => Flood { has_diagonals: false, ..flood }.drain(),
        });
        self.head = self.tail;
    }

    #[inline(always)]
    fn drain(mut self) {
        while let Some((at, runs)) = self.dequeue() {
            self.expand(at, runs);
        }
    }

    /// Fills one region, from `first`: the first unvisited cell of the word `at`. `report` gets each
    /// filled cell once, as a word and some of its cells.
    #[inline(always)]
    pub(super) fn fill_region(mut self, at: Place, first: u32, mut report: impl FnMut(Place, u32)) {
        // Regions are often tiny, so it pays to take the first run without the queue.
        let mut next = Some((at, rightwards(first, word_at(self.unvisited, at.index))));
        while let Some((at, runs)) = next {
            report(at, runs);
            self.expand(at, runs);
            next = self.dequeue();
        }
    }

    /// Step 1: the next word, and the runs that hold its pending cells.
    #[cfg_attr(all(feature = "simd", not(target_os = "none")), inline(always))]
    fn dequeue(&mut self) -> Option<(Place, u32)> {
        if self.head == self.tail {
            return None;
        }
        let at = self.keys.place(word_at(self.queue, self.head) as usize);
        self.head = if self.head + 1 == self.queue.len() { 0 } else { self.head + 1 };
        let cells = *self.unvisited.get(at.index)?;
        let seeds = mem::take(self.pending.get_mut(at.index)?);
        let are_runs = cells & if IS_HOST { u32::MAX } else { spread([0, seeds, 0]) } == seeds;
        let runs =
            if are_runs { seeds } else { leftwards(seeds, cells) | rightwards(seeds, cells) };
        Some((at, runs))
    }

    /// Steps 2 and 3. A step up or down keeps each cell's bit, and one sideways leaves the word only
    /// from its two end bits.
    #[cfg_attr(all(feature = "simd", not(target_os = "none")), inline(always))]
    fn expand(&mut self, at: Place, runs: u32) {
        let Some(unvisited) = self.unvisited.get_mut(at.index) else { return };
        *unvisited &= !runs;
        let vertical = if self.has_diagonals { spread([0, runs, 0]) } else { runs };
        self.visit(self.keys.step(at, (-1, 0)), vertical);
        self.visit(self.keys.step(at, (1, 0)), vertical);
        self.visit_side(at, -1, runs << 31);
        self.visit_side(at, 1, runs >> 31);
    }

    /// Visits `cell`, if any, in the words on one side of `at`: left (-1) or right (1).
    #[inline(always)]
    fn visit_side(&mut self, at: Place, right: isize, cell: u32) {
        if IS_HOST || cell != 0 {
            let (keys, has_diagonals) = (self.keys, self.has_diagonals);
            let mut step = |down| {
                let to = keys.step(at, (down, right));
                // `has_side` may divide, so it comes after the test that usually fails.
                if word_at(self.unvisited, to.index) & cell != 0 && keys.has_side(at, right) {
                    self.enqueue(to, cell);
                }
            };
            step(0);
            if has_diagonals {
                step(-1);
                step(1);
            }
        }
    }

    /// Makes those of `cells` that are unvisited pending.
    #[inline(always)]
    pub(super) fn visit(&mut self, at: Place, cells: u32) {
        if let Some(unvisited) = self.unvisited.get(at.index)
            && (IS_HOST || unvisited & cells != 0)
        {
            self.enqueue(at, unvisited & cells);
        }
    }

    /// Always writes the free slot, and keeps it only if the word joins the queue.
    #[cfg_attr(all(feature = "simd", not(target_os = "none")), inline(always))]
    fn enqueue(&mut self, at: Place, reached: u32) {
        if let Some(pending) = self.pending.get_mut(at.index)
            && let Some(slot) = self.queue.get_mut(self.tail)
        {
            let joins_queue = (*pending == 0) & (reached != 0 || !IS_HOST);
            (*pending, *slot) = (*pending | reached, at.key as u32);
            self.tail += usize::from(joins_queue);
            if self.tail == self.queue.len() {
                self.tail = ring_start();
            }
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
