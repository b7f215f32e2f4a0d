//! What the emulated images share.

#![no_std]

mod meter;

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
pub use meter::{mark, ticks, with_painted_stack, with_stack_peak};
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;

/// Fills the front of a buffer from the input, and says how much; 0 at its end.
pub type ReadFn<'a> = dyn FnMut(&mut [u8]) -> usize + 'a;
/// Takes the next piece of the output.
pub type WriteFn<'a> = dyn FnMut(&[u8]) + 'a;
