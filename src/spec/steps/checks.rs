//! Checks that suit every game.

use super::{Check, Definition, mentions, same, spaced, then};
use crate::engine::{AnyMatch, Hint, Refusal, Seat, Status};
use crate::spec::outcome::Failure;
use crate::spec::world::World;

pub(super) const STEPS: &[Definition] = &[
    then("the move should be accepted", "The latest input was played.", |world, _| {
        answer(world)?
            .map_err(|it| format!("The move was refused as \"{}\": {it}", it.code()).into())
    }),
    then(
        "the move should be refused as {string}",
        "The latest input was refused with this code.",
        |world, call| same("The refusal", call.text(0), refusal(world)?.code()),
    ),
    then("the refusal should say {string}", "The whole message of that refusal.", |world, call| {
        same("The refusal", call.text(0), refusal(world)?)
    }),
    then(
        "the last move should be {string}",
        "The latest move played, by anyone.",
        |world, call| {
            let last = world.game()?.view().history.pop().ok_or("No move has been played.")?;
            same("The last move", spaced(call.text(0)), spaced(&last))
        },
    ),
    then("the moves so far should be {string}", "Every move played, in order.", |world, call| {
        let history = world.game()?.view().history.join(" ");
        same("The list of moves", spaced(call.text(0)), spaced(&history))
    }),
    then("the legal moves should be {string}", "Every move on offer, in order.", |world, call| {
        let moves = world.game()?.moves().join(" ");
        same("The list of legal moves", spaced(call.text(0)), spaced(&moves))
    }),
    then(
        "it should be the turn of {string}",
        "A player, by name or mark, is to move.",
        |world, call| expect_status(world, call.text(0), Status::Turn),
    ),
    then("{string} should have won", "A player, by name or mark, has won.", |world, call| {
        expect_status(world, call.text(0), Status::Won)
    }),
    then(
        "there should be {int} ways to play the next {int} move(s)",
        "Counts the sequences of legal moves, up to 100,000 of them.",
        |world, call| {
            let save = world.game()?.save();
            let ways = ways(world.catalog.load(&save)?, call.value(1)?)?;
            same("The number of ways", call.value::<usize>(0)?, ways)
        },
    ),
    then("the game should be in play", "The game has not ended.", |world, _| {
        state(world, "in play")
    }),
    then("the game should be won", "Somebody has won.", |world, _| state(world, "won")),
    then("the game should be drawn", "It has ended with no winner.", |world, _| {
        state(world, "drawn")
    }),
    then("the game should be lost", "The lone player has lost.", |world, _| state(world, "lost")),
    then("the game should say {string}", "The line under the board.", |world, call| {
        same("The headline", call.text(0), world.game()?.view().headline)
    }),
    then("the game should ask {string}", "The prompt for the next move.", |world, call| {
        same("The prompt", call.text(0), world.screen()?.prompt)
    }),
    then(
        "the clock should show {int} second(s)",
        "The time that the game has taken.",
        |world, call| same("The clock", call.value::<u64>(0)?, world.game()?.view().seconds),
    ),
    then(
        "the hint should be {string}",
        "The move that the latest hint suggests.",
        |world, call| same("The hint", spaced(call.text(0)), spaced(&hint(world)?.input)),
    ),
    then("the hint should say {string}", "The latest hint as a sentence.", |world, call| {
        same("The hint", call.text(0), &hint(world)?.message)
    }),
    then(
        "the hint should count {int} possible word(s)",
        "The words still possible.",
        |world, call| {
            let remaining = hint(world)?.remaining.ok_or("This game's hints count no words.")?;
            same("The number of possible words", call.value::<usize>(0)?, remaining)
        },
    ),
    then("there should be no hint", "The latest request for a hint got none.", |world, _| {
        match world.hint.as_ref().ok_or(NO_HINT_ASKED)? {
            Some(hint) => Err(format!("There is a hint: {}", hint.message).into()),
            None => Ok(()),
        }
    }),
    then(
        "the game should not start, because {string}",
        "The settings are refused, in a message that holds these words.",
        |world, call| match world.plan.start(&world.catalog) {
            Ok(_) => Err("The game starts.".into()),
            Err(cause) => mentions("The cause", call.text(0), cause),
        },
    ),
    then("the save should be:", "The match's save, to the letter.", |world, call| {
        same("The save", call.doc_string(), world.game()?.save().trim_end())
    })
    .with_doc_string(),
    then(
        "this save should be refused, because {string}:",
        "The save does not load, and the message holds these words.",
        |world, call| match world.catalog.load(call.doc_string()) {
            Ok(_) => Err("The save loads.".into()),
            Err(cause) => mentions("The cause", call.text(0), cause),
        },
    )
    .with_doc_string(),
];

const NO_HINT_ASKED: &str = "No step has asked for a hint.";

const MOST_WAYS: usize = 100_000;

fn ways(mut game: Box<dyn AnyMatch>, moves: usize) -> Result<usize, Failure> {
    game.take_events();
    let after = |text: &String| {
        let mut next = game.clone();
        next.play(text)?;
        ways(next, moves - 1)
    };
    match moves {
        0 => Ok(1),
        1 => Ok(game.moves().len()),
        _ => game.moves().iter().try_fold(0, |sum, text| match sum + after(text)? {
            sum @ ..=MOST_WAYS => Ok(sum),
            _ => Err(format!("There are over {MOST_WAYS} ways. Count fewer moves.").into()),
        }),
    }
}

fn hint(world: &World) -> Result<&Hint, Failure> {
    Ok(world.hint.as_ref().ok_or(NO_HINT_ASKED)?.as_ref().ok_or("No hint was given.")?)
}

fn answer(world: &World) -> Result<Result<(), Refusal>, Failure> {
    Ok(world.answer.clone().ok_or("No move has been tried.")?)
}

fn refusal(world: &World) -> Result<Refusal, Failure> {
    Ok(answer(world)?.err().ok_or("The move was accepted, not refused.")?)
}

fn state(world: &mut World, expected: &str) -> Check {
    let actual = match world.game()?.status() {
        Status::Turn(_) => "in play",
        Status::Won(_) => "won",
        Status::Drawn => "drawn",
        Status::Lost => "lost",
    };
    same("The game", expected, actual)
}

fn expect_status(world: &mut World, who: &str, status: fn(Seat) -> Status) -> Check {
    let expected = status(world.seat(who)?);
    let view = world.game()?.view();
    if view.status == expected {
        return Ok(());
    }
    let expected = if expected.is_over() { "have won" } else { "be to move" };
    Err(format!("{who} should {expected}, but the game says: {}", view.headline).into())
}
