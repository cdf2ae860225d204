//! The turn loop: queue inputs, let the game run, then follow its events in order.

use cucumber::gherkin::Step;
use cucumber::{given, then, when};
use parlour_engine::{Event, Level, Player, Screen, Seat, Status};

use super::parameters::{AnyPlayer, Code, Input};
use super::{Outcome, lines, same_lines};
use crate::outcome::Frame;
use crate::world::{Followed, GameWorld, LOOP_IS_OWED, Who};

/// Queues an input for my next turn.
#[given(expr = "I will mark position number {input}")]
#[given(expr = "I will enter {input}")]
fn queue(world: &mut GameWorld, input: Input) {
    world.queue.push_back(input.text);
    world.loop_is_owed = true;
}

/// Runs until the game ends or my queued inputs run out. Unless a step has seated the players, the
/// perfect computer has X or R. Each check below then looks at the next event of its kind, after
/// the one that the check before it matched. Without this step, they start at the latest input.
#[when(expr = "the game continues/continuous")]
fn continues(world: &mut GameWorld) -> Outcome {
    let seated = !(world.plan.names.is_empty() && world.plan.computers.is_empty());
    let game = world.play();
    if !seated && game.players().len() > 1 {
        game.set_player(Seat::FIRST, Player::computer(Level::Perfect))?;
    }
    world.story().begin_loop();
    world.loop_is_owed = false;
    let opening = opening(world);
    world.game().advance();
    while !world.game().status().is_over()
        && let Some(text) = world.queue.pop_front()
    {
        world.attempt(|game| game.play(&text));
        world.game().advance();
    }
    world.story().end_loop();
    frames(world, opening);
    Ok(())
}

/// The next turn is this player's; "I" am any person, unless I have said who. Only the first check
/// of a story may pass over a turn, and only the computer's opening one.
#[then(expr = "{player} should go next")]
fn goes_next(world: &mut GameWorld, player: AnyPlayer) {
    let players = world.game().players().to_vec();
    let is_person = |seat: Seat| players[seat.index()].level().is_none();
    let (wanted, followed) = match player.0 {
        Who::Me if world.me.is_none() => {
            ("my turn".to_owned(), world.story().turn(is_person, is_person))
        }
        who => {
            let own = world.seat(&who);
            let mark = world.game().info().mark(own);
            let wanted = format!("{} to move", mark.unwrap_or(players[own.index()].name()));
            (wanted, world.story().turn(|seat| seat == own, is_person))
        }
    };
    expect(world, &wanted, followed);
}

/// The board is shown next, with no refusal before it. The board with which the loop opens counts
/// only if another follows.
#[then(expr = "the grid/board should update")]
fn updates(world: &mut GameWorld) {
    let followed = world.story().update();
    expect(world, "an update of the board", followed);
}

/// The next thing that a person types.
#[then(expr = "the next position number provided should be {input}")]
#[then(expr = "the next input provided should be {input}")]
fn next_input(world: &mut GameWorld, input: Input) {
    let followed = world.story().input(&input.text);
    expect(world, &format!("the input \"{}\"", input.text), followed);
}

/// The input just named is refused; if none was named, the next one.
#[then(expr = "the (position )number/input should be invalid")]
fn invalid(world: &mut GameWorld) {
    let followed = world.story().refusal(|_| true);
    expect(world, "a refusal of the input", followed);
}

/// It is refused with this code.
#[then(expr = "the input should be invalid as {code}")]
fn invalid_as(world: &mut GameWorld, code: Code) {
    let followed = world.story().refusal(|refusal| refusal.code().as_str() == code.code);
    expect(world, &format!("a refusal as \"{}\"", code.code), followed);
}

/// The turn that is under way ends the game.
#[then(expr = "the game should be terminal next")]
fn terminal_next(world: &mut GameWorld) {
    let followed = world.story().end();
    expect(world, "the end of the game", followed);
}

/// Every event so far, one a row.
#[then(expr = "the events should be(:)")]
fn events(world: &mut GameWorld, step: &Step) {
    let transcript = transcript(world).join("\n");
    same_lines(world, "The list of events", &lines(step), &transcript);
}

/// The board as it stands, and how many events led to it.
pub(super) fn opening(world: &mut GameWorld) -> (Screen, usize) {
    (world.screen(), world.story().events.len())
}

/// Shows a frame for each move and refusal since the opening.
pub(super) fn frames(world: &mut GameWorld, (mut board, start): (Screen, usize)) {
    let (lines, view) = (transcript(world), world.game().view());
    let (mut frames, mut caption) = (Vec::new(), String::new());
    for (event, line) in world.story().events.iter().zip(lines).skip(start) {
        match event {
            Event::Played { .. } => caption = format!("{line}."),
            Event::Refused { refusal, .. } => {
                frames.push(Frame::board(board.clone(), format!("Refused: {refusal}")));
            }
            Event::Shown { screen, .. } => {
                board = screen.clone();
                frames.push(Frame::board(board.clone(), &caption));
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
    assert!(!world.loop_is_owed, "{LOOP_IS_OWED}");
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
