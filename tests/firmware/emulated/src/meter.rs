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

/// The machine's timer, which the first call starts. Under QEMU's `-icount` it counts instructions.
pub fn ticks() -> u32 {
    let register = |address: usize| address as *mut u32;
    // SAFETY: these are the CLINT's `mtime`, the MPS2's counter and the nRF51's TIMER0.
    unsafe {
        if cfg!(target_arch = "riscv32") {
            return register(0x0200_BFF8).read_volatile();
        } else if cfg!(target_abi = "eabihf") {
            return register(0x4002_8018).read_volatile();
        }
        if register(0x4000_8508).read_volatile() != 3 {
            // 32 bits, no prescaler, start.
            for (offset, value) in [(0x508, 3), (0x510, 0), (0, 1)] {
                register(0x4000_8000 + offset).write_volatile(value);
            }
        }
        register(0x4000_8040).write_volatile(1);
        register(0x4000_8540).read_volatile()
    }
}
