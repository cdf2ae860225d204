//! Runs cases on cucumber, a batch at a time.

mod judge;
mod runner;
mod stage;

use indicatif::ProgressBar;
pub(crate) use judge::DRAWN;
use judge::Judge;
use parlour_engine::Catalog;
use stage::Stage;

use crate::document::Case;
use crate::outcome::{Outcome, Undefined};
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
    /// Whether each is to have its game as it was left.
    pub endings: bool,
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
        (Judge::new(run_options.endings), Vec::with_capacity(cases.len()), cases);
    while !(waiting.is_empty() || run_options.fail_fast && judge.has_failed()) {
        let batch;
        (batch, waiting) =
            waiting.split_at(if run_options.fail_fast { 1 } else { batch_size(waiting) });
        let stage = |case: &Case<'_>| {
            let mut stage = Stage::new(catalog, shelf.of(&case.document.path), case.steps());
            stage.world.keep_notes(run_options.journals);
            stage
        };
        let stages = batch.iter().filter(|case| !is_skipped(case)).map(stage).collect();
        let mut ran = runtime.block_on(runner::run(stages)).into_iter();
        outcomes.extend(batch.iter().filter_map(|&case| match is_skipped(&case) {
            true => Some(unrun(case, stage(&case))),
            false => ran.next().map(|(stage, panic)| judge.judge(case, stage, panic)),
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

/// A case that is put aside, with what its sentences would have meant.
fn unrun(case: Case<'_>, mut stage: Stage) -> Outcome<'_> {
    while stage.results.len() < stage.steps.len() {
        stage.read_next();
    }
    stage.results.iter_mut().for_each(|result| result.verdict = Default::default());
    Outcome { steps: stage.results, ..Outcome::skipped(case) }
}
