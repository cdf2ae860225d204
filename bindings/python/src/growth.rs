//! How much a game can come to hold on the heap, reckoned from above.

use parlour::Game;
use parlour::games::wordle::Clue;
use parlour::games::{AnySize, Hangman, Wordle};
use parlour::words::{Word, WordList};

pub(crate) trait Growth {
    /// The most bytes that a game with this set-up holds, whatever its secret and its actions.
    /// Neither game has had a move. What the two share does not count.
    fn most_heap(&self, twin: &Self) -> usize;
}

impl<G> Growth for AnySize<G> {
    fn most_heap(&self, _: &Self) -> usize {
        0
    }
}

impl Growth for Wordle {
    fn most_heap(&self, twin: &Self) -> usize {
        let (view, twin) = (self.view(None), twin.view(None));
        let word = longest(view.guesses().words().iter().map(Word::as_str));
        // A clue has its word, marks, keys and tiles, and the last two have a string for each letter.
        // The secret is held twice at the end.
        vector::<Clue>(view.chances())
            + 2 * view.chances() * vector::<String>(view.length())
            + (4 * view.chances() + 2) * vector::<u8>(word)
            + unshared(view.answers(), twin.answers())
            + unshared(view.guesses(), twin.guesses())
    }
}

impl Growth for Hangman {
    fn most_heap(&self, twin: &Self) -> usize {
        let (view, twin) = (self.view(None), twin.view(None));
        let words = view.words().words().iter().map(Word::as_str);
        let word = longest(words.chain(self.secret().map(|secret| secret.reveal())));
        let (keys, key) = (view.words().alphabet().len(), longest(view.words().alphabet()));
        // Each place of the word is a string. A guess may be listed again among the misses.
        vector::<String>(word)
            + word * vector::<u8>(1)
            + 2 * vector::<u8>(word)
            + 2 * vector::<Word>(keys)
            + keys * vector::<u8>(key)
            + unshared(view.words(), twin.words())
    }
}

/// The most bytes that any of the texts takes. One letter outside ASCII can be several keys.
fn longest<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.map(|text| text.len() * if text.is_ascii() { 1 } else { 5 }).max().unwrap_or(0)
}

/// A vector that has doubled as it grew, with what the allocator adds.
fn vector<T>(length: usize) -> usize {
    length.next_power_of_two().max(4) * size_of::<T>() + 32
}

/// Games share a list, unless the engine has the same text at hand for words of another length.
fn unshared(list: &WordList, twin: &WordList) -> usize {
    const EMPTY_LIST: usize = 8192;
    const FOR_EACH_BYTE: usize = 64;
    match std::ptr::eq(list.words(), twin.words()) {
        true => 0,
        false => EMPTY_LIST + FOR_EACH_BYTE * list.to_string().len(),
    }
}
