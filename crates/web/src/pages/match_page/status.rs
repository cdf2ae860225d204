//! The lines above the board: how the game stands, and what else is worth knowing.

use maud::{Markup, html};
use parlour_play::policy;
use parlour_players::results;

use super::{Notice, Scene};
use crate::pages::{Back, board, explain};

impl Scene<'_> {
    pub(super) fn status(&self) -> Markup {
        let (view, thinking) = (&self.view, self.state.awaits_computer());
        html! {
            div.status role="status" {
                span.unseen { (board::last_move(view)) }
                p #headline .thinking[thinking] tabindex="-1" {
                    @if self.is_my_turn() && view.players.len() == 1 { (view.screen.prompt) "." }
                    @else { (view.headline) }
                }
                @match self.notice {
                    Notice::Refused(failure, _) => p #notice .refusal { (explain(failure, &Back::to_match(self.id))) },
                    Notice::Hint(hint) => p #notice .hint { (hint.message) },
                    Notice::RulesKept => p #notice .hint { "You have already begun this word, so it keeps its rules." },
                    _ => p #notice { (self.aside()) },
                }
            }
        }
    }

    /// For when there is no refusal or hint to show.
    fn aside(&self) -> Markup {
        let (state, who) = (&self.state, &self.visitor.holder);
        let (round, is_member) = (&state.metadata.round, self.visitor.account.is_some());
        let is_fresh = self.view.history.is_empty() && !self.is_over();
        let is_daily = policy::is_daily(&*state.game) && results::counts(&*state.game);
        // What is said of a list has examples from it, so it is for whoever gave the list.
        let gave_list = state.metadata.host.as_ref().is_none_or(|host| host == who);
        let notes = (is_fresh && gave_list).then(|| policy::list_notes(&*state.game).join(" "));
        html! {
            @if self.may_join() {
            } @else if self.seat.is_none() {
                "You are watching."
                @if state.involves(who) {
                    " " (notes.unwrap_or_default())
                } @else if !is_member && state.has_member() {
                    " If this is your game, " a href=(Back::to_match(self.id).through("/log-in")) { "log in" } "."
                }
            } @else if self.behind.is_some() {
                "The next game has begun. Press Play again to go to it."
            } @else if self.is_covered {
                "Pass the screen on. Nobody else should be looking."
            } @else if state.is_over_for(who) && !self.is_over() {
                "You are out. The others play on."
            } @else if round.is_replay {
                "This game has ended once, so playing on changes no score."
            } @else if let Some(previous) = round.previous.as_ref().filter(|_| is_fresh) {
                "Last game: " (previous.headline)
                @if let Some(path) = self.path_of(state.previous_id()) { " " a href=(path) { "See it" } }
            } @else if is_member && is_daily && round.result.is_none() {
                "You have played this word both as a guest and logged in, so this game does not count."
            } @else if is_member && is_daily && self.is_over() {
                "Your statistics count a day's word once, as you first finish it."
            } @else {
                (notes.unwrap_or_default())
            }
        }
    }
}
