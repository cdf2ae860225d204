//! A match's page, as one visitor sees it.

use maud::{Markup, html};

use super::board::{Controls, board};
use super::{Page, match_path, name_field};
use crate::engine::screen::Layout;
use crate::engine::wording::capitalised;
use crate::engine::{GameInfo, Hint, Player, Seat, Status, View};
use crate::policy::{self, Action};
use crate::web::failure::Failure;
use crate::web::match_state::{Holder, MatchState};
use crate::web::visitor::Visitor;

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
}

fn is_local(origin: &str) -> bool {
    ["http://localhost", "http://127.", "http://[::1]"].iter().any(|it| origin.starts_with(it))
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        id: &'a str,
        state: &'a MatchState,
        visitor: &'a Visitor,
        notice: &'a Notice,
    ) -> Self {
        let seat = state.seat_of(&visitor.holders);
        let view = seat.map_or_else(|| state.game.view(), |seat| state.game.view_for(seat));
        Self { id, state, visitor, notice, game: state.game.info(), seat, view }
    }

    fn is_over(&self) -> bool {
        self.view.status.is_over()
    }

    fn is_my_turn(&self) -> bool {
        self.seat.is_some_and(|seat| self.view.status == Status::Turn(seat))
    }

    fn may_join(&self) -> bool {
        self.state.vacancy().is_some() && !self.state.involves(&self.visitor.holders)
    }

    pub(super) fn page(&self) -> Page {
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
        let waiting = !self.is_over() && !self.is_my_turn() && !self.may_join();
        let refresh = waiting.then(|| match_path(self.id));
        Page { back: Some(self.id.to_owned()), refresh, ..Page::new(&title, content) }
    }

    /// The part that changes. The script patches it in place, child by child, so every part is
    /// always present, if need be empty.
    pub(super) fn fragment(&self) -> Markup {
        let (path, version) = (match_path(self.id), self.state.metadata.version);
        let controls = Controls {
            enabled: self.seat.is_some() && !self.is_over(),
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
                data-over[self.is_over()] data-refused[matches!(self.notice, Notice::Refused(..))] {
                div.lobby { (self.lobby(&path)) }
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
            }
        }
    }

    fn lobby(&self, path: &str) -> Markup {
        html! {
            @if self.may_join() {
                form.sheet #join method="post" action={ (path) "/join" } {
                    h2 { "There is a seat for you" }
                    div.row {
                        @if self.visitor.account.is_none() {
                            (name_field("name", "Your name", &self.visitor.name(None)))
                        }
                        button.primary { "Join the game" }
                    }
                }
            } @else if self.state.vacancy().is_some() {
                div.sheet {
                    div.row {
                        label.field {
                            "Send a friend this link"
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
        let seconds = self.view.seconds;
        html! {
            @if self.game.seats().len() > 1 {
                @for (seat, player) in self.game.seats().zip(&self.view.players) {
                    (self.player(seat, player))
                }
            }
            @if let Some(chances) = self.view.screen.chances {
                p.chip { "Chances left " b #chances { (chances) } }
            }
            @if self.game.showing.clock {
                p.chip { "Time " b #clock role="timer" data-seconds=(seconds) {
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
            (Some(level), _) => Some(level.to_string()),
            (_, Holder::Vacant) => Some("invited".to_owned()),
            _ => (self.seat == Some(seat) && !shared).then(|| "you".to_owned()),
        };
        html! {
            p.chip.active[active] {
                i.mark.disc[disc].second[seat != Seat::FIRST] { (self.game.mark(seat).unwrap_or("")) }
                bdi { (player.name()) }
                @if let Some(role) = role { small { (role) } }
                b { span.unseen { "Wins: " } (self.state.wins(seat)) }
            }
        }
    }

    fn status(&self) -> Markup {
        let (view, thinking) = (&self.view, self.state.awaits_computer());
        let is_counted_daily = self.visitor.account.is_some()
            && self.is_over()
            && policy::results::day(&self.game, self.state.game.settings()).is_some();
        let headline = match (self.seat, view.status) {
            (None, Status::Turn(seat)) if self.game.seats().len() == 1 => {
                format!("{} is guessing.", view.players[seat.index()].name())
            }
            (Some(_), Status::Turn(_)) if self.game.seats().len() == 1 => {
                format!("{}.", view.screen.prompt)
            }
            _ => view.headline.clone(),
        };
        html! {
            div.status role="status" {
                span.unseen { (super::board::last_move(view)) }
                p #headline .thinking[thinking] { (headline) }
                @match self.notice {
                    Notice::Refused(failure, _) => p #notice .refusal { (failure.problem.message) },
                    Notice::Hint(hint) => p #notice .hint { (hint.message) },
                    _ if self.seat.is_none() && !self.may_join() => p #notice { "You are watching." },
                    _ if is_counted_daily => p #notice { "Only your first go at a day's word counts in your statistics." },
                    _ => p #notice {},
                }
            }
        }
    }

    fn actions(&self) -> Markup {
        let company = self.state.company(&self.visitor.holders);
        let offered = self.seat.map(|seat| policy::offered(&*self.state.game, seat, company));
        let (has_word, share) = (self.game.settings().any(|it| it.secret), &self.view.screen.share);
        html! {
            @if let Some(share) = share { pre #share { (share) } }
            @if self.seat.is_none() {
                a.button href={ "/play/" (self.game.name) } { "Start your own" }
            } @else if self.is_over() {
                button.primary #again name="op" value="restart" {
                    @if has_word { "New word" } @else { "Play again" }
                }
                @if share.is_some() {
                    button.scripted type="button" data-copy="share" { "Copy result" }
                }
                a.button href="/statistics" { "Statistics" }
            } @else {
                @for action in offered.unwrap_or_default() { (self.button(action)) }
            }
        }
    }

    fn button(&self, action: Action) -> Markup {
        html! {
            @match action {
                Action::Hint => button name="op" value="hint" disabled[!self.is_my_turn()] { "Hint" },
                Action::Undo => button name="op" value="undo" disabled[self.view.history.is_empty()] { "Undo" },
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
