//! From what cucumber did with a scenario to its outcome. A scenario whose steps all pass can still
//! fail, for seeming to check more than it does.

use std::collections::HashMap;
use std::time::{Duration, SystemTime};

use super::writer::Record;
use crate::definitions::{self, Definition, Topics};
use crate::difference::stray_letter;
use crate::document::{Case, Role, Step};
use crate::outcome::{Failure, Outcome, StepOutcome, Undefined, Verdict};
use crate::world::GameWorld;

/// Boards are kept for this many passing scenarios, and as many failing ones, up to `FRAMES` each.
pub(crate) const DRAWN: usize = 2_000;
const FRAMES: usize = 20_000;
/// How many different undefined steps are given their nearest phrases.
const ADVISED: usize = 1_000;

#[derive(Default)]
pub(super) struct Judge {
    /// Each different undefined step, where it first stands.
    pub(super) undefined: Vec<Undefined>,
    listed: HashMap<(String, Topics), usize>,
    /// Scenarios and frames so far, of those that passed and of those that failed.
    counts: [(usize, usize); 2],
}

impl Judge {
    pub(super) fn has_failed(&self) -> bool {
        self.counts[1].0 > 0
    }

    /// `results` is empty, with room for each step's.
    pub(super) fn judge<'a>(
        &mut self,
        case: Case<'a>,
        record: Option<Record>,
        mut results: Vec<StepOutcome>,
    ) -> Outcome<'a> {
        let steps = case.steps();
        let Record { started, passed, stopped, mut world } = record.unwrap_or_else(|| Record {
            started: SystemTime::now(),
            passed: Vec::new(),
            stopped: None,
            world: None,
        });
        results.extend(steps.iter().map(unrun));
        for (result, took) in results.iter_mut().zip(&passed) {
            (result.verdict, result.took) = (Verdict::Passed, *took);
        }
        let advice = self.list_undefined(&case, &steps, &results);
        let failure = match (&case.document.mistake, stopped, &mut world) {
            (Some(mistake), ..) => Some((mistake.line, mistake.cause.as_str().into())),
            (_, Some((took, panic)), Some(world)) => {
                let (step, result) = (&steps[passed.len()], &mut results[passed.len()]);
                result.took = took;
                let mut failure: Failure = match definitions::find(&step.text, step.role) {
                    Ok(definition) => {
                        result.verdict = Verdict::Failed;
                        step_failure(world, step, definition, &panic.unwrap_or_default())
                    }
                    Err(rivals) if rivals.is_empty() => advice.unwrap_or_default().into(),
                    Err(rivals) => definitions::ambiguous(&rivals).into(),
                };
                let stray = stray_letter(&step.text).filter(|_| failure.texts.is_none());
                failure.message.extend(stray.map(|note| format!("\n{note}")));
                Some((step.line, failure))
            }
            (_, None, Some(world)) if passed.len() == steps.len() => {
                ending(&case, &steps, &mut results, world)
            }
            _ => Some((case.scenario.line, "This scenario did not run to its end.".into())),
        };
        let journal = world.as_mut().and_then(|world| world.journal.take()).map(Box::new);
        let mut outcome = Outcome {
            case,
            started,
            steps: results,
            failure,
            is_skipped: false,
            note: None,
            journal,
        };
        self.illustrate(&mut outcome, world);
        outcome
    }

    /// Notes every undefined step, also those that were never reached. Gives the advice on the first.
    fn list_undefined(
        &mut self,
        case: &Case<'_>,
        steps: &[Step],
        results: &[StepOutcome],
    ) -> Option<String> {
        let mut undefined = steps
            .iter()
            .zip(results)
            .filter(|(_, result)| result.verdict == Verdict::Undefined)
            .peekable();
        undefined.peek()?;
        let topics = Topics::of(steps.iter().map(|step| step.text.as_str()));
        let mut first = None;
        for (step, _) in undefined {
            let index = *self.listed.entry((step.text.clone(), topics)).or_insert_with(|| {
                let advice = match self.undefined.len() < ADVISED {
                    true => definitions::undefined(&step.text, step.role, topics),
                    false => "This step is undefined.".to_owned(),
                };
                self.undefined.push(Undefined {
                    path: case.document.path.clone(),
                    step: step.clone(),
                    advice,
                });
                self.undefined.len() - 1
            });
            first.get_or_insert(index);
        }
        Some(self.undefined[first?].advice.clone())
    }

    fn illustrate(&mut self, outcome: &mut Outcome<'_>, world: Option<GameWorld>) {
        let (scenarios, frames) = &mut self.counts[usize::from(outcome.failure.is_some())];
        *scenarios += 1;
        if *scenarios <= DRAWN && *frames < FRAMES {
            let drawn = world.and_then(|world| world.frames).unwrap_or_default();
            for (step, own) in outcome.steps.iter_mut().zip(drawn.steps) {
                *frames += own.len();
                step.frames = own;
            }
        } else if let Some((_, failure)) = &mut outcome.failure {
            (failure.expected, failure.actual) = (None, None);
        }
    }
}

fn unrun(step: &Step) -> StepOutcome {
    let found = definitions::find(&step.text, step.role);
    let verdict = match &found {
        Ok(_) => Verdict::Skipped,
        Err(rivals) if rivals.is_empty() => Verdict::Undefined,
        Err(_) => Verdict::Ambiguous,
    };
    StepOutcome { verdict, definition: found.ok(), took: Duration::ZERO, frames: Vec::new() }
}

fn step_failure(
    world: &mut GameWorld,
    step: &Step,
    definition: &Definition,
    panic: &str,
) -> Failure {
    // The step macros put "… can not be parsed to …: " before a parameter's own message.
    let own =
        panic.split_once(": ").filter(|(before, _)| before.contains(" can not be parsed to "));
    let message = own.filter(|_| definition.group.is_some()).map_or(panic, |(_, message)| message);
    let mut failure = world.failure.take().unwrap_or_else(|| message.into());
    if step.role == Role::Given && definition.role == Role::Then {
        failure.message +=
            "\nThis phrase only checks. To get there, play the moves or draw the grid.";
    }
    if let Some(Err(refusal)) = world.answer()
        && !failure.message.contains(refusal.message())
    {
        failure.message += &format!("\nThe latest move was refused: {refusal}");
    }
    world.end_step();
    failure.actual = failure.actual.or_else(|| world.board().map(Box::new));
    failure
}

/// Why a scenario fails although each of its steps has passed.
fn ending(
    case: &Case<'_>,
    steps: &[Step],
    results: &mut [StepOutcome],
    world: &mut GameWorld,
) -> Option<(usize, Failure)> {
    let whole = |cause: &str| Some((case.scenario.line, cause.into()));
    let roles: Vec<Role> =
        results.iter().filter_map(|result| Some(result.definition?.role)).collect();
    let own = &roles[case.background_steps()..];
    let (Some(&role), Some(step), Some(result)) = (own.last(), steps.last(), results.last_mut())
    else {
        return whole("This scenario has no steps, so it checks nothing.");
    };
    let cause = match world.close(role) {
        Err(cause) => cause,
        Ok(()) if !own.contains(&Role::Then) => {
            return whole(
                "This scenario checks nothing. Add a step that says what should be true.",
            );
        }
        Ok(()) if step.role != Role::Then || role == Role::Then => return None,
        Ok(()) => {
            let did = match (role, world.answer()) {
                (Role::When, Some(Err(refusal))) => {
                    format!("tried a move, which was refused: {refusal}")
                }
                (Role::When, _) => "acted on the game.".to_owned(),
                _ => "set the game up.".to_owned(),
            };
            format!(
                "This step ends the scenario under Then, but checks nothing. It {did} End with a step that says what should be true."
            )
        }
    };
    result.verdict = Verdict::Failed;
    Some((step.line, cause.into()))
}
