//! Straight lines, and what a robot asks of its map.

use core::cell::Cell;

use gridbits::Corners;

use crate::*;

functions! {
    fn gridbits_line(grid: &Grid, from: Offset, to: Offset, visit: Callback<gridbits_cell_visitor>) {
        visit_cells(visit, grid.line(from, to))?
    }
    fn gridbits_draw_line(grid: &mut Grid, from: Offset, to: Offset, value: bool) {
        grid.draw_line(from, to, value)
    }
    fn gridbits_first_on_line(
        grid: &Grid, from: Offset, to: Offset, corners: enum Corners, out: &mut gridbits_cell
    ) { put(out, grid.first_on_line(from, to, corners)) }
    fn gridbits_first_on_line_pass(grid: &Grid, from: Offset, to: Offset, out: &mut gridbits_cell) {
        put(out, grid.first_on_line(from, to, Corners::Pass))
    }
    fn gridbits_clear_ray(
        grid: &mut Grid, from: Offset, to: Offset, corners: enum Corners, hit: In<gridbits_cell>, call: Call
    ) {
        let hit = if hit.is_null() { None } else { Some(call.one(hit)?.into()) };
        grid.clear_ray(from, to, corners, hit)
    }
    fn gridbits_is_drivable(grid: &Grid, from: Cell, to: Cell) { grid.is_drivable(from, to) }
    fn gridbits_smooth(grid: &Grid, points: Out<gridbits_cell>, count: &mut usize, call: Call) {
        // Each point that is kept overwrites one that will not be read again.
        let points = Cell::from_mut(call.slice_mut(points, *count)?).as_slice_of_cells();
        let kept = grid.smooth(points.iter().map(|point| (&point.get()).into()));
        let store = |(cell, point): (gridbits::Cell, &Cell<_>)| point.set(cell.into());
        put(count, kept.map(|kept| kept.zip(points).map(store).count()))
    }
    fn gridbits_nearest(grid: &Grid, cell: Cell, radius: usize, out: &mut gridbits_cell) {
        put(out, grid.nearest(cell, radius)?)
    }
}
