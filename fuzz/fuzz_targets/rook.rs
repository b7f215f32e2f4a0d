#![no_main]

libfuzzer_sys::fuzz_target!(|case: differential::rook::Case| differential::rook::check(&case));
