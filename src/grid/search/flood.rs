//! Flood fill, a word at a time.

use core::mem;

use super::{Enter, Steps, carve, check_cells};
use crate::grid::row::word_at;
use crate::grid::{Target, copy, vectorized};
use crate::{Cell, Error, Grid, GridRef, Neighbours, Op, Storage, StorageMut, scratch};

impl<S: Storage> Grid<S> {
    /// Sets in `out` just the cells that can be reached from `seeds` through set cells. A seed on a
    /// clear cell reaches none. `seeds` is cloned, to be checked first. `scratch` needs
    /// [`scratch::flood`] words.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] for a seed, or [`Error::TooShort`] for `scratch` or `out`.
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
    let [pending, queue] = carve(grid, scratch, scratch::flood(grid.rows, grid.cols))?;
    let mut out = copy(grid, out)?;
    let mut flood = Flood::new(out.words_mut(), pending, queue);
    for (index, bit) in seeds.filter_map(|seed| grid.locate(seed).ok()) {
        flood.enter(index, bit);
    }
    vectorized(
        #[inline(always)]
        || match neighbours {
            // Each gets a loop of its own.
            Neighbours::Four => flood.run(Steps::new(grid, Neighbours::Four), |_, _| {}),
            Neighbours::Eight => flood.run(Steps::new(grid, Neighbours::Eight), |_, _| {}),
        },
    );
    out.combine(&grid, Op::Xor)
}

/// A word waits in the queue just while it has pending cells, so the queue needs a place a word, and
/// a free one at its tail.
pub(super) struct Flood<'a> {
    /// The set cells that have not been spread from.
    dry: &'a mut [u32],
    /// Those of them that have been reached.
    pending: &'a mut [u32],
    /// A ring of word indices.
    queue: &'a mut [u32],
    head: usize,
    tail: usize,
}

impl<'a> Flood<'a> {
    /// `pending` is all zero, as it is again after a run.
    #[inline(always)]
    pub(super) fn new(dry: &'a mut [u32], pending: &'a mut [u32], queue: &'a mut [u32]) -> Self {
        // With one length for both, one check of an index does for both.
        let len = dry.len().min(pending.len());
        let [dry, pending] = [dry, pending].map(|words| words.get_mut(..len).unwrap_or_default());
        Self { dry, pending, queue, head: 0, tail: 0 }
    }

    /// Spreads until nothing is pending, and tells `report` each word's cells as they are reached.
    #[inline(always)]
    pub(super) fn run(mut self, steps: Steps, mut report: impl FnMut(usize, u32)) {
        while self.head != self.tail {
            let index = word_at(self.queue, self.head) as usize;
            self.head = if self.head + 1 == self.queue.len() { 0 } else { self.head + 1 };
            let (Some(dry), Some(pending)) = (self.dry.get_mut(index), self.pending.get_mut(index))
            else {
                return;
            };
            let seeds = mem::take(pending);
            let cells = if *dry == seeds { seeds } else { runs_with(seeds, *dry) };
            *dry &= !cells;
            report(index, cells);
            steps.leave(index, cells, &mut self);
        }
    }
}

impl Enter for Flood<'_> {
    #[inline(always)]
    fn enterable(&self, index: usize) -> u32 {
        word_at(self.dry, index)
    }

    /// It has no branch on the cells, which in a maze would be mispredicted half the time.
    #[inline(always)]
    fn enter(&mut self, index: usize, cells: u32) {
        let (Some(dry), Some(pending), Some(place)) =
            (self.dry.get_mut(index), self.pending.get_mut(index), self.queue.get_mut(self.tail))
        else {
            return;
        };
        let reached = *dry & cells;
        let joins_queue = (*pending == 0) & (reached != 0);
        (*pending, *place) = (*pending | reached, index as u32);
        self.tail += usize::from(joins_queue);
        if self.tail == self.queue.len() {
            self.tail = ring_start();
        }
    }
}

/// Being cold keeps wrapping round a predicted branch, which the next step need not wait for.
#[cold]
const fn ring_start() -> usize {
    0
}

/// The runs of `open` cells that hold one of `seeds`, all of which are open.
#[inline(always)]
fn runs_with(seeds: u32, open: u32) -> u32 {
    // Going left takes five doubling strides. Adding a seed carries to the right end of its run.
    let (mut left, mut clear_way) = (seeds, open);
    for stride in [1, 2, 4, 8, 16] {
        left |= (left >> stride) & clear_way;
        clear_way &= clear_way >> stride;
    }
    left | (open & !open.wrapping_add(seeds))
}
