//! From what cucumber did with a scenario to its outcome. A scenario whose steps all pass can still
//! fail, for seeming to check more than it does.

use std::collections::HashMap;

use super::stage::Stage;
use crate::advice::{self, UNDEFINED};
use crate::difference::stray_letter;
use crate::document::Case;
use crate::evidence::{Failure, ringed};
use crate::lookup::users_phrase;
use crate::outcome::{Ending, Outcome, Undefined, Verdict};
use crate::world::GameWorld;

/// Boards are kept for this many passing scenarios, and as many failing ones, up to `FRAMES` each.
pub(crate) const DRAWN: usize = 2_000;
const FRAMES: usize = 20_000;
/// How many different undefined steps are given their nearest sentences.
const ADVISED: usize = 200;

/// The place of the sentence at fault, if one is, and why.
type Blame = (Option<usize>, Failure);

#[derive(Default)]
pub(super) struct Judge {
    /// Each different undefined step, where it first stands.
    pub(super) undefined: Vec<Undefined>,
    /// By text and game.
    listed: HashMap<(String, String), usize>,
    /// Scenarios and frames so far, of those that passed and of those that failed.
    counts: [(usize, usize); 2],
    keeps_endings: bool,
}

impl Judge {
    pub(super) fn new(keeps_endings: bool) -> Self {
        Self { keeps_endings, ..Self::default() }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.counts[1].0 > 0
    }

    pub(super) fn judge<'a>(
        &mut self,
        case: Case<'a>,
        mut stage: Stage,
        panic: Option<Failure>,
    ) -> Outcome<'a> {
        let is_skipped = stage.is_out_of_reach() && panic.is_none();
        let mut outcome = Outcome { is_skipped, started: stage.started, ..Outcome::skipped(case) };
        let blame = match (&case.document.mistake, panic) {
            _ if is_skipped => None,
            (Some(mistake), _) => Some((None, mistake.cause.as_str().into())),
            (_, Some(panic)) => Some(self.stopped(&case, &mut stage, panic)),
            (_, None) => ending(&case, &mut stage),
        };
        outcome.failure = blame.map(|(place, failure)| match place {
            Some(place) => blamed(&mut stage, place, failure),
            None => (case.scenario.line, failure),
        });
        // The steps that were never reached may be undefined too.
        while stage.results.len() < stage.steps.len() && !outcome.is_skipped {
            stage.read_next();
            self.list_undefined(&case, &stage);
        }
        outcome.journal = stage.world.notes.journal.take().map(Box::new);
        outcome.ending = self.keeps_endings.then(|| ending_of(&mut stage.world)).flatten();
        outcome.steps.splice(..stage.results.len(), stage.results);
        self.illustrate(&mut outcome, stage.world);
        outcome
    }

    fn stopped(&mut self, case: &Case<'_>, stage: &mut Stage, mut failure: Failure) -> Blame {
        if let Some(blame) = unchecked_refusal(stage, Some(&failure)) {
            return blame;
        }
        let place = stage.results.len() - 1;
        stage.results[place].draws_the_board = stage.world.notes.has_drawing;
        match self.list_undefined(case, stage).filter(|_| failure.message == UNDEFINED) {
            Some(advice) => failure = advice.into(),
            None => add_board(&mut stage.world, &mut failure),
        }
        let stray = stray_letter(&stage.steps[place].text).filter(|_| failure.texts.is_none());
        failure.message.extend(stray.map(|note| format!("\n{note}")));
        (Some(place), failure)
    }

    /// Notes the latest sentence if it is undefined, and gives the advice on it.
    fn list_undefined(&mut self, case: &Case<'_>, stage: &Stage) -> Option<String> {
        let step = &stage.steps[stage.results.len() - 1];
        stage.results.last().filter(|result| result.verdict == Verdict::Undefined)?;
        let (catalog, game) = (&stage.world.catalog, &stage.world.setup().game);
        let index = *self.listed.entry((step.text.clone(), game.clone())).or_insert_with(|| {
            let game = catalog.start(game, &parlour_engine::Settings::new().seed(0)).ok();
            let nearest = (self.undefined.len() < ADVISED)
                .then(|| advice::nearest(step, &stage.books, catalog, game.as_deref()));
            let (path, step) = (case.document.path.clone(), step.clone());
            // A phrase cannot stand for one of the user's.
            let is_ours = |text: &&String| matches!(users_phrase(text, &stage.books), Ok(None));
            let phrase = advice::phrase(&step, nearest.iter().flatten().find(is_ours));
            let advice =
                nearest.map_or(UNDEFINED.into(), |nearest| advice::undefined(&step, &nearest));
            self.undefined.push(Undefined { path, step, advice, phrase });
            self.undefined.len() - 1
        });
        Some(self.undefined[index].advice.clone())
    }

    fn illustrate(&mut self, outcome: &mut Outcome<'_>, world: GameWorld) {
        let (scenarios, frames) = &mut self.counts[usize::from(outcome.failure.is_some())];
        *scenarios += 1;
        if *scenarios <= DRAWN && *frames < FRAMES {
            for (step, own) in
                outcome.steps.iter_mut().zip(world.notes.frames.unwrap_or_default().steps)
            {
                if step.verdict != Verdict::Skipped {
                    *frames += own.len();
                    step.frames = own;
                }
            }
        } else if let Some((_, failure)) = &mut outcome.failure {
            (failure.expected, failure.actual) = (None, None);
        }
    }
}

/// Marks the sentence in this place as the one that failed. Gives its line, and the failure with
/// the line of its phrase.
fn blamed(stage: &mut Stage, place: usize, mut failure: Failure) -> (usize, Failure) {
    let (result, later) = stage.results[place..].split_first_mut().expect("it has been begun");
    later.iter_mut().for_each(|result| result.verdict = Verdict::Skipped);
    if result.verdict == Verdict::Passed {
        result.verdict = Verdict::Failed;
    }
    if let Some(part) = result.part.and_then(|number| result.parts.get(number))
        && let Some(at) = &part.place
    {
        failure.message +=
            &Failure::from(format!("\nThe phrase's step is at {at}: {}", part.text)).message;
    }
    (stage.steps[place].line, failure)
}

/// A panic of another cause is to blame instead.
fn unchecked_refusal(stage: &mut Stage, panic: Option<&Failure>) -> Option<Blame> {
    let cause = Failure::from(stage.world.unchecked_refusal()?);
    panic.is_none_or(|panic| panic.message == cause.message).then_some(())?;
    let last = stage.results.len() - 1;
    let (place, part) = stage.refused_at.unwrap_or((last, stage.results[last].part.unwrap_or(0)));
    stage.results[place].part = Some(part);
    Some((Some(place), cause))
}

fn add_board(world: &mut GameWorld, failure: &mut Failure) {
    if let Some(refusal) =
        world.latest_refusal().filter(|own| !failure.message.contains(own.message()))
    {
        failure.message += &match world.is_told_of_refusal() {
            true => format!("\nThe latest move was refused: {refusal}"),
            false => {
                format!("\n\nOnly its player is told why the latest move was refused: {refusal}")
            }
        };
    }
    world.end_sentence();
    // In a failure, a ring marks only what differs.
    let plain = |board| Box::new(ringed(board, |_, _| false));
    failure.actual = failure.actual.take().or_else(|| world.board().map(plain));
}

fn ending_of(world: &mut GameWorld) -> Option<Box<Ending>> {
    let unchecked = world.latest_refusal().filter(|_| world.unchecked_refusal().is_some());
    let game = world.game_in_use()?.fork();
    Some(Box::new(Ending {
        view: game.view_as(world.viewer()),
        game,
        was_refused: world.latest_refusal().is_some(),
        unchecked,
    }))
}

/// Why a scenario fails although each of its steps has passed.
fn ending(case: &Case<'_>, stage: &mut Stage) -> Option<Blame> {
    let own = &stage.results[case.background_steps()..];
    if own.is_empty() {
        return Some((None, "This scenario has no steps, so it checks nothing.".into()));
    }
    let has_checked = own.iter().any(|result| result.seen.is_some());
    let cause = "This scenario checks nothing. Add a step that says what should be true.";
    unchecked_refusal(stage, None).or_else(|| match stage.world.close(stage.ends_with_setup) {
        Err(cause) => Some((Some(stage.results.len() - 1), cause.into())),
        Ok(()) => (!has_checked).then(|| (None, cause.into())),
    })
}
