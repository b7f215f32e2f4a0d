//! The functions on lines.

use gridbits_capi::*;

use super::arguments::Call;
use super::arguments::Use::*;
use super::outcome::{note_cell, put};

pub fn compare(opcode: u8, call: &mut Call) {
    match opcode {
        42 => {
            let (grid, from, to) = (call.grid(Reads), call.offset(), call.offset());
            let visit = call.callback(note_cell as _);
            call.compare_visits(
                |context| gridbits_line(grid.c, from.0, from.1, to.0, to.1, visit, context),
                |cells| cells.extend(grid.rust.line(from, to)),
            );
        }
        43 => {
            let (grid, from, to) = (call.grid(Reads), call.offset(), call.offset());
            let (corners, out) = (call.corners(), call.output(gridbits_cell::default(), 1));
            let ((r0, c0), (r1, c1), c) = (from, to, out.out);
            let status = match (corners.0, call.any()) {
                (GRIDBITS_CORNERS_PASS, true) => {
                    gridbits_first_on_line_pass(grid.c, r0, c0, r1, c1, c)
                }
                _ => gridbits_first_on_line(grid.c, r0, c0, r1, c1, corners.0, c),
            };
            call.compare(status, || put(out.rust, grid.rust.first_on_line(from, to, corners.1)));
        }
        44 => {
            let (grid, from, to) = (call.grid(Changes), call.offset(), call.offset());
            let value = call.truth();
            let status = gridbits_draw_line(grid.out, from.0, from.1, to.0, to.1, value);
            call.compare(status, || grid.rust.draw_line(from, to, value != 0));
        }
        45 => {
            let (grid, from, to) = (call.grid(Reads), call.cell(), call.cell());
            let status = gridbits_is_drivable(grid.c, from.0, from.1, to.0, to.1);
            call.compare(status, || grid.rust.is_drivable(from, to));
        }
        46 => {
            let (grid, len) = (call.grid(Reads), call.any::<usize>() % 6);
            let cells: Vec<_> = (0..len).map(|_| call.cell()).collect();
            // The function reads what it writes, so nothing may lie over that.
            call.make_no_overlap();
            let count = call.output(len, 1);
            let points = call.input(&Vec::from_iter(cells.iter().map(|&cell| cell.into())));
            call.compare(gridbits_smooth(grid.c, points.out, count.out), || {
                let kept = grid.rust.smooth(cells).map(Vec::from_iter);
                kept.iter().flatten().zip(points.rust).for_each(|(&cell, to)| *to = cell.into());
                put(count.rust, kept.map(|kept| kept.len()))
            });
        }
        47 => {
            let (grid, cell, radius) = (call.grid(Reads), call.cell(), call.size(40));
            let out = call.output(gridbits_cell::default(), 1);
            let status = gridbits_nearest(grid.c, cell.0, cell.1, radius, out.out);
            call.compare(status, || {
                grid.rust.nearest(cell, radius).map(|cell| put(out.rust, cell))
            });
        }
        48 => {
            let (grid, from, to) = (call.grid(Changes), call.offset(), call.offset());
            let (corners, hit) = (call.corners(), call.any::<bool>().then(|| call.cell()));
            // A null hit is no fault: it says that the ray met nothing.
            call.make_no_null();
            let c = call.input(hit.map(gridbits_cell::from).as_slice()).c;
            let status = gridbits_clear_ray(grid.out, from.0, from.1, to.0, to.1, corners.0, c);
            call.compare(status, || grid.rust.clear_ray(from, to, corners.1, hit));
        }
        _ => {}
    }
}
