//! Picks the memory map of the machine that QEMU emulates for the target.

fn main() {
    let machine = match std::env::var("TARGET").unwrap().as_str() {
        "thumbv6m-none-eabi" => "m0",
        "thumbv7em-none-eabihf" => "m4",
        _ => "rv32",
    };
    println!("cargo::rustc-link-search={}/memory/{machine}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tlink.x");
    if machine == "m0" {
        // This image measures a stack that a micro:bit cannot hold, on one that is given more RAM.
        println!("cargo::rustc-link-arg-bin=operations=--defsym=_stack_start=0x20010000");
    }
}
