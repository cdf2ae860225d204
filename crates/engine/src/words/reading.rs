//! How a list is to be read: in which language, and from which column.

use super::{Language, Word, WordList};
use crate::engine::setting::{Kind, Setting};
use crate::engine::{GameInfo, Settings, SetupError};

/// The option that names the language.
pub const LANGUAGE: Setting = Setting::new("language", "Language", Kind::Text)
    .with_help("Whose letters your own words have, such as Spanish or es");
/// The option that makes one letter of a pair such as Welsh ll.
pub const DIGRAPHS: Setting = Setting::new("digraphs", "Digraphs", Kind::Flag).with_help(
    "The language's letters of two or three characters, such as Welsh ll, are one letter",
);
/// The option that says where a list has its words.
pub const WORD_COLUMN: Setting = Setting::new("word-column", "Word column", Kind::Text)
    .with_help("The column or JSON key of your list that holds the words, if that is in doubt");

/// How a list is to be read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reading {
    /// Whose letters its words have.
    pub language: Option<Language>,
    /// The column or JSON key that holds them.
    pub column: Option<String>,
}

impl Reading {
    /// As a game's options have it.
    ///
    /// # Errors
    /// A language that cannot be played, or digraphs without a language.
    pub fn of(settings: &Settings) -> Result<Self, SetupError> {
        let language = settings.read_given::<Language>(&LANGUAGE)?;
        let has_digraphs = settings.read(&DIGRAPHS)?;
        if has_digraphs && language.is_none() {
            return Err(DIGRAPHS.refusal("it needs a language, whose letters they are."));
        }
        let language = language.map(|language| language.with_digraphs(has_digraphs));
        Ok(Self { language, column: settings.read_given(&WORD_COLUMN)? })
    }

    /// Reads one word.
    ///
    /// # Errors
    /// Text that is no word.
    pub fn word(&self, text: &str) -> Result<Word, SetupError> {
        self.language.map_or_else(|| text.parse(), |language| language.word(text))
    }
}

/// Has the game's lists read as its options say, so that a save holds just their words, in their
/// true spellings.
pub(crate) fn with_lists_read(
    mut settings: Settings,
    game: &GameInfo,
) -> Result<Settings, SetupError> {
    let reading = Reading::of(&settings)?;
    if reading == Reading::default() {
        return Ok(settings);
    }
    for setting in game.settings().filter(|setting| setting.kind == Kind::List) {
        let list = match settings.typed::<WordList>(setting.key) {
            Some(list) => Some(list.read_as(&reading)),
            None => {
                settings.get::<String>(setting.key)?.map(|text| WordList::read(&text, &reading))
            }
        };
        if let Some(list) = list {
            settings = settings.set(setting.key, list.map_err(|cause| setting.refusal(cause))?);
        }
    }
    let settings = settings.without(WORD_COLUMN.key);
    Ok(reading.language.into_iter().fold(settings, |settings, own| settings.set(LANGUAGE.key, own)))
}
