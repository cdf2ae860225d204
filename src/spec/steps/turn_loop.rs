//! The turn loop: queue inputs, let the game run, then follow its events in order.

use super::{Call, Check, Definition, given, same, then, when};
use crate::engine::{Event, Level, Player, Seat, Status};
use crate::spec::outcome::{Failure, Frame};
use crate::spec::world::World;

pub(super) const STEPS: &[Definition] = &[
    given("I will mark position number {string}", "Queues an input for my next turn.", queue),
    given("I will enter {string}", "The same, for any game.", queue),
    when(
        "the game continues/continuous",
        "Runs until the game ends or my queued inputs run out. Unless a step has seated the \
         players, the perfect computer has X or R. Each check below finds its event after the \
         one that the check before it matched.",
        |world, _| continues(world),
    ),
    then("player {string} should go next", "That player is asked to move.", |world, call| {
        let seat = world.seat(call.text(0))?;
        let wanted = format!("{} to move", call.text(0));
        next(world, &wanted, |event| *event == Event::Turn { seat })
    }),
    then("I should go next", "A person is asked to move.", |world, _| {
        let players = world.game()?.players().to_vec();
        let mine = |seat: &Seat| players[seat.index()].level().is_none();
        next(world, "my turn", |event| matches!(event, Event::Turn { seat } if mine(seat)))
    }),
    then("the grid/board should update", "The board is shown.", |world, _| {
        next(world, "the board", |event| matches!(event, Event::Shown { .. }))
    }),
    then("the next position number provided should be {string}", "A person types this.", input),
    then("the next input provided should be {string}", "The same, for any game.", input),
    then("the position number should be invalid", "An input is refused.", |world, _| {
        next(world, "a refusal", |event| matches!(event, Event::Refused { .. }))
    }),
    then(
        "the input should be invalid as {string}",
        "One is refused with this code.",
        |world, call| {
            let code = call.text(0);
            next(
                world,
                &format!("a refusal as \"{code}\""),
                |event| matches!(event, Event::Refused { refusal, .. } if refusal.code().as_str() == code),
            )
        },
    ),
    then("the game should be terminal next", "The game ends.", |world, _| {
        next(world, "the end of the game", |event| matches!(event, Event::Ended { .. }))
    }),
    then("the events should be:", "Every event so far, one a row.", |world, call| {
        same("The list of events", super::setup::lines(call), transcript(world)?.join("\n"))
    })
    .with_table(),
];

fn queue(world: &mut World, call: &Call<'_>) -> Check {
    world.queue.push_back(call.text(0).to_owned());
    world.loop_is_owed = true;
    Ok(())
}

fn input(world: &mut World, call: &Call<'_>) -> Check {
    let typed = call.text(0);
    next(
        world,
        &format!("the input \"{typed}\""),
        |event| matches!(event, Event::Input { text, .. } if text == typed),
    )
}

fn continues(world: &mut World) -> Check {
    let seated = !(world.plan.names.is_empty() && world.plan.computers.is_empty());
    let game = world.play()?;
    if !seated && game.players().len() > 1 {
        game.set_player(Seat::FIRST, Player::computer(Level::Perfect))?;
    }
    // The story starts at the present board, or a check could match the moves that led to it.
    let shown = world.events.iter().rposition(|event| matches!(event, Event::Shown { .. }));
    world.events.drain(..shown.unwrap_or_default());
    (world.cursor, world.loop_is_owed) = (0, false);
    filmed(world, |world| {
        loop {
            world.game()?.advance();
            if world.game()?.status().is_over() {
                return Ok(());
            }
            let Some(text) = world.queue.pop_front() else { return Ok(()) };
            world.answer = Some(world.game()?.play(&text));
        }
    })
}

/// Runs `action`, and shows a frame for each move and refusal in it.
pub(super) fn filmed(world: &mut World, action: impl FnOnce(&mut World) -> Check) -> Check {
    let mut board = world.screen()?;
    let start = world.events.len();
    action(world)?;
    let (lines, view) = (transcript(world)?, world.game()?.view());
    let (mut frames, mut caption) = (Vec::new(), String::new());
    for (event, line) in world.events.iter().zip(lines).skip(start) {
        match event {
            Event::Played { .. } => caption = format!("{line}."),
            Event::Refused { refusal, .. } => {
                frames.push(Frame::board(board.clone(), format!("Refused: {refusal}")));
            }
            Event::Shown { screen } => {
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
    Ok(())
}

/// The events in words.
fn transcript(world: &mut World) -> Result<Vec<String>, Failure> {
    let game = world.game()?;
    let (info, players) = (game.info(), game.players().to_vec());
    let who = |seat: &Seat| match info.mark(*seat) {
        Some(mark) => mark,
        None if players[seat.index()].level().is_some() => "The computer",
        None => "The player",
    };
    let line = |event: &Event| match event {
        Event::Shown { .. } => "The board is shown".to_owned(),
        Event::Turn { seat } => format!("{} is to move", who(seat)),
        Event::Input { seat, text } => format!("{} types \"{text}\"", who(seat)),
        Event::Refused { refusal, .. } => format!("It is refused as \"{}\"", refusal.code()),
        Event::Played { seat, text } => format!("{} plays {text}", who(seat)),
        Event::Undone { moves } => format!("Moves taken back: {moves}"),
        Event::Ended { status: Status::Won(seat) } => format!("{} wins", who(seat)),
        Event::Ended { status: Status::Drawn } => "The game is drawn".to_owned(),
        Event::Ended { .. } => "The game is lost".to_owned(),
    };
    Ok(world.events.iter().map(line).collect())
}

fn next(world: &mut World, wanted: &str, is_it: impl Fn(&Event) -> bool) -> Check {
    world.game()?;
    if let Some(found) = world.events.iter().skip(world.cursor).position(is_it) {
        world.cursor += found + 1;
        return Ok(());
    }
    let mut message = format!("Looked for {wanted}, and found none. The whole transcript:");
    for (number, line) in (1..).zip(transcript(world)?) {
        let note = if number == world.cursor { "  <- the last event matched" } else { "" };
        message += &format!("\n{number:>3}. {line}{note}");
    }
    Err(message.into())
}
