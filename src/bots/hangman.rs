//! The computer player of hangman.

impl crate::engine::Strategy for crate::games::Hangman {}
