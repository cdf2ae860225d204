//! Putting the program through one game's scenarios and generated games, and keeping the score.

use parlour_engine::wording::counted;
use parlour_spec::document::Case;
use parlour_spec::evidence::Failure;
use parlour_spec::outcome::{Outcome, Verdict};

use super::cause::Finding;
use super::compare::{Comparison, Difference, compare};
use super::generate::Family;
use super::house::House;
use super::program::Program;
use super::trace::{Answer, SECRET, Trace};

pub(super) const NOT_SUPPORTED: &str = "The program answered \"unsupported\".";
pub(super) const NOT_ASKED: &str = "The program had been stopped.";

/// What has been found out about one game.
pub(super) struct Inquiry<'a> {
    pub(super) house: &'a House,
    pub(super) findings: Vec<Finding<'a>>,
    /// How many moves were compared.
    pub(super) moves: usize,
    /// Each way in which a game has ended on parlour, and whether the program was seen to agree.
    endings: Vec<(String, bool)>,
    /// Whether any of the program's replies had a board.
    pub(super) has_boards: bool,
    /// Whether it was seen to refuse a move as parlour does.
    pub(super) has_refusals: bool,
    pub(super) scenarios: Count,
    pub(super) generated: Count,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Count {
    pub(super) agree: usize,
    pub(super) differ: usize,
    pub(super) skipped: usize,
}

/// How a scenario, or a family of games, has fared.
pub(super) enum Fate {
    /// With anything that a reader should know of the pass.
    Passed(Option<String>),
    Skipped(String),
    /// In the game at this place among its own.
    Differs(usize, Box<Difference>),
    /// In the game at this place, after so many inputs.
    BrokeOff(usize, usize),
}

/// A family, told by one of its games.
pub(super) struct Sample {
    pub(super) name: &'static str,
    pub(super) trace: Trace,
    pub(super) fate: Fate,
    pub(super) count: Count,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(house: &'a House) -> Self {
        let (findings, moves, endings, has_boards, has_refusals, scenarios, generated) =
            Default::default();
        Self { house, findings, moves, endings, has_boards, has_refusals, scenarios, generated }
    }

    pub(super) fn compare(
        &mut self,
        program: &mut Program,
        trace: &Trace,
        ours: Vec<Answer>,
        case: Option<Case<'a>>,
    ) -> Comparison {
        // A program that ends only games with options has not been seen to end its own.
        let is_own = trace.options.keys().all(|key| key == SECRET || self.house.fixes(key));
        let ending = ending(trace, &ours).filter(|_| is_own);
        let refusal = ours.iter().position(|answer| answer.refusal.is_some());
        let comparison = compare(program, trace, ours);
        let mut agreed = 0;
        match &comparison {
            Comparison::Agrees(given) => {
                agreed = trace.inputs.len();
                self.has_boards |= given.board;
            }
            Comparison::Unsupported(replies) => agreed = replies.saturating_sub(1),
            Comparison::Differs(difference) => {
                self.moves += difference.trace.inputs.len();
                self.has_boards |= difference.theirs.board.is_some();
                self.findings.push(Finding { difference: (**difference).clone(), case });
            }
            _ => {}
        }
        self.moves += agreed;
        self.has_refusals |= refusal.is_some_and(|moves| moves <= agreed);
        if let Some((moves, name)) = ending {
            match self.endings.iter_mut().find(|(known, _)| *known == name) {
                Some((_, is_seen)) => *is_seen |= moves <= agreed,
                None => self.endings.push((name, moves <= agreed)),
            }
        }
        comparison
    }

    /// The ways of ending that were never compared, in a game that the program does play.
    pub(super) fn unseen_endings(&self) -> Vec<&str> {
        let unseen = self.endings.iter().filter(|(_, is_seen)| !is_seen && self.moves > 0);
        let mut names: Vec<&str> = unseen.map(|(name, _)| name.as_str()).collect();
        names.sort_unstable_by(|a, b| b.cmp(a));
        names
    }

    /// The sample is the game in which the program broke off, else the shortest that differs, else
    /// the first that agrees.
    pub(super) fn examine(&mut self, program: &mut Program, family: Family) -> Option<Sample> {
        let reason = if program.misbehaviour.is_some() { NOT_ASKED } else { NOT_SUPPORTED };
        let (trace, fate) = (family.traces.first()?.clone(), Fate::Skipped(reason.to_owned()));
        let mut sample = Sample { name: family.name, trace, fate, count: Count::default() };
        for mut trace in family.traces {
            let Ok(ours) = trace.answers() else { continue };
            let (count, length) = (&mut sample.count, sample.trace.inputs.len());
            match (self.compare(program, &trace, ours, None), &sample.fate) {
                (Comparison::Agrees(_), fate) => {
                    count.agree += 1;
                    if matches!(fate, Fate::Skipped(_)) {
                        (sample.trace, sample.fate) = (trace, Fate::Passed(None));
                    }
                }
                (Comparison::Differs(difference), fate) => {
                    count.differ += 1;
                    if !matches!(fate, Fate::Differs(..)) || difference.trace.inputs.len() < length
                    {
                        (sample.trace, sample.fate) =
                            (difference.trace.clone(), Fate::Differs(0, difference));
                    }
                }
                (Comparison::BrokeOff(played), _) => {
                    count.skipped += 1;
                    trace.inputs.truncate(played);
                    (sample.trace, sample.fate) = (trace, Fate::BrokeOff(0, played));
                }
                (Comparison::Unsupported(_) | Comparison::NotAsked, _) => count.skipped += 1,
            }
        }
        self.generated.agree += sample.count.agree;
        self.generated.differ += sample.count.differ;
        self.generated.skipped += sample.count.skipped;
        Some(sample)
    }
}

/// Which move ends a game, counted from 1, and how. A board that is finished from the start has none.
fn ending(trace: &Trace, ours: &[Answer]) -> Option<(usize, String)> {
    let moves = ours.iter().position(|answer| answer.standing.status != "playing")?;
    let name = match (ours[moves].standing.status, ours[moves].standing.winner) {
        (_, Some(mark)) if !trace.game.marks.is_empty() => format!("a win by {mark}"),
        ("won", _) => "a win".to_owned(),
        ("drawn", _) => "a draw".to_owned(),
        _ => "a loss".to_owned(),
    };
    (moves > 0).then_some((moves, name))
}

impl Count {
    /// "412 generated games: 400 passed, 2 failed, 10 skipped"
    pub(super) fn of(self, noun: &str) -> String {
        let parts = [(self.agree, "passed"), (self.differ, "failed"), (self.skipped, "skipped")];
        let parts: Vec<_> = parts
            .iter()
            .filter(|&&(count, _)| count > 0)
            .map(|(count, what)| format!("{count} {what}"))
            .collect();
        format!("{}: {}", counted(self.agree + self.differ + self.skipped, noun), parts.join(", "))
    }
}

impl Fate {
    /// Puts it in place of the outcome that the scenario had on parlour.
    pub(super) fn befall(self, outcome: &mut Outcome<'_>, broke_off: &str) {
        let (game, played, failure) = match self {
            Self::Passed(note) => return outcome.note = note,
            Self::Skipped(reason) => {
                return *outcome = Outcome { note: Some(reason), ..Outcome::skipped(outcome.case) };
            }
            Self::Differs(game, it) => (game, it.trace.inputs.len(), it.failure()),
            Self::BrokeOff(game, played) => (game, played, Failure::from(broke_off)),
        };
        let entry = outcome.journal.as_ref().and_then(|journal| journal.games.get(game));
        let input = entry.and_then(|entry| entry.inputs.get(played.checked_sub(1)?));
        let culprit =
            input.map(|input| input.step).or(entry.map(|entry| entry.step)).unwrap_or_default();
        for (place, step) in outcome.steps.iter_mut().enumerate().skip(culprit) {
            step.verdict = if place == culprit { Verdict::Failed } else { Verdict::Skipped };
            step.frames.retain(|_| place == culprit);
        }
        let line = outcome.case.steps().get(culprit).map_or(outcome.case.line(), |step| step.line);
        outcome.failure = Some((line, failure));
    }
}

impl Inquiry<'_> {
    /// Counts a scenario. Of a game that the program does not play at all, that is the one reason to give.
    pub(super) fn count(&mut self, outcome: &mut Outcome<'_>, has_behaved: bool) {
        match outcome.verdict() {
            Verdict::Passed => self.scenarios.agree += 1,
            Verdict::Failed => self.scenarios.differ += 1,
            _ if has_behaved && self.generated.agree + self.generated.differ + self.moves == 0 => {
                self.scenarios.skipped += 1;
                outcome.note = Some(NOT_SUPPORTED.to_owned());
            }
            _ => self.scenarios.skipped += 1,
        }
    }
}
