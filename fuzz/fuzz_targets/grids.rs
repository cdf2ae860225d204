//! A grid is refused, or starts a game that can be drawn and played out.
#![no_main]

use parlour::{Catalog, Level, Settings};

libfuzzer_sys::fuzz_target!(|grid: &str| {
    for name in ["tic-tac-toe", "connect-four"] {
        if let Ok(mut game) = Catalog::standard().start(name, &Settings::new().seed(1).grid(grid)) {
            while game.play_computer(Level::Random).is_ok() {}
            assert!(game.status().is_over());
        }
    }
});
