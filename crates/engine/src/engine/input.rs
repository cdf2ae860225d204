//! Reading typed text the way every game does, for use in [`Game::parse`](crate::Game::parse).

use std::fmt::Display;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::wording::{ECHO, clipped, quoted};
use super::{Refusal, RefusalCode};

/// Removes what does not matter from typed text: surrounding space, letter
/// case, full-width forms, and the way an accent was composed.
///
/// # Errors
/// The `empty` refusal, ending in `advice`, if nothing is left.
///
/// ```
/// # use parlour_engine as parlour;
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
/// # use parlour_engine as parlour;
/// let refusal = parlour::input::number("three", 1..=3, "Take 1, 2 or 3.").unwrap_err();
/// assert_eq!(refusal.message(), "\"three\" is not a whole number. Take 1, 2 or 3.");
/// ```
pub fn number(
    typed: &str,
    range: RangeInclusive<usize>,
    advice: impl Display,
) -> Result<usize, Refusal> {
    if let Some(number) = typed.parse().ok().filter(|number| range.contains(number)) {
        return Ok(number);
    }
    let text = text(typed, &advice)?;
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let message = format!("{} is not a whole number. {advice}", quoted(&text));
        return Err(Refusal::new(RefusalCode::NotANumber, message).with_input(&text));
    }
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (low, high) = range.into_inner();
        let message = format!("{} is not between {low} and {high}. {advice}", clipped(&text, ECHO));
        Refusal::new(RefusalCode::OutOfRange, message)
            .with_input(&text)
            .with("min", low)
            .with("max", high)
    })
}

/// As [`text`], but nothing is no error.
pub fn tidy(typed: &str) -> String {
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
