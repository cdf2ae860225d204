//! Runs cases on cucumber: our parser, its runner, our writer.

mod judge;
mod parser;
mod stage;
mod writer;

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::LazyLock;

use cucumber::runner::{self, ScenarioType};
use cucumber::{Cucumber, cli};
use futures::{FutureExt, future};
use indicatif::ProgressBar;
pub(crate) use judge::DRAWN;
use judge::Judge;
use parlour_engine::Catalog;
use regex::Regex;
use stage::Stage;
use writer::Recorder;

use crate::document::Case;
use crate::outcome::{Outcome, Undefined};
use crate::perform::under_every_keyword;
use crate::read;
use crate::shelf::Shelf;

/// Cucumber's time grows with the square of the scenarios that it is handed at once, and it holds
/// all of them in memory, written out.
const BATCH: usize = 64;
const BATCH_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct RunOptions {
    /// Whether to stop at the first failure.
    pub fail_fast: bool,
    /// Whether to run what is tagged `@skip` or `@wip` too.
    pub everything: bool,
    /// Whether each outcome is to have the games that were played.
    pub journals: bool,
}

/// Runs the cases in order. Gives their outcomes, and the steps among them that are undefined.
pub fn run<'a>(
    cases: &[Case<'a>],
    catalog: &Catalog,
    shelf: &Shelf,
    run_options: RunOptions,
) -> std::io::Result<(Vec<Outcome<'a>>, Vec<Undefined>)> {
    // With timers and sockets, which a user's async step may want.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let progress = ProgressBar::new(cases.len() as u64);
    let is_skipped = |case: &Case<'_>| !run_options.everything && case.is_put_aside();
    let (mut judge, mut outcomes, mut waiting) =
        (Judge::default(), Vec::with_capacity(cases.len()), cases);
    while !(waiting.is_empty() || run_options.fail_fast && judge.has_failed()) {
        let batch;
        (batch, waiting) =
            waiting.split_at(if run_options.fail_fast { 1 } else { batch_size(waiting) });
        let stage = |case: &Case<'_>| {
            let mut stage = Stage::new(catalog, shelf.of(&case.document.path), case.steps());
            stage.world.keep_notes(run_options.journals);
            stage
        };
        let runnable = Vec::from_iter(batch.iter().copied().filter(|case| !is_skipped(case)));
        let stages = runnable.iter().map(|case| (key(case), stage(case))).collect();
        let mut records = runtime.block_on(run_batch(&runnable, stages)).records;
        outcomes.extend(batch.iter().map(|&case| match is_skipped(&case) {
            true => unrun(case, stage(&case)),
            false => judge.judge(case, records.remove(&key(&case))),
        }));
        progress.inc(batch.len() as u64);
    }
    progress.finish_and_clear();
    Ok((outcomes, judge.undefined))
}

fn batch_size(cases: &[Case<'_>]) -> usize {
    let mut bytes = 0;
    let fits = |case: &&Case<'_>| {
        bytes += read::size(case);
        bytes <= BATCH_BYTES
    };
    cases.iter().take(BATCH).take_while(fits).count().max(1)
}

/// How cucumber's events name a case.
fn key(case: &Case<'_>) -> (Option<PathBuf>, usize) {
    (Some(case.document.path.clone().into()), case.line())
}

/// A case that is put aside, with what its sentences would have meant.
fn unrun(case: Case<'_>, mut stage: Stage) -> Outcome<'_> {
    while stage.results.len() < stage.steps.len() {
        _ = stage.read_next();
    }
    stage.results.iter_mut().for_each(|result| result.verdict = Default::default());
    Outcome { steps: stage.results, ..Outcome::skipped(case) }
}

async fn run_batch(
    cases: &[Case<'_>],
    stages: HashMap<(Option<PathBuf>, usize), Stage>,
) -> Recorder {
    // Cucumber would fail a sentence that two patterns match, so the stage looks each one up.
    static ANY: LazyLock<Regex> = LazyLock::new(|| Regex::new("").expect("a valid pattern"));
    let (recorder, stages) = (Recorder::default(), RefCell::new(stages));
    let worlds = recorder.worlds.clone();
    let runner = runner::Basic::default()
        .steps(under_every_keyword(ANY.clone(), stage::run_sentence))
        .max_concurrent_scenarios(1)
        // Here @serial and @retry are tags like any other.
        .which_scenario(|_, _, _| ScenarioType::Concurrent)
        .retry_options(|_, _, _, _| None)
        .before(move |feature, _, scenario, stage: &mut Stage| {
            let own = stages.borrow_mut().remove(&(feature.path.clone(), scenario.position.line));
            *stage = own.unwrap_or_default();
            future::ready(()).boxed_local()
        })
        .after(move |_, _, _, _, stage| {
            worlds.borrow_mut().push_back(stage.map(std::mem::take));
            future::ready(()).boxed_local()
        });
    Cucumber::<_, _, _, _, _, cli::Empty>::custom(parser::Features, runner, recorder)
        .with_default_cli()
        .run(cases)
        .await
}
