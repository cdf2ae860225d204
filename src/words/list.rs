//! A list of words and its alphabet.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use super::Word;
use crate::engine::SetupError;

/// The largest list, in MiB: about a million and a half words.
pub(crate) const LARGEST_MIB: usize = 16;

pub(crate) const NOT_A_LETTER: u32 = u32::MAX;

/// Begins the line that keeps the letters which no word of a list has.
const MORE_LETTERS: &str = "#letters ";

/// The lists that are in use, by the text that they were parsed from. Many matches, or many saves,
/// on one list then share it.
static PARSED: LazyLock<Mutex<HashMap<Arc<str>, Weak<Inner>>>> = LazyLock::new(Mutex::default);

fn parsed() -> MutexGuard<'static, HashMap<Arc<str>, Weak<Inner>>> {
    PARSED.lock().unwrap_or_else(PoisonError::into_inner)
}

macro_rules! bundled {
    ($file:literal) => {{
        static LIST: LazyLock<WordList> = LazyLock::new(|| {
            let words = include_str!(concat!("../../data/words/", $file)).lines();
            WordList::new(words.map(Word::from_tidy).collect(), &[], 0)
        });
        LIST.clone()
    }};
}

/// Sorted words without repeats, cheap to clone. Parse one from text with a
/// word a line; letter case, blank lines, line ends and a BOM do not matter.
///
/// ```
/// use parlour::words::WordList;
///
/// let list: WordList = "BÄREN\r\nhören\n\nbären\n4711\n".parse()?;
/// assert_eq!(list.words().len(), 2);
/// assert_eq!(list.skipped(), 1);
/// assert!(list.alphabet().any(|letter| letter == "ä"));
/// # Ok::<(), parlour::SetupError>(())
/// ```
#[derive(Clone)]
pub struct WordList(Arc<Inner>);

struct Inner {
    words: Vec<Word>,
    alphabet: Vec<Word>,
    /// Every word's `spelling`, end to end, and where each ends.
    spelled: Vec<u32>,
    ends: Vec<usize>,
    skipped: usize,
    /// The first answer of `of_length`, since every match on a list asks the same.
    by_length: OnceLock<(usize, Option<WordList>)>,
    /// The same for `union`, with the list that was added.
    joined: OnceLock<(Weak<Inner>, WordList)>,
    /// Its key in [`PARSED`].
    text: OnceLock<Arc<str>>,
}

impl Drop for Inner {
    fn drop(&mut self) {
        let Some(text) = self.text.get() else { return };
        let mut parsed = parsed();
        if parsed.get(text).is_some_and(|list| list.strong_count() == 0) {
            parsed.remove(text);
        }
    }
}

impl WordList {
    /// The common English words from which Wordle draws its secret.
    pub fn wordle_answers() -> Self {
        bundled!("wordle-answers.txt")
    }

    /// Every English word that Wordle accepts as a guess.
    pub fn wordle_guesses() -> Self {
        bundled!("wordle-guesses.txt")
    }

    /// Wordle's answers and guesses of this many letters, if they are bundled.
    pub(crate) fn wordle(length: usize) -> Option<(Self, Self)> {
        Some(match length {
            4 => (bundled!("wordle-4-answers.txt"), bundled!("wordle-4-guesses.txt")),
            5 => (Self::wordle_answers(), Self::wordle_guesses()),
            6 => (bundled!("wordle-6-answers.txt"), bundled!("wordle-6-guesses.txt")),
            7 => (bundled!("wordle-7-answers.txt"), bundled!("wordle-7-guesses.txt")),
            _ => return None,
        })
    }

    /// The common English words from which hangman draws its secret.
    pub fn hangman() -> Self {
        bundled!("hangman.txt")
    }

    fn new(mut words: Vec<Word>, more_letters: &[Word], skipped: usize) -> Self {
        words.sort();
        words.dedup();
        words.shrink_to_fit();
        let alphabet =
            letters_of(words.iter().chain(more_letters)).into_iter().map(Word::from_tidy).collect();
        Self::with_alphabet(words, alphabet, skipped)
    }

    fn with_alphabet(words: Vec<Word>, alphabet: Vec<Word>, skipped: usize) -> Self {
        let (mut spelled, mut ends) = (Vec::new(), Vec::new());
        for word in &words {
            spelled.extend(super::letters(word.as_str()).map(|place| number(&alphabet, place)));
            ends.push(spelled.len());
        }
        let (by_length, joined, text) = Default::default();
        Self(Arc::new(Inner { words, alphabet, spelled, ends, skipped, by_length, joined, text }))
    }

    /// Each word as numbers, for solvers: a letter's place in the alphabet, or
    /// [`NOT_A_LETTER`] for a space, hyphen or apostrophe.
    pub(crate) fn spellings(&self) -> impl Iterator<Item = &[u32]> {
        let starts = std::iter::once(&0).chain(&self.0.ends);
        starts.zip(&self.0.ends).map(|(&start, &end)| &self.0.spelled[start..end])
    }

    /// The words, in sorted order.
    pub fn words(&self) -> &[Word] {
        &self.0.words
    }

    /// Whether the list has this word.
    pub fn contains(&self, word: &Word) -> bool {
        self.0.words.binary_search(word).is_ok()
    }

    /// The keyboard: the list's own letters, plus all of a–z if it uses any of those.
    pub fn alphabet(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.alphabet.iter().map(Word::as_str)
    }

    pub(crate) fn has_letter(&self, letter: &str) -> bool {
        number(&self.0.alphabet, letter) != NOT_A_LETTER
    }

    /// How many lines could not be used, not counting blank lines and repeats.
    pub fn skipped(&self) -> usize {
        self.0.skipped
    }

    /// The words of exactly `length` letters, with the whole list's alphabet.
    /// The others count as [skipped](WordList::skipped).
    #[must_use]
    pub fn of_length(&self, length: usize) -> Self {
        // `None` stands for the list itself, which would never be freed if it held itself.
        let filter = || {
            let fits =
                |spelling: &[u32]| spelling.len() == length && !spelling.contains(&NOT_A_LETTER);
            let words = self.words().iter().zip(self.spellings()).filter(|(_, own)| fits(own));
            let words: Vec<Word> = words.map(|(word, _)| word.clone()).collect();
            let dropped = self.words().len() - words.len();
            let skipped = self.skipped() + dropped;
            (dropped != 0).then(|| Self::with_alphabet(words, self.0.alphabet.clone(), skipped))
        };
        let (cached_length, cached) = self.0.by_length.get_or_init(|| (length, filter()));
        let list = if *cached_length == length { cached.clone() } else { filter() };
        list.unwrap_or_else(|| self.clone())
    }

    /// The words of both lists.
    pub(crate) fn union(&self, other: &Self) -> Self {
        let join = || Self::new([self.words(), other.words()].concat(), &[], 0);
        let (added, joined) = self.0.joined.get_or_init(|| (Arc::downgrade(&other.0), join()));
        if added.as_ptr() == Arc::as_ptr(&other.0) { joined.clone() } else { join() }
    }
}

fn letters_of<'a>(words: impl IntoIterator<Item = &'a Word>) -> BTreeSet<&'a str> {
    let mut letters = BTreeSet::new();
    for word in words {
        if word.as_str().is_ascii() {
            letters.insert("a");
        } else {
            letters.extend(word.letters());
        }
    }
    if letters.iter().any(|letter| letter.is_ascii()) {
        letters.extend(super::letters("abcdefghijklmnopqrstuvwxyz"));
    }
    letters
}

fn number(alphabet: &[Word], letter: &str) -> u32 {
    let place = alphabet.binary_search_by(|own| own.as_str().cmp(letter));
    place.map_or(NOT_A_LETTER, |place| place as u32)
}

impl FromStr for WordList {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        if text.len() > LARGEST_MIB << 20 {
            return Err(SetupError::new(format!("The word list is over {LARGEST_MIB} MiB.")));
        }
        let known = parsed().get(text).and_then(Weak::upgrade);
        if let Some(list) = known {
            return Ok(Self(list));
        }
        let (mut words, mut letters, mut skipped) = (Vec::new(), Vec::new(), 0);
        for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
            match line.parse() {
                Ok(word) => words.push(word),
                Err(_) if let Some(more) = line.strip_prefix(MORE_LETTERS) => {
                    letters.extend(more.split(' ').flat_map(Word::from_str));
                }
                Err(_) if line.trim().is_empty() => {}
                Err(_) => skipped += 1,
            }
        }
        if words.is_empty() && letters.is_empty() {
            return Err(SetupError::new(
                "The word list has no usable word. Write one word a line, in letters only.",
            ));
        }
        let list = Self::new(words, &letters, skipped);
        parsed().insert(list.0.text.get_or_init(|| text.into()).clone(), Arc::downgrade(&list.0));
        Ok(list)
    }
}

/// A word a line, as it parses. Where [`of_length`](WordList::of_length) has left letters that no
/// word has, a last line lists them after `#letters`.
impl fmt::Display for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words().iter().try_for_each(|word| writeln!(f, "{word}"))?;
        let used = letters_of(self.words());
        match self.alphabet().filter(|letter| !used.contains(letter)).collect::<Vec<_>>() {
            more if more.is_empty() => Ok(()),
            more => writeln!(f, "{MORE_LETTERS}{}", more.join(" ")),
        }
    }
}

/// Gives the size only: the words would include the secret.
impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({} words)", self.words().len())
    }
}

impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.words() == other.words()
    }
}

impl Eq for WordList {}
