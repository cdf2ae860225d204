//! A feature file as a tree, and the scenarios that it expands to.

use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Feature,
    Rule,
    Background,
    Scenario,
    Examples,
}

/// Something wrong with the way a file is written.
#[derive(Clone, Debug)]
pub(super) struct Mistake {
    pub(super) line: usize,
    pub(super) cause: String,
}

impl Mistake {
    pub(super) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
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
    pub(super) delimiter: &'static str,
    pub(super) media_type: String,
    pub(super) content: String,
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub(super) line: usize,
    /// With its trailing space, in languages that have one.
    pub(super) keyword: String,
    pub(super) text: String,
    pub(super) table: Vec<Row>,
    pub(super) doc: Option<Box<DocString>>,
}

#[derive(Debug)]
pub(super) struct Tag {
    pub(super) line: usize,
    pub(super) column: usize,
    /// With its `@`.
    pub(super) name: String,
}

/// A heading and all that stands under it.
#[derive(Debug)]
pub(super) struct Section {
    pub(super) kind: Kind,
    pub(super) line: usize,
    pub(super) keyword: String,
    pub(super) name: String,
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

    pub(super) fn background(&self) -> Option<&Self> {
        self.children.first().filter(|child| child.kind == Kind::Background)
    }

    pub(super) fn all(&self, kind: Kind) -> impl Iterator<Item = &Self> {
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
pub(super) struct Document {
    /// As the user would type it.
    pub(super) path: String,
    pub(super) source: String,
    pub(super) language: String,
    pub(super) feature: Section,
    /// A file with a mistake stands as one scenario, which fails.
    pub(super) mistake: Option<Mistake>,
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
    pub(super) fn cases(&self) -> impl Iterator<Item = Case<'_>> {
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
pub(super) struct Case<'a> {
    pub(super) document: &'a Document,
    pub(super) rule: Option<&'a Section>,
    pub(super) scenario: &'a Section,
    pub(super) example: Option<(&'a Section, &'a Row)>,
}

impl<'a> Case<'a> {
    pub(super) fn line(&self) -> usize {
        self.example.map_or(self.scenario.line, |(_, row)| row.line)
    }

    /// `path:line`, which selects this case.
    pub(super) fn place(&self) -> String {
        format!("{}:{}", self.document.path, self.line())
    }

    pub(super) fn name(&self) -> String {
        self.fill(&self.scenario.name)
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

    /// How many of the steps come from backgrounds.
    pub(super) fn background_steps(&self) -> usize {
        self.sections().filter_map(Section::background).map(|it| it.steps.len()).sum()
    }

    /// The backgrounds' steps, then its own with the example's values filled in.
    pub(super) fn steps(&self) -> Vec<Step> {
        let backgrounds = self.sections().filter_map(Section::background);
        let shared = backgrounds.flat_map(|background| &background.steps).cloned();
        shared.chain(self.scenario.steps.iter().map(|step| self.fill_step(step))).collect()
    }

    fn fill_step(&self, step: &Step) -> Step {
        let mut step = step.clone();
        if self.example.is_some() {
            step.text = self.fill(&step.text);
            for row in &mut step.table {
                row.cells = row.cells.iter().map(|cell| self.fill(cell)).collect();
            }
            if let Some(doc) = &mut step.doc {
                doc.content = self.fill(&doc.content);
            }
        }
        step
    }

    /// The example's column names and values.
    pub(super) fn values(&self) -> impl Iterator<Item = (&'a String, &'a String)> + use<'a> {
        let pairs = |(examples, row): (&'a Section, &'a Row)| {
            examples.table[0].cells.iter().zip(row.cells.iter())
        };
        self.example.into_iter().flat_map(pairs)
    }

    fn fill(&self, text: &str) -> String {
        let value = |name: &str| self.values().find(|(column, _)| *column == name);
        let mut filled = String::new();
        for (before, name) in placeholders(text) {
            filled += before;
            match name.map(|name| (name, value(name))) {
                Some((_, Some((_, value)))) => filled += value,
                Some((name, None)) => filled += &format!("<{name}>"),
                None => {}
            }
        }
        filled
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
