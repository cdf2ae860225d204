//! Running the text of an editor, and adding a move or checks to it.

use parlour_engine::{AnyMatch, Catalog};
use parlour_spec::document::{Role, Step};
use parlour_spec::outcome::{Ending, Outcome, Verdict};
use parlour_spec::read::{Dialect, read};
use parlour_spec::run::{self, RunOptions};
use parlour_spec::shelf::Shelf;
use parlour_spec::transcript::{self, Line, quoted, written_steps};
use serde::{Deserialize, Serialize};

const MOST_CASES: usize = 100;
/// How many failed checks and unchecked refusals one edit sees to.
const MOST_MENDS: usize = 50;
const UNMENDABLE: &str = "Mend the step that fails first.";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Edit {
    Play(String),
    Check,
}

pub(crate) struct Editor<'a> {
    pub(crate) path: &'a str,
    pub(crate) shelf: &'a Shelf,
    pub(crate) catalog: &'a Catalog,
}

impl Editor<'_> {
    pub(crate) fn run<T>(
        &self,
        text: &str,
        look: impl FnOnce(&[Outcome<'_>]) -> T,
    ) -> Result<T, String> {
        let document = read(self.path.to_owned(), text.to_owned());
        let cases = Vec::from_iter(document.cases().take(MOST_CASES + 1));
        if cases.len() > MOST_CASES {
            return Err(format!(
                "The editor runs at most {MOST_CASES} scenarios. Save more in a file."
            ));
        }
        let options = RunOptions { endings: true, ..RunOptions::default() };
        let ran = run::run(&cases, self.catalog, self.shelf, options);
        let (outcomes, _) = ran.map_err(|cause| cause.to_string())?;
        match outcomes.iter().any(|outcome| outcome.is_skipped) {
            true => Err("A scenario that is tagged @skip or @wip does not run.".to_owned()),
            false => Ok(look(&outcomes)),
        }
    }

    /// First makes the scenario run to its end: a check that fails becomes a comment, and a refusal
    /// gets its check.
    pub(crate) fn edited(&self, mut text: String, edit: &Edit) -> Result<String, String> {
        for _ in 0..=MOST_MENDS {
            let is_done;
            (text, is_done) = self.run(&text, |outcomes| match outcomes {
                [own] if is_plain(own) => match own.culprit() {
                    Some(place) => Ok((mended(own, place).ok_or(UNMENDABLE)?, false)),
                    None => Ok((extended(own, edit)?, true)),
                },
                _ => Err("This needs one scenario, with no background or examples."),
            })??;
            if is_done {
                return Ok(text);
            }
        }
        Err(UNMENDABLE.to_owned())
    }
}

/// Whether all its steps stand under its own heading.
fn is_plain(outcome: &Outcome<'_>) -> bool {
    outcome.case.steps().iter().all(|step| step.line > outcome.case.line())
}

/// Whether the game was left as the last move of the scenario leaves it, so that another can follow.
pub(crate) fn can_go_on(outcome: &Outcome<'_>) -> bool {
    let only_checks = |place: usize| {
        outcome.case.steps()[place + 1..].iter().all(|step| step.role == Some(Role::Then))
    };
    is_plain(outcome)
        && outcome
            .culprit()
            .is_none_or(|place| only_checks(place) && mended(outcome, place).is_some())
}

fn dialect(outcome: &Outcome<'_>) -> Dialect {
    Dialect::new(&outcome.case.document.language).expect("it was read in this language")
}

fn mended(outcome: &Outcome<'_>, place: usize) -> Option<String> {
    let (steps, dialect) = (outcome.case.steps(), dialect(outcome));
    let mut lines = Vec::from_iter(outcome.case.document.source.lines().map(str::to_owned));
    let (step, next) = (&steps[place], steps.get(place + 1));
    // "And" would go on from another step than it did.
    if let Some(Step { line, role: role @ Some(_), text, .. }) = next {
        *lines.get_mut(line - 1)? = format!("    {}{text}", dialect.step_keyword(*role));
    }
    let end = next.map_or(lines.len(), |next| next.line - 1);
    let own = lines.get_mut(step.line - 1..end)?;
    match (outcome.steps[place].verdict, step.role, &outcome.ending.as_ref()?.unchecked) {
        (Verdict::Failed, Some(Role::Then), _) => {
            for line in own.iter_mut().filter(|line| !line.trim().is_empty()) {
                line.insert_str(line.len() - line.trim_start().len(), "# ");
            }
        }
        (Verdict::Failed, _, Some(refusal)) => {
            let check = written_steps(
                &[transcript::refused_as(refusal.code().as_str())],
                None,
                dialect,
                false,
            );
            lines.insert(end, check.trim_end().to_owned());
        }
        _ => return None,
    }
    Some(lines.join("\n") + "\n")
}

fn extended(outcome: &Outcome<'_>, edit: &Edit) -> Result<String, &'static str> {
    let steps = outcome.case.steps();
    let Ending { game, view, was_refused, .. } =
        &**outcome.ending.as_ref().ok_or("This needs a scenario in which a game has started.")?;
    let added = match edit {
        Edit::Play(text) => playing(&**game, text),
        Edit::Check => {
            let made = || steps.iter().rev().take_while(|step| step.role == Some(Role::Then));
            // After a refusal, no guess is marked.
            let marking = transcript::marking(view).filter(|_| !was_refused);
            let checks =
                marking.into_iter().chain(transcript::standing(&game.info(), view, plain).1);
            checks.filter(|(_, text, _)| made().all(|step| step.text != *text)).collect()
        }
    };
    let added =
        written_steps(&added, steps.last().and_then(|step| step.role), dialect(outcome), false);
    Ok(format!("{}\n{added}", outcome.case.document.source.trim_end()))
}

/// The move, with the check of its refusal or the computer's reply. On its own turn, the computer moves.
fn playing(game: &dyn AnyMatch, text: &str) -> Vec<Line> {
    if let Some(line) = computers_move(game) {
        return vec![line];
    }
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let value = if is_number { text.to_owned() } else { quoted(text) };
    let is_guess = game.info().options.contains(&"secret") && text.chars().all(char::is_alphabetic);
    let plays = match game.info().mark(game.acting_seat()) {
        Some(mark) => format!("{} plays {value}", plain(mark)),
        None if is_guess => format!("I guess {value}"),
        None => format!("I play {value}"),
    };
    let mut after = game.fork();
    let follows = match after.play(text) {
        Err(refusal) => Some(transcript::refused_as(refusal.code().as_str())),
        Ok(()) => computers_move(&*after),
    };
    [(Role::When, plays, Vec::new())].into_iter().chain(follows).collect()
}

pub(crate) fn computers_move(game: &dyn AnyMatch) -> Option<Line> {
    let level = game.players()[game.status().to_move().ok()?.index()].level()?;
    Some((Role::When, format!("the {level} computer moves"), Vec::new()))
}

/// A mark, in quotes only if it needs them.
fn plain(mark: &str) -> String {
    let is_name = mark != "I"
        && mark.starts_with(char::is_uppercase)
        && mark.chars().all(char::is_alphanumeric);
    if is_name { mark.to_owned() } else { quoted(mark) }
}
