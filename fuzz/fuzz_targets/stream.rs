#![no_main]

libfuzzer_sys::fuzz_target!(|case: differential::stream::Case| differential::stream::check(&case));
