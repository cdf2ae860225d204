//! The specification, played to the program. Each scenario runs on parlour first, which tells what
//! was played in it.

use std::io;

use parlour_engine::games::{ConnectFour, Hangman, TicTacToe, Wordle};
use parlour_engine::input::tidy;
use parlour_engine::wording::{all_of, is_unprintable, printable, quoted};
use parlour_engine::{Catalog, Game, GameInfo, Player, RefusalCode};
use parlour_spec::document::{Case, Document, Step};
use parlour_spec::outcome::Outcome;
use parlour_spec::run::{self, RunOptions};
use parlour_spec::shelf::Shelf;
use parlour_spec::world::journal::{Entry, Input, Need, Seen};

use super::compare::{Comparison, Given};
use super::house::House;
use super::inquiry::{Fate, Inquiry, NOT_ASKED, NOT_SUPPORTED};
use super::program::Program;
use super::trace::{Answer, Trace, go_alike};
use super::{reach, route};

const UNSEEN: &str = "The protocol does not carry what this scenario checks.";
const UNTIDY: &str = "The protocol sends a move in its plain form, however it was typed.";
const OTHER_LIST: &str = "The protocol cannot give a word list as this scenario does.";
const OTHER_RULES: &str = "Under the house rules, this scenario would go differently.";
const OTHER_GAME: &str = "This scenario also plays a game that was not named.";

/// A scenario's outcome on parlour, the inquiry that it counts for, and its fate with the program.
pub(super) type Replayed<'a> = (Outcome<'a>, usize, Fate);

/// Every scenario that is about a game under inquiry, in order.
pub(super) fn replay<'a>(
    documents: &'a [Document],
    program: &mut Program,
    inquiries: &mut [Inquiry<'a>],
) -> io::Result<Vec<Replayed<'a>>> {
    let chosen = documents.iter().flat_map(Document::cases).filter_map(|case| {
        let games = games_in(&case.steps());
        Some((case, inquiries.iter().position(|inquiry| games.contains(&inquiry.house.game))?))
    });
    let (cases, places): (Vec<_>, Vec<_>) = chosen.unzip();
    let replayed = on_parlour(&cases)?.into_iter().zip(places).map(|(mut outcome, inquiry)| {
        let fate = fate(&mut outcome, program, inquiries);
        (outcome, inquiry, fate.unwrap_or_else(|reason| Fate::Skipped(reason.to_owned())))
    });
    Ok(replayed.collect())
}

/// Runs scenarios that are sure to pass there.
pub(super) fn on_parlour<'a>(cases: &[Case<'a>]) -> io::Result<Vec<Outcome<'a>>> {
    let run_options = RunOptions { everything: true, journals: true, ..RunOptions::default() };
    let (outcomes, _) = run::run(cases, &Catalog::standard(), &Shelf::default(), run_options)?;
    match outcomes.iter().find_map(Outcome::explanation) {
        Some(failure) => {
            Err(io::Error::other(format!("a scenario fails on parlour itself: {failure}")))
        }
        None => Ok(outcomes),
    }
}

/// The games that these steps name. Steps that name none play tic-tac-toe.
fn games_in(steps: &[Step]) -> Vec<GameInfo> {
    let text = steps
        .iter()
        .map(|step| tidy(&step.text).replace([' ', '-', '_'], ""))
        .collect::<Vec<_>>()
        .join(" ");
    let names = [
        ("tictac", TicTacToe::INFO),
        ("noughts", TicTacToe::INFO),
        ("connect", ConnectFour::INFO),
        ("wordle", Wordle::INFO),
        ("hangman", Hangman::INFO),
    ];
    let games: Vec<_> =
        names.into_iter().filter(|(name, _)| text.contains(name)).map(|(_, game)| game).collect();
    if games.is_empty() { vec![TicTacToe::INFO] } else { games }
}

/// # Errors
/// Why the scenario is skipped.
fn fate<'a>(
    outcome: &mut Outcome<'a>,
    program: &mut Program,
    inquiries: &mut [Inquiry<'a>],
) -> Result<Fate, &'static str> {
    let journal = outcome.journal.as_mut().ok_or(UNSEEN)?;
    let (entries, is_dated) =
        (&mut journal.games, |entry: &Entry| entry.opening.settings().has("date"));
    if let Some(need) = journal.need.or(entries.iter().any(is_dated).then_some(Need::Clock)) {
        return Err(reach::obstacle(need));
    }
    if outcome.steps.iter().all(|step| matches!(step.seen, None | Some(Seen::Other))) {
        return Err(UNSEEN);
    }
    let games = entries.iter().map(|entry| {
        let inquiry = inquiries
            .iter()
            .position(|inquiry| inquiry.house.game == entry.opening.info())
            .ok_or(OTHER_GAME)?;
        Ok((inquiry, trace(entry, inquiries[inquiry].house)?))
    });
    let games = games.collect::<Result<Vec<_>, &str>>()?;
    let (mut given, mut respelt, mut reached) = (Given { board: true, turn: true }, None, None);
    for (place, (inquiry, (trace, ours))) in games.into_iter().enumerate() {
        let inputs = entries[place].inputs.iter().zip(&trace.inputs);
        respelt = respelt.or(inputs
            .filter(|(typed, sent)| typed.text != **sent)
            .map(|(typed, sent)| {
                format!(
                    "Moves were sent in their plain form, as {} for {}.",
                    quoted(sent),
                    quoted(&typed.text)
                )
            })
            .next());
        let (inquiry, opening) = (&mut inquiries[inquiry], ours[0].clone());
        let mut comparison = inquiry.compare(program, &trace, ours, Some(outcome.case));
        if let Comparison::Unsupported(0) = comparison
            && let Some((played, length)) = route::by_moves(&trace, &opening)
            && let Ok(ours) = played.answers()
        {
            // These moves belong to the step that set the board up.
            let (step, route) = (entries[place].step, &played.inputs[..length]);
            let input = |text: &String| Input { text: text.clone(), step, refusal: None };
            entries[place].inputs.splice(..0, route.iter().map(input));
            reached = Some(format!(
                "The program takes no `grid`, so it was sent the moves {}.",
                route.join(" ")
            ))
            .filter(|_| length > 0);
            comparison = inquiry.compare(program, &played, ours, Some(outcome.case));
        }
        match comparison {
            Comparison::Agrees(own) => {
                // A lone player is always the one to move.
                let turn = own.turn || trace.game.marks.is_empty();
                given = Given { board: given.board && own.board, turn: given.turn && turn };
            }
            Comparison::Differs(difference) => return Ok(Fate::Differs(place, difference)),
            Comparison::BrokeOff(played) => return Ok(Fate::BrokeOff(place, played)),
            Comparison::Unsupported(_) => return Err(NOT_SUPPORTED),
            Comparison::NotAsked => return Err(NOT_ASKED),
        }
    }
    let unseen = unseen(outcome, given)?;
    let notes: Vec<String> = reached.into_iter().chain(respelt).chain(unseen).collect();
    Ok(Fate::Passed((!notes.is_empty()).then(|| notes.join(" "))))
}

/// A note on the checks that the program's replies could not bear out.
///
/// # Errors
/// They bore out none.
fn unseen(outcome: &Outcome<'_>, given: Given) -> Result<Option<String>, &'static str> {
    let is_seen = |member| match member {
        Seen::Result => true,
        Seen::Board => given.board,
        Seen::Turn => given.turn,
        Seen::InPart | Seen::Other => false,
    };
    let steps = outcome.case.steps();
    let checks = steps.iter().zip(&outcome.steps).filter_map(|(step, own)| Some((step, own.seen?)));
    let (seen, unseen): (Vec<_>, Vec<_>) = checks.partition(|&(_, member)| is_seen(member));
    if seen.is_empty() && unseen.iter().all(|&(_, member)| member != Seen::InPart) {
        return Err(match unseen.iter().any(|&(_, member)| member == Seen::Board) {
            true => "The program gives no `board`, which this scenario checks.",
            false => "The program gives no `turn`, which this scenario checks.",
        });
    }
    let texts =
        unseen.iter().map(|(step, _)| format!("“{}”", printable(step.text.trim_end_matches(':'))));
    Ok((!unseen.is_empty()).then(|| format!("Not compared in full: {}.", all_of(texts))))
}

/// One of a scenario's games under the house rules, and parlour's answers to it.
fn trace(entry: &Entry, house: &House) -> Result<(Trace, Vec<Answer>), &'static str> {
    let mut inputs = Vec::new();
    for input in &entry.inputs {
        let (text, plain) = (&input.text, entry.opening.parse(&input.text).ok());
        if input.refusal == Some(RefusalCode::NotYourTurn) {
            return Err(reach::ONLY_MOVES);
        }
        // An event holds only the start of a long input.
        let is_odd = text.contains(|c| is_unprintable(c) || c == '\u{a0}') || text.ends_with('…');
        if is_odd || tidy(text) != *text && !text.trim().is_empty() {
            return Err(UNTIDY);
        }
        inputs.push(plain.unwrap_or_else(|| text.clone()));
    }
    let trace = Trace::opening(&*entry.opening).playing(inputs, &*entry.opening);
    let mut people = entry.opening.clone();
    for seat in people.info().seats() {
        people.set_player(seat, Player::person("")).map_err(|_| reach::ONLY_MOVES)?;
    }
    let recorded = trace.answers_of(&mut *people);
    let checked = |trace: Trace| {
        Some((trace.answers().ok().filter(|answers| go_alike(answers, &recorded))?, trace))
    };
    let (ours, trace) = checked(trace).ok_or(OTHER_LIST)?;
    let (ours, trace) = match house.adopt(&trace) {
        Some(same) if same == trace => (ours, trace),
        adopted => adopted.and_then(checked).ok_or(OTHER_RULES)?,
    };
    Ok((trace, ours))
}
