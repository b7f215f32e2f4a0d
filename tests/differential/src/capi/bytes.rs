//! Bytes, pages and samples.

use std::ffi::c_int;

use arbitrary::Arbitrary;
use gridbits_capi::*;

use super::arguments::Use::*;
use super::arguments::{Call, Slice};
use super::outcome::put;

/// More elements than any grid here needs.
const MOST: usize = 2000;

pub fn compare(opcode: u8, call: &mut Call) {
    let (rows, cols) = call.shape;
    match opcode {
        64 => {
            let (grid, order) = (call.grid(Reads), call.bit_order());
            let (stride, len) = layout(call, rows, cols.div_ceil(8));
            let bytes = call.output(7, len);
            let status = gridbits_export_bytes(grid.c, bytes.out, len, stride, order.0);
            call.compare(status, || grid.rust.export_bytes(bytes.rust, stride, order.1));
        }
        65 => {
            let (grid, rect, order) = (call.grid(Reads), call.rect(), call.bit_order());
            let (stride, len) = layout(call, rect.1.rows.len(), rect.1.cols.len().div_ceil(8));
            let bytes = call.output(7, len);
            let status = gridbits_export_rect(grid.c, rect.0, bytes.out, len, stride, order.0);
            call.compare(status, || grid.rust.export_rect(rect.1, bytes.rust, stride, order.1));
        }
        66 => {
            let (grid, order) = (call.grid(Changes), call.bit_order());
            let (stride, len) = layout(call, rows, cols.div_ceil(8));
            let bytes = noise(call, len, |byte| byte);
            let status = gridbits_import_bytes(grid.out, bytes.c, len, stride, order.0);
            call.compare(status, || grid.rust.import_bytes(bytes.rust, stride, order.1));
        }
        67 => {
            let (grid, len) = (call.grid(Reads), call.length(rows.div_ceil(8) * cols));
            let bytes = call.output(7, len);
            let status = gridbits_export_pages(grid.c, bytes.out, len);
            call.compare(status, || grid.rust.export_pages(bytes.rust));
        }
        68 => {
            let (grid, page) = (call.grid(Reads), call.size(rows.div_ceil(8)));
            let (start, end) = (call.size(cols / 2), call.size(cols + 1));
            let (range, len) = (
                call.input(&[gridbits_range { start, end }]),
                call.length((start..end).len().min(MOST)),
            );
            let bytes = call.output(7, len);
            let status = gridbits_export_page(grid.c, page, range.c, bytes.out, len);
            call.compare(status, || grid.rust.export_page(page, start..end, bytes.rust).map(drop));
        }
        69 => {
            let (grid, len) = (call.grid(Changes), call.length(rows.div_ceil(8) * cols));
            let bytes = noise(call, len, |byte| byte);
            let status = gridbits_import_pages(grid.out, bytes.c, len);
            call.compare(status, || grid.rust.import_pages(bytes.rust));
        }
        70 => {
            let (rect, out) = (call.rect(), call.output(gridbits_range::default(), 1));
            call.compare(gridbits_rect_pages(rect.0, out.out), || {
                out.rust[0] = rect.1.pages().into()
            });
        }
        71 => {
            import(call, gridbits_import_samples_u8, |byte| byte);
        }
        72 => {
            import(call, gridbits_import_samples_u16, |byte| u16::from(byte) * 251);
        }
        73 => {
            import(call, gridbits_import_samples_i16, |byte| i16::from(byte as i8) * 251);
        }
        74 => {
            import(call, gridbits_import_samples_f32, |byte| {
                f32::from_be_bytes([byte, 0xC0, 0, 0])
            });
        }
        75 => {
            export(call, gridbits_export_samples_u8);
        }
        76 => {
            export(call, gridbits_export_samples_u16);
        }
        77 => {
            let (rect, out) = (call.rect(), call.output(gridbits_rect::default(), 1));
            call.compare(gridbits_rect_whole_bytes(rect.0, out.out), || {
                out.rust[0] = rect.1.whole_bytes().into()
            });
        }
        78 => {
            let (grid, other, page) =
                (call.grid(Reads), call.grid(Reads), call.size(rows.div_ceil(8)));
            let out = call.output(gridbits_range::default(), 1);
            call.compare(gridbits_diff_span(grid.c, other.c, page, out.out), || {
                grid.rust.diff_span(other.rust, page).map(|span| put(out.rust, span))
            });
        }
        79 => {
            let (grid, shape @ (rows, cols), at) = (call.grid(Changes), call.cell(), call.offset());
            let len = call.length(rows.saturating_mul(cols.div_ceil(8)).min(MOST));
            let (bytes, order, op) = (noise(call, len, |byte| byte), call.bit_order(), call.op());
            let status = gridbits_combine_bytes(
                grid.out, bytes.c, len, rows, cols, order.0, at.0, at.1, op.0,
            );
            call.compare(status, || grid.rust.combine_bytes(bytes.rust, shape, order.1, at, op.1));
        }
        _ => {}
    }
}

/// A stride and a length, which mostly suit these rows.
fn layout(call: &mut Call, rows: usize, row_len: usize) -> (usize, usize) {
    let stride = call.length(row_len.min(MOST)).saturating_add(call.size(2));
    let needed = rows.saturating_sub(1).saturating_mul(stride).saturating_add(row_len);
    (stride, call.length(needed.min(MOST)))
}

fn noise<T: Copy + 'static>(call: &mut Call, len: usize, sample: fn(u8) -> T) -> Slice<T> {
    let samples: Vec<T> = call.noise(len).into_iter().map(sample).collect();
    call.input(&samples)
}

type Import<T> = extern "C" fn(Out<gridbits_grid>, In<T>, usize, usize, T) -> c_int;

fn import<T: Copy + 'static + PartialOrd>(call: &mut Call, c: Import<T>, sample: fn(u8) -> T) {
    let ((rows, cols), grid) = (call.shape, call.grid(Changes));
    let (stride, len) = layout(call, rows, cols);
    let (samples, threshold) = (noise(call, len, sample), sample(call.any()));
    let status = c(grid.out, samples.c, len, stride, threshold);
    call.compare(status, || {
        grid.rust.import_samples(samples.rust, stride, |sample| sample >= threshold)
    });
}

type Export<T> =
    extern "C" fn(In<gridbits_grid>, In<gridbits_rect>, Out<T>, usize, usize, T, T) -> c_int;

fn export<T: Copy + 'static + for<'a> Arbitrary<'a>>(call: &mut Call, c: Export<T>) {
    let (grid, rect, [dirt, clear, set]) = (call.grid(Reads), call.rect(), call.any());
    let (stride, len) = layout(call, rect.1.rows.len(), rect.1.cols.len());
    let samples = call.output(dirt, len);
    let status = c(grid.c, rect.0, samples.out, len, stride, clear, set);
    call.compare(status, || grid.rust.export_samples(rect.1, samples.rust, stride, [clear, set]));
}
