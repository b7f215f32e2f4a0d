//! Distances, by breadth-first search.
//!
//! A plain queue would take a word for each cell, which a chip cannot spare. So the search goes a
//! *frontier* at a time: the cells at one distance. Half of the scratch space lists the frontier, and
//! the search lists the next one in the other half. If a list fills up, cells may be missing from it, so
//! the search scans the output for that distance instead. A list holds a 24th of the cells, so at most 24
//! frontiers fill one, and the time stays linear.
//!
//! While the search runs, clear cells have the distance 0 in the output. So one look at the output tells
//! whether a cell is both set and new.

use core::iter::zip;
use core::{mem, slice};

use super::keys::{Packer, Place};
use super::{check_cells, split};
use crate::grid::kernel::row::{self, WORD};
use crate::grid::kernel::seldom;
use crate::{Cell, Error, Grid, GridRef, Moves, Offset, Storage, scratch};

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
    use core::ops::Add;

    pub trait Number: 'static + Copy + Ord + From<u8> + Into<u32> + Add<Output = Self> {
        const UNREACHED: Self;
    }
}

macro_rules! distances {
    ($($type:ty),+) => {$(
        impl Distance for $type {}

        impl sealed::Number for $type {
            const UNREACHED: Self = Self::MAX;
        }
    )+};
}

distances!(u8, u16, u32);

impl<S: Storage> Grid<S> {
    /// Writes to `out[row * cols + col]` the fewest steps through set cells from any of `seeds`. A
    /// cell that cannot be reached gets the greatest value of its [type](Distance), which for a `u32`
    /// is [`UNREACHED`]. A seed on a clear cell reaches none. `seeds` is cloned, to be checked first.
    /// `moves` is as for [`path`](Self::path). `scratch` needs [`scratch::distances`] words.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] for a seed, [`Error::MapTooLarge`], [`Error::ScratchTooShort`] or
    /// [`Error::BufferTooShort`]. [`Error::DistanceTooLarge`] if a distance would reach the greatest
    /// value of its type; every cell is then unreached.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Moves, UNREACHED, picture, scratch};
    /// let floor = picture![
    ///     "#.#",
    ///     "###",
    /// ];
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
        check_and_measure(self.view(), out, seeds.into_iter(), moves, scratch)
    }
}

/// The part that is compiled for each type of seeds, and shared by all storages.
fn check_and_measure<D: Distance>(
    grid: GridRef<'_>,
    out: &mut [D],
    mut seeds: impl Iterator<Item = Cell> + Clone,
    moves: Moves,
    scratch: &mut [u32],
) -> Result<(), Error> {
    check_cells(grid, seeds.clone())?;
    distances(grid, out, &mut seeds, moves, scratch)
}

fn distances<D: Distance>(
    grid: GridRef<'_>,
    out: &mut [D],
    seeds: &mut dyn Iterator<Item = Cell>,
    moves: Moves,
    scratch: &mut [u32],
) -> Result<(), Error> {
    let scratch = scratch::take(scratch::distances, grid.shape(), scratch)?;
    let found = out.len();
    let needed = grid.rows() * grid.cols();
    let out = out.get_mut(..needed).ok_or(Error::BufferTooShort { found, needed })?;
    reset(grid, out);
    let result = search(grid, out, seeds, moves, scratch);
    if result.is_err() {
        reset(grid, out);
    }
    for_each_cell(grid, out, |cell, is_set| {
        if !is_set {
            *cell = D::UNREACHED;
        }
    });
    result
}

/// Makes the set cells unreached, and gives the clear ones the distance 0.
fn reset<D: Distance>(grid: GridRef<'_>, out: &mut [D]) {
    for_each_cell(grid, out, |cell, is_set| *cell = if is_set { D::UNREACHED } else { D::from(0) });
}

fn search<D: Distance>(
    grid: GridRef<'_>,
    out: &mut [D],
    seeds: &mut dyn Iterator<Item = Cell>,
    moves: Moves,
    scratch: &mut [u32],
) -> Result<(), Error> {
    let packer = Packer::new(grid.rows(), grid.cols());
    let half = scratch.len() / 2;
    let (mut list, rest) = split(scratch, half);
    let (mut next_list, _) = split(rest, half);
    let mut distance = D::from(0);
    let mut first = Frontier { packer, out, distance, free: list.iter_mut() };
    // Check each seed again, since an iterator need not give the same cells as its clone did.
    for (row, col) in seeds.filter(|&seed| grid.locate(seed).is_ok()) {
        first.add(packer.keys.at(row, col), (0, 0));
    }
    let mut free = first.free.len();

    // Until a frontier is empty.
    while free < half {
        if distance == D::UNREACHED {
            return Err(Error::DistanceTooLarge { most: D::UNREACHED.into() - 1 });
        }
        let further = distance + D::from(1);
        let mut next = Frontier { packer, out, distance: further, free: next_list.iter_mut() };
        match list.get(..half - free) {
            Some(listed) if free > 0 => next.add_neighbours(grid, listed, moves),
            _ => next.add_neighbours_of_all_at(grid, distance, moves),
        }
        free = next.free.len();
        distance = further;
        mem::swap(&mut list, &mut next_list);
    }
    Ok(())
}

/// Calls `each` with every cell's place in `out`, and whether the cell is set.
fn for_each_cell<D>(grid: GridRef<'_>, out: &mut [D], each: impl Fn(&mut D, bool)) {
    let mut words = grid.storage.iter();
    for row in row::chunks_mut(out, grid.cols()) {
        for (cells, &(mut word)) in zip(row.chunks_mut(WORD), &mut words) {
            for cell in cells {
                each(cell, word & 1 != 0);
                word >>= 1;
            }
        }
    }
}

/// A frontier that is being found.
struct Frontier<'a, 'b, D> {
    /// How a list holds a cell.
    packer: Packer,
    out: &'a mut [D],
    distance: D,
    /// The slots of its list that have no cell yet.
    free: slice::IterMut<'b, u32>,
}

impl<D: Distance> Frontier<'_, '_, D> {
    /// Adds the new neighbours of these listed cells.
    fn add_neighbours(&mut self, grid: GridRef<'_>, cells: &[u32], moves: Moves) {
        self.add_straight_neighbours(cells);
        match moves {
            Moves::Four => {}
            Moves::Eight => self.add_diagonal_neighbours(cells, Some(grid)),
            Moves::King => self.add_diagonal_neighbours(cells, None),
        }
    }

    /// The same for the cells at `distance`, when they are too many to list.
    fn add_neighbours_of_all_at(&mut self, grid: GridRef<'_>, distance: D, moves: Moves) {
        for row in 0..grid.rows() {
            for col in 0..grid.cols() {
                let at = self.packer.keys.at(row, col);
                if self.out.get(at.index) == Some(&distance) && is_set(&grid, (row, col)) {
                    self.add_neighbours(grid, &[self.packer.pack(at)], moves);
                }
            }
        }
    }

    #[inline(never)]
    fn add_straight_neighbours(&mut self, cells: &[u32]) {
        // As a local value, its fields can stay in registers.
        let mut local = Frontier { out: self.out, free: mem::take(&mut self.free), ..*self };
        for &cell in cells {
            let from = local.packer.unpack(cell);
            local.add(from, (-1, 0));
            local.add(from, (0, -1));
            local.add(from, (0, 1));
            local.add(from, (1, 0));
        }
        self.free = local.free;
    }

    /// With a `floor`, both cells beside a step must be set in it. With none, a step may cut corners.
    fn add_diagonal_neighbours(&mut self, cells: &[u32], floor: Option<GridRef<'_>>) {
        let is_passable = |cell| floor.as_ref().is_none_or(|floor| is_set(floor, cell));
        for &cell in cells {
            let from = self.packer.unpack(cell);
            let row = self.packer.keys.row(from.key);
            let col = self.packer.keys.col(from.key);
            for &(down, right) in &[(-1, -1), (-1, 1), (1, -1), (1, 1)] {
                if is_passable((row.wrapping_add_signed(down), col))
                    && is_passable((row, col.wrapping_add_signed(right)))
                {
                    self.add(from, (down, right));
                }
            }
        }
    }

    /// Adds the cell at this offset, if the grid has it and it is new.
    fn add(&mut self, from: Place, offset @ (_, right): Offset) {
        let to = self.packer.keys.step(from, offset);
        if let Some(cell) = self.out.get_mut(to.index)
            && *cell == D::UNREACHED
            && (right == 0 || self.packer.keys.has_side(from, right))
        {
            // Each cell is new only once, so most steps find none.
            *cell = seldom(self.distance);
            if let Some(slot) = self.free.next() {
                *slot = self.packer.pack(to);
            }
        }
    }
}

fn is_set(grid: &GridRef<'_>, cell: Cell) -> bool {
    grid.get(cell) == Some(true)
}
