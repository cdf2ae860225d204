//! Taking moves back, as long as nobody learns anything by it.

use super::Match;
use super::events::Pending;
use super::history::Step;
use crate::engine::game::has_hands;
use crate::engine::{Game, Refusal, RefusalCode};

impl<G: Game> Match<G> {
    pub(super) fn take_back(&mut self) -> Result<(), Refusal> {
        let refuse = |reason: &str, message: &str| {
            Err(Refusal::new(RefusalCode::CannotUndo, message).with("reason", reason))
        };
        if !G::INFO.undo {
            return refuse(
                "no-undo",
                &format!("A move in {} cannot be taken back.", G::INFO.title),
            );
        }
        let steps = &self.history.steps;
        let keep = steps.iter().rposition(|step| self.level(step.played.seat).is_none());
        if self.history.resignations().any(|(moves, _)| keep.is_none_or(|keep| moves > keep)) {
            return refuse("resigned", "A resignation is final. Start a new game to play again.");
        }
        let Some(keep) = keep else {
            return refuse("no-move", "There is no move to take back. Play one first.");
        };
        if steps[keep..].iter().any(|step| step.has_rolled) {
            return refuse(
                "chance",
                "That move cannot be taken back, since chance has had its say.",
            );
        }
        if self.have_told(keep) {
            return refuse(
                "revealed",
                "That move cannot be taken back, since it has shown what was hidden.",
            );
        }
        let mut undone = self.history.cut(keep);
        if let Some(before) = undone[0].before.take() {
            self.game = before;
        }
        self.events.add(Pending::Undone(undone.len()));
        self.announce();
        Ok(())
    }

    /// Whether the moves from this place on have shown anything that was hidden.
    fn have_told(&self, place: usize) -> bool {
        let (earlier, later) = self.history.steps.split_at(place);
        // Sealed moves are shown by the first open one after them.
        let since_open = earlier.iter().rev().take_while(|step| !step.played.is_open());
        let has_unsealed = since_open.chain(later).any(|step| step.played.is_sealed())
            && self.history.unsealed > place;
        let reveals = |step: &Step<G>| {
            step.before
                .as_ref()
                .is_some_and(|game| game.parse(&step.played.text).is_ok_and(|mv| game.reveals(&mv)))
        };
        // A reply tells of the hand that it was made from.
        let has_hand = |step: &Step<G>| {
            step.before.as_ref().is_some_and(|game| has_hands(game, [step.played.seat]))
        };
        has_unsealed || later.iter().any(reveals) || later[1..].iter().any(has_hand)
    }
}
