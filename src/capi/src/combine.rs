//! The functions that take an `Op`. Three of them also have a *narrower form* for each `Op`, such as
//! `gridbits_combine_xor`. That does the work, and the general form only picks one. So a program whose `op`
//! is a constant links one loop. The header draws a window with `gridbits_combine_bytes`, to the same end.

use gridbits::{Bitboard, Op};

use crate::*;

/// Takes a line for each `Op`, with the names of its three forms. Defines those, and the general forms.
macro_rules! forms_for_each_op {
    ($($op:ident: $combine:ident, $combine_at:ident, $combine_bytes:ident;)+) => {
        functions! {$(
            fn $combine(grid: &mut Grid, other: &Grid) {
                grid.combine(other, Op::$op)?;
                // It took whole words, and the spare bits of a grid from C may be set.
                grid.trim();
            }
            fn $combine_at(grid: &mut Grid, other: &Grid, at: Offset) {
                grid.combine_at(other, at, Op::$op)
            }
            fn $combine_bytes(grid: &mut Grid, bytes: &[u8], shape: Shape, order: enum BitOrder, at: Offset) {
                grid.combine_bytes(bytes, shape, order, at, Op::$op)?
            }
        )+}

        // `Op` is non-exhaustive, so each `match` needs a last arm, which is never taken.
        functions! {
            fn gridbits_combine(grid: Out<gridbits_grid>, other: In<gridbits_grid>, op: enum Op) {
                match op {
                    $(Op::$op => $combine(grid, other),)+
                    _ => return Err(Code::Argument),
                }
            }
            fn gridbits_combine_at(
                grid: Out<gridbits_grid>, other: In<gridbits_grid>, row: isize, col: isize, op: enum Op
            ) {
                match op {
                    $(Op::$op => $combine_at(grid, other, row, col),)+
                    _ => return Err(Code::Argument),
                }
            }
            fn gridbits_combine_bytes(
                grid: Out<gridbits_grid>, bytes: In<u8>, len: usize, rows: usize, cols: usize,
                order: c_int, row: isize, col: isize, op: enum Op
            ) {
                match op {
                    $(Op::$op => $combine_bytes(grid, bytes, len, rows, cols, order, row, col),)+
                    _ => return Err(Code::Argument),
                }
            }
        }
    };
}

forms_for_each_op! {
    Copy: gridbits_combine_copy, gridbits_combine_at_copy, gridbits_combine_bytes_copy;
    Union: gridbits_combine_union, gridbits_combine_at_union, gridbits_combine_bytes_union;
    Intersection:
        gridbits_combine_intersection, gridbits_combine_at_intersection, gridbits_combine_bytes_intersection;
    Difference:
        gridbits_combine_difference, gridbits_combine_at_difference, gridbits_combine_bytes_difference;
    Xor: gridbits_combine_xor, gridbits_combine_at_xor, gridbits_combine_bytes_xor;
}

functions! {
    fn gridbits_combine_window(grid: &mut Grid, board: u64, at: Offset, op: enum Op) {
        grid.combine_window(Bitboard(board), at, op)
    }
}
