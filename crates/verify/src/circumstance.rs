//! What is special about the game in which a difference showed.

use std::collections::BTreeSet;

use parlour_engine::games::{DIRECTIONS, Wordle};
use parlour_engine::screen::Layout;
use parlour_engine::words::{LANGUAGE, letters};
use parlour_engine::{Game, Screen};

use super::compare::Symptom;
use super::house::House;
use super::trace::{Answer, HARD, SECRET, Trace};

/// Of those that a win can have, the rarer come first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Circumstance {
    /// An option that is not the house's.
    Option(String),
    /// `width`, `height` or `line`.
    Size,
    /// A word with more than the letters a to z.
    Spelling,
    /// Something had been refused.
    Refusal,
    HardMode,
    /// A guess that had been made before.
    SameGuess,
    /// The last cell, guess or chance.
    LastChance,
    RepeatedLetter,
    LongRun,
    /// The last piece joins two parts of a line.
    Middle,
    Line(Shape),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Row,
    Column,
    Diagonal,
}

pub(super) type Circumstances = BTreeSet<Circumstance>;

impl Circumstance {
    /// Whether a fault that needs this can show in any way at all.
    pub(super) fn is_a_cause(&self) -> bool {
        matches!(self, Self::Option(_) | Self::Size | Self::Spelling | Self::Refusal)
    }
}

/// `ours` is parlour's answers to `trace`, to the last of which the program's had this symptom.
pub(super) fn circumstances(
    house: &House,
    trace: &Trace,
    ours: &[Answer],
    symptom: Symptom,
) -> Circumstances {
    let mut found = Circumstances::new();
    let (last, earlier) = ours.split_last().expect("`new` has an answer");
    for key in trace.options.keys().filter(|key| *key != SECRET && !house.fixes(key)) {
        found.insert(match key.as_str() {
            HARD => Circumstance::HardMode,
            "width" | "height" | "line" => Circumstance::Size,
            key if key == LANGUAGE.key => Circumstance::Spelling,
            key => Circumstance::Option(key.to_owned()),
        });
    }
    let input = trace.inputs.last().map(String::as_str);
    let mut words = trace.words.iter().map(String::as_str).chain(trace.secret());
    let is_usual = !house.has_own_words() && !house.fixes(SECRET);
    let repeats = |word: &str| letters(word).count() > letters(word).collect::<BTreeSet<_>>().len();
    let is_about_the_input =
        matches!(symptom, Symptom::Accepts(_) | Symptom::Refuses | Symptom::Code);
    let is_wordle = trace.game == Wordle::INFO;
    let is_missed = symptom == Symptom::MissedWin;
    let is_full = last.screen.rows.iter().flatten().all(|cell| !cell.text.is_empty());
    let others = [
        (
            Circumstance::Spelling,
            is_usual && words.any(|word| !word.bytes().all(|byte| byte.is_ascii_lowercase())),
        ),
        (
            Circumstance::Refusal,
            earlier.iter().any(|answer| answer.refusal.is_some())
                || last.refusal.is_some() && !is_about_the_input,
        ),
        (
            Circumstance::SameGuess,
            is_wordle
                && symptom == Symptom::Refuses
                && trace.inputs.iter().filter(|earlier| Some(earlier.as_str()) == input).count()
                    > 1,
        ),
        (
            Circumstance::RepeatedLetter,
            (symptom == Symptom::Board || is_missed && !is_wordle)
                && trace
                    .secret()
                    .is_some_and(|secret| repeats(secret) || input.is_some_and(repeats)),
        ),
        (
            Circumstance::LastChance,
            is_missed
                && earlier
                    .last()
                    .and_then(|answer| answer.screen.chances)
                    .map_or(is_full, |left| left == 1),
        ),
    ];
    found.extend(
        others.into_iter().filter(|&(_, applies)| applies).map(|(circumstance, _)| circumstance),
    );
    if is_missed && matches!(last.screen.layout, Layout::Grid | Layout::Discs) {
        let needed = trace
            .options
            .get("line")
            .map(String::as_str)
            .or_else(|| trace.game.settings().find(|setting| setting.key == "line")?.default);
        let needed = needed.and_then(|line| line.parse().ok()).unwrap_or_default();
        for (shape, [before, after]) in winning_runs(&last.screen) {
            let length = before + 1 + after;
            if length < needed {
                continue;
            }
            found.extend((before.min(after) > 0).then_some(Circumstance::Middle));
            found.insert(Circumstance::Line(shape));
            found.extend((length > needed).then_some(Circumstance::LongRun));
        }
    }
    found
}

/// In each direction, how many cells of the winning line lie on each side of the last move.
fn winning_runs(screen: &Screen) -> impl Iterator<Item = (Shape, [usize; 2])> {
    let rows = screen.rows.iter().enumerate();
    let last =
        rows.filter_map(|(y, row)| Some((row.iter().position(|cell| cell.changed)?, y))).take(1);
    last.flat_map(move |(x, y)| {
        DIRECTIONS.map(|(dx, dy)| {
            let wins = |step: &isize| {
                let (x, y) = (x.checked_add_signed(step * dx)?, y.checked_add_signed(step * dy)?);
                screen.rows.get(y)?.get(x).filter(|cell| cell.winning)
            };
            let reach =
                |sign: isize| (1..).map(|step| step * sign).map_while(|step| wins(&step)).count();
            let shape = match (dx, dy) {
                (_, 0) => Shape::Row,
                (0, _) => Shape::Column,
                _ => Shape::Diagonal,
            };
            (shape, [reach(-1), reach(1)])
        })
    })
}
