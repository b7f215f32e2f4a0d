//! A grid as a set of cells.

use core::ffi::{c_int, c_void};

use crate::error::Code;
use crate::grid::gridbits_grid;
use crate::options;
use crate::pointers::{In, Out, call};
use crate::types::{Visitor, gridbits_cell_visitor};

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_count(grid: In<gridbits_grid>, count: Out<usize>) -> c_int {
    call(|call| {
        *call.one_mut(count)? = call.grid(grid)?.count();
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_any(grid: In<gridbits_grid>) -> c_int {
    call(|call| Ok(call.grid(grid)?.any()))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_cells(
    grid: In<gridbits_grid>,
    visit: gridbits_cell_visitor,
    context: *mut c_void,
) -> c_int {
    call(|call| Visitor::new(visit, context)?.visit_all(call.grid(grid)?.cells()))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_intersects(grid: In<gridbits_grid>, other: In<gridbits_grid>) -> c_int {
    call(|call| Ok(call.grid(grid)?.intersects(&call.grid(other)?)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_is_subset(grid: In<gridbits_grid>, other: In<gridbits_grid>) -> c_int {
    call(|call| Ok(call.grid(grid)?.is_subset(&call.grid(other)?)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_fill(grid: Out<gridbits_grid>, value: c_int) -> c_int {
    call(|call| call.grid_mut(grid).map(|mut grid| grid.fill(value != 0)))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_fill_with(
    grid: Out<gridbits_grid>,
    is_set: gridbits_cell_visitor,
    context: *mut c_void,
) -> c_int {
    call(|call| {
        let (mut grid, is_set) = (call.grid_mut(grid)?, is_set.ok_or(Code::Pointer)?);
        Ok(grid.fill_with(|(row, col)| is_set(context, row, col) != 0)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_invert(grid: Out<gridbits_grid>) -> c_int {
    call(|call| call.grid_mut(grid).map(|mut grid| grid.invert()))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_combine(
    grid: Out<gridbits_grid>,
    other: In<gridbits_grid>,
    op: c_int,
) -> c_int {
    call(|call| {
        let mut grid = call.grid_mut(grid)?;
        grid.combine(&call.grid(other)?, options::op(op)?)?;
        // Any spare bits of `other` have been combined too.
        grid.view_mut().trim();
        Ok(())
    })
}
