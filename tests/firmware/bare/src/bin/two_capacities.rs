//! Every grid method, called once for each of two capacities.

#![no_std]
#![no_main]

bare::forbid_panics!();

core::arch::global_asm!(".global METHODS", ".set METHODS, {}", const bare::METHODS);

#[unsafe(no_mangle)]
fn _start() {
    bare::call_each_method::<gridbits::Inline<100>, 1>();
    bare::call_each_method::<gridbits::Inline<200>, 2>();
}
