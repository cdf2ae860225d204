//! The front page: the games on offer, and the visitor's matches in play.

use std::cmp::Reverse;

use axum::extract::State;
use axum::response::Response;
use maud::{Markup, html};

use super::{Page, match_path};
use crate::Catalog;
use crate::engine::wording::capitalised;
use crate::engine::{GameInfo, Player, Settings};
use crate::html::board;
use crate::web::Shared;
use crate::web::match_state::MatchState;
use crate::web::visitor::Visitor;

const MATCHES_LISTED: usize = 12;

pub(super) async fn show(State(app): State<Shared>, visitor: Visitor) -> Response {
    let mut own = app.matches.all();
    own.retain(|live| {
        let state = live.state();
        state.involves(&visitor.holders) && !state.game.status().is_over()
    });
    own.sort_by_cached_key(|live| Reverse(live.state().touched));
    let content = html! {
        div.welcome {
            h1 { "What shall we play?" }
            p { "Alone, against the computer, or with a friend. No account needed." }
        }
        ul.games {
            @for game in app.catalog.games() {
                li { a href={ "/play/" (game.name) } {
                    (picture(&app.catalog, &game))
                    h2 { (capitalised(game.title)) }
                    p { (game.summary) }
                } }
            }
        }
        @if !own.is_empty() {
            section.resume {
                h2 { "Carry on" }
                ul { @for live in own.iter().take(MATCHES_LISTED) {
                    li { a href=(match_path(&live.id)) { (summary(&live.state())) } }
                } }
            }
        }
    };
    Page::new("Games", content).send(visitor, None)
}

fn summary(state: &MatchState) -> Markup {
    let names: Vec<_> = state.game.players().iter().map(Player::name).collect();
    html! {
        b { (capitalised(state.game.info().title)) } " "
        span { (names.join(" and ")) } " "
        em { (state.game.view().headline) }
    }
}

/// A game some moves in, as decoration.
pub(super) fn picture(catalog: &Catalog, game: &GameInfo) -> Markup {
    let (moves, secret) = game.showing.sample;
    let settings = secret.into_iter().fold(Settings::new(), Settings::secret);
    let screen = catalog.start(game.name, &settings).ok().and_then(|mut played| {
        moves.split_whitespace().try_for_each(|text| played.play(text)).ok()?;
        let mut screen = played.view().screen;
        screen.rows.iter_mut().flatten().for_each(|cell| cell.changed = false);

        Some(screen)
    });
    html! {
        div.picture aria-hidden="true" {
            @if let Some(screen) = screen { (super::board::gallows(&screen)) (board(&screen)) }
        }
    }
}
