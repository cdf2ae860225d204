//! What a step's keyword asks of it.

use super::GameWorld;
use crate::document::Role;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Mood {
    #[default]
    Given,
    When,
    /// `When`, once a move has been made under it: a sentence that states a fact now checks it.
    AfterMove,
    Then,
    /// `*`: whatever the step is for.
    Own,
}

impl From<Role> for Mood {
    fn from(role: Role) -> Self {
        match role {
            Role::Given => Self::Given,
            Role::When => Self::When,
            Role::Then => Self::Then,
        }
    }
}

impl Mood {
    pub(crate) fn role(self) -> Option<Role> {
        match self {
            Self::Given => Some(Role::Given),
            Self::When | Self::AfterMove => Some(Role::When),
            Self::Then => Some(Role::Then),
            Self::Own => None,
        }
    }
}

impl GameWorld {
    pub(crate) fn mood_under(&self, keyword: Option<Role>) -> Mood {
        match keyword {
            Some(Role::When) if self.moves.were_made_under_when => Mood::AfterMove,
            _ => keyword.map_or(Mood::Own, Mood::from),
        }
    }

    /// A step of a feature file, or of a user's phrase, begins. One of our phrases is one step,
    /// though it may be several calls.
    pub(crate) fn begin_step(&mut self) {
        self.moves.has_moved_in_step = false;
    }

    pub(crate) fn end_step(&mut self, mood: Mood) {
        self.moves.were_made_under_when |= mood == Mood::When && self.moves.has_moved_in_step;
    }

    pub(crate) fn begin_call(&mut self, mood: Mood) {
        (self.notes.mood, self.notes.has_checked_setting) = (mood, false);
        self.moves.played_in_call = 0;
    }

    /// Gives whether the function checked something.
    pub(crate) fn end_call(&mut self, role: Role) -> bool {
        self.follow_users_moves();
        assert!(
            role != Role::Then || self.moves.played_in_call == 0,
            "This check changed the game. Move in a #[when] step, or try moves on `game().fork()`."
        );
        role == Role::Then || self.notes.has_checked_setting
    }

    /// Whether a setting is to be checked, and not made. Asking is taken for checking it.
    pub(crate) fn checks_setting(&mut self) -> bool {
        self.notes.has_checked_setting = matches!(self.notes.mood, Mood::Then | Mood::AfterMove);
        self.notes.has_checked_setting
    }
}
