#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ssh_arcade::fuzz::homework(bytes));
