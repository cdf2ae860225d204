//! How finely the guesses split a large set of secrets, in a time that grows with its size alone.

use super::Spelling;
use super::lexicon::Lexicon;
use super::matrix::Finest;
use super::scoring::{Columns, Pattern, WIN};
use crate::engine::cancel;
use crate::games::wordle::LENGTH;

/// How many guesses pass between looks at whether the search is still needed.
const CHECK_EVERY: usize = 1_024;

/// For each letter in each place, how many of the secrets make it gray, yellow and green.
struct Tiles {
    secrets: u16,
    counts: Vec<[[u16; 3]; LENGTH]>,
}

impl Tiles {
    fn of(secrets: &[Spelling]) -> Self {
        let letters = secrets.as_flattened().iter().max().map_or(0, |&last| last as usize + 1);
        let all = secrets.len() as u16;
        let mut counts = vec![[[all, 0, 0]; LENGTH]; letters];
        for secret in secrets {
            for at in (0..LENGTH).filter(|&at| !secret[..at].contains(&secret[at])) {
                for (place, tile) in counts[secret[at] as usize].iter_mut().enumerate() {
                    tile[0] -= 1;
                    tile[1 + usize::from(secret[place] == secret[at])] += 1;
                }
            }
        }
        Self { secrets: all, counts }
    }

    /// The most groups that a guess can make. Each tile can split every group so far in three, but
    /// a mark that only a few secrets give adds no more groups than those.
    fn ceiling(&self, guess: &Spelling, has_repeats: bool) -> usize {
        let tiles = (0..LENGTH).filter_map(|at| Some(self.counts.get(guess[at] as usize)?[at]));
        let groups = tiles.fold(1, |groups, [gray, yellow, green]| {
            // A repeated letter can be gray although the secret has it.
            let gray = if has_repeats { self.secrets - green } else { gray };
            gray.min(groups) + yellow.min(groups) + green.min(groups)
        });
        groups.into()
    }
}

/// How many different patterns there are, and whether the win is one.
fn count(patterns: &[Pattern]) -> (u8, bool) {
    let mut seen = [0_u8; 256];
    patterns.iter().for_each(|&pattern| seen[usize::from(pattern)] = 1);
    (seen.iter().fold(0, |sum, &own| sum.wrapping_add(own)), seen[usize::from(WIN)] == 1)
}

/// The groups of each guess. If that is cancelled, the last guesses have none.
pub(super) fn count_groups(lexicon: &Lexicon, guesses: &[u32], secrets: &[Spelling]) -> Vec<u8> {
    let (columns, mut patterns, mut counts) = (Columns::new(secrets), Vec::new(), Vec::new());
    for some in guesses.chunks(CHECK_EVERY).take_while(|_| !cancel::is_requested()) {
        counts.extend(some.iter().map(|&guess| {
            columns.as_secrets(lexicon.spelling(guess), &mut patterns);
            count(&patterns).0
        }));
    }
    counts.resize(guesses.len(), 0);
    counts
}

/// As [`PatternMatrix::finest`](super::matrix::PatternMatrix::finest). `known` are the groups that
/// each guess of the lexicon makes of a larger set, or none.
pub(super) fn finest(
    lexicon: &Lexicon,
    guesses: &[u32],
    known: &[u8],
    secrets: &[Spelling],
    best: usize,
) -> Finest {
    let (tiles, columns, mut patterns) = (Tiles::of(secrets), Columns::new(secrets), Vec::new());
    let mut best = best.min(secrets.len() - 1);
    for &guess in guesses {
        let at = guess as usize;
        // One that may win counts one more, so a ceiling must be below the best to rule it out.
        if known.get(at).is_some_and(|&groups| usize::from(groups) < best)
            || tiles.ceiling(&lexicon.spellings[at], lexicon.has_repeats[at]) < best
        {
            continue;
        }
        columns.as_secrets(lexicon.spellings[at], &mut patterns);
        match count(&patterns) {
            (groups, _) if usize::from(groups) == secrets.len() => return Finest::Perfect(guess),
            (groups, may_win) => best = best.max(usize::from(groups) + usize::from(may_win)),
        }
    }
    Finest::AtMost(best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Dice;

    #[test]
    fn no_guess_makes_more_groups_than_its_ceiling() {
        let mut dice = Dice::new(1);
        for letters in [3, 6, 12, 26] {
            let mut word = |_| [0; LENGTH].map(|_| dice.below(letters) as u32);
            let lexicon = Lexicon::new((0..400).map(&mut word).collect());
            let (secrets, guesses) = (&lexicon.spellings[..120], Vec::from_iter(0..400));
            let tiles = Tiles::of(secrets);
            for (at, groups) in count_groups(&lexicon, &guesses, secrets).into_iter().enumerate() {
                assert!(
                    tiles.ceiling(&lexicon.spellings[at], lexicon.has_repeats[at]) >= groups.into()
                );
            }
        }
    }
}
