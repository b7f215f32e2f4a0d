//! Growing and shrinking the set cells.

use core::ffi::c_int;

use gridbits::Grid;

use crate::grid::gridbits_grid;
use crate::options;
use crate::pointers::{In, Out, call};

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_dilate_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
    radius: usize,
    neighbours: c_int,
    outside: c_int,
) -> c_int {
    call(|call| {
        let (grid, outside) = (call.grid(grid)?, options::outside(outside)?);
        let neighbours = options::neighbours(neighbours)?;
        call.write_grid(out, |out| grid.dilate_into(out, radius, neighbours, outside))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_erode_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
    radius: usize,
    neighbours: c_int,
    outside: c_int,
) -> c_int {
    call(|call| {
        let (grid, outside) = (call.grid(grid)?, options::outside(outside)?);
        let neighbours = options::neighbours(neighbours)?;
        call.write_grid(out, |out| grid.erode_into(out, radius, neighbours, outside))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_dilate_disc_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
    radius: usize,
    outside: c_int,
) -> c_int {
    call(|call| {
        let (grid, outside) = (call.grid(grid)?, options::outside(outside)?);
        call.write_grid(out, |out| grid.dilate_disc_into(out, radius, outside))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_erode_disc_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
    radius: usize,
    outside: c_int,
) -> c_int {
    call(|call| {
        let (grid, outside) = (call.grid(grid)?, options::outside(outside)?);
        call.write_grid(out, |out| grid.erode_disc_into(out, radius, outside))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_dilate_by_one_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
    neighbours: c_int,
    outside: c_int,
) -> c_int {
    call(|call| {
        let (grid, outside) = (call.grid(grid)?, options::outside(outside)?);
        let neighbours = options::neighbours(neighbours)?;
        call.write_grid(out, |out| grid.dilate_into(out, 1, neighbours, outside))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_erode_by_one_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
    neighbours: c_int,
    outside: c_int,
) -> c_int {
    call(|call| {
        let (grid, outside) = (call.grid(grid)?, options::outside(outside)?);
        let neighbours = options::neighbours(neighbours)?;
        call.write_grid(out, |out| grid.erode_into(out, 1, neighbours, outside))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_open(
    grid: Out<gridbits_grid>,
    radius: usize,
    neighbours: c_int,
    scratch: Out<u32>,
    scratch_words: usize,
) -> c_int {
    call(|call| {
        let (mut grid, neighbours) = (call.grid_mut(grid)?, options::neighbours(neighbours)?);
        let scratch = call.slice_mut(scratch, scratch_words)?;
        Ok(grid.open(radius, neighbours, &mut Grid::new_in(scratch))?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_close(
    grid: Out<gridbits_grid>,
    radius: usize,
    neighbours: c_int,
    scratch: Out<u32>,
    scratch_words: usize,
) -> c_int {
    call(|call| {
        let (mut grid, neighbours) = (call.grid_mut(grid)?, options::neighbours(neighbours)?);
        let scratch = call.slice_mut(scratch, scratch_words)?;
        Ok(grid.close(radius, neighbours, &mut Grid::new_in(scratch))?)
    })
}
