//! Runs what a sentence stands for, as its keyword means it; and offers that to cucumber.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, resume_unwind};

use cucumber::World;
use cucumber::gherkin::{self, StepType};
use cucumber::step::{Collection, Context};
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use parlour_engine::Catalog;
use regex::Regex;

use crate::advice;
use crate::definitions::{DEFINITIONS, Definition};
use crate::document::{Role, Step};
use crate::evidence::Failure;
use crate::lookup::{self, Call, Reading};
use crate::phrases::ENGLISH;
use crate::steps::parameters::kinds;
use crate::world::{GameWorld, Mood};

/// Calls the steps of a reading, and gives whether they checked something. The last of them gets
/// the table or doc string of `step`.
///
/// # Panics
/// If a step fails, or is to check and does not.
pub(crate) async fn perform(
    world: &mut GameWorld,
    reading: &Reading,
    mood: Mood,
    step: gherkin::Step,
) -> bool {
    let is_ours = reading.calls.iter().all(|call| call.definition.topic.is_some());
    // Our settings check themselves. Nothing else that would change the game is even begun.
    let may_check = reading.role == Role::Then || reading.role == Role::Given && is_ours;
    assert!(mood != Mood::Then || may_check, "{}", no_check(reading.role));
    let is_read = reading.calls.last().is_some_and(|call| call.definition.reads_step);
    let is_bare = step.table.is_none() && step.docstring.is_none();
    assert!(is_read || is_bare, "This step takes no table or doc string.");

    world.begin_step();
    let mut has_checked = true;
    for (place, call) in (1..).zip(&reading.calls) {
        let mut step = gherkin::Step { value: call.text.clone(), ..step.clone() };
        if place < reading.calls.len() {
            (step.table, step.docstring) = (None, None);
        }
        let (role, function) = (call.definition.role, call.definition.function);
        world.begin_call(if call.mood == Mood::Own { role.into() } else { call.mood });
        function(world, context(call, step)).await;
        has_checked &= world.end_call(role);
    }
    assert!(mood != Mood::Then || has_checked, "{}", no_check(reading.role));
    world.end_step(if mood == Mood::Own { reading.role.into() } else { mood });
    has_checked
}

fn no_check(role: Role) -> &'static str {
    match role {
        Role::When => {
            "This step acts, and under Then nothing changes the game. Write When before it, and \
             then say what should be true."
        }
        _ => "This step sets up, and under Then nothing changes the game. Write Given before it.",
    }
}

pub(crate) fn for_cucumber(step: &Step) -> gherkin::Step {
    let ty = match step.role {
        Some(Role::Given) | None => StepType::Given,
        Some(Role::When) => StepType::When,
        Some(Role::Then) => StepType::Then,
    };
    let rows = Vec::from_iter(step.table.iter().map(|row| row.cells.to_vec()));
    gherkin::Step {
        keyword: step.keyword.clone(),
        ty,
        value: step.text.clone(),
        // With the line breaks that cucumber's own parser leaves, so that a step works under both.
        docstring: step.doc.as_ref().map(|doc| format!("\n{}\n", doc.content)),
        table: (!rows.is_empty()).then(|| gherkin::Table::builder().rows(rows).build()),
        span: gherkin::Span::default(),
        position: gherkin::LineCol { line: step.line, col: 1 },
    }
}

fn context(call: &Call, step: gherkin::Step) -> Context {
    let names = call.definition.regex().capture_names().map(|name| name.map(str::to_owned));
    let values = call.groups.iter().map(|group| call.text[group.clone()].to_owned());
    Context { matches: names.zip(values).collect(), step }
}

/// By hand, since a derived world would find a `#[given]` only after `Given`, and no phrase at all.
impl World for GameWorld {
    type Error = Infallible;

    async fn new() -> Result<Self, Infallible> {
        Ok(Self::with_catalog(Catalog::standard()))
    }

    /// All the wordings are one pattern, since cucumber fails a sentence that matches two.
    fn collection() -> Collection<Self> {
        let step =
            |definition: &Definition| match definition.topic.and(definition.expression.as_ref()) {
                Some(ours) => format!("^{}$", ours.regex(kinds::regex)),
                None => unnamed(definition.regex().as_str()),
            };
        let phrases =
            ENGLISH.phrases.iter().map(|phrase| format!("^{}$", phrase.expression.regex(|_| ".*")));
        let any = DEFINITIONS.iter().map(step).chain(phrases).map(|one| format!("(?:{one})"));
        let any = Regex::new(&Vec::from_iter(any).join("|")).expect("each pattern is valid");
        under_every_keyword(any, dispatch)
    }
}

/// A regular expression without the names of its groups, which another may have too.
fn unnamed(regex: &str) -> String {
    Regex::new(r"\(\?P?<\w+>").expect("a valid pattern").replace_all(regex, "(?:").into_owned()
}

pub(crate) fn under_every_keyword<W>(pattern: Regex, step: cucumber::Step<W>) -> Collection<W> {
    let steps = Collection::new().given(None, pattern.clone(), step);
    steps.when(None, pattern.clone(), step).then(None, pattern, step)
}

fn dispatch(world: &mut GameWorld, Context { step, .. }: Context) -> LocalBoxFuture<'_, ()> {
    let mood = world.mood_under(match step.ty {
        _ if step.keyword.trim() == "*" => None,
        StepType::Given => Some(Role::Given),
        StepType::When => Some(Role::When),
        StepType::Then => Some(Role::Then),
    });
    let reading = lookup::reading(&step.value, mood, &world.catalog)
        .unwrap_or_else(|miss| panic!("{}", advice::cause(&miss)));
    async move {
        // Cucumber's writers can print only a panic that is text.
        if let Err(panic) =
            AssertUnwindSafe(perform(world, &reading, mood, step)).catch_unwind().await
        {
            panic.downcast_ref::<Failure>().inspect(|failure| panic!("{}", failure.in_plain()));
            resume_unwind(panic);
        }
    }
    .boxed_local()
}
