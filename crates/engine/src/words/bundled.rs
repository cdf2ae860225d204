//! The English lists that are built in.

use std::sync::LazyLock;

use super::{Word, WordList};

/// The words of a list as `build.rs` writes it: for each, a digit for how much of the word before it
/// keeps, and then the rest.
fn decoded(list: &str) -> impl Iterator<Item = Word> {
    let kept = list.bytes().filter(u8::is_ascii_digit).map(|digit| usize::from(digit - b'0'));
    let rests = list.split(|c: char| c.is_ascii_digit()).skip(1);
    kept.zip(rests).scan(String::new(), |word, (kept, rest)| {
        word.truncate(kept);
        word.push_str(rest);
        Some(Word::from_tidy(word))
    })
}

macro_rules! bundled {
    ($file:literal) => {{
        static LIST: LazyLock<WordList> = LazyLock::new(|| {
            WordList::of_words(decoded(include_str!(concat!(env!("OUT_DIR"), "/", $file))), None)
        });
        LIST.clone()
    }};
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_decodes_to_its_file() {
        let names = std::fs::read_dir("data/words")
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let names: Vec<_> = names
            .filter(|name| name.starts_with("wordle") || name.starts_with("hangman"))
            .filter(|name| name.ends_with(".txt"))
            .collect();
        assert_eq!(names.len(), 9);
        for name in names {
            let read = |folder: &str| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
            let (file, coded) = (read("data/words"), read(env!("OUT_DIR")));
            assert!(decoded(&coded).eq(file.lines().map(Word::from_tidy)), "{name}");
        }
    }
}
