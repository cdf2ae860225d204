//! What was chosen on the page where a game starts, and the match that it makes.

use axum::http::StatusCode;
use parlour_engine::setting::{Kind, Setting};
use parlour_engine::wording::quoted;
use parlour_engine::words::Word;
use parlour_engine::{GameInfo, Level, Player, Seat, Settings, SetupError};
use parlour_play::policy;
use parlour_play::policy::secret::Obstacle;
use parlour_players::results;
use parlour_protocol::{NewMatch, Seated};
use serde::Deserialize;

use super::form::Mistakes;
use super::options::{self, DOUBTFUL, field_name};
use crate::failure::Failure;
use crate::match_state::{Holder, MatchState};
use crate::throttle::Client;
use crate::token::hash;
use crate::visitor::Visitor;
use crate::workers::Lane;
use crate::{Shared, play};

/// What a vacant seat is called.
const FRIEND: &str = "Friend";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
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
    pub(super) name: Option<String>,
    pub(super) member: Option<String>,
    mode: Option<String>,
    level: Option<String>,
    players: Option<String>,
    pub(super) other: String,
    pub(super) first: Option<String>,
    /// The script fills in the player's own date.
    date: String,
    /// The word that its host has been warned of.
    anyway: String,
    /// The script fills in a number that is new each time the form is shown.
    once: String,
    #[serde(flatten)]
    pub(super) options: options::Answers,
}

impl Choices {
    pub(super) fn mode(&self, game: &GameInfo) -> Result<Mode, Failure> {
        Ok(match self.mode.as_deref() {
            None if game.seats().len() == 1 => Mode::Random,
            None | Some("computer") => Mode::Computer,
            Some("screen") => Mode::Screen,
            Some("friend") => Mode::Friend,
            Some("daily") => Mode::Daily,
            Some("random") => Mode::Random,
            Some("challenge") => Mode::Challenge,
            Some(other) => {
                return Err(Failure::bad_request(format!(
                    "{} is not a way to play. Choose one of those above.",
                    quoted(other)
                )));
            }
        })
    }

    pub(super) fn level(&self) -> Result<Level, SetupError> {
        self.level.as_deref().map_or(Ok(Level::Medium), str::parse)
    }

    pub(super) fn players(&self, game: &GameInfo) -> Result<usize, SetupError> {
        policy::check_players(
            game,
            self.players.as_ref().map_or(game.fewest_players, |count| count.parse().unwrap_or(0)),
        )
    }

    pub(super) fn fingerprint(&self) -> Option<String> {
        let Self { name, mode, level, players, other, first, once, options, .. } = self;
        (!once.is_empty()).then(|| {
            hash(format!("{:?}", (name, mode, level, players, other, first, once, options)))
        })
    }

    pub(super) async fn set_up(
        &self,
        app: &Shared,
        client: Client,
        game: &GameInfo,
        visitor: &Visitor,
    ) -> Result<MatchState, Mistakes> {
        let (mode, me, name) =
            (self.mode(game)?, visitor.holder.clone(), visitor.name(self.name.as_deref()));
        let request = self.request(app, game, mode, &name)?;
        let result = results::id_for(game, &request.rules);
        let holder = |seat| match (mode, seat) {
            (Mode::Friend, Seat::FIRST) => me.clone(),
            (Mode::Friend | Mode::Challenge, _) => Holder::Vacant,
            _ => me.clone(),
        };
        let started = play::start(app, &client.owner(), request, holder).await;
        let mut state = started.map_err(|failure| by_its_field(game, failure))?;
        state.metadata.round.result = result;
        if let Some(secret) = secret_setting(game).filter(|_| mode == Mode::Challenge) {
            let (lane, copy) = (Lane::for_lists(&state), state.game.clone());
            let obstacle =
                app.workers.run(lane, &client.owner(), move || Ok(Obstacle::of(&*copy))).await?;
            self.check_secret(&secret, obstacle)?;
            (state.metadata.host, state.metadata.host_name) =
                (Some(me), Some(name).filter(|name| !name.is_empty()));
        }
        Ok(state)
    }

    fn request(
        &self,
        app: &Shared,
        game: &GameInfo,
        mode: Mode,
        name: &str,
    ) -> Result<NewMatch, Mistakes> {
        let (mut mistakes, person) =
            (Mistakes::default(), |name: &str| Seated::Person(name.to_owned()));
        mistakes.check("name", Player::person(name).check_name());
        if let Some(first) = self.first.as_ref().filter(|_| game.seats().len() > 1) {
            mistakes.check("first", Settings::new().first_by_mark(game, first).map(drop));
        }
        let mut request = NewMatch {
            game: game.name.to_owned(),
            players: vec![person(name)],
            first: self.first.clone(),
            rules: options::read(game, &self.options, &mut mistakes),
            ..NewMatch::default()
        };
        // A game for one refuses the second player by itself.
        let count = mistakes.check("players", self.players(game)).unwrap_or_default();
        let others = 1..count.max(2);
        let unknown = || Failure::from(SetupError::new("This game cannot be played that way."));
        match mode {
            Mode::Computer => {
                let level = mistakes.check("level", self.level());
                request
                    .players
                    .extend(others.filter_map(|_| Some(Seated::Computer { computer: level? })));
            }
            Mode::Screen => {
                mistakes.check("other", Player::person(&self.other).check_name());
                request
                    .players
                    .extend(others.map(|place| person(if place == 1 { &self.other } else { "" })));
            }
            Mode::Friend => request.players.extend(others.map(|_| person(FRIEND))),
            Mode::Random => {}
            Mode::Daily => {
                let date = match self.date.as_str() {
                    "" => (app.config.today)().map_err(Failure::from)?.to_string(),
                    own => own.to_owned(),
                };
                request.rules.set(game.date_setting().ok_or_else(unknown)?.key, date);
            }
            Mode::Challenge => {
                let setting = secret_setting(game).ok_or_else(unknown)?;
                let secret = mistakes.check(&field_name(&setting), self.secret(&setting));
                request.players = vec![person(FRIEND)];
                request.rules.set(setting.key, secret.unwrap_or_default());
            }
        }
        if mistakes.first().is_some() { Err(mistakes) } else { Ok(request) }
    }

    fn secret(&self, setting: &Setting) -> Result<&str, SetupError> {
        match options::answer(&self.options, setting).unwrap_or_default() {
            secret if secret.trim().is_empty() => {
                Err(SetupError::new("Type the word that your friend is to guess."))
            }
            secret if setting.kind == Kind::Word => secret.parse::<Word>().map(|_| secret),
            secret => Ok(secret),
        }
    }

    fn check_secret(&self, setting: &Setting, obstacle: Option<Obstacle>) -> Result<(), Mistakes> {
        let (code, obstacle) = match obstacle {
            None => return Ok(()),
            Some(obstacle) if !obstacle.can_be_overruled() => ("bad-setup", obstacle),
            Some(_) if self.secret(setting) == Ok(&self.anyway) => return Ok(()),
            Some(obstacle) => (DOUBTFUL, obstacle),
        };
        let failure = Failure::new(
            StatusCode::UNPROCESSABLE_ENTITY,
            code,
            obstacle.message(self.secret(setting).unwrap_or_default()),
        );
        Err(Mistakes::one(Some(&field_name(setting)), failure))
    }
}

fn secret_setting(game: &GameInfo) -> Option<Setting> {
    game.settings().find(|setting| setting.secret)
}

/// A date has no field that a player can see.
fn by_its_field(game: &GameInfo, failure: Failure) -> Mistakes {
    let key = failure.problem.setup.as_ref().and_then(|cause| cause.option());
    let setting =
        game.settings().find(|setting| Some(setting.key) == key && setting.kind != Kind::Date);
    Mistakes::one(setting.map(|setting| field_name(&setting)).as_deref(), failure)
}
