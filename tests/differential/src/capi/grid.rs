//! The functions on whole grids.

use std::ffi::{CStr, c_int, c_void};

use gridbits::{Edge, Error, Grid, OwnedGrid, scratch};
use gridbits_capi::*;

use super::arguments::Call;
use super::arguments::Use::*;
use super::outcome::note_cell;

pub fn compare(opcode: u8, call: &mut Call) {
    let shape @ (rows, cols) = call.shape;
    match opcode {
        0 => {
            let size @ (rows, cols) = call.cell();
            let grid = call.grid_for(size);
            call.compare(gridbits_reset(grid.out, rows, cols), || grid.rust.reset(rows, cols));
        }
        1 => {
            from_picture(call);
        }
        2 => {
            let (grid, out) = (call.grid(Reads), call.grid_for(shape));
            call.compare(gridbits_copy_into(grid.c, out.out), || grid.rust.copy_into(out.rust));
        }
        3 => {
            let (grid, other) = (call.grid(Reads), call.grid(Reads));
            call.compare(gridbits_equal(grid.c, other.c), || grid.rust == other.rust);
        }
        4 => {
            let (grid, (row, col)) = (call.grid(Reads), call.cell());
            call.compare(gridbits_get(grid.c, row, col), || {
                grid.rust.get((row, col)).map_or(GRIDBITS_ERROR_BOUNDS, Into::into)
            });
        }
        5 => {
            let (grid, (row, col), value) = (call.grid(Changes), call.cell(), call.truth());
            call.compare(gridbits_set(grid.out, row, col, value), || {
                grid.rust.set((row, col), value != 0)
            });
        }
        6 => {
            let (grid, count) = (call.grid(Reads), call.output(7, 1));
            call.compare(gridbits_count(grid.c, count.out), || count.rust[0] = grid.rust.count());
        }
        7 => {
            let grid = call.grid(Reads);
            call.compare(gridbits_any(grid.c), || grid.rust.any());
        }
        8 => {
            let (grid, visit) = (call.grid(Reads), call.callback(note_cell as _));
            call.compare_visits(
                |context| gridbits_cells(grid.c, visit, context),
                |cells| cells.extend(grid.rust.cells()),
            );
        }
        9 => {
            let (grid, other) = (call.grid(Reads), call.grid(Reads));
            call.compare(gridbits_intersects(grid.c, other.c), || grid.rust.intersects(other.rust));
        }
        10 => {
            let (grid, other) = (call.grid(Reads), call.grid(Reads));
            call.compare(gridbits_is_subset(grid.c, other.c), || grid.rust.is_subset(other.rust));
        }
        11 => {
            let (grid, value) = (call.grid(Changes), call.truth());
            call.compare(gridbits_fill(grid.out, value), || grid.rust.fill(value != 0));
        }
        12 => {
            let grid = call.grid(Changes);
            call.compare(gridbits_invert(grid.out), || grid.rust.invert());
        }
        13 => {
            let (grid, other, op) = (call.grid(Changes), call.grid(Reads), call.op());
            call.compare(gridbits_combine(grid.out, other.c, op.0), || {
                grid.rust.combine(other.rust, op.1)
            });
        }
        14 => {
            let (grid, by, edge) = (call.grid(Changes), call.offset(), call.edge());
            call.compare(gridbits_shift(grid.out, by.0, by.1, edge.0), || {
                grid.rust.shift(by, edge.1)
            });
        }
        15 => {
            let (grid, flip) = (call.grid(Changes), call.flip());
            call.compare(gridbits_flip(grid.out, flip.0), || grid.rust.flip(flip.1));
        }
        16 => {
            let (grid, out) = (call.grid(Reads), call.grid_for((cols, rows)));
            call.compare(gridbits_transpose_into(grid.c, out.out), || {
                grid.rust.transpose_into(out.rust)
            });
        }
        17 => {
            let (grid, out, turn) = (call.grid(Reads), call.grid_for((cols, rows)), call.turn());
            call.compare(gridbits_turn_into(grid.c, out.out, turn.0), || {
                grid.rust.turn_into(out.rust, turn.1)
            });
        }
        18 => {
            let (grid, out, radius) = (call.grid(Reads), call.grid_for(shape), call.size(4));
            let (neighbours, outside) = (call.neighbours(), call.outside());
            let status = gridbits_dilate_into(grid.c, out.out, radius, neighbours.0, outside.0);
            call.compare(status, || {
                grid.rust.dilate_into(out.rust, radius, neighbours.1, outside.1)
            });
        }
        19 => {
            let (grid, out, radius) = (call.grid(Reads), call.grid_for(shape), call.size(4));
            let (neighbours, outside) = (call.neighbours(), call.outside());
            let status = gridbits_erode_into(grid.c, out.out, radius, neighbours.0, outside.0);
            call.compare(status, || {
                grid.rust.erode_into(out.rust, radius, neighbours.1, outside.1)
            });
        }
        20 => {
            let (grid, out, radius) = (call.grid(Reads), call.grid_for(shape), call.size(4));
            let outside = call.outside();
            let status = gridbits_dilate_disc_into(grid.c, out.out, radius, outside.0);
            call.compare(status, || grid.rust.dilate_disc_into(out.rust, radius, outside.1));
        }
        21 => {
            let (grid, out, radius) = (call.grid(Reads), call.grid_for(shape), call.size(4));
            let outside = call.outside();
            let status = gridbits_erode_disc_into(grid.c, out.out, radius, outside.0);
            call.compare(status, || grid.rust.erode_disc_into(out.rust, radius, outside.1));
        }
        22 => {
            let code = call.any::<i8>().into();
            let name = unsafe { CStr::from_ptr(gridbits_error_name(code)) }.to_str().unwrap();
            assert_eq!(name == "GRIDBITS_OK", code >= 0);
            assert_eq!(name == "unknown", code < GRIDBITS_ERROR_TOO_LARGE);
        }
        23 if call.any() => {
            let (grid, by) = (call.grid(Changes), call.offset());
            let status = gridbits_shift_with_wrap(grid.out, by.0, by.1);
            call.compare(status, || grid.rust.shift(by, Edge::Wrap));
        }
        23 => {
            let (grid, by, edge) = (call.grid(Changes), call.offset(), call.edge());
            call.compare(
                gridbits_shift_without_wrap(grid.out, by.0, by.1, edge.0),
                || match edge.1 {
                    Edge::Wrap => GRIDBITS_ERROR_ARGUMENT,
                    edge => {
                        grid.rust.shift(by, edge);
                        GRIDBITS_OK
                    }
                },
            );
        }
        24 => {
            let (grid, out, neighbours, outside) =
                (call.grid(Reads), call.grid_for(shape), call.neighbours(), call.outside());
            if call.any() {
                let status = gridbits_dilate_by_one_into(grid.c, out.out, neighbours.0, outside.0);
                call.compare(status, || {
                    grid.rust.dilate_into(out.rust, 1, neighbours.1, outside.1)
                });
            } else {
                let status = gridbits_erode_by_one_into(grid.c, out.out, neighbours.0, outside.0);
                call.compare(status, || grid.rust.erode_into(out.rust, 1, neighbours.1, outside.1));
            }
        }
        25 => {
            let (grid, radius, neighbours) = (call.grid(Changes), call.size(3), call.neighbours());
            let words = call.scratch(scratch::close(rows, cols, radius));
            let len = words.rust.len();
            if call.any() {
                let status = gridbits_open(grid.out, radius, neighbours.0, words.out, len);
                let words = &mut Grid::new_in(words.rust);
                call.compare(status, || grid.rust.open(radius, neighbours.1, words));
            } else {
                let status = gridbits_close(grid.out, radius, neighbours.0, words.out, len);
                call.compare(status, || grid.rust.close(radius, neighbours.1, words.rust));
            }
        }
        26 => {
            let (grid, factor, scale) = (call.grid(Reads), call.size(4), call.scale());
            let out = call.grid_for((rows * factor.min(5), cols * factor.min(5)));
            let status = gridbits_scale_into(grid.c, out.out, factor, scale.0);
            call.compare(status, || grid.rust.scale_into(out.rust, factor, scale.1));
        }
        27 => {
            extern "C" fn thirds(offset: *mut c_void, row: usize, col: usize) -> c_int {
                ((offset.addr() + row + col) % 3) as c_int - 1
            }
            let (grid, is_set) = (call.grid(Changes), call.callback(thirds as _));
            let status = gridbits_fill_with(grid.out, is_set, std::ptr::without_provenance_mut(1));
            call.compare(status, || grid.rust.fill_with(|(row, col)| (row + col) % 3 != 0));
        }
        _ => {}
    }
}

fn from_picture(call: &mut Call) {
    let (rows, cols) = call.shape;
    let len = call.length(rows * cols);
    let mut text: Vec<u8> =
        call.noise(len).iter().map(|byte| b"#."[usize::from(byte % 2)]).collect();
    if let Some(symbol) = text.get_mut(call.size(len * 4)) {
        *symbol = call.any::<u8>() % 128;
    }
    let lines: Vec<&str> =
        text.chunks(cols.max(1)).map(|line| str::from_utf8(line).unwrap()).collect();
    let drawn = match OwnedGrid::<64>::from_picture(&lines) {
        Ok(_) if len != rows * cols => Err(Error::BadPicture { cell: (0, 0) }),
        drawn => drawn,
    };
    let picture = call.input(&text.iter().map(|&byte| byte as _).collect::<Vec<_>>());
    let grid = call.grid_for((rows, cols));
    let status = gridbits_from_picture(grid.out, rows, cols, picture.c, len);
    call.compare(status, || drawn?.copy_into(grid.rust));
}
