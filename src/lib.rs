//! A rules engine for tic-tac-toe, Connect Four, Wordle and hangman.

pub mod bots;
mod catalog;
mod engine;
pub mod games;
pub mod words;

pub use catalog::Catalog;
pub use engine::{
    AnyMatch, Clock, Date, Dice, Event, Game, GameInfo, Hint, Level, LoadError, Match, Player,
    Refusal, RefusalCode, Seat, Secret, Settings, SetupError, Status, Strategy, View, input,
    screen,
};
