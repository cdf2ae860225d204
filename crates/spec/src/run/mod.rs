//! Runs cases on cucumber: our parser, its runner, our writer.

mod judge;
pub(super) mod parser;
mod writer;

use std::collections::BTreeMap;

use cucumber::runner::{self, ScenarioType};
use cucumber::step::Collection;
use cucumber::{Cucumber, cli};
use futures::{FutureExt, future};
use indicatif::ProgressBar;
pub(super) use judge::DRAWN;
use judge::Judge;
use parlour_engine::Catalog;
use regex::Regex;
use writer::Recorder;

use super::document::Case;
use super::outcome::{Outcome, Undefined};
use super::world::journal::Journal;
use super::world::{Frames, GameWorld};
use super::{definitions, read};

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
    run_options: RunOptions,
) -> std::io::Result<(Vec<Outcome<'a>>, Vec<Undefined>)> {
    // With timers and sockets, which a user's async step may want.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let progress = ProgressBar::new(cases.len() as u64);
    let is_skipped = |case: &Case<'_>| !run_options.everything && case.is_put_aside();
    let (mut judge, mut outcomes, mut waiting) =
        (Judge::default(), Vec::with_capacity(cases.len()), cases);
    // What outlives a batch is allocated first. Strewn among the batches' boards, it would leave the
    // heap in ever more pieces, and each scenario would take longer than the one before.
    let room: Vec<_> = cases.iter().map(|case| Vec::with_capacity(case.steps().len())).collect();
    let mut room = room.into_iter();
    while !(waiting.is_empty() || run_options.fail_fast && judge.has_failed()) {
        let batch;
        (batch, waiting) =
            waiting.split_at(if run_options.fail_fast { 1 } else { batch_size(waiting) });
        let runnable: Vec<Case<'_>> =
            batch.iter().copied().filter(|case| !is_skipped(case)).collect();
        let mut records = runtime.block_on(run_batch(&runnable, catalog, run_options)).records;
        outcomes.extend(batch.iter().zip(&mut room).map(|(&case, room)| match is_skipped(&case) {
            true => Outcome::skipped(case),
            false => judge.judge(
                case,
                records.remove(&(Some(case.document.path.clone().into()), case.line())),
                room,
            ),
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

async fn run_batch(cases: &[Case<'_>], catalog: &Catalog, run_options: RunOptions) -> Recorder {
    let (recorder, catalog) = (Recorder::default(), catalog.clone());
    let worlds = recorder.worlds.clone();
    let runner = runner::Basic::default()
        .steps(steps_for(cases))
        .max_concurrent_scenarios(1)
        // Here @serial and @retry are tags like any other.
        .which_scenario(|_, _, _| ScenarioType::Concurrent)
        .retry_options(|_, _, _, _| None)
        .before(move |_, _, _, world: &mut GameWorld| {
            *world = GameWorld::with_catalog(catalog.clone());
            world.frames = Some(Frames::default());
            world.journal = run_options.journals.then(Journal::default);
            future::ready(()).boxed_local()
        })
        .after(move |_, _, _, _, world| {
            let blank = || GameWorld::with_catalog(Catalog::empty());
            worlds.borrow_mut().push_back(world.map(|world| std::mem::replace(world, blank())));
            future::ready(()).boxed_local()
        });
    Cucumber::<_, _, _, _, _, cli::Empty>::custom(parser::Features, runner, recorder)
        .with_default_cli()
        .run(cases)
        .await
}

/// The definitions that these cases use: cucumber tries every pattern that it has on every step.
fn steps_for(cases: &[Case<'_>]) -> Collection<GameWorld> {
    let mut used = BTreeMap::new();
    let mut texts: Vec<String> = cases.iter().flat_map(Case::steps).map(|step| step.text).collect();
    texts.sort_unstable();
    texts.dedup();
    for text in &texts {
        let found: Vec<_> = definitions::matching(text).collect();
        if found
            .iter()
            .any(|definition| definition.pattern().as_str() != found[0].pattern().as_str())
        {
            return overlapping_steps();
        }
        used.extend(found.into_iter().map(|definition| (definition.location, definition)));
    }
    definitions::collection(used.into_values())
}

/// Cucumber fails a step that matches two patterns, whereas a user's is to come before ours. Where
/// that arises, it is given one pattern for all, and `dispatch` chooses.
fn overlapping_steps() -> Collection<GameWorld> {
    let any = Regex::new("").expect("a valid pattern");
    Collection::new()
        .given(None, any.clone(), definitions::dispatch)
        .when(None, any.clone(), definitions::dispatch)
        .then(None, any, definitions::dispatch)
}
