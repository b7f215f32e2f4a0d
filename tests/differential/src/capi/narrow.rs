//! The narrower forms that the header picks for a constant option, against Rust with that option.

use gridbits::{Edge, Flip, Grid, Neighbours, Op, Scale, scratch, words_for};
use gridbits_capi::*;

use super::arguments::Call;
use super::arguments::Use::*;

/// One of a function's five forms, which are given in the order of `Op`'s variants, and its `Op`.
fn form_for_op<F: Copy>(call: &mut Call, forms: [F; 5]) -> (F, Op) {
    let index = usize::from(call.any::<u8>() % 5);
    (forms[index], Op::VARIANTS[index])
}

/// The status of a form that runs `rust`, unless it refuses its option.
fn unless_refused(is_refused: bool, rust: impl FnOnce()) -> std::ffi::c_int {
    if is_refused {
        return GRIDBITS_ERROR_ARGUMENT;
    }
    rust();
    GRIDBITS_OK
}

pub fn compare(opcode: u8, call: &mut Call) {
    let shape @ (rows, cols) = call.shape;
    match opcode {
        128 => {
            let forms = [
                gridbits_combine_copy,
                gridbits_combine_union,
                gridbits_combine_intersection,
                gridbits_combine_difference,
                gridbits_combine_xor,
            ];
            let (form, op) = form_for_op(call, forms);
            let (grid, other) = (call.grid(Changes), call.grid(Reads));
            call.compare(form(grid.out, other.c), || grid.rust.combine(other.rust, op));
        }
        129 => {
            let forms = [
                gridbits_combine_at_copy,
                gridbits_combine_at_union,
                gridbits_combine_at_intersection,
                gridbits_combine_at_difference,
                gridbits_combine_at_xor,
            ];
            let (form, op) = form_for_op(call, forms);
            let (grid, other, at) = (call.grid(Changes), call.grid(Reads), call.offset());
            let status = form(grid.out, other.c, at.0, at.1);
            call.compare(status, || grid.rust.combine_at(other.rust, at, op));
        }
        130 => {
            let forms = [
                gridbits_combine_bytes_copy,
                gridbits_combine_bytes_union,
                gridbits_combine_bytes_intersection,
                gridbits_combine_bytes_difference,
                gridbits_combine_bytes_xor,
            ];
            let (form, op) = form_for_op(call, forms);
            let (grid, at, order) = (call.grid(Changes), call.offset(), call.bit_order());
            let len = call.length(5 * 2);
            let noise = call.noise(len);
            let bytes = call.input(&noise);
            let status = form(grid.out, bytes.c, len, 5, 11, order.0, at.0, at.1);
            call.compare(status, || grid.rust.combine_bytes(bytes.rust, (5, 11), order.1, at, op));
        }
        131 => {
            let (grid, (_, right), edge) = (call.grid(Changes), call.offset(), call.edge());
            call.compare(gridbits_shift_sideways(grid.out, right, edge.0), || {
                unless_refused(edge.1 == Edge::Wrap, || grid.rust.shift((0, right), edge.1))
            });
        }
        132 => {
            let (grid, rect) = (call.grid(Changes), call.rect());
            let (by, edge) = (call.offset(), call.edge());
            let status = gridbits_shift_rect_without_wrap(grid.out, rect.0, by.0, by.1, edge.0);
            call.compare(status, || {
                unless_refused(edge.1 == Edge::Wrap, || grid.rust.shift_rect(rect.1, by, edge.1))
            });
        }
        133 => {
            let grid = call.grid(Changes);
            call.compare(gridbits_flip_top_bottom(grid.out), || grid.rust.flip(Flip::TopBottom));
        }
        134 => {
            let (grid, factor) = (call.grid(Reads), call.size(4));
            let out = call.grid_for((rows * factor.min(5), cols * factor.min(5)));
            let status = gridbits_scale_up_into(grid.c, out.out, factor);
            call.compare(status, || grid.rust.scale_into(out.rust, factor, Scale::Up));
        }
        135 => {
            let (grid, out) = (call.grid(Reads), call.grid_for(shape));
            let (factor, scale) = (call.size(4), call.scale());
            let status = gridbits_scale_down_into(grid.c, out.out, factor, scale.0);
            if scale.1 == Scale::Up {
                return call.compare(status, || GRIDBITS_ERROR_ARGUMENT);
            }
            call.compare(status, || grid.rust.scale_into(out.rust, factor, scale.1));
        }
        136 => {
            let (grid, out) = (call.grid(Reads), call.grid_for(shape));
            let (radius, outside) = (call.size(4), call.outside());
            call.compare(gridbits_dilate_square_into(grid.c, out.out, radius, outside.0), || {
                grid.rust.dilate_into(out.rust, radius, Neighbours::Eight, outside.1)
            });
        }
        137 => {
            let (grid, out) = (call.grid(Reads), call.grid_for(shape));
            let (radius, outside) = (call.size(4), call.outside());
            call.compare(gridbits_erode_square_into(grid.c, out.out, radius, outside.0), || {
                grid.rust.erode_into(out.rust, radius, Neighbours::Eight, outside.1)
            });
        }
        138 => {
            let (grid, neighbours) = (call.grid(Changes), call.neighbours());
            let words = call.scratch(words_for(rows, cols));
            let status = gridbits_open_by_one(grid.out, neighbours.0, words.out, words.rust.len());
            call.compare(status, || grid.rust.open(1, neighbours.1, &mut Grid::new_in(words.rust)));
        }
        139 => {
            let (grid, neighbours) = (call.grid(Changes), call.neighbours());
            let words = call.scratch(scratch::close(rows, cols, 1));
            let status = gridbits_close_by_one(grid.out, neighbours.0, words.out, words.rust.len());
            call.compare(status, || grid.rust.close(1, neighbours.1, words.rust));
        }
        _ => {}
    }
}
