//! What a letter is in one language.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::{Word, is_letter, letters, letters_with};
use crate::engine::SetupError;
use crate::engine::input::tidy;
use crate::engine::wording::{one_of, quoted};

/// Catalan's dot and Hebrew's geresh and gershayim stand in a word as a hyphen does.
const MORE_SIGNS: [char; 3] = ['·', '׳', '״'];

const WITHOUT_LANGUAGE: &str = "Name no language, and give a word list, with the secret word in it \
    if you set one. Each syllable of the list is then a key.";

static TABLE: LazyLock<Vec<Row>> = LazyLock::new(|| {
    include_str!("../../data/languages/languages.txt").lines().filter_map(Row::parse).collect()
});

#[derive(Debug)]
struct Row {
    tag: &'static str,
    name: &'static str,
    capitalises_nouns: bool,
    /// A character each, in the alphabet's order. None if the script has no keyboard of any use.
    keys: &'static str,
    /// Each capital whose small letter is not the usual one.
    capitals: Vec<(char, &'static str)>,
    /// The keys for each letter that is more than another letter with an accent.
    spelt: Vec<(char, &'static str)>,
    /// The keys with the digraphs in their places, if it has any.
    alphabet: Vec<&'static str>,
    digraphs: Vec<&'static str>,
    /// Each short way to write a digraph twice, with the long way: Hungarian ssz is sz and sz.
    doubled: Vec<(&'static str, String)>,
}

impl Row {
    fn parse(line: &'static str) -> Option<Self> {
        let [tag, name, nouns, keys, capitals, spelt, alphabet, doubled] =
            line.split('|').collect::<Vec<_>>().try_into().ok()?;
        let pairs = |column: &'static str| {
            let pair = |text: &'static str| {
                text.chars().next().map(|first| (first, &text[first.len_utf8()..]))
            };
            column.split(' ').filter_map(pair).collect()
        };
        let capitalises_nouns = nouns == "Nouns";
        let alphabet: Vec<_> = alphabet.split_whitespace().collect();
        let doubled = doubled.split_whitespace().map(|short| (short, short[1..].repeat(2)));
        Some(Self {
            tag,
            name,
            capitalises_nouns,
            keys,
            capitals: pairs(capitals),
            spelt: pairs(spelt),
            digraphs: alphabet.iter().copied().filter(|key| key.chars().count() > 1).collect(),
            alphabet,
            doubled: doubled.collect(),
        })
    }
}

fn replaced(text: impl Iterator<Item = char>, pairs: &[(char, &str)]) -> String {
    text.fold(String::new(), |mut text, c| {
        match pairs.iter().find(|(own, _)| *own == c) {
            Some((_, others)) => text.push_str(others),
            None => text.push(c),
        }
        text
    })
}

/// A language of the table. It is read from a BCP 47 tag or its English name, and prints as its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    /// Its place in the table.
    row: usize,
    has_digraphs: bool,
}

impl Language {
    /// Those that can be played, in the order of their names.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<_> = Self::every().filter(|own| !own.row().keys.is_empty()).collect();
        all.sort_by_key(|language| language.name());
        all
    }

    fn every() -> impl Iterator<Item = Self> {
        (0..TABLE.len()).map(|row| Self { row, has_digraphs: false })
    }

    fn row(self) -> &'static Row {
        &TABLE[self.row]
    }

    /// The same, where each letter of two or three characters is one tile and one key, or is not.
    #[must_use]
    pub fn with_digraphs(self, on: bool) -> Self {
        Self { has_digraphs: on && !self.row().digraphs.is_empty(), ..self }
    }

    pub(super) fn digraphs(self) -> &'static [&'static str] {
        if self.has_digraphs { &self.row().digraphs } else { &[] }
    }

    pub(crate) fn tag(self) -> &'static str {
        self.row().tag
    }

    /// In English.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub(super) fn capitalises_nouns(self) -> bool {
        self.row().capitalises_nouns
    }

    pub(super) fn keys(self) -> Vec<&'static str> {
        match self.has_digraphs {
            true => self.row().alphabet.clone(),
            false => self.row().keys.split_inclusive(|_| true).collect(),
        }
    }

    fn has_key(self, letter: &str) -> bool {
        letter.chars().count() == 1 && self.row().keys.contains(letter)
    }

    /// Whether a word may have this key. Every Latin alphabet borrows the rest of a to z.
    pub(super) fn allows(self, key: &str) -> bool {
        !is_letter(key) || self.has_key(key) || key.is_ascii() && self.has_key("a")
    }

    /// Typed text in small letters, as this language writes them.
    pub fn lower(self, text: &str) -> String {
        // Unicode takes this apostrophe, which Ukrainian uses, for a letter.
        let text = tidy(&replaced(text.nfc(), &self.row().capitals)).replace('ʼ', "’");
        // Tidy text has only one sigma, and Greek ends a word with the other.
        let is_last = |at: usize| !text[at + 'σ'.len_utf8()..].starts_with(char::is_alphabetic);
        let is_final = |at: usize| text[..at].ends_with(char::is_alphabetic) && is_last(at);
        text.char_indices().map(|(at, c)| if c == 'σ' && is_final(at) { 'ς' } else { c }).collect()
    }

    /// Reads a word as this language writes it.
    ///
    /// # Errors
    /// Text that is no word.
    pub fn word(self, text: &str) -> Result<Word, SetupError> {
        text.replace(MORE_SIGNS, "-").parse::<Word>().map(|_| Word::from_tidy(&self.lower(text)))
    }

    /// The keys that type a word of small letters. Words with the same keys are one word in a game.
    pub fn keys_of(self, word: &str) -> String {
        let mut keys = String::new();
        for letter in letters(word) {
            if letter.is_ascii() || self.has_key(letter) {
                keys += letter;
                continue;
            }
            let whole = replaced(letter.chars(), &self.row().spelt);
            let parts: String = replaced(whole.nfkd(), &self.row().spelt).nfc().collect();
            keys.extend(letters(&parts).map(|part| self.without_accents(part)));
        }
        self.undoubled(keys)
    }

    fn undoubled(self, text: String) -> String {
        let doubled = self.row().doubled.iter().filter(|_| self.has_digraphs);
        doubled.fold(text, |text, (short, long)| text.replace(short, long))
    }

    /// Keeps the one accent, if any, that makes another letter: Vietnamese ậ is typed as â.
    fn without_accents(self, letter: &str) -> String {
        let parts: Vec<char> = letter.nfd().collect();
        let accented =
            parts[1..].iter().map(|&accent| [parts[0], accent].into_iter().nfc().collect());
        let mut keys = accented.chain([parts[0].to_string()]);
        keys.find(|key: &String| self.allows(key)).unwrap_or_else(|| letter.to_owned())
    }

    /// A word as its tiles show it: in its own letters, but for one that takes several keys.
    pub(super) fn tiles(self, word: &str) -> String {
        let tile = |letter: &str| {
            let keys = self.keys_of(letter);
            if letters(&keys).count() == 1 { letter.to_owned() } else { keys }
        };
        let (tiles, keys) = (self.undoubled(letters(word).map(tile).collect()), self.keys_of(word));
        // An accent that is not typed can hide a digraph.
        let count = |text| letters_with(text, self.digraphs()).count();
        if count(&tiles) == count(&keys) { tiles } else { keys }
    }
}

/// What to do about a secret word that has a letter without a key. It does not repeat the word.
pub fn advice_on_keys(secret: &str) -> String {
    let can_spell =
        |own: &Language| letters(&own.keys_of(&own.lower(secret))).all(|key| own.allows(key));
    let advice = match Language::all().iter().any(can_spell) {
        true => {
            "Check its spelling. Then name its language, and for Wordle give a word list in that language."
        }
        false => WITHOUT_LANGUAGE,
    };
    format!("The secret word has a letter that is not on the keyboard. {advice}")
}

impl FromStr for Language {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let wanted = tidy(text).replace('_', "-");
        let is_meant = |own: &Self| {
            let row = own.row();
            row.name.eq_ignore_ascii_case(&wanted)
                || wanted
                    .strip_prefix(row.tag)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        match Self::every().filter(is_meant).max_by_key(|own| own.tag().len()) {
            Some(own) if own.row().keys.is_empty() => Err(SetupError::new(format!(
                "{} cannot be played well, since its script needs hundreds of keys. {WITHOUT_LANGUAGE}",
                own.name()
            ))),
            Some(own) => Ok(own),
            None => {
                let tags =
                    one_of(TABLE.iter().filter(|row| !row.keys.is_empty()).map(|row| row.tag));
                Err(SetupError::new(format!(
                    "{} is not a known language. Choose {tags}, or leave it out to play with the \
                     letters of your list.",
                    quoted(text)
                )))
            }
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.row().tag)
    }
}
