//! Whether an answer is true of the map as it is now. A search that is spread over several calls
//! may have seen several maps. These checks need no memory, and each sees just one.

use super::Status;
use super::waypoints::heading;
use crate::{Cell, GridRef};

fn is_open(map: &GridRef<'_>, cell: Cell) -> bool {
    map.get(cell) == Some(true)
}

pub(super) fn blocked_end(map: &GridRef<'_>, from: Cell, to: Cell) -> Option<Status> {
    if is_open(map, from) {
        (!is_open(map, to)).then_some(Status::GoalBlocked)
    } else {
        Some(Status::StartBlocked)
    }
}

/// Whether there is any route from an open cell to `to`, by Lumelsky and Stepanov's Bug 1.
///
/// Straight steps can stand in for a diagonal one, so they are enough. Face the goal and walk, with
/// one hand on the wall, until you are back: in the open, that is round a square of four cells. Go
/// on from the nearest cell to the goal that you touched. If that is a wall, the goal is behind it,
/// since a way round would have passed a nearer cell. No lap is walked twice, so each cell is left
/// at most once by each side.
pub(super) fn is_reachable(map: &GridRef<'_>, mut cell: Cell, to: Cell) -> bool {
    while cell != to {
        let (down, right) = heading(cell, to);
        let mut facing = if down == 0 { (0, right) } else { (down, 0) };
        let (lap_start, mut nearest, mut least) = ((cell, facing), cell, u32::MAX);
        loop {
            let touched = (cell.0.wrapping_add(facing.0), cell.1.wrapping_add(facing.1));
            let is_set = map.get(touched);
            let distance = || touched.0.abs_diff(to.0) as u32 + touched.1.abs_diff(to.1) as u32;
            if is_set.is_some() && distance() < least {
                (nearest, least) = (touched, distance());
            }
            // Turn left after a step, and right at a wall.
            (cell, facing) = match is_set {
                Some(true) => (touched, (facing.1.wrapping_neg(), facing.0)),
                _ => (cell, (facing.1, facing.0.wrapping_neg())),
            };
            if (cell, facing) == lap_start {
                break;
            }
        }
        if !is_open(map, nearest) {
            return false;
        }
        cell = nearest;
    }
    true
}
