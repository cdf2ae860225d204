//! The steps that are registered on [`GameWorld`], ours and the user's, and finding the one that a
//! step's text names.

mod nearest;
mod polarity;
mod registry;
mod snippet;
mod source;
mod template;

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use cucumber::codegen::LazyRegex;
use cucumber::step::{Context, Location};
use cucumber::{Step, gherkin};
pub(super) use nearest::{Topics, correction, nearest_phrase, undefined};
use regex::Regex;
pub(super) use registry::{collection, dispatch};
pub(super) use snippet::snippet;
use source::Written;
use template::Template;

use super::document::Role;
use super::steps::{GROUPS, Group};
use super::world::GameWorld;

/// One `#[given]`, `#[when]` or `#[then]`.
#[derive(Debug)]
pub struct Definition {
    /// What it is for. Any keyword can introduce any step.
    pub role: Role,
    pub(super) location: Location,
    /// `None` for a user's step.
    pub group: Option<&'static Group>,
    pub written: Written,
    template: Option<Template>,
    function: Step<GameWorld>,
    compile: LazyRegex,
    pattern: OnceLock<Regex>,
}

static ALL: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    let mut all: Vec<Definition> = registry::registered().collect();
    let place = |group| GROUPS.iter().position(|own| Some(own) == group).unwrap_or(GROUPS.len());
    all.sort_by_key(|definition| (place(definition.group), definition.location));
    all
});

/// In the glossary's order: ours by group, then the user's.
pub fn all() -> &'static [Definition] {
    &ALL
}

impl Definition {
    fn new(
        role: Role,
        (location, compile, function): (Location, LazyRegex, Step<GameWorld>),
    ) -> Self {
        let group = Group::at(location.path);
        let written = Written::at(location, group, compile);
        let template = written.is_expression.then(|| Template::parse(&written.phrase)).flatten();
        let pattern = OnceLock::new();
        Self { role, location, group, written, template, function, compile, pattern }
    }

    /// `path:line`, with one of ours given from the root of parlour's source.
    pub(super) fn place(&self) -> String {
        format!("{}:{}", self.path(), self.location.line)
    }

    pub(super) fn path(&self) -> String {
        self.group.map_or_else(|| self.location.path.to_owned(), Group::path)
    }

    /// The same for two phrases of one function.
    pub(super) fn function(&self) -> (&str, Option<&str>) {
        (self.location.path, self.written.function.as_deref())
    }

    /// The phrase with a typical value for each parameter.
    pub(super) fn sample(&self) -> String {
        self.template.as_ref().map_or_else(|| self.written.phrase.clone(), Template::sample)
    }

    pub(super) fn pattern(&self) -> &Regex {
        self.pattern.get_or_init(self.compile)
    }

    fn matches(&self, text: &str) -> bool {
        // Compiling every pattern takes longer than running most files. A user's source may have
        // changed since it was built, so only ours is trusted to say what a pattern needs.
        let template = self.template.as_ref().filter(|_| self.group.is_some());
        template.is_none_or(|template| template.could_match(text)) && self.pattern().is_match(text)
    }

    fn length_of_values(&self, text: &str) -> usize {
        self.pattern()
            .captures(text)
            .map_or(0, |captures| captures.iter().skip(1).flatten().map(|group| group.len()).sum())
    }

    fn context(&self, step: gherkin::Step) -> Context {
        let captures = self.pattern().captures(&step.value);
        let groups = captures.iter().flat_map(|captures| captures.iter());
        let texts = groups.map(|group| group.map_or("", |found| found.as_str()).to_owned());
        let names = self.pattern().capture_names().map(|name| name.map(str::to_owned));
        Context { matches: names.zip(texts).collect(), step }
    }
}

/// Every definition whose pattern `text` matches.
pub(super) fn matching(text: &str) -> impl Iterator<Item = &'static Definition> {
    const REMEMBERED: usize = 1_024;
    thread_local! {
        /// A step is looked up several times on its way through a run.
        static LATELY: RefCell<HashMap<String, Vec<&'static Definition>>> = RefCell::default();
    }
    let found = LATELY.with_borrow(|lately| lately.get(text).cloned()).unwrap_or_else(|| {
        let found: Vec<_> = all().iter().filter(|definition| definition.matches(text)).collect();
        LATELY.with_borrow_mut(|lately| {
            if lately.len() == REMEMBERED {
                lately.clear();
            }
            lately.insert(text.to_owned(), found.clone());
        });
        found
    });
    found.into_iter()
}

pub(super) fn is_defined(text: &str) -> bool {
    matching(text).next().is_some()
}

/// Whether `text` is a step that sets something up or does something.
pub(super) fn acts(text: &str) -> bool {
    find(text, Role::Given).is_ok_and(|definition| definition.role != Role::Then)
}

/// The definition that `text` names under this keyword; else its equal rivals, none if it is
/// undefined.
///
/// A user's step comes before ours, so that no phrase that we add later can break theirs. Then
/// comes one of the keyword's own role, and then one that sets up before one that checks. Of
/// ours, the one that spells out more comes first: in "the word is rejected", no word is named.
pub fn find(text: &str, keyword: Role) -> Result<&'static Definition, Vec<&'static Definition>> {
    let rank = |definition: &Definition| {
        (definition.group.is_none(), definition.role == keyword, Reverse(definition.role))
    };
    let mut found: Vec<_> = matching(text).collect();
    keep_best(&mut found, rank);
    if found.len() > 1 && found[0].group.is_some() {
        keep_best(&mut found, |definition| Reverse(definition.length_of_values(text)));
    }
    if let [only] = found[..] { Ok(only) } else { Err(found) }
}

fn keep_best<K: Ord>(found: &mut Vec<&Definition>, rank: impl Fn(&Definition) -> K) {
    let best = found.iter().map(|definition| rank(definition)).max();
    found.retain(|definition| Some(rank(definition)) == best);
}

/// Why a step with several definitions cannot run.
pub(super) fn ambiguous(rivals: &[&Definition]) -> String {
    let line = |rival: &&Definition| format!("\n{}  ({})", rival.written.phrase, rival.place());
    format!("This step is ambiguous. It matches:{}", rivals.iter().map(line).collect::<String>())
}
