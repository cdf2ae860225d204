//! A finished game, move by move.

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use maud::html;
use parlour_engine::Level;
use parlour_engine::bots::review::{Review, SCOPE};
use parlour_engine::wording::capitalised;

use super::{Back, Page, match_path};
use crate::Shared;
use crate::failure::Failure;
use crate::open_matches::Named;
use crate::throttle::Client;
use crate::visitor::Visitor;
use crate::workers::Lane;

pub(super) async fn show(
    State(app): State<Shared>,
    Named(live): Named,
    Extension(client): Extension<Client>,
    visitor: Visitor,
) -> Result<Response, Failure> {
    // Somebody can have begun the next round since the link to this was drawn.
    let (asked, state) = (live.id.clone(), live.state());
    let previous = state.previous_id().filter(|_| !state.game.status().is_over());
    let state = previous.and_then(|id| app.matches.find(id)).unwrap_or(live).state();
    if !state.game.status().is_over() {
        return Err(Failure::not_allowed("A game can be reviewed once it is over."));
    }
    let (game, lane) = (state.game.clone(), Lane::of(&state, Level::Perfect));
    let review =
        app.workers.run(Some(lane), &client.owner(), move || Ok(Review::of(&*game))).await?;
    let review = review.ok_or_else(|| Failure::not_allowed(SCOPE))?;
    let (headings, rows) = review.table();
    let (title, view) =
        (format!("{}: review", capitalised(state.game.info().title)), state.game.view());
    let content = html! {
        section.sheet.review {
            h1 { (title) }
            div { (parlour_html::board(&view.screen)) }
            p { (review.verdict()) }
            table {
                thead { tr { th scope="col" { "#" } @for heading in headings { th scope="col" { (heading) } } } }
                tbody { @for (number, (is_slip, cells)) in (1..).zip(rows) {
                    tr.slip[is_slip] {
                        th scope="row" { (number) @if is_slip { abbr title="gave a result away" { "!" } } }
                        @for cell in cells { td { bdi { (cell) } } }
                    }
                } }
            }
            a.button href=(match_path(&asked)) { "Back to the game" }
        }
    };
    Ok(Page { back: Back::to_match(&asked), ..Page::new(&title, content) }.send(visitor, None))
}
