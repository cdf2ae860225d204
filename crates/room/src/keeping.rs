//! Keeping an unfinished game, carrying it on, and recording its end.

use parlour_engine::save::Save;
use parlour_play::policy::{self, Company};
use parlour_players::KeptGame;

use super::{GameInPlay, Person, Room, Step};

/// How many unfinished games the menu offers. Older ones come up as these are finished.
const KEPT_SHOWN: usize = 8;
/// Among how many they are looked for. Programs with other games can share a store.
const KEPT_SEARCHED: u32 = 1_000;

impl Room {
    /// The latest kept games that this room can play. A damaged one is listed, to be thrown away.
    pub(super) fn look_up_kept(&mut self) {
        let all = self.ask(|players| players.local().kept(KEPT_SEARCHED)).unwrap_or_default();
        let is_foreign =
            |save: Save| self.environment.catalog.games().all(|game| game.name != save.game);
        let own = all.into_iter().filter(|kept| !kept.save.parse().is_ok_and(is_foreign));
        self.kept = own.take(KEPT_SHOWN).collect();
    }

    pub(super) fn resume(&mut self, kept: KeptGame) {
        let loaded = self.environment.catalog.load(&kept.save);
        let Some(game) = self.accept(loaded) else { return self.go(Step::Kept) };
        for email in kept.emails.iter().flatten() {
            if let Some(account) = self.ask(|players| players.find(email)).flatten() {
                self.arrive(Person::Member(account));
            }
        }
        self.say("Here is the game as you left it.");
        self.begin(GameInPlay {
            stored: Some(kept.save),
            id: kept.id,
            emails: kept.emails,
            ..GameInPlay::new(game)
        });
    }

    pub(super) fn forget(&mut self, kept: &KeptGame) {
        let game = self.environment.catalog.load(&kept.save);
        if game.is_ok_and(|game| !policy::may_discard(&*game, Company::None)) {
            self.warn("A day's word cannot be thrown away. Finish it, or resign.");
            return self.go(Step::Kept);
        }
        if self.ask(|players| players.local().drop_kept(&kept.id)).is_some() {
            self.say("That game is thrown away.");
        }
        self.go(Step::Lobby);
    }

    /// Whether another window has played on in this game, or ended it. If so, this one follows, and
    /// what was typed here is dropped: it would undo the other's moves.
    pub(super) fn is_overtaken(&mut self) -> bool {
        let Some((players, in_play)) = self.players.as_deref().zip(self.in_play.as_ref()) else {
            return false;
        };
        if !in_play.autosave || in_play.game.status().is_over() {
            return false;
        }
        match players.local().find_kept(&in_play.id) {
            Ok(Some(kept)) if in_play.stored.as_ref() != Some(&kept.save) => {
                self.warn("This game has been played in another window meanwhile.");
                self.resume(kept);
            }
            Ok(None) if in_play.stored.is_some() => {
                self.warn("This game has been finished or thrown away in another window.");
                self.go(Step::Lobby);
            }
            _ => return false,
        }
        true
    }

    /// Keeps the game after every move, so that not even a kill loses it, and records its end.
    pub(super) fn moved(&mut self) {
        self.note_play();
        let Some(mut in_play) = self.in_play.take() else { return };
        in_play.hinted = None;
        self.step = in_play.step();
        if in_play.game.status().is_over() {
            // In this order, a kill in between leaves a last move to play again, under the same id.
            self.ask(|players| players.record(&in_play.results()));
            self.ask(|players| players.local().drop_kept(&in_play.id));
        } else if in_play.autosave {
            in_play.autosave = self.keep(&mut in_play).is_some();
        }
        self.in_play = Some(in_play);
    }

    /// Keeps a game that has begun, and tells whether it had. `None` if the store failed.
    fn keep(&mut self, in_play: &mut GameInPlay) -> Option<bool> {
        let local = self.players.as_deref()?.local();
        let view = in_play.game.view();
        let begun = !(view.history.is_empty() && view.out.is_empty());
        let kept = begun.then(|| in_play.kept(&self.environment));
        let written =
            kept.as_ref().map_or_else(|| local.drop_kept(&in_play.id), |kept| local.keep(kept));
        self.accept(written.map_err(|cause| format!("This game could not be kept. {cause}")))?;
        in_play.stored = kept.map(|kept| kept.save);
        Some(begun)
    }

    pub(super) fn leave_game(&mut self) {
        if self.is_overtaken() {
            self.in_play = None;
        }
        let unfinished = self.in_play.take().filter(|in_play| !in_play.game.status().is_over());
        if unfinished.is_some_and(|mut in_play| self.keep(&mut in_play) == Some(true)) {
            self.cheer("Your game is kept. Choose \"Carry on with a game\" to finish it.");
        }
    }
}
