//! Cucumber's runner, between a parser that hands it our stages and a writer that keeps their panics.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use cucumber::event::{self, Info, StepError};
use cucumber::gherkin::{self, LineCol};
use cucumber::runner::Basic;
use cucumber::{Cucumber, Event, cli, parser};
use futures::{FutureExt, future, stream};
use regex::Regex;

use super::stage::{Stage, run_sentence};
use crate::evidence::Failure;
use crate::perform::{for_cucumber, under_every_keyword};

/// Runs the stages one at a time, and gives each back with why it stopped, if it did.
pub(super) async fn run(stages: Vec<Stage>) -> Vec<(Stage, Option<Failure>)> {
    // Cucumber would fail a sentence that two patterns match, so the stage looks each one up.
    static ANY: LazyLock<Regex> = LazyLock::new(|| Regex::new("").expect("a valid pattern"));
    let (feature, panics) = (feature(&stages), Panics(stages.iter().map(|_| None).collect()));
    let stages = Rc::new(RefCell::new(stages));
    let (lender, keeper) = (stages.clone(), stages.clone());
    let runner = Basic::default()
        .steps(under_every_keyword(ANY.clone(), run_sentence))
        .max_concurrent_scenarios(1)
        .before(move |_, _, scenario, stage: &mut Stage| {
            std::mem::swap(stage, &mut lender.borrow_mut()[scenario.position.line]);
            future::ready(()).boxed_local()
        })
        .after(move |_, _, scenario, _, stage| {
            keeper.borrow_mut()[scenario.position.line] =
                stage.map(std::mem::take).unwrap_or_default();
            future::ready(()).boxed_local()
        });
    let cucumber = Cucumber::<_, _, _, _, _, cli::Empty>::custom(Parsed, runner, panics);
    let panics = cucumber.with_default_cli().run(feature).await;
    stages.take().into_iter().zip(panics.0).collect()
}

/// A scenario for each stage, whose line is its place among them.
fn feature(stages: &[Stage]) -> gherkin::Feature {
    let scenario = |(line, stage): (usize, &Stage)| {
        let steps = stage.steps.iter().map(for_cucumber).collect();
        let named = gherkin::Scenario::builder().keyword(String::new()).name(String::new());
        named.steps(steps).position(LineCol { line, col: 1 }).build()
    };
    let named = gherkin::Feature::builder().keyword(String::new()).name(String::new());
    named.scenarios(stages.iter().enumerate().map(scenario).collect()).build()
}

struct Parsed;

impl cucumber::Parser<gherkin::Feature> for Parsed {
    type Cli = cli::Empty;
    type Output = stream::Iter<std::option::IntoIter<parser::Result<gherkin::Feature>>>;

    fn parse(self, feature: gherkin::Feature, _: cli::Empty) -> Self::Output {
        stream::iter(Some(Ok(feature)))
    }
}

struct Panics(Vec<Option<Failure>>);

impl cucumber::writer::Normalized for Panics {}

impl cucumber::Writer<Stage> for Panics {
    type Cli = cli::Empty;

    async fn handle_event(
        &mut self,
        event: parser::Result<Event<event::Cucumber<Stage>>>,
        _: &cli::Empty,
    ) {
        if let Ok(Event { value: event::Cucumber::Feature(_, event), .. }) = event
            && let event::Feature::Scenario(scenario, event) = event
            && let event::Scenario::Step(_, event::Step::Failed(.., StepError::Panic(panic))) =
                event.event
        {
            self.0[scenario.position.line] = Some(failure(&panic));
        }
    }
}

fn failure(panic: &Info) -> Failure {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let text =
        text.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("The step panicked.");
    // The step macros put "… can not be parsed to …: " before a parameter's own message.
    let own = text.split_once("can not be parsed to Count: ").map_or(text, |(_, own)| own);
    panic.downcast_ref::<Failure>().cloned().unwrap_or_else(|| own.into())
}
