//! One game to be verified, under the house rules that the program plays by.

use parlour_engine::games::Wordle;
use parlour_engine::setting::Kind;
use parlour_engine::{AnyMatch, Catalog, Game, GameInfo, Seat, Settings, SetupError};

use super::trace::{FIRST, SECRET, Trace};

pub struct House {
    pub(super) game: GameInfo,
    pub(super) settings: Settings,
    /// A match by those rules, before its first move.
    pub(super) opening: Box<dyn AnyMatch>,
    /// Its set-up, with no secret unless the house has one.
    pub(super) setup: Trace,
    fixes_first: bool,
}

impl House {
    /// # Errors
    /// Settings that the game cannot use.
    pub fn new(
        game: GameInfo,
        settings: Settings,
        first: Option<Seat>,
    ) -> Result<Self, SetupError> {
        let settings = settings.seed(0).first(first.unwrap_or(Seat::FIRST));
        let opening = Catalog::standard().start(game.name, &settings)?;
        let mut setup = Trace::opening(&*opening);
        if !settings.has(SECRET)
            && !game.date_setting().is_some_and(|setting| settings.has(setting.key))
        {
            setup.options.remove(SECRET);
        }
        Ok(Self { game, settings, opening, setup, fixes_first: first.is_some() })
    }

    /// Whether the house has a say in this option, even if it says what is usual.
    pub(super) fn fixes(&self, key: &str) -> bool {
        self.settings.has(key)
            || self.setup.options.contains_key(key)
            || key == FIRST && self.fixes_first
    }

    /// Whether each `new` has a member of the house's.
    pub(super) fn has_rules(&self) -> bool {
        !self.setup.options.is_empty() || !self.setup.words.is_empty()
    }

    pub(super) fn has_own_words(&self) -> bool {
        self.game
            .settings()
            .any(|setting| setting.kind == Kind::List && self.settings.has(setting.key))
    }

    /// The set-up with one more option, unless the house fixes that.
    pub(super) fn with(&self, key: &str, value: impl ToString) -> Trace {
        self.adding(self.setup.clone(), key, value)
    }

    pub(super) fn adding(&self, mut trace: Trace, key: &str, value: impl ToString) -> Trace {
        if !self.fixes(key) {
            trace.options.insert(key.to_owned(), value.to_string());
        }
        trace
    }

    /// A scenario's game under the house rules. `None` if the two set one option differently, or the
    /// house would not take its secret as a guess.
    pub(super) fn adopt(&self, trace: &Trace) -> Option<Trace> {
        let is_allowed = |(key, value): (&String, &String)| {
            !self.fixes(key) || self.setup.options.get(key) == Some(value)
        };
        let mut trace = trace.options.iter().all(is_allowed).then(|| trace.clone())?;
        trace.options.extend(self.setup.options.clone());
        if self.has_own_words() {
            if self.game == Wordle::INFO && self.opening.check(trace.secret()?).is_err() {
                return None;
            }
            trace.words.clone_from(&self.setup.words);
            trace = trace.playing(trace.inputs.clone(), &*self.opening);
        }
        Some(trace)
    }
}
