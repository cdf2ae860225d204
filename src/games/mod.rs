//! The four games, each a [`Game`](crate::Game).

mod board;
pub mod connect_four;
pub mod hangman;
pub mod tic_tac_toe;
pub mod wordle;

#[cfg(feature = "cli")]
pub(crate) use board::tidy_grid;
#[doc(no_inline)]
pub use {connect_four::ConnectFour, hangman::Hangman, tic_tac_toe::TicTacToe, wordle::Wordle};
