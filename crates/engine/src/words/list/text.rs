//! A list as text: reading it, and writing it for a save.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};

use super::{Inner, LARGEST_MIB, Listed, Origin, WordList};
use crate::engine::SetupError;
use crate::words::entries::{Entries, Entry};
use crate::words::left_out::{Fault, LeftOut};
use crate::words::{Reading, Word, letters};

/// Begins the line that keeps the letters which no word of a list has.
const MORE_LETTERS: &str = "#letters ";
/// Begins a line that holds a name, which is no secret.
const NAME: &str = "#name ";

type Parsed = HashMap<(Reading, Arc<str>), Weak<Inner>>;

/// The lists that are in use, by how they were read and from what text. Many matches, or many
/// saves, on one list then share it.
fn parsed() -> MutexGuard<'static, Parsed> {
    static PARSED: LazyLock<Mutex<Parsed>> = LazyLock::new(Mutex::default);
    PARSED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Inner {
    fn drop(&mut self) {
        let Some(text) = self.text.get() else { return };
        let (mut parsed, key) = (parsed(), (self.origin.reading.clone(), text.clone()));
        if parsed.get(&key).is_some_and(|list| list.strong_count() == 0) {
            parsed.remove(&key);
        }
    }
}

/// "Paris" and "McCoy", but not "PARIS".
fn is_capitalised(entry: &str) -> bool {
    entry.starts_with(char::is_uppercase) && entry.contains(char::is_lowercase)
}

impl WordList {
    /// Parses a list.
    ///
    /// # Errors
    /// A list that is too large, cannot be read without doubt, or has no usable word.
    pub fn read(text: &str, reading: &Reading) -> Result<Self, SetupError> {
        if text.len() > LARGEST_MIB << 20 {
            return Err(SetupError::new(format!("The word list is over {LARGEST_MIB} MiB.")));
        }
        let key = (reading.clone(), Arc::from(text));
        let known = parsed().get(&key).and_then(Weak::upgrade);
        if let Some(list) = known {
            return Ok(Self(list));
        }
        let list = Self::of_entries(Entries::of(text, reading.column.as_deref())?, reading)?;
        list.0.text.get_or_init(|| key.1.clone());
        parsed().insert(key, Arc::downgrade(&list.0));
        Ok(list)
    }

    /// The list of those entries that are words.
    ///
    /// # Errors
    /// None is.
    pub fn of_entries(entries: Entries, reading: &Reading) -> Result<Self, SetupError> {
        let (Entries { form, all }, language) = (entries, reading.language);
        let has_names = !language.is_some_and(|language| language.capitalises_nouns())
            && all.iter().any(|entry| entry.text.starts_with(char::is_lowercase));
        let (mut words, mut more_letters, mut names) = (Vec::new(), Vec::new(), Vec::new());
        let mut left_out = LeftOut::default();
        for Entry { text, fault, .. } in &all {
            match (reading.word(text).map(|word| Listed::new(word, language)), language) {
                _ if let Some(fault) = fault => left_out.add(Fault::Other(fault), text),
                (Ok(listed), Some(own))
                    if !letters(listed.keys.as_str()).all(|key| own.allows(key)) =>
                {
                    left_out.add(Fault::Foreign(own.name()), text);
                }
                (Ok(listed), _) => {
                    words.push(Listed { is_name: has_names && is_capitalised(text), ..listed })
                }
                _ if let Some(name) = text.strip_prefix(NAME) => names.extend(reading.word(name)),
                _ if let Some(more) = text.strip_prefix(MORE_LETTERS) => {
                    more_letters.extend(more.split(' ').flat_map(Word::from_str));
                }
                _ => left_out.add(Fault::NotAWord, text),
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
                "The word list has no usable word. It was read as {form}. Write one word a line, in {letters}."
            )));
        }
        Ok(Self::new(
            words,
            &more_letters,
            Origin { reading: reading.clone(), form: Some(form), left_out },
        ))
    }

    /// The list as it is read another way. Its own text is read again if that is at hand, since
    /// only a language knows the small letter of each capital.
    pub(crate) fn read_as(&self, reading: &Reading) -> Result<Self, SetupError> {
        let own = &self.0.origin.reading;
        let reading =
            &Reading { column: reading.column.clone().or(own.column.clone()), ..*reading };
        match self.0.text.get() {
            _ if own == reading => Ok(self.clone()),
            Some(text) => Self::read(text, reading),
            None => Self::read(&self.to_string(), reading),
        }
    }
}

impl FromStr for WordList {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Self::read(text, &Reading::default())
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
