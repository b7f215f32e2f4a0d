//! The header's inline `gridbits_get` and `gridbits_set`, which are C, against Rust's.

use std::ffi::c_int;
use std::ptr::null_mut;

use gridbits_capi::*;

use super::arguments::Call;
use super::arguments::Use::*;

unsafe extern "C" {
    safe fn inline_get(grid: In<gridbits_grid>, row: usize, col: usize) -> c_int;
    safe fn inline_set(grid: Out<gridbits_grid>, row: usize, col: usize, value: c_int) -> c_int;
}

pub fn compare(opcode: u8, call: &mut Call) {
    match opcode {
        140 => {
            let (grid, (row, col)) = (call.grid(Reads), call.cell());
            call.compare(inline_get(grid.c, row, col), || {
                grid.rust.get((row, col)).map_or(GRIDBITS_ERROR_BOUNDS, Into::into)
            });
        }
        141 => {
            let (grid, (row, col), value) = (call.grid(Changes), call.cell(), call.truth());
            let status = inline_set(grid.out, row, col, value);
            call.compare(status, || grid.rust.set((row, col), value != 0));
        }
        _ => compare_refusals(call),
    }
}

/// A struct that holds any numbers at all must get the error that the library's own function gives it.
/// The cell is outside the grid, so the words need not exist.
fn compare_refusals(call: &mut Call) {
    let mut number = || match call.any::<u8>() % 4 {
        0 => call.size(40),
        1 => 1 << (u32::from(call.any::<u8>()) % usize::BITS),
        2 => usize::MAX >> (u32::from(call.any::<u8>()) % usize::BITS),
        _ => call.any(),
    };
    let [rows, cols, word_count] = [(); 3].map(|()| number());
    let mut grid = gridbits_grid { rows, cols, word_count, words: unsafe { Out::new(null_mut()) } };
    let pointer = &raw mut grid;
    let words: *mut u32 = match call.any::<u8>() % 4 {
        0 => null_mut(),
        // In the struct, just before it, or just after it.
        _ => pointer.wrapping_byte_offset(isize::from(call.any::<i8>()) / 3).cast(),
    };
    let (to_read, to_write) = unsafe {
        (*pointer).words = Out::new(words);
        (In::new(pointer), Out::new(pointer))
    };
    // Far more words than there is memory would not be a slice, even to a function that reads none.
    if word_count > 1 << 20 && word_count <= usize::MAX / 8 {
        return;
    }
    assert_eq!(inline_get(to_read, rows, 0), gridbits_get(to_read, rows, 0), "{grid:?}");
    assert_eq!(inline_set(to_write, 0, cols, 1), gridbits_set(to_write, 0, cols, 1), "{grid:?}");
}
