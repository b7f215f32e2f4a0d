//! Whole grids: their cells, sets, parts, moves and growth.

use gridbits::Grid;

use crate::*;

functions! {
    fn gridbits_reset(grid: Target, rows: usize, cols: usize) { grid.reset(rows, cols)? }
    fn gridbits_from_picture(grid: Target, rows: usize, cols: usize, picture: &[c_char]) {
        let is_cell = |symbol: &c_char| matches!(*symbol as u8, b'#' | b'.');
        if rows.checked_mul(cols) != Some(picture.len()) || !picture.iter().all(is_cell) {
            return Err(Code::Text);
        }
        grid.reset(rows, cols)?;
        if !picture.is_empty() {
            grid.import_samples(picture, cols, |symbol| symbol as u8 == b'#')?;
        }
    }
    fn gridbits_copy_into(grid: &Grid, out: Target) {
        grid.copy_into(out)?;
        // It took whole words, and the spare bits of a grid from C may be set.
        out.trim();
    }

    fn gridbits_equal(grid: &Grid, other: &Grid) { grid == other }
    fn gridbits_get(grid: &Grid, cell: Cell) { grid.get(cell).ok_or(Code::Bounds)? }
    fn gridbits_set(grid: &mut Grid, cell: Cell, value: bool) { grid.set(cell, value)? }
    fn gridbits_fill(grid: &mut Grid, value: bool) { grid.fill(value) }
    fn gridbits_fill_with(grid: &mut Grid, is_set: Callback<gridbits_cell_visitor>) {
        grid.fill_with(|cell| visit_cell(is_set, cell).is_err())?
    }
    fn gridbits_count(grid: &Grid, count: &mut usize) { *count = grid.count() }
    fn gridbits_any(grid: &Grid) { grid.any() }
    fn gridbits_cells(grid: &Grid, visit: Callback<gridbits_cell_visitor>) {
        visit_cells(visit, grid.cells())?
    }
    fn gridbits_invert(grid: &mut Grid) { grid.invert() }
    fn gridbits_intersects(grid: &Grid, other: &Grid) { grid.intersects(other)? }
    fn gridbits_is_subset(grid: &Grid, other: &Grid) { grid.is_subset(other)? }

    fn gridbits_bounds(grid: &Grid, out: &mut gridbits_rect) { put(out, grid.bounds()) }
    fn gridbits_diff_bounds(grid: &Grid, other: &Grid, out: &mut gridbits_rect) {
        put(out, grid.diff_bounds(other)?)
    }
    fn gridbits_fill_rect(grid: &mut Grid, rect: Rect, value: bool) { grid.fill_rect(rect, value) }
    fn gridbits_invert_rect(grid: &mut Grid, rect: Rect) { grid.invert_rect(rect) }
    fn gridbits_count_rect(grid: &Grid, rect: Rect, count: &mut usize) { *count = grid.count_rect(rect)? }
    fn gridbits_crop_into(grid: &Grid, out: Target, rect: Rect) { grid.crop_into(out, rect)? }
    fn gridbits_paste_masked(grid: &mut Grid, sprite: &Grid, mask: &Grid, at: Offset) {
        grid.paste_masked(sprite, mask, at)?
    }
    fn gridbits_collides_at(grid: &Grid, other: &Grid, at: Offset, outside: enum Outside) {
        grid.collides_at(other, at, outside)
    }
    fn gridbits_window(grid: &Grid, at: Offset, out: &mut u64) { *out = grid.window(at).0 }

    fn gridbits_shift(grid: &mut Grid, by: Offset, edge: enum Edge) { grid.shift(by, edge) }
    fn gridbits_shift_rect(grid: &mut Grid, rect: Rect, by: Offset, edge: enum Edge) {
        grid.shift_rect(rect, by, edge)
    }
    fn gridbits_flip(grid: &mut Grid, flip: enum Flip) { grid.flip(flip) }
    fn gridbits_transpose_into(grid: &Grid, out: Target) { grid.transpose_into(out)? }
    fn gridbits_turn_into(grid: &Grid, out: Target, turn: enum Turn) { grid.turn_into(out, turn)? }
    fn gridbits_scale_into(grid: &Grid, out: Target, factor: usize, scale: enum Scale) {
        grid.scale_into(out, factor, scale)?
    }

    fn gridbits_dilate_into(
        grid: &Grid, out: Target, radius: usize, neighbours: enum Neighbours, outside: enum Outside
    ) { grid.dilate_into(out, radius, neighbours, outside)? }
    fn gridbits_erode_into(
        grid: &Grid, out: Target, radius: usize, neighbours: enum Neighbours, outside: enum Outside
    ) { grid.erode_into(out, radius, neighbours, outside)? }
    fn gridbits_dilate_disc_into(grid: &Grid, out: Target, radius: usize, outside: enum Outside) {
        grid.dilate_disc_into(out, radius, outside)?
    }
    fn gridbits_erode_disc_into(grid: &Grid, out: Target, radius: usize, outside: enum Outside) {
        grid.erode_disc_into(out, radius, outside)?
    }
    fn gridbits_open(grid: &mut Grid, radius: usize, neighbours: enum Neighbours, scratch: &mut [u32]) {
        grid.open(radius, neighbours, &mut Grid::new_in(scratch))?
    }
    fn gridbits_close(grid: &mut Grid, radius: usize, neighbours: enum Neighbours, scratch: &mut [u32]) {
        grid.close(radius, neighbours, scratch)?
    }
}
