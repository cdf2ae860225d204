//! Choosing how to play a game, and starting it.

use axum::extract::rejection::{FormRejection, PathRejection};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::{Extension, Form};
use maud::{Markup, html};
use serde::Deserialize;

use super::{Page, complaint, home, match_path, name_field, options, redirect};
use crate::calendar;
use crate::engine::wording::capitalised;
use crate::engine::{GameInfo, Level, Seat, Settings, SetupError};
use crate::policy::{self, results};
use crate::protocol::{NewMatch, Seated};
use crate::web::failure::Failure;
use crate::web::match_state::{Holder, MatchState};
use crate::web::throttle::Client;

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

    /// The script fills in the player's own date.
    date: String,
    #[serde(flatten)]
    options: options::Answers,
}

impl Choices {
    fn mode(&self, game: &GameInfo) -> Mode {
        let usual = if game.seats().len() == 1 { Mode::Random } else { Mode::Computer };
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
        let state = set_up(&app, client, &game, &choices, &name, visitor.holder()).await?;
        play::open(&app, state).await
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

async fn set_up(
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
        rules: options::read(game, &choices.options)?,
        ..NewMatch::default()
    };
    // A game for one refuses the second player by itself.
    let others = 1..game.seats().len().max(2);
    let unknown = || Failure::from(SetupError::new("This game cannot be played that way."));
    match mode {
        Mode::Computer => {
            request.players.extend(others.map(|_| Seated::Computer { computer: choices.level() }))
        }
        Mode::Screen => request.players.push(person(&choices.other)),
        Mode::Friend => request.players.extend(others.map(|_| person(FRIEND))),
        Mode::Random => {}
        Mode::Daily => {
            let date = match choices.date.as_str() {
                "" => calendar::today()?.to_string(),
                own => own.to_owned(),
            };
            request.rules.set(game.date_setting().ok_or_else(unknown)?.key, date);
        }
        Mode::Challenge => {
            let setting = game.settings().find(|it| it.secret).ok_or_else(unknown)?;
            let secret = options::answer(&choices.options, &setting).unwrap_or_default();
            if secret.chars().count() > LONGEST_SECRET {
                let message = format!("The secret word is at most {LONGEST_SECRET} characters.");
                return Err(SetupError::new(message).into());
            }
            request.players = vec![person(FRIEND)];
            request.rules.set(setting.key, secret);
        }
    }
    let result = results::id_for(game, &request.rules);
    let holder = |seat| match (mode, seat) {
        (Mode::Friend, Seat::FIRST) => me.clone(),
        (Mode::Friend | Mode::Challenge, _) => Holder::Vacant,
        _ => me.clone(),
    };
    let mut state = play::start(app, &client.owner(), request, holder).await?;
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
    let usual = app.catalog.start(game.name, &Settings::new());
    let levels = usual.map_or_else(|_| Level::ALL.to_vec(), |game| policy::levels(&*game));
    let content = html! {
        div.setup {
            section.about {
                h1 { (title) }
                p { (policy::about(game)) }
                (home::picture(&app.catalog, game))
            }
            form.sheet method="post" action={ "/play/" (game.name) } {
                @if visitor.account.is_none() {
                    (name_field("name", "Your name", &visitor.name(choices.name.as_deref())))
                }
                @match game.marks {
                    [mine, theirs, ..] => (opponents(&levels, game, choices, mine, theirs)),
                    _ => (words(game, choices)),
                }
                (options::fields(game, &choices.options, failure.is_some()))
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

fn opponents(
    levels: &[Level],
    game: &GameInfo,
    choices: &Choices,
    mine: &str,
    theirs: &str,
) -> Markup {
    let chosen = choices.level().min(levels[levels.len() - 1]);
    let (mode, first) = (choices.mode(game), choices.first.as_deref().unwrap_or(mine));
    html! {
        fieldset.modes {
            legend { "Play against" }
            div {
                (radio("mode", "computer", "The computer", mode == Mode::Computer))
                fieldset.pills.detail aria-label="Level" {
                    @for &level in levels {
                        @let name = level.to_string();
                        (radio("level", &name, &capitalised(&name), level == chosen))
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

/// The ways to a secret, in a game for one that has more than one way.
fn words(game: &GameInfo, choices: &Choices) -> Markup {
    let (mode, secret) = (choices.mode(game), game.settings().find(|setting| setting.secret));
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
                        (options::secret_field(&secret, &choices.options, LONGEST_SECRET))
                    }
                }
            }
            input type="hidden" name="date";
        }
    }
}
