//! An empty grid of 4,000 bytes as a `static`.

#![no_std]
#![no_main]

use gridbits::OwnedGrid;

bare::forbid_panics!();

static mut GRID: OwnedGrid<1000> = OwnedGrid::new();

#[unsafe(no_mangle)]
fn _start() -> *mut OwnedGrid<1000> {
    &raw mut GRID
}
