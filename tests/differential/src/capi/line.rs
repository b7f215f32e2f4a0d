//! The functions on lines.

use gridbits_capi::*;

use super::arguments::Call;
use super::arguments::Use::*;
use super::outcome::{note_cell, put};

pub fn compare(opcode: u8, call: &mut Call) {
    match opcode {
        42 => {
            let (grid, from, to) = (call.grid(ReadsPart), call.offset(), call.offset());
            let visit = call.callback(note_cell as _);
            call.compare_visits(
                |context| gridbits_line(grid.c, from.0, from.1, to.0, to.1, visit, context),
                |cells| cells.extend(grid.rust.line(from, to)),
            );
        }
        43 => {
            let (grid, from, to) = (call.grid(ReadsPart), call.offset(), call.offset());
            let (corners, out) = (call.corners(), call.output(gridbits_cell::default(), 1));
            let status =
                gridbits_first_on_line(grid.c, from.0, from.1, to.0, to.1, corners.0, out.out);
            call.compare(status, || put(out.rust, grid.rust.first_on_line(from, to, corners.1)));
        }
        _ => {}
    }
}
