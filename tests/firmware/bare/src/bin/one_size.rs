//! Every grid method, called twice for one size that is in a type.

#![no_std]
#![no_main]

bare::forbid_panics!();

#[unsafe(no_mangle)]
fn _start() {
    bare::call_each_method::<gridbits::Array<64, 128, 4>, 1>();
    bare::call_each_method::<gridbits::Array<64, 128, 4>, 2>();
}
