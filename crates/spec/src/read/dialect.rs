//! The keywords of each language, from Cucumber's own table.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::definitions;
use crate::document::{Kind, Role};

#[derive(Debug, Default, serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Keywords {
    feature: Vec<String>,
    rule: Vec<String>,
    background: Vec<String>,
    scenario: Vec<String>,
    scenario_outline: Vec<String>,
    examples: Vec<String>,
    given: Vec<String>,
    when: Vec<String>,
    then: Vec<String>,
    and: Vec<String>,
    but: Vec<String>,
}

static LANGUAGES: LazyLock<BTreeMap<String, Keywords>> = LazyLock::new(|| {
    let table = include_str!("../../data/gherkin-languages.json");
    serde_json::from_str(table).expect("the bundled keywords are valid")
});

impl Keywords {
    fn headings(&self) -> impl Iterator<Item = (&str, Kind)> {
        let lists = [
            (&self.feature, Kind::Feature),
            (&self.rule, Kind::Rule),
            (&self.background, Kind::Background),
            (&self.scenario, Kind::Scenario),
            (&self.scenario_outline, Kind::Scenario),
            (&self.examples, Kind::Examples),
        ];
        lists
            .into_iter()
            .flat_map(|(words, kind)| words.iter().map(move |word| (word.as_str(), kind)))
    }

    /// Each with its role. `*` stands in every list, and comes first as an `And`.
    fn steps(&self) -> impl Iterator<Item = (&str, Option<Role>)> {
        let lists = [
            (&self.and, None),
            (&self.but, None),
            (&self.given, Some(Role::Given)),
            (&self.when, Some(Role::When)),
            (&self.then, Some(Role::Then)),
        ];
        lists
            .into_iter()
            .flat_map(|(words, role)| words.iter().map(move |word| (word.as_str(), role)))
    }

    fn step<'a>(&self, line: &'a str) -> Option<StepLine<'a>> {
        let read = |(keyword, role): (&str, Option<Role>)| {
            let text = line.strip_prefix(keyword)?.trim();
            Some(StepLine { keyword: &line[..keyword.len()], role, text })
        };
        let mut readings: Vec<StepLine<'a>> = self.steps().filter_map(read).collect();
        readings.sort_by_key(|reading| std::cmp::Reverse(reading.keyword.len()));
        readings.dedup_by_key(|reading| reading.keyword);
        // The longest keyword, unless it takes a word of the phrase, as Old English "Tha the" can.
        let known =
            |reading: &StepLine<'_>| readings.len() == 1 || definitions::is_defined(reading.text);
        let best = readings.iter().position(known).unwrap_or_default();
        readings.into_iter().nth(best)
    }
}

pub(super) struct StepLine<'a> {
    pub(super) keyword: &'a str,
    /// `None` for `And`, `But` and `*`, which go on as the step before.
    pub(super) role: Option<Role>,
    pub(super) text: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub(crate) language: &'static str,
    keywords: &'static Keywords,
}

impl Dialect {
    pub fn new(language: &str) -> Option<Self> {
        let (language, keywords) = LANGUAGES.get_key_value(language)?;
        Some(Self { language, keywords })
    }

    pub(super) fn headings(self) -> impl Iterator<Item = (&'static str, Kind)> {
        self.keywords.headings()
    }

    /// The kind of heading that `keyword`, the text before a colon, begins.
    pub(super) fn heading(self, keyword: &str) -> Option<Kind> {
        self.headings().find(|(word, _)| *word == keyword).map(|(_, kind)| kind)
    }

    pub(super) fn is_outline(self, keyword: &str) -> bool {
        self.keywords.scenario_outline.iter().any(|word| word == keyword)
    }

    pub(super) fn step(self, line: &str) -> Option<StepLine<'_>> {
        self.keywords.step(line)
    }

    /// The word with which to write a scenario's heading.
    pub(crate) fn scenario_keyword(self) -> &'static str {
        self.keywords.scenario.last().map_or("Scenario", String::as_str)
    }

    /// The word with which to write a step; for `None`, "And".
    pub(crate) fn step_keyword(self, role: Option<Role>) -> &'static str {
        let mut words = self.keywords.steps().filter(|&(word, own)| own == role && word != "* ");
        words.next().map_or("* ", |(word, _)| word)
    }
}

/// The text of a line that begins with a step keyword of any language. A `*` may be a bullet.
pub(super) fn foreign_steps(line: &str) -> impl Iterator<Item = &str> {
    LANGUAGES.values().filter_map(move |keywords| {
        Some(keywords.step(line).filter(|step| step.keyword != "* ")?.text)
    })
}
