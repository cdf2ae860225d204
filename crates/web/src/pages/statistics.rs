//! A player's own record in each game.

use axum::extract::State;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::wording::capitalised;
use parlour_engine::{Catalog, GameInfo};
use parlour_players::Tally;

use super::{Back, Page};
use crate::Shared;
use crate::failure::Failure;
use crate::visitor::Visitor;
use crate::workers::blocking;

pub(super) async fn show(State(app): State<Shared>, visitor: Visitor) -> Result<Response, Failure> {
    let back = Back::to_statistics();
    let content = match visitor.account.clone() {
        Some(account) => {
            let (name, worker) = (account.name.clone(), app.clone());
            let statistics = blocking(move || Ok(worker.players.statistics(&account)?)).await?;
            html! {
                div.welcome { h1 { bdi { (name) } "'s statistics" } }
                div.records {
                    @for game in app.catalog.games() { (record(&app.catalog, &game, &statistics.game(game.name))) }
                }
            }
        }
        None => html! {
            section.sheet {
                h1 { "Statistics" }
                p { "Wins, streaks and guesses are kept for players who have an account." }
                div.row {
                    a.button.primary href=(back.through("/sign-up")) { "Sign up" }
                    a.button href=(back.through("/log-in")) { "Log in" }
                }
            }
        },
    };
    Ok(Page { back, ..Page::new("Statistics", content) }.send(visitor, None))
}

fn record(catalog: &Catalog, game: &GameInfo, tally: &Tally) -> Markup {
    let chart = tally.chart(catalog, game);
    let figures = [
        Some(("Played", tally.played())),
        Some(("Won", tally.won)),
        (!game.marks.is_empty()).then_some(("Drawn", tally.drawn)),
        Some(("Lost", tally.lost)),
        Some(("Streak", tally.streak)),
        Some(("Best streak", tally.best_streak)),
    ];
    html! {
        section.sheet id=(game.name) {
            h2 { a href={ "/play/" (game.name) } { (capitalised(game.title)) } }
            dl { @for (label, figure) in figures.into_iter().flatten() {
                div { dt { (label) } dd { (figure) } }
            } }
            @if let Some(most) = chart.iter().max() {
                table {
                    caption { "Wins by number of guesses" }
                    @for (guesses, wins) in (1..).zip(&chart) {
                        tr {
                            th scope="row" { (guesses) }
                            td { progress value=(wins) max=(most.max(&1)) aria-hidden="true" {} }
                            td { (wins) }
                        }
                    }
                }
            }
        }
    }
}
