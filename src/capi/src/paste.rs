//! Parts of a grid: rectangles, other grids at an offset, and 8 × 8 windows.

use core::ffi::c_int;

use gridbits::{Bitboard, Outside};

use crate::grid::gridbits_grid;
use crate::options;
use crate::pointers::{In, Out, call};
use crate::types::{gridbits_rect, put};

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_bounds(grid: In<gridbits_grid>, out: Out<gridbits_rect>) -> c_int {
    call(|call| Ok(put(call.one_mut(out)?, call.grid(grid)?.bounds())))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_diff_bounds(
    grid: In<gridbits_grid>,
    other: In<gridbits_grid>,
    out: Out<gridbits_rect>,
) -> c_int {
    call(|call| Ok(put(call.one_mut(out)?, call.grid(grid)?.diff_bounds(&call.grid(other)?)?)))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_fill_rect(
    grid: Out<gridbits_grid>,
    rect: In<gridbits_rect>,
    value: c_int,
) -> c_int {
    call(|call| Ok(call.grid_mut(grid)?.fill_rect(call.one(rect)?.into(), value != 0)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_crop_into(
    grid: In<gridbits_grid>,
    out: Out<gridbits_grid>,
    rect: In<gridbits_rect>,
) -> c_int {
    call(|call| {
        let (grid, rect) = (call.grid(grid)?, call.one(rect)?);
        call.write_grid(out, |out| grid.crop_into(out, rect.into()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_combine_at(
    grid: Out<gridbits_grid>,
    other: In<gridbits_grid>,
    row: isize,
    col: isize,
    op: c_int,
) -> c_int {
    call(|call| {
        let (mut grid, other) = (call.grid_mut(grid)?, call.grid(other)?);
        options::op(op).map(|op| grid.combine_at(&other, (row, col), op))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_paste_masked(
    grid: Out<gridbits_grid>,
    sprite: In<gridbits_grid>,
    mask: In<gridbits_grid>,
    row: isize,
    col: isize,
) -> c_int {
    call(|call| {
        let (sprite, mask) = (call.grid(sprite)?, call.grid(mask)?);
        Ok(call.grid_mut(grid)?.paste_masked(&sprite, &mask, (row, col))?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_collides_at(
    grid: In<gridbits_grid>,
    other: In<gridbits_grid>,
    row: isize,
    col: isize,
    outside: c_int,
) -> c_int {
    call(|call| {
        let (grid, other) = (call.grid(grid)?, call.grid(other)?);
        Ok(grid.collides_at(&other, (row, col), options::outside(outside)?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_window(
    grid: In<gridbits_grid>,
    row: isize,
    col: isize,
    out: Out<u64>,
) -> c_int {
    call(|call| {
        *call.one_mut(out)? = call.grid(grid)?.window((row, col)).0;
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_combine_window(
    grid: Out<gridbits_grid>,
    board: u64,
    row: isize,
    col: isize,
    op: c_int,
) -> c_int {
    call(|call| {
        let mut grid = call.grid_mut(grid)?;
        options::op(op).map(|op| grid.combine_window(Bitboard(board), (row, col), op))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_invert_rect(grid: Out<gridbits_grid>, rect: In<gridbits_rect>) -> c_int {
    call(|call| {
        call.grid_mut(grid)?.invert_rect(call.one(rect)?.into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_collides_inside_at(
    grid: In<gridbits_grid>,
    other: In<gridbits_grid>,
    row: isize,
    col: isize,
) -> c_int {
    call(|call| Ok(call.grid(grid)?.collides_at(&call.grid(other)?, (row, col), Outside::Clear)))
}
