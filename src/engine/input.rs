//! Reading typed text the way every game does, for use in [`Game::parse`](crate::Game::parse).

use std::fmt::Display;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::{Refusal, RefusalCode};

/// How much of a player's text a message repeats, in characters.
const ECHO: usize = 40;

/// Removes what does not matter from typed text: surrounding space, letter
/// case, full-width forms, and the way an accent was composed.
///
/// # Errors
/// The `empty` refusal, ending in `advice`, if nothing is left.
///
/// ```
/// assert_eq!(parlour::input::text(" ＣRANE\r", "Type a word.")?, "crane");
/// # Ok::<(), parlour::Refusal>(())
/// ```
pub fn text(typed: &str, advice: impl Display) -> Result<String, Refusal> {
    let text = tidy(typed);
    if text.is_empty() {
        return Err(Refusal::new(RefusalCode::Empty, format!("You typed nothing. {advice}")));
    }
    Ok(text)
}

/// Reads a whole number within `range`.
///
/// # Errors
/// `empty`, `not-a-number` or `out-of-range`, each ending in `advice`.
///
/// ```
/// let refusal = parlour::input::number("three", 1..=3, "Take 1, 2 or 3.").unwrap_err();
/// assert_eq!(refusal.message(), "\"three\" is not a whole number. Take 1, 2 or 3.");
/// ```
pub fn number(
    typed: &str,
    range: RangeInclusive<usize>,
    advice: impl Display,
) -> Result<usize, Refusal> {
    let text = text(typed, &advice)?;
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let message = format!("{} is not a whole number. {advice}", quoted(&text));
        return Err(Refusal::new(RefusalCode::NotANumber, message));
    }
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (low, high) = range.into_inner();
        let message = format!("{} is not between {low} and {high}. {advice}", clipped(&text, ECHO));
        Refusal::new(RefusalCode::OutOfRange, message)
    })
}

pub(crate) fn tidy(typed: &str) -> String {
    let typed = typed.trim_start_matches('\u{feff}').trim();
    if typed.is_ascii() {
        return typed.to_ascii_lowercase();
    }
    typed.chars().flat_map(char::to_lowercase).map(plain_form).nfc().collect()
}

fn plain_form(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        // Greek has one capital for two small sigmas, so case only stops
        // mattering if they are one letter.
        'ς' => 'σ',
        _ => c,
    }
}

/// Whether a character could move a cursor or reorder the text around it.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Somebody's text with its control characters spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

pub(crate) fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Somebody's text, short and safe enough to repeat in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(&clipped(text, ECHO)))
}

/// "1", "1 or 2", "1, 2 or 3".
pub(crate) fn one_of(choices: impl IntoIterator<Item = impl Display>) -> String {
    let mut choices: Vec<String> = choices.into_iter().map(|choice| choice.to_string()).collect();
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() { last } else { format!("{} or {last}", choices.join(", ")) }
}

/// "1 letter", "2 letters".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
