//! Steps for the games room. They type into it and read its plain face.

mod visit;

pub(in crate::spec) use visit::RoomWorld;

use super::{Call, Check, Definition, given, mentions, same, spaced, then, when};
use crate::engine::Seat;
use crate::players::{Email, Name};
use crate::spec::outcome::{Failure, Frame};
use crate::spec::world::World;

/// The most times that a step repeats its lines.
const MOST_TIMES: usize = 1000;

pub(super) const STEPS: &[Definition] = &[
    given("{string} has signed up with {string}", "A name and an email.", |world, call| {
        let (name, email) = (Name::parse(call.text(0))?, Email::parse(call.text(1))?);
        Ok(world.room.players()?.sign_up(name, email).map(drop)?)
    }),
    given("the domain {string} does not exist", "Every other one does.", |world, call| {
        world.room.outside().missing_domains.push(call.text(0).to_lowercase());
        Ok(())
    }),
    given("player {int} wins every toss", "1 or 2, from the next game set up.", |world, call| {
        let seat = call.value::<std::num::NonZeroU8>(0)?.get() - 1;
        world.room.change(|all| all.settings = all.settings.clone().first(Seat::new(seat)));
        Ok(())
    }),
    given("the room's secret word is {string}", "For games set up in the menus.", |world, call| {
        world.room.change(|all| all.settings = all.settings.clone().secret(call.text(0)));
        Ok(())
    }),
    given("the room's date is {string}", "Such as 2027-01-31.", |world, call| {
        let date = call.value(0)?;
        world.room.change(|all| all.today = Some(date));
        Ok(())
    }),
    given("I have typed {string}", "One line, on the way to the point.", |world, call| {
        prepare(world, &[call.text(0)])
    }),
    given("I have typed each of {string}", "Lines, with commas between.", |world, call| {
        prepare(world, &lines(call))
    }),
    when("I enter the games room", "Typing enters it too.", |world, _| answer(world, &[])),
    when("I type {string}", "One line.", |world, call| answer(world, &[call.text(0)])),
    when("I type each of {string}", "Lines, with commas between.", |world, call| {
        answer(world, &lines(call))
    }),
    when("I type each of {string} {int} times", "The same lines again.", |world, call| match call
        .value(1)?
    {
        times @ ..=MOST_TIMES => answer(world, &lines(call).repeat(times)),
        _ => Err(format!("Lines can be typed at most {MOST_TIMES} times.").into()),
    }),
    when("I come back later", "Starts afresh on the same store, with no goodbye.", |world, _| {
        world.room.vanish();
        answer(world, &[])
    }),
    when("{int} second(s) pass(es) in the room", "Moves the room's clock on.", |world, call| {
        let seconds = call.value(0)?;
        let mut outside = world.room.outside();
        outside.seconds = outside.seconds.saturating_add(seconds);
        Ok(())
    }),
    when("the store stops taking results", "As in a network outage.", |world, _| {
        world.room.outside().store_down = true;
        Ok(())
    }),
    when("the store takes results again", "The outage ends.", |world, _| {
        world.room.outside().store_down = false;
        Ok(())
    }),
    then("the room should say {string}", "In answer to the latest step.", |world, call| {
        mentions("The room's answer", call.text(0), &world.room.said)
    }),
    then("the room should show:", "Whole lines in a row; spacing does not matter.", shows)
        .with_doc_string(),
    then("the room should be closed", "It has been left.", |world, _| {
        same("The room", "closed", if world.room.is_closed() { "closed" } else { "open" })
    }),
    then("{string} should be registered to {string}", "An email and a name.", |world, call| {
        let account = world.room.players()?.account(&Email::parse(call.text(0))?)?;
        same("The name", call.text(1), account.name)
    }),
];

fn lines<'a>(call: &'a Call<'_>) -> Vec<&'a str> {
    call.text(0).split(',').map(str::trim).collect()
}

/// Fails if the room objects, since the scenario would then go on from the wrong place.
fn prepare(world: &mut World, lines: &[&str]) -> Check {
    for line in lines {
        if let Some(objection) = world.room.type_lines(&[line])? {
            return Err(format!("\"{line}\" was not accepted: {objection}").into());
        }
    }
    Ok(())
}

fn answer(world: &mut World, lines: &[&str]) -> Check {
    world.room.type_lines(lines)?;
    let said: Vec<_> = world.room.said.trim_matches('\n').lines().collect();
    // The end is what the next step is about.
    let shown = &said[said.len().saturating_sub(16)..];
    let cut = if shown.len() < said.len() { "…\n" } else { "" };
    world.show(Frame::text(format!("{cut}{}", shown.join("\n"))));
    Ok(())
}

fn shows(world: &mut World, call: &Call<'_>) -> Check {
    let tidy = |text: &str| -> Vec<String> {
        text.lines().map(spaced).filter(|line| !line.is_empty()).collect()
    };
    let (wanted, said) = (tidy(call.doc_string()), tidy(&world.room.said));
    if wanted.is_empty() {
        return Err("Any answer shows no lines, so this step could not fail.".into());
    }
    match said.windows(wanted.len()).any(|lines| lines == wanted) {
        true => Ok(()),
        false => Err(Failure::differs("The room's answer", call.doc_string(), &world.room.said)),
    }
}
