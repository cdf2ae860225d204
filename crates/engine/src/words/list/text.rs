//! A list as text: reading it, and writing it for a save.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};

use super::{Inner, LARGEST_MIB, Listed, WordList};
use crate::engine::SetupError;
use crate::words::entries::entries;
use crate::words::left_out::{Fault, LeftOut};
use crate::words::{Language, Word, letters};

/// Begins the line that keeps the letters which no word of a list has.
const MORE_LETTERS: &str = "#letters ";
/// Begins a line that holds a name, which is no secret.
const NAME: &str = "#name ";

type ByText = HashMap<Arc<str>, Weak<Inner>>;

/// The lists that are in use, by their language and the text that they were parsed from. Many
/// matches, or many saves, on one list then share it.
fn parsed() -> MutexGuard<'static, HashMap<Option<&'static str>, ByText>> {
    static PARSED: LazyLock<Mutex<HashMap<Option<&str>, ByText>>> = LazyLock::new(Mutex::default);
    PARSED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Inner {
    fn drop(&mut self) {
        let Some(text) = self.text.get() else { return };
        let mut parsed = parsed();
        let lists = parsed.entry(self.language.map(Language::tag)).or_default();
        if lists.get(text).is_some_and(|list| list.strong_count() == 0) {
            lists.remove(text);
        }
    }
}

/// "Paris" and "McCoy", but not "PARIS".
fn is_capitalised(entry: &str) -> bool {
    entry.starts_with(char::is_uppercase) && entry.contains(char::is_lowercase)
}

impl WordList {
    /// Parses a list, in a language if one is given.
    ///
    /// # Errors
    /// A list that is too large, or has no usable word.
    pub fn read(text: &str, language: Option<Language>) -> Result<Self, SetupError> {
        if text.len() > LARGEST_MIB << 20 {
            return Err(SetupError::new(format!("The word list is over {LARGEST_MIB} MiB.")));
        }
        let tag = language.map(Language::tag);
        let known = parsed().get(&tag).and_then(|lists| lists.get(text)?.upgrade());
        if let Some(list) = known {
            return Ok(Self(list));
        }
        let list = Self::from_entries(text, language)?;
        let text = list.0.text.get_or_init(|| text.into()).clone();
        parsed().entry(tag).or_default().insert(text, Arc::downgrade(&list.0));
        Ok(list)
    }

    fn from_entries(text: &str, language: Option<Language>) -> Result<Self, SetupError> {
        let entries = entries(text);
        let has_names = !language.is_some_and(Language::capitalises_nouns)
            && entries.iter().any(|(_, entry)| entry.trim_start().starts_with(char::is_lowercase));
        let (mut words, mut more_letters, mut left_out) =
            (Vec::new(), Vec::new(), LeftOut::default());
        let mut names = Vec::new();
        for (_, entry) in &entries {
            let parse =
                |text: &str| language.map_or_else(|| text.parse(), |language| language.word(text));
            match parse(entry).map(|word| Listed::new(word, language)) {
                Ok(listed)
                    if let Some(language) = language.filter(|language| {
                        !letters(listed.keys.as_str()).all(|key| language.allows(key))
                    }) =>
                {
                    left_out.add(Fault::Foreign(language.name()), entry);
                }
                Ok(listed) => words
                    .push(Listed { is_name: has_names && is_capitalised(entry.trim()), ..listed }),
                Err(_) if let Some(name) = entry.strip_prefix(NAME) => names.extend(parse(name)),
                Err(_) if let Some(more) = entry.strip_prefix(MORE_LETTERS) => {
                    more_letters.extend(more.split(' ').flat_map(Word::from_str));
                }
                Err(_) => left_out.add(Fault::NotAWord, entry),
            }
        }
        names.sort();
        words
            .iter_mut()
            .for_each(|listed| listed.is_name |= names.binary_search(&listed.word).is_ok());
        if words.is_empty() && more_letters.is_empty() {
            let letters = language.map_or("letters only".to_owned(), |language| {
                format!("the letters of {}", language.name())
            });
            return Err(SetupError::new(format!(
                "The word list has no usable word. Write one word a line, in {letters}."
            )));
        }
        Ok(Self::new(words, &more_letters, language, left_out))
    }

    /// The list as speakers of `language` read it. Its own text is read again if that is at hand,
    /// since only they know the small letter of each capital.
    pub(crate) fn in_language(&self, language: Language) -> Result<Self, SetupError> {
        match self.0.text.get() {
            _ if self.language() == Some(language) => Ok(self.clone()),
            Some(text) => Self::read(text, Some(language)),
            None => Self::read(&self.to_string(), Some(language)),
        }
    }
}

impl FromStr for WordList {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Self::read(text, None)
    }
}

/// A word a line, as it parses. Each name is repeated after `#name`. Where
/// [`of_length`](WordList::of_length) has left letters that no word has, a last line lists them
/// after `#letters`.
impl fmt::Display for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words().iter().chain(&self.0.homographs).try_for_each(|word| writeln!(f, "{word}"))?;
        self.0.names.iter().try_for_each(|name| writeln!(f, "{NAME}{name}"))?;
        let used = super::letters_of(self.keyed(), self.language());
        match self.alphabet().filter(|letter| !used.contains(letter)).collect::<Vec<_>>() {
            more if more.is_empty() => Ok(()),
            more => writeln!(f, "{MORE_LETTERS}{}", more.join(" ")),
        }
    }
}
