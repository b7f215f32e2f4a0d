//! Rows of bytes, and the pages of a display.

use core::ffi::c_int;

use gridbits::Rect;

use crate::grid::gridbits_grid;
use crate::options;
use crate::pointers::{In, Out, call};
use crate::types::{gridbits_range, gridbits_rect, put};

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_export_bytes(
    grid: In<gridbits_grid>,
    bytes: Out<u8>,
    length: usize,
    stride: usize,
    order: c_int,
) -> c_int {
    call(|call| {
        let (bytes, order) = (call.slice_mut(bytes, length)?, options::bit_order(order)?);
        Ok(call.grid(grid)?.export_bytes(bytes, stride, order)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_export_rect(
    grid: In<gridbits_grid>,
    rect: In<gridbits_rect>,
    bytes: Out<u8>,
    length: usize,
    stride: usize,
    order: c_int,
) -> c_int {
    call(|call| {
        let (bytes, order) = (call.slice_mut(bytes, length)?, options::bit_order(order)?);
        Ok(call.grid(grid)?.export_rect(call.one(rect)?.into(), bytes, stride, order)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_import_bytes(
    grid: Out<gridbits_grid>,
    bytes: In<u8>,
    length: usize,
    stride: usize,
    order: c_int,
) -> c_int {
    call(|call| {
        let (bytes, order) = (call.slice(bytes, length)?, options::bit_order(order)?);
        Ok(call.grid_mut(grid)?.import_bytes(bytes, stride, order)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_export_pages(
    grid: In<gridbits_grid>,
    bytes: Out<u8>,
    length: usize,
) -> c_int {
    call(|call| Ok(call.grid(grid)?.export_pages(call.slice_mut(bytes, length)?)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_export_page(
    grid: In<gridbits_grid>,
    page: usize,
    cols: In<gridbits_range>,
    bytes: Out<u8>,
    length: usize,
) -> c_int {
    call(|call| {
        let (cols, bytes) = (call.one(cols)?, call.slice_mut(bytes, length)?);
        call.grid(grid)?.export_page(page, cols.start..cols.end, bytes)?;
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_import_pages(
    grid: Out<gridbits_grid>,
    bytes: In<u8>,
    length: usize,
) -> c_int {
    call(|call| Ok(call.grid_mut(grid)?.import_pages(call.slice(bytes, length)?)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_rect_pages(rect: In<gridbits_rect>, out: Out<gridbits_range>) -> c_int {
    call(|call| {
        *call.one_mut(out)? = Rect::from(call.one(rect)?).pages().into();
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_rect_whole_bytes(
    rect: In<gridbits_rect>,
    out: Out<gridbits_rect>,
) -> c_int {
    call(|call| {
        *call.one_mut(out)? = Rect::from(call.one(rect)?).whole_bytes().into();
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_diff_span(
    grid: In<gridbits_grid>,
    other: In<gridbits_grid>,
    page: usize,
    out: Out<gridbits_range>,
) -> c_int {
    call(|call| Ok(put(call.one_mut(out)?, call.grid(grid)?.diff_span(&call.grid(other)?, page)?)))
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_combine_bytes(
    grid: Out<gridbits_grid>,
    bytes: In<u8>,
    length: usize,
    rows: usize,
    cols: usize,
    order: c_int,
    row: isize,
    col: isize,
    op: c_int,
) -> c_int {
    call(|call| {
        let (mut grid, bytes) = (call.grid_mut(grid)?, call.slice(bytes, length)?);
        let (order, op) = (options::bit_order(order)?, options::op(op)?);
        Ok(grid.combine_bytes(bytes, (rows, cols), order, (row, col), op)?)
    })
}
