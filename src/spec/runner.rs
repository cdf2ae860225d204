//! Runs cases on cucumber, through one step that dispatches to our definitions
//! and records the board after each.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use cucumber::event::{ScenarioFinished, StepError};
use cucumber::{Runner as _, gherkin, runner};
use futures::future::LocalBoxFuture;
use futures::{FutureExt, StreamExt, future, stream};
use indicatif::ProgressBar;
use regex::Regex;

use super::document::{Case, Step};
use super::outcome::{Failure, Outcome, StepOutcome, Verdict};
use super::steps::{self, Role};
use super::world::World;
use crate::Catalog;

/// Cucumber's time grows with the square of the scenarios that it is handed at once.
const BATCH: usize = 64;
/// Boards are kept for this many passing scenarios, and as many failing ones.
pub(super) const DRAWN: usize = 2_000;

/// One scenario under way.
#[derive(Default)]
struct Session {
    world: Option<World>,
    waiting: std::vec::IntoIter<Step>,
    record: Record,
}

#[derive(Default)]
struct Record {
    started: Option<SystemTime>,
    steps: Vec<StepOutcome>,
    failure: Option<Failure>,
    /// Whether cucumber, too, saw the scenario through to its end.
    passed: bool,
}

impl cucumber::World for Session {
    type Error = Infallible;

    async fn new() -> Result<Self, Infallible> {
        Ok(Self::default())
    }
}

impl Session {
    fn take_step(&mut self) -> Result<(), Failure> {
        let (Some(world), Some(step)) = (&mut self.world, self.waiting.next()) else {
            return Err("The runner lost its place in the scenario.".into());
        };
        let started = Instant::now();
        let found = steps::find(&step.text);
        let definition = found.as_ref().map(|(definition, _)| *definition);
        let result = match found {
            Some((definition, arguments)) => definition.call(world, arguments, &step),
            None => Err(steps::undefined(&step.text).into()),
        };
        let result = match definition {
            Some(last) if self.waiting.len() == 0 => result.and_then(|()| world.close(last.role)),
            _ => result,
        };
        let frames = world.take_frames();
        let verdict = if result.is_ok() { Verdict::Passed } else { Verdict::Failed };
        self.record.steps.push(StepOutcome {
            verdict,
            definition,
            took: started.elapsed(),
            frames,
        });
        result.map_err(|mut failure| {
            failure.actual = failure.actual.or_else(|| definition.and(world.board()).map(Box::new));
            failure
        })
    }

    fn finish(&mut self, ending: &ScenarioFinished) -> Record {
        self.record.passed = matches!(ending, ScenarioFinished::StepPassed);
        if let ScenarioFinished::StepFailed(_, _, error @ StepError::Panic(_)) = ending
            && self.record.failure.is_none()
        {
            self.record.steps.push(unrun(Verdict::Failed));
            self.record.failure = Some(error.into());
        }
        std::mem::take(&mut self.record)
    }
}

fn unrun(verdict: Verdict) -> StepOutcome {
    StepOutcome { verdict, definition: None, took: Duration::ZERO, frames: Vec::new() }
}

fn dispatch(session: &mut Session, _: cucumber::step::Context) -> LocalBoxFuture<'_, ()> {
    async move {
        if let Err(failure) = session.take_step() {
            session.record.failure = Some(failure);
            // A step fails by unwinding; this way prints nothing.
            std::panic::resume_unwind(Box::new(()));
        }
    }
    .boxed_local()
}

/// A batch as cucumber takes it. A scenario's name is its place in the batch.
fn as_feature(batch: &[Vec<Step>]) -> gherkin::Feature {
    let step = |step: &Step| {
        let builder = gherkin::Step::builder().ty(gherkin::StepType::Given);
        builder.keyword(step.keyword.clone()).value(step.text.clone()).build()
    };
    let scenarios = batch.iter().enumerate().map(|(index, steps)| {
        let builder = gherkin::Scenario::builder().keyword("Scenario".to_owned());
        builder.name(index.to_string()).steps(steps.iter().map(step).collect()).build()
    });
    let builder = gherkin::Feature::builder().keyword("Feature".to_owned());
    builder.name(String::new()).scenarios(scenarios.collect()).build()
}

async fn run_batch<'a>(cases: &[Case<'a>], catalog: &Catalog) -> Vec<Outcome<'a>> {
    static ANY_STEP: LazyLock<Regex> = LazyLock::new(|| Regex::new("").expect("a valid pattern"));
    let scripts: Rc<Vec<Vec<Step>>> = Rc::new(cases.iter().map(Case::steps).collect());
    let records: Rc<Vec<RefCell<Record>>> =
        Rc::new(cases.iter().map(|_| RefCell::default()).collect());
    let index = |scenario: &gherkin::Scenario| scenario.name.parse::<usize>().unwrap_or_default();
    let (catalog, to_run, to_keep) = (catalog.clone(), scripts.clone(), records.clone());
    let events = runner::Basic::<Session>::default()
        .max_concurrent_scenarios(1)
        .given(ANY_STEP.clone(), dispatch)
        .before(move |_, _, scenario, session| {
            session.world = Some(World::new(catalog.clone()));
            session.waiting = to_run[index(scenario)].clone().into_iter();
            session.record.started = Some(SystemTime::now());
            future::ready(()).boxed_local()
        })
        .after(move |_, _, scenario, ending, session| {
            if let Some(session) = session {
                to_keep[index(scenario)].replace(session.finish(ending));
            }
            future::ready(()).boxed_local()
        })
        .run(stream::iter([Ok(as_feature(&scripts))]), runner::basic::Cli::default());
    events.for_each(|_| future::ready(())).await;
    let judged = cases.iter().zip(scripts.iter()).zip(records.iter());
    judged.map(|((case, steps), record)| judge(*case, steps, record.take())).collect()
}

fn judge<'a>(case: Case<'a>, steps: &[Step], mut record: Record) -> Outcome<'a> {
    let checks = |step: &StepOutcome| step.definition.is_some_and(|it| it.role == Role::Then);
    let whole = |cause: &str| Some((case.scenario.line, cause.into()));
    let failure = if let Some(mistake) = &case.document.mistake {
        Some((mistake.line, mistake.cause.as_str().into()))
    } else if let Some(failure) = record.failure {
        let step = steps.get(record.steps.len().saturating_sub(1));
        Some((step.map_or(case.line(), |step| step.line), failure))
    } else if case.scenario.steps.is_empty() {
        whole("This scenario has no steps, so it checks nothing.")
    } else if !record.passed || record.steps.len() != steps.len() {
        whole("This scenario did not run to its end.")
    } else if !record.steps.iter().skip(case.background_steps()).any(checks) {
        whole("This scenario checks nothing. Add a step that says what should be true.")
    } else {
        None
    };
    record.steps.resize_with(steps.len(), || unrun(Verdict::Skipped));
    let started = record.started.unwrap_or_else(SystemTime::now);
    Outcome { case, started, steps: record.steps, failure }
}

/// Runs the cases in order; with `fail_fast`, up to the first that fails.
pub(super) fn run<'a>(
    cases: &[Case<'a>],
    catalog: &Catalog,
    fail_fast: bool,
) -> std::io::Result<Vec<Outcome<'a>>> {
    let progress = ProgressBar::new(cases.len() as u64);
    let (mut passed, mut failed) = (0, 0);
    let stop = Cell::new(false);
    let outcomes = stream::iter(cases.chunks(if fail_fast { 1 } else { BATCH }))
        .take_while(|_| future::ready(!stop.get()))
        .then(|batch| run_batch(batch, catalog))
        .flat_map(stream::iter)
        .map(|mut outcome| {
            progress.inc(1);
            stop.set(fail_fast && outcome.failure.is_some());
            let count = if outcome.failure.is_some() { &mut failed } else { &mut passed };
            *count += 1;
            if *count > DRAWN {
                outcome.steps.iter_mut().for_each(|step| step.frames = Vec::new());
                if let Some((_, failure)) = &mut outcome.failure {
                    (failure.expected, failure.actual) = (None, None);
                }
            }
            outcome
        });
    let outcomes =
        tokio::runtime::Builder::new_current_thread().build()?.block_on(outcomes.collect());
    progress.finish_and_clear();
    Ok(outcomes)
}
