//! A run arranged as a book: chapters, features, rules and scenarios, each with a stable id.

use std::collections::HashMap;
use std::path::Path;

use super::markdown::split_title;
use crate::document::Section;
use crate::outcome::{Outcome, Run};
use crate::sources::{common_folder, folder_of, unnumbered};

/// The tag of what is folded away.
pub(crate) const FINE_PRINT: &str = "@fine-print";
/// The tag of the scenario whose last board opens its chapter.
pub(crate) const PICTURE: &str = "@picture";

/// How much of a row's values goes into its id.
const LONGEST_ROW: usize = 60;

/// A part of the book and the outcomes under it.
pub(super) struct Part<'a, Child> {
    pub(super) id: String,
    pub(super) title: String,
    pub(super) prose: &'a str,
    /// Where the images of its prose are, unless it is built in.
    pub(super) folder: Option<&'a Path>,
    pub(super) outcomes: &'a [Outcome<'a>],
    pub(super) children: Vec<Child>,
}

/// A scenario, or an outline with all its examples. It has the id of each outcome.
pub(super) type Scenario<'a> = Part<'a, String>;
/// Scenarios that stand under no rule come first, as a rule with no id.
pub(super) type Rule<'a> = Part<'a, Scenario<'a>>;
pub(super) type Feature<'a> = Part<'a, Rule<'a>>;
/// Features in the book's own folder come first, as a chapter with no id.
pub(super) type Chapter<'a> = Part<'a, Feature<'a>>;
pub(super) type Book<'a> = Part<'a, Chapter<'a>>;

/// "Three in a row!" is `three-in-a-row`.
pub(super) fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

/// A file or folder's name without the number that orders it, so that links
/// survive a reordering.
fn stem(path: &str) -> String {
    let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    unnumbered(name.strip_suffix(".feature").unwrap_or(&name)).to_owned()
}

/// Ids are made of names, never of line numbers; a repeated one gets a count.
#[derive(Default)]
struct Ids(HashMap<String, usize>);

impl Ids {
    fn make(&mut self, parent: &str, name: &str) -> String {
        let id = format!("{parent}/{}", slug(name));
        let count = self.0.entry(id.clone()).or_default();
        *count += 1;
        if *count == 1 { id } else { format!("{id}~{count}") }
    }
}

impl<'a, Child> Part<'a, Child> {
    /// With no id, title or prose.
    fn unnamed(run: &Run<'_>, outcomes: &'a [Outcome<'a>], children: Vec<Child>) -> Self {
        let folder = outcomes.first().and_then(|own| Path::new(&own.case.document.path).parent());
        let folder = folder.filter(|_| run.is_on_disk);
        Self { id: String::new(), title: String::new(), prose: "", folder, outcomes, children }
    }

    fn named(self, id: String, section: &'a Section) -> Self {
        Self { id, title: section.name.clone(), prose: &section.prose, ..self }
    }
}

pub(super) fn arrange<'a>(run: &'a Run<'a>) -> Book<'a> {
    let folder = |outcome: &Outcome<'_>| folder_of(&outcome.case.document.path);
    let root =
        common_folder(run.by_document().map(|outcomes| outcomes[0].case.document.path.as_str()));
    let readme =
        |folder: &str| run.readmes.get(folder).map_or((None, ""), |readme| split_title(readme));
    let mut ids = Ids::default();
    let chapter = |outcomes: &'a [Outcome<'a>]| {
        let folder = folder(&outcomes[0]);
        let id = ids.make("", &stem(&folder));
        let files = outcomes.chunk_by(|a, b| std::ptr::eq(a.case.document, b.case.document));
        let children = files.map(|outcomes| feature(run, &mut ids, &id, outcomes)).collect();
        let part = Part::unnamed(run, outcomes, children);
        if folder == root {
            return part;
        }
        let (title, prose) = readme(&folder);
        let title = title.map_or_else(|| stem(&folder).replace(['-', '_'], " "), str::to_owned);
        Part { id, title, prose, ..part }
    };
    let folders = run.outcomes.chunk_by(|a, b| folder(a) == folder(b));
    let mut children: Vec<_> = folders.map(chapter).collect();
    tell_apart(&mut children, &root);
    let (title, prose) = readme(&root);
    let title = title.unwrap_or("Rule book").to_owned();
    let book = Part::unnamed(run, &run.outcomes, children);
    let folder =
        book.folder.and_then(|own| own.ancestors().find(|above| *above == Path::new(&root)));
    Part { title, prose, folder, ..book }
}

/// Adds its folder to the title of each chapter that shares one.
fn tell_apart(chapters: &mut [Chapter<'_>], root: &str) {
    let mut counts = HashMap::<String, usize>::new();
    chapters.iter().for_each(|chapter| *counts.entry(chapter.title.clone()).or_default() += 1);
    for chapter in chapters.iter_mut().filter(|chapter| counts[&chapter.title] > 1) {
        let folder = folder_of(&chapter.outcomes[0].case.document.path);
        let within = Path::new(&folder).strip_prefix(root).unwrap_or(Path::new(&folder));
        chapter.title += &format!(" ({})", within.display());
    }
}

fn feature<'a>(
    run: &Run<'_>,
    ids: &mut Ids,
    chapter: &str,
    outcomes: &'a [Outcome<'a>],
) -> Feature<'a> {
    let document = outcomes[0].case.document;
    let id = ids.make(chapter, &stem(&document.path));
    let rule_line = |outcome: &Outcome<'_>| outcome.case.rule.map(|rule| rule.line);
    let rule = |outcomes: &'a [Outcome<'a>]| {
        let scenarios = outcomes.chunk_by(|a, b| a.case.scenario.line == b.case.scenario.line);
        let scenario = |outcomes: &'a [Outcome<'a>]| {
            let scenario = outcomes[0].case.scenario;
            let id = ids.make(&id, &scenario.name);
            let row = |outcome: &Outcome<'_>| {
                let values =
                    outcome.case.values().flat_map(|(_, value)| value.chars().chain([' ']));
                let name = String::from_iter(values.take(LONGEST_ROW));
                outcome.case.example.map_or(id.clone(), |_| ids.make(&format!("{id}/row"), &name))
            };
            Part::unnamed(run, outcomes, outcomes.iter().map(row).collect()).named(id, scenario)
        };
        let part = Part::unnamed(run, outcomes, scenarios.map(scenario).collect());
        match outcomes[0].case.rule {
            Some(rule) => part.named(ids.make(&format!("{id}/rule"), &rule.name), rule),
            None => part,
        }
    };
    let rules = outcomes.chunk_by(|a, b| rule_line(a) == rule_line(b)).map(rule).collect();
    Part::unnamed(run, outcomes, rules).named(id, &document.feature)
}
