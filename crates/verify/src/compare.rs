//! One game, played to the program, with each reply held to parlour's.

use parlour_engine::games::Hangman;
use parlour_engine::screen::{Layout, Tone};
use parlour_engine::{Game, RefusalCode};
use parlour_protocol::referee::UNSUPPORTED;

use super::program::Program;
use super::reply::Reply;
use super::trace::{Answer, Trace, play_request};

/// The first thing that is wrong with a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symptom {
    /// It will not set the game up.
    WillNotStart,
    /// It begins with another board or status, or with the other player.
    Opening,
    /// It accepts what parlour refuses with this code.
    Accepts(&'static str),
    Refuses,
    Code,
    Board,
    MissedWin,
    FalseWin,
    /// Neither side sees a win, but their statuses differ.
    Ending,
    Winner,
    Turn,
}

/// A game that ends with the request to which the program's reply differs.
#[derive(Clone, Debug)]
pub(super) struct Difference {
    pub(super) trace: Trace,
    /// parlour's answers, of which the last is disputed.
    pub(super) ours: Vec<Answer>,
    pub(super) theirs: Reply,
    pub(super) symptom: Symptom,
}

impl Difference {
    pub(super) fn disputed(&self) -> &Answer {
        &self.ours[self.trace.inputs.len()]
    }
}

/// The optional members that a program has given.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Given {
    pub(super) board: bool,
    pub(super) turn: bool,
}

#[derive(Debug)]
pub(super) enum Comparison {
    Agrees(Given),
    /// It answered "unsupported", after so many replies that agree.
    Unsupported(usize),
    Differs(Box<Difference>),
    /// The program misbehaved when this many inputs had been sent.
    BrokeOff(usize),
    /// It had already misbehaved.
    NotAsked,
}

/// `ours` is parlour's answers to `trace`.
pub(super) fn compare(program: &mut Program, trace: &Trace, mut ours: Vec<Answer>) -> Comparison {
    if program.misbehaviour.is_some() {
        return Comparison::NotAsked;
    }
    let mut given = Given::default();
    for played in 0..ours.len() {
        let input = played.checked_sub(1).map(|index| trace.inputs[index].as_str());
        let theirs = match input {
            None => program.begin(trace.request(&ours[0].screen)),
            Some(input) => program.play(play_request(input)),
        };
        let Some(theirs) = theirs else { return Comparison::BrokeOff(played) };
        if !theirs.ok
            && theirs.code.as_ref().is_some_and(|code| code.eq_ignore_ascii_case(UNSUPPORTED))
        {
            return Comparison::Unsupported(played);
        }
        given.board |= theirs.board.is_some();
        given.turn |= theirs.turn.is_some();
        if let Some(symptom) = symptom(trace, input, &ours[played], &theirs) {
            let mut trace = trace.clone();
            trace.inputs.truncate(played);
            ours.truncate(played + 1);
            return Comparison::Differs(Box::new(Difference { trace, ours, theirs, symptom }));
        }
    }
    Comparison::Agrees(given)
}

fn symptom(trace: &Trace, input: Option<&str>, ours: &Answer, theirs: &Reply) -> Option<Symptom> {
    match (ours.code(), theirs.ok) {
        (None, false) if input.is_none() => return Some(Symptom::WillNotStart),
        (None, false) => return Some(Symptom::Refuses),
        (Some(code), true) => return Some(Symptom::Accepts(code)),
        _ => {}
    }
    let (standing, has_marks) = (&ours.standing, !trace.game.marks.is_empty());
    let differs = |ours: Option<&str>, theirs: &Option<String>| {
        theirs
            .as_ref()
            .is_some_and(|theirs| !ours.is_some_and(|mark| mark.eq_ignore_ascii_case(theirs)))
    };
    let board =
        theirs.board.as_ref().filter(|rows| !is_same_board(ours, rows)).map(|_| Symptom::Board);
    let status = theirs.status.filter(|status| *status != standing.status).map(|theirs| {
        match (standing.status, theirs) {
            ("won", _) => Symptom::MissedWin,
            (_, "won") => Symptom::FalseWin,
            _ => Symptom::Ending,
        }
    });
    // A word that is shown because the game is thought lost is no fault of its own.
    let is_shown = trace.game == Hangman::INFO && theirs.status == Some("lost");
    let found = if is_shown { status.or(board) } else { board.or(status) };
    let found = found
        .or((has_marks && differs(standing.winner, &theirs.winner)).then_some(Symptom::Winner))
        .or((standing.turn.is_some() && differs(standing.turn, &theirs.turn))
            .then_some(Symptom::Turn));
    // A drawn grid can show a finished game, and what is wrong with that has a name of its own.
    let is_named = |symptom: &Symptom| standing.status != "playing" && *symptom != Symptom::Board;
    let Some(input) = input else {
        return found.map(|symptom| Some(symptom).filter(is_named).unwrap_or(Symptom::Opening));
    };
    // parlour also reads "(0, 5)" and "z9" as places. To another program they are no number.
    let is_ours_alone =
        ours.code() == Some(RefusalCode::OutOfRange.as_str()) && input.parse::<i128>().is_err();
    let code = ours.code().is_some() && !is_ours_alone && differs(ours.code(), &theirs.code);
    found.or(code.then_some(Symptom::Code))
}

/// After a loss at hangman, the word may be shown or not.
pub(super) fn is_same_board(ours: &Answer, theirs: &[String]) -> bool {
    let is = |rows: &[String]| {
        rows.len() == theirs.len()
            && rows.iter().zip(theirs).all(|(a, b)| a.to_lowercase() == b.to_lowercase())
    };
    let unshown = || {
        let cells = ours.screen.rows.iter().flatten();
        [cells.map(|cell| if cell.tone == Tone::Gray { "_" } else { &cell.text }).collect()]
    };
    is(&ours.standing.board)
        || ours.screen.layout == Layout::Blanks && ours.standing.status == "lost" && is(&unshown())
}
