//! A Rust firmware for an AVR, under ../firmware/c/simulator.c. Its status is the number of the
//! first check that fails.

#![no_std]
#![no_main]

use core::hint::black_box;

use gridbits::{Moves, OwnedGrid, scratch};

/// The simulator stops when this register is written.
const GPIOR2: *mut u8 = 0x4B as *mut u8;

/// With the multiply instruction, Rust 1.95 made this search find no path.
fn cells_from_corner_to_corner(moves: Moves) -> Option<usize> {
    let mut floor = OwnedGrid::<16>::with_size(16, 16).ok()?;
    floor.fill(true);
    let scratch = &mut [0; scratch::path(16, 16)];
    let path = floor.path((0, 0), (15, 15), black_box(moves), scratch).ok()??;
    Some(black_box(path).count())
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let checks = [
        cells_from_corner_to_corner(Moves::Eight) == Some(16),
        cells_from_corner_to_corner(Moves::Four) == Some(31),
        // The firmware's own products, of each width, must link and be right.
        black_box(13_u8) * black_box(19) == 247,
        black_box(-181_i16) * black_box(179) == -32_399,
        black_box(65_521_u32) * black_box(65_519) == 4_292_870_399,
        black_box(1_000_003_u64) * black_box(999_983) == 999_985_999_949,
    ];
    let status = checks.iter().position(|holds| !holds).map_or(0, |index| index as u8 + 1);
    // SAFETY: the chip has this register, and no use for it.
    unsafe { GPIOR2.write_volatile(status) };
    halt()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    halt()
}

fn halt() -> ! {
    loop {
        core::hint::spin_loop();
    }
}
