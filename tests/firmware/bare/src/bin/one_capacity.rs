//! Every grid method, called twice for one capacity.

#![no_std]
#![no_main]

bare::forbid_panics!();

#[unsafe(no_mangle)]
fn _start() {
    bare::call_each_method::<gridbits::Inline<100>, 1>();
    bare::call_each_method::<gridbits::Inline<100>, 2>();
}
