//! The pictures of a scenario, step by step.

use crate::evidence::Frame;

/// The most frames that one scenario keeps.
const MOST_FRAMES: usize = 200;

#[derive(Default)]
pub(crate) struct Frames {
    /// The frames of each step that has ended.
    pub(crate) steps: Vec<Vec<Frame>>,
    current: Vec<Frame>,
    kept: usize,
    /// The board as the step before left it.
    drawn: Option<Frame>,
    /// The step whose frame shows a game that is still being set up.
    setting_up: Option<usize>,
}

impl Frames {
    pub(super) fn is_full(&self) -> bool {
        self.kept >= MOST_FRAMES
    }

    pub(super) fn show(&mut self, frame: Frame) {
        if !self.is_full() {
            self.current.push(frame);
            self.kept += 1;
        }
    }

    /// Ends a step. One that showed nothing of its own gets the board, if that has changed. Of
    /// a game that has not `begun`, only the board as it was last set up is kept.
    pub(super) fn cut(&mut self, board: Option<Frame>, begun: bool) {
        if self.current.is_empty()
            && board != self.drawn
            && let Some(board) = &board
        {
            if let Some(earlier) = self.setting_up.filter(|_| !begun) {
                self.kept -= std::mem::take(&mut self.steps[earlier]).len();
            }
            self.setting_up = (!begun).then_some(self.steps.len());
            self.show(board.clone());
        }
        self.drawn = board;
        self.steps.push(std::mem::take(&mut self.current));
    }
}
