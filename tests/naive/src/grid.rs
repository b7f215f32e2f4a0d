//! A grid of `bool`s, each operation written as the rule for one cell.

use std::collections::{BTreeMap, VecDeque};

use crate::{Cell, all_cells};

/// An offset of rows and columns, wide enough that nothing overflows.
pub type Offset = (i128, i128);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    cells: Vec<bool>,
}

impl Grid {
    /// The grid whose cells follow `rule`. One with no cells is 0 × 0.
    pub fn new(size: (usize, usize), rule: impl FnMut(Cell) -> bool) -> Self {
        let (rows, cols) = if size.0 == 0 || size.1 == 0 { (0, 0) } else { size };
        Self { rows, cols, cells: all_cells((rows, cols)).map(rule).collect() }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    pub fn get(&self, (row, col): Cell) -> Option<bool> {
        (row < self.rows && col < self.cols).then(|| self.cells[row * self.cols + col])
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.get(cell) == Some(true)
    }

    /// The cell at `offset` from `cell`; `None` outside.
    pub fn get_from(&self, cell: Cell, offset: Offset) -> Option<bool> {
        let (row, col) = (cell.0 as i128 + offset.0, cell.1 as i128 + offset.1);
        self.get((row.try_into().ok()?, col.try_into().ok()?))
    }

    /// A grid of the same size, from each cell and its value here.
    pub fn map(&self, rule: impl Fn(Cell, bool) -> bool) -> Self {
        Self::new(self.size(), |cell| rule(cell, self.has(cell)))
    }

    pub fn cells(&self) -> Vec<Cell> {
        all_cells(self.size()).filter(|&cell| self.has(cell)).collect()
    }

    /// The least and greatest row, and the least and greatest column, of the set cells.
    pub fn bounds(&self) -> Option<[(usize, usize); 2]> {
        let (rows, cols): (Vec<_>, Vec<_>) = self.cells().into_iter().unzip();
        let ends = |all: Vec<usize>| Some((*all.iter().min()?, *all.iter().max()?));
        Some([ends(rows)?, ends(cols)?])
    }

    /// The fewest steps through set cells from any of `seeds`, for each cell in reading order.
    pub fn distances(&self, seeds: &[Cell], diagonals: bool) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.rows * self.cols];
        let mut queue: VecDeque<_> = seeds.iter().map(|&seed| (seed, 0)).collect();
        while let Some(((row, col), distance)) = queue.pop_front() {
            if self.has((row, col)) && distances[row * self.cols + col].is_none() {
                distances[row * self.cols + col] = Some(distance);
                let step =
                    |(down, right)| ((row as i128 + down) as usize, (col as i128 + right) as usize);
                queue.extend(steps(diagonals).map(|offset| (step(offset), distance + 1)));
            }
        }
        distances
    }

    /// The cells that have a distance from `seeds`.
    pub fn flood(&self, seeds: &[Cell], diagonals: bool) -> Self {
        let distances = self.distances(seeds, diagonals);
        self.map(|(row, col), _| distances[row * self.cols + col].is_some())
    }

    /// This grid inside a ring of cells that have the value `outside`.
    fn ringed(&self, outside: bool) -> Self {
        Self::new((self.rows + 2, self.cols + 2), |cell| {
            self.get_from(cell, (-1, -1)).unwrap_or(outside)
        })
    }

    /// Gives `value` to every cell within `radius` steps of one that has it, the `outside` included.
    pub fn grow(&self, value: bool, radius: usize, diagonals: bool, outside: bool) -> Self {
        let ringed = self.ringed(outside);
        let sources = ringed.map(|_, own| own == value).cells();
        let distances = ringed.map(|_, _| true).distances(&sources, diagonals);
        self.map(|(row, col), own| match distances[(row + 1) * ringed.cols + col + 1] {
            Some(distance) if distance as usize <= radius => value,
            _ => own,
        })
    }

    /// A dilation and then an erosion, in a clear plane that reaches further than either does.
    pub fn close(&self, radius: usize, diagonals: bool) -> Self {
        let margin = radius + 1;
        let plane = Self::new((self.rows + 2 * margin, self.cols + 2 * margin), |cell| {
            self.get_from(cell, (-(margin as i128), -(margin as i128))) == Some(true)
        });
        let closed =
            plane.grow(true, radius, diagonals, false).grow(false, radius, diagonals, false);
        self.map(|(row, col), _| closed.has((row + margin, col + margin)))
    }

    /// Like [`grow`](Self::grow), for the cells within `radius` in a straight line.
    pub fn grow_by_disc(&self, value: bool, radius: usize, outside: bool) -> Self {
        let mut sources = BTreeMap::<usize, Vec<usize>>::new();
        for (row, col) in self.ringed(outside).map(|_, own| own == value).cells() {
            sources.entry(row).or_default().push(col);
        }
        let square = |length: usize| (length as u128).pow(2);
        self.map(|(row, col), own| {
            let (row, col) = (row + 1, col + 1);
            let mut rows = sources.range(row.saturating_sub(radius)..=row.saturating_add(radius));
            let is_reached = rows.any(|(other_row, cols)| {
                // In each row, only the nearest source on either side can matter.
                let nearest = cols.partition_point(|&other| other < col).saturating_sub(1);
                cols[nearest..].iter().take(2).any(|other_col| {
                    square(row.abs_diff(*other_row)) + square(col.abs_diff(*other_col))
                        <= square(radius)
                })
            });
            if is_reached { value } else { own }
        })
    }
}

/// The offsets of a cell's four or eight neighbours.
pub fn steps(diagonals: bool) -> impl Iterator<Item = Offset> {
    let all = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    all.into_iter().take(if diagonals { 8 } else { 4 })
}
