//! How a match is to be set up.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::matches::SETUP;
use super::setting::{Kind, Setting};
use super::wording::{one_of, quoted};
use super::{Dice, GameInfo, Player, Seat, SetupError};

/// An option's value: kept as it was given, so that a word list is shared
/// rather than read again, and printable, so that a save can hold it.
pub(super) trait Value: Any + fmt::Display + Send + Sync {}
impl<T: Any + fmt::Display + Send + Sync> Value for T {}

#[derive(Clone, Copy, Debug)]
pub(super) enum First {
    Seat(Seat),
    Random,
}

/// The players and options of a match, given in any order. Left alone, people
/// fill the seats, the first seat starts, and a secret is drawn at random.
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::{Level, Player, Seat, Settings};
///
/// let duel = Settings::new().players(["Jim", "Bob"]).random_first();
/// let practice = Settings::new().player(Seat::SECOND, Player::computer(Level::Easy));
/// let puzzle = Settings::new().secret("crane").hard_mode(true);
/// ```
#[derive(Clone)]
#[must_use]
pub struct Settings {
    pub(super) players: BTreeMap<Seat, Player>,
    pub(super) seats: usize,
    pub(super) first: First,
    pub(super) rolls: Vec<usize>,
    pub(super) seed: Option<u64>,
    pub(super) options: BTreeMap<String, Arc<dyn Value>>,
    pub(super) is_saved: bool,
}

impl Settings {
    /// The usual game.
    pub fn new() -> Self {
        Self {
            players: BTreeMap::new(),
            seats: 0,
            rolls: Vec::new(),
            first: First::Seat(Seat::FIRST),
            seed: None,
            options: BTreeMap::new(),
            is_saved: false,
        }
    }

    /// Seats one player.
    pub fn player(mut self, seat: Seat, player: impl Into<Player>) -> Self {
        self.players.insert(seat, player.into());
        self.seats(seat.index() + 1)
    }

    /// Has the match be for at least this many. Left alone, it is for as many as have been seated,
    /// or the fewest that the game takes.
    pub fn seats(mut self, count: usize) -> Self {
        self.seats = self.seats.max(count);
        self
    }

    /// The number of players, for use in [`Game::start`](crate::Game::start).
    pub fn seat_count(&self) -> usize {
        self.seats
    }

    /// Says what the next [rolls](crate::Dice::roll) are, from the first deal on. After them the seed
    /// decides. They are for this game only, and not for the next.
    pub fn rolls(mut self, rolls: impl IntoIterator<Item = usize>) -> Self {
        self.rolls.extend(rolls);
        self
    }

    /// Seats players in order.
    pub fn players(self, players: impl IntoIterator<Item = impl Into<Player>>) -> Self {
        let seated = (0..=u8::MAX).map(Seat::new).zip(players);
        seated.fold(self, |settings, (seat, player)| settings.player(seat, player))
    }

    /// Chooses who moves first.
    pub fn first(mut self, seat: Seat) -> Self {
        self.first = First::Seat(seat);
        self
    }

    /// Draws the first mover at random.
    pub fn random_first(mut self) -> Self {
        self.first = First::Random;
        self
    }

    /// Chooses the first mover as a person would name it: a mark of `game`, or `random`.
    ///
    /// # Errors
    /// Any other text.
    pub fn first_by_mark(self, game: &GameInfo, mark: &str) -> Result<Self, SetupError> {
        if mark.trim().eq_ignore_ascii_case("random") {
            return Ok(self.random_first());
        }
        game.seat(mark).map(|seat| self.first(seat)).ok_or_else(|| {
            let choices = one_of(game.marks.iter().chain(&["random"]));
            SetupError::new(format!("Nobody plays {}. The first mover is {choices}.", quoted(mark)))
        })
    }

    /// Fixes everything left to chance. A seed gives the same first mover and
    /// the same secret in every release, so keep it from the players.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// Sets the word to be guessed (option `secret`).
    pub fn secret(self, word: impl Into<String>) -> Self {
        self.set("secret", word.into())
    }

    /// Sets any option by its key, as text or as the type that the game reads.
    pub fn set(mut self, key: &str, value: impl fmt::Display + Send + Sync + 'static) -> Self {
        self.options.insert(key.to_owned(), Arc::new(value));
        self
    }

    /// Reads an option, for use in [`Game::start`](crate::Game::start).
    ///
    /// # Errors
    /// A value that does not parse as a `T`.
    pub fn get<T>(&self, key: &str) -> Result<Option<T>, SetupError>
    where
        T: FromStr<Err: fmt::Display> + Clone + 'static,
    {
        let read = |value: &Arc<dyn Value>| match (&**value as &dyn Any).downcast_ref::<T>() {
            Some(typed) => Ok(typed.clone()),
            None => value.to_string().parse().map_err(|cause| SetupError::unusable(key, cause)),
        };
        self.options.get(key).map(read).transpose()
    }

    /// Reads a [described](crate::setting) option, or its default, for use in
    /// [`Game::start`](crate::Game::start).
    ///
    /// # Errors
    /// A value that the description does not allow or that does not parse as a `T`, or no value
    /// where there is no default.
    pub fn read<T>(&self, setting: &Setting) -> Result<T, SetupError>
    where
        T: FromStr<Err: fmt::Display> + Clone + 'static,
    {
        let parse = |text: &str| text.parse().map_err(|cause| setting.refusal(cause));
        match self.read_given(setting)? {
            Some(value) => Ok(value),
            None => parse(setting.default.ok_or_else(|| setting.refusal("it needs a value."))?),
        }
    }

    /// The same without the default.
    pub fn read_given<T>(&self, setting: &Setting) -> Result<Option<T>, SetupError>
    where
        T: FromStr<Err: fmt::Display> + Clone + 'static,
    {
        let Some(value) = self.options.get(setting.key) else { return Ok(None) };
        match setting.spelling(value)? {
            Some(text) => text.parse().map(Some).map_err(|cause| setting.refusal(cause)),
            None => self.get(setting.key),
        }
    }

    /// An option that was given as a `T`, and not as text.
    pub(crate) fn typed<T: 'static>(&self, key: &str) -> Option<&T> {
        (&**self.options.get(key)? as &dyn Any).downcast_ref()
    }

    pub(crate) fn without(mut self, key: &str) -> Self {
        self.options.remove(key);
        self
    }

    /// The dice that a match gives to [`Game::start`](crate::Game::start), before any roll.
    pub(crate) fn setup_dice(&self) -> Dice {
        let mut dice = Dice::stream(self.seed.unwrap_or_default(), SETUP);
        dice.script.extend(&self.rolls);
        dice
    }

    /// Whether these come from a save, which opens even if a new game could not be set up so.
    pub(crate) fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// Whether an option has been set.
    pub fn has(&self, key: &str) -> bool {
        self.options.contains_key(key)
    }

    /// Holds the options to their descriptions, and gives each value its one spelling.
    pub(super) fn check_options(&mut self, game: &GameInfo) -> Result<(), SetupError> {
        for (key, value) in &mut self.options {
            let Some(setting) = game.settings().find(|setting| setting.key == key) else {
                return Err(SetupError::new(format!(
                    "A game of {} has no option {}. {}",
                    game.title,
                    quoted(key),
                    what_it_takes(game)
                )));
            };
            if let Some(spelling) = setting.spelling(value)? {
                *value = Arc::new(spelling);
            }
        }
        Ok(())
    }
}

/// "It takes grid. It takes a number for width, height or line."
fn what_it_takes(game: &GameInfo) -> String {
    let (numbers, others): (Vec<_>, Vec<_>) =
        game.settings().partition(|setting| matches!(setting.kind, Kind::Number { .. }));
    let keys = |settings: &[Setting]| one_of(settings.iter().map(|setting| setting.key));
    match (&others[..], &numbers[..]) {
        ([], []) => "It takes none.".to_owned(),
        (_, []) => format!("It takes {}.", keys(&others)),
        ([], _) => format!("It takes a number for {}.", keys(&numbers)),
        _ => format!("It takes {}. It takes a number for {}.", keys(&others), keys(&numbers)),
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}

/// Leaves out the seed and the options' values: either could give a secret away.
impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Settings")
            .field("players", &self.players)
            .field("first", &self.first)
            .field("options", &self.options.keys())
            .finish_non_exhaustive()
    }
}
