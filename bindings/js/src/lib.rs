//! The WebAssembly half of the JavaScript package. `lib/match.js` checks each argument's type, and
//! reads what comes back as JSON. Neither holds a rule.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use parlour::setting::Kind;
use parlour::{AnyMatch, Catalog, Clock, GameInfo, Level, Player, Refusal, Seat, Settings};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// It is thrown as JSON: a refusal as an object, and any other cause as a string.
type Outcome<T> = Result<T, String>;

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("parlour's types have strings for keys")
}

fn unusable(cause: impl ToString) -> String {
    json(&cause.to_string())
}

fn refused(refusal: Refusal) -> String {
    json(&refusal)
}

#[wasm_bindgen]
pub fn games() -> String {
    json(&Vec::from_iter(Catalog::standard().games()))
}

/// The settings of a match, given one at a time.
#[wasm_bindgen]
pub struct Setup {
    game: GameInfo,
    settings: Settings,
}

#[wasm_bindgen]
impl Setup {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, seed: u64) -> Outcome<Setup> {
        let game = Catalog::standard().find(game).map_err(unusable)?;
        Ok(Self { game, settings: Settings::new().seed(seed) })
    }

    pub fn info(&self) -> String {
        json(&self.game)
    }

    /// What an option takes, if the game has it.
    pub fn kind(&self, key: &str) -> Option<String> {
        let kind = match self.game.settings().find(|setting| setting.key == key)?.kind {
            Kind::Flag => "flag",
            Kind::Number { .. } => "number",
            Kind::List | Kind::Grid => "lines",
            Kind::Date => "date",
            _ => "text",
        };
        Some(kind.to_owned())
    }

    pub fn set(&mut self, key: &str, value: String) {
        self.settings = self.settings.clone().set(key, value);
    }

    pub fn first(&mut self, mark: &str) -> Outcome<()> {
        self.settings = self.settings.clone().first_by_mark(&self.game, mark).map_err(unusable)?;
        Ok(())
    }

    pub fn person(&mut self, seat: u8, name: &str) {
        self.settings = self.settings.clone().player(Seat::new(seat), name);
    }

    pub fn computer(&mut self, seat: u8, level: &str) -> Outcome<()> {
        let computer = Player::computer(level.parse().map_err(unusable)?);
        self.settings = self.settings.clone().player(Seat::new(seat), computer);
        Ok(())
    }

    pub fn start(&self) -> Outcome<RawMatch> {
        Catalog::standard()
            .start(self.game.name, &self.settings)
            .map_err(unusable)
            .and_then(RawMatch::timed)
    }
}

#[wasm_bindgen]
pub struct RawMatch(Box<dyn AnyMatch>);

/// Running out of memory would leave the module unusable, and a loop that never frees gets there.
const MOST_MATCHES: usize = 200_000;
static MATCHES: AtomicUsize = AtomicUsize::new(0);

impl Drop for RawMatch {
    fn drop(&mut self) {
        MATCHES.fetch_sub(1, Relaxed);
    }
}

impl RawMatch {
    fn counted(game: Box<dyn AnyMatch>) -> Outcome<Self> {
        let (before, counted) = (MATCHES.fetch_add(1, Relaxed), Self(game));
        if before < MOST_MATCHES {
            return Ok(counted);
        }
        Err(unusable(format_args!(
            "{MOST_MATCHES} matches are open. Call free() on those that are done."
        )))
    }

    fn timed(mut game: Box<dyn AnyMatch>) -> Outcome<Self> {
        game.set_clock(Clock::new(|| Duration::try_from_secs_f64(now() / 1e3).unwrap_or_default()));
        Self::counted(game)
    }

    /// The seat with this number, or else the person who is next.
    fn seat(&self, number: Option<f64>) -> Outcome<Seat> {
        let Some(number) = number else { return Ok(self.0.acting_seat()) };
        let mut seats = self.0.seats().into_iter();
        let last = seats.len() - 1;
        let seat = seats.find(|seat| seat.index() as f64 == number);
        seat.ok_or_else(|| {
            unusable(format_args!("There is no such seat. The seats are 0 to {last}."))
        })
    }
}

#[wasm_bindgen]
impl RawMatch {
    pub fn load(save: &str) -> Outcome<RawMatch> {
        Catalog::standard().load(save).map_err(unusable).and_then(Self::timed)
    }

    pub fn copy(&self) -> Outcome<RawMatch> {
        Self::counted(self.0.clone())
    }

    pub fn game(&self) -> String {
        self.0.info().name.to_owned()
    }

    pub fn status(&self) -> String {
        json(&self.0.status())
    }

    pub fn play(&mut self, text: &str, seat: Option<f64>) -> Outcome<()> {
        self.0.play_as(self.seat(seat)?, text).map_err(refused)
    }

    pub fn check(&self, text: &str, seat: Option<f64>) -> Outcome<()> {
        self.0.check_as(self.seat(seat)?, text).map_err(refused)
    }

    pub fn moves(&self) -> String {
        json(&self.0.moves())
    }

    pub fn view(&self, seat: Option<f64>) -> Outcome<String> {
        Ok(json(&if seat.is_some() { self.0.view_for(self.seat(seat)?) } else { self.0.view() }))
    }

    pub fn text(&self) -> String {
        self.0.view().to_string()
    }

    pub fn take_events(&mut self, seat: Option<f64>) -> Outcome<String> {
        let viewer = seat.map(|_| self.seat(seat)).transpose()?;
        Ok(json(&self.0.take_events_for(viewer)))
    }

    pub fn advance(&mut self) {
        self.0.advance();
    }

    pub fn play_computer(&mut self, level: &str) -> Outcome<()> {
        self.0.play_computer(level.parse::<Level>().map_err(unusable)?).map_err(refused)
    }

    pub fn hint(&self) -> String {
        json(&self.0.hint())
    }

    pub fn undo(&mut self) -> Outcome<()> {
        self.0.undo().map_err(refused)
    }

    pub fn resign(&mut self, seat: Option<f64>) -> Outcome<()> {
        self.0.resign(self.seat(seat)?).map_err(refused)
    }

    pub fn restart(&mut self) -> Outcome<()> {
        self.0.restart().map_err(unusable)
    }

    pub fn save(&self) -> String {
        self.0.save()
    }
}
