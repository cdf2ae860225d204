//! The turn loop: queue inputs, let the game run, then follow its events in order. Each check looks
//! at the next event of its kind, after the one that the check before it matched.

use cucumber::gherkin::Step;
use cucumber::{given, then, when};
use parlour_engine::screen::Layout;
use parlour_engine::{Event, Seat, Status};

use super::expect::{assert_same, lines};
use super::parameters::{AnyPlayer, Entry, Text, Value};
use crate::evidence::Frame;
use crate::world::journal::Seen;
use crate::world::{Followed, GameWorld, LOOP_IS_OWED};

/// Queues an input for my next turn.
#[given(expr = "I will mark/enter (the ){entry} {value}")]
fn will_enter(world: &mut GameWorld, entry: Entry, input: Value) {
    expect_entry(world, &entry);
    world.story().enqueue(input.0);
}

/// Plays until the game ends or my inputs run out, against the perfect computer if nobody is seated.
#[when(expr = "the game continues")]
fn continues(world: &mut GameWorld) {
    world.begin_loop();
    filming(world, GameWorld::run_loop);
}

/// Checks whose turn is next; the first such check may pass over the computer's opening turn.
#[then(expr = "{player} should go next")]
fn goes_next(world: &mut GameWorld, player: AnyPlayer) {
    world.sees(Seen::Turn);
    let (own, players) = (world.seat(&player.0), world.game().players().to_vec());
    let is_person = |seat: Seat| players[seat.index()].level().is_none();
    let followed = world.story().turn(|seat| seat == own, is_person);
    let name = world.game().info().mark(own).unwrap_or("the player");
    expect(world, &format!("{name} to move"), followed);
}

/// Checks that the board is shown next, with no refusal before it.
#[then(expr = "the board/grid should update")]
fn updates(world: &mut GameWorld) {
    world.sees(Seen::Board);
    let followed = world.story().update();
    expect(world, "an update of the board", followed);
}

/// Checks the next thing that a person types.
#[then(expr = "the next {entry} provided should be {value}")]
fn next_input_is(world: &mut GameWorld, entry: Entry, input: Value) {
    expect_entry(world, &entry);
    let followed = world.story().input(&input.0);
    expect(world, &format!("the input \"{}\"", input.0), followed);
}

/// Checks that the input just named, or else the next one, is refused.
#[then(expr = "the {entry} should be invalid")]
fn is_invalid(world: &mut GameWorld, entry: Entry) {
    expect_refusal(world, &entry, None);
}

/// Checks that it is refused with this code.
#[then(expr = "the {entry} should be invalid as {text}")]
fn is_invalid_as(world: &mut GameWorld, entry: Entry, code: Text) {
    expect_refusal(world, &entry, Some(&code.0));
}

/// Checks that the turn under way ends the game.
#[then(expr = "the game should be terminal next")]
fn is_terminal_next(world: &mut GameWorld) {
    world.sees(Seen::Result);
    let followed = world.story().end();
    expect(world, "the end of the game", followed);
}

/// Checks every event so far, one a row.
#[then(expr = "the events should be(:)")]
fn events_are(world: &mut GameWorld, step: &Step) {
    world.sees(Seen::InPart);
    assert_same("The list of events", lines(step), transcript(world).join("\n"));
    world.has_checked_refusal();
}

/// Fails if the step has another game's word for an input.
fn expect_entry(world: &mut GameWorld, entry: &Entry) {
    match (entry.0.as_str(), world.view().screen.layout) {
        ("input", _) | ("position number", Layout::Grid) | ("column", Layout::Discs) => {}
        ("word", Layout::Tiles | Layout::Blanks) | ("letter", Layout::Blanks) => {}
        (what, _) => world.lacks(&format!("{what} to type. Say \"input\"")),
    }
}

fn expect_refusal(world: &mut GameWorld, entry: &Entry, code: Option<&str>) {
    world.sees(Seen::Result);
    expect_entry(world, entry);
    let followed = world.story().refusal(|own| code.is_none_or(|code| own.code().as_str() == code));
    let reason = code.map_or("of the input".to_owned(), |code| format!("as \"{code}\""));
    expect(world, &format!("a refusal {reason}"), followed);
    world.has_checked_refusal();
}

/// Shows a frame for each move and refusal that `play` makes.
pub(super) fn filming(world: &mut GameWorld, play: impl FnOnce(&mut GameWorld)) {
    let (mut board, start) = (world.view().screen, world.story().events.len());
    play(world);
    let (lines, view) = (transcript(world), world.view());
    let (info, players) = (world.game().info(), world.game().players().to_vec());
    let whose = |seat: Seat| {
        let who = if players[seat.index()].level().is_some() { "computer" } else { "person" };
        info.mark(seat).map_or(String::new(), |mark| format!("{mark}, the {who}"))
    };
    let (mut frames, mut caption, mut mover) = (Vec::new(), String::new(), String::new());
    for (event, line) in world.story().events.iter().zip(lines).skip(start) {
        match event {
            Event::Input { seat, .. } => mover = whose(*seat),
            Event::Played { seat, .. } => (caption, mover) = (format!("{line}."), whose(*seat)),
            Event::Refused { refusal, .. } => {
                let frame = Frame::board(board.clone(), format!("Refused: {refusal}"));
                frames.push(Frame { mover: mover.clone(), ..frame });
            }
            Event::Shown { screen, .. } => {
                board = screen.clone();
                frames
                    .push(Frame { mover: mover.clone(), ..Frame::board(board.clone(), &caption) });
            }
            Event::Ended { .. } => {
                if let Some(frame) = frames.last_mut() {
                    frame.caption += &format!(" {}", view.headline);
                }
            }
            _ => {}
        }
    }
    frames.into_iter().for_each(|frame| world.show(frame));
}

/// The events in words.
fn transcript(world: &mut GameWorld) -> Vec<String> {
    let game = world.game();
    let (info, players) = (game.info(), game.players().to_vec());
    let who = |seat: &Seat| match info.mark(*seat) {
        Some(mark) => mark,
        None if players[seat.index()].level().is_some() => "The computer",
        None => "The player",
    };
    let line = |event: &Event| match event {
        Event::Shown { .. } => "The board is shown".to_owned(),
        Event::Turn { seat, .. } => format!("{} is to move", who(seat)),
        Event::Input { seat, text, .. } => format!("{} types \"{text}\"", who(seat)),
        Event::Refused { refusal, .. } => format!("It is refused as \"{}\"", refusal.code()),
        Event::Played { seat, text, .. } => format!("{} plays {text}", who(seat)),
        Event::Revealed { seat, text, .. } => format!("{} played {text}", who(seat)),
        Event::Resigned { seat, .. } => format!("{} resigns", who(seat)),
        Event::Undone { moves, .. } => format!("Moves taken back: {moves}"),
        Event::Ended { status: Status::Won(seat), .. } => format!("{} wins", who(seat)),
        Event::Ended { status: Status::Drawn, .. } => "The game is drawn".to_owned(),
        Event::Ended { .. } => "The game is lost".to_owned(),
        other => format!("{other:?}"),
    };
    world.story().events.iter().map(line).collect()
}

/// Fails with what came instead, and the whole transcript.
fn expect(world: &mut GameWorld, wanted: &str, followed: Followed) {
    let Err(found) = followed else { return };
    assert!(!world.story().is_loop_owed(), "{LOOP_IS_OWED}");
    let (lines, (start, matched)) = (transcript(world), world.story().progress());
    let instead =
        found.map_or("and found none".to_owned(), |at| format!("but found: {}", lines[at]));
    let mut message = format!("Looked for {wanted}, {instead}. The whole transcript:");
    for (index, line) in lines.iter().enumerate() {
        let note = match Some(index) {
            here if here == found => "  <- found instead",
            here if here == matched => "  <- the last event matched",
            _ if index == start => "  <- the story starts here",
            _ => "",
        };
        message += &format!("\n{:>3}. {line}{note}", index + 1);
    }
    panic!("{message}");
}
