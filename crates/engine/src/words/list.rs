//! A list of words and its alphabet.

mod text;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock, Weak};

use super::left_out::{Fault, LeftOut};
use super::{Language, Reading, Word, letters};

/// The largest list, in MiB: about a million and a half words.
pub const LARGEST_MIB: usize = 16;

/// With more keys than this, a guess tells next to nothing.
const MOST_KEYS: usize = 100;

pub(crate) const NOT_A_LETTER: u32 = u32::MAX;

/// Sorted words without repeats, cheap to clone. Parse one from text with a word a line, words
/// with counts, CSV, a Hunspell dictionary, JSON or words between commas. Letter case,
/// blank lines, line ends and a BOM do not matter, except that a capitalised name among words in
/// lower case is never drawn as a secret.
///
/// ```
/// # use parlour_engine as parlour;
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

/// How a list was read, and what was left out of it.
#[derive(Clone, Default)]
struct Origin {
    reading: Reading,
    /// "a word a line", if it is somebody's own.
    form: Option<String>,
    left_out: LeftOut,
}

impl Origin {
    fn of(language: Option<Language>) -> Self {
        Self { reading: Reading { language, column: None }, ..Self::default() }
    }
}

#[derive(Default)]
struct Inner {
    origin: Origin,
    /// In their own spelling, and in the order of their keys.
    words: Vec<Word>,
    /// In a language, the keys that type each word.
    keyed: Vec<Word>,
    /// Further spellings for the keys of some words, sorted.
    homographs: Vec<Word>,
    /// Those of the words that are no secrets, sorted.
    names: Vec<Word>,
    alphabet: Vec<Word>,
    /// Every word's `spelling`, end to end, and where each ends.
    spelled: Vec<u32>,
    ends: Vec<usize>,
    /// The first answer of `of_length`, since every match on a list asks the same.
    by_length: OnceLock<(usize, Option<WordList>)>,
    /// The same for `union`, with the list that was added.
    joined: OnceLock<(Weak<Inner>, WordList)>,
    /// The answer of `secrets`, if some words are names.
    secrets: OnceLock<WordList>,
    /// What it was parsed from.
    text: OnceLock<Arc<str>>,
}

/// Of the entries with the same keys, the least stands for all.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Listed {
    keys: Word,
    is_name: bool,
    word: Word,
}

impl Listed {
    fn new(word: Word, language: Option<Language>) -> Self {
        let keys = language
            .map(|language| language.keys_of(word.as_str()))
            .filter(|keys| keys != word.as_str());
        Self {
            keys: keys.map_or_else(|| word.clone(), |keys| Word::from_tidy(&keys)),
            is_name: false,
            word,
        }
    }
}

impl WordList {
    pub(crate) fn of_words(
        words: impl IntoIterator<Item = Word>,
        language: Option<Language>,
    ) -> Self {
        let words = words.into_iter().map(|word| Listed::new(word, language)).collect();
        Self::new(words, &[], Origin::of(language))
    }

    fn new(mut entries: Vec<Listed>, more_letters: &[Word], origin: Origin) -> Self {
        entries.sort();
        let (mut list, language) = (Inner::default(), origin.reading.language);
        list.origin = origin;
        let keys = entries.iter().map(|entry| &entry.keys).chain(more_letters);
        list.alphabet = letters_of(keys, language).into_iter().map(Word::from_tidy).collect();
        for alike in entries.chunk_by(|a, b| a.keys == b.keys) {
            let Listed { keys, is_name, word } = &alike[0];
            list.spelled
                .extend(split(keys.as_str(), language).map(|key| number(&list.alphabet, key)));
            list.ends.push(list.spelled.len());
            list.words.push(word.clone());
            list.keyed.extend(language.map(|_| keys.clone()));
            list.names.extend(is_name.then(|| word.clone()));
            list.homographs.extend(
                alike.iter().map(|entry| &entry.word).filter(|other| *other != word).cloned(),
            );
        }
        list.words.shrink_to_fit();
        list.names.sort();
        list.homographs.sort();
        list.homographs.dedup();
        Self(Arc::new(list))
    }

    fn entries(&self) -> impl Iterator<Item = Listed> {
        let listed = |(word, keys): (&Word, &Word)| Listed {
            keys: keys.clone(),
            is_name: self.is_name(word),
            word: word.clone(),
        };
        // Marked as names, they sort after the word that stands for them.
        let other =
            |word: &Word| Listed { is_name: true, ..Listed::new(word.clone(), self.language()) };
        self.words().iter().zip(self.keyed()).map(listed).chain(self.0.homographs.iter().map(other))
    }

    /// Each word as numbers, for solvers: a letter's place in the alphabet, or
    /// [`NOT_A_LETTER`] for a space, hyphen or apostrophe.
    pub(crate) fn spellings(&self) -> impl Iterator<Item = &[u32]> {
        let starts = std::iter::once(&0).chain(&self.0.ends);
        starts.zip(&self.0.ends).map(|(&start, &end)| &self.0.spelled[start..end])
    }

    /// The same for any word.
    pub(crate) fn spelling(&self, word: &Word) -> Vec<u32> {
        self.letters(&self.keys_of(word.as_str()))
            .map(|key| number(&self.0.alphabet, key))
            .collect()
    }

    /// Splits keys or tiles into the letters of a game on this list.
    pub fn letters<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        split(text, self.language())
    }

    /// Whether a word's `keys` are exactly `length` letters and nothing else.
    pub(crate) fn has_length(&self, keys: &str, length: usize) -> bool {
        self.letters(keys).all(super::is_letter) && self.letters(keys).count() == length
    }

    /// The words, in sorted order.
    pub fn words(&self) -> &[Word] {
        &self.0.words
    }

    /// The keys that type each word.
    pub(crate) fn keyed(&self) -> &[Word] {
        if self.language().is_some() { &self.0.keyed } else { &self.0.words }
    }

    /// The language that it was read in, if one was named.
    pub fn language(&self) -> Option<Language> {
        self.0.origin.reading.language
    }

    /// The keys that type a word. Without a language, those are its letters.
    pub(crate) fn keys_of<'a>(&self, word: &'a str) -> Cow<'a, str> {
        self.language().map_or(word.into(), |language| language.keys_of(word).into())
    }

    /// A word with a letter for each of its keys.
    pub(crate) fn tiles<'a>(&self, word: &'a str) -> Cow<'a, str> {
        self.language().map_or(word.into(), |language| language.tiles(word).into())
    }

    /// Where the word with the same keys is.
    pub(crate) fn position(&self, word: &Word) -> Option<usize> {
        let keys = self.keys_of(word.as_str());
        self.keyed().binary_search_by(|own| own.as_str().cmp(&keys)).ok()
    }

    /// A word as the list spells it, if it has one with the same keys.
    pub(crate) fn respelt(&self, word: Word) -> Word {
        let listed =
            self.position(&word).filter(|_| self.0.homographs.binary_search(&word).is_err());
        listed.map_or(word, |at| self.words()[at].clone())
    }

    /// Whether the list has this word.
    pub fn contains(&self, word: &Word) -> bool {
        self.position(word).is_some()
    }

    pub(crate) fn is_name(&self, word: &Word) -> bool {
        self.0.names.binary_search(word).is_ok()
    }

    /// The keyboard: the list's own letters, plus all of a–z if it uses any of those. In a game
    /// with a language, that language's letters.
    pub fn alphabet(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.alphabet.iter().map(Word::as_str)
    }

    /// The alphabet in its language's order.
    pub fn keyboard(&self) -> Vec<&str> {
        let own: Vec<&str> = self.language().into_iter().flat_map(Language::keys).collect();
        own.iter().copied().chain(self.alphabet().filter(|key| !own.contains(key))).collect()
    }

    /// Whether the keyboard has this key.
    pub fn has_letter(&self, letter: &str) -> bool {
        number(&self.0.alphabet, letter) != NOT_A_LETTER
    }

    /// How many entries could not be used, not counting blank lines, repeats and a header.
    pub fn skipped(&self) -> usize {
        self.0.origin.left_out.count()
    }

    /// What its owner should know of the list: how it was read, what was left out and why, and what
    /// is no secret.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        use crate::engine::wording::{capital, counted};

        let names = &self.0.names;
        let names = names.first().filter(|_| names.len() < self.words().len()).map(|name| {
            let first = letters(name.as_str()).next().unwrap_or_default();
            let name = capital(first, self.has_letter("ı")) + &name.as_str()[first.len()..];
            let count = counted(names.len(), "capitalised name");
            let advice = if self.language().is_none() {
                ". For German nouns, set the language to de"
            } else {
                ""
            };
            format!("{count}, such as \"{name}\", will not be drawn as the secret{advice}")
        });
        let Origin { form, left_out, .. } = &self.0.origin;
        let words = counted(self.words().len(), "word");
        let how = form.as_ref().map(|form| format!("{words}, read as {form}"));
        how.into_iter().chain(left_out.note()).chain(names)
    }

    /// Why the list's script plays badly as it stands, if it does, and what to do.
    pub fn script_note(&self) -> Option<String> {
        let (keys, has) = (self.alphabet().len(), |script: RangeInclusive<char>| {
            self.language().is_none()
                && self.alphabet().any(|key| key.starts_with(|c| script.contains(&c)))
        });
        let cause = "Each syllable is a key of its own here.";
        if has('가'..='힣') {
            Some(format!("{cause} To play Korean by jamo, set the language to ko."))
        } else if keys > MOST_KEYS && has('ぁ'..='ヿ') {
            Some(format!(
                "This list needs {keys} keys. To play Japanese by kana, set the language to ja."
            ))
        } else {
            (keys > MOST_KEYS)
                .then(|| format!("This list needs {keys} keys, which is too many to play well."))
        }
    }

    /// The words of exactly `length` letters, with the whole list's alphabet.
    /// The others count as [skipped](WordList::skipped).
    #[must_use]
    pub fn of_length(&self, length: usize) -> Self {
        // `None` stands for the list itself, which would never be freed if it held itself.
        let filter = || {
            let fits =
                |spelling: &[u32]| spelling.len() == length && !spelling.contains(&NOT_A_LETTER);
            let mut origin = self.0.origin.clone();
            let left_out = &mut origin.left_out;
            let misfits = self.words().iter().zip(self.spellings()).filter(|(_, own)| !fits(own));
            misfits.for_each(|(word, _)| left_out.add(Fault::NotOfLength(length), word.as_str()));
            (left_out.count() > self.skipped()).then(|| {
                let words = self
                    .entries()
                    .filter(|entry| self.has_length(entry.keys.as_str(), length))
                    .collect();
                Self::new(words, &self.0.alphabet, origin)
            })
        };
        let (cached_length, cached) = self.0.by_length.get_or_init(|| (length, filter()));
        let list = if *cached_length == length { cached.clone() } else { filter() };
        list.unwrap_or_else(|| self.clone())
    }

    /// The words that can be drawn as the secret: all but the names, unless there are only names.
    pub(crate) fn secrets(&self) -> Self {
        if [0, self.words().len()].contains(&self.0.names.len()) {
            return self.clone();
        }
        let without_names = || {
            let is_kept = |entry: &Listed| {
                self.position(&entry.word).is_some_and(|at| !self.is_name(&self.words()[at]))
            };
            Self::new(
                self.entries().filter(is_kept).collect(),
                &self.0.alphabet,
                self.0.origin.clone(),
            )
        };
        self.0.secrets.get_or_init(without_names).clone()
    }

    /// The words of both lists, which are of one language.
    pub(crate) fn union(&self, other: &Self) -> Self {
        let join = || {
            Self::new(
                self.entries().chain(other.entries()).collect(),
                &[],
                Origin::of(self.language()),
            )
        };
        let (added, joined) = self.0.joined.get_or_init(|| (Arc::downgrade(&other.0), join()));
        if added.as_ptr() == Arc::as_ptr(&other.0) { joined.clone() } else { join() }
    }
}

fn split(text: &str, language: Option<Language>) -> impl Iterator<Item = &str> {
    super::word::letters_with(text, language.map_or(&[], Language::digraphs))
}

fn letters_of<'a>(
    words: impl IntoIterator<Item = &'a Word>,
    language: Option<Language>,
) -> BTreeSet<&'a str> {
    let mut found: BTreeSet<&str> = language.into_iter().flat_map(Language::keys).collect();
    for word in words {
        if word.as_str().is_ascii() && language.is_none() {
            found.insert("a");
        } else {
            found.extend(split(word.as_str(), language).filter(|key| super::is_letter(key)));
        }
    }
    if language.is_none() && found.iter().any(|letter| letter.is_ascii()) {
        found.extend(letters("abcdefghijklmnopqrstuvwxyz"));
    }
    found
}

fn number(alphabet: &[Word], letter: &str) -> u32 {
    let place = alphabet.binary_search_by(|own| own.as_str().cmp(letter));
    place.map_or(NOT_A_LETTER, |place| place as u32)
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
