//! Comparisons of gridbits with its naive twins. Each `check` panics on any difference; the fuzz
//! targets call it with the fuzzer's cases, and `cargo test` with seeded ones.

pub mod bomberman;
pub mod capi;
mod convert;
pub mod cut;
pub mod grid;
pub mod inputs;
pub mod judge;
pub mod rook;
pub mod search;
pub mod stream;
pub mod text;
pub mod wolves;
