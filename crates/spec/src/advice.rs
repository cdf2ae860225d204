//! What to say of a sentence that stands for nothing.

use std::sync::{Arc, LazyLock};

use parlour_engine::{AnyMatch, Catalog};
use regex::Regex;

use crate::definitions::DEFINITIONS;
use crate::document::{Role, Step};
use crate::expression::{Expression, Part, escaped};
use crate::lookup::{self, Meaning, Miss};
use crate::phrases::{Book, ENGLISH, Phrase};
use crate::steps::parameters::kinds;
use crate::world::Mood;

pub(crate) const UNDEFINED: &str = "This step is undefined.";
const OFFERED: usize = 3;
/// A sentence of more words is near to none.
const MOST_WORDS: usize = 40;
const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

/// Text in quotes, a number, or a list of those; or else a word.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let value = r#"(?:"(?:[^"\\]|\\.)*"|'[^']*'|-?[0-9]+\b)"#;
    Regex::new(&format!("{value}(?:(?:,? and |, ?| ){value})*|[^ ,]+")).expect("a valid pattern")
});

pub(crate) fn cause(miss: &Miss) -> String {
    match miss {
        Miss::Undefined => UNDEFINED.to_owned(),
        Miss::TooInvolved => {
            "The phrases can be tried on this step in too many ways. Shorten it.".into()
        }
        Miss::Ambiguous(rivals) => {
            let patterns = rivals.iter().map(|rival| &rival.pattern);
            let lines =
                patterns.map(|pattern| format!("\n{}  ({})", pattern.text, pattern.place()));
            format!("This step is ambiguous. It matches:{}", String::from_iter(lines))
        }
    }
}

/// That a step is undefined, and the nearest sentences that are not.
pub(crate) fn undefined(step: &Step, nearest: &[String]) -> String {
    let mut message = UNDEFINED.to_owned();
    if step.text.contains(CURLY_QUOTES) {
        message += " It has curly quotes; type straight ones (\").";
    }
    match nearest {
        [] => message + " No known sentence is near it; --steps lists them all.",
        _ => message + " The nearest known sentence is: " + &nearest.join("\nOr: "),
    }
}

fn tokens(text: &str) -> Vec<&str> {
    TOKEN.find_iter(text).map(|token| token.as_str()).collect()
}

/// Whether a token is text in quotes, has a digit, or is capitalised like a name.
fn is_value(token: &str) -> bool {
    token.starts_with(['"', '\'']) || token.contains(|c: char| c.is_ascii_digit()) || is_name(token)
}

fn is_name(token: &str) -> bool {
    token.starts_with(char::is_uppercase) && token != "I"
}

/// What no suggestion may drop, add or change: the values, and whether the sentence denies.
fn substance(text: &str) -> (Vec<&str>, bool) {
    let mut tokens = tokens(text);
    let denies = |word: &&str| ["not", "no", "never"].contains(word) || word.ends_with("n't");
    let is_denial = tokens.iter().any(denies);
    tokens.retain(|token| is_value(token));
    (tokens.into_iter().map(|token| token.trim_end_matches("'s")).collect(), is_denial)
}

/// The known sentences that are spelt most like this one, and keep its substance. They suit its
/// keyword, and `game` if that is known.
pub(crate) fn nearest(
    step: &Step,
    books: &[Arc<Book>],
    catalog: &Catalog,
    game: Option<&dyn AnyMatch>,
) -> Vec<String> {
    let text = step.text.replace(CURLY_QUOTES, "\"");
    let text = text.trim_end_matches('.').split_whitespace().collect::<Vec<_>>().join(" ");
    let (words, mood) = (tokens(&text), step.role.map_or(Mood::Own, Mood::from));
    if words.len() > MOST_WORDS {
        return Vec::new();
    }
    let steps = DEFINITIONS.iter().filter_map(|step| Some((step.expression.as_ref()?, None)));
    let phrases = books.iter().flat_map(|book| &book.phrases).chain(ENGLISH.of_one_step());
    let patterns = steps.chain(phrases.map(|phrase| (&phrase.expression, Some(phrase))));
    let worded =
        patterns.filter_map(|(expression, phrase)| worded(expression, phrase, &words, catalog));
    let mut found =
        Vec::from_iter(worded.chain([text.clone()]).filter(|sentence| *sentence != step.text));
    found.retain(|sentence| substance(sentence) == substance(&text));
    // A slip of a letter or two comes first. Otherwise half of the pairs of letters must be shared.
    let is_slip = |sentence: &str| {
        sentence.len().abs_diff(text.len()) < 3 && strsim::osa_distance(sentence, &text) < 3
    };
    let distance = |sentence: &str| {
        1.0 - strsim::sorensen_dice(&sentence.to_lowercase(), &text.to_lowercase())
    };
    found.retain(|sentence| is_slip(sentence) || distance(sentence) <= 0.5);
    found.sort_by_cached_key(|own| (!is_slip(own), distance(own).to_bits(), own.clone()));
    found.dedup();
    let suits = |sentence: &String| match lookup::meaning(sentence, mood, books, catalog) {
        Ok(Meaning::Known(reading)) => {
            let mut topics = reading.calls.iter().filter_map(|call| call.definition.topic);
            (step.role.is_none()
                || is_slip(sentence)
                || (reading.role == Role::Then) == (mood == Mood::Then))
                && game.is_none_or(|game| topics.all(|topic| (topic.suits)(game)))
        }
        other => other.is_ok(),
    };
    found.into_iter().take(4 * OFFERED).filter(suits).take(OFFERED).collect()
}

/// The wording of an expression that has most of these words, with the others as its values.
fn worded(
    expression: &Expression,
    phrase: Option<&Phrase>,
    words: &[&str],
    catalog: &Catalog,
) -> Option<String> {
    let is_like = |a: &str, b: &str| {
        let (a, b) = (a.to_lowercase(), b.to_lowercase());
        a == b
            || a.len().min(b.len()) > 3
                && a.len().abs_diff(b.len()) < 2
                && strsim::osa_distance(&a, &b) < 2
    };
    let is_said =
        |own: &str| own.split_whitespace().all(|own| words.iter().any(|word| is_like(own, word)));
    let (mut sentence, mut names, mut next) = (String::new(), 0, 0);
    for part in &expression.0 {
        match part {
            Part::Words(choices) => {
                // An ending such as "(s)" is looked for with its word.
                let stem = sentence.rsplit(' ').next().unwrap_or_default();
                let exact = |own: &&String| words.contains(&format!("{stem}{own}").trim());
                let said = |own: &&String| (own.is_empty() || own.len() > 2) && is_said(own);
                let chosen = choices.iter().find(exact).or_else(|| choices.iter().find(said));
                // Of a verb's forms, the last goes with "I".
                let usual =
                    if sentence.starts_with("I ") && names == 1 { choices.len() - 1 } else { 0 };
                let chosen = chosen.unwrap_or(&choices[usual]);
                let is_passed = |word: &&str| {
                    !is_value(word) && chosen.split(' ').any(|own| is_like(own, word))
                };
                next += words[next..].iter().take_while(|word| is_passed(word)).count();
                sentence += chosen;
            }
            Part::Name(name) => {
                let kind = kinds::named(name.split(' ').next().unwrap_or_default());
                let takes = |text: &str| match (phrase.and_then(|own| own.choices(names)), kind) {
                    (Some(mut choices), _) => choices.any(|choice| choice == text),
                    // Where any word would do, only a value is taken to be meant.
                    (None, Some(kind)) => {
                        kind.takes(text, catalog) && (is_value(text) || !kind.takes("any", catalog))
                    }
                    (None, None) => is_value(text) && !text.starts_with(|c| sentence.ends_with(c)),
                };
                let runs = (next..words.len()).flat_map(|start| {
                    (start + 1..=words.len().min(start + 4)).rev().map(move |end| start..end)
                });
                let mut fitting = runs.filter(|run| takes(&words[run.clone()].join(" ")));
                let run = fitting.next()?;
                sentence += &words[run.clone()].join(" ");
                (names, next) = (names + 1, run.end);
            }
        }
    }
    Some(sentence)
}

/// A phrase to paste for an undefined step, with the nearest known sentence as its meaning.
pub(crate) fn phrase(step: &Step, nearest: Option<&String>) -> String {
    let (values, _) = substance(&step.text);
    let named = |text: &str, literal: fn(&str) -> String| {
        let (mut written, mut rest) = (String::new(), text);
        for (number, value) in (1..).zip(&values).filter(|(_, value)| !is_name(value)) {
            let Some((before, after)) = rest.split_once(value) else { continue };
            (written, rest) = (format!("{written}{}<value{number}>", literal(before)), after);
        }
        written + &literal(rest)
    };
    let keyword = step.role.map_or("*".to_owned(), |role| format!("{role:?}"));
    let meaning = nearest.map_or("# Write the steps that it stands for here.".to_owned(), |text| {
        format!(
            "# Make sure that this is what it means:\n  {keyword} {}",
            named(text, str::to_owned)
        )
    });
    format!("Phrase: {}\n  {meaning}", named(&step.text, escaped))
}

/// A definition to paste for an undefined step.
pub(crate) fn snippet(step: &Step) -> String {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:[^"\\]|\\.)*"|'[^']*'|[^ ]+"#).expect("a valid pattern")
    });
    let mut arguments = vec!["world: &mut GameWorld".to_owned()];
    let (mut expression, mut name, mut rest) = (String::new(), Vec::new(), step.text.as_str());
    for token in PIECE.find_iter(&step.text).map(|piece| piece.as_str()) {
        let (before, after) = rest.split_once(token).unwrap_or_default();
        (expression, rest) = (expression + before, after);
        let number = token.trim_end_matches([',', '.', ':']);
        let quoted = token.len() > 1
            && ['"', '\''].iter().any(|&quote| token.starts_with(quote) && token.ends_with(quote));
        if quoted {
            expression += "{string}";
            arguments.push(format!("text{}: String", arguments.len()));
        } else if number.parse::<i64>().is_ok() && !number.starts_with('+') {
            expression += &token.replacen(number, "{int}", 1);
            arguments.push(format!("number{}: i64", arguments.len()));
        } else {
            expression += &escaped(token);
            name.extend(
                token.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()),
            );
        }
    }
    if step.has_attachment() {
        arguments.push("step: &cucumber::gherkin::Step".to_owned());
    }
    // Led by its keyword, the name is neither a word of Rust's nor one that begins with a digit.
    let keyword = format!("{:?}", step.role.unwrap_or(Role::When)).to_lowercase();
    let name = if name.is_empty() { "step".to_owned() } else { name.join("_").to_lowercase() };
    format!(
        "#[{keyword}(expr = {expression:?})]\nfn {keyword}_{name}({}) {{\n    \
         panic!(\"This step is not written yet.\");\n}}",
        arguments.join(", ")
    )
}
