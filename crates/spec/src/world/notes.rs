//! What the steps leave for the report and for `verify`.

use parlour_engine::{AnyMatch, Screen};

use super::frames::Frames;
use super::journal::{Journal, Need, Seen};
use super::{GameWorld, Mood, Phase};
use crate::evidence::Frame;

#[derive(Default)]
pub(crate) struct Notes {
    /// `None` where nobody will look at the pictures.
    pub(crate) frames: Option<Frames>,
    /// `None` where nobody will play its games again.
    pub(crate) journal: Option<Journal>,
    /// What the sentence that is running first asked about.
    pub(crate) seen: Option<Seen>,
    /// Whether it has looked at what a picture of the board shows.
    pub(crate) has_looked: bool,
    /// Whether its table or doc string is a drawing of that board.
    pub(crate) has_drawing: bool,
    /// The mood of the call that is running, and whether it has checked a setting.
    pub(super) mood: Mood,
    pub(super) has_checked_setting: bool,
}

impl GameWorld {
    pub(crate) fn keep_notes(&mut self, with_journal: bool) {
        self.notes.frames = Some(Frames::default());
        self.notes.journal = with_journal.then(Journal::default);
    }

    /// Notes that the scenario needs more of a game than moves and their answers.
    pub(crate) fn needs(&mut self, need: Need) {
        self.notes.journal.iter_mut().for_each(|journal| _ = journal.need.get_or_insert(need));
    }

    pub(crate) fn sees(&mut self, seen: Seen) {
        self.notes.seen.get_or_insert(seen);
    }

    /// Adds a frame to this sentence, in place of the usual picture of the board.
    pub(crate) fn show(&mut self, frame: Frame) {
        if let Some(frames) = &mut self.notes.frames {
            frames.show(frame);
        }
    }

    /// The match, if a step has spoken of one and it can start.
    pub(crate) fn game_in_use(&mut self) -> Option<&mut (dyn AnyMatch + 'static)> {
        (self.phase != Phase::Unused).then(|| self.try_game().ok())?
    }

    pub(crate) fn board(&mut self) -> Option<Screen> {
        self.game_in_use()?;
        let viewer = self.viewer();
        Some(self.game_in_use()?.view_as(viewer).screen)
    }

    /// Draws what a sentence of the feature file has left. The room shows its own lines instead.
    pub(crate) fn end_sentence(&mut self) {
        let has_room = self.notes.frames.as_ref().is_some_and(|frames| !frames.is_full());
        let is_wanted = has_room && matches!(self.phase, Phase::SettingUp | Phase::Playing);
        let board = is_wanted.then(|| self.picture()).flatten();
        if let Some(frames) = &mut self.notes.frames {
            frames.cut(board, self.phase != Phase::SettingUp);
        }
        self.notes.journal.iter_mut().for_each(Journal::end_step);
    }

    fn picture(&mut self) -> Option<Frame> {
        self.try_game().ok()?;
        let viewer = self.viewer();
        let view = self.try_game().ok()?.view_as(viewer);
        let notes = view.screen.score_line().into_iter().chain(view.screen.caption.clone());
        let mut caption = match self.latest_refusal() {
            Some(_) if !self.is_told_of_refusal() => "Refused.".to_owned(),
            Some(refusal) => format!("Refused: {refusal}"),
            None => view.headline,
        };
        notes.for_each(|note| caption += &format!(" {note}"));
        if view.seconds > 0 {
            caption += &format!(" Clock: {} s.", view.seconds);
        }
        Some(Frame::board(view.screen, caption))
    }
}
