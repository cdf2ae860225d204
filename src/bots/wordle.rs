//! The computer player of Wordle.

impl crate::engine::Strategy for crate::games::Wordle {}
