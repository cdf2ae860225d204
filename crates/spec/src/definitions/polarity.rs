//! Which side a sentence takes, so that a suggestion never says the opposite.

use super::template::likeness;

/// Words for one thing, and for its opposite.
const OPPOSITES: [[&str; 2]; 6] = [
    [
        "accepted allowed valid legal permitted succeed ok okay",
        "refused refusal rejected invalid illegal denied forbidden disallowed blocked fail error",
    ],
    ["won win winner victory victorious beat beats", "lost lose loser loss defeat beaten"],
    ["empty vacant free open blank", "full filled occupied taken"],
    ["on enabled", "off disabled"],
    ["over finished ended end ends terminal", "continue ongoing progress unfinished running"],
    ["closed", "opened"],
];
const NEGATIONS: [&str; 10] =
    ["not", "no", "never", "nobody", "nothing", "cannot", "t", "neither", "without", "impossible"];

/// Of these pairs, one side is the other denied. What is not empty, though, need not be full.
const EXHAUSTIVE: [bool; OPPOSITES.len()] = [true, false, false, true, true, true];
/// What follows one of these is a reason, whose "not" denies nothing before it.
const REASONS: [&str; 3] = ["because", "as", "since"];

pub(super) struct Polarity {
    pub(super) negated: bool,
    /// For each pair of opposites that the sentence touches, whether it means the first, and
    /// whether it denies that.
    sides: [Option<(bool, bool)>; OPPOSITES.len()],
}

impl Polarity {
    /// `words` are split at apostrophes too, so that "isn't" ends in "t".
    pub(super) fn of(words: &[String]) -> Self {
        let words = words.split(|word| REASONS.contains(&word.as_str())).next().unwrap_or_default();
        let negated = words.iter().any(|word| NEGATIONS.contains(&word.as_str()));
        // Before its end, "on" is a preposition.
        let said = |word: &str| match word {
            "on" => f64::from(words.last().is_some_and(|last| last == word)),
            _ => likeness(word, words),
        };
        let side = |pair: usize| {
            let [first, second] =
                OPPOSITES[pair].map(|list| list.split(' ').map(said).fold(0.0, f64::max));
            let side = if EXHAUSTIVE[pair] {
                ((first > second) != negated, false)
            } else {
                (first > second, negated)
            };
            (first.max(second) > 0.0).then_some(side)
        };
        Self { negated, sides: std::array::from_fn(side) }
    }

    /// A suggestion may take a side only if the writer is known to take the same one.
    pub(super) fn allows(&self, suggestion: &Self) -> bool {
        let mut taken = self
            .sides
            .iter()
            .zip(&suggestion.sides)
            .filter(|(_, theirs)| theirs.is_some())
            .peekable();
        match taken.peek() {
            Some(_) => taken.all(|(own, theirs)| own == theirs),
            None => self.negated == suggestion.negated,
        }
    }
}
