//! Marks one word against many at once, on the widest vector instructions that the CPU has.

use multiversion::multiversion;

use super::Spelling;
use super::spelling::spell_all;
use crate::games::wordle::{LENGTH, Mark};
use crate::words::list::NOT_A_LETTER;
use crate::words::{Word, WordList};

/// The marks of a guess as a number in base 3, first letter first: gray 0, yellow 1, green 2.
pub(super) type Pattern = u8;

/// How many patterns there are.
pub(super) const PATTERNS: usize = 243;

/// Five greens.
pub(super) const WIN: Pattern = 242;

/// Columns are padded to a multiple of this, so that no loop ends on a scalar tail.
const LANES: usize = 64;

/// Marks every guess against every secret. `each` gets a guess and its marks for each secret, in
/// the lists' order. Words that are not five letters are left out of both.
///
/// Five marks are one number in base 3, first letter first: gray is 0, yellow 1 and green 2.
///
/// ```
/// # use parlour_engine as parlour;
/// let (guesses, secrets) = ("eerie".parse()?, "crane\neerie".parse()?);
/// parlour::bots::wordle::score_all(&guesses, &secrets, |guess, marks| {
///     assert_eq!(guess.as_str(), "eerie");
///     assert_eq!(marks, [9 + 2, 242]); // --Y-G and GGGGG
/// });
/// # Ok::<(), parlour::SetupError>(())
/// ```
pub fn score_all(guesses: &WordList, secrets: &WordList, mut each: impl FnMut(&Word, &[u8])) {
    let (guesses, secrets) = (guesses.of_length(LENGTH), secrets.of_length(LENGTH));
    let alphabet: Vec<&str> = secrets.alphabet().collect();
    let renumber = |letter| alphabet.binary_search(&letter).map_or(NOT_A_LETTER, |at| at as u32);
    let numbers: Vec<u32> = guesses.alphabet().map(renumber).collect();
    let columns = Columns::new(&spell_all(&secrets));
    let mut patterns = Vec::new();
    for (guess, spelling) in guesses.words().iter().zip(spell_all(&guesses)) {
        columns.as_secrets(spelling.map(|letter| numbers[letter as usize]), &mut patterns);
        each(guess, &patterns);
    }
}

/// The marks that a pattern stands for.
pub(super) fn marks(pattern: Pattern) -> [Mark; LENGTH] {
    let digits = [Mark::Gray, Mark::Yellow, Mark::Green];
    [81, 27, 9, 3, 1].map(|unit| digits[usize::from(pattern / unit % 3)])
}

/// Words stored as five columns, one for each place in a word.
#[derive(Clone, Debug)]
pub(super) struct Columns {
    len: usize,
    letters: Letters,
}

#[derive(Clone, Debug)]
enum Letters {
    /// Every letter is below `u8::MAX`, which is left to stand for any other letter.
    Narrow([Vec<u8>; LENGTH]),
    Wide([Vec<u32>; LENGTH]),
}

impl Columns {
    pub(super) fn new(words: &[Spelling]) -> Self {
        fn columns<L: Copy + Default>(
            words: &[Spelling],
            cast: impl Fn(u32) -> L,
        ) -> [Vec<L>; LENGTH] {
            std::array::from_fn(|place| {
                let mut column: Vec<L> = words.iter().map(|word| cast(word[place])).collect();
                column.resize(words.len().next_multiple_of(LANES), L::default());
                column
            })
        }
        let letters = if words.as_flattened().iter().all(|&letter| narrow(letter) < u8::MAX) {
            Letters::Narrow(columns(words, narrow))
        } else {
            Letters::Wide(columns(words, |letter| letter))
        };
        Self { len: words.len(), letters }
    }

    /// Fills `patterns` with what `guess` gets when each of these words is the secret.
    pub(super) fn as_secrets(&self, guess: Spelling, patterns: &mut Vec<Pattern>) {
        self.score::<true>(guess, patterns);
    }

    /// Fills `patterns` with what each of these words gets as a guess at `secret`.
    pub(super) fn as_guesses(&self, secret: Spelling, patterns: &mut Vec<Pattern>) {
        self.score::<false>(secret, patterns);
    }

    fn score<const IS_GUESS: bool>(&self, word: Spelling, patterns: &mut Vec<Pattern>) {
        patterns.resize(self.len.next_multiple_of(LANES), 0);
        match &self.letters {
            Letters::Narrow(columns) => sweep::<_, IS_GUESS>(word.map(narrow), columns, patterns),
            Letters::Wide(columns) => sweep::<_, IS_GUESS>(word, columns, patterns),
        }
        patterns.truncate(self.len);
    }
}

fn narrow(letter: u32) -> u8 {
    u8::try_from(letter).unwrap_or(u8::MAX)
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn sweep<L: Copy + Eq, const IS_GUESS: bool>(
    word: [L; LENGTH],
    columns: &[Vec<L>; LENGTH],
    patterns: &mut [Pattern],
) {
    let [a, b, c, d, e] = columns;
    // Zipped, since a bounds check would leave the last words to a scalar loop.
    let others = a.iter().zip(b).zip(c).zip(d).zip(e);
    let others = others.map(|((((&a, &b), &c), &d), &e)| [a, b, c, d, e]);
    if IS_GUESS && (1..LENGTH).all(|place| !word[..place].contains(&word[place])) {
        for (slot, secret) in patterns.iter_mut().zip(others) {
            *slot = pattern_without_repeats(word, secret);
        }
    } else {
        for (slot, other) in patterns.iter_mut().zip(others) {
            *slot = if IS_GUESS { pattern(word, other) } else { pattern(other, word) };
        }
    }
}

/// The game's marking rule without a branch, so that the compiler gives each word a vector lane.
#[inline(always)]
fn pattern<L: Copy + Eq>(guess: [L; LENGTH], secret: [L; LENGTH]) -> Pattern {
    let mut pattern = 0;
    for place in 0..LENGTH {
        // Copies of this letter that no green has taken, and the earlier claims on them.
        let (mut spare, mut claimed) = (0_i8, 0_i8);
        for other in 0..LENGTH {
            let open = guess[other] != secret[other];
            spare += i8::from((other != place) & open & (secret[other] == guess[place]));
            claimed += i8::from((other < place) & open & (guess[other] == guess[place]));
        }
        let green = guess[place] == secret[place];
        pattern = 3 * pattern + u8::from(green) + u8::from(green | (spare > claimed));
    }
    pattern
}

/// Half the work of [`pattern`], for the two guesses in three that have five different letters.
#[inline(always)]
fn pattern_without_repeats<L: Copy + Eq>(guess: [L; LENGTH], secret: [L; LENGTH]) -> Pattern {
    let mut pattern = 0;
    for place in 0..LENGTH {
        let mut present = false;
        for letter in secret {
            present |= letter == guess[place];
        }
        pattern = 3 * pattern + u8::from(guess[place] == secret[place]) + u8::from(present);
    }
    pattern
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::wordle::marks::mark;

    fn marked(guess: &Spelling, secret: &Spelling) -> [Mark; LENGTH] {
        Vec::from_iter(mark(guess, secret)).try_into().unwrap()
    }

    fn all_words(letters: u32) -> Vec<Spelling> {
        let word = |number: u32| [0, 1, 2, 3, 4].map(|place| number / letters.pow(place) % letters);
        (0..letters.pow(5)).map(word).collect()
    }

    /// Up to a renaming of letters, this is every pair of words in any language.
    #[test]
    fn every_shape_of_guess_is_marked_as_the_game_marks_it() {
        let in_order = |word: &Spelling| {
            (0..LENGTH).all(|at| word[at] <= word[..at].iter().max().map_or(0, |last| last + 1))
        };
        let shapes: Vec<_> = all_words(5).into_iter().filter(in_order).collect();
        assert_eq!(shapes.len(), 52);
        let mut patterns = Vec::new();
        for guess in shapes {
            let secrets = all_words(guess.iter().max().unwrap() + 2);
            Columns::new(&secrets).as_secrets(guess, &mut patterns);
            let expected = secrets.iter().map(|secret| marked(&guess, secret));
            assert!(patterns.iter().map(|&own| marks(own)).eq(expected), "{guess:?}");
        }
    }

    #[test]
    fn letters_that_share_a_low_byte_stay_apart_in_both_directions() {
        let words: Vec<_> = (all_words(3).into_iter())
            .map(|word| word.map(|letter| [0, 256, 255][letter as usize]))
            .collect();
        let mut patterns = Vec::new();
        for stored in [&words[..1], &words] {
            let columns = Columns::new(stored);
            for word in &words {
                columns.as_secrets(*word, &mut patterns);
                let expected = stored.iter().map(|secret| marked(word, secret));
                assert!(patterns.iter().map(|&own| marks(own)).eq(expected), "{word:?}");
                columns.as_guesses(*word, &mut patterns);
                let expected = stored.iter().map(|guess| marked(guess, word));
                assert!(patterns.iter().map(|&own| marks(own)).eq(expected), "{word:?}");
            }
        }
    }
}
