//! The page on which a game starts.

use axum::extract::rejection::{FormRejection, PathRejection};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::{Extension, Form};
use maud::{Markup, html};
use parlour_engine::wording::capitalised;
use parlour_engine::{GameInfo, Level, Settings};
use parlour_play::policy;

use super::choices::{Choices, Mode};
use super::form::{self, Mistakes, name_field};
use super::{Back, Page, home, options, redirect, seat};
use crate::Shared;
use crate::beginning;
use crate::failure::Failure;
use crate::throttle::Client;
use crate::visitor::Visitor;

fn find(app: &Shared, name: Result<Path<String>, PathRejection>) -> Result<GameInfo, Failure> {
    name.ok().and_then(|name| app.catalog.find(&name).ok()).ok_or_else(Failure::not_found)
}

pub(super) async fn show(
    State(app): State<Shared>,
    name: Result<Path<String>, PathRejection>,
    visitor: Visitor,
) -> Result<Response, Failure> {
    Ok(page(&app, &find(&app, name)?, visitor, &Choices::default(), &Mistakes::default()))
}

pub(super) async fn start(
    State(app): State<Shared>,
    name: Result<Path<String>, PathRejection>,
    Extension(client): Extension<Client>,
    mut visitor: Visitor,
    form: Result<Form<Choices>, FormRejection>,
) -> Result<Response, Failure> {
    let (game, Form(choices)) = (find(&app, name)?, form?);
    let opened = async {
        visitor.check_session(choices.member.is_some())?;
        app.throttle.new_match(client)?;
        let mut state = choices.set_up(&app, client, &game, &visitor).await?;
        state.metadata.origin = choices.fingerprint();
        Ok(beginning::begin(&app, &visitor.holder, state).await?)
    };
    Ok(match opened.await {
        Ok(begun) => {
            visitor.remember_name(&visitor.name(choices.name.as_deref()));
            redirect(visitor, &seat::path_to(&begun))
        }
        Err(mistakes) => page(&app, &game, visitor, &choices, &mistakes),
    })
}

fn page(
    app: &Shared,
    game: &GameInfo,
    visitor: Visitor,
    choices: &Choices,
    mistakes: &Mistakes,
) -> Response {
    let back = Back::to_setup(game);
    let title = capitalised(game.title);
    let usual = app.catalog.start(game.name, &Settings::new());
    let levels = usual.map_or_else(|_| Level::ALL.to_vec(), |game| game.levels());
    let content = html! {
        div.setup {
            section.about {
                h1 { (title) }
                p { (policy::about(game)) }
                (home::picture(&app.catalog, game))
            }
            // A browser would name one mistake at a time.
            form.sheet #start method="post" action={ "/play/" (game.name) } novalidate data-in-place {
                input type="hidden" name="once";
                (form::who(&visitor, choices.name.as_deref(), mistakes))
                @match game.marks {
                    [mine, theirs, ..] => (opponents(&levels, game, choices, [mine, theirs], mistakes)),
                    _ => (words(game, choices, mistakes)),
                }
                (options::fields(game, &choices.options, mistakes))
                (mistakes.others(&back))
                button.primary { "Start" }
            }
        }
    };
    Page { back, ..Page::new(&title, content) }.send(visitor, mistakes.first())
}

fn radio(field: &str, value: &str, label: &str, chosen: bool) -> Markup {
    html! { label { input type="radio" name=(field) value=(value) checked[chosen]; span { (label) } } }
}

fn opponents(
    levels: &[Level],
    game: &GameInfo,
    choices: &Choices,
    [mine, theirs]: [&str; 2],
    mistakes: &Mistakes,
) -> Markup {
    let chosen = choices.level().unwrap_or(Level::Medium).min(levels[levels.len() - 1]);
    let (mode, first) =
        (choices.mode(game).unwrap_or(Mode::Computer), choices.first.as_deref().unwrap_or(mine));
    let count = choices.players(game).unwrap_or(game.fewest_players).max(2);
    html! {
        @if game.players().count() > 1 {
            fieldset.pills {
                legend { "Players" }
                @for own in game.players().filter(|own| *own > 1) { (radio("players", &own.to_string(), &own.to_string(), own == count)) }
                (mistakes.note("players"))
            }
        }
        fieldset.modes {
            legend { "Play against" }
            div {
                (radio("mode", "computer", "The computer", mode == Mode::Computer))
                fieldset.pills.detail aria-label="Level" {
                    @for &level in levels {
                        @let name = level.to_string();
                        (radio("level", &name, &capitalised(&name), level == chosen))
                    }
                    (mistakes.note("level"))
                }
            }
            div {
                (radio("mode", "screen", "Somebody at this screen", mode == Mode::Screen))
                div.detail { (name_field("other", "Their name", &choices.other, mistakes)) }
            }
            div { (radio("mode", "friend", "A friend, by sending a link", mode == Mode::Friend)) }
        }
        fieldset.pills {
            legend { "Who starts" }
            @for (value, label) in [(mine, "Me"), (theirs, "Them"), ("random", "Toss a coin")] {
                (radio("first", value, label, value == first))
            }
            (mistakes.note("first"))
        }
    }
}

/// The ways to a secret, in a game for one that has more than one way.
fn words(game: &GameInfo, choices: &Choices, mistakes: &Mistakes) -> Markup {
    let (mode, secret) = (
        choices.mode(game).unwrap_or(Mode::Random),
        game.settings().find(|setting| setting.secret),
    );
    let has_daily = game.date_setting().is_some();
    html! {
        @if has_daily || secret.is_some() {
            fieldset.modes {
                legend { "The word" }
                div { (radio("mode", "random", "A random word", mode == Mode::Random)) }
                @if has_daily { div { (radio("mode", "daily", "Today's word", mode == Mode::Daily)) } }
                @if let Some(secret) = secret {
                    div {
                        (radio("mode", "challenge", "My word, for a friend to guess", mode == Mode::Challenge))
                        (options::secret_field(&secret, &choices.options, mistakes))
                    }
                }
            }
            input type="hidden" name="date";
        }
    }
}
