//! Cucumber Expressions, which steps and phrases are both written in.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use cucumber_expressions::{Alternative, SingleExpression, Spanned};
use regex::Regex;

/// The most ways in which one word, such as `a(n)/the`, can be spelt.
const SPELLINGS: usize = 256;

/// Text in quotes of either kind. An apostrophe opens none.
pub(crate) static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:[^"\\]|\\.)*"|\B'(?:[^'\\]|\\.)*'\B"#).expect("the pattern is valid")
});

/// A step's or a phrase's wording as its author wrote it, and where.
#[derive(Debug)]
pub(crate) struct Pattern {
    pub(crate) text: String,
    /// Whether it is a regular expression.
    pub(crate) is_regex: bool,
    pub(crate) path: String,
    pub(crate) line: usize,
}

impl Pattern {
    pub(crate) fn place(&self) -> String {
        format!("{}:{}", self.path, self.line)
    }
}

/// A pattern that a sentence fits, and where in the sentence its values stand.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub(crate) pattern: Arc<Pattern>,
    pub(crate) values: Vec<Range<usize>>,
}

#[derive(Debug)]
pub(crate) enum Part {
    /// Any one of these. What is optional ends with an empty one.
    Words(Vec<String>),
    Name(String),
}

#[derive(Debug)]
pub(crate) struct Expression(pub(crate) Vec<Part>);

impl Expression {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        // The library's message has the place, the cause, and advice on regular expressions.
        let parsed = cucumber_expressions::Expression::parse(text)
            .map_err(|error| error.to_string().lines().nth(1).unwrap_or_default().to_owned())?;
        let mut parts = Vec::new();
        for single in parsed.iter() {
            let part = match single {
                SingleExpression::Parameter(name) => Part::Name(name.input.to_string()),
                SingleExpression::Optional(text) => Part::Words(vec![plain(text), String::new()]),
                SingleExpression::Alternation(choices) => {
                    let choices = choices.iter().map(|pieces| spellings(pieces));
                    Part::Words(choices.collect::<Result<Vec<_>, _>>()?.concat())
                }
                SingleExpression::Text(text) | SingleExpression::Whitespaces(text) => {
                    Part::Words(vec![plain(text)])
                }
            };
            match (parts.last_mut(), part) {
                (Some(Part::Words(before)), Part::Words(words))
                    if before.len() == 1 && words.len() == 1 =>
                {
                    before[0] += &words[0];
                }
                (_, part) => parts.push(part),
            }
        }
        Ok(Self(parts))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|part| match part {
            Part::Name(name) => Some(name.as_str()),
            Part::Words(_) => None,
        })
    }

    /// Whether `sentence` holds all the words that it cannot do without. This is far quicker than
    /// matching, and than compiling a regular expression.
    pub(crate) fn could_match(&self, sentence: &str) -> bool {
        self.0.iter().all(|part| match part {
            Part::Words(words) => words.iter().any(|word| sentence.contains(word.as_str())),
            Part::Name(_) => true,
        })
    }

    /// As a regular expression, with what `name` gives for each name.
    pub(crate) fn regex<T: Into<String>>(&self, mut name: impl FnMut(&str) -> T) -> String {
        let mut part = |part: &Part| match part {
            Part::Name(own) => name(own).into(),
            Part::Words(words) => Vec::from_iter(words.iter().map(|w| regex::escape(w))).join("|"),
        };
        self.0.iter().map(|own| format!("(?:{})", part(own))).collect()
    }
}

/// Which of `words` reads best after `sentence`. Optional words are left out, and of a verb's forms
/// the last goes with "I".
pub(crate) fn usual<'a>(words: &'a [String], sentence: &str) -> &'a str {
    let is_my_verb = sentence.strip_prefix("I ").is_some_and(|verb| !verb.contains(' '));
    let is_last = is_my_verb || words[0].contains(' ') && words[0] != "should ";
    &words[if is_last { words.len() - 1 } else { 0 }]
}

/// Text as an expression that matches only itself.
pub(crate) fn escaped(text: &str) -> String {
    let escape = |c: char| "(){}/\\".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escape).collect()
}

fn plain(text: &Spanned<'_>) -> String {
    text.split("\\\\").map(|piece| piece.replace('\\', "")).collect::<Vec<_>>().join("\\")
}

fn spellings(pieces: &[Alternative<Spanned<'_>>]) -> Result<Vec<String>, String> {
    pieces.iter().try_fold(vec![String::new()], |so_far, piece| {
        let with =
            |text: &Spanned<'_>| Vec::from_iter(so_far.iter().map(|s| s.clone() + &plain(text)));
        match piece {
            Alternative::Text(text) => Ok(with(text)),
            Alternative::Optional(text) if so_far.len() < SPELLINGS => {
                Ok([with(text), so_far].concat())
            }
            Alternative::Optional(_) => Err(format!("A word has over {SPELLINGS} spellings.")),
        }
    })
}
