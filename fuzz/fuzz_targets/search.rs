#![no_main]

libfuzzer_sys::fuzz_target!(|case: differential::search::Case| differential::search::check(&case));
