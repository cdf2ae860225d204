//! A match's page, as one visitor sees it.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::bots::review::Review;
use parlour_engine::screen::Layout;
use parlour_engine::wording::capitalised;
use parlour_engine::{GameInfo, Hint, Player, Seat, Status, View};
use parlour_play::policy::sharing::called;
use parlour_play::policy::{self, Action, Company};

use super::board::{Controls, board};
use super::form::{self, Mistakes};
use super::{Back, Page, explain, match_path, summary};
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
}

pub(super) struct Scene<'a> {
    id: &'a str,
    state: &'a MatchState,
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
        id: &'a str,
        state: &'a MatchState,
        visitor: &'a Visitor,
        notice: &'a Notice,
    ) -> Self {
        let seat = state.seat_of(&visitor.holders);
        let view = summary::view(state, &visitor.holders);
        let is_covered = state.is_guarded(&visitor.holders) && !view.status.is_over();
        Self { id, state, visitor, notice, game: state.game.info(), seat, view, is_covered }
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

    fn company(&self) -> Company {
        self.state.company(&self.visitor.holders)
    }

    fn may_join(&self) -> bool {
        self.state.vacancy().is_some() && !self.state.involves(&self.visitor.holders)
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
        let (path, version) = (match_path(self.id), self.state.metadata.version);
        let controls = Controls {
            enabled: self.seat.is_some()
                && !self.state.is_over_for(&self.visitor.holders)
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
                data-involved[self.state.involves(&self.visitor.holders)] data-over[self.is_over()]
                data-refused=[self.failure().map(|failure| failure.problem.code)] {
                div.lobby { (self.lobby(&path)) }
                p #mode { (summary::mode(self.state, &self.visitor.holders)) }
                div.players { (self.players()) }
                form #play method="post" action=(path) {
                    input type="hidden" name="version" value=(version);
                    (self.status())
                    (board(&self.view.screen, &controls))
                    (self.caption())
                }
                form #actions method="post" action=(path) {
                    input type="hidden" name="version" value=(version);
                    (self.actions())
                }
                p #expiry .aside { (self.expiry()) }
            }
        }
    }

    fn expiry(&self) -> Markup {
        let is_own = self.state.involves(&self.visitor.holders);
        html! {
            @if let Some(expiry) = summary::expiry(self.state, self.visitor).filter(|_| is_own) {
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
        html! {
            p.chip.active[active] {
                i.mark.disc[disc].second[seat != Seat::FIRST] { (self.game.mark(seat).unwrap_or("")) }
                bdi { (player.name()) }
                @if let Some(role) = role { small.spare[role != "you" && role != "out"] { (role) } }
                b { span.unseen { "Wins: " } (self.state.wins(seat)) }
            }
        }
    }

    fn status(&self) -> Markup {
        let (view, thinking) = (&self.view, self.state.awaits_computer());
        html! {
            div.status role="status" {
                span.unseen { (super::board::last_move(view)) }
                p #headline .thinking[thinking] tabindex="-1" {
                    @if self.is_my_turn() && view.players.len() == 1 { (view.screen.prompt) "." }
                    @else { (view.headline) }
                }
                @match self.notice {
                    Notice::Refused(failure, _) => p #notice .refusal { (explain(failure, &Back::to_match(self.id))) },
                    Notice::Hint(hint) => p #notice .hint { (hint.message) },
                    _ => p #notice { (self.aside()) },
                }
            }
        }
    }

    /// What else is worth knowing, while there is no refusal or hint to show.
    fn aside(&self) -> Markup {
        let (metadata, is_member) = (&self.state.metadata, self.visitor.account.is_some());
        let is_fresh = self.view.history.is_empty() && !self.is_over();
        let is_reopened =
            self.game.undo && metadata.result.is_none() && metadata.recorded.is_none();
        html! {
            @if self.may_join() {
            } @else if self.seat.is_none() {
                "You are watching."
                @if !is_member && self.state.has_member() && !self.state.involves(&self.visitor.holders) {
                    " If this is your game, " a href=(Back::to_match(self.id).through("/log-in")) { "log in" } "."
                }
            } @else if self.is_covered {
                "Pass the screen on. Nobody else should be looking."
            } @else if self.state.is_over_for(&self.visitor.holders) && !self.is_over() {
                "You are out. The others play on."
            } @else if let Some(last) = metadata.last_headline.as_ref().filter(|_| is_fresh) {
                "Last game: " (last)
            } @else if is_member && is_reopened {
                "This game has ended once, so playing on does not change your statistics."
            } @else if is_member && self.is_over() && policy::is_daily(&*self.state.game) {
                "Your statistics count a day's word once, as you first finish it."
            } @else if is_fresh && metadata.list_bytes > 0 {
                (policy::list_notes(&*self.state.game).join(" "))
            }
        }
    }

    fn actions(&self) -> Markup {
        let (game, share) = (&*self.state.game, &self.view.screen.share);
        let is_deserted = self.state.metadata.seats.contains(&Holder::GONE);
        html! {
            @if let Some(share) = share { pre #share { (share) } }
            @match self.seat {
                Some(seat) if self.is_covered => {
                    button.primary #look name="op" value="look" { "I am " (called(game, seat)) ": show my hand" }
                }
                Some(seat) if !self.is_over() => {
                    @for action in policy::offered(game, seat, self.company()) { (self.button(action)) }
                }
                Some(_) if !is_deserted => {
                    @if share.is_some() {
                        button.scripted type="button" data-copy="share" { "Copy result" }
                    }
                    button.primary #again name="op" value="restart" {
                        @if summary::has_word(self.state) { "New word" } @else { "Play again" }
                    }
                    @if policy::can_undo(game, self.company()) { (self.button(Action::Undo)) }
                    a.button href="/statistics" { "Statistics" }
                }
                _ => a.button href={ "/play/" (self.game.name) } {
                    @if self.state.involves(&self.visitor.holders) { "Start another game" } @else { "Start your own" }
                },
            }
            @if Review::is_on_offer(game) {
                a.button href={ (match_path(self.id)) "/review" } { "Review" }
            }
        }
    }

    fn button(&self, action: Action) -> Markup {
        html! {
            @match action {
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
