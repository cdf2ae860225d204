//! A match, with what the room must know of it to keep it and to record its end.

use parlour_engine::wording::{all_of, capitalised};
use parlour_engine::{AnyMatch, Level, Player, View};
use parlour_play::policy::sharing::{Sharing, called};
use parlour_players::{Email, GameResult, KeptGame, results};

use super::{Environment, Step};

#[derive(Debug)]
pub(super) struct GameInPlay {
    pub(super) game: Box<dyn AnyMatch>,
    /// Names this game among the kept games and in results.
    pub(super) id: String,
    /// The account in each seat.
    pub(super) emails: Vec<Option<Email>>,
    pub(super) sharing: Sharing,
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
            sharing: Sharing::default(),
            hinted: None,
            autosave: true,
            stored: None,
        }
    }

    /// The computer's level, if it is to move.
    pub(super) fn thinker(&self) -> Option<Level> {
        self.game.players()[self.game.status().to_move().ok()?.index()].level()
    }

    pub(super) fn view(&self) -> View {
        self.game.view_as(self.sharing.viewer(&*self.game))
    }

    /// Where the room is to be, as the game stands.
    pub(super) fn step(&self) -> Step {
        match self.sharing.awaited(&*self.game) {
            Some(seat) => Step::Pass(called(&*self.game, seat)),
            None if self.game.status().is_over() => Step::Result,
            None => Step::Playing,
        }
    }

    pub(super) fn kept(&self, environment: &Environment) -> KeptGame {
        let names: Vec<_> = self.game.players().iter().map(Player::name).collect();
        let time = (environment.now)().map(|time| format!(", {time}")).unwrap_or_default();
        let label = format!("{}: {}{time}", capitalised(self.game.info().title), all_of(names));
        KeptGame { id: self.id.clone(), label, emails: self.emails.clone(), save: self.game.save() }
    }

    pub(super) fn results(&self) -> Vec<GameResult> {
        results::of(&*self.game, &self.id, &self.emails)
    }
}
