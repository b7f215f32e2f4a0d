//! Straight lines, by asking of each cell how near it is to the true line.

use crate::grid::{Grid, Offset};
use crate::{Cell, all_cells};

/// Whether `cell` is on a line that is no steeper than a diagonal. A tie goes to the lower row.
fn is_on_shallow(from: Offset, to: Offset, (row, col): Offset) -> bool {
    let (top, bottom) = (from.min(to), from.max(to));
    if col < from.1.min(to.1) || col > from.1.max(to.1) {
        return false;
    }
    let width = from.1.abs_diff(to.1).max(1);
    let drop = col.abs_diff(top.1) * top.0.abs_diff(bottom.0);
    row == top.0 + (drop / width) as i128 + i128::from(2 * (drop % width) >= width)
}

/// The cells of a grid of `size` that are on the line, nearest to `from` first.
pub fn cells(size: (usize, usize), from: Offset, to: Offset) -> Vec<Cell> {
    let is_steep = from.0.abs_diff(to.0) > from.1.abs_diff(to.1);
    let turned = |(row, col): Offset| if is_steep { (col, row) } else { (row, col) };
    let place = |(row, col): Cell| turned((row as i128, col as i128));
    let is_on_line = |&cell: &Cell| is_on_shallow(turned(from), turned(to), place(cell));
    let mut cells: Vec<Cell> = all_cells(size).filter(is_on_line).collect();
    cells.sort_by_key(|&cell| place(cell).1.abs_diff(turned(from).1));
    cells
}

/// The cells whose squares the segment touches, in order; at a corner, along the longer axis first.
pub fn touched(size: (usize, usize), from: Offset, to: Offset) -> Vec<Cell> {
    let (height, width) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    let along = |at: usize, from: i128, to: i128| {
        (from.min(to)..=from.max(to)).contains(&(at as i128)).then(|| from.abs_diff(at as i128))
    };
    let place = |(row, col): Cell| {
        let (down, across) = (along(row, from.0, to.0)?, along(col, from.1, to.1)?);
        let touches = (down * width).abs_diff(across * height) <= (height + width) / 2;
        touches.then_some((down + across, if height > width { across } else { down }))
    };
    let mut cells: Vec<Cell> = all_cells(size).filter(|&cell| place(cell).is_some()).collect();
    cells.sort_by_key(|&cell| place(cell));
    cells
}

/// The grid without those cells of a `ray` that are nearer to its start than `hit` is.
pub fn clear_ray(grid: &Grid, from: Offset, ray: &[Cell], hit: Option<Cell>) -> Grid {
    let steps = |(row, col): Cell| from.0.abs_diff(row as i128) + from.1.abs_diff(col as i128);
    let passed = ray.iter().copied().filter(|&cell| hit.is_none_or(|hit| steps(cell) < steps(hit)));
    crate::search::with(grid, passed, false)
}

pub fn is_drivable(floor: &Grid, from: Cell, to: Cell) -> bool {
    let wide = |(row, col): Cell| (row as i128, col as i128);
    let cells = touched(floor.size(), wide(from), wide(to));
    cells.iter().chain([&from, &to]).all(|&cell| floor.has(cell))
}

pub fn is_route(floor: &Grid, points: &[Cell]) -> bool {
    (0..points.len()).all(|at| is_drivable(floor, points[at.saturating_sub(1)], points[at]))
}

/// A drivable route pulled tight: from each point, it goes to the last one that a leg can reach.
pub fn smooth(floor: &Grid, points: &[Cell]) -> Vec<Cell> {
    let (mut kept, mut at) = (Vec::from_iter(points.first().copied()), 0);
    while let Some(to) =
        (at + 1..points.len()).rfind(|&to| is_drivable(floor, points[at], points[to]))
    {
        kept.push(points[to]);
        at = to;
    }
    kept
}

pub fn nearest(grid: &Grid, to: Cell, radius: usize) -> Option<Cell> {
    let square = |length: usize| (length as u128).pow(2);
    let distance = |cell: &Cell| square(cell.0.abs_diff(to.0)) + square(cell.1.abs_diff(to.1));
    grid.cells().into_iter().filter(|cell| distance(cell) <= square(radius)).min_by_key(distance)
}
