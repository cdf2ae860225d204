//! Any text is played or refused, and a refusal changes nothing.
#![no_main]

use parlour::{Catalog, Settings};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let catalog = Catalog::standard();
    for info in catalog.games() {
        let mut game = catalog.start(info.name, &Settings::new().seed(1)).unwrap();
        for line in text.split('\n').take(50) {
            let (before, checked) = (game.save(), game.check(line));
            assert_eq!(game.play(line), checked);
            assert_eq!(game.save() == before, checked.is_err());
        }
    }
});
