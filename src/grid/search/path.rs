//! A shortest path, by Lee's algorithm: a breadth-first search from the goals, then a walk from the
//! start that always steps to a cell one nearer.
//!
//! Each cell is labelled with its distance modulo 3, which takes two bits. That is enough for the
//! walk, because the distances of neighbours differ by at most one. The search takes a word of cells
//! at a time, and lists the words of this frontier and of the next: four bits a cell in all.

use core::iter::FusedIterator;
use core::mem;

use super::split_scratch;
use super::step::{Visitor, WordSteps};
use crate::grid::kernel::row::word_at;
use crate::grid::kernel::stencil::spread;
use crate::{Cell, Error, Grid, GridRef, Neighbours, Storage, scratch};

impl<S: Storage> Grid<S> {
    /// A shortest path through set cells, `from` and `to` included; `None` if there is none, as when
    /// either is clear. `scratch` needs [`scratch::path`] words.
    ///
    /// With [`Neighbours::Eight`] a diagonal step counts as one, and may pass between clear cells.
    /// A robot cannot drive such a path: for one that cuts no corner, see [`route`](crate::route).
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] or [`Error::ScratchTooShort`].
    ///
    /// # Examples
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
        path(self.view(), [from, to], neighbours, scratch)
    }

    /// Like [`path`](Self::path), to whichever set cell of `goals` is the fewest steps away. Goals
    /// on clear cells cannot be reached. `scratch` needs [`scratch::path`] words.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`], [`Error::SizeMismatch`] or [`Error::ScratchTooShort`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, OwnedGrid, scratch};
    /// let picture = OwnedGrid::<2>::from_picture;
    /// let floor = picture(&["#.###", "#####"])?;
    /// let docks = picture(&["#....", "....#"])?;
    /// let scratch = &mut [0; scratch::path(2, 5)];
    /// let path = floor.path_to_nearest((0, 2), &docks, Neighbours::Four, scratch)?.unwrap();
    /// assert!(path.eq([(0, 2), (0, 3), (0, 4), (1, 4)]));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn path_to_nearest<'a>(
        &self,
        from: Cell,
        goals: &Grid<impl Storage>,
        neighbours: Neighbours,
        scratch: &'a mut [u32],
    ) -> Result<Option<Path<'a>>, Error> {
        path_to_nearest(self.view(), from, goals.view(), neighbours, scratch)
    }
}

fn path<'a>(
    grid: GridRef<'_>,
    [from, to]: [Cell; 2],
    neighbours: Neighbours,
    scratch: &'a mut [u32],
) -> Result<Option<Path<'a>>, Error> {
    grid.locate(from)?;
    let (index, bit) = grid.locate(to)?;
    search(grid, from, (index, &[bit]), neighbours, scratch)
}

fn path_to_nearest<'a>(
    grid: GridRef<'_>,
    from: Cell,
    goals: GridRef<'_>,
    neighbours: Neighbours,
    scratch: &'a mut [u32],
) -> Result<Option<Path<'a>>, Error> {
    grid.match_size(goals)?;
    search(grid, from, (0, goals.words()), neighbours, scratch)
}

/// A distance modulo 3, as a bit in each of two planes.
type Label = [bool; 2];

const UNLABELLED: Label = [false, false];

const fn label(distance: usize) -> Label {
    match distance % 3 {
        0 => [true, false],
        1 => [false, true],
        _ => [true, true],
    }
}

/// `goals` are words of goal cells, the first of which lies over word `goals_start` of the grid.
fn search<'a>(
    grid: GridRef<'_>,
    from: Cell,
    (goals_start, goals): (usize, &[u32]),
    neighbours: Neighbours,
    scratch: &'a mut [u32],
) -> Result<Option<Path<'a>>, Error> {
    let (start, start_bit) = grid.locate(from)?;
    let [low, high, links, next_links] =
        split_scratch(grid, scratch, scratch::path(grid.rows, grid.cols))?;
    // Slices of the same length can share one bounds check.
    let passable = grid.words();
    let (Some(low), Some(high)) = (low.get_mut(..passable.len()), high.get_mut(..passable.len()))
    else {
        return Ok(None);
    };
    let steps = WordSteps::new(grid, neighbours);
    let (mut frontier, next_frontier) = (WordSet::new(links), WordSet::new(next_links));
    let mut labels = Labeller { passable, low, high, label: label(0), next_frontier };
    for (index, cells) in (goals_start..).zip(goals) {
        labels.visit(index, *cells);
    }

    let mut distance = 0;
    while labels.cells_with(labels.label, start) & start_bit == 0 {
        mem::swap(&mut frontier, &mut labels.next_frontier);
        if frontier.is_empty() {
            return Ok(None);
        }
        distance += 1;
        let frontier_label = mem::replace(&mut labels.label, label(distance));
        while let Some(index) = frontier.pop() {
            // This takes in older cells with the same label. They do no harm, since all their
            // neighbours are labelled.
            let cells = labels.cells_with(frontier_label, index);
            labels.visit(index, spread([0, cells, 0]));
            steps.visit_neighbours(index, cells, &mut labels);
        }
    }
    let plane =
        |storage: &'a mut [u32]| Grid { rows: grid.rows, cols: grid.cols, storage: &*storage };
    let planes = [plane(labels.low), plane(labels.high)];
    Ok(Some(Path { planes, neighbours, at: from, remaining: distance + 1 }))
}

/// Labels the cells that the search visits.
struct Labeller<'a, 'grid> {
    passable: &'grid [u32],
    /// The two planes of labels.
    low: &'a mut [u32],
    high: &'a mut [u32],
    /// The label of the cells that are visited now.
    label: Label,
    /// The words that hold those cells.
    next_frontier: WordSet<'a>,
}

impl Labeller<'_, '_> {
    /// The cells of word `index` that have this label.
    fn cells_with(&self, [in_low, in_high]: Label, index: usize) -> u32 {
        let (low, high) = (word_at(self.low, index), word_at(self.high, index));
        (if in_low { low } else { !low }) & (if in_high { high } else { !high })
    }
}

impl Visitor for Labeller<'_, '_> {
    fn unvisited(&self, index: usize) -> u32 {
        word_at(self.passable, index) & self.cells_with(UNLABELLED, index)
    }

    fn visit(&mut self, index: usize, cells: u32) {
        let (reached, [in_low, in_high]) = (cells & self.unvisited(index), self.label);
        if reached != 0
            && let (Some(low), Some(high)) = (self.low.get_mut(index), self.high.get_mut(index))
        {
            *low |= if in_low { reached } else { 0 };
            *high |= if in_high { reached } else { 0 };
            self.next_frontier.insert(index);
        }
    }
}

/// A set of word indices, kept as a linked list. A link is 0 for a word that is not in the set,
/// [`END`](Self::END) for the last in the list, and otherwise the next one's index plus 2.
struct WordSet<'a> {
    /// A link for each word of the grid.
    links: &'a mut [u32],
    /// The link to the first in the list.
    first: u32,
}

impl<'a> WordSet<'a> {
    const END: u32 = 1;

    /// `links` must be all zero.
    fn new(links: &'a mut [u32]) -> Self {
        Self { links, first: Self::END }
    }

    fn is_empty(&self) -> bool {
        self.first == Self::END
    }

    fn insert(&mut self, index: usize) {
        if let Some(link @ 0) = self.links.get_mut(index) {
            *link = mem::replace(&mut self.first, index as u32 + 2);
        }
    }

    fn pop(&mut self) -> Option<usize> {
        let index = self.first.checked_sub(2)? as usize;
        self.first = mem::take(self.links.get_mut(index)?);
        Some(index)
    }
}

/// The cells of a [`Grid::path`] or a [`Grid::path_to_nearest`], from its start to its goal.
#[derive(Clone, Debug)]
#[must_use]
pub struct Path<'a> {
    planes: [GridRef<'a>; 2],
    neighbours: Neighbours,
    at: Cell,
    /// How many cells are still to come, which is one more than the distance from `at` to the goal.
    remaining: usize,
}

impl Iterator for Path<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.remaining = self.remaining.checked_sub(1)?;
        let here = self.at;
        if let Some(distance) = self.remaining.checked_sub(1) {
            let is_nearer = |cell: &Cell| {
                self.planes.map(|plane| plane.get(*cell)) == label(distance).map(Some)
            };
            let directions = self.neighbours.directions().iter();
            self.at = directions.filter_map(|direction| direction.step(here)).find(is_nearer)?;
        }
        Some(here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Path<'_> {
    fn len(&self) -> usize {
        self.remaining
    }
}

impl FusedIterator for Path<'_> {}
