//! The buttons below the board.

use maud::{Markup, html};
use parlour_engine::bots::review::Review;
use parlour_play::policy::sharing::called;
use parlour_play::policy::{self, Action, Company};

use super::Scene;
use crate::match_state::Holder;
use crate::pages::{match_path, summary};

impl Scene<'_> {
    fn company(&self) -> Company {
        self.state.company(&self.visitor.holder)
    }

    pub(super) fn actions(&self) -> Markup {
        let (game, share) = (&*self.state.game, &self.view.screen.share);
        html! {
            @if let Some(share) = share { pre #share { (share) } }
            @match self.seat {
                Some(seat) if self.is_covered => {
                    button.primary #look name="op" value="look" { "I am " (called(game, seat)) ": show my hand" }
                }
                Some(seat) if !self.is_over() => {
                    @for action in policy::offered(game, seat, self.company()) { (self.button(action)) }
                }
                Some(_) => {
                    @if share.is_some() {
                        button.scripted type="button" data-copy="share" { "Copy result" }
                    }
                    (self.way_on())
                    a.button href="/statistics" { "Statistics" }
                }
                None => (self.another_game()),
            }
            @if Review::is_on_offer(game) {
                a.button #review href={ (match_path(self.behind.as_deref().unwrap_or(self.id))) "/review" } { "Review" }
            }
            @if let Some(path) = self.path_of(self.state.previous_id()).filter(|_| self.is_over()) {
                a.button rel="prev" href=(path) { "The game before" }
            }
        }
    }

    /// For a player whose round has ended.
    fn way_on(&self) -> Markup {
        let metadata = &self.state.metadata;
        let of_match = metadata.round.of_match.as_deref().filter(|_| self.behind.is_none());
        html! {
            @if let Some(path) = self.path_of(of_match) {
                a.button.primary href=(path) { "The latest game" }
            } @else if of_match.is_some() || metadata.seats.contains(&Holder::GONE) {
                (self.another_game())
            } @else {
                button.primary #again name="op" value="restart" {
                    @if summary::has_word(&self.state) { "New word" } @else { "Play again" }
                }
                @if policy::can_undo(&*self.state.game, self.company()) { (self.button(Action::Undo)) }
            }
        }
    }

    fn another_game(&self) -> Markup {
        html! {
            a.button href={ "/play/" (self.game.name) } {
                @if self.state.involves(&self.visitor.holder) { "Start another game" } @else { "Start your own" }
            }
        }
    }

    fn button(&self, action: Action) -> Markup {
        html! {
            @match action {
                Action::Hint if self.state.is_word_exposed() => {},
                Action::Hint => button name="op" value="hint" disabled[!self.is_my_turn()] { "Hint" },
                Action::Undo => button name="op" value="undo" disabled[!policy::can_undo(&*self.state.game, self.company())] { "Undo" },
                Action::Clear => button name="op" value="restart" { "Clear" },
                // It opens to ask, with scripts or without.
                Action::Resign => details.confirm {
                    summary.button { "Resign" }
                    button name="op" value="resign" { "Yes, resign and lose" }
                },
            }
        }
    }
}
