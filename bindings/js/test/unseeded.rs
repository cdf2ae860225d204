//! What a Rust program meets on bare WebAssembly, where there is no entropy. `unseeded.test.js` runs it.

use parlour::{Catalog, Date, Settings};

fn main() {
    let start = |game, settings| Catalog::standard().start(game, &settings);
    let asks_for_a_seed = |cause: parlour::SetupError| assert!(cause.to_string().contains("seed"));
    asks_for_a_seed(start("wordle", Settings::new()).unwrap_err());
    asks_for_a_seed(start("hangman", Settings::new()).unwrap_err());
    asks_for_a_seed(start("connect-four", Settings::new().random_first()).unwrap_err());
    asks_for_a_seed(
        start("wordle", Settings::new().secret("crane")).unwrap().restart().unwrap_err(),
    );

    start("connect-four", Settings::new()).unwrap().restart().unwrap();
    start("wordle", Settings::new().seed(1)).unwrap().restart().unwrap();
    start("wordle", Settings::new().date("2027-01-31".parse::<Date>().unwrap())).unwrap();
}
