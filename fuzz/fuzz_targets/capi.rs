#![no_main]

libfuzzer_sys::fuzz_target!(|case: differential::capi::Case| differential::capi::check(&case));
