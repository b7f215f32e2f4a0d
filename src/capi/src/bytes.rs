//! Rows of bytes, pages, and samples. C has no generics, so each type of sample has its function.

use crate::*;

functions! {
    fn gridbits_export_bytes(grid: &Grid, bytes: &mut [u8], stride: usize, order: enum BitOrder) {
        grid.export_bytes(bytes, stride, order)?
    }
    fn gridbits_export_rect(
        grid: &Grid, rect: Rect, bytes: &mut [u8], stride: usize, order: enum BitOrder
    ) { grid.export_rect(rect, bytes, stride, order)? }
    fn gridbits_import_bytes(grid: &mut Grid, bytes: &[u8], stride: usize, order: enum BitOrder) {
        grid.import_bytes(bytes, stride, order)?
    }
    fn gridbits_rect_whole_bytes(rect: Rect, out: &mut gridbits_rect) { *out = rect.whole_bytes().into() }

    fn gridbits_export_pages(grid: &Grid, bytes: &mut [u8]) { grid.export_pages(bytes)? }
    fn gridbits_export_page(grid: &Grid, page: usize, cols: &gridbits_range, bytes: &mut [u8]) {
        grid.export_page(page, cols.start..cols.end, bytes)?;
    }
    fn gridbits_import_pages(grid: &mut Grid, bytes: &[u8]) { grid.import_pages(bytes)? }
    fn gridbits_diff_span(grid: &Grid, other: &Grid, page: usize, out: &mut gridbits_range) {
        put(out, grid.diff_span(other, page)?)
    }
    fn gridbits_rect_pages(rect: Rect, out: &mut gridbits_range) { *out = rect.pages().into() }

    fn gridbits_import_samples_u8(grid: &mut Grid, samples: &[u8], stride: usize, least: u8) {
        grid.import_samples(samples, stride, move |sample| sample >= least)?
    }
    fn gridbits_import_samples_u16(grid: &mut Grid, samples: &[u16], stride: usize, least: u16) {
        grid.import_samples(samples, stride, move |sample| sample >= least)?
    }
    fn gridbits_import_samples_i16(grid: &mut Grid, samples: &[i16], stride: usize, least: i16) {
        grid.import_samples(samples, stride, move |sample| sample >= least)?
    }
    fn gridbits_import_samples_f32(grid: &mut Grid, samples: &[f32], stride: usize, least: f32) {
        grid.import_samples(samples, stride, move |sample| sample >= least)?
    }
    fn gridbits_export_samples_u8(
        grid: &Grid, rect: Rect, samples: &mut [u8], stride: usize, clear: u8, set: u8
    ) { grid.export_samples(rect, samples, stride, [clear, set])? }
    fn gridbits_export_samples_u16(
        grid: &Grid, rect: Rect, samples: &mut [u16], stride: usize, clear: u16, set: u16
    ) { grid.export_samples(rect, samples, stride, [clear, set])? }
}
