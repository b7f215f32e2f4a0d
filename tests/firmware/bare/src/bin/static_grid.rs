//! Two clear grids of 2,000 bytes each, as `static`s.

#![no_std]
#![no_main]

use gridbits::{Grid, OwnedGrid};

bare::forbid_panics!();

static mut GRIDS: (Grid![100, 160], OwnedGrid<500>) = (Grid::new(), OwnedGrid::new());

#[unsafe(no_mangle)]
fn _start() -> *mut () {
    (&raw mut GRIDS).cast()
}
