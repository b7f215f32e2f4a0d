#![no_main]

libfuzzer_sys::fuzz_target!(|case: differential::judge::Case| differential::judge::check(&case));
