//! Judges guesses by one move: quickly by their letters, or by how they split the secrets.

use std::cmp::Reverse;

use super::Spelling;
use super::scoring::{Columns, PATTERNS, WIN};
use crate::engine::cancel;
use crate::games::wordle::LENGTH;

/// Keeps the `most` guesses whose letters come nearest to halving the secrets, in their order.
pub(super) fn shortlist(
    spellings: &[Spelling],
    guesses: &[u32],
    secrets: &[Spelling],
    most: usize,
) -> Vec<u32> {
    if guesses.len() <= most {
        return guesses.to_vec();
    }
    const ANYWHERE: usize = LENGTH;
    let letters = secrets.as_flattened().iter().max().map_or(0, |&last| last as usize + 1);
    let mut counts = vec![[0_u64; LENGTH + 1]; letters];
    for secret in secrets {
        for (place, letter) in secret.iter().enumerate() {
            counts[*letter as usize][place] += 1;
            counts[*letter as usize][ANYWHERE] += u64::from(is_first(secret, place));
        }
    }
    // A question is worth the number of pairs of secrets that it tells apart.
    let n = secrets.len() as u64;
    let worths: Vec<_> = counts.iter().map(|own| own.map(|yes| yes * (n - yes))).collect();
    let judge = |&guess: &u32| {
        let spelling = &spellings[guess as usize];
        let worth = |place: usize| {
            let worths = worths.get(spelling[place] as usize)?;
            Some(worths[place] + worths[ANYWHERE] * u64::from(is_first(spelling, place)))
        };
        (Reverse((0..LENGTH).filter_map(worth).sum::<u64>()), guess)
    };
    let mut judged: Vec<_> = guesses.iter().map(judge).collect();
    let (best, ..) = judged.select_nth_unstable(most);
    let mut best: Vec<u32> = best.iter().map(|&(_, guess)| guess).collect();
    best.sort_unstable();
    best
}

/// Whether the letter in this place has not come earlier in the word.
fn is_first(word: &Spelling, place: usize) -> bool {
    word[..place].iter().fold(true, |first, &letter| first & (letter != word[place]))
}

/// Orders guesses, best first: by the groups into which they split the secrets, with one more for
/// a guess that may win at once, and then by how even the groups are.
pub(super) fn rank(spellings: &[Spelling], guesses: &[u32], secrets: &[Spelling]) -> Vec<u32> {
    let columns = Columns::new(secrets);
    let mut patterns = Vec::new();
    let mut ranked = guesses.to_vec();
    ranked.sort_by_cached_key(|&guess| {
        if cancel::is_requested() {
            return Default::default();
        }
        columns.as_secrets(spellings[guess as usize], &mut patterns);
        let mut sizes = [0_u32; PATTERNS];
        let (mut groups, mut pairs) = (0, 0);
        for &pattern in &patterns {
            let size = &mut sizes[usize::from(pattern)];
            groups += u32::from(*size == 0);
            pairs += *size;
            *size += 1;
        }
        (Reverse(groups + sizes[usize::from(WIN)]), Reverse(groups), pairs)
    });
    ranked
}
