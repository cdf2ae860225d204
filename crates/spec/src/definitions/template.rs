//! A Cucumber Expression, as something from which to write sentences.

use cucumber_expressions::{Alternative, Expression, SingleExpression, Spanned};

use crate::steps::parameters;

#[derive(Debug)]
struct Piece {
    text: String,
    optional: bool,
}

#[derive(Debug)]
enum Part {
    /// Alternatives; plain text is the only one of its part.
    Choice(Vec<Vec<Piece>>),
    Parameter(String),
}

#[derive(Debug)]
pub(super) struct Template(Vec<Part>);

impl Template {
    pub(super) fn parse(expression: &str) -> Option<Self> {
        let piece = |text: &Spanned<'_>, optional| Piece { text: text.replace('\\', ""), optional };
        let alternative = |alternative: &Alternative<Spanned<'_>>| match alternative {
            Alternative::Optional(text) => piece(&text.0, true),
            Alternative::Text(text) => piece(text, false),
        };
        let part = |single: &SingleExpression<Spanned<'_>>| match single {
            SingleExpression::Alternation(choices) => Part::Choice(
                choices.iter().map(|choice| choice.iter().map(alternative).collect()).collect(),
            ),
            SingleExpression::Optional(text) => Part::Choice(vec![vec![piece(&text.0, true)]]),
            SingleExpression::Parameter(name) => Part::Parameter(name.input.to_string()),
            SingleExpression::Text(text) | SingleExpression::Whitespaces(text) => {
                Part::Choice(vec![vec![piece(text, false)]])
            }
        };
        Some(Self(Expression::parse(expression).ok()?.iter().map(part).collect()))
    }

    /// Whether `text` holds every word that the expression cannot do without.
    pub(super) fn could_match(&self, text: &str) -> bool {
        let holds = |pieces: &Vec<Piece>| {
            pieces.iter().all(|piece| piece.optional || text.contains(&piece.text))
        };
        self.0.iter().all(|part| match part {
            Part::Choice(choices) => choices.iter().any(holds),
            Part::Parameter(_) => true,
        })
    }

    pub(super) fn sample(&self) -> String {
        self.sentence(&[], |name| Some(parameters::named(name)?.sample.to_owned()))
    }

    /// The sentence that uses most of `words`. A parameter without a value stays as `{name}`.
    pub(super) fn sentence(
        &self,
        words: &[String],
        mut value: impl FnMut(&str) -> Option<String>,
    ) -> String {
        let mut sentence = String::new();
        for part in &self.0 {
            match part {
                Part::Parameter(name) => {
                    sentence += &value(name).unwrap_or_else(|| format!("{{{name}}}"))
                }
                Part::Choice(choices) => {
                    let used = |pieces: &&Vec<Piece>| {
                        let needed = pieces.iter().filter(|piece| !piece.optional);
                        needed.map(|piece| likeness(&piece.text, words)).fold(0.0, f64::max)
                    };
                    let best = match &choices[..] {
                        [only] => Some(only),
                        _ => choices.iter().rev().max_by(|a, b| used(a).total_cmp(&used(b))),
                    };
                    for piece in best.into_iter().flatten() {
                        if !piece.optional || is_wanted(&piece.text, &sentence, words) {
                            sentence += &piece.text;
                        }
                    }
                }
            }
        }
        sentence
    }
}

/// Whether optional text belongs after `before`.
fn is_wanted(optional: &str, before: &str, words: &[String]) -> bool {
    let used = |word: &str| words.contains(&word.to_lowercase());
    let mut earlier = before.split(' ').rev();
    match optional {
        "should " | ":" => true,
        "s" | "es" => !matches!(earlier.nth(1), Some("I" | "1" | "should" | "to")),
        _ if optional.contains(' ') => optional.split_whitespace().all(used),
        _ => used(&format!("{}{optional}", earlier.next().unwrap_or_default())),
    }
}

/// How like the likest of `words` this one is, from 0 to 1, allowing for an ending or a slip.
pub(super) fn likeness(word: &str, words: &[String]) -> f64 {
    let word = word.to_lowercase();
    let like = |other: &String| {
        let (short, long) = (word.len().min(other.len()), word.len().max(other.len()));
        if word == *other {
            1.0
        } else if short < 3 || long - short > 3 {
            0.0
        } else if (short > 3 || long - short == 1)
            && (word.starts_with(other) || other.starts_with(&word))
        {
            0.9
        } else if short > 3 && long - short < 2 && strsim::osa_distance(&word, other) < 2 {
            0.8
        } else {
            0.0
        }
    };
    words.iter().map(like).fold(0.0, f64::max)
}
