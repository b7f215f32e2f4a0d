//! Compiles the C header's inline functions, so that they can be compared with Rust's.

fn main() {
    let source = "src/capi/inline.c";
    let include = "../../src/capi/include";
    println!("cargo::rerun-if-changed={source}");
    println!("cargo::rerun-if-changed={include}/gridbits.h");
    cc::Build::new().file(source).include(include).compile("inline");
}
