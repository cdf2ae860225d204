//! A save is refused, or loads as a match whose own save loads alike.
#![no_main]

use parlour::Catalog;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let catalog = Catalog::standard();
    // With a true checksum, the input gets past the first line of defence.
    let lines = text.lines().map(str::trim).filter(|line| !line.starts_with("checksum"));
    let body = lines.collect::<Vec<_>>().join("\n");
    let signed = format!("{body}\nchecksum {:08x}", crc32fast::hash(body.as_bytes()));
    for game in [text, &signed].into_iter().flat_map(|save| catalog.load(save)) {
        assert_eq!(catalog.load(&game.save()).unwrap().view(), game.view());
    }
});
