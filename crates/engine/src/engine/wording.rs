//! Putting lists, numbers and other people's text into our sentences.

use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;

/// How much of a player's text a message repeats, in characters.
pub const ECHO: usize = 40;

/// Whether a character could move a cursor or reorder the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a character is unprintable, or takes up no room at all.
pub fn is_hidden(c: char) -> bool {
    is_unprintable(c)
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}'..='\u{2065}' | '\u{feff}')
}

/// Somebody's text with its hidden characters spelled out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_hidden(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The first `most` characters, and "…" if there were more.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// As much of an address, a name or a cell as a message can repeat.
pub fn excerpt(text: &str) -> String {
    printable(&clipped(text, 2 * ECHO))
}

/// Somebody's text, short and safe enough to repeat in a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(&clipped(text, ECHO)))
}

/// "1", "1 or 2", "1, 2 or 3".
pub fn one_of(choices: impl IntoIterator<Item = impl Display>) -> String {
    listed(choices, "or")
}

fn listed(choices: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    let mut choices: Vec<String> = choices.into_iter().map(|choice| choice.to_string()).collect();
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() { last } else { format!("{} {joint} {last}", choices.join(", ")) }
}

/// "1 letter", "2 letters".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A name with its first letter in upper case.
pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "Ann", "Ann and Bo", "Ann, Bo and Cy".
pub fn all_of(names: impl IntoIterator<Item = impl Display>) -> String {
    listed(names, "and")
}

/// "five"; past fifteen, digits.
pub fn in_words(number: usize) -> String {
    let words = "no one two three four five six seven eight nine ten eleven twelve thirteen \
                 fourteen fifteen";
    words.split(' ').nth(number).map_or_else(|| number.to_string(), str::to_owned)
}

/// The word for a place from 1 to 15: "fifth".
pub(crate) fn ordinal(place: usize) -> String {
    let irregular = [(1, "first"), (2, "second"), (3, "third"), (5, "fifth"), (8, "eighth")];
    let mut irregular = irregular.into_iter().chain([(9, "ninth"), (12, "twelfth")]);
    irregular
        .find(|&(number, _)| number == place)
        .map_or_else(|| in_words(place) + "th", |(_, word)| word.to_owned())
}

/// A letter's capital, unless that would be longer, as it is for ß. In an alphabet that
/// `has_dotless_i`, the other i keeps its dot.
pub fn capital(letter: &str, has_dotless_i: bool) -> String {
    match letter.to_uppercase() {
        _ if letter == "i" && has_dotless_i => "İ".to_owned(),
        upper if upper.graphemes(true).count() == letter.graphemes(true).count() => upper,
        _ => letter.to_owned(),
    }
}

/// Whether a letter is Hebrew, Arabic or of a script like them.
pub fn is_right_to_left(letter: &str) -> bool {
    letter.starts_with(|c| matches!(c, '\u{590}'..='\u{8ff}'))
}
