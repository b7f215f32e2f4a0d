//! It has a panic handler and integer helpers of its own, as any Rust static library does.

#![no_std]

/// Panics if `divisor` is 0.
#[unsafe(no_mangle)]
pub extern "C" fn second_divide(number: u32, divisor: u32) -> u32 {
    number / divisor
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
