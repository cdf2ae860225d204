//! Matching a step's text to a phrase, and guessing what an unknown one meant.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use cucumber_expressions::Expression;
use regex::Regex;

use super::Definition;

struct Phrase {
    definition: &'static Definition,
    /// The words before any parameter or choice. A pattern is compiled only
    /// for a step that begins with them.
    opening: &'static str,
    pattern: OnceLock<Regex>,
}

static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
    let phrase = |definition: &'static Definition| {
        let literal = definition.phrase.split(['{', '(', '/']).next().unwrap_or_default();
        let opening = literal.rsplit_once(' ').map_or("", |(words, _)| words);
        Phrase { definition, opening, pattern: OnceLock::new() }
    };
    super::all().map(phrase).collect()
});

/// The definition that `text` names, and its arguments.
pub(in crate::spec) fn find(text: &str) -> Option<(&'static Definition, Vec<String>)> {
    PHRASES.iter().filter(|phrase| text.starts_with(phrase.opening)).find_map(|phrase| {
        let pattern = phrase.pattern.get_or_init(|| {
            let parameters = HashMap::from([("game", r#"[^"']+"#)]);
            Expression::regex_with_parameters(phrase.definition.phrase, &parameters)
                .expect("every phrase is a valid Cucumber Expression")
        });
        let found = pattern.captures(text)?;
        let arguments = found.iter().skip(1).flatten().map(|argument| unescape(argument.as_str()));
        Some((phrase.definition, arguments.collect()))
    })
}

/// Reads `\"`, `\\`, `\r`, `\n` and `\t`.
fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let escape =
            if c == '\\' { chars.next_if(|next| "\"'\\rnt".contains(*next)) } else { None };
        plain.push(match escape {
            Some('r') => '\r',
            Some('n') => '\n',
            Some('t') => '\t',
            other => other.unwrap_or(c),
        });
    }
    plain
}

pub(in crate::spec) struct Nearest {
    /// The phrase, with the writer's own values in it.
    pub(in crate::spec) text: String,
    /// Whether it is so near that the writer must have meant it.
    pub(in crate::spec) close: bool,
}

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

pub(in crate::spec) fn nearest(text: &str) -> Nearest {
    let text: String = text.chars().take(200).collect();
    let text = text.replace(CURLY_QUOTES, "\"");
    let candidates = super::all().map(|definition| filled_in(definition.phrase, &text));
    let scored = candidates.map(|phrase| (strsim::normalized_levenshtein(&phrase, &text), phrase));
    let (score, text) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    Nearest { text, close: score >= 0.85 }
}

/// A phrase with the quoted texts, numbers and last words of `text` for its parameters.
fn filled_in(phrase: &str, text: &str) -> String {
    let mut strings = text.split('"').skip(1).step_by(2);
    let mut numbers = text.split(' ').filter(|word| word.parse::<u64>().is_ok());
    let word = |word: &str| {
        let (name, rest) = word.split_once('}').unwrap_or_default();
        let value = match name {
            "{string" => strings.next().or_else(|| numbers.next()).map(|it| format!("\"{it}\"")),
            "{int" => numbers.next().map(str::to_owned),
            "{game" => game_in(text),
            _ => None,
        };
        let choice = word.split('/').next().unwrap_or_default().replace(['(', ')'], "");
        value.map_or(choice, |value| value + rest)
    };
    phrase.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn game_in(text: &str) -> Option<String> {
    let mut titles = crate::Catalog::standard().games().map(|game| game.title).collect::<Vec<_>>();
    titles.retain(|title| text.to_lowercase().contains(&title.to_lowercase()));
    titles.pop().map(str::to_owned)
}

/// Why a step is undefined, and the nearest phrase that is not.
pub(in crate::spec) fn undefined(text: &str) -> String {
    let quotes = match text.contains(CURLY_QUOTES) {
        true => " It has curly quotes; type straight ones (\").",
        false => "",
    };
    format!("This step is undefined.{quotes} The nearest known phrase is: {}", nearest(text).text)
}
