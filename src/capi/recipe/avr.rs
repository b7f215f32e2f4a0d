//! Keeps a fault of LLVM out of the AVR's archive.
//!
//! A multiplication leaves its product in r0. To reach a stack slot more than 62 bytes away, LLVM
//! saves the status register in r0, even while a product is there. So Rust is told that the chip
//! cannot multiply, and calls a function instead. The scan then checks the machine code.

use std::process::Command;

use crate::{fail, run};

/// The second flag hides the warning that the first is unstable.
pub const NO_MULTIPLY: [&str; 2] = ["-Ctarget-feature=-mul", "-Awarnings"];

/// The family of chips that is named in the archive's first ELF header.
pub fn family(archive: &[u8]) -> String {
    let header = archive.windows(37).find(|bytes| bytes.starts_with(b"\x7fELF"));
    let number = header.map_or(0, |header| header[36] & 0x7F);
    if number > 100 { format!("avrxmega{}", number - 100) } else { format!("avr{number}") }
}

pub fn multiply_helpers(cc: &str, family: &str, source: &str, out: &str) -> String {
    let object = format!("{out}/multiply.o");
    run(Command::new(cc)
        .args(cc.contains("clang").then_some("--target=avr"))
        .args([
            &format!("-mmcu={family}"),
            "-Os",
            "-ffunction-sections",
            "-xc",
            "-c",
            "-o",
            &object,
        ])
        .arg(format!("{source}/recipe/multiply.c")));
    object
}

/// Fails if r0 is used after the status register was saved there, but to restore that register.
pub fn scan(disassembly: &str) {
    let (mut function, mut holds_status) = ("", false);
    for line in disassembly.lines() {
        let words: Vec<_> = line.split(['\t', ' ', ',']).filter(|word| !word.is_empty()).collect();
        let has = |word| words.contains(&word);
        if line.ends_with(">:") {
            (function, holds_status) = (line, false);
        } else if words.iter().any(|word| word.starts_with("mul")) {
            holds_status = false;
        } else if has("r0") && (has("0x3f") || has("63")) && (has("in") || has("out")) {
            holds_status = true;
        } else if has("r0") && holds_status {
            fail(&format!(
                "this Rust compiler made wrong code for the AVR, so there is no archive. It \
                 overwrites a product in r0 before this use. Try another version.\n{function}\n{line}"
            ));
        }
    }
}
