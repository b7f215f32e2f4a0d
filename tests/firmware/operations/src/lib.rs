//! The calls whose flash or stack only Rust can show. ../plain measures all others, from C.

#![no_std]

use core::hint::black_box as hide;

use gridbits::{Edge, GridMut, GridRef, Neighbours, Outside, OwnedGrid, words_for};

#[cfg(feature = "standalone")]
bare::forbid_panics!();

// The linker keeps one of these at a time.

#[unsafe(no_mangle)]
fn shift_constant(grid: &mut GridMut<'_>) {
    grid.shift((0, -1), Edge::Clip);
}

#[unsafe(no_mangle)]
fn shift_variable(grid: &mut GridMut<'_>, by: (isize, isize), edge: Edge) {
    grid.shift(by, edge);
}

#[unsafe(no_mangle)]
fn dilate_into_constant(grid: GridRef<'_>, out: &mut GridMut<'_>) -> bool {
    grid.dilate_into(out, 1, Neighbours::Four, Outside::Clear).is_ok()
}

#[unsafe(no_mangle)]
fn dilate_into_variable(grid: GridRef<'_>, out: &mut GridMut<'_>) -> bool {
    grid.dilate_into(out, hide(1), hide(Neighbours::Four), hide(Outside::Clear)).is_ok()
}

/// It takes 5,132 B.
type Large = OwnedGrid<{ words_for(160, 256) }>;

/// Each makes a large grid on the stack.
pub const MAKERS: [fn(); 2] = [
    || _ = hide(&mut Large::with_const_size::<160, 256>()),
    || {
        let Ok(mut grid) = Large::with_size(hide(160), hide(256)) else { return };
        hide(&mut grid);
    },
];
