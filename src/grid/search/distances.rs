//! Distances, by breadth-first search.
//!
//! The output doubles as the search's map: before a cell has its distance, it holds a *mark* that says
//! whether it is set, and whether it is at either end of its row. So a step is one addition to an
//! index and one comparison, with no row or column to work out.
//!
//! The *frontier* is the cells at one distance. Half of the scratch space lists it, and the other half
//! the next one. A frontier that is too long for its half is found by looking through the output
//! instead. No more than 24 can be so long, so the time stays linear.

use core::hint::select_unpredictable;
use core::iter::zip;
use core::mem;
use core::ops::RangeInclusive;

use super::{IS_HOST, check_cells};
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::vectorized;
use crate::{Cell, Error, Grid, GridRef, Moves, Neighbours, Storage, scratch};

/// The `u32` that [`Grid::distances_into`] gives a cell that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

/// A number that [`Grid::distances_into`] can write: `u8`, `u16` or `u32`. Its `MAX` stands for
/// a cell that cannot be reached.
///
/// ```compile_fail,E0277
/// # use gridbits::{Moves, picture};
/// picture!["#"].distances_into(&mut [0_i32], [(0, 0)], Moves::Four, &mut [0; 2]);
/// ```
pub trait Distance: sealed::Number {}

mod sealed {
    use core::ops::{Add, Sub};

    pub trait Number:
        'static + Copy + Ord + From<u8> + Add<Output = Self> + Sub<Output = Self>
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

distances!(u8, u16, u32);

/// The marks of set cells in the first column, in the middle and in the last column, and of clear ones.
const FIRST_COL: u8 = 0;
const MIDDLE: u8 = 1;
const LAST_COL: u8 = 2;
const CLEAR: u8 = 3;
/// What is added to each distance during the search, to tell it from a mark.
const MARKS: u8 = 4;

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
    /// # use gridbits::{Moves, OwnedGrid, UNREACHED, scratch};
    /// let floor = OwnedGrid::<2>::from_picture(&["#.#", "###"])?;
    /// let scratch = &mut [0; scratch::distances(2, 3)];
    /// let mut steps = [0u32; 6];
    /// floor.distances_into(&mut steps, [(0, 0)], Moves::Four, scratch)?;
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
        moves: Moves,
        scratch: &mut [u32],
    ) -> Result<(), Error> {
        let seeds = &mut seeds.into_iter();
        check_cells(self.view(), seeds.clone())?;
        distances(self.view(), out, seeds, moves, scratch)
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
    let (found, needed) = (out.len(), grid.rows() * grid.cols());
    let cells = out.get_mut(..needed).ok_or(Error::BufferTooShort { found, needed })?;
    mark(grid, cells);
    // With one column there is no diagonal step, and a sideways one that wraps is a vertical one.
    let (cols, moves) = (grid.cols(), if grid.cols() == 1 { Moves::Four } else { moves });
    let (mut frontier, next) = scratch.split_at_mut(scratch.len() / 2);
    let mut search = BreadthFirst { cells, cols, value: D::from(MARKS), next, next_len: 0 };
    for (row, col) in seeds.filter(|seed| grid.locate(*seed).is_ok()) {
        search.visit::<true>(row * cols + col, FIRST_COL..=LAST_COL);
    }
    while search.next_len > 0 && search.value < D::UNREACHED {
        mem::swap(&mut frontier, &mut search.next);
        let (value, len) = (search.value, mem::take(&mut search.next_len));
        search.value = value + D::from(1);
        if let Some((listed, [_, ..])) = frontier.split_at_checked(len) {
            search.expand(listed, moves);
        } else {
            let mut from = 0;
            while let Some(skipped) = search.cells.iter().skip(from).position(|cell| *cell == value)
            {
                search.expand(&[(from + skipped) as u32], moves);
                from += skipped + 1;
            }
        }
    }
    let is_finished = search.next_len == 0;
    vectorized!(|| {
        for cell in &mut *cells {
            *cell = if *cell < D::from(MARKS) { D::UNREACHED } else { *cell - D::from(MARKS) };
        }
    });
    if is_finished || D::MOST >= scratch::MOST_CELLS { Ok(()) } else { finish(grid, cells, moves) }
}

/// Gives each cell its mark.
fn mark<D: Distance>(grid: GridRef<'_>, cells: &mut [D]) {
    vectorized!(|| {
        let mut words = grid.storage.iter();
        for cells in row::chunks_mut(cells, grid.cols()) {
            for (cells, &(mut word)) in zip(cells.chunks_mut(WORD), &mut words) {
                for (col, cell) in cells.iter_mut().enumerate() {
                    let bit = if IS_HOST { word >> (col % WORD) } else { word } & 1;
                    *cell = D::from(CLEAR - bit as u8 * (CLEAR - MIDDLE));
                    word >>= u32::from(!IS_HOST);
                }
            }
            let mark_end = |end: Option<&mut D>, mark| {
                end.filter(|end| **end == D::from(MIDDLE)).map(|end| *end = D::from(mark))
            };
            mark_end(cells.first_mut(), FIRST_COL);
            mark_end(cells.last_mut(), LAST_COL);
        }
    });
}

/// Finds the few greatest distances, which had no room beside the marks, with a pass for each.
#[cold]
fn finish<D: Distance>(grid: GridRef<'_>, cells: &mut [D], moves: Moves) -> Result<(), Error> {
    let is_set = |cell| grid.get(cell) == Some(true);
    let mut distance = D::UNREACHED - D::from(MARKS);
    while distance < D::UNREACHED {
        for (row, col) in
            (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| (row, col)))
        {
            if cells.get(row * grid.cols() + col) != Some(&distance) {
                continue;
            }
            for to in Neighbours::Eight.directions().iter().filter_map(|way| way.step((row, col))) {
                let is_allowed = match moves {
                    Moves::Four => to.0 == row || to.1 == col,
                    Moves::Eight => is_set((row, to.1)) && is_set((to.0, col)),
                    Moves::King => true,
                };
                if is_allowed
                    && is_set(to)
                    && let Some(cell) = cells.get_mut(to.0 * grid.cols() + to.1)
                    && *cell == D::UNREACHED
                {
                    *cell = distance + D::from(1);
                    if *cell == D::UNREACHED {
                        cells.fill(D::UNREACHED);
                        return Err(Error::DistanceTooLarge { most: D::MOST });
                    }
                }
            }
        }
        distance = distance + D::from(1);
    }
    Ok(())
}

struct BreadthFirst<'a, D> {
    /// Each cell's mark, or its distance plus [`MARKS`].
    cells: &'a mut [D],
    cols: usize,
    /// What the next frontier's cells get, and the indices of as many of them as fit.
    value: D,
    next: &'a mut [u32],
    next_len: usize,
}

impl<D: Distance> BreadthFirst<'_, D> {
    /// Visits the neighbours of the cells that have these indices.
    #[inline(never)]
    fn expand(&mut self, frontier: &[u32], moves: Moves) {
        // As a local value, its fields can stay in registers.
        let mut search = BreadthFirst { cells: self.cells, next: self.next, ..*self };
        if IS_HOST && frontier.len() < LONG_FRONTIER {
            search.go_straight::<false>(frontier);
        } else {
            search.go_straight::<true>(frontier);
        }
        self.next_len = search.next_len;
        match moves {
            Moves::Four => {}
            Moves::Eight => self.go_diagonally(frontier, false),
            Moves::King => self.go_diagonally(frontier, true),
        }
    }

    /// A step left that lands in the last column has wrapped round, and likewise to the right.
    #[inline(always)]
    fn go_straight<const BRANCH: bool>(&mut self, frontier: &[u32]) {
        for from in frontier.iter().map(|index| *index as usize) {
            self.visit::<BRANCH>(from.wrapping_sub(self.cols), FIRST_COL..=LAST_COL);
            self.visit::<BRANCH>(from.wrapping_sub(1), FIRST_COL..=MIDDLE);
            self.visit::<BRANCH>(from + 1, MIDDLE..=LAST_COL);
            self.visit::<BRANCH>(from + self.cols, FIRST_COL..=LAST_COL);
        }
    }

    #[inline(never)]
    fn go_diagonally(&mut self, frontier: &[u32], cuts_corners: bool) {
        for from in frontier.iter().map(|index| *index as usize) {
            let is_passable = |by| cuts_corners || self.cells.get(by) != Some(&D::from(CLEAR));
            let (left, right) = (is_passable(from.wrapping_sub(1)), is_passable(from + 1));
            let rows = [from.wrapping_sub(self.cols), from + self.cols];
            for (beyond, is_passable) in rows.map(|beyond| (beyond, is_passable(beyond))) {
                if is_passable && left {
                    self.visit::<true>(beyond.wrapping_sub(1), FIRST_COL..=MIDDLE);
                }
                if is_passable && right {
                    self.visit::<true>(beyond.wrapping_add(1), MIDDLE..=LAST_COL);
                }
            }
        }
    }

    /// Puts a cell in the next frontier, if it has one of these marks.
    #[inline(always)]
    fn visit<const BRANCH: bool>(&mut self, index: usize, marks: RangeInclusive<u8>) {
        let Some(cell) = self.cells.get_mut(index) else { return };
        let is_new = (D::from(*marks.start())..=D::from(*marks.end())).contains(cell);
        if is_new || !BRANCH {
            *cell = select_unpredictable(is_new, self.value, *cell);
            if let Some(slot) = self.next.get_mut(self.next_len) {
                *slot = index as u32;
                self.next_len += usize::from(is_new);
            }
        }
    }
}
