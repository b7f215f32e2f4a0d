//! The route planner, over a run of calls on one planner.

use std::ffi::c_int;

use gridbits::route::{Planner, Status, scratch_for};
use gridbits_capi::*;

use super::arguments::Call;
use super::arguments::Use::*;
use super::outcome::put;

pub fn compare(opcode: u8, call: &mut Call) {
    if opcode == 96 {
        plan(call);
    }
}

fn plan(call: &mut Call) {
    let jump_points = usize::from(call.any::<u8>());
    let scratch = call.scratch(scratch_for(jump_points));
    let words = scratch.rust.len();
    let planner = call.output(unsafe { std::mem::zeroed::<gridbits_planner>() }, 1);
    call.skip_comparing_last();
    let status = gridbits_planner_init(planner.out, scratch.out, words);
    call.compare(status, || scratch.rust.fill(0));
    if status != GRIDBITS_OK {
        return;
    }
    let mut twin = Planner::new(scratch.rust);

    let map = call.grid(Reads);
    let (from, to) = (call.cell(), call.cell());
    if call.any() {
        let status = gridbits_planner_plan(planner.out, map.c, from.0, from.1, to.0, to.1);
        call.compare(status, || twin.plan(map.rust, from, to).map(value));
    } else {
        let status = gridbits_planner_start(planner.out, map.c, from.0, from.1, to.0, to.1);
        call.compare(status, || twin.start(map.rust, from, to));
    }
    if call.is_refused() {
        return;
    }
    // No call that follows takes all the buffers, so to overlap one may be no fault.
    call.make_no_overlap();
    // Another map may make the answer untrue, and so restart the search.
    let other = call.grid(Reads);
    if call.is_refused() {
        return;
    }
    for map in [&map, &map, &other] {
        let steps = call.size(40);
        let status = gridbits_planner_advance(planner.out, map.c, steps);
        call.compare(status, || twin.advance(map.rust, steps).map(value));
    }

    let (index, point) = (call.size(4), call.output(gridbits_cell::default(), 1));
    let status = gridbits_planner_waypoint(planner.c, index, point.out);
    call.compare(status, || put(point.rust, twin.waypoints().nth(index)));
    if !call.is_refused() {
        let count = call.output(7, 1);
        let status = gridbits_planner_jump_points(planner.c, count.out);
        call.compare(status, || count.rust[0] = twin.jump_points());
    }
    if !call.is_refused() {
        let count = call.output(7, 1);
        let status = gridbits_planner_restarts(planner.c, count.out);
        call.compare(status, || count.rust[0] = twin.restarts());
    }
}

fn value(status: Status) -> c_int {
    match status {
        Status::Idle => GRIDBITS_ROUTE_IDLE,
        Status::Searching => GRIDBITS_ROUTE_SEARCHING,
        Status::Found => GRIDBITS_ROUTE_FOUND,
        Status::StartBlocked => GRIDBITS_ROUTE_START_BLOCKED,
        Status::GoalBlocked => GRIDBITS_ROUTE_GOAL_BLOCKED,
        Status::Unreachable => GRIDBITS_ROUTE_UNREACHABLE,
    }
}
