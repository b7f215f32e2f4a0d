//! The route planner.

use core::ffi::c_int;

use gridbits::route::{Planner, Status};

use crate::error::Reply;
use crate::grid::gridbits_grid;
use crate::pointers::{Handle, In, Out, call};
use crate::types::{gridbits_cell, put};

pub const GRIDBITS_ROUTE_IDLE: c_int = 0;
pub const GRIDBITS_ROUTE_SEARCHING: c_int = 1;
pub const GRIDBITS_ROUTE_FOUND: c_int = 2;
pub const GRIDBITS_ROUTE_START_BLOCKED: c_int = 3;
pub const GRIDBITS_ROUTE_GOAL_BLOCKED: c_int = 4;
pub const GRIDBITS_ROUTE_UNREACHABLE: c_int = 5;

impl Reply for Status {
    fn reply(self) -> c_int {
        match self {
            Self::Idle => GRIDBITS_ROUTE_IDLE,
            Self::Searching => GRIDBITS_ROUTE_SEARCHING,
            Self::Found => GRIDBITS_ROUTE_FOUND,
            Self::StartBlocked => GRIDBITS_ROUTE_START_BLOCKED,
            Self::GoalBlocked => GRIDBITS_ROUTE_GOAL_BLOCKED,
            Self::Unreachable => GRIDBITS_ROUTE_UNREACHABLE,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gridbits_planner {
    numbers: [u64; 8],
    sizes: [usize; 12],
}

pub(crate) struct PlannerState {
    planner: Planner<&'static mut [u32]>,
    scratch_words: usize,
}

impl Handle for gridbits_planner {
    type State = PlannerState;
    const MARK: u32 = u32::from_le_bytes(*b"plan");

    fn word_count(state: &PlannerState) -> usize {
        state.scratch_words
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_planner_init(
    planner: Out<gridbits_planner>,
    scratch: Out<u32>,
    scratch_words: usize,
) -> c_int {
    call(|call| {
        call.init(planner, (scratch, scratch_words), |scratch| {
            // A search reads buckets that it has not written, and C may not have written them either.
            scratch.fill(0);
            Ok(PlannerState { planner: Planner::new(scratch), scratch_words })
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_planner_start(
    planner: Out<gridbits_planner>,
    map: In<gridbits_grid>,
    from_row: usize,
    from_col: usize,
    to_row: usize,
    to_col: usize,
) -> c_int {
    call(|call| {
        let map = call.grid(map)?;
        let (from, to) = ((from_row, from_col), (to_row, to_col));
        call.with_state(planner, |state| Ok(state.planner.start(&map, from, to)?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_planner_advance(
    planner: Out<gridbits_planner>,
    map: In<gridbits_grid>,
    steps: usize,
) -> c_int {
    call(|call| {
        let map = call.grid(map)?;
        call.with_state(planner, |state| Ok(state.planner.advance(&map, steps)?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_planner_plan(
    planner: Out<gridbits_planner>,
    map: In<gridbits_grid>,
    from_row: usize,
    from_col: usize,
    to_row: usize,
    to_col: usize,
) -> c_int {
    call(|call| {
        let map = call.grid(map)?;
        let (from, to) = ((from_row, from_col), (to_row, to_col));
        call.with_state(planner, |state| Ok(state.planner.plan(&map, from, to)?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_planner_waypoint(
    planner: In<gridbits_planner>,
    index: usize,
    out: Out<gridbits_cell>,
) -> c_int {
    call(|call| Ok(put(call.one_mut(out)?, call.state(planner)?.planner.waypoints().nth(index))))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_planner_jump_points(
    planner: In<gridbits_planner>,
    count: Out<usize>,
) -> c_int {
    call(|call| {
        *call.one_mut(count)? = call.state(planner)?.planner.jump_points();
        Ok(())
    })
}
