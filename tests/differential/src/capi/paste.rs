//! The functions on parts of a grid: rectangles, sprites and windows.

use gridbits::{Bitboard, Outside};
use gridbits_capi::*;

use super::arguments::Call;
use super::arguments::Use::*;
use super::outcome::put;

pub fn compare(opcode: u8, call: &mut Call) {
    match opcode {
        32 => {
            let (grid, out) = (call.grid(Reads), call.output(gridbits_rect::default(), 1));
            call.compare(gridbits_bounds(grid.c, out.out), || put(out.rust, grid.rust.bounds()));
        }
        33 => {
            let (grid, other) = (call.grid(Reads), call.grid(Reads));
            let out = call.output(gridbits_rect::default(), 1);
            call.compare(gridbits_diff_bounds(grid.c, other.c, out.out), || {
                grid.rust.diff_bounds(other.rust).map(|rect| put(out.rust, rect))
            });
        }
        34 => {
            let (grid, rect, value) = (call.grid(Changes), call.rect(), call.truth());
            call.compare(gridbits_fill_rect(grid.out, rect.0, value), || {
                grid.rust.fill_rect(rect.1, value != 0)
            });
        }
        35 => {
            let (grid, rect) = (call.grid(Reads), call.rect());
            let out = call.grid_for((rect.1.rows.len(), rect.1.cols.len()));
            call.compare(gridbits_crop_into(grid.c, out.out, rect.0), || {
                grid.rust.crop_into(out.rust, rect.1)
            });
        }
        36 => {
            let (grid, other, at, op) =
                (call.grid(Changes), call.grid(Reads), call.offset(), call.op());
            let status = gridbits_combine_at(grid.out, other.c, at.0, at.1, op.0);
            call.compare(status, || grid.rust.combine_at(other.rust, at, op.1));
        }
        37 => {
            let (grid, at) = (call.grid(Changes), call.offset());
            let (sprite, mask) = (call.grid(Reads), call.grid(Reads));
            let status = gridbits_paste_masked(grid.out, sprite.c, mask.c, at.0, at.1);
            call.compare(status, || grid.rust.paste_masked(sprite.rust, mask.rust, at));
        }
        38 => {
            let (grid, other, at) = (call.grid(Reads), call.grid(Reads), call.offset());
            let status = gridbits_collides_inside_at(grid.c, other.c, at.0, at.1);
            call.compare(status, || grid.rust.collides_at(other.rust, at, Outside::Clear));
        }
        39 => {
            let (grid, other, at) = (call.grid(Reads), call.grid(Reads), call.offset());
            let outside = call.outside();
            let status = gridbits_collides_at(grid.c, other.c, at.0, at.1, outside.0);
            call.compare(status, || grid.rust.collides_at(other.rust, at, outside.1));
        }
        40 => {
            let (grid, at, out) = (call.grid(Reads), call.offset(), call.output(7, 1));
            let status = gridbits_window(grid.c, at.0, at.1, out.out);
            call.compare(status, || out.rust[0] = grid.rust.window(at).0);
        }
        41 => {
            let (grid, board, at, op) = (call.grid(Changes), call.any(), call.offset(), call.op());
            let status = gridbits_combine_window(grid.out, board, at.0, at.1, op.0);
            call.compare(status, || grid.rust.combine_window(Bitboard(board), at, op.1));
        }
        52 => {
            let (grid, rect) = (call.grid(Changes), call.rect());
            call.compare(gridbits_invert_rect(grid.out, rect.0), || grid.rust.invert_rect(rect.1));
        }
        53 => {
            let (grid, rect, by, edge) =
                (call.grid(Changes), call.rect(), call.offset(), call.edge());
            let status = gridbits_shift_rect(grid.out, rect.0, by.0, by.1, edge.0);
            call.compare(status, || grid.rust.shift_rect(rect.1, by, edge.1));
        }
        54 => {
            let (grid, rect, count) = (call.grid(Reads), call.rect(), call.output(7, 1));
            call.compare(gridbits_count_rect(grid.c, rect.0, count.out), || {
                grid.rust.count_rect(rect.1).map(|found| count.rust[0] = found)
            });
        }
        _ => {}
    }
}
