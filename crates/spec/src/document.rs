//! A feature file as a tree, and the scenarios that it expands to.

use std::sync::Arc;

use parlour_engine::wording::printable;
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Feature,
    Rule,
    Background,
    Scenario,
    Examples,
}

/// What a step is for: setting the scene, acting or checking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Given,
    When,
    Then,
}

/// Something wrong with the way a file is written.
#[derive(Clone, Debug)]
pub(super) struct Mistake {
    pub(super) line: usize,
    pub(super) cause: String,
    /// Whether one more scenario, at the end of the file, might mend it.
    pub(super) lacks_scenario: bool,
}

impl Mistake {
    pub(super) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into(), lacks_scenario: false }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Arc<[String]>,
}

#[derive(Clone, Debug)]
pub(super) struct DocString {
    pub(super) line: usize,
    pub(super) delimiter: String,
    pub(super) media_type: String,
    pub(super) content: String,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub line: usize,
    /// With its trailing space, in languages that have one.
    pub(super) keyword: String,
    /// What its keyword says; for `And`, what the keyword before it said. `*` says nothing.
    pub role: Option<Role>,
    pub text: String,
    pub(super) table: Vec<Row>,
    pub(super) doc: Option<Box<DocString>>,
}

impl Step {
    /// Every text in which an example's values are filled in.
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        let cells = self.table.iter().flat_map(|row| row.cells.iter());
        let doc = self.doc.iter().flat_map(|doc| [&doc.content, &doc.media_type]);
        [&self.text].into_iter().chain(cells).chain(doc).map(String::as_str)
    }

    /// The same step with `fill` applied to each of those texts.
    pub(super) fn filled(&self, fill: impl Fn(&str) -> String) -> Self {
        let mut step = Self { text: fill(&self.text), ..self.clone() };
        for row in &mut step.table {
            row.cells = row.cells.iter().map(|cell| fill(cell)).collect();
        }
        if let Some(doc) = &mut step.doc {
            (doc.content, doc.media_type) = (fill(&doc.content), fill(&doc.media_type));
        }
        step
    }

    /// Without its table or doc string.
    pub(super) fn bare(&self) -> Self {
        Self { table: Vec::new(), doc: None, ..self.clone() }
    }

    pub(super) fn has_attachment(&self) -> bool {
        !self.table.is_empty() || self.doc.is_some()
    }

    /// Its table or doc string, as it would be typed under it.
    pub(super) fn attachment(&self) -> String {
        let escaped =
            |cell: &String| cell.replace('\\', "\\\\").replace('|', "\\|").replace('\n', "\\n");
        let rows = Vec::from_iter(
            self.table.iter().map(|row| Vec::from_iter(row.cells.iter().map(escaped))),
        );
        let width = |cell: &String| cell.graphemes(true).count();
        let columns = 0..rows.first().map_or(0, Vec::len);
        let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max();
        let widths: Vec<usize> = columns.filter_map(widest).collect();
        let row = |row: &Vec<String>| {
            let cells = row.iter().zip(&widths);
            let cells =
                cells.map(|(cell, wide)| format!(" {cell}{} |", " ".repeat(wide - width(cell))));
            format!("|{}\n", cells.collect::<String>())
        };
        let doc = self.doc.iter().map(|doc| {
            let content = doc.content.replace(r#"""""#, r#"\"\"\""#);
            format!("\"\"\"{}\n{content}\n\"\"\"", doc.media_type)
        });
        let text: String = rows.iter().map(row).chain(doc).collect();
        text.lines().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
    }
}

#[derive(Debug)]
pub(super) struct Tag {
    pub(super) line: usize,
    pub(super) column: usize,
    /// With its `@`.
    pub(super) name: String,
}

impl Tag {
    pub(super) fn in_line(line: usize, text: &str, name: String) -> Self {
        let column = text.split(&name).next().unwrap_or_default().chars().count() + 1;
        Self { line, column, name }
    }
}

/// A heading and all that stands under it.
#[derive(Debug)]
pub struct Section {
    pub(super) kind: Kind,
    pub line: usize,
    pub(super) keyword: String,
    pub name: String,
    pub(super) tags: Vec<Tag>,
    /// The source's own lines, blank ones and indentation included.
    pub(super) prose: String,
    pub(super) steps: Vec<Step>,
    pub(super) table: Vec<Row>,
    pub(super) children: Vec<Section>,
}

impl Section {
    pub(super) fn new(kind: Kind, line: usize, keyword: &str, name: &str) -> Self {
        Self {
            kind,
            line,
            keyword: keyword.to_owned(),
            name: name.to_owned(),
            tags: Vec::new(),
            prose: String::new(),
            steps: Vec::new(),
            table: Vec::new(),
            children: Vec::new(),
        }
    }

    pub(super) fn has_tag(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn background(&self) -> Option<&Self> {
        self.children.first().filter(|child| child.kind == Kind::Background)
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.kind == kind)
    }

    /// The line of the smallest feature, rule, scenario, table of examples or
    /// example that holds `line`.
    pub(super) fn owner_of(&self, line: usize) -> usize {
        let start = |child: &Self| child.tags.first().map_or(child.line, |tag| tag.line);
        match self.children.iter().rfind(|child| start(child) <= line) {
            Some(child) if child.kind != Kind::Background => child.owner_of(line),
            _ if self.table.iter().skip(1).any(|row| row.line == line) => line,
            _ => self.line,
        }
    }
}

#[derive(Debug)]
pub struct Document {
    /// As the user would type it.
    pub path: String,
    pub source: String,
    pub language: String,
    pub feature: Section,
    /// A file with a mistake stands as one scenario, which fails.
    pub(super) mistake: Option<Mistake>,
}

/// Whether the file at `path` is Markdown with Gherkin.
pub(super) fn is_markdown(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".md")
}

impl Document {
    pub(super) fn mistaken(path: String, source: String, mistake: Mistake) -> Self {
        let file = path.rsplit('/').next().unwrap_or_default();
        let mut feature = Section::new(Kind::Feature, 1, "Feature", file);
        let name = "The file has a mistake";
        feature.children.push(Section::new(Kind::Scenario, mistake.line, "Scenario", name));
        Self { path, source, language: "en".to_owned(), feature, mistake: Some(mistake) }
    }

    /// Every scenario, and every row of every outline, in the order written.
    pub fn cases(&self) -> impl Iterator<Item = Case<'_>> {
        let rules = self.feature.all(Kind::Rule).map(Some);
        let scenarios = std::iter::once(None).chain(rules).flat_map(|rule| {
            rule.unwrap_or(&self.feature).all(Kind::Scenario).map(move |scenario| (rule, scenario))
        });
        scenarios.flat_map(move |(rule, scenario)| {
            let rows = scenario.children.iter().flat_map(|examples| {
                examples.table.iter().skip(1).map(move |row| Some((examples, row)))
            });
            let alone = scenario.children.is_empty().then_some(None);
            alone.into_iter().chain(rows).map(move |example| Case {
                document: self,
                rule,
                scenario,
                example,
            })
        })
    }
}

/// One thing to run: a scenario, or one example of an outline.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    pub document: &'a Document,
    pub rule: Option<&'a Section>,
    pub(super) scenario: &'a Section,
    pub(super) example: Option<(&'a Section, &'a Row)>,
}

impl<'a> Case<'a> {
    pub fn line(&self) -> usize {
        self.example.map_or(self.scenario.line, |(_, row)| row.line)
    }

    /// `path:line`, which selects this case.
    pub(super) fn place(&self) -> String {
        format!("{}:{}", self.document.path, self.line())
    }

    pub fn name(&self) -> String {
        self.fill(&self.scenario.name)
    }

    /// Its name for `cargo test` and nextest.
    pub(super) fn test_name(&self) -> String {
        printable(format!("{} {}", self.place(), self.name()).trim_end())
    }

    /// The headings above the case, outermost first.
    pub(super) fn sections(&self) -> impl Iterator<Item = &'a Section> + use<'a> {
        let examples = self.example.map(|(examples, _)| examples);
        [Some(&self.document.feature), self.rule, Some(self.scenario), examples]
            .into_iter()
            .flatten()
    }

    pub(super) fn tags(&self) -> impl Iterator<Item = &'a Tag> + use<'a> {
        self.sections().flat_map(|section| &section.tags)
    }

    pub(super) fn has_tag(&self, name: &str) -> bool {
        self.sections().any(|section| section.has_tag(name))
    }

    /// Whether a tag puts it aside for now.
    pub(super) fn is_put_aside(&self) -> bool {
        self.has_tag("@skip") || self.has_tag("@wip")
    }

    /// The backgrounds' steps and its own, as they stand in the file.
    pub(super) fn written_steps(&self) -> impl Iterator<Item = &'a Step> + use<'a> {
        let backgrounds = self.sections().filter_map(Section::background);
        backgrounds.flat_map(|background| &background.steps).chain(&self.scenario.steps)
    }

    /// How many of the steps come from backgrounds.
    pub(super) fn background_steps(&self) -> usize {
        self.sections()
            .filter_map(Section::background)
            .map(|background| background.steps.len())
            .sum()
    }

    /// The backgrounds' steps, then its own with the example's values filled in.
    pub fn steps(&self) -> Vec<Step> {
        let shared = self.written_steps().take(self.background_steps()).cloned();
        shared.chain(self.scenario.steps.iter().map(|step| self.fill_step(step))).collect()
    }

    pub(super) fn fill_step(&self, step: &Step) -> Step {
        if self.example.is_some() { step.filled(|text| self.fill(text)) } else { step.clone() }
    }

    /// The example's column names and values.
    pub(super) fn values(&self) -> impl Iterator<Item = (&'a String, &'a String)> + use<'a> {
        let pairs = |(examples, row): (&'a Section, &'a Row)| {
            examples.table[0].cells.iter().zip(row.cells.iter())
        };
        self.example.into_iter().flat_map(pairs)
    }

    fn fill(&self, text: &str) -> String {
        self.pieces(text).collect()
    }

    /// `text` in pieces, with the example's value in place of each `<name>`.
    pub(super) fn pieces<'t>(&'t self, text: &'t str) -> impl Iterator<Item = &'t str> {
        let value = |name: &str| self.values().find(|(column, _)| *column == name);
        placeholders(text).flat_map(move |(before, name)| {
            match name.map(|column| (column, value(column))) {
                Some((_, Some((_, value)))) => [before, value, "", ""],
                Some((name, None)) => [before, "<", name, ">"],
                None => [before, "", "", ""],
            }
        })
    }
}

/// Splits text into runs of plain text, each with the `<name>` that follows it.
pub(super) fn placeholders(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split_inclusive('>').map(|part| {
        match part.strip_suffix('>').and_then(|part| part.rsplit_once('<')) {
            Some((before, name)) => (before, Some(name)),
            None => (part, None),
        }
    })
}
