//! A match, with what the room must know of it to keep it and to record its end.

use parlour_engine::wording::capitalised;
use parlour_engine::{AnyMatch, Level, Player};
use parlour_players::{Email, GameResult, KeptGame, results};

use super::Environment;

#[derive(Debug)]
pub(super) struct GameInPlay {
    pub(super) game: Box<dyn AnyMatch>,
    /// Names this game among the kept games and in results.
    pub(super) id: String,
    /// The account in each seat.
    pub(super) emails: Vec<Option<Email>>,
    /// The move that a hint has just suggested.
    pub(super) hinted: Option<String>,
    /// Off once saving has failed, so that a broken store does not slow every move.
    pub(super) autosave: bool,
    /// The save that the store had when this room last wrote or read it.
    pub(super) stored: Option<String>,
}

impl GameInPlay {
    pub(super) fn new(game: Box<dyn AnyMatch>) -> Self {
        Self {
            game,
            id: results::new_id(),
            emails: Vec::new(),
            hinted: None,
            autosave: true,
            stored: None,
        }
    }

    /// The computer's level, if it is to move.
    pub(super) fn thinker(&self) -> Option<Level> {
        self.game.players()[self.game.status().to_move().ok()?.index()].level()
    }

    /// The store keeps the accounts of two seats.
    pub(super) fn kept(&self, environment: &Environment) -> KeptGame {
        let names: Vec<_> = self.game.players().iter().map(Player::name).collect();
        let time = (environment.now)().map(|time| format!(", {time}")).unwrap_or_default();
        let label =
            format!("{}: {}{time}", capitalised(self.game.info().title), names.join(" and "));
        let emails = [0, 1].map(|seat| self.emails.get(seat).cloned().flatten());
        KeptGame { id: self.id.clone(), label, emails, save: self.game.save() }
    }

    pub(super) fn results(&self) -> Vec<GameResult> {
        results::of(&*self.game, &self.id, &self.emails)
    }
}
