//! Steps for the games room. They type into it and read its plain face. Moves go to the game that
//! it is playing, and checks see the one that it played last.

use cucumber::gherkin::Step;
use cucumber::{given, then, when};
use parlour_engine::Seat;
use parlour_players::{Email, Name};
use parlour_room::Environment;

use super::Outcome;
use super::expect::{assert_mentions, assert_same, doc_string, spaced};
use super::parameters::{Arrival, Count, Fixture, List, Person, Text};
use crate::evidence::Failure;
use crate::world::{GameWorld, Who};

/// The most times that a step repeats its lines.
const MOST_TIMES: usize = 1000;

/// Gives somebody an account before the visit.
#[given(expr = "{text} has signed up with {text}")]
fn has_signed_up(world: &mut GameWorld, name: Text, email: Text) -> Outcome {
    let (name, email) = (Name::parse(&name.0)?, Email::parse(&email.0)?);
    Ok(world.room().players().sign_up(name, email).map(drop)?)
}

/// Sets the word of its games, today's date, who wins every toss, whether its store is "up" or "down",
/// or a domain that does not exist.
#[given(expr = "the room's {fixture} is {text}")]
fn fixture_is(world: &mut GameWorld, fixture: Fixture, value: Text) -> Outcome {
    let room = world.room();
    match (fixture.0.as_str(), value.0.as_str()) {
        ("secret word", word) => {
            room.change(|all| all.settings = all.settings.clone().secret(word))
        }
        ("date", date) => {
            date.parse().map(|date| room.change(|all| all.now = Environment::on(date).now))?
        }
        ("first player", number) => {
            let seat = number.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
            let Some(seat) = seat else { panic!("There is no player {number}. Name 1 or 2.") };
            room.change(|all| all.settings = all.settings.clone().first(Seat::new(seat)));
        }
        ("store", "up" | "down") => room.outside().store_down = value.0 == "down",
        ("store", _) => panic!("The store is \"up\" or \"down\"."),
        (_, domain) => room.outside().missing_domains.push(domain.to_lowercase()),
    }
    Ok(())
}

/// Begins a visit, of which nothing but what the store holds is left for the next.
#[when(expr = "I enter the games room( again)")]
fn enters(world: &mut GameWorld) {
    world.room().vanish();
    world.type_in_room(&[], true);
}

/// Makes a choice in a menu by its words, or one in each of several, and fails if there is none such.
#[when(expr = "I choose {list} from the menu")]
fn chooses(world: &mut GameWorld, choices: List) {
    world.type_in_room(&Vec::from_iter(choices.0.iter().map(String::as_str)), true);
}

/// Answers "Have you played before?" and what follows; Ann's email is ann@example.org.
#[when(expr = "{person} {arrives}")]
fn arrives(world: &mut GameWorld, person: Person, arrival: Arrival) {
    let Who::Named(name) = &person.0 else { panic!("Give the person's name.") };
    let email = &format!("{}@example.org", name.to_lowercase());
    match arrival.0.as_str() {
        "signs up" => world.type_in_room(&["n", name, email], true),
        "logs in" => world.type_in_room(&["y", email], true),
        _ => world.type_in_room(&["play as a guest", name], true),
    }
}

/// Types one line, to which the room may object unless it is to set the scene.
#[when(expr = "I type {text}")]
fn types(world: &mut GameWorld, line: Text) {
    world.type_in_room(&[&line.0], false);
}

/// Types several lines, with commas between them, so many times.
#[when(expr = "I type each of {text} {count} time(s)")]
fn types_each(world: &mut GameWorld, list: Text, times: Count) {
    assert!(times.0 <= MOST_TIMES, "Lines can be typed at most {MOST_TIMES} times.");
    world.type_in_room(&Vec::from_iter(list.0.split(',').map(str::trim)).repeat(times.0), false);
}

/// Checks that the room's answer to the latest step holds these words.
#[then(expr = "the room should say {text}")]
fn says(world: &mut GameWorld, words: Text) {
    assert_mentions("The room's answer", &words.0, &world.room().said);
}

/// Checks that it holds these whole lines in a row, whatever their spacing.
#[then(expr = "the room should show(:)")]
fn shows(world: &mut GameWorld, step: &Step) {
    let tidy =
        |text: &str| Vec::from_iter(text.lines().map(spaced).filter(|line| !line.is_empty()));
    let (wanted, said) = (tidy(doc_string(step)), world.room().said.clone());
    assert!(!wanted.is_empty(), "Any answer shows no lines, so this step could not fail.");
    if !tidy(&said).windows(wanted.len()).any(|lines| lines == wanted) {
        Failure::differs("The room's answer", doc_string(step), &said).raise();
    }
}

/// Checks that the room has been left.
#[then(expr = "the room should be closed")]
fn is_closed(world: &mut GameWorld) {
    assert!(world.room().is_closed(), "The room should be closed, but is open.");
}

/// Checks whose account an email is.
#[then(expr = "{text} should be registered to {text}")]
fn is_registered(world: &mut GameWorld, email: Text, name: Text) -> Outcome {
    let account = world.room().players().account(&Email::parse(&email.0)?)?;
    assert_same("The name", name.0, account.name);
    Ok(())
}
