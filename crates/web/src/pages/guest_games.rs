//! Asking somebody who has logged in whether the games of this browser's guest are theirs.

use axum::Form;
use axum::extract::State;
use axum::extract::rejection::FormRejection;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::wording::counted;
use serde::Deserialize;

use super::{Back, Page, match_list, redirect};
use crate::failure::Failure;
use crate::visitor::Visitor;
use crate::{Shared, adoption, play};

pub(super) const PATH: &str = "/guest-games";
const MOST_SHOWN: usize = 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Answer {
    mine: Option<String>,
    back: Back,
}

type Submitted = Result<Form<Answer>, FormRejection>;

pub(super) async fn ask(
    State(app): State<Shared>,
    visitor: Visitor,
    form: Submitted,
) -> Result<Response, Failure> {
    let back = form?.0.back;
    let games = visitor.account.as_ref().map(|own| adoption::on_offer(&app, &visitor.guest, own));
    let Some(games) = games.filter(|games| !games.is_empty()) else {
        return Ok(redirect(visitor, &back.path(&app.catalog)));
    };
    let guest = Visitor { holder: visitor.guest.clone(), ..visitor.clone() };
    let content = html! {
        form.sheet #guest-games method="post" action=(PATH) data-in-place {
            h1 { "Are these games yours?" }
            p {
                "Somebody has played " (counted(games.len(), "game")) " in this browser as a guest. "
                "If it was you, they go to your account and count in your statistics, for good. "
                "If not, they are here again when you log out."
            }
            input type="hidden" name="back" value=(back.name());
            div.row {
                button name="mine" { "Yes, they are mine" }
                button { "No, leave them" }
            }
        }
        section.matches {
            ul { @for live in games.iter().take(MOST_SHOWN) {
                li { (match_list::link(&live.id, &live.state(), &guest)) }
            } }
            @if games.len() > MOST_SHOWN { p.aside { "And " (games.len() - MOST_SHOWN) " older." } }
        }
    };
    Ok(Page { back, ..Page::new("Games of a guest", content) }.send(visitor, None))
}

pub(super) async fn answer(
    State(app): State<Shared>,
    mut visitor: Visitor,
    form: Submitted,
) -> Result<Response, Failure> {
    let Form(Answer { mine, mut back }) = form?;
    let account = visitor.account.clone().ok_or_else(Failure::logged_out)?;
    if mine.is_some() {
        let (worker, guest) = (app.clone(), visitor.guest.clone());
        let adopt = async move { adoption::adopt(&worker, &guest, &account).await };
        let merged = play::uninterrupted(adopt).await?;
        if let Some((_, own)) = merged.iter().find(|(gone, _)| gone == back.name()) {
            back = Back::to_match(own);
        }
    } else {
        visitor.cookies.decline_guest_games();
    }
    Ok(redirect(visitor, &back.path(&app.catalog)))
}

/// For somebody who has left the question without an answer.
pub(super) fn reminder(app: &Shared, visitor: &Visitor) -> Markup {
    let account = visitor.account.as_ref().filter(|_| !visitor.cookies.has_declined_guest_games());
    html! {
        @if account.is_some_and(|own| !adoption::on_offer(app, &visitor.guest, own).is_empty()) {
            p.banner { "A guest has played in this browser. " a href=(PATH) { "Was it you?" } }
        }
    }
}
