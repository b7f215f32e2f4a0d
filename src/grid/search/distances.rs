//! Distances, by breadth-first search.
//!
//! The output doubles as the search's map. Set cells start as unreached, and clear ones as 0, which
//! the search leaves alone; at the end they become unreached too.
//!
//! The *frontier* is the cells at one distance. Half of the scratch space lists it, and the other half
//! the next one. A frontier that is too long for its half is found by looking through the output
//! instead. No more than 24 can be so long, so the time stays linear.

use core::hint::select_unpredictable;
use core::iter::zip;
use core::mem;

use super::keys::{Keys, Place};
use super::{AVOID_BRANCHES, check_cells};
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::vectorized;
use crate::{Cell, Error, Grid, GridRef, Moves, Storage, scratch};

/// The `u32` that [`Grid::distances_into`] gives a cell that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

/// A number that [`Grid::distances_into`] can write: `u8`, `u16` or `u32`, or the `i32` that Rust
/// picks where nothing names a type. Its `MAX` stands for a cell that cannot be reached.
pub trait Distance: sealed::Number {}

mod sealed {
    use core::ops::{Add, BitOr};

    pub trait Number:
        'static + Copy + Ord + From<u8> + Add<Output = Self> + BitOr<Output = Self>
    {
        const UNREACHED: Self;
        /// The greatest distance.
        const MOST: u32;
    }
}

macro_rules! distances {
    ($($type:ty),+) => {$(
        impl Distance for $type {}

        impl sealed::Number for $type {
            const UNREACHED: Self = Self::MAX;
            const MOST: u32 = Self::MAX as u32 - 1;
        }
    )+};
}

distances!(u8, u16, u32, i32);

/// A frontier of this many cells is taken to be in open space, and a shorter one in corridors.
const LONG_FRONTIER: usize = 128;

impl<S: Storage> Grid<S> {
    /// Writes to `out[row * cols + col]` the fewest steps through set cells from any of `seeds`. A
    /// cell that cannot be reached gets the greatest value of its [type](Distance), which for a `u32`
    /// is [`UNREACHED`]. A seed on a clear cell reaches none. `seeds` is cloned, to be checked first.
    /// `moves` is as for [`path`](Self::path). `scratch` needs [`scratch::distances`] words.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] for a seed, [`Error::MapTooLarge`], [`Error::ScratchTooShort`] or
    /// [`Error::BufferTooShort`]. After [`Error::DistanceTooLarge`], every cell is unreached.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Moves, Neighbours, OwnedGrid, UNREACHED, scratch};
    /// let floor = OwnedGrid::<2>::from_picture(&["#.#", "###"])?;
    /// let scratch = &mut [0; scratch::distances(2, 3)];
    /// let mut steps = [0; 6];
    /// floor.distances_into(&mut steps, [(0, 0)], Neighbours::Four, scratch)?;
    /// assert_eq!(steps, [0, UNREACHED, 4, 1, 2, 3]);
    ///
    /// let mut bytes = [0u8; 6];
    /// floor.distances_into(&mut bytes, [(0, 0)], Moves::King, scratch)?;
    /// assert_eq!(bytes, [0, u8::MAX, 2, 1, 1, 2]);
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn distances_into<D: Distance>(
        &self,
        out: &mut [D],
        seeds: impl IntoIterator<Item = Cell, IntoIter: Clone>,
        moves: impl Into<Moves>,
        scratch: &mut [u32],
    ) -> Result<(), Error> {
        let seeds = &mut seeds.into_iter();
        check_cells(self.view(), seeds.clone())?;
        distances(self.view(), out, seeds, moves.into(), scratch)
    }
}

fn distances<D: Distance>(
    grid: GridRef<'_>,
    out: &mut [D],
    seeds: &mut dyn Iterator<Item = Cell>,
    moves: Moves,
    scratch: &mut [u32],
) -> Result<(), Error> {
    let scratch = scratch::take(scratch::distances, grid.shape(), scratch)?;
    let (found, needed) = (out.len(), grid.rows * grid.cols);
    let cells = out.get_mut(..needed).ok_or(Error::BufferTooShort { found, needed })?;
    let (zero, keys) = (D::from(0), Keys::new(grid.cols));
    update(grid, cells, |_, is_set| if is_set { D::UNREACHED } else { zero });

    let (mut frontier, next) = scratch.split_at_mut(scratch.len() / 2);
    let mut search = BreadthFirst { cells, keys, moves, distance: zero, next, next_len: 0 };
    for (row, col) in seeds.filter(|seed| grid.locate(*seed).is_ok()) {
        search.visit::<true>(keys.at(row, col));
    }
    while search.next_len > 0 {
        if search.distance == D::UNREACHED {
            cells.fill(D::UNREACHED);
            return Err(Error::DistanceTooLarge { most: D::MOST });
        }
        mem::swap(&mut frontier, &mut search.next);
        let (distance, len) = (search.distance, mem::take(&mut search.next_len));
        search.distance = distance + D::from(1);
        match frontier.get(..len) {
            Some(listed) if AVOID_BRANCHES && len < LONG_FRONTIER => search.expand::<false>(listed),
            Some(listed) => search.expand::<true>(listed),
            None => search.expand_unlisted(grid, distance),
        }
    }
    update(grid, cells, |cell, is_set| cell | if is_set { zero } else { D::UNREACHED });
    Ok(())
}

/// Gives each of `cells` a new value, from its old one and whether it is set in the grid.
fn update<D: Copy>(grid: GridRef<'_>, cells: &mut [D], new: impl Fn(D, bool) -> D) {
    vectorized(
        #[inline(always)]
        || {
            let mut words = grid.storage.iter();
            for cells in row::chunks_mut(cells, grid.cols) {
                for (cells, word) in zip(cells.chunks_mut(WORD), &mut words) {
                    for (col, cell) in zip(0..u32::BITS, cells) {
                        *cell = new(*cell, word >> col & 1 != 0);
                    }
                }
            }
        },
    );
}

struct BreadthFirst<'a, D> {
    cells: &'a mut [D],
    keys: Keys,
    moves: Moves,
    /// The next frontier's distance, the keys of as many of its cells as fit, and how many it has.
    distance: D,
    next: &'a mut [u32],
    next_len: usize,
}

impl<D: Distance> BreadthFirst<'_, D> {
    /// Visits the neighbours of the cells that have these keys.
    #[inline(always)]
    fn expand<const BRANCH: bool>(&mut self, frontier: &[u32]) {
        let keys = self.keys;
        for key in frontier {
            let at = keys.place(*key as usize);
            let (has_left, has_right) = keys.sides(at);
            self.visit::<BRANCH>(keys.step(at, (-1, 0)));
            if has_left {
                self.visit::<BRANCH>(keys.step(at, (0, -1)));
            }
            if has_right {
                self.visit::<BRANCH>(keys.step(at, (0, 1)));
            }
            self.visit::<BRANCH>(keys.step(at, (1, 0)));
            // The least value of a cell that a diagonal step may brush past. That rules out clear
            // cells, and those from which the search takes the same cell by a straight step.
            let least = match self.moves {
                Moves::Four => continue,
                Moves::Eight => self.distance,
                Moves::King => D::from(0),
            };
            for (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
                let is_passable =
                    |by| self.cells.get(keys.step(at, by).index).is_some_and(|by| *by >= least);
                let in_row = if right < 0 { has_left } else { has_right };
                if in_row && is_passable((down, 0)) && is_passable((0, right)) {
                    self.visit::<true>(keys.step(at, (down, right)));
                }
            }
        }
    }

    /// Visits the neighbours of all the set cells at `distance`.
    #[inline(always)]
    fn expand_unlisted(&mut self, grid: GridRef<'_>, distance: D) {
        for row in 0..grid.rows {
            for col in 0..grid.cols {
                let at = self.keys.at(row, col);
                if self.cells.get(at.index) == Some(&distance) && grid.get((row, col)) == Some(true)
                {
                    self.expand::<true>(&[at.key as u32]);
                }
            }
        }
    }

    /// Puts a cell in the next frontier, if it is unreached.
    #[inline(always)]
    fn visit<const BRANCH: bool>(&mut self, at: Place) {
        let Some(cell) = self.cells.get_mut(at.index) else { return };
        let is_new = *cell == D::UNREACHED;
        if is_new || !BRANCH {
            *cell = select_unpredictable(is_new, self.distance, *cell);
            if let Some(slot) = self.next.get_mut(self.next_len) {
                *slot = at.key as u32;
            }
            self.next_len += usize::from(is_new);
        }
    }
}
