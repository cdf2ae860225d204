//! Asks the `gherkin` crate what a line is, in the file's language.
//!
//! The crate is given one line at a time, in the smallest frame that parses.
//! Given a whole file it takes quadratic time, drops what it cannot place, and
//! reports no line.

use std::collections::HashMap;
use std::sync::Arc;

use cucumber::gherkin::{Feature, GherkinEnv};

use crate::spec::document::Kind;

/// No language has a longer keyword, in bytes.
const LONGEST_KEYWORD: usize = 120;

pub(super) struct Dialect {
    pub(super) language: String,
    /// The file's own `Feature:` line, alone and with each heading that takes steps.
    feature_frame: Option<String>,
    background_frame: Option<String>,
    scenario_frame: Option<String>,
    headings: HashMap<String, Option<Kind>>,
    steps: HashMap<String, Option<usize>>,
    rows: HashMap<String, Option<Arc<[String]>>>,
}

impl Dialect {
    pub(super) fn new(language: &str) -> Option<Self> {
        cucumber::gherkin::is_language_supported(language).then(|| Self {
            language: language.to_owned(),
            feature_frame: None,
            background_frame: None,
            scenario_frame: None,
            headings: HashMap::new(),
            steps: HashMap::new(),
            rows: HashMap::new(),
        })
    }

    /// The kind of heading that `keyword`, the text before a colon, begins.
    pub(super) fn heading(&mut self, keyword: &str) -> Option<Kind> {
        if keyword.len() > LONGEST_KEYWORD {
            return None;
        }
        if let Some(&kind) = self.headings.get(keyword) {
            return kind;
        }
        let line = format!("{keyword}: name\n");
        let kind = self.probe_heading(&line);
        let framed = self.feature_frame.as_ref().map(|frame| format!("{frame}{line}"));
        match kind {
            Some(Kind::Feature) => self.feature_frame = Some(line),
            Some(Kind::Background) => self.background_frame = framed,
            Some(Kind::Scenario) => self.scenario_frame = framed,
            _ => {}
        }
        // Without a scenario for a frame, `Examples` cannot be told from prose yet.
        if kind.is_some() || self.scenario_frame.is_some() {
            self.headings.insert(keyword.to_owned(), kind);
        }
        kind
    }

    fn probe_heading(&self, line: &str) -> Option<Kind> {
        if parse(&self.language, line).is_some() {
            return Some(Kind::Feature);
        }
        let under = |frame: &Option<String>, between: &str| {
            parse(&self.language, &format!("{}{between}{line}", frame.as_ref()?))
        };
        match under(&self.feature_frame, "") {
            Some(feature) if feature.background.is_some() => Some(Kind::Background),
            Some(feature) if !feature.rules.is_empty() => Some(Kind::Rule),
            Some(feature) if !feature.scenarios.is_empty() => Some(Kind::Scenario),
            // The tag line keeps the crate from taking the heading for prose.
            _ => under(&self.scenario_frame, "@tag\n")
                .filter(|feature| feature.scenarios.iter().any(|it| !it.examples.is_empty()))
                .map(|_| Kind::Examples),
        }
    }

    /// A step's keyword and text. `None` too until the file has a heading that takes steps.
    pub(super) fn step<'a>(&mut self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let frame = self.scenario_frame.as_ref().or(self.background_frame.as_ref())?;
        let length = self.steps.entry(line.to_owned()).or_insert_with(|| {
            let feature = parse(&self.language, &format!("{frame}{line}\n"))?;
            let shared = feature.background.into_iter().flat_map(|it| it.steps);
            let mut steps = shared.chain(feature.scenarios.into_iter().flat_map(|it| it.steps));
            steps.next().map(|step| step.keyword.len())
        });
        line.split_at_checked((*length)?).map(|(keyword, text)| (keyword, text.trim()))
    }

    /// The cells of a table row; `None` if it is not well formed.
    pub(super) fn row(&mut self, line: &str) -> Option<Arc<[String]>> {
        let cells = self.rows.entry(line.to_owned()).or_insert_with(|| {
            let text =
                format!("Feature: name\nScenario: name\n* step\n{}\n", keep_backslashes(line));
            let table = parse("en", &text)?.scenarios.pop()?.steps.pop()?.table;
            Some(table?.rows.pop()?.into())
        });
        cells.clone()
    }
}

/// In Gherkin, a backslash that escapes nothing is a backslash. The crate refuses it.
fn keep_backslashes(row: &str) -> String {
    let mut kept = String::with_capacity(row.len());
    let mut chars = row.chars().peekable();
    while let Some(c) = chars.next() {
        kept.push(c);
        if c == '\\' {
            kept.push(chars.next_if(|next| matches!(next, 'n' | '|' | '\\')).unwrap_or('\\'));
        }
    }
    kept
}

fn parse(language: &str, text: &str) -> Option<Feature> {
    Feature::parse(text, GherkinEnv::new(language).ok()?).ok()
}
