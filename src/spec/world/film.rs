//! The pictures of a scenario, step by step.

use crate::spec::outcome::Frame;

/// The most frames that one scenario keeps.
const LONGEST_FILM: usize = 200;

#[derive(Default)]
pub(in crate::spec) struct Film {
    /// The frames of each step that has ended.
    pub(in crate::spec) steps: Vec<Vec<Frame>>,
    shot: Vec<Frame>,
    kept: usize,
    /// The board as the step before left it.
    drawn: Option<Frame>,
}

impl Film {
    pub(super) fn is_full(&self) -> bool {
        self.kept >= LONGEST_FILM
    }

    pub(super) fn show(&mut self, frame: Frame) {
        if !self.is_full() {
            self.shot.push(frame);
            self.kept += 1;
        }
    }

    /// Ends a step. One that showed nothing of its own gets the board, if that has changed.
    pub(super) fn cut(&mut self, board: Option<Frame>) {
        if self.shot.is_empty()
            && board != self.drawn
            && let Some(board) = &board
        {
            self.show(board.clone());
        }
        self.drawn = board;
        self.steps.push(std::mem::take(&mut self.shot));
    }
}
