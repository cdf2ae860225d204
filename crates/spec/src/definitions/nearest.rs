//! Guessing what an undefined step meant.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::polarity::Polarity;
use super::template::likeness;
use super::{Definition, all, is_defined, matching};
use crate::document::Role;
use crate::steps::{Subject, parameters};

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
/// How many phrases are offered, and how far behind the best one they may score.
const OFFERED: usize = 3;
const MARGIN: f64 = 0.12;
/// Words that say little about what a step is for.
const SMALL_WORDS: [&str; 12] =
    ["the", "a", "an", "should", "be", "is", "i", "of", "to", "in", "have", "s"];
/// Words that people use for one of ours.
const SYNONYMS: [(&str, &str); 6] = [
    ("play", "place put select click pick make"),
    ("guess", "submit try tries"),
    ("won", "winner victory victorious beat"),
    ("turn", "current next"),
    ("refused", "denied forbidden blocked disallowed fail"),
    ("accepted", "permitted succeed ok okay"),
];

/// What a scenario is about, as far as its text tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Topics {
    board: bool,
    words: bool,
    room: bool,
}

impl Topics {
    pub(crate) fn of<'a>(steps: impl IntoIterator<Item = &'a str>) -> Self {
        steps.into_iter().fold(Self::default(), |so_far, text| {
            let lower = text.to_lowercase();
            let names = |names: &[&str]| names.iter().any(|name| lower.contains(name));
            let in_room = |definition: &Definition| {
                definition.group.is_some_and(|group| group.subject == Subject::Room)
            };
            Self {
                board: so_far.board || names(&["tac", "connect"]),
                words: so_far.words || names(&["wordle", "hangman"]),
                room: so_far.room || names(&["room", "menu"]) || matching(text).any(in_room),
            }
        })
    }

    fn suits(self, definition: &Definition) -> bool {
        match definition.group.map_or(Subject::AnyGame, |group| group.subject) {
            Subject::AnyGame => true,
            Subject::Board => self.board || !self.words,
            Subject::Words => self.words || !self.board,
            Subject::Room => self.room,
        }
    }
}

/// Quoted texts, and what stands between spaces outside them.
pub(super) fn tokens(text: &str) -> Vec<&str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:[^"\\]|\\.)*"|'[^']*'|[^ ]+"#).expect("a valid pattern")
    });
    TOKEN.find_iter(text).map(|token| token.as_str()).collect()
}

/// The words outside quotes and braces, in lower case.
fn words(text: &str) -> Vec<String> {
    let plain = tokens(text).into_iter().filter(|token| !token.starts_with(['"', '\'', '{']));
    let words = plain.flat_map(|token| token.split(|c: char| !c.is_alphanumeric()));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// How much of `these` is among `those`, from 0 to 1.
fn shared(these: &[String], those: &[String]) -> f64 {
    let weight = |word: &String| if SMALL_WORDS.contains(&word.as_str()) { 0.25 } else { 1.0 };
    let found: f64 = these.iter().map(|word| weight(word) * likeness(word, those)).sum();
    found / these.iter().map(weight).sum::<f64>().max(0.25)
}

/// The runs of tokens that could be the value of each parameter, earliest and longest first.
fn values(tokens: &[&str]) -> Vec<(&'static str, Range<usize>, String)> {
    let runs = (0..tokens.len()).flat_map(|start| {
        (start + 1..=tokens.len().min(start + 6)).rev().map(move |end| start..end)
    });
    let texts: Vec<_> = runs.map(|run| (tokens[run.clone()].join(" "), run)).collect();
    let of_kind = |kind: &'static parameters::Kind| {
        texts.iter().filter_map(move |(text, run)| Some((kind.name, run.clone(), kind.take(text)?)))
    };
    parameters::KINDS.iter().flat_map(of_kind).collect()
}

/// The nearest phrases, best first, with the writer's own values in them.
fn nearest(text: &str, keyword: Option<Role>, topics: Topics) -> Vec<String> {
    let text: String = text.chars().take(200).collect();
    let text = text.replace(CURLY_QUOTES, "\"");
    let text = tokens(text.trim_end_matches('.')).join(" ");
    let mut chars = text.chars();
    let lowered: String =
        chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect();
    if let Some(mended) = [&text, &lowered].into_iter().find(|sentence| is_defined(sentence)) {
        return vec![mended.clone()];
    }
    let (values, typed) = (values(&tokens(&text)), words(&text));
    let synonyms = SYNONYMS
        .iter()
        .filter(|(_, others)| others.split(' ').any(|word| likeness(word, &typed) > 0.8));
    let meant: Vec<String> =
        typed.iter().cloned().chain(synonyms.map(|(word, _)| word.to_string())).collect();
    let polarity = Polarity::of(&typed);
    let scored = |definition: &Definition| {
        let mut used: Vec<&Range<usize>> = Vec::new();
        let template = definition.template.as_ref()?;
        // The writer's own values are no sign that the phrase is the one meant.
        let fit = Some(shared(&words(&template.sentence(&meant, |_| None)), &meant))
            .filter(|score| *score > 0.4)?;
        let phrase = template.sentence(&meant, |name| {
            let free = |run: &Range<usize>| {
                used.iter().all(|taken| taken.end <= run.start || run.end <= taken.start)
            };
            let Some((_, run, value)) =
                values.iter().find(|(kind, place, _)| *kind == name && free(place))
            else {
                let verb = if polarity.negated { "should not be" } else { "should be" };
                return (name == "should be").then(|| verb.to_owned());
            };
            used.push(run);
            Some(value.clone())
        });
        let own = words(&phrase);
        let others = SYNONYMS
            .iter()
            .filter(|(usual, _)| likeness(usual, &own) > 0.8)
            .flat_map(|(_, others)| others.split(' '));
        let said = shared(
            &typed,
            &own.iter().cloned().chain(others.map(str::to_owned)).collect::<Vec<_>>(),
        );
        let score = 0.35 * fit + 0.35 * said + 0.3 * strsim::normalized_levenshtein(&phrase, &text)
            - 0.1 * phrase.matches('{').count() as f64
            - keyword.map_or(0.0, |role| {
                0.2 * f64::from((role == Role::Then) != (definition.role == Role::Then))
            });
        (said > 0.25 && polarity.allows(&Polarity::of(&own))).then_some((score, phrase))
    };
    let mut phrases: Vec<_> =
        all().iter().filter(|definition| topics.suits(definition)).filter_map(scored).collect();
    phrases.sort_by(|a, b| b.0.total_cmp(&a.0));
    phrases.dedup_by(|a, b| a.1 == b.1);
    let best = phrases.first().map_or(0.0, |&(score, _)| score);
    phrases
        .into_iter()
        .take(OFFERED)
        .filter(|&(score, _)| score > best - MARGIN)
        .map(|(_, phrase)| phrase)
        .collect()
}

/// The known phrase that is nearest to `text`; `text` itself if none is near.
pub(crate) fn nearest_phrase(text: &str) -> String {
    let anywhere = Topics { board: true, words: true, room: true };
    nearest(text, None, anywhere).into_iter().next().unwrap_or_else(|| text.to_owned())
}

/// The phrase that is so near to `text` that the writer must have meant it.
pub(crate) fn correction(text: &str) -> Option<String> {
    let phrase = Some(nearest_phrase(text))
        .filter(|phrase| is_defined(phrase) && !text.ends_with([',', '.']))?;
    (strsim::normalized_levenshtein(&phrase, text) >= 0.85).then_some(phrase)
}

/// Why a step is undefined, and the nearest phrases that are not.
pub(crate) fn undefined(text: &str, keyword: Role, topics: Topics) -> String {
    let mut message = "This step is undefined.".to_owned();
    if text.contains(CURLY_QUOTES) {
        message += " It has curly quotes; type straight ones (\").";
    }
    let phrases = nearest(text, Some(keyword), topics);
    let Some((best, others)) = phrases.split_first() else {
        return message + " No known phrase is near it; --steps lists them all.";
    };
    message += &format!(" The nearest known phrase is: {best}");
    message.extend(others.iter().map(|phrase| format!("\nOr: {phrase}")));
    for kind in parameters::KINDS.iter() {
        let name = format!("{{{}}}", kind.name);
        if phrases.iter().any(|phrase| phrase.contains(&name)) {
            message += &format!("\n{name} is {}", kind.help);
        }
    }
    message
}
