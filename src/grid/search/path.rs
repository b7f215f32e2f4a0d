//! A shortest path, in four bits a cell.
//!
//! A wave spreads from the goal and labels each cell with its distance modulo 3. Neighbours differ
//! by at most one step, so that is enough to walk back down.

use core::iter::FusedIterator;
use core::mem;

use super::{Enter, Steps, carve};
use crate::grid::row::{self, word_at};
use crate::{Cell, Error, Grid, GridRef, Neighbours, Storage, scratch};

impl<S: Storage> Grid<S> {
    /// A shortest path through set cells, `from` and `to` included; `None` if there is none, as when
    /// either is clear. `scratch` needs [`scratch::path`] words.
    ///
    /// With [`Neighbours::Eight`] a diagonal step counts as one, and may pass between clear cells.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] or [`Error::TooShort`].
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, scratch};
    /// let floor = OwnedGrid::<2>::from_picture(&["#.#", "###"])?;
    /// let scratch = &mut [0; scratch::path(2, 3)];
    /// let path = floor.path((0, 0), (0, 2), Neighbours::Four, scratch)?.unwrap();
    /// assert!(path.eq([(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn path<'a>(
        &self,
        from: Cell,
        to: Cell,
        neighbours: Neighbours,
        scratch: &'a mut [u32],
    ) -> Result<Option<Path<'a>>, Error> {
        find(self.view(), [from, to], neighbours, scratch)
    }
}

/// The steps down and to the right, the four straight ones first.
const OFFSETS: [(i8, i8); 8] =
    [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// A distance modulo 3, as a bit in each of two planes. Cells not yet reached have neither.
type Label = [bool; 2];

const fn label(distance: usize) -> Label {
    match distance % 3 {
        0 => [true, false],
        1 => [false, true],
        _ => [true, true],
    }
}

fn find<'a>(
    grid: GridRef<'_>,
    [from, to]: [Cell; 2],
    neighbours: Neighbours,
    scratch: &'a mut [u32],
) -> Result<Option<Path<'a>>, Error> {
    let ((start, start_bit), (goal, goal_bit)) = (grid.locate(from)?, grid.locate(to)?);
    let [low, high, links, other_links] =
        carve(grid, scratch, scratch::path(grid.rows, grid.cols))?;
    let steps = Steps::new(grid, neighbours);
    let mut wave =
        Wave { open: grid.words(), low, high, next: WordSet::new(links), label: label(0) };
    let mut front = WordSet::new(other_links);

    let mut distance = 0;
    wave.enter(goal, goal_bit);
    while wave.labelled(start, wave.label) & start_bit == 0 {
        mem::swap(&mut front, &mut wave.next);
        if front.top == WordSet::BOTTOM {
            return Ok(None);
        }
        let now = mem::replace(&mut wave.label, label(distance + 1));
        while let Some(index) = front.pop() {
            // Older cells with the same label come along, but have nowhere left to go.
            let cells = wave.labelled(index, now);
            wave.enter(index, row::spread([0, cells, 0]));
            steps.leave(index, cells, &mut wave);
        }
        distance += 1;
    }
    let plane =
        |storage: &'a mut [u32]| Grid { rows: grid.rows, cols: grid.cols, storage: &*storage };
    Ok(Some(Path {
        planes: [plane(wave.low), plane(wave.high)],
        neighbours,
        at: from,
        left: distance + 1,
    }))
}

struct Wave<'a, 'grid> {
    open: &'grid [u32],
    low: &'a mut [u32],
    high: &'a mut [u32],
    /// What the cells that are reached in this step get, and the words that have such cells.
    label: Label,
    next: WordSet<'a>,
}

impl Wave<'_, '_> {
    fn labelled(&self, index: usize, [in_low, in_high]: Label) -> u32 {
        let (low, high) = (word_at(self.low, index), word_at(self.high, index));
        (if in_low { low } else { !low }) & (if in_high { high } else { !high })
    }
}

impl Enter for Wave<'_, '_> {
    fn enterable(&self, index: usize) -> u32 {
        word_at(self.open, index) & self.labelled(index, [false; 2])
    }

    fn enter(&mut self, index: usize, cells: u32) {
        let (reached, [in_low, in_high]) = (cells & self.enterable(index), self.label);
        if reached != 0
            && let (Some(low), Some(high)) = (self.low.get_mut(index), self.high.get_mut(index))
        {
            *low |= if in_low { reached } else { 0 };
            *high |= if in_high { reached } else { 0 };
            self.next.insert(index);
        }
    }
}

/// A stack of word indices that holds none twice. A member's link names the member below it.
struct WordSet<'a> {
    /// 0 for a word that is no member. Members are named by their index plus 2.
    links: &'a mut [u32],
    top: u32,
}

impl<'a> WordSet<'a> {
    const BOTTOM: u32 = 1;

    fn new(links: &'a mut [u32]) -> Self {
        Self { links, top: Self::BOTTOM }
    }

    fn insert(&mut self, index: usize) {
        if let Some(link @ 0) = self.links.get_mut(index) {
            *link = mem::replace(&mut self.top, index as u32 + 2);
        }
    }

    fn pop(&mut self) -> Option<usize> {
        let index = self.top.checked_sub(2)? as usize;
        self.top = mem::take(self.links.get_mut(index)?);
        Some(index)
    }
}

/// The cells of a [`Grid::path`], from its start to its goal.
#[derive(Clone, Debug)]
#[must_use]
pub struct Path<'a> {
    planes: [GridRef<'a>; 2],
    neighbours: Neighbours,
    at: Cell,
    /// The cells still to come, which is one more than the distance from `at` to the goal.
    left: usize,
}

impl Iterator for Path<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.left = self.left.checked_sub(1)?;
        let here = self.at;
        if let Some(distance) = self.left.checked_sub(1) {
            let step = |&(down, right): &(i8, i8)| {
                (here.0.wrapping_add_signed(down.into()), here.1.wrapping_add_signed(right.into()))
            };
            let is_nearer = |cell: &Cell| {
                self.planes.map(|plane| plane.get(*cell)) == label(distance).map(Some)
            };
            self.at = OFFSETS
                .iter()
                .take(if self.neighbours == Neighbours::Four { 4 } else { 8 })
                .map(step)
                .find(is_nearer)?;
        }
        Some(here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Path<'_> {
    fn len(&self) -> usize {
        self.left
    }
}

impl FusedIterator for Path<'_> {}
