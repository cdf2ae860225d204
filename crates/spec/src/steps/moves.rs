//! Steps that act on the match.

use cucumber::{given, when};
use parlour_engine::screen::{Cell, Layout};
use parlour_engine::{Level, Status};

use super::parameters::{ComputerLevel, Count, Input, Moves, Numbers, PlayerName, Text};
use super::{Outcome, screen_with, turn_loop};
use crate::outcome::Frame;
use crate::world::{GameWorld, Who};

/// Plays moves in order, each as whoever is to move. Fails if one is refused.
#[given(expr = "the( following) moves/guesses {moves} (have )been/are played/made")]
#[when(expr = "I/we play the moves {moves}")]
pub(super) fn moves_played(world: &mut GameWorld, moves: Moves) {
    for (number, text) in (1..).zip(&moves.0) {
        if let Err(refusal) = world.play().play(text) {
            panic!("Move {number}, \"{text}\", was refused as \"{}\": {refusal}", refusal.code());
        }
    }
}

/// Plays a move for a player, as soon as it is their turn. Fails if it is refused.
#[given(expr = "{name} has( already) played/marked/taken/chosen {input}")]
fn has_played(world: &mut GameWorld, name: PlayerName, input: Input) {
    let waiting = std::mem::take(&mut world.waiting);
    let text = typed(world, input);
    world.waiting = waiting;
    has_played_each(world, name, Numbers(vec![text]));
}

/// Several moves of one player, which take turns with those that other such steps give the other.
#[given(expr = "{name} has( already)( played)( marked)( taken) {numbers}")]
fn has_played_each(world: &mut GameWorld, name: PlayerName, moves: Numbers) {
    let mut waiting = std::mem::take(&mut world.waiting);
    let seat = world.seat(&name.0);
    waiting.extend(moves.0.into_iter().map(|text| (seat, text)));
    while let status = world.game().status()
        && let Some(next) =
            waiting.iter().position(|&(seat, _)| status == Status::Turn(seat) || status.is_over())
    {
        moves_played(world, Moves(vec![waiting.remove(next).1]));
    }
    world.waiting = waiting;
}

/// Plays one move for whoever is to move. Fails if it is refused.
#[given(expr = "I have( already) played/marked/taken/chosen {input}")]
fn have_played(world: &mut GameWorld, input: Input) {
    play(world, input);
    super::refusals::accepted(world);
}

/// Types this as whoever is to move. A refusal does not fail this step.
#[when(expr = "I( try to) play/choose/pick/mark/take/try/move {input}( again)")]
pub(super) fn play(world: &mut GameWorld, input: Input) {
    let text = typed(world, input);
    world.mover = world.mover.or(world.game().status().to_move().ok());
    world.attempt(|game| game.play(&text));
}

/// Types this as one player, in turn or not. A refusal does not fail this step.
#[when(
    expr = "{name}( tries to) play(s)/choose(s)/pick(s)/mark(s)/take(s)/tries/move(s) {input}( again)"
)]
pub(super) fn play_as(world: &mut GameWorld, name: PlayerName, input: Input) {
    let (seat, text) = (world.seat(&name.0), typed(world, input));
    world.attempt(|game| game.play_as(seat, &text));
}

/// Has the move accepted or refused without playing it.
#[when(expr = "I ask whether I may play {input}")]
fn ask(world: &mut GameWorld, input: Input) {
    let text = typed(world, input);
    world.attempt(|game| game.check(&text));
    world.story().start_here();
}

/// Plays perfectly for whoever is to move.
#[when(expr = "the computer moves/plays/replies/responds")]
#[when(expr = "the computer makes/plays a/its move")]
fn perfect_move(world: &mut GameWorld) -> Outcome {
    computer_move(world, ComputerLevel(Level::Perfect))
}

/// Plays at a level for whoever is to move.
#[when(expr = "the {level} computer moves/plays/replies")]
fn computer_move(world: &mut GameWorld, level: ComputerLevel) -> Outcome {
    Ok(world.play().play_computer(level.0)?)
}

/// Plays every remaining move, for every seat, at that level.
#[when(expr = "the {level} computer plays to the end")]
fn play_to_the_end(world: &mut GameWorld, level: ComputerLevel) -> Outcome {
    let opening = turn_loop::opening(world);
    world.play().play_computer(level.0)?;
    while !world.game().status().is_over() {
        world.game().play_computer(level.0)?;
    }
    turn_loop::frames(world, opening);
    Ok(())
}

/// Asks on behalf of whoever is to move.
#[when(expr = "I ask for a hint")]
fn ask_for_hint(world: &mut GameWorld) {
    world.hint = Some(world.play().hint());
}

/// Takes a move back. This is accepted or refused as a move is.
#[when(expr = "I undo( the)( my)( last)( move)")]
fn undo(world: &mut GameWorld) {
    world.attempt(|game| game.undo());
}

/// Gives up as one player, in turn or not. This is accepted or refused as a move is.
#[when(expr = "{name} resigns/resigned")]
#[when(expr = "{name} gives up")]
fn resigns(world: &mut GameWorld, name: PlayerName) {
    let seat = world.seat(&name.0);
    world.attempt(|game| game.resign(seat));
}

/// Gives up as myself or, if that is not clear, as the person to move.
#[when(expr = "I resign")]
#[when(expr = "I give up")]
fn resign(world: &mut GameWorld) {
    let seat = match world.me {
        Some(_) => world.seat(&Who::Me),
        None => world.mover.unwrap_or(world.game().acting_seat()),
    };
    world.mover = Some(seat);
    world.attempt(|game| game.resign(seat));
}

/// Abandons the game for a new one, as Clear and Play again do.
#[when(expr = "I clear/restart the game")]
fn clear(world: &mut GameWorld) -> Outcome {
    Ok(world.play().restart()?)
}

/// Moves the match's clock on.
#[when(expr = "{count} second(s) pass(es)")]
fn time_passes(world: &mut GameWorld, seconds: Count) {
    world.play();
    world.pass_time(seconds.0 as u64);
}

/// Seats a person in mid-game.
#[when(expr = "{text} takes the seat of {name}")]
fn take_seat(world: &mut GameWorld, person: Text, name: PlayerName) -> Outcome {
    let seat = world.seat(&name.0);
    Ok(world.play().set_player(seat, person.0.into())?)
}

/// Takes a view, empties its cells, and draws it beside the game.
#[when(expr = "I wipe the board in my view")]
fn wipe_view(world: &mut GameWorld) {
    let (mut mine, board) = (world.screen(), world.screen());
    mine.rows.iter_mut().for_each(|row| row.fill(Cell::default()));
    world.show(Frame::board(mine, "My view."));
    world.show(Frame::board(board, "The game."));
}

/// The text of an input. If the step calls it a column or a position, the game must have those.
pub(super) fn typed(world: &mut GameWorld, input: Input) -> String {
    if input.is_place {
        return numbered_place(world, &input);
    }
    match input.is_column {
        Some(true) => drop(screen_with(world, Layout::Discs, "columns to choose")),
        Some(false) => drop(screen_with(world, Layout::Grid, "numbered positions")),
        None => {}
    }
    input.text
}

/// The number of a place such as "top left corner" or "middle column".
fn numbered_place(world: &mut GameWorld, place: &Input) -> String {
    let by_column = world.screen().layout == Layout::Discs
        && !place.text.contains("top")
        && !place.text.contains("bottom");
    let rows = match place.is_column.unwrap_or(by_column) {
        true => screen_with(world, Layout::Discs, "columns to choose").rows[..1].to_vec(),
        false => screen_with(world, Layout::Grid, "numbered positions").rows,
    };
    let along = |[first, last]: [&str; 2], length: usize| match (
        place.text.contains(first),
        place.text.contains(last),
    ) {
        (true, _) => 0,
        (_, true) => length - 1,
        _ if length % 2 == 1 => length / 2,
        _ => panic!("This board has no middle. Give a number."),
    };
    let (y, x) = (along(["top", "bottom"], rows.len()), along(["left", "right"], rows[0].len()));
    (y * rows[0].len() + x + 1).to_string()
}
