//! Keeps two faults of LLVM out of the AVR's archive.
//!
//! A multiplication leaves its product in r0. To reach a stack slot more than 62 bytes away, LLVM
//! saves the status register in r0, even while a product is there. So Rust is told that the chip
//! cannot multiply, and calls a function instead. A scan then checks the machine code.
//!
//! LLVM also takes a return address to be two bytes. Where it is three, as on the Mega, a function
//! misreads the arguments that come on the stack. So no function may have any.

use std::process::Command;

use crate::{fail, run};

/// The second flag hides the warning that the first is unstable.
pub const NO_MULTIPLY: [&str; 2] = ["-Ctarget-feature=-mul", "-Awarnings"];

/// Arguments past this many bytes go on the stack.
const ARGUMENT_REGISTERS: usize = 18;
/// A larger result is written through a hidden pointer, which is one more argument.
const RESULT_REGISTERS: usize = 8;
const POINTER_BYTES: usize = 2;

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
pub fn scan_for_lost_products(disassembly: &str) {
    let mut function = "";
    let mut holds_status = false;
    for line in disassembly.lines() {
        let words: Vec<_> = line.split(['\t', ' ', ',']).filter(|word| !word.is_empty()).collect();
        let has = |word| words.contains(&word);
        if line.ends_with(">:") {
            function = line;
            holds_status = false;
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

pub fn has_long_return_addresses(family: &str) -> bool {
    matches!(family, "avr6" | "avrxmega6" | "avrxmega7")
}

/// Fails if a function takes arguments on the stack. In LLVM's IR, each starts with a line like
/// `define internal i16 @name(ptr dereferenceable(8) %grid, i8 %value) unnamed_addr {`.
pub fn scan_for_stack_arguments(llvm_ir: &str) {
    let mut faulty = Vec::new();
    for signature in llvm_ir.lines().filter_map(|line| line.strip_prefix("define ")) {
        let Some((result, rest)) = signature.split_once(" @") else { continue };
        let Some((name, rest)) = rest.split_once('(') else { continue };
        let has_hidden_pointer = register_bytes(result) > RESULT_REGISTERS;
        let bytes = register_bytes(rest) + if has_hidden_pointer { POINTER_BYTES } else { 0 };
        if bytes > ARGUMENT_REGISTERS {
            faulty.push(format!("{name} takes {bytes} bytes"));
        }
    }
    if !faulty.is_empty() {
        fail(&format!(
            "on this AVR, Rust misreads arguments past {ARGUMENT_REGISTERS} bytes, so there is no \
             archive.\n{}",
            faulty.join("\n")
        ));
    }
}

/// The registers that the types in a list take, up to its closing bracket. Each starts a new pair.
fn register_bytes(list: &str) -> usize {
    let mut bytes = 0;
    // An array is written `[4 x i16]`.
    let mut elements = 1;
    for word in outside_brackets(list).split([' ', ',']) {
        let size = match word.trim_end_matches(']') {
            "ptr" => POINTER_BYTES,
            "float" => 4,
            "double" => 8,
            word if word.starts_with('[') => {
                elements *= word.trim_start_matches('[').parse().unwrap_or(1);
                continue;
            }
            word => match word.strip_prefix('i').map(str::parse::<usize>) {
                Some(Ok(bits)) => bits.div_ceil(8),
                _ => continue,
            },
        };
        bytes += elements * size.next_multiple_of(2);
        elements = 1;
    }
    bytes
}

/// Drops what is in round brackets, as in `range(i16 0, 5)`, and all from an unmatched `)` on.
fn outside_brackets(text: &str) -> String {
    let mut outside = String::new();
    let mut depth = 0;
    for character in text.chars() {
        match character {
            '(' => depth += 1,
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            _ if depth == 0 => outside.push(character),
            _ => {}
        }
    }
    outside
}
