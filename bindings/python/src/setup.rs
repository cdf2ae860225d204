//! Arguments, read as the settings of a match.

use std::sync::LazyLock;

use parlour::setting::Kind;
use parlour::words::WordList;
use parlour::{AnyMatch, Catalog, GameInfo, Level, Player, Settings, SetupError};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBool, PyDict, PyString};

use crate::errors::{mistyped, unusable};

pub(crate) static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::standard);

/// More than the largest list that parlour reads. An endless iterable stops here.
const LARGEST_LIST: usize = 32 << 20;

pub(crate) struct Setup {
    pub(crate) game: GameInfo,
    pub(crate) settings: Settings,
}

impl Setup {
    pub(crate) fn new(
        game: &str,
        first: Option<&Bound<'_, PyAny>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (game, mut settings) = (CATALOG.find(game).map_err(unusable)?, Settings::new());
        if let Some(first) = first {
            let first = text("first", Kind::Text, first)?;
            settings = settings.first_by_mark(&game, &first).map_err(unusable)?;
        }
        for (name, value) in options.into_iter().flatten() {
            let name: PyBackedStr = name.extract()?;
            let key = name.replace('_', "-");
            let Some(setting) = game.settings().find(|setting| setting.key == key) else {
                let known = game.options.join(", ").replace('-', "_");
                let message = format!(
                    "A game of {} has no option {:?}. It takes {known}.",
                    game.title, &*name
                );
                return Err(PyTypeError::new_err(message));
            };
            if !value.is_none() {
                settings = settings.set(&key, text(&name, setting.kind, &value)?);
            }
        }
        Ok(Self { game, settings })
    }

    pub(crate) fn start(&self) -> PyResult<Box<dyn AnyMatch>> {
        CATALOG.start(self.game.name, &self.settings).map_err(unusable)
    }

    /// The settings with each word list read once, and not again for every game.
    pub(crate) fn with_lists_read(self) -> Result<Settings, SetupError> {
        let mut lists = self.game.settings().filter(|setting| setting.kind == Kind::List);
        lists.try_fold(self.settings, |settings, setting| {
            Ok(match settings.get::<WordList>(setting.key)? {
                Some(list) => settings.set(setting.key, list),
                None => settings,
            })
        })
    }
}

/// An option's value as text, which its game reads and checks.
fn text(name: &str, kind: Kind, value: &Bound<'_, PyAny>) -> PyResult<String> {
    let wanted = match kind {
        Kind::Flag if let Ok(on) = value.extract::<bool>() => return Ok(on.to_string()),
        Kind::Flag => "True or False",
        Kind::Number { .. } if let Some(digits) = digits(value)? => return Ok(digits),
        Kind::Number { .. } => "an int",
        _ if value.is_instance_of::<PyString>() => return value.extract(),
        Kind::Date if value.hasattr("strftime")? => {
            return value.call_method1("strftime", ("%Y-%m-%d",))?.extract();
        }
        Kind::Date => "a date, or a str such as \"2027-01-31\"",
        Kind::List | Kind::Grid if let Ok(items) = value.try_iter() => {
            let mut lines = String::new();
            for item in items {
                let item = item?;
                let line = item.extract::<PyBackedStr>();
                lines.extend([
                    &*line
                        .map_err(|_| mistyped(&format!("Each item of {name}"), "a str", &item))?,
                    "\n",
                ]);
                if lines.len() > LARGEST_LIST {
                    break;
                }
            }
            return Ok(lines);
        }
        Kind::List | Kind::Grid => "a list of str, or one str with a line for each",
        _ => "a str",
    };
    Err(mistyped(name, wanted, value))
}

/// The number that `__index__` gives, however the value itself prints. A bool is no number.
pub(crate) fn digits(value: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    if value.is_instance_of::<PyBool>() {
        return Ok(None);
    }
    match value.extract::<i64>() {
        Ok(number) => Ok(Some(number.to_string())),
        Err(_) if !value.hasattr("__index__")? => Ok(None),
        Err(_) => value.py().import("operator")?.call_method1("index", (value,))?.str()?.extract(),
    }
}

pub(crate) fn seed(value: &Bound<'_, PyAny>) -> PyResult<u64> {
    value.extract().or_else(|_| match value.hasattr("__index__")? {
        true => Err(unusable("seed must be from 0 to 2**64 - 1.")),
        false => Err(mistyped("seed", "an int", value)),
    })
}

pub(crate) fn level(name: &str) -> PyResult<Level> {
    name.parse().map_err(unusable)
}

pub(crate) fn players(value: &Bound<'_, PyAny>) -> PyResult<Vec<Player>> {
    let seated: Vec<Bound<'_, PyAny>> =
        value.extract().map_err(|_| mistyped("players", "a list", value))?;
    seated.iter().map(player).collect()
}

/// A name, or `{"computer": LEVEL}`.
fn player(value: &Bound<'_, PyAny>) -> PyResult<Player> {
    if value.is_instance_of::<PyString>() {
        return Ok(Player::person(value.extract::<PyBackedStr>()?));
    }
    match value.get_item("computer").and_then(|level| level.extract::<PyBackedStr>()) {
        Ok(name) if value.len()? == 1 => Ok(Player::computer(level(&name)?)),
        _ => Err(PyTypeError::new_err(
            "A player must be a name, or {\"computer\": LEVEL} with no other key.",
        )),
    }
}
