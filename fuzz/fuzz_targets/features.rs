//! Any text is read as a feature, or as a mistake with a line.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    parlour_spec::lint(text);
});
