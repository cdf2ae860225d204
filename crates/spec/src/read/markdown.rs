//! Markdown with Gherkin: a heading follows `#`, a step is a bullet, a tag stands in backticks
//! and a table is indented. All else is prose, which may stand anywhere.

use super::{Reader, misspellings, table};
use crate::document::{Kind, Mistake, Section, Tag};

/// A table that is indented by less or more belongs to the prose.
const TABLE_INDENT: std::ops::RangeInclusive<usize> = 2..=5;

impl<'a> Reader<'a> {
    pub(super) fn markdown_line(&mut self, number: usize, line: &'a str) -> Result<(), Mistake> {
        let text = line.trim();
        let title = text.strip_prefix('#').map(|rest| rest.trim_start_matches('#').trim());
        let heading = title.and_then(|title| self.as_heading(number, title));
        let bullet = text.strip_prefix(['*', '+', '-']).map(str::trim_start);
        let step =
            bullet.and_then(|text| self.dialect.step(text)).filter(|step| step.keyword != "* ");
        let tags = tags(number, line);
        if let Some(heading) = heading {
            if self.open.is_empty() && heading.kind != Kind::Feature {
                self.open.push(Section::new(Kind::Feature, number, "", ""));
            }
            self.heading(heading)
        } else if let Some(step) = step.filter(|_| self.takes_steps()) {
            self.step(number, &step)
        } else if !tags.is_empty() {
            self.tags.extend(tags);
            Ok(())
        } else if self.open.is_empty() {
            // Any first line names the feature, as in the official parser.
            match text.is_empty() || super::named_language(text).is_some() {
                true => Ok(()),
                false => {
                    self.heading(Section::new(Kind::Feature, number, "", title.unwrap_or(text)))
                }
            }
        } else if text.starts_with('|') && self.last_step().is_some() | self.in_examples() {
            self.markdown_row(number, line)
        } else {
            misspellings::in_markdown(
                number,
                text,
                self.dialect,
                title,
                bullet,
                self.takes_steps(),
            )?;
            if self.last_step().is_none() {
                self.prose.push((number, line));
            }
            Ok(())
        }
    }

    fn in_examples(&self) -> bool {
        self.open.last().is_some_and(|section| section.kind == Kind::Examples)
    }

    fn markdown_row(&mut self, number: usize, line: &str) -> Result<(), Mistake> {
        let rule = |cell: &String| cell.contains('-') && cell.chars().all(|c| "-:".contains(c));
        let is_rule = table::cells(line.trim()).is_some_and(|cells| cells.iter().all(rule));
        if is_rule || !TABLE_INDENT.contains(&(line.len() - line.trim_start().len())) {
            return Ok(());
        }
        self.row(number, line.trim())
    }
}

/// The tags of a line that holds nothing else.
fn tags(number: usize, line: &str) -> Vec<Tag> {
    let tag = |word: &str| {
        let name = word.strip_prefix('`')?.strip_suffix('`').filter(|tag| tag.starts_with('@'))?;
        Some(Tag::in_line(number, line, name.to_owned()))
    };
    line.split_whitespace().map(tag).collect::<Option<_>>().unwrap_or_default()
}
