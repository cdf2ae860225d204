//! The steps that are registered on [`GameWorld`], ours and the user's.

mod source;

use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};

use cucumber::Step;
use cucumber::codegen::{LazyRegex, StepConstructor, WorldInventory, inventory};
use cucumber::step::Location;
use regex::Regex;
use source::Written;

use crate::document::Role;
use crate::expression::{Expression, Match, Pattern};
use crate::steps::topics::{TOPICS, Topic};
use crate::world::GameWorld;

/// What a step macro submits, as `#[derive(World)]` would declare it. The macro names the fields.
#[doc(hidden)]
#[derive(Debug)]
pub struct Registered<const ROLE: u8> {
    pub loc: Location,
    pub regex: LazyRegex,
    pub func: Step<GameWorld>,
}

inventory::collect!(Registered<0>);
inventory::collect!(Registered<1>);
inventory::collect!(Registered<2>);

impl<const ROLE: u8> StepConstructor<GameWorld> for Registered<ROLE> {
    fn inner(&self) -> (Location, LazyRegex, Step<GameWorld>) {
        (self.loc, self.regex, self.func)
    }
}

impl WorldInventory for GameWorld {
    type Given = Registered<0>;
    type When = Registered<1>;
    type Then = Registered<2>;
}

/// One `#[given]`, `#[when]` or `#[then]`.
pub(crate) struct Definition {
    pub(crate) role: Role,
    /// `None` for a user's step.
    pub(crate) topic: Option<&'static Topic>,
    pub(crate) pattern: Arc<Pattern>,
    /// `None` for a regular expression.
    pub(crate) expression: Option<Expression>,
    /// The doc comment, as one line.
    pub(crate) help: String,
    /// Whether the function can see a table or a doc string.
    pub(crate) reads_step: bool,
    pub(crate) function: Step<GameWorld>,
    compile: LazyRegex,
    regex: OnceLock<Regex>,
}

/// In the glossary's order: ours by topic, then the user's.
pub(crate) static DEFINITIONS: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    fn of<T>(role: Role) -> impl Iterator<Item = Definition>
    where
        T: inventory::Collect + StepConstructor<GameWorld>,
    {
        inventory::iter::<T>.into_iter().map(move |step| Definition::new(role, step.inner()))
    }
    let (given, when) = (of::<Registered<0>>(Role::Given), of::<Registered<1>>(Role::When));
    let mut all = Vec::from_iter(given.chain(when).chain(of::<Registered<2>>(Role::Then)));
    all.sort_by_key(|step| {
        let topic = TOPICS.iter().position(|topic| Some(topic) == step.topic);
        (topic.unwrap_or(TOPICS.len()), step.pattern.path.clone(), step.pattern.line)
    });
    all
});

impl Definition {
    fn new(
        role: Role,
        (location, compile, function): (Location, LazyRegex, Step<GameWorld>),
    ) -> Self {
        let topic = Topic::at(location.path);
        let Written { text, is_regex, help, reads_step } = Written::at(location, topic, compile);
        let expression = Expression::parse(&text).ok().filter(|_| !is_regex);
        let path = topic.map_or_else(|| location.path.to_owned(), Topic::path);
        let pattern = Arc::new(Pattern { text, is_regex, path, line: location.line as usize });
        let regex = OnceLock::new();
        Self { role, topic, pattern, expression, help, reads_step, function, compile, regex }
    }

    pub(crate) fn regex(&self) -> &Regex {
        self.regex.get_or_init(self.compile)
    }

    /// Where each group of the regular expression stands in `sentence`, if that fits it.
    pub(crate) fn groups(&self, sentence: &str) -> Option<Vec<Range<usize>>> {
        // A user's source may have changed since it was built, so only ours is trusted.
        let ours = self.expression.as_ref().filter(|_| self.topic.is_some());
        if ours.is_some_and(|expression| !expression.could_match(sentence)) {
            return None;
        }
        let captures = self.regex().captures(sentence)?;
        Some(captures.iter().map(|group| group.map_or(0..0, |found| found.range())).collect())
    }

    pub(crate) fn matched(&self, groups: &[Range<usize>]) -> Match {
        let values = groups[1..].iter().filter(|group| !group.is_empty()).cloned().collect();
        Match { pattern: self.pattern.clone(), values }
    }
}
