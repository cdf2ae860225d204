//! What to say of a sentence that stands for nothing.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use parlour_engine::{AnyMatch, Catalog};
use regex::Regex;
use unicode_segmentation::UnicodeSegmentation;

use crate::definitions::DEFINITIONS;
use crate::document::{Role, Step};
use crate::expression::{Expression, Part, escaped, usual};
use crate::lookup::{self, Meaning, Miss};
use crate::phrases::{Book, ENGLISH, Phrase};
use crate::steps::parameters::kinds::{self, KINDS};
use crate::world::Mood;

pub(crate) const UNDEFINED: &str = "This step is undefined.";
const OFFERED: usize = 3;
/// How many of the likest sentences are looked up.
const TRIED: usize = 20;
/// A sentence of more bytes is near to none.
const LONGEST: usize = 300;
const NUMBERS: [&str; 9] = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// No step has these, and none means the same without them.
const QUALIFIERS: [&str; 7] = ["twice", "more", "most", "fewer", "less", "least", "only"];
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
        _ => message + " The nearest known sentence is: " + &nearest.join("; or: "),
    }
}

/// Whether a token is text in quotes, an amount, or capitalised like a name.
fn is_value(token: &str) -> bool {
    let is_amount = token.contains(|c: char| c.is_ascii_digit()) || NUMBERS.contains(&token);
    token.starts_with(['"', '\'']) || is_amount || is_name(token)
}

/// How alike two sentences are in their words, apart from their values.
fn likeness(a: &str, b: &str) -> f64 {
    let [a, b] = [a, b].map(|text| {
        let tokens = TOKEN.find_iter(text).map(|token| token.as_str());
        String::from_iter(tokens.filter(|token| !is_value(token)))
    });
    strsim::sorensen_dice(&a, &b)
}

fn is_name(token: &str) -> bool {
    token.starts_with(char::is_uppercase) && token != "I"
}

/// What no suggestion may drop, add or change: the values, and whether the sentence denies.
fn substance(text: &str) -> (Vec<&str>, bool) {
    let mut tokens = Vec::from_iter(TOKEN.find_iter(text).map(|token| token.as_str()));
    let denies = |word: &&str| ["not", "no", "never"].contains(word) || word.ends_with("n't");
    let is_denial = tokens.iter().any(denies);
    tokens.retain(|token| is_value(token));
    (tokens.into_iter().map(|token| token.trim_end_matches("'s")).collect(), is_denial)
}

/// The known sentences that are spelt most like this one, and keep its substance: itself with a
/// slip mended, or else any wording with its values. They suit its keyword and its game.
pub(crate) fn nearest(
    step: &Step,
    books: &[Arc<Book>],
    catalog: &Catalog,
    game: Option<&dyn AnyMatch>,
) -> Vec<String> {
    let text = step.text.replace(CURLY_QUOTES, "\"");
    let text = text.trim_end_matches('.').split_whitespace().collect::<Vec<_>>().join(" ");
    if text.len() > LONGEST {
        return Vec::new();
    }
    let mood = step.role.map_or(Mood::Own, Mood::from);
    let is_known = |sentence: &String| match lookup::meaning(sentence, mood, books, catalog) {
        Ok(Meaning::Known(reading)) => {
            let mut topics = reading.calls.iter().filter_map(|call| call.definition.topic);
            let is_apt =
                step.role.is_none() || (reading.role == Role::Then) == (mood == Mood::Then);
            (is_apt || strsim::osa_distance(sentence, &text) < 2)
                && game.is_none_or(|game| topics.all(|topic| (topic.suits)(game)))
        }
        other => other.is_ok(),
    };
    let ranked = |mut found: Vec<String>| {
        found.retain(|own| *own != step.text && substance(own) == substance(&text));
        found.sort_by(|a, b| likeness(b, &text).total_cmp(&likeness(a, &text)).then(a.cmp(b)));
        found.dedup();
        found.into_iter().take(TRIED).filter(is_known).take(OFFERED).collect::<Vec<_>>()
    };
    let mended = ranked(mended(&text, books));
    if !mended.is_empty() || text.unicode_words().any(|word| QUALIFIERS.contains(&word)) {
        return mended;
    }
    let steps = DEFINITIONS.iter().filter_map(|own| worded(own.expression.as_ref()?, None, &text));
    let phrases = all_phrases(books).filter(|phrase| !phrase.is_for_any_step());
    let found = steps.chain(phrases.filter_map(|own| worded(&own.expression, Some(own), &text)));
    ranked(found.filter(|own| likeness(own, &text) >= 0.3).collect())
}

fn all_phrases(books: &[Arc<Book>]) -> impl Iterator<Item = &Phrase> {
    books.iter().flat_map(|book| &book.phrases).chain(&ENGLISH.phrases)
}

/// The sentence itself, and with each word in turn changed for a known one that is a slip away.
fn mended(text: &str, books: &[Arc<Book>]) -> Vec<String> {
    let phrases = all_phrases(books).flat_map(|own| {
        let values = (0..own.expression.names().count()).flat_map(|place| own.choices(place));
        values.flatten().chain([&*own.pattern.text])
    });
    let steps = DEFINITIONS.iter().map(|step| &*step.pattern.text);
    let all = steps.chain(phrases).chain(KINDS.iter().map(|kind| &*kind.help));
    let all = Vec::from_iter(all.flat_map(|own| [own.to_owned(), own.replace(['(', ')'], "")]));
    let known = BTreeSet::from_iter(all.iter().flat_map(|own| own.unicode_words()));
    let slips = text.unicode_word_indices().flat_map(|(at, word)| {
        let near = known.iter().filter(move |own| {
            own.len().abs_diff(word.len()) < 2 && strsim::osa_distance(own, word) == 1
        });
        near.map(move |own| format!("{}{own}{}", &text[..at], &text[at + word.len()..]))
    });
    slips.chain([text.to_owned()]).collect()
}

/// The wording of an expression that has most of the words of `text`, and its values in order.
fn worded(expression: &Expression, phrase: Option<&Phrase>, text: &str) -> Option<String> {
    let padded = format!(" {text} ");
    let said = |choices: &[&str]| {
        let is_said = |own: &&&str| own.len() > 2 && padded.contains(&format!(" {} ", own.trim()));
        choices.iter().filter(is_said).max_by_key(|own| own.len()).map(|own| (*own).to_owned())
    };
    let (mut sentence, mut values, mut names) =
        (String::new(), substance(text).0.into_iter().peekable(), 0);
    for part in &expression.0 {
        sentence += &match part {
            Part::Words(words) => said(&Vec::from_iter(words.iter().map(String::as_str)))
                .unwrap_or_else(|| usual(words, &sentence).to_owned()),
            Part::Name(name) => {
                let regex = kinds::regex(name);
                let table = phrase.and_then(|own| own.choices(names)).map(Vec::from_iter);
                let is_closed = table.is_some() || kinds::is_list(regex);
                let choices = table.unwrap_or_else(|| regex.split('|').collect());
                names += 1;
                match said(&choices) {
                    Some(choice) => choice,
                    None if is_closed => choices[0].to_owned(),
                    None if ["person", "player"].contains(&&**name) => {
                        let me = sentence.is_empty().then_some("I");
                        values.next_if(|own| is_name(own)).or(me)?.into()
                    }
                    None if name == "whose" => format!("{}'s", values.next()?),
                    None if name == "area" => {
                        format!("{} {}", said(&["row", "column"])?, values.next()?)
                    }
                    None => values.next()?.to_owned(),
                }
            }
        };
    }
    Some(sentence)
}

/// A phrase to paste for an undefined step, with the nearest known sentence as its meaning.
pub(crate) fn phrase(step: &Step, nearest: Option<&String>) -> String {
    let (values, _) = substance(&step.text);
    let is_literal =
        |value: &str| value.starts_with(|c: char| "\"'-".contains(c) || c.is_ascii_digit());
    let named = |text: &str, literal: fn(&str) -> String| {
        let (mut written, mut rest) = (String::new(), text);
        for (number, value) in (1..).zip(values.iter().filter(|value| is_literal(value))) {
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
