//! The keywords of each language, from Cucumber's own table.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::document::{Kind, Role, Step};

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
        self.steps().filter_map(read).min_by_key(|reading| Reverse(reading.keyword.len()))
    }
}

pub(crate) struct StepLine<'a> {
    pub(super) keyword: &'a str,
    /// `None` for `And`, `But` and `*`.
    pub(super) role: Option<Role>,
    pub(super) text: &'a str,
}

impl StepLine<'_> {
    /// `And` and `But` go on as the step `before`.
    pub(crate) fn after(&self, before: Option<&Step>, line: usize) -> Step {
        let inherited = || before.map_or(Some(Role::Given), |step| step.role);
        let role = self.role.or_else(inherited).filter(|_| self.keyword != "* ");
        let (keyword, text) = (self.keyword.to_owned(), self.text.to_owned());
        Step { line, keyword, role, text, table: Vec::new(), doc: None }
    }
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

    pub(crate) fn step(self, line: &str) -> Option<StepLine<'_>> {
        self.keywords.step(line)
    }

    /// The word with which to write a scenario's heading.
    pub(crate) fn scenario_keyword(self) -> &'static str {
        self.keywords.scenario.last().map_or("Scenario", String::as_str)
    }

    /// The same for a feature's.
    pub(crate) fn feature_keyword(self) -> &'static str {
        self.keywords.feature.first().map_or("Feature", String::as_str)
    }

    /// The word with which to write a step; for `None`, "And".
    pub fn step_keyword(self, role: Option<Role>) -> &'static str {
        let mut words = self.keywords.steps().filter(|&(word, own)| own == role && word != "* ");
        words.next().map_or("* ", |(word, _)| word)
    }
}
