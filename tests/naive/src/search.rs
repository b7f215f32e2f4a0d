//! Distances, regions and holes, found cell by cell.

use std::collections::VecDeque;

use crate::grid::{Grid, steps};
use crate::{Cell, all_cells};

/// Which steps a path may take.
#[derive(Clone, Copy)]
pub struct Rule {
    pub diagonals: bool,
    pub cuts_corners: bool,
}

/// The set cells that are one step from this one.
pub fn next_to(grid: &Grid, (row, col): Cell, rule: Rule) -> impl Iterator<Item = Cell> {
    steps(rule.diagonals)
        .map(move |(down, right)| ((row as i128 + down) as usize, (col as i128 + right) as usize))
        .filter(|&to| grid.has(to))
        .filter(move |to| rule.cuts_corners || grid.has((row, to.1)) && grid.has((to.0, col)))
}

/// The fewest steps from any of `seeds`, for each cell in reading order.
pub fn distances(grid: &Grid, seeds: &[Cell], rule: Rule) -> Vec<Option<u32>> {
    let mut distances = vec![None; grid.rows * grid.cols];
    let mut queue: VecDeque<_> = seeds.iter().map(|&seed| (seed, 0)).collect();
    while let Some((cell @ (row, col), distance)) = queue.pop_front() {
        if grid.has(cell) && distances[row * grid.cols + col].is_none() {
            distances[row * grid.cols + col] = Some(distance);
            queue.extend(next_to(grid, cell, rule).map(|next| (next, distance + 1)));
        }
    }
    distances
}

/// The cells of each region in reading order, and the regions in the order of their first cells.
pub fn regions(grid: &Grid, diagonals: bool) -> Vec<Vec<Cell>> {
    let mut seen = vec![false; grid.rows * grid.cols];
    let mut regions = Vec::new();
    for first in all_cells(grid.size()) {
        let (mut region, mut stack) = (Vec::new(), vec![first]);
        while let Some((row, col)) = stack.pop() {
            if grid.has((row, col)) && !std::mem::replace(&mut seen[row * grid.cols + col], true) {
                region.push((row, col));
                stack.extend(next_to(grid, (row, col), Rule { diagonals, cuts_corners: true }));
            }
        }
        region.sort();
        regions.extend((!region.is_empty()).then_some(region));
    }
    regions
}

/// The grid with each of `cells` given `value`.
pub fn with(grid: &Grid, cells: impl IntoIterator<Item = Cell>, value: bool) -> Grid {
    let mut is_changed = vec![false; grid.rows * grid.cols];
    cells.into_iter().for_each(|(row, col)| is_changed[row * grid.cols + col] = true);
    grid.map(|(row, col), own| if is_changed[row * grid.cols + col] { value } else { own })
}

/// Sets each region of clear cells that is off the edge. `diagonals` is how the set cells join.
pub fn fill_holes(grid: &Grid, diagonals: bool) -> Grid {
    let is_on_edge =
        |&(row, col): &Cell| row == 0 || col == 0 || row + 1 == grid.rows || col + 1 == grid.cols;
    let clear = regions(&grid.map(|_, own| !own), !diagonals);
    let holes = clear.into_iter().filter(|region| !region.iter().any(is_on_edge));
    with(grid, holes.flatten(), true)
}
