//! Chooses a guess where the secret may be any accepted word, though most are unlikely.

use super::guesser::spread;
use crate::games::wordle::WordleView;
use crate::games::wordle::marks::mark;
use crate::words::{Usage, Word};

/// Beside more answers than this, the other words hardly change which guess is best.
pub(super) const MOST_ANSWERS: usize = 64;
/// A guess is judged on this many of the likeliest secrets.
const JUDGED_SECRETS: usize = 128;
/// About how many guesses times secrets are marked.
const JUDGED_PAIRS: usize = 500_000;
/// Of a longer list of guesses, a sample of this size is considered.
const CONSIDERED_GUESSES: usize = 32_768;
/// A game that is lost counts as this many more guesses.
const LOSS: f64 = 10.0;
/// A rarer word must save this many guesses on average to be preferred.
const WORTH_A_RARER_WORD: f64 = 0.02;

/// The guess that leads to the fewest more, by an estimate. The `others` come likeliest first.
pub(super) fn choose(view: &WordleView, answers: &[&Word], others: &[&Word]) -> Option<Word> {
    let list = view.guesses();
    let weighed = (answers.iter().map(|word| (*word, Usage::ANSWER)))
        .chain(others.iter().map(|word| (*word, Usage::of(word).weight())));
    let weighed: Vec<_> = weighed.take(JUDGED_SECRETS).collect();
    if view.chances() == 1 {
        return weighed.first().map(|(word, _)| (*word).clone());
    }
    let secrets: Vec<_> =
        weighed.iter().map(|&(word, weight)| (list.spelling(word), weight)).collect();
    let mut questions: Vec<_> =
        spread(list.words().iter(), CONSIDERED_GUESSES).filter(|word| view.allows(word)).collect();
    questions.sort_by_cached_key(|word| Usage::of(word).rarity);
    questions.truncate(JUDGED_PAIRS / secrets.len().max(1));

    let mut marked = Vec::new();
    let guesses = weighed.iter().map(|(word, _)| *word).chain(questions);
    let judged = guesses.map(|word| {
        let guess = list.spelling(word);
        let pattern = |secret| mark(&guess, secret).fold(0, |all, mark| 3 * all + mark as u32);
        let missed = secrets.iter().filter(|(secret, _)| *secret != guess);
        marked.clear();
        marked.extend(missed.map(|(secret, weight)| (pattern(secret), *weight)));
        marked.sort_unstable();
        let groups = marked.chunk_by(|a, b| a.0 == b.0);
        let more: f64 = groups.map(|group| guesses_for(group, view.chances() - 1)).sum();
        let whole: u32 = secrets.iter().map(|(_, weight)| weight).sum();
        let rarity = if view.answers().contains(word) { 0 } else { Usage::of(word).rarity };
        (more / f64::from(whole) + WORTH_A_RARER_WORD * f64::from(rarity), word)
    });
    judged.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, word)| word.clone())
}

/// About how many guesses it takes to find each secret of a group, times its weight. The group
/// is in the order of its weights, and the heaviest is tried first.
fn guesses_for(group: &[(u32, u32)], chances: usize) -> f64 {
    let mut weights = group.iter().map(|&(_, weight)| f64::from(weight));
    let (whole, squares) =
        weights.clone().fold((0.0, 0.0), |(sum, squares), own| (sum + own, squares + own * own));
    let missed = whole - weights.next_back().unwrap_or_default();
    // As many equally likely words would be as hard to tell apart. Square roots are exact on every machine.
    let spread = (whole * whole / squares).sqrt().sqrt();
    whole * (1.0 + 0.35 * (spread - 1.2).max(0.0)) + missed * if chances == 1 { LOSS } else { 1.0 }
}
