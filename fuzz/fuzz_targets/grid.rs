#![no_main]

libfuzzer_sys::fuzz_target!(|case: differential::grid::Case| differential::grid::check(&case));
