//! An option of a game, described once.
//!
//! Command-line flags, JSON members, the OpenAPI document, the web form, the room's menu and the
//! glossary of steps all follow from the description.
//!
//! ```
//! # use parlour_engine as parlour;
//! use parlour::setting::{Kind, Setting, SettingList};
//! use parlour::{GameInfo, Settings};
//!
//! const HEAPS: Setting = Setting::new("heaps", "Heaps", Kind::Number { min: 1, max: 9 })
//!     .with_help("How many heaps of stones there are")
//!     .with_default("3");
//! const NIM: GameInfo = GameInfo::new("nim", "Nim").with_settings(&SettingList::new([HEAPS]));
//!
//! assert_eq!(NIM.options, ["heaps"]);
//! assert_eq!(Settings::new().read::<usize>(&HEAPS)?, 3);
//! assert!(Settings::new().set("heaps", 10).read::<usize>(&HEAPS).is_err());
//! # Ok::<(), parlour::SetupError>(())
//! ```

use std::fmt::Display;

use super::SetupError;
use super::input::tidy;
use super::wording::{ECHO, clipped, one_of, quoted};

/// What an option's value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// On or off, read as a `bool`. It is off unless set.
    Flag,
    /// A whole number, read as a `usize`.
    Number {
        /// The least.
        min: usize,
        /// The most; `usize::MAX` for no limit.
        max: usize,
    },
    /// One of these words, read as a `String`. The first is the default.
    Choice(&'static [&'static str]),
    /// A [`Word`](crate::words::Word).
    Word,
    /// A [`Date`](crate::Date), whose daily game is to be played.
    Date,
    /// A [`WordList`](crate::words::WordList). On the command line it is a file.
    List,
    /// A drawn board, read as a `String`: rows from the top, split by `/` or line breaks.
    Grid,
    /// Any other text.
    Text,
}

/// The description of one option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// Its name in flags, JSON, steps and saves: `whole-word`.
    pub key: &'static str,
    /// Its name in a menu or a form: `Whole word`.
    pub label: &'static str,
    /// What it does, in a line with no full stop.
    pub help: &'static str,
    /// What its value is.
    pub kind: Kind,
    /// Its value unless one is set, as it would be typed.
    pub default: Option<&'static str>,
    /// Whether the players must not see its value.
    pub secret: bool,
    /// Whether it says how long the game's words are, so that each value has its own daily word.
    pub counts_letters: bool,
}

impl Setting {
    /// An option with no help.
    pub const fn new(key: &'static str, label: &'static str, kind: Kind) -> Self {
        let default = match kind {
            Kind::Flag => Some("false"),
            Kind::Choice([first, ..]) => Some(*first),
            _ => None,
        };
        Self { key, label, help: "", kind, default, secret: false, counts_letters: false }
    }

    /// Says what the option does.
    #[must_use]
    pub const fn with_help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// Gives the value that the option has unless one is set.
    ///
    /// # Panics
    /// For a flag, which is always off unless set. In a constant, that stops the build.
    #[must_use]
    pub const fn with_default(self, default: &'static str) -> Self {
        assert!(!matches!(self.kind, Kind::Flag), "a flag is off unless it is set");
        Self { default: Some(default), ..self }
    }

    /// Keeps the value from the players: no menu offers it, and no help shows it.
    #[must_use]
    pub const fn kept_secret(self) -> Self {
        Self { secret: true, ..self }
    }

    pub(crate) const fn counting_letters(self) -> Self {
        Self { counts_letters: true, ..self }
    }

    /// The one spelling of a flag, number or choice. `None` for a kind that only its game can judge.
    pub fn spelling(&self, value: &dyn Display) -> Result<Option<String>, SetupError> {
        if !matches!(self.kind, Kind::Flag | Kind::Number { .. } | Kind::Choice(_)) {
            return Ok(None);
        }
        let text = tidy(&value.to_string());
        let shown = if self.secret { "its value".to_owned() } else { quoted(&text) };
        let spelling = match (self.kind, text.as_str()) {
            (Kind::Number { min, max }, _) => self.number(&text, &shown, min, max),
            (Kind::Choice(choices), _) => {
                let chosen = choices.iter().find(|choice| tidy(choice) == text);
                chosen
                    .map(|choice| choice.to_string())
                    .ok_or(format!("{shown} is not {}", one_of(choices)))
            }
            (_, "true" | "on" | "yes" | "1") => Ok(true.to_string()),
            (_, "false" | "off" | "no" | "0") => Ok(false.to_string()),
            _ => Err(format!("{shown} is not on or off")),
        };
        spelling.map(Some).map_err(|cause| self.refusal(format_args!("{cause}.")))
    }

    fn number(&self, text: &str, shown: &str, min: usize, max: usize) -> Result<String, String> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!("{shown} is not a whole number"));
        }
        let shown = if self.secret { shown.to_owned() } else { clipped(text, ECHO) };
        match (text.parse::<usize>(), self.key.strip_suffix('s')) {
            (Ok(number), _) if (min..=max).contains(&number) => Ok(number.to_string()),
            _ if max < usize::MAX => Err(format!("{shown} is not between {min} and {max}")),
            (Err(_), _) if !text.starts_with('-') => Err(format!("{shown} is too many")),
            (_, Some(noun)) if min == 1 => Err(format!("a game needs at least one {noun}")),
            _ => Err(format!("{shown} is less than {min}")),
        }
    }

    /// The error for a value that this option cannot have. The `cause` reads on from a colon.
    pub fn refusal(&self, cause: impl Display) -> SetupError {
        SetupError::unusable(self.key, cause)
    }

    /// What it takes, as in "3 to 15".
    pub(crate) fn takes(&self) -> String {
        match self.kind {
            Kind::Flag => "on or off".to_owned(),
            Kind::Number { min, max: usize::MAX } => format!("{min} or more"),
            Kind::Number { min, max } => format!("{min} to {max}"),
            Kind::Choice(choices) => one_of(choices),
            Kind::Word => "a word".to_owned(),
            Kind::Date => "a date such as 2027-01-31".to_owned(),
            Kind::List => "a word a line".to_owned(),
            Kind::Grid => "rows from the top, split by /, with . in an empty cell".to_owned(),
            Kind::Text => "any text".to_owned(),
        }
    }

    /// What it does, what it takes and its default, as one line of help.
    pub fn description(&self) -> String {
        let what = if self.help.is_empty() { self.label } else { self.help };
        match (self.kind, self.default) {
            (Kind::Flag | Kind::Word | Kind::Text, None | Some("false")) => what.to_owned(),
            (_, None) => format!("{what} ({})", self.takes()),
            (_, Some(default)) => format!("{what} ({}; usually {default})", self.takes()),
        }
    }
}

/// A game's options in order, for [`GameInfo::with_settings`](crate::GameInfo::with_settings).
#[derive(Clone, Copy, Debug)]
pub struct SettingList<const N: usize> {
    pub(super) settings: [Setting; N],
    pub(super) keys: [&'static str; N],
}

impl<const N: usize> SettingList<N> {
    /// These options.
    pub const fn new(settings: [Setting; N]) -> Self {
        let (mut keys, mut index) = ([""; N], 0);
        while index < N {
            keys[index] = settings[index].key;
            index += 1;
        }
        Self { settings, keys }
    }
}
