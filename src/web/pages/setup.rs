//! Choosing how to play a game, and starting it.

use axum::extract::rejection::{FormRejection, PathRejection};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::{Extension, Form};
use maud::{Markup, html};
use serde::Deserialize;

use super::{Page, complaint, home, match_path, name_field, redirect};
use crate::calendar;
use crate::engine::wording::capitalised;
use crate::engine::{Date, GameInfo, Level, Seat, SetupError};
use crate::protocol::{NewMatch, Seated};
use crate::web::failure::Failure;
use crate::web::match_state::{Holder, MatchState};
use crate::web::throttle::Client;
use crate::web::token::token;
use crate::web::visitor::Visitor;
use crate::web::{Shared, play};

/// What a vacant seat is called.
const FRIEND: &str = "Friend";
const LONGEST_SECRET: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Computer,
    Screen,
    Friend,
    Daily,
    Random,
    /// The visitor sets the word, and a friend guesses it.
    Challenge,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Choices {
    name: Option<String>,
    mode: Option<Mode>,
    level: Option<Level>,
    other: String,
    first: Option<String>,
    hard: Option<String>,
    secret: String,
    /// The script fills in the player's own date.
    date: String,
}

impl Choices {
    fn mode(&self, game: &GameInfo) -> Mode {
        let usual = if game.marks.is_empty() { Mode::Random } else { Mode::Computer };
        self.mode.unwrap_or(usual)
    }

    fn level(&self) -> Level {
        self.level.unwrap_or(Level::Medium)
    }
}

fn find(app: &Shared, name: Result<Path<String>, PathRejection>) -> Result<GameInfo, Failure> {
    name.ok().and_then(|name| app.catalog.find(&name).ok()).ok_or_else(Failure::not_found)
}

pub(super) async fn show(
    State(app): State<Shared>,
    name: Result<Path<String>, PathRejection>,
    visitor: Visitor,
) -> Result<Response, Failure> {
    Ok(page(&app, &find(&app, name)?, visitor, &Choices::default(), None))
}

pub(super) async fn start(
    State(app): State<Shared>,
    name: Result<Path<String>, PathRejection>,
    Extension(client): Extension<Client>,
    mut visitor: Visitor,
    form: Result<Form<Choices>, FormRejection>,
) -> Result<Response, Failure> {
    let (game, Form(choices)) = (find(&app, name)?, form?);
    let name = visitor.name(choices.name.as_deref());
    let opened = async {
        app.throttle.new_match(client)?;
        play::open(&app, set_up(&app, client, &game, &choices, &name, visitor.holder())?).await
    };
    Ok(match opened.await {
        Ok(live) => {
            play::follow_up(&app, &live);
            visitor.remember_name(&name);
            redirect(visitor, &match_path(&live.id))
        }
        Err(failure) => page(&app, &game, visitor, &choices, Some(&failure)),
    })
}

fn set_up(
    app: &Shared,
    client: Client,
    game: &GameInfo,
    choices: &Choices,
    name: &str,
    me: Holder,
) -> Result<MatchState, Failure> {
    let (mode, person) = (choices.mode(game), |name: &str| Seated::Person(name.to_owned()));
    let mut request = NewMatch {
        game: game.name.to_owned(),
        players: vec![person(name)],
        first: choices.first.clone(),
        hard: Some(choices.hard.is_some()),
        ..NewMatch::default()
    };
    let mut result = Some(token());
    match mode {
        Mode::Computer => request.players.push(Seated::Computer { computer: choices.level() }),
        Mode::Screen => request.players.push(person(&choices.other)),
        Mode::Friend => request.players.push(person(FRIEND)),
        Mode::Random => {}
        Mode::Daily => {
            let date: Date = match choices.date.as_str() {
                "" => calendar::today()?,
                own => own.parse()?,
            };
            // One id for the day, so that a second go at a known word counts for nothing.
            result = Some(format!("daily-{}-{date}", game.name));
            request.date = Some(date.to_string());
        }
        Mode::Challenge if choices.secret.chars().count() > LONGEST_SECRET => {
            let message = format!("The secret word is at most {LONGEST_SECRET} characters.");
            return Err(SetupError::new(message).into());
        }
        Mode::Challenge => {
            (request.players, result) = (vec![person(FRIEND)], None);
            request.secret = Some(choices.secret.clone());
        }
    }
    let mut state =
        MatchState::new(request.start(&app.catalog)?, client.owner(), |seat| match (mode, seat) {
            (Mode::Friend, Seat::SECOND) | (Mode::Challenge, _) => Holder::Vacant,
            _ => me.clone(),
        });
    state.metadata.result = result;
    state.metadata.host = (mode == Mode::Challenge).then_some(me);
    Ok(state)
}

fn page(
    app: &Shared,
    game: &GameInfo,
    visitor: Visitor,
    choices: &Choices,
    failure: Option<&Failure>,
) -> Response {
    let title = capitalised(game.title);
    let content = html! {
        div.setup {
            section.about {
                h1 { (title) }
                p { (game.rules) }
                (home::picture(&app.catalog, game))
            }
            form.sheet method="post" action={ "/play/" (game.name) } {
                @if visitor.account.is_none() {
                    (name_field("name", "Your name", &visitor.name(choices.name.as_deref())))
                }
                @match game.marks {
                    [mine, theirs, ..] => (opponents(game, choices, mine, theirs)),
                    _ => (words(game, choices)),
                }
                (complaint(failure))
                button.primary { "Start" }
            }
        }
    };
    Page::new(&title, content).send(visitor, failure)
}

fn radio(field: &str, value: &str, label: &str, chosen: bool) -> Markup {
    html! { label { input type="radio" name=(field) value=(value) checked[chosen]; span { (label) } } }
}

fn opponents(game: &GameInfo, choices: &Choices, mine: &str, theirs: &str) -> Markup {
    let (mode, first) = (choices.mode(game), choices.first.as_deref().unwrap_or(mine));
    html! {
        fieldset.modes {
            legend { "Play against" }
            div {
                (radio("mode", "computer", "The computer", mode == Mode::Computer))
                fieldset.pills.detail aria-label="Level" {
                    @for &level in Level::ALL {
                        @let name = level.to_string();
                        (radio("level", &name, &capitalised(&name), level == choices.level()))
                    }
                }
            }
            div {
                (radio("mode", "screen", "Somebody at this screen", mode == Mode::Screen))
                div.detail { (name_field("other", "Their name", &choices.other)) }
            }
            div { (radio("mode", "friend", "A friend, by sending a link", mode == Mode::Friend)) }
        }
        fieldset.pills {
            legend { "Who starts" }
            @for (value, label) in [(mine, "Me"), (theirs, "Them"), ("random", "Toss a coin")] {
                (radio("first", value, label, value == first))
            }
        }
    }
}

fn words(game: &GameInfo, choices: &Choices) -> Markup {
    let mode = choices.mode(game);
    html! {
        fieldset.modes {
            legend { "The word" }
            div { (radio("mode", "random", "A random word", mode == Mode::Random)) }
            div { (radio("mode", "daily", "Today's word", mode == Mode::Daily)) }
            div {
                (radio("mode", "challenge", "My word, for a friend to guess", mode == Mode::Challenge))
                label.field.detail {
                    "The secret word"
                    input name="secret" value=(choices.secret) maxlength=(LONGEST_SECRET)
                        autocomplete="off" autocapitalize="none" spellcheck="false";
                }
            }
        }
        input type="hidden" name="date";
        @if game.options.contains(&"hard") {
            label.check {
                input type="checkbox" name="hard" checked[choices.hard.is_some()];
                "Hard mode"
            }
        }
    }
}
