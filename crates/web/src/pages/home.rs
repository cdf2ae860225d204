//! The front page: the games on offer, and the visitor's matches in play.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::wording::capitalised;
use parlour_engine::{Catalog, GameInfo, Settings};
use parlour_html::board;
use serde::Deserialize;

use super::{Page, guest_games, match_list};
use crate::Shared;
use crate::failure::Failure;
use crate::visitor::Visitor;
use crate::workers::blocking;

#[derive(Deserialize)]
pub(super) struct Paging {
    /// How many of the latest unfinished matches are on earlier pages.
    after: usize,
}

pub(super) async fn show(
    State(app): State<Shared>,
    visitor: Visitor,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Response, Failure> {
    let (worker, own, skipped) =
        (app.clone(), visitor.clone(), paging.map_or(0, |paging| paging.after));
    let matches = blocking(move || Ok(match_list::lists(&worker, &own, skipped))).await?;
    let content = html! {
        (guest_games::reminder(&app, &visitor))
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
        (matches)
    };
    Ok(Page::new("Games", content).send(visitor, None))
}

/// A game some moves in, as decoration.
pub(super) fn picture(catalog: &Catalog, game: &GameInfo) -> Markup {
    let (moves, secret) = game.presentation.sample;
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
