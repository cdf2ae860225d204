//! The options that a player has chosen, as text.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use parlour_engine::games::tidy_grid;
use parlour_engine::setting::{Kind, Setting};
use parlour_engine::words::{LANGUAGE, Word, WordList};
use parlour_engine::{Date, GameInfo, Settings, SetupError};

/// In bytes, for any value but a list. A letter can carry any number of accents, so a count of
/// letters is no bound.
const LONGEST_VALUE: usize = 2_048;

/// Values by key, from flags, JSON, a form or a menu.
#[derive(Clone, Default)]
pub struct HouseRules(BTreeMap<String, String>);

impl HouseRules {
    pub fn set(&mut self, key: &str, value: impl Into<String>) {
        self.0.insert(key.to_owned(), value.into());
    }

    /// Takes an answer from a menu or a form, where nothing and the default both mean "as usual".
    ///
    /// # Errors
    /// A flag, number or choice that the description does not allow. Nothing has changed then.
    pub fn choose(&mut self, setting: &Setting, answer: &str) -> Result<(), SetupError> {
        let value = match answer.trim() {
            "" => None,
            answer => Some(setting.spelling(&answer)?.unwrap_or_else(|| answer.to_owned())),
        };
        match value.filter(|value| setting.default != Some(value)) {
            Some(value) => self.set(setting.key, value),
            None => drop(self.0.remove(setting.key)),
        }
        Ok(())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// The word lists among them, each with its key.
    pub fn lists(&self, game: &GameInfo) -> Vec<(&'static str, &str)> {
        let lists = game.settings().filter(|setting| setting.kind == Kind::List);
        lists.filter_map(|setting| Some((setting.key, self.get(setting.key)?))).collect()
    }

    /// Adds them to `settings` as parsed, so that the match keeps and saves nothing else of what
    /// was sent. What does not parse, or is no option of the game, is left for the game to refuse.
    pub fn apply(&self, game: &GameInfo, settings: Settings) -> Result<Settings, SetupError> {
        self.0.iter().try_fold(settings, |settings, (key, text)| {
            let Some(setting) = game.settings().find(|setting| setting.key == key) else {
                return Ok(settings.set(key, ""));
            };
            let text = match setting.kind {
                Kind::List => return Ok(parsed::<WordList>(settings, key, text)),
                Kind::Grid => &tidy_grid(text),
                _ => text.trim(),
            };
            if text.len() > LONGEST_VALUE {
                return Err(setting.refusal(format_args!("it is at most {LONGEST_VALUE} bytes.")));
            }
            Ok(match setting.kind {
                // A language has its own small letters, so it needs the word as it was typed.
                Kind::Word if self.get(LANGUAGE.key).is_none() => {
                    parsed::<Word>(settings, key, text)
                }
                Kind::Date => parsed::<Date>(settings, key, text),
                _ => settings.set(key, text.to_owned()),
            })
        })
    }
}

fn parsed<T: FromStr + Display + Send + Sync + 'static>(
    settings: Settings,
    key: &str,
    text: &str,
) -> Settings {
    match text.parse::<T>() {
        Ok(value) => settings.set(key, value),
        Err(_) => settings.set(key, text.to_owned()),
    }
}

/// Leaves out the values, since one could be a secret.
impl std::fmt::Debug for HouseRules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.0.keys()).finish()
    }
}
