//! Flood fill, a word at a time.

use core::mem;

use super::{Steps, carve, check_cells};
use crate::grid::{Target, copy};
use crate::{Cell, Error, Grid, GridRef, Neighbours, Op, Storage, StorageMut, scratch};

impl<S: Storage> Grid<S> {
    /// Sets in `out` just the cells that can be reached from `seeds` through set cells. A seed on a
    /// clear cell reaches none. `scratch` needs [`scratch::flood`] words.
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
        flood.offer(index, bit);
    }
    flood.run(Steps::new(grid, neighbours), |_, _| {});
    out.combine(&grid, Op::Xor)
}

/// A word waits in the queue just while it has pending cells, so the queue needs a place a word.
pub(super) struct Flood<'a> {
    /// The set cells that have not been reached.
    dry: &'a mut [u32],
    /// The cells that have been reached, but not spread from.
    pending: &'a mut [u32],
    /// A ring of word indices.
    queue: &'a mut [u32],
    head: usize,
    tail: usize,
    waiting: usize,
}

impl<'a> Flood<'a> {
    /// `pending` is all zero, as it is again after a run.
    #[inline(always)]
    pub(super) fn new(dry: &'a mut [u32], pending: &'a mut [u32], queue: &'a mut [u32]) -> Self {
        Self { dry, pending, queue, head: 0, tail: 0, waiting: 0 }
    }

    /// Reaches those of `cells` in word `index` that are dry.
    #[inline(always)]
    pub(super) fn offer(&mut self, index: usize, cells: u32) {
        let (Some(dry), Some(pending)) = (self.dry.get_mut(index), self.pending.get_mut(index))
        else {
            return;
        };
        let reached = *dry & cells;
        if reached != 0 {
            *dry ^= reached;
            if mem::replace(pending, *pending | reached) == 0 {
                self.push(index);
            }
        }
    }

    /// Spreads until nothing is pending, and tells `report` each word's cells as they are reached.
    #[inline(always)]
    pub(super) fn run(mut self, steps: Steps, mut report: impl FnMut(usize, u32)) {
        while let Some(index) = self.pop()
            && let (Some(dry), Some(pending)) =
                (self.dry.get_mut(index), self.pending.get_mut(index))
        {
            let seeds = mem::take(pending);
            let cells = runs_with(seeds, *dry | seeds);
            *dry &= !cells;
            report(index, cells);
            steps.leave(index, cells, |index, cells| self.offer(index, cells));
        }
    }

    #[inline(always)]
    fn push(&mut self, index: usize) {
        if let Some(place) = self.queue.get_mut(self.tail) {
            *place = index as u32;
        }
        self.tail = self.after(self.tail);
        self.waiting += 1;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        self.waiting = self.waiting.checked_sub(1)?;
        let index = *self.queue.get(self.head)?;
        self.head = self.after(self.head);
        Some(index as usize)
    }

    #[inline(always)]
    fn after(&self, place: usize) -> usize {
        if place + 1 == self.queue.len() { 0 } else { place + 1 }
    }
}

/// The runs of `open` cells that hold one of `seeds`, all of which are open.
#[inline(always)]
fn runs_with(seeds: u32, open: u32) -> u32 {
    // Adding a seed carries to the right end of its run. Going left takes five doubling strides.
    let mut cells = seeds | ((open.wrapping_add(seeds) ^ open) & open);
    let mut clear_way = open;
    for stride in [1, 2, 4, 8, 16] {
        cells |= (cells >> stride) & clear_way;
        clear_way &= clear_way >> stride;
    }
    cells
}
