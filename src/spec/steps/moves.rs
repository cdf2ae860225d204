//! Steps that act on the match.

use super::{Check, Definition, given, turn_loop, when};
use crate::engine::Level;
use crate::engine::screen::Cell;
use crate::spec::outcome::Frame;
use crate::spec::world::World;

pub(super) const STEPS: &[Definition] = &[
    given(
        "the moves {string} have been played",
        "Plays moves, split at spaces, each as whoever is to move. Fails if one is refused.",
        |world, call| {
            for (number, text) in (1..).zip(call.text(0).split_whitespace()) {
                let played = world.play()?.play(text.trim_end_matches(','));
                played.map_err(|refusal| {
                    let code = refusal.code();
                    format!("Move {number}, \"{text}\", was refused as \"{code}\": {refusal}")
                })?;
                world.answer = Some(Ok(()));
            }
            Ok(())
        },
    ),
    when(
        "I play {string}",
        "Types this as whoever is to move. A refusal does not fail the step. In quotes, \\r, \\t \
         and \\\" are a carriage return, a tab and a quote.",
        |world, call| {
            world.answer = Some(world.play()?.play(call.text(0)));
            Ok(())
        },
    ),
    when("{string} plays {string}", "Types this as one player, in turn or not.", |world, call| {
        let seat = world.seat(call.text(0))?;
        world.answer = Some(world.play()?.play_as(seat, call.text(1)));
        Ok(())
    }),
    when(
        "I ask whether I may play {string}",
        "Has the move accepted or refused without playing it.",
        |world, call| {
            world.answer = Some(world.play()?.check(call.text(0)));
            Ok(())
        },
    ),
    when("the computer moves", "Plays perfectly for whoever is to move.", |world, _| {
        computer_moves(world, Level::Perfect)
    }),
    when(
        "the {word} computer moves",
        "Plays for whoever is to move at a level: random, easy, medium, hard or perfect.",
        |world, call| computer_moves(world, call.value(0)?),
    ),
    when(
        "the {word} computer plays to the end",
        "Plays every remaining move, for every seat, at that level.",
        |world, call| {
            let level = call.value(0)?;
            turn_loop::filmed(world, |world| {
                computer_moves(world, level)?;
                while !world.game()?.status().is_over() {
                    computer_moves(world, level)?;
                }
                Ok(())
            })
        },
    ),
    when("I ask for a hint", "Asks on behalf of whoever is to move.", |world, _| {
        world.hint = Some(world.play()?.hint());
        Ok(())
    }),
    when("I undo", "Takes a move back. This is accepted or refused as a move is.", |world, _| {
        world.answer = Some(world.play()?.undo());
        Ok(())
    }),
    when(
        "I clear the game",
        "Abandons the game for a new one, as Clear and Play again do.",
        |world, _| Ok(world.play()?.restart()?),
    ),
    when("{int} second(s) pass(es)", "Moves the match's clock on.", |world, call| {
        world.play()?;
        world.pass_time(call.value(0)?);
        Ok(())
    }),
    when("{string} takes the seat of {string}", "Seats a person in mid-game.", |world, call| {
        let seat = world.seat(call.text(1))?;
        Ok(world.play()?.set_player(seat, call.text(0).into())?)
    }),
    when("I wipe the board in my view", "Takes a view, and empties its cells.", |world, _| {
        let mut screen = world.game()?.view().screen;
        screen.rows.iter_mut().for_each(|row| row.fill(Cell::default()));
        world.show(Frame::board(screen, "My view."));
        let board = world.screen()?;
        world.show(Frame::board(board, "The game."));
        Ok(())
    }),
    when("the game is saved and loaded", "Goes on with what the save holds.", |world, _| {
        let save = world.play()?.save();
        let loaded = world.catalog.load(&save)?;
        world.replace_game(loaded);
        Ok(())
    }),
    when("I load the save:", "Goes on with this save.", |world, call| {
        let loaded = world.catalog.load(call.doc_string())?;
        world.replace_game(loaded);
        world.play().map(drop)
    })
    .with_doc_string(),
];

fn computer_moves(world: &mut World, level: Level) -> Check {
    world.play()?.play_computer(level)?;
    world.answer = Some(Ok(()));
    Ok(())
}
