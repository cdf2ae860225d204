//! Words as numbers: a word's number is its place in the list of guesses.

use super::Spelling;
use crate::words::WordList;

/// The spellings of a list that holds only words of five letters.
pub(super) fn spell_all(list: &WordList) -> Vec<Spelling> {
    let mut spellings = Vec::with_capacity(list.words().len());
    spellings.extend(list.spellings().flat_map(Spelling::try_from));
    spellings
}

/// The spellings of some of the words.
pub(super) fn spell_some(spellings: &[Spelling], words: &[u32]) -> Vec<Spelling> {
    words.iter().map(|&word| spellings[word as usize]).collect()
}

/// The numbers of the `answers`, which are all among the `guesses`.
pub(super) fn number_answers(answers: &WordList, guesses: &WordList) -> Vec<u32> {
    // Both lists are sorted, so one pass finds them all.
    let mut answers = answers.keyed().iter().peekable();
    let numbered = (0..).zip(guesses.keyed());
    numbered.filter_map(|(number, guess)| answers.next_if_eq(&guess).map(|_| number)).collect()
}
