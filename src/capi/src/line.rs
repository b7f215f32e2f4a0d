//! Straight lines, and what a robot asks of its map.

use core::cell::Cell;
use core::ffi::{c_int, c_void};

use gridbits::Offset;

use crate::grid::gridbits_grid;
use crate::options::{self, GRIDBITS_CORNERS_BLOCK, GRIDBITS_CORNERS_PASS};
use crate::pointers::{In, Out, call};
use crate::types::{Visitor, gridbits_cell, gridbits_cell_visitor, put};

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_line(
    grid: In<gridbits_grid>,
    from_row: isize,
    from_col: isize,
    to_row: isize,
    to_col: isize,
    visit: gridbits_cell_visitor,
    context: *mut c_void,
) -> c_int {
    call(|call| {
        let line = call.grid(grid)?.line((from_row, from_col), (to_row, to_col));
        Visitor::new(visit, context)?.visit_all(line)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_first_on_line(
    grid: In<gridbits_grid>,
    from_row: isize,
    from_col: isize,
    to_row: isize,
    to_col: isize,
    corners: c_int,
    out: Out<gridbits_cell>,
) -> c_int {
    first_on_line(grid, [(from_row, from_col), (to_row, to_col)], corners, out)
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_first_on_line_pass(
    grid: In<gridbits_grid>,
    from_row: isize,
    from_col: isize,
    to_row: isize,
    to_col: isize,
    out: Out<gridbits_cell>,
) -> c_int {
    first_on_line(grid, [(from_row, from_col), (to_row, to_col)], GRIDBITS_CORNERS_PASS, out)
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_first_on_line_block(
    grid: In<gridbits_grid>,
    from_row: isize,
    from_col: isize,
    to_row: isize,
    to_col: isize,
    out: Out<gridbits_cell>,
) -> c_int {
    first_on_line(grid, [(from_row, from_col), (to_row, to_col)], GRIDBITS_CORNERS_BLOCK, out)
}

#[inline(always)]
fn first_on_line(
    grid: In<gridbits_grid>,
    [from, to]: [Offset; 2],
    corners: c_int,
    out: Out<gridbits_cell>,
) -> c_int {
    call(
        #[inline(always)]
        |call| {
            let (grid, corners) = (call.grid(grid)?, options::corners(corners)?);
            Ok(put(call.one_mut(out)?, grid.first_on_line(from, to, corners)))
        },
    )
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_draw_line(
    grid: Out<gridbits_grid>,
    from_row: isize,
    from_col: isize,
    to_row: isize,
    to_col: isize,
    value: c_int,
) -> c_int {
    call(|call| {
        call.grid_mut(grid)?.draw_line((from_row, from_col), (to_row, to_col), value != 0);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_is_drivable(
    grid: In<gridbits_grid>,
    from_row: usize,
    from_col: usize,
    to_row: usize,
    to_col: usize,
) -> c_int {
    call(|call| Ok(call.grid(grid)?.is_drivable((from_row, from_col), (to_row, to_col))))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_smooth(
    grid: In<gridbits_grid>,
    points: Out<gridbits_cell>,
    count: Out<usize>,
) -> c_int {
    call(|call| {
        let (grid, count) = (call.grid(grid)?, call.one_mut(count)?);
        // Each point that is kept overwrites one that will not be read again.
        let points = Cell::from_mut(call.slice_mut(points, *count)?).as_slice_of_cells();
        let kept = grid.smooth(points.iter().map(|point| (&point.get()).into()));
        let store = |(cell, point): (gridbits::Cell, &Cell<_>)| point.set(cell.into());
        Ok(put(count, kept.map(|kept| kept.zip(points).map(store).count())))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_nearest(
    grid: In<gridbits_grid>,
    row: usize,
    col: usize,
    radius: usize,
    out: Out<gridbits_cell>,
) -> c_int {
    call(|call| {
        let (grid, out) = (call.grid(grid)?, call.one_mut(out)?);
        Ok(put(out, grid.nearest((row, col), radius)?))
    })
}
