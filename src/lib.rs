//! A rules engine for tic-tac-toe, Connect Four, Wordle and hangman.
//!
//! A [`Match`] takes what a player typed, and plays it or gives a [`Refusal`] that changes nothing.
//!
//! ```
//! use parlour::{AnyMatch, Match, RefusalCode, Settings, games::TicTacToe};
//!
//! let mut game = Match::<TicTacToe>::start(&Settings::new())?;
//! game.play("5")?;
//! assert_eq!(game.play("5").unwrap_err().code(), RefusalCode::Taken);
//! println!("{}", game.view());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Catalog`] starts a game by its name, and the computer can take any seat.
//!
//! ```
//! use parlour::{Catalog, Level, Player, Seat, Settings, Status};
//!
//! let settings = Settings::new().player(Seat::SECOND, Player::computer(Level::Medium));
//! let mut game = Catalog::standard().start("connect-four", &settings)?;
//! game.play("4")?;
//! game.advance(); // the computer replies
//! assert_eq!(game.status(), Status::Turn(Seat::FIRST));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A save is plain text, which every later release can load. It holds the secret, so keep it from
//! the players.
//!
//! ```
//! use parlour::{Catalog, Settings};
//!
//! let catalog = Catalog::standard();
//! let mut game = catalog.start("wordle", &Settings::new().secret("crane"))?;
//! game.play("slate")?;
//! assert_eq!(catalog.load(&game.save())?.view(), game.view());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For a game of your own, implement [`Game`] and [`Strategy`], and test it with [`conformance`].
//!
//! # Cargo features
//!
//! All are on by default. With `default-features = false` there is no async runtime and no C.
//!
//! - `serde`: serde for views and events.
//! - `threads`: solvers on several threads.
//! - `spec`: the module `spec`, which runs Gherkin feature files. `live` serves their report.
//! - `cli`: the module `cli`, which is the command. `sqlite` and `sheets` are its stores, and `web`
//!   is its web app.

#![deny(missing_docs, missing_debug_implementations)]

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "spec")]
pub mod spec;

pub use parlour_engine::{
    AnyMatch, Catalog, Clock, Date, Dice, Event, Field, Game, GameInfo, Hint, Level, LoadError,
    Match, Player, Presentation, Refusal, RefusalCode, Seat, Secret, Settings, SetupError, Sight,
    Status, Strategy, Variant, View, conformance, screen, setting,
};

/// Computer players and solvers. Each sees only what a person in its seat would.
///
/// A [`Match`] calls them for a computer's seat and for hints. Call them directly to analyse
/// positions, or give [`search`](bots::search) or [`ismcts`](bots::ismcts) to a game of your own.
pub mod bots {
    pub use parlour_engine::bots::{ismcts, ismcts_until, search, wordle};

    /// The exact solver behind Connect Four's perfect player.
    pub mod connect_four {
        pub use parlour_engine::bots::connect_four::Solver;
    }
}

/// Stopping a search that nobody is waiting for any more.
pub mod cancel {
    pub use parlour_engine::cancel::{is_requested, when};
}

/// The four games, each a [`Game`].
pub mod games {
    pub use parlour_engine::games::{AnySize, connect_four, hangman, tic_tac_toe};
    #[doc(no_inline)]
    pub use {connect_four::ConnectFour, hangman::Hangman, tic_tac_toe::TicTacToe, wordle::Wordle};

    /// Wordle: six guesses at a five-letter word.
    pub mod wordle {
        pub use parlour_engine::games::wordle::{Clue, Mark, Wordle, WordleView};
    }
}

/// Reading typed text the way every game does, for use in [`Game::parse`].
pub mod input {
    pub use parlour_engine::input::{number, text};
}

/// Playing in a terminal.
pub mod terminal {
    pub use parlour_play::plain::play;
}

/// Words and word lists, in any language.
pub mod words {
    pub use parlour_engine::words::{Word, WordList};
}

/// Runs the code in the README as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Compiles the code in the manual's page on steps.
#[cfg(all(doctest, feature = "spec"))]
#[doc = include_str!("../docs/own-steps.md")]
struct OwnSteps;

/// Runs the code in the manual's page on embedding.
#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct Embedding;
