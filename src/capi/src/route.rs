//! The route planner.

use gridbits::route::{Planner, Status};

use crate::*;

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
    numbers: [u64; 4],
    sizes: [usize; 20],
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

functions! {
    fn gridbits_planner_init(planner: Out<gridbits_planner>, scratch: Out<u32>, words: usize, call: Call) {
        call.init(planner, (scratch, words), |scratch| {
            // A search reads buckets that it has not written, and C may not have written them either.
            scratch.fill(0);
            Ok(PlannerState { planner: Planner::new(scratch), scratch_words: words })
        })?
    }
    fn gridbits_planner_start(planner: Out<gridbits_planner>, map: &Grid, from: Cell, to: Cell, call: Call) {
        call.with_state(planner, |state| Ok(state.planner.start(map, from, to)?))?
    }
    fn gridbits_planner_advance(planner: Out<gridbits_planner>, map: &Grid, steps: usize, call: Call) {
        call.with_state(planner, |state| Ok(state.planner.advance(map, steps)?))?
    }
    fn gridbits_planner_plan(planner: Out<gridbits_planner>, map: &Grid, from: Cell, to: Cell, call: Call) {
        call.with_state(planner, |state| Ok(state.planner.plan(map, from, to)?))?
    }
    fn gridbits_planner_waypoint(
        planner: In<gridbits_planner>, index: usize, out: &mut gridbits_cell, call: Call
    ) { put(out, call.state(planner)?.planner.waypoints().nth(index)) }
    fn gridbits_planner_restarts(planner: In<gridbits_planner>, count: &mut usize, call: Call) {
        *count = call.state(planner)?.planner.restarts()
    }
    fn gridbits_planner_jump_points(planner: In<gridbits_planner>, count: &mut usize, call: Call) {
        *count = call.state(planner)?.planner.jump_points()
    }
}
