//! The plain solver of wolves.

#![no_std]
#![no_main]

bare::forbid_panics!();

#[unsafe(no_mangle)]
fn _start(text: &[u8], field: &mut [u8; bare::PLAIN_BYTES], sink: &mut dyn FnMut(&[u8])) {
    bare::plain_wolves(text, field, sink);
}
