//! Measuring the stack, and marking what the instruction trace should count.

use core::arch::asm;

const PAINT: u32 = 0xA5C3_5A3C;

/// Runs `work`, and prints the bytes of stack that it used, its own variables among them.
pub fn with_stack_peak(work: &mut dyn FnMut()) {
    with_painted_stack::<3072>(work);
}

/// The same, for work that may use up to `PAINTED_WORDS` of stack.
#[inline(never)]
pub fn with_painted_stack<const PAINTED_WORDS: usize>(work: &mut dyn FnMut()) {
    let top: *mut u32;
    // SAFETY: nothing lives below the stack pointer, and no interrupt is enabled.
    let untouched = unsafe {
        #[cfg(target_arch = "arm")]
        asm!("mov {}, sp", out(reg) top);
        #[cfg(target_arch = "riscv32")]
        asm!("mv {}, sp", out(reg) top);
        let bottom = top.sub(PAINTED_WORDS);
        for at in 0..PAINTED_WORDS {
            bottom.add(at).write_volatile(PAINT);
        }
        core::hint::black_box(work)();
        let mut untouched = 0;
        while bottom.add(untouched).read_volatile() == PAINT {
            untouched += 1;
        }
        untouched
    };
    assert!(untouched > 0, "the stack outgrew the paint");
    semihosting::eprintln!("{}", 4 * (PAINTED_WORDS - untouched));
}

/// The instructions between one call of this and the next are counted.
#[unsafe(no_mangle)]
#[inline(never)]
pub extern "C" fn mark() {
    // SAFETY: it does nothing.
    unsafe { asm!("") }
}
