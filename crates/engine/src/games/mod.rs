//! The four games, each a [`Game`](crate::Game).

mod any_size;
mod board;
pub mod connect_four;
pub mod hangman;
mod pieces;
mod size;
pub mod tic_tac_toe;
pub mod wordle;

pub use any_size::AnySize;
pub use any_size::Placing;
pub use board::tidy_grid;
pub use pieces::DIRECTIONS;
pub use size::Size;
#[doc(no_inline)]
pub use {connect_four::ConnectFour, hangman::Hangman, tic_tac_toe::TicTacToe, wordle::Wordle};
