//! Whether an answer is true of the map as it is now. A search that is spread over several calls
//! may have seen several maps. These checks need no memory, and each sees just one.

use super::Status;
use super::waypoints::direction;
use crate::{Cell, GridRef};

fn is_open(map: &GridRef<'_>, cell: Cell) -> bool {
    map.get(cell) == Some(true)
}

/// The answer, if the start or the goal is a clear cell.
pub(super) fn blocked_end(map: &GridRef<'_>, from: Cell, to: Cell) -> Option<Status> {
    if is_open(map, from) {
        (!is_open(map, to)).then_some(Status::GoalBlocked)
    } else {
        Some(Status::StartBlocked)
    }
}

/// Whether there is any route from an open cell to `to`, by Lumelsky and Stepanov's Bug 1.
///
/// Straight steps can stand in for a diagonal one, so they are enough. Walk a lap of whatever wall lies
/// towards the goal, and go on from the nearest cell to the goal that you touched. If that is a wall,
/// the goal is behind it, since a way round would have passed a nearer cell. No lap is walked twice,
/// so each cell is left at most once by each side.
pub(super) fn is_reachable(map: &GridRef<'_>, mut cell: Cell, to: Cell) -> bool {
    while cell != to {
        cell = nearest_on_lap(map, cell, to);
        if !is_open(map, cell) {
            return false;
        }
    }
    true
}

/// Faces the `goal`, and walks with its left hand on the wall until it is back. In the open, that is
/// round a square of four cells. Gives the nearest cell to the goal that it touched, open or not.
fn nearest_on_lap(map: &GridRef<'_>, start: Cell, goal: Cell) -> Cell {
    let start_facing = match direction(start, goal) {
        (0, right) => (0, right),
        (down, _) => (down, 0),
    };
    let distance = |(row, col): Cell| row.abs_diff(goal.0) as u32 + col.abs_diff(goal.1) as u32;
    let mut nearest = start;
    let mut least = u32::MAX;
    let mut cell = start;
    let mut facing = start_facing;
    loop {
        let (down, right) = facing;
        let touched = (cell.0.wrapping_add_signed(down), cell.1.wrapping_add_signed(right));
        let is_set = map.get(touched);
        if is_set.is_some() && distance(touched) < least {
            nearest = touched;
            least = distance(touched);
        }
        // It turns left after a step, and right at a wall.
        if is_set == Some(true) {
            cell = touched;
            facing = (-right, down);
        } else {
            facing = (right, -down);
        }
        if cell == start && facing == start_facing {
            return nearest;
        }
    }
}
