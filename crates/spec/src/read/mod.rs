//! Reads a feature file so that every line is either placed or named as a mistake.

mod dialect;
mod limits;
mod lint;
mod markdown;
mod misspellings;
mod table;

use parlour_engine::wording::quoted;

pub use dialect::Dialect;
use dialect::StepLine;
pub(super) use limits::size;
pub(crate) use table::{even_rows, row};

use crate::document::{DocString, Document, Kind, Mistake, Section, Step, Tag, is_markdown};

/// The longest line, in bytes.
const LONGEST_LINE: usize = 10_000;

/// A file with a mistake comes back as a document that fails with it.
pub fn read(path: String, source: String) -> Document {
    let document = match read_feature(&visible(&source), is_markdown(&path)) {
        Ok((language, feature)) => Document { path, source, language, feature, mistake: None },
        Err(mistake) => return Document::mistaken(path, source, mistake),
    };
    match limits::check(&document) {
        Ok(()) => document,
        Err(mistake) => Document::mistaken(document.path, document.source, mistake),
    }
}

/// Text pasted from a web page brings no-break spaces that nobody can see.
pub(crate) fn visible(source: &str) -> String {
    source.trim_start_matches('\u{feff}').replace('\u{a0}', " ")
}

pub(crate) fn check_lines(source: &str) -> Result<(), Mistake> {
    numbered(source).find(|(_, line)| line.len() > LONGEST_LINE).map_or(Ok(()), |(number, _)| {
        Err(Mistake::at(number, format!("This line is over {LONGEST_LINE} bytes.")))
    })
}

/// Numbered lines, whichever way they end.
pub(crate) fn numbered(source: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(source.lines().flat_map(|line| line.split('\r')))
}

fn read_feature(source: &str, markdown: bool) -> Result<(String, Section), Mistake> {
    check_lines(source)?;
    let mut reader = Reader {
        dialect: dialect_of(source)?,
        open: Vec::new(),
        tags: Vec::new(),
        prose: Vec::new(),
    };
    let mut lines = numbered(source);
    while let Some((number, line)) = lines.next() {
        match (delimiter(line.trim(), markdown), reader.last_step()) {
            (Some(delimiter), Some(step)) => {
                if step.doc.is_some() {
                    return Err(Mistake::at(number, "A step takes only one doc string."));
                }
                step.doc = Some(Box::new(doc_string(number, line, delimiter, &mut lines)?));
            }
            // A block of code in the prose, which may well show some Gherkin.
            (Some(delimiter), None) if markdown => {
                doc_string(number, line, delimiter, &mut lines)?;
            }
            _ if markdown => reader.markdown_line(number, line)?,
            _ => reader.line(number, line)?,
        }
    }
    reader.refuse_loose_tags()?;
    reader.settle_prose()?;
    reader.close_down_to(1);
    let feature = reader.open.pop().ok_or_else(|| Mistake::at(1, "The file has no Feature."))?;
    lint::check(&feature, reader.dialect)?;
    Ok((reader.dialect.language.to_owned(), feature))
}

/// The language named by a `# language:` comment above the feature, else English.
pub(super) fn dialect_of(source: &str) -> Result<Dialect, Mistake> {
    let lines = numbered(source).filter(|(_, line)| !line.trim().is_empty());
    let mut comments = lines.take_while(|(_, line)| line.trim().starts_with('#'));
    let named = comments.find_map(|(number, line)| Some((number, named_language(line)?)));
    let (number, language) = named.unwrap_or((1, "en"));
    Dialect::new(language).ok_or_else(|| {
        let cause = format!("Gherkin has no language {}. Use a code such as de.", quoted(language));
        Mistake::at(number, cause)
    })
}

fn named_language(line: &str) -> Option<&str> {
    let (key, language) = line.trim().strip_prefix('#')?.split_once(':')?;
    key.trim().eq_ignore_ascii_case("language").then_some(language.trim())
}

/// The quotes or backticks with which `text` opens a doc string.
pub(crate) fn delimiter(text: &str, markdown: bool) -> Option<&str> {
    let backticks = text.len() - text.trim_start_matches('`').len();
    match backticks {
        3.. if markdown => Some(&text[..backticks]),
        3.. => Some("```"),
        _ => text.starts_with("\"\"\"").then_some("\"\"\""),
    }
}

pub(crate) fn doc_string<'a>(
    number: usize,
    opening: &str,
    delimiter: &str,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<DocString, Mistake> {
    let indent = opening.chars().take_while(|c| c.is_whitespace()).count();
    let escaped: String = delimiter.chars().flat_map(|c| ['\\', c]).collect();
    let mut content = Vec::new();
    for (_, line) in lines {
        if line.trim() == delimiter {
            let media_type = opening.trim()[delimiter.len()..].trim().to_owned();
            return Ok(DocString {
                line: number,
                delimiter: delimiter.to_owned(),
                media_type,
                content: content.join("\n"),
            });
        }
        let margin = line.chars().take(indent).take_while(|c| c.is_whitespace());
        content.push(line[margin.map(char::len_utf8).sum()..].replace(&escaped, delimiter));
    }
    Err(Mistake::at(number, format!("This doc string is never closed. End it with {delimiter}.")))
}

struct Reader<'a> {
    dialect: Dialect,
    /// The feature, and the headings under it that lead to the current line.
    open: Vec<Section>,
    /// Tags that wait for their heading.
    tags: Vec<Tag>,
    /// The prose under the latest heading.
    prose: Vec<(usize, &'a str)>,
}

impl<'a> Reader<'a> {
    fn last_step(&mut self) -> Option<&mut Step> {
        self.open.last_mut()?.steps.last_mut()
    }

    fn line(&mut self, number: usize, line: &'a str) -> Result<(), Mistake> {
        let text = line.trim();
        if text.starts_with('#') {
            return Ok(());
        }
        if text.is_empty() {
            self.prose.push((number, ""));
            return Ok(());
        }
        if text.starts_with('@') {
            return self.tag_line(number, line);
        }
        if let Some(heading) = self.as_heading(number, text) {
            return self.heading(heading);
        }
        let takes_steps = self.takes_steps();
        let Some(section) = self.open.last() else {
            return Err(misspellings::before_feature(number, text));
        };
        if !self.tags.is_empty() {
            Err(misspellings::stray(number, text, "Tags stand directly above a heading."))
        } else if text.starts_with('|') && (takes_steps || section.kind == Kind::Examples) {
            self.row(number, text)
        } else if takes_steps && let Some(step) = self.dialect.step(text) {
            self.step(number, &step)
        } else if section.steps.is_empty() && section.table.is_empty() {
            self.prose.push((number, line));
            Ok(())
        } else {
            let mistake =
                misspellings::stray(number, text, "Prose goes above the steps, or after a #.");
            Err(self.settle_prose().err().unwrap_or(mistake))
        }
    }

    fn takes_steps(&self) -> bool {
        self.open
            .last()
            .is_some_and(|section| matches!(section.kind, Kind::Background | Kind::Scenario))
    }

    fn as_heading(&self, number: usize, text: &str) -> Option<Section> {
        let (keyword, name) = text.split_once(':')?;
        let in_scenario = self.open.iter().any(|section| section.kind == Kind::Scenario);
        let kind =
            self.dialect.heading(keyword).filter(|kind| *kind != Kind::Examples || in_scenario)?;
        Some(Section::new(kind, number, keyword, name.trim()))
    }

    fn step(&mut self, number: usize, step: &StepLine<'_>) -> Result<(), Mistake> {
        self.refuse_loose_tags()?;
        if let Some(section) = self.open.last_mut() {
            section.steps.push(step.after(section.steps.last(), number));
        }
        Ok(())
    }

    fn row(&mut self, number: usize, text: &str) -> Result<(), Mistake> {
        let row = row(number, text)?;
        let table = match self
            .open
            .last_mut()
            .map(|section| (section.kind, &mut section.table, section.steps.last_mut()))
        {
            Some((Kind::Examples, table, _)) => table,
            Some((.., Some(step))) => {
                let (top, doc) = (step.table.first(), step.doc.as_ref());
                if top.zip(doc).is_some_and(|(top, doc)| top.line < doc.line) {
                    return Err(Mistake::at(number, "A step takes only one table."));
                }
                &mut step.table
            }
            _ => return Err(self.misplaced_table(number)),
        };
        table.push(row);
        Ok(())
    }

    /// A table with no step often follows a step that was taken for prose.
    fn misplaced_table(&mut self, number: usize) -> Mistake {
        let mistake = Mistake::at(number, "This table belongs to no step and to no Examples.");
        self.settle_prose().err().unwrap_or(mistake)
    }

    fn tag_line(&mut self, number: usize, text: &str) -> Result<(), Mistake> {
        for word in text.split_whitespace().take_while(|word| !word.starts_with('#')) {
            if !word.starts_with('@') || word.ends_with('@') {
                let cause = format!("{} is not a tag. A tag is one word after an @.", quoted(word));
                return Err(Mistake::at(number, cause));
            }
            let tags = word.split('@').filter(|name| !name.is_empty());
            self.tags.extend(tags.map(|name| Tag::in_line(number, text, format!("@{name}"))));
        }
        Ok(())
    }

    fn refuse_loose_tags(&self) -> Result<(), Mistake> {
        let cause = "A tag stands above a Feature, Rule, Scenario or Examples.";
        self.tags.first().map_or(Ok(()), |tag| Err(Mistake::at(tag.line, cause)))
    }

    fn heading(&mut self, mut section: Section) -> Result<(), Mistake> {
        let parents: &[Kind] = match section.kind {
            Kind::Feature => &[],
            Kind::Rule => &[Kind::Feature],
            Kind::Background | Kind::Scenario => &[Kind::Feature, Kind::Rule],
            Kind::Examples => &[Kind::Scenario],
        };
        self.settle_prose()?;
        match self.open.iter().rposition(|open| parents.contains(&open.kind)) {
            Some(parent) => self.close_down_to(parent + 1),
            None if self.open.is_empty() => {}
            None => return Err(Mistake::at(section.line, "A file holds only one Feature.")),
        }
        if section.kind == Kind::Background {
            self.refuse_loose_tags()?;
            if self.open.last().is_some_and(|parent| !parent.children.is_empty()) {
                let cause = "A Feature or Rule has one Background, above its first scenario.";
                return Err(Mistake::at(section.line, cause));
            }
        }
        section.tags = std::mem::take(&mut self.tags);
        self.open.push(section);
        Ok(())
    }

    /// Hands the prose to the latest heading, unless a step or heading is hiding in it.
    fn settle_prose(&mut self) -> Result<(), Mistake> {
        let prose = std::mem::take(&mut self.prose);
        if let Some(section) = self.open.last_mut()
            && prose.iter().any(|(_, line)| !line.is_empty())
        {
            misspellings::in_prose(&prose, section.kind, self.dialect)?;
            let lines: Vec<&str> = prose.iter().map(|(_, line)| *line).collect();
            section.prose = lines.join("\n").trim_matches('\n').to_owned();
        }
        Ok(())
    }

    fn close_down_to(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(section) = self.open.pop()
            && let Some(parent) = self.open.last_mut()
        {
            parent.children.push(section);
        }
    }
}
