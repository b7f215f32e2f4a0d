//! Every grid method, called once for each of two sizes that are in types.

#![no_std]
#![no_main]

bare::forbid_panics!();

core::arch::global_asm!(".global METHODS", ".set METHODS, {}", const bare::METHODS);

#[unsafe(no_mangle)]
fn _start() {
    bare::call_each_method::<gridbits::Array<64, 128, 4>, 1>();
    bare::call_each_method::<gridbits::Array<48, 84, 3>, 2>();
}
