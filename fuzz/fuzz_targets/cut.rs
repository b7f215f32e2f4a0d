#![no_main]

libfuzzer_sys::fuzz_target!(|case: differential::cut::Case| differential::cut::check(&case));
