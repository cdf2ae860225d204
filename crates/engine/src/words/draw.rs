//! The options that both word games have, and where a secret word comes from.

use std::fmt::Display;

use super::{Reading, Word, WordList};
use crate::engine::setting::{Kind, Setting};
use crate::engine::{Date, Dice, Refusal, Settings, SetupError, input};

/// The option that sets the word.
pub const SECRET: Setting = Setting::new("secret", "The secret word", Kind::Word)
    .with_help("The word to be guessed")
    .kept_secret();
/// The option that plays a day's word.
pub const DATE: Setting =
    Setting::new("date", "Date", Kind::Date).with_help("Play the word of that day");
pub(crate) const WORDS: Setting = Setting::new("words", "Your own words", Kind::List)
    .with_help("Draw the secret from your own list, in any language");

/// A bundled list, unless the settings name a language that is not English.
pub(crate) fn bundled(list: WordList, settings: &Settings) -> Result<WordList, SetupError> {
    match Reading::of(settings)?.language {
        None => Ok(list),
        Some(english) if english.tag() == "en" => {
            list.read_as(&Reading { language: Some(english), column: None })
        }
        Some(other) => {
            let message =
                format!("Only English words are built in. For {}, give your own.", other.name());
            Err(SetupError::new(message).of(WORDS.key))
        }
    }
}

/// Typed text in small letters, as the list's language writes them.
pub(crate) fn typed(text: &str, list: &WordList, advice: impl Display) -> Result<String, Refusal> {
    let tidy = input::text(text, advice)?;
    Ok(list.language().map_or(tidy, |language| language.lower(text)))
}

/// The host's word, else the daily word, else one drawn from the list.
pub(crate) fn secret_word(
    settings: &Settings,
    list: &WordList,
    dice: &mut Dice,
) -> Result<Option<Word>, SetupError> {
    let given = match (list.language(), settings.read_given::<String>(&SECRET)?) {
        (Some(language), Some(text)) => {
            Some(language.word(&text).map_err(|cause| SECRET.refusal(cause))?)
        }
        _ => settings.read_given(&SECRET)?,
    };
    given.map_or_else(|| drawn(settings, list, dice), |given| Ok(Some(given)))
}

/// Whether somebody has chosen the `secret`, which may then be any word. A save names its secret
/// either way, but one that was drawn is drawn again.
pub(crate) fn is_set_by_host(
    settings: &Settings,
    list: &WordList,
    secret: &Word,
) -> Result<bool, SetupError> {
    Ok(match settings.is_saved() {
        _ if !settings.has(SECRET.key) => false,
        true => drawn(settings, list, &mut settings.setup_dice())?.as_ref() != Some(secret),
        false => true,
    })
}

fn drawn(
    settings: &Settings,
    list: &WordList,
    dice: &mut Dice,
) -> Result<Option<Word>, SetupError> {
    let date = settings.read_given::<Date>(&DATE)?;
    let mut draw =
        |words: &[Word]| date.map_or_else(|| dice.pick(words), |date| daily(words, date)).cloned();
    // A name is drawn like any word and then put back, so that it moves no other seed or date.
    Ok(match draw(list.words()) {
        Some(name) if list.is_name(&name) && !list.secrets().contains(&name) => {
            draw(list.secrets().words())
        }
        word => word,
    })
}

/// Deals the list in one fixed shuffle, a word a day, so that no word returns
/// before all the others have had their day.
fn daily(words: &[Word], date: Date) -> Option<&Word> {
    let day = date.number().checked_rem(words.len())?;
    let mut deck: Vec<&Word> = words.iter().collect();
    let mut dice = Dice::new(0);
    (0..=day).map(|_| deck.swap_remove(dice.below(deck.len()))).last()
}
