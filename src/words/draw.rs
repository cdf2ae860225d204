//! Where a secret word comes from.

use super::{Word, WordList};
use crate::engine::setting::{Kind, Setting};
use crate::engine::{Date, Dice, Settings, SetupError};

pub(crate) const SECRET: Setting = Setting::new("secret", "The secret word", Kind::Word)
    .with_help("The word to be guessed")
    .kept_secret();
pub(crate) const DATE: Setting =
    Setting::new("date", "Date", Kind::Date).with_help("Play the word of that day");
pub(crate) const WORDS: Setting = Setting::new("words", "Your own words", Kind::List)
    .with_help("Draw the secret from your own list, in any language");

/// The host's word, else the daily word, else one drawn from the list.
pub(crate) fn secret_word(
    settings: &Settings,
    list: &WordList,
    dice: &mut Dice,
) -> Result<Option<Word>, SetupError> {
    let words = list.words();
    Ok(match (settings.read_given(&SECRET)?, settings.read_given::<Date>(&DATE)?) {
        (Some(word), _) => Some(word),
        (None, Some(date)) => daily(words, date).cloned(),
        (None, None) => dice.pick(words).cloned(),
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
