//! The computer player of Connect Four.

impl crate::engine::Strategy for crate::games::ConnectFour {}
