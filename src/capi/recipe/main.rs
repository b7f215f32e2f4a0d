//! Builds `libgridbits.a`. The Makefile and CMake each compile this with `rustc`, and run it.
//!
//! Rust's archive brings its own `memset` and integer helpers, which would replace the C program's
//! and collide with another Rust library's. So this keeps only what our functions use, as local.

use std::process::{Command, Stdio, exit};
use std::{env, fs, io};

mod avr;

const USAGE: &str = "usage: recipe TARGET SOURCE BUILD OUT CARGO CC LD OBJCOPY OBJDUMP AR";

const REMOVE_FOR_BARE_METAL: [&str; 3] = [
    // With the unwind tables, a plain linker script loads variables from the wrong place.
    "-R.ARM.exidx*",
    // This makes the linker warn of each object that has no such note, as newlib's have not.
    "-R.note.GNU-stack",
    // These name the extension `zmmul`, which ld 2.35 does not know, and so refuses.
    "-R.riscv.attributes",
];

fn main() -> io::Result<()> {
    let args: Vec<String> = env::args().collect();
    let [_, target, source, build, out, cargo, tools @ ..] = &args[..] else { fail(USAGE) };
    let is_avr = target.starts_with("avr");
    let llvm_ir = format!("{build}/{target}/firmware/gridbits.ll");
    run(Command::new(cargo)
        .args(["rustc", "--target", target, "--target-dir", build, "--locked"])
        .args(["--manifest-path", &format!("{source}/Cargo.toml")])
        .args(["--profile=firmware", "--crate-type=staticlib", "--"])
        .args(is_avr.then_some(avr::NO_MULTIPLY).into_iter().flatten())
        .args(is_avr.then(|| format!("--emit=llvm-ir={llvm_ir}"))));
    let name = if target.ends_with("msvc") { "gridbits_capi.lib" } else { "libgridbits_capi.a" };
    let input = format!("{build}/{target}/firmware/{name}");
    let object = format!("{out}/gridbits.o");
    let archive = format!("{out}/libgridbits.a");
    if ["apple", "windows", "wasm"].iter().any(|name| target.contains(name)) {
        return fs::copy(input, archive).map(drop);
    }

    let [cc, ld, objcopy, objdump, ar] = tools else { fail(USAGE) };
    let contents = fs::read(&input)?;
    let family = is_avr.then(|| avr::family(&contents));
    run(Command::new(ld)
        .args(linker_mode(ld, target, family.as_deref()))
        .args(["-r", "--gc-sections", "-o", &object, &input])
        .args(functions(&contents).map(|name| format!("--undefined={name}")))
        .args(family.iter().map(|family| avr::multiply_helpers(cc, family, source, out))));

    let is_bare = target.contains("-none");
    run(Command::new(objcopy)
        .args(["--wildcard", "-G", "gridbits_*", "-R", ".llvmbc", "-R", ".llvmcmd", &object])
        .args(is_bare.then_some(REMOVE_FOR_BARE_METAL).into_iter().flatten()));
    if is_avr {
        fs::remove_file(&archive).ok();
        avr::scan_for_lost_products(&run(Command::new(objdump).args(["-d", &object])));
        if family.as_deref().is_some_and(avr::has_long_return_addresses) {
            avr::scan_for_stack_arguments(&fs::read_to_string(llvm_ir)?);
        }
    }
    run(Command::new(ar).args(["rcs", &archive, &object]));
    Ok(())
}

/// Our names in an archive's index, which has a count at byte 68, that many offsets, then the names.
fn functions(archive: &[u8]) -> impl Iterator<Item = &str> {
    let count = u32::from_be_bytes([archive[68], archive[69], archive[70], archive[71]]) as usize;
    let names = archive[72 + 4 * count..].split(|&byte| byte == 0).take(count);
    names.flat_map(str::from_utf8).filter(|name| name.starts_with("gridbits_"))
}

/// A GNU `ld` that serves several kinds of CPU must be told which one an archive is for.
fn linker_mode<'a>(ld: &str, target: &str, avr_family: Option<&'a str>) -> Vec<&'a str> {
    match target.split('-').next().unwrap_or(target) {
        _ if ld.contains("rust-lld") => vec!["-flavor", "gnu"],
        "i386" | "i586" | "i686" => vec!["-m", "elf_i386"],
        cpu if cpu.starts_with("riscv32") => vec!["-m", "elf32lriscv"],
        _ => avr_family.map_or(vec![], |family| vec!["-m", family]),
    }
}

/// Gives what the command printed.
fn run(command: &mut Command) -> String {
    match command.stderr(Stdio::inherit()).output() {
        Ok(done) if done.status.success() => String::from_utf8_lossy(&done.stdout).into_owned(),
        Ok(_) => fail(&format!("{:?} failed", command.get_program())),
        Err(error) => fail(&format!("cannot run {:?}: {error}", command.get_program())),
    }
}

fn fail(message: &str) -> ! {
    eprintln!("gridbits: {message}");
    exit(1)
}
