//! Phrase books: a team's own sentences, and the steps that each stands for.

mod read;

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

pub(crate) use read::read;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::document::{Row, Step, placeholders};
use crate::expression::{Expression, Match, Part, Pattern, QUOTED};

/// How often one sentence may be cut in two, in search of the phrases that it fits.
const CUTS: usize = 1_000_000;

/// Our own other wordings.
pub(crate) static ENGLISH: LazyLock<Book> = LazyLock::new(|| {
    read("crates/spec/src/phrases/english.phrases", include_str!("english.phrases"))
        .unwrap_or_else(|mistake| panic!("english.phrases:{}: {}", mistake.line, mistake.cause))
});

#[derive(Debug)]
pub(crate) struct Book {
    pub(crate) path: String,
    /// The game of scenarios that name none, and its line.
    pub(crate) game: Option<(usize, String)>,
    pub(crate) phrases: Vec<Phrase>,
}

/// A table of `Values:`, with its names in the top row.
type Values = Arc<[Row]>;
/// A team's own signs in tables and doc strings, each with ours.
type Symbols = HashMap<String, String>;

#[derive(Debug)]
pub(crate) struct Phrase {
    pub(crate) pattern: Arc<Pattern>,
    pub(crate) expression: Expression,
    /// For each of its names, the table that limits it.
    tables: Vec<Option<Values>>,
    /// None, for a sentence that is ignored.
    pub(crate) steps: Arc<[Step]>,
    symbols: Arc<Symbols>,
}

/// A sentence that phrases are tried on.
pub(crate) struct Sentence<'a> {
    text: &'a str,
    quoted: Vec<Range<usize>>,
    /// How often it has been cut.
    cuts: &'a Cell<usize>,
}

impl<'a> Sentence<'a> {
    pub(crate) fn new(text: &'a str, cuts: &'a Cell<usize>) -> Self {
        Self { text, quoted: QUOTED.find_iter(text).map(|found| found.range()).collect(), cuts }
    }

    /// Whether the search gave up.
    pub(crate) fn is_too_involved(&self) -> bool {
        self.cuts.get() >= CUTS
    }

    /// Which quoted text the place `at` is inside.
    fn quote_at(&self, at: usize) -> Option<usize> {
        let index = self.quoted.partition_point(|quote| quote.end <= at);
        self.quoted.get(index).filter(|quote| quote.start < at).map(|_| index)
    }
}

impl Phrase {
    /// Offers `accept` each way in which the sentence fits, with the shortest values first, until
    /// it takes one.
    pub(crate) fn fit<T>(
        &self,
        sentence: &Sentence<'_>,
        mut accept: impl FnMut(Match) -> Option<T>,
    ) -> Option<T> {
        let mut offer = |values: &[Range<usize>]| {
            accept(Match { pattern: self.pattern.clone(), values: values.to_vec() })
        };
        let parts = Some(&self.expression).filter(|own| own.could_match(sentence.text))?;
        self.fit_from(&parts.0, sentence, 0, &mut Vec::new(), &mut offer)
    }

    fn fit_from<T>(
        &self,
        parts: &[Part],
        sentence: &Sentence<'_>,
        at: usize,
        values: &mut Vec<Range<usize>>,
        accept: &mut impl FnMut(&[Range<usize>]) -> Option<T>,
    ) -> Option<T> {
        let (text, rest) = (sentence.text, &sentence.text[at..]);
        let Some((part, later)) = parts.split_first() else {
            return rest.is_empty().then(|| accept(values))?;
        };
        let past = |word: &String| rest.starts_with(word.as_str()).then_some(at + word.len());
        let ends: &mut dyn Iterator<Item = usize> = match (part, self.tables.get(values.len())) {
            (Part::Words(words), _) => &mut words.iter().filter_map(past),
            (_, Some(Some(table))) => &mut table[1..].iter().filter_map(|row| past(&row.cells[0])),
            _ => &mut (at..=text.len()).filter(|&end| text.is_char_boundary(end)),
        };
        for end in ends {
            if sentence.is_too_involved() {
                return None;
            }
            sentence.cuts.set(sentence.cuts.get() + 1);
            let named = values.len();
            if let Part::Name(_) = part {
                // A value takes quoted text whole, or stands inside it.
                if sentence.quote_at(at) != sentence.quote_at(end) {
                    continue;
                }
                values.push(at..end);
            }
            if let Some(found) = self.fit_from(later, sentence, end, values, accept) {
                return Some(found);
            }
            values.truncate(named);
        }
        None
    }

    /// Ours say so by passing on the rest of the sentence, under these names.
    pub(crate) fn is_for_any_step(&self) -> bool {
        self.expression.names().any(|name| ["before", "after"].contains(&name))
    }

    /// The values that its name in this place is limited to.
    pub(crate) fn choices(&self, place: usize) -> Option<impl Iterator<Item = &str>> {
        Some(self.tables[place].as_ref()?[1..].iter().map(|row| row.cells[0].as_str()))
    }

    /// Its steps, with these values for its names.
    pub(crate) fn steps_with(&self, values: &[&str]) -> Vec<Step> {
        let mut known: Vec<(&str, &str)> = self.expression.names().zip(values.to_vec()).collect();
        for (table, value) in self.tables.iter().zip(values) {
            let Some([names, rows @ ..]) = table.as_deref() else { continue };
            for row in rows.iter().filter(|row| row.cells[0] == *value) {
                known.extend(names.cells.iter().zip(&*row.cells).map(|(a, b)| (&**a, &**b)));
            }
        }
        let value =
            |name: &str| known.iter().find(|(own, _)| *own == name).map(|&(_, value)| value);
        let fill = |text: &str| -> String {
            let pieces = placeholders(text);
            pieces.flat_map(|(before, name)| [before, name.and_then(value).unwrap_or("")]).collect()
        };
        self.steps.iter().map(|step| step.filled(fill)).collect()
    }

    /// Gives `step` the sentence's table or doc string, in our symbols.
    pub(crate) fn pass_on(&self, sentence: &Step, step: &mut Step) {
        let ours = |own: &str| {
            self.symbols.get(&String::from_iter(own.nfc())).map_or(own, |ours| ours).to_owned()
        };
        (step.table, step.doc) = (sentence.filled(ours).table, sentence.doc.clone());
        if let Some(doc) = &mut step.doc {
            doc.content = doc.content.graphemes(true).map(ours).collect();
        }
    }

    /// The steps that it stands for in a sentence that it fits.
    pub(crate) fn steps_for(&self, sentence: &str, found: &Match) -> Vec<Step> {
        self.steps_with(&Vec::from_iter(found.values.iter().map(|value| &sentence[value.clone()])))
    }
}
