//! Steps for the games room. They type into it and read its plain face. Once it has played, the
//! checks of a game see the one that it played last.

use cucumber::gherkin::Step;
use cucumber::{given, then, when};
use parlour_engine::Seat;
use parlour_players::{Email, Name};
use parlour_room::Environment;

use super::parameters::{Count, Text};
use super::{Outcome, doc_string, mentions, same, spaced};
use crate::outcome::{Failure, Frame};
use crate::world::GameWorld;

/// The most times that a step repeats its lines.
const MOST_TIMES: usize = 1000;

/// A name and an email.
#[given(expr = "{text} has signed up with {text}")]
fn signed_up(world: &mut GameWorld, name: Text, email: Text) -> Outcome {
    let (name, email) = (Name::parse(&name.0)?, Email::parse(&email.0)?);
    Ok(world.room.players().sign_up(name, email).map(drop)?)
}

/// Every other one does.
#[given(expr = "the domain {text} does not exist")]
fn missing_domain(world: &mut GameWorld, domain: Text) {
    world.room.outside().missing_domains.push(domain.0.to_lowercase());
}

/// 1 or 2, from the next game set up.
#[given(expr = "player {count} wins every toss")]
fn wins_tosses(world: &mut GameWorld, number: Count) {
    let seat = number.0.checked_sub(1).and_then(|index| u8::try_from(index).ok());
    let Some(seat) = seat else { panic!("There is no player {}. Name 1 or 2.", number.0) };
    world.room.change(|all| all.settings = all.settings.clone().first(Seat::new(seat)));
}

/// For games set up in the menus.
#[given(expr = "the room's secret word is {text}")]
fn secret(world: &mut GameWorld, word: Text) {
    world.room.change(|all| all.settings = all.settings.clone().secret(&word.0));
}

/// Such as 2027-01-31.
#[given(expr = "the room's date is {text}")]
fn today(world: &mut GameWorld, date: Text) -> Outcome {
    let date = date.0.parse()?;
    world.room.change(|all| all.now = Environment::on(date).now);
    Ok(())
}

/// One line, on the way to the point. Fails if the room objects.
#[given(expr = "I have typed {text}")]
fn have_typed(world: &mut GameWorld, line: Text) -> Outcome {
    prepare(world, &[&line.0])
}

/// Lines, with commas between. Fails if the room objects.
#[given(expr = "I have typed each of {text}")]
fn have_typed_each(world: &mut GameWorld, list: Text) -> Outcome {
    prepare(world, &lines(&list))
}

/// Typing enters it too.
#[when(expr = "I enter the games room")]
fn enter(world: &mut GameWorld) -> Outcome {
    answer(world, &[])
}

/// One line.
#[when(expr = "I type {text}")]
fn type_line(world: &mut GameWorld, line: Text) -> Outcome {
    answer(world, &[&line.0])
}

/// Lines, with commas between.
#[when(expr = "I type each of {text}")]
fn type_each(world: &mut GameWorld, list: Text) -> Outcome {
    answer(world, &lines(&list))
}

/// The same lines again.
#[when(expr = "I type each of {text} {count} times")]
fn type_repeatedly(world: &mut GameWorld, list: Text, times: Count) -> Outcome {
    assert!(times.0 <= MOST_TIMES, "Lines can be typed at most {MOST_TIMES} times.");
    answer(world, &lines(&list).repeat(times.0))
}

/// Starts afresh on the same store, with no goodbye.
#[when(expr = "I come back later")]
fn come_back(world: &mut GameWorld) -> Outcome {
    world.room.vanish();
    answer(world, &[])
}

/// Moves the room's clock on.
#[when(expr = "{count} second(s) pass(es) in the room")]
fn time_passes(world: &mut GameWorld, seconds: Count) {
    world.room.pass_time(seconds.0 as u64);
    world.follow_room();
}

/// As in a network outage.
#[when(expr = "the store stops taking results")]
fn outage(world: &mut GameWorld) {
    world.room.outside().store_down = true;
}

/// The outage ends.
#[when(expr = "the store takes results again")]
fn outage_ends(world: &mut GameWorld) {
    world.room.outside().store_down = false;
}

/// In answer to the latest step.
#[then(expr = "the room should say {text}")]
fn says(world: &mut GameWorld, words: Text) {
    mentions("The room's answer", &words.0, &world.room.said).or_fail(world);
}

/// Whole lines in a row; spacing does not matter.
#[then(expr = "the room should show(:)")]
fn shows(world: &mut GameWorld, step: &Step) {
    let tidy = |text: &str| -> Vec<String> {
        text.lines().map(spaced).filter(|line| !line.is_empty()).collect()
    };
    let (wanted, said) = (tidy(doc_string(step)), tidy(&world.room.said));
    assert!(!wanted.is_empty(), "Any answer shows no lines, so this step could not fail.");
    if !said.windows(wanted.len()).any(|lines| lines == wanted) {
        world.fail(Failure::differs("The room's answer", doc_string(step), &world.room.said));
    }
}

/// It has been left.
#[then(expr = "the room should be closed")]
fn closed(world: &mut GameWorld) {
    same("The room", "closed", if world.room.is_closed() { "closed" } else { "open" })
        .or_fail(world);
}

/// An email and a name.
#[then(expr = "{text} should be registered to {text}")]
fn registered(world: &mut GameWorld, email: Text, name: Text) -> Outcome {
    let account = world.room.players().account(&Email::parse(&email.0)?)?;
    same("The name", name.0, account.name).or_fail(world);
    Ok(())
}

fn lines(list: &Text) -> Vec<&str> {
    list.0.split(',').map(str::trim).collect()
}

/// Fails if the room objects, since the scenario would then go on from the wrong place.
fn prepare(world: &mut GameWorld, lines: &[&str]) -> Outcome {
    for line in lines {
        if let Some(objection) = world.room.type_lines(&[line])? {
            return Err(format!("\"{line}\" was not accepted: {objection}").into());
        }
    }
    world.follow_room();
    Ok(())
}

fn answer(world: &mut GameWorld, lines: &[&str]) -> Outcome {
    let is_astray = world.has_own_game() && !world.room.has_been_entered();
    if world.room.type_lines(lines)?.is_some() && is_astray {
        return Err("\"I type\" goes to the games room, which did not understand. For a move, say \"I play\".".into());
    }
    world.follow_room();
    let said: Vec<_> = world.room.said.trim_matches('\n').lines().collect();
    // The end is what the next step is about.
    let shown = &said[said.len().saturating_sub(16)..];
    let cut = if shown.len() < said.len() { "…\n" } else { "" };
    world.show(Frame::text(format!("{cut}{}", shown.join("\n"))));
    Ok(())
}
