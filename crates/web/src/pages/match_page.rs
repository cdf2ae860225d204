//! A match's page, as one visitor sees it.

mod actions;
mod status;

use std::sync::Arc;

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::screen::Layout;
use parlour_engine::wording::capitalised;
use parlour_engine::{GameInfo, Hint, Player, Seat, Status, View};
use parlour_play::policy;

use super::board::{Controls, board};
use super::form::{self, Mistakes};
use super::{Back, Page, match_path, summary};
use crate::Shared;
use crate::failure::{Failure, LOGGED_OUT};
use crate::match_state::{Holder, MatchState};
use crate::visitor::Visitor;

/// What a request has to show besides the match.
pub(super) enum Notice {
    None,
    /// With what was typed.
    Refused(Failure, String),
    Hint(Hint),
    /// A word that is still being typed.
    Draft(String),
    /// A day's word was chosen again with other rules, too late.
    RulesKept,
}

pub(super) struct Scene<'a> {
    app: &'a Shared,
    id: &'a str,
    version: u64,
    /// The round on show.
    state: Arc<MatchState>,
    /// Its id, if it is not the one in play: somebody else has begun the next.
    behind: Option<String>,
    visitor: &'a Visitor,
    notice: &'a Notice,
    game: GameInfo,
    seat: Option<Seat>,
    view: View,
    /// Whether the hand of the one to move is out of sight, on a screen that is shared.
    is_covered: bool,
}

fn is_local(origin: &str) -> bool {
    ["http://localhost", "http://127.", "http://[::1]"]
        .iter()
        .any(|prefix| origin.starts_with(prefix))
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        app: &'a Shared,
        id: &'a str,
        state: Arc<MatchState>,
        visitor: &'a Visitor,
        notice: &'a Notice,
    ) -> Self {
        let (who, version) = (&visitor.holder, state.metadata.version);
        let previous = state.previous_id().filter(|_| state.is_behind(who));
        let (behind, state) = match previous.and_then(|id| app.matches.find(id)) {
            Some(round) => (Some(round.id.clone()), round.state()),
            None => (None, state),
        };
        let (game, seat, view) =
            (state.game.info(), state.seat_of(who), summary::view(&state, who));
        let is_covered = state.is_guarded(who) && !view.status.is_over();
        Self { app, id, version, state, behind, visitor, notice, game, seat, view, is_covered }
    }

    /// For the one who is to move, who has shown that they have the screen.
    pub(super) fn uncovered(self) -> Self {
        match self.is_covered {
            true => Self { view: self.state.game.view_as(self.seat), is_covered: false, ..self },
            false => self,
        }
    }

    fn is_over(&self) -> bool {
        self.view.status.is_over()
    }

    fn is_my_turn(&self) -> bool {
        self.seat.is_some_and(|seat| self.view.status == Status::Turn(seat)) && !self.is_covered
    }

    fn failure(&self) -> Option<&Failure> {
        if let Notice::Refused(failure, _) = self.notice { Some(failure) } else { None }
    }

    /// The path of another round or match, unless that has been deleted.
    fn path_of(&self, id: Option<&str>) -> Option<String> {
        self.app.matches.find(id?).map(|live| match_path(&live.id))
    }

    fn may_join(&self) -> bool {
        self.state.vacancy().is_some() && !self.state.involves(&self.visitor.holder)
    }

    /// The whole page.
    pub(super) fn send(&self) -> Response {
        let title = capitalised(self.game.title);
        let content = html! {
            h1.compact { (title) }
            (self.fragment())
            details.rules {
                summary { "How to play" }
                p { (policy::help(&*self.state.game)) }
                p.scripted { (self.view.screen.prompt) ": click, tap, or just type." }
            }
        };
        let awaits_other =
            !(self.is_my_turn() || self.is_covered) || self.state.vacancy().is_some();
        let waiting = !self.is_over() && awaits_other && !self.may_join();
        let failure = self.failure();
        let is_told = self.visitor.has_lapsed()
            || failure.is_some_and(|failure| failure.problem.code == LOGGED_OUT);
        let refresh = (waiting && !is_told).then(|| match_path(self.id));
        Page { back: Back::to_match(self.id), refresh, ..Page::new(&title, content) }
            .send(self.visitor.clone(), failure)
    }

    /// The part that changes. The script patches it in place, child by child, so every part is
    /// always present, if need be empty.
    pub(super) fn fragment(&self) -> Markup {
        let (path, version) = (match_path(self.id), self.version);
        let hidden = html! { input type="hidden" name="version" value=(version); (form::member(self.visitor)) };
        let controls = Controls {
            enabled: self.seat.is_some()
                && !self.state.is_over_for(&self.visitor.holder)
                && !self.is_covered,
            hinted: if let Notice::Hint(hint) = self.notice { Some(&hint.input) } else { None },
            draft: match self.notice {
                Notice::Refused(failure, _) if failure.problem.code == "stale" => "",
                Notice::Draft(draft) | Notice::Refused(_, draft) => draft,
                _ => "",
            },
        };
        let turn = self.seat.filter(|_| self.is_my_turn()).map(Seat::index);
        html! {
            div #table data-path=(path) data-version=(version) data-turn=[turn]
                data-involved[self.state.involves(&self.visitor.holder)] data-over[self.is_over()]
                data-refused=[self.failure().map(|failure| failure.problem.code)] {
                div.lobby { (self.lobby(&path)) }
                p #mode { (summary::mode(&self.state, &self.visitor.holder)) }
                div.players { (self.players()) }
                form #play method="post" action=(path) {
                    div hidden { (hidden) }
                    (self.status())
                    (board(&self.view.screen, &controls))
                    (self.caption())
                }
                form #actions method="post" action=(path) {
                    div hidden { (hidden) }
                    (self.actions())
                }
                p #expiry .aside { (self.expiry()) }
            }
        }
    }

    fn expiry(&self) -> Markup {
        let is_own = self.state.involves(&self.visitor.holder);
        html! {
            @if let Some(expiry) = summary::expiry(&self.state, self.visitor).filter(|_| is_own) {
                "Left alone, this game is " (expiry) "."
                @if self.visitor.account.is_none() && self.visitor.expiry.accounts.is_none() {
                    " " a href=(Back::to_match(self.id).through("/sign-up")) { "An account" } " keeps it."
                }
            }
        }
    }

    fn lobby(&self, path: &str) -> Markup {
        html! {
            @if self.may_join() {
                form.sheet #join method="post" action={ (path) "/join" } data-in-place {
                    h2 { "There is a seat for you" }
                    div.row {
                        (form::who(self.visitor, None, &Mistakes::default()))
                        button.primary { "Join the game" }
                    }
                }
            } @else if self.state.vacancy().is_some() {
                div.sheet {
                    div.row {
                        label.field {
                            @if self.view.players.len() > 2 { "Send each friend this link" } @else { "Send a friend this link" }
                            input #link readonly value={ (self.visitor.origin) (path) };
                        }
                        button.scripted type="button" data-copy="link" { "Copy" }
                    }
                    @if is_local(&self.visitor.origin) {
                        p.aside {
                            "It opens on this computer only. To let others in, serve with "
                            code { "--bind 0.0.0.0" } " and use this computer's network address."
                        }
                    }
                }
            }
        }
    }

    fn players(&self) -> Markup {
        let (seconds, is_running) =
            (self.view.seconds, !self.is_over() && self.state.vacancy().is_none());
        html! {
            @if self.view.players.len() > 1 {
                @for (seat, player) in self.game.seats().zip(&self.view.players) {
                    (self.player(seat, player))
                }
            }
            @if let Some(chances) = self.view.screen.chances {
                p.chip { "Chances left " b #chances { (chances) } }
            }
            @if self.game.presentation.clock {
                p.chip { "Time " b #clock role="timer" data-seconds=(seconds) data-running[is_running] {
                    (format!("{}:{:02}", seconds / 60, seconds % 60))
                } }
            }
        }
    }

    fn caption(&self) -> Markup {
        let screen = &self.view.screen;
        html! {
            p #caption {
                @for score in &screen.score { span.chip { bdi { (score.label) } " " b { (score.points) } } " " }
                @if let Some(caption) = &screen.caption { span { (caption) } }
            }
        }
    }

    fn player(&self, seat: Seat, player: &Player) -> Markup {
        let active = [Status::Turn(seat), Status::Won(seat)].contains(&self.view.status);
        let disc = self.view.screen.layout == Layout::Discs;
        let holder = &self.state.metadata.seats[seat.index()];
        let shared = self.state.metadata.seats.iter().all(|other| other == holder);
        let role = match (player.level(), holder) {
            _ if self.view.out.contains(&seat) => Some("out".to_owned()),
            (Some(level), _) => Some(level.to_string()),
            (_, Holder::Vacant) => Some("invited".to_owned()),
            _ => (self.seat == Some(seat) && !shared).then(|| "you".to_owned()),
        };
        let mark = self.game.mark(seat).unwrap_or("");
        html! {
            p.chip.active[active] {
                i.mark.disc[disc].second[seat != Seat::FIRST] { (mark) }
                @if player.name() != mark { bdi { (player.name()) } }
                @if let Some(role) = role { small.spare[role != "you" && role != "out"] { (role) } }
                b { span.unseen { "Wins: " } (self.state.wins(seat)) }
            }
        }
    }
}
