//! Stops a build for an AVR that the compiler could get wrong. docs/machines.md has both faults.
//!
//! tests/machines/avr follows these messages to the letter: it takes their indented lines.

// Every AVR with enough RAM for a grid has this feature, so its absence means that none is reported.
#[cfg(not(target_feature = "lpm"))]
compile_error!("gridbits cannot tell which instructions this AVR has. Use Rust 1.95 or later.");

// The chips with this instruction are those whose return address has three bytes.
#[cfg(target_feature = "eijmpcall")]
compile_error!(
    "gridbits cannot be used from Rust on an AVR with over 128 KiB of flash, such as the Mega.
There, Rust's compiler misreads any function's arguments past 18 bytes, and no flag cures that.
Write the program in C or C++ with gridbits' C library, which has no such function: see docs/c.md."
);

#[cfg(all(target_feature = "mul", not(target_feature = "eijmpcall")))]
compile_error!(
    r#"gridbits would give wrong answers: Rust's compiler can lose the product of an AVR's `mul`.
Add this to the `rustflags` that have your `-Ctarget-cpu`:

    -Ctarget-feature=-mul

Then add these lines to your `main.rs`, so that the C compiler's library multiplies instead:

    unsafe extern "C" { safe fn __mulsi3(a: u32, b: u32) -> u32; }
    #[unsafe(no_mangle)] extern "C" fn __mulhi3(a: u16, b: u16) -> u16 { __mulsi3(a.into(), b.into()) as u16 }
    #[unsafe(no_mangle)] extern "C" fn __mulqi3(a: u8, b: u8) -> u8 { __mulsi3(a.into(), b.into()) as u8 }
"#
);
