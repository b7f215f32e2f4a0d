//! Arrays with a number for each cell. C has no generics, so each type of number has its function.

use core::ffi::c_int;

use crate::grid::gridbits_grid;
use crate::pointers::{In, Out, call};
use crate::types::gridbits_rect;

fn import<T: Copy + PartialOrd + 'static>(
    grid: Out<gridbits_grid>,
    (samples, count): (In<T>, usize),
    stride: usize,
    threshold: T,
) -> c_int {
    call(|call| {
        let (mut grid, samples) = (call.grid_mut(grid)?, call.slice(samples, count)?);
        Ok(grid.import_samples(samples, stride, move |sample| sample >= threshold)?)
    })
}

fn export<T: Copy + 'static>(
    grid: In<gridbits_grid>,
    rect: In<gridbits_rect>,
    (samples, count): (Out<T>, usize),
    stride: usize,
    palette: [T; 2],
) -> c_int {
    call(|call| {
        let (grid, samples) = (call.grid(grid)?, call.slice_mut(samples, count)?);
        Ok(grid.export_samples(call.one(rect)?.into(), samples, stride, palette)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_import_samples_u8(
    grid: Out<gridbits_grid>,
    samples: In<u8>,
    count: usize,
    stride: usize,
    threshold: u8,
) -> c_int {
    import(grid, (samples, count), stride, threshold)
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_import_samples_u16(
    grid: Out<gridbits_grid>,
    samples: In<u16>,
    count: usize,
    stride: usize,
    threshold: u16,
) -> c_int {
    import(grid, (samples, count), stride, threshold)
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_import_samples_i16(
    grid: Out<gridbits_grid>,
    samples: In<i16>,
    count: usize,
    stride: usize,
    threshold: i16,
) -> c_int {
    import(grid, (samples, count), stride, threshold)
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_import_samples_f32(
    grid: Out<gridbits_grid>,
    samples: In<f32>,
    count: usize,
    stride: usize,
    threshold: f32,
) -> c_int {
    import(grid, (samples, count), stride, threshold)
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_export_samples_u8(
    grid: In<gridbits_grid>,
    rect: In<gridbits_rect>,
    samples: Out<u8>,
    count: usize,
    stride: usize,
    clear: u8,
    set: u8,
) -> c_int {
    export(grid, rect, (samples, count), stride, [clear, set])
}

#[unsafe(no_mangle)]
pub extern "C" fn gridbits_export_samples_u16(
    grid: In<gridbits_grid>,
    rect: In<gridbits_rect>,
    samples: Out<u16>,
    count: usize,
    stride: usize,
    clear: u16,
    set: u16,
) -> c_int {
    export(grid, rect, (samples, count), stride, [clear, set])
}
