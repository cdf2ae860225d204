//! Computer players and solvers. Each sees only what a person in its seat would.
//!
//! A [`Match`](crate::Match) calls them for a computer's seat and for hints.
//! Call them directly to analyse positions, or give [`search`] to a game of your own.

mod any_size;
pub mod connect_four;
mod hangman;
mod ismcts;
mod look_ahead;
mod monte_carlo;
mod reasons;
pub mod review;
mod search;
mod tic_tac_toe;
pub mod wordle;

pub use ismcts::{ismcts, ismcts_until};
pub use search::search;
