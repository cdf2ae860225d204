//! Any text is read as a phrase book, or as a mistake with a line; and any book can be tried on
//! any sentence, which is the first line.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (sentence, book) = text.split_once('\n').unwrap_or_default();
    parlour_spec::lint_phrases(book, sentence);
});
