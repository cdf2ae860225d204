//! Where a secret word comes from.

use super::{Word, WordList};
use crate::engine::{Date, Dice, Settings, SetupError};

/// The host's word, else the daily word, else one drawn from the list.
pub(crate) fn secret_word(
    settings: &Settings,
    list: &WordList,
    dice: &mut Dice,
) -> Result<Option<Word>, SetupError> {
    let words = list.words();
    Ok(match (settings.get("secret")?, settings.get::<Date>("date")?) {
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
