//! The steps by topic, each with a sentence, an example and its other wordings.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;

use parlour_engine::setting::Setting;
use parlour_engine::wording::{one_of, quoted};
use parlour_engine::{Catalog, GameInfo, Settings};
use serde_json::json;

use crate::definitions::{DEFINITIONS, Definition};
use crate::document::{Document, Step};
use crate::evidence::safe_lines;
use crate::phrases::{ENGLISH, Phrase};
use crate::shelf::{Shelf, sample_reading};
use crate::steps::EXAMPLES;
use crate::steps::parameters::kinds::{self, KINDS, Kind};

/// How many of a user's scenarios are searched for examples of their steps.
const SEARCHED: usize = 5_000;
const OTHER_WORDS: &str = "Words that can stand in any step";

pub(crate) const NOTATION: &str = "What stands in (brackets) can be left out, a/b is one word or \
    the other, and a {parameter} or <name> is a value. The examples play the bundled games.";
pub(crate) const OPTIONS: &str = "Set one with: Given the option \"KEY\" is \"VALUE\".";

pub(crate) struct Entry {
    pub(crate) topic: &'static str,
    pub(crate) keyword: String,
    pub(crate) expression: String,
    pub(crate) help: String,
    pub(crate) example: String,
    pub(crate) phrases: Vec<String>,
    /// A regular expression for each wording, by which the page finds the step of a sentence.
    pub(crate) patterns: Vec<String>,
    /// `None` for a phrase that belongs to no one step.
    definition: Option<&'static Definition>,
}

pub(crate) struct Glossary<'a> {
    entries: Vec<Entry>,
    catalog: &'a Catalog,
    is_whole: bool,
}

impl<'a> Glossary<'a> {
    /// The steps that a game of the catalog can use. A user's take their examples from `documents`.
    pub(crate) fn new(
        catalog: &'a Catalog,
        shelf: &Shelf,
        documents: impl Iterator<Item = &'a Document>,
    ) -> Self {
        let start = |game: GameInfo| catalog.start(game.name, &Settings::new().seed(0)).ok();
        let games = Vec::from_iter(catalog.games().filter_map(start));
        let has_own = DEFINITIONS.iter().any(|definition| definition.topic.is_none());
        let cases = documents.flat_map(Document::cases).take(if has_own { SEARCHED } else { 0 });
        let used = Vec::from_iter(cases.flat_map(|case| case.steps()));
        let entry = |definition: &'static Definition| {
            let expression = definition.pattern.text.clone();
            let example = match definition.topic {
                Some(_) => {
                    EXAMPLES.cases().find(|case| case.scenario.name == expression).map(|case| {
                        Vec::from_iter(case.steps().iter().map(|step| typed(&step.keyword, step)))
                            .join("\n")
                    })
                }
                None => (used.iter().filter(|step| definition.groups(&step.text).is_some()))
                    .min_by_key(|step| step.text.len())
                    .map(|step| typed(&format!("{:?} ", definition.role), step)),
            };
            Entry {
                topic: definition.topic.map_or("Your own steps", |topic| topic.title),
                keyword: format!("{:?}", definition.role),
                expression,
                help: definition.help.clone(),
                example: example.unwrap_or_default(),
                phrases: Vec::new(),
                patterns: Vec::from_iter(
                    definition.expression.iter().map(|own| own.regex(kinds::regex)),
                ),
                definition: Some(definition),
            }
        };
        let mut glossary =
            Self { entries: DEFINITIONS.iter().map(entry).collect(), catalog, is_whole: true };
        glossary.add_phrases(shelf);
        glossary.entries.retain(|entry| {
            let topic = entry.definition.and_then(|definition| definition.topic);
            topic.is_none_or(|topic| games.iter().any(|game| (topic.suits)(&**game)))
        });
        glossary
    }

    /// Puts each phrase under the step that it ends with.
    fn add_phrases(&mut self, shelf: &Shelf) {
        // Our phrases are read with a bundled game, whichever games the catalog has.
        let (standard, own) = (Catalog::standard(), shelf.books().flat_map(|book| &book.phrases));
        for phrase in own.chain(&ENGLISH.phrases) {
            let Some(last) = phrase.steps.last() else { continue };
            let reading = Some(phrase)
                .filter(|phrase| !phrase.is_for_any_step())
                .and_then(|phrase| sample_reading(phrase, phrase.steps.len() - 1, &standard));
            let step = reading.and_then(|reading| Some(reading.calls.last()?.definition));
            let is_its = |entry: &&mut Entry| {
                entry.definition.zip(step).is_some_and(|(a, b)| Arc::ptr_eq(&a.pattern, &b.pattern))
            };
            match self.entries.iter_mut().find(is_its) {
                Some(entry) => {
                    entry.phrases.push(phrase.pattern.text.clone());
                    entry.patterns.push(pattern(phrase));
                }
                None => self.entries.push(Entry {
                    topic: OTHER_WORDS,
                    keyword: "*".to_owned(),
                    expression: phrase.pattern.text.clone(),
                    help: format!("Is read as: {}", last.text),
                    example: String::new(),
                    phrases: Vec::new(),
                    patterns: Vec::new(),
                    definition: None,
                }),
            }
        }
    }

    /// Keeps the entries that have `word` in a wording, their sentence or their topic.
    pub(crate) fn narrow(&mut self, word: &str) -> Result<(), String> {
        let wanted = word.to_lowercase();
        self.is_whole = word.is_empty();
        self.entries.retain(|entry| {
            let texts = [entry.topic, &entry.expression, &entry.help].into_iter();
            let mut texts = texts.chain(entry.phrases.iter().map(String::as_str));
            texts.any(|text| text.replace(['(', ')'], "").to_lowercase().contains(&wanted))
        });
        match self.entries.is_empty() {
            true => {
                Err(format!("no step has the word {}; --steps alone lists them all", quoted(word)))
            }
            false => Ok(()),
        }
    }

    pub(crate) fn topics(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|a, b| a.topic == b.topic)
    }

    /// Those that its steps have.
    pub(crate) fn parameters(&self) -> impl Iterator<Item = &'static Kind> {
        let is_used =
            |name: String| self.entries.iter().any(|entry| entry.expression.contains(&name));
        KINDS.iter().filter(move |kind| is_used(format!("{{{}}}", kind.name)))
    }

    /// The names in its other wordings that take only some values, and those values.
    pub(crate) fn names(&self) -> BTreeMap<&'static str, String> {
        let is_shown =
            |text: &String| self.entries.iter().any(|entry| entry.phrases.contains(text));
        let phrases = ENGLISH.phrases.iter().filter(|phrase| is_shown(&phrase.pattern.text));
        let names = phrases.flat_map(|phrase| {
            let names = phrase.expression.names().enumerate();
            names.filter_map(|(place, name)| Some((name, one_of(phrase.choices(place)?))))
        });
        names.collect()
    }

    /// The other wordings are printed only for the few steps that have been asked for.
    pub(crate) fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let is_shown = |entries: &&[Entry]| !self.is_whole || entries[0].topic != OTHER_WORDS;
        for entries in self.topics().filter(is_shown) {
            writeln!(out, "# {}\n", entries[0].topic)?;
            for Entry { keyword, expression, help, example, phrases, .. } in entries {
                let mut text = format!("{keyword} {expression}\n  {help}");
                text.extend(example.lines().map(|line| format!("\n    {line}")));
                text.extend(
                    phrases.iter().filter(|_| !self.is_whole).map(|own| format!("\n  Also: {own}")),
                );
                writeln!(out, "{}\n", safe_lines(&text))?;
            }
        }
        if self.is_whole {
            writeln!(out, "# Options\n\n{OPTIONS}\n")?;
            for (game, setting) in options(self.catalog) {
                writeln!(out, "{}, \"{}\": {}", game.title, setting.key, setting.description())?;
            }
            writeln!(
                out,
                "\n# Other wordings\n\n--steps WORD prints them too, for the steps that have that word.\n"
            )?;
        }
        writeln!(out, "# Reading a step\n\n{NOTATION}\n")?;
        self.parameters()
            .try_for_each(|kind| writeln!(out, "{{{}}} is {}", kind.name, kind.help))?;
        let mut names = self.names().into_iter().filter(|_| !self.is_whole);
        names.try_for_each(|(name, values)| writeln!(out, "<{name}> is {values}"))
    }

    pub(crate) fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        let steps = self.entries.iter().filter(|entry| entry.definition.is_some());
        let entry = |Entry { keyword, expression, help, example, phrases, .. }: &Entry| json!({ "keyword": keyword, "expression": expression, "help": help, "example": example, "phrases": phrases });
        writeln!(out, "{:#}", steps.map(entry).collect::<serde_json::Value>())
    }
}

/// Every option of every game.
pub(crate) fn options(catalog: &Catalog) -> impl Iterator<Item = (GameInfo, Setting)> {
    catalog.games().flat_map(|game| game.settings().map(move |setting| (game, setting)))
}

fn pattern(phrase: &Phrase) -> String {
    let mut places = 0..;
    phrase.expression.regex(|name| match places.next().and_then(|place| phrase.choices(place)) {
        Some(choices) => Vec::from_iter(choices.map(regex::escape)).join("|"),
        None => kinds::regex(name).to_owned(),
    })
}

fn typed(keyword: &str, step: &Step) -> String {
    format!("{keyword}{}\n{}", step.text, step.attachment()).trim_end().to_owned()
}
