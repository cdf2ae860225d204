//! A list reads back as it prints, and its games can be played, hinted at and saved.
#![no_main]

use parlour::words::WordList;
use parlour::{Catalog, Level, Settings};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(list) = text.parse::<WordList>() else { return };
    assert_eq!(list.to_string().parse::<WordList>().unwrap().words(), list.words());
    let (catalog, settings) = (Catalog::standard(), Settings::new().seed(1).words(list));
    for name in ["wordle", "hangman"] {
        let Ok(mut game) = catalog.start(name, &settings) else { continue };
        game.play(&game.hint().unwrap().input).unwrap();
        while game.play_computer(Level::Random).is_ok() {}
        assert!(game.status().is_over());
        assert_eq!(catalog.load(&game.save()).unwrap().view(), game.view());
    }
});
