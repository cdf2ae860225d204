//! Differences grouped by what seems to cause them, each group with its shortest game.

use parlour_spec::document::Case;

use super::circumstance::{Circumstance, Circumstances, Shape, circumstances};
use super::compare::{Difference, Symptom};
use super::house::House;
use super::program::Program;
use super::shrink::shrink;

/// A difference, and the scenario in which it showed, unless that was a generated game.
pub(super) struct Finding<'a> {
    pub(super) difference: Difference,
    pub(super) case: Option<Case<'a>>,
}

pub(super) struct Cause<'a> {
    /// `None` for a cause that shows in any way at all.
    pub(super) symptom: Option<Symptom>,
    /// What a game needs in order to show it.
    pub(super) needs: Circumstances,
    pub(super) example: Difference,
    /// The scenario from which the example was shrunk.
    pub(super) origin: Option<Case<'a>>,
    /// Whether the program does the same whenever it is asked.
    pub(super) is_repeatable: bool,
    pub(super) cases: Vec<Case<'a>>,
    pub(super) generated: usize,
}

impl<'a> Cause<'a> {
    fn new(
        house: &House,
        example: Difference,
        origin: Option<Case<'a>>,
        is_repeatable: bool,
    ) -> Self {
        let mut needs = circumstances(house, &example.trace, &example.ours, example.symptom);
        let is_general = needs.iter().any(Circumstance::is_a_cause);
        if is_general {
            needs.retain(Circumstance::is_a_cause);
        } else if example.symptom == Symptom::MissedWin {
            // Any win is in some line, so only the rarest thing about it tells.
            needs = needs.pop_first().into_iter().collect();
        }
        let symptom = Some(example.symptom).filter(|_| !is_general);
        Self { symptom, needs, example, origin, is_repeatable, cases: Vec::new(), generated: 0 }
    }

    fn absorb(&mut self, other: Self) {
        self.cases.extend(other.cases);
        self.generated += other.generated;
    }

    fn shape(&self) -> Option<Shape> {
        match Vec::from_iter(&self.needs)[..] {
            [Circumstance::Line(shape)] => Some(*shape),
            _ => None,
        }
    }
}

/// The plainest findings come first. Each is shrunk, and then takes in every other that has its
/// symptom and all that it needs.
pub(super) fn causes<'a>(
    program: &mut Program,
    house: &House,
    findings: Vec<Finding<'a>>,
) -> Vec<Cause<'a>> {
    let with_circumstances = |finding: Finding<'a>| {
        let Difference { trace, ours, symptom, .. } = &finding.difference;
        (circumstances(house, trace, ours, *symptom), finding)
    };
    let mut findings: Vec<_> = findings.into_iter().map(with_circumstances).collect();
    findings.sort_by_key(|(had, Finding { difference: Difference { trace, symptom, .. }, .. })| {
        (*symptom == Symptom::Code, had.len(), trace.is_made_up, trace.inputs.len())
    });
    let mut causes: Vec<Cause<'a>> = Vec::new();
    for (had, Finding { difference, case }) in findings {
        let with = |symptom| {
            causes.iter().position(|cause| cause.symptom == symptom && cause.needs.is_subset(&had))
        };
        // A program that lacks one check may refuse the same input at a later one.
        let unchecked =
            difference.disputed().code().filter(|_| difference.symptom == Symptom::Code);
        let place = with(Some(difference.symptom))
            .or_else(|| with(unchecked.map(Symptom::Accepts)))
            .or_else(|| with(None))
            .unwrap_or_else(|| {
                let shrunk = shrink(program, house, &difference);
                let is_repeatable = shrunk.is_some();
                causes.push(Cause::new(house, shrunk.unwrap_or(difference), case, is_repeatable));
                causes.len() - 1
            });
        causes[place].cases.extend(case);
        causes[place].generated += usize::from(case.is_none());
    }
    merge_shapes(causes)
}

/// A win that is missed in rows, in columns and on diagonals is one fault.
fn merge_shapes(causes: Vec<Cause<'_>>) -> Vec<Cause<'_>> {
    if causes.iter().filter_map(Cause::shape).count() < 3 {
        return causes;
    }
    let (mut shapes, mut others): (Vec<_>, Vec<_>) =
        causes.into_iter().partition(|cause| cause.shape().is_some());
    shapes.sort_by_key(|cause| cause.example.trace.inputs.len());
    let merged = shapes.into_iter().reduce(|mut all, other| {
        all.needs.clear();
        all.absorb(other);
        all
    });
    others.splice(..0, merged);
    others
}

/// Makes one cause, for each game, of all that depend on something besides their own requests.
pub(super) fn confirmed<'a>(
    causes: Vec<Cause<'a>>,
    shows_afresh: impl Fn(&Difference) -> bool,
) -> Vec<Cause<'a>> {
    let mut kept: Vec<Cause<'a>> = Vec::new();
    for mut cause in causes {
        cause.is_repeatable = cause.is_repeatable && shows_afresh(&cause.example);
        let is_alike = |other: &&mut Cause<'a>| {
            !other.is_repeatable && other.example.trace.game == cause.example.trace.game
        };
        match kept.iter_mut().find(is_alike).filter(|_| !cause.is_repeatable) {
            Some(first) => first.absorb(cause),
            None => kept.push(cause),
        }
    }
    kept
}
