//! A grid's size, and its single cells.

use core::ffi::{c_char, c_int};

use crate::error::Code;
pub use crate::pointers::gridbits_grid;
use crate::pointers::{In, Out, call};

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_reset(grid: Out<gridbits_grid>, rows: usize, cols: usize) -> c_int {
    call(|call| call.write_grid(grid, |grid| grid.reset(rows, cols)))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_from_picture(
    grid: Out<gridbits_grid>,
    rows: usize,
    cols: usize,
    picture: In<c_char>,
    length: usize,
) -> c_int {
    call(|call| {
        let picture = call.slice(picture.bytes(), length)?;
        let is_cell = |symbol: &u8| matches!(symbol, b'#' | b'.');
        call.write_grid(grid, |grid| {
            if rows.checked_mul(cols) != Some(length) || !picture.iter().all(is_cell) {
                return Err(Code::Text);
            }
            grid.reset(rows, cols)?;
            if picture.is_empty() {
                return Ok(());
            }
            Ok(grid.import_samples(picture, cols, |symbol| symbol == b'#')?)
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_copy_into(grid: In<gridbits_grid>, out: Out<gridbits_grid>) -> c_int {
    call(|call| {
        let grid = call.grid(grid)?;
        call.write_grid(out, |out| grid.copy_into(out).map(|()| out.view_mut().trim()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_equal(grid: In<gridbits_grid>, other: In<gridbits_grid>) -> c_int {
    call(|call| Ok(call.grid(grid)? == call.grid(other)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_get(grid: In<gridbits_grid>, row: usize, col: usize) -> c_int {
    call(|call| call.grid(grid)?.get((row, col)).ok_or(Code::Bounds))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_set(
    grid: Out<gridbits_grid>,
    row: usize,
    col: usize,
    value: c_int,
) -> c_int {
    call(|call| Ok(call.grid_mut(grid)?.set((row, col), value != 0)?))
}
