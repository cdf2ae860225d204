//! Plain lines, the room and the JSON protocol show each player what is theirs, and no more.

use std::sync::Arc;

use parlour::{Level, Player, Settings, terminal};
use parlour_room::{Environment, Room};
use serde_json::{Value, json};

use crate::{A, B, after, catalog, dealt};

fn lines(name: &str, settings: &Settings, input: &str) -> String {
    let (mut game, mut output) = (catalog().start(name, settings).unwrap(), Vec::new());
    terminal::play(&mut *game, input.as_bytes(), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

/// The faces of the hands that a text shows, where the dice were `dealt`.
fn hands(text: &str) -> Vec<usize> {
    let plain = text.replace(['|', ' '], "");
    (1..=4).filter(|face| plain.contains(&face.to_string().repeat(5))).collect()
}

#[test]
fn against_the_computer_a_player_sees_their_own_hand() {
    let settings = dealt(2).player(A, Player::computer(Level::Medium));
    assert_eq!(hands(&lines("liars-dice", &settings, "")), [2]);
}

#[test]
fn the_computers_throw_is_told_after_ones_own() {
    let settings = Settings::new().seed(1).player(A, Player::computer(Level::Easy));
    let before = lines("throws", &settings, "");
    assert!(before.contains("The computer plays a throw."), "{before}");
    assert!(!["rock", "paper", "scissors"].iter().any(|throw| before.contains(throw)), "{before}");
    assert!(lines("throws", &settings, "rock\n").contains("The computer played "));
}

#[test]
fn two_people_pass_the_screen_and_each_window_holds_one_hand() {
    let said = lines("liars-dice", &dealt(2), "\n1x1\n1x2\n\n1x3\n\n");
    let windows = Vec::from_iter(said.split(&"\n".repeat(60)).map(hands));
    assert_eq!(windows, [[1], [2], [1]], "{said}");
    assert!(said.contains("A plays 1x1.") && !said.contains("plays 1x2"), "{said}");
    assert_eq!(hands(&lines("liars-dice", &dealt(2), "")), [0; 0]);
}

#[test]
fn a_throw_is_out_of_the_window_before_the_reply() {
    let said = lines("throws", &Settings::new(), "\nrock\n\n");
    let (_, window) = said.rsplit_once(&"\n".repeat(60)).unwrap();
    assert!(window.contains("A plays a throw.") && !window.contains("rock"), "{window}");
}

#[test]
fn the_room_seats_three_and_counts_them_all_after_a_break() {
    let store = parlour_players::Memory::default();
    let open = || {
        let (settings, day) = (dealt(3).first(A), "2027-01-31".parse().unwrap());
        let environment = Environment { settings, catalog: catalog(), ..Environment::on(day) };
        Room::open(Arc::new(store.players()), environment)
    };
    let say = |room: &mut Room, typed: &str| {
        typed.split('|').for_each(|line| room.answer(line));
        room.page().in_lines(None)
    };
    let room = &mut open();
    say(room, "Liar's Dice|play|three|n|Ann|ann@example.org|a friend|n|Bob|bob@example.org");
    let page = say(room, "a friend|n|Cy|cy@example.org");
    assert!(page.contains("Pass the screen to Ann (A).") && hands(&page).is_empty(), "{page}");
    assert_eq!(hands(&say(room, "")), [1]);
    let page = say(room, "2x1");
    assert!(page.contains("Ann (A) plays 2x1.") && hands(&page).is_empty(), "{page}");
    assert_eq!(hands(&say(room, "")), [2]);

    let room = &mut open();
    let page = say(room, "3|1");
    assert!(page.contains("Pass the screen to Bob (B).") && hands(&page).is_empty(), "{page}");
    assert!(say(room, "|resign").contains("Bob (B) resigns."));
    assert!(say(room, "|resign").contains("Ann (A) won"));
    let page = say(room, "statistics");
    assert!(["Ann", "Bob", "Cy"].iter().all(|name| page.contains(name)), "{page}");
}

#[test]
fn the_protocol_answers_each_seat_with_its_own() {
    let ask = |request: Value| {
        let load = json!({"op": "load", "save": parlour::AnyMatch::save(&after(&dealt(2), ""))});
        let (input, mut output) = (format!("{load}\n{request}\n"), Vec::new());
        parlour_protocol::session::serve(catalog(), input.as_bytes(), &mut output).unwrap();
        let reply = String::from_utf8(output).unwrap();
        serde_json::from_str::<Value>(reply.lines().last().unwrap()).unwrap()
    };
    let faces = |reply: Value| {
        let reply = reply.to_string();
        Vec::from_iter((1..=2).filter(|face| reply.contains(&format!(r#""text":"{face}""#))))
    };
    assert_eq!(faces(ask(json!({"op": "view", "id": "1"}))), [0; 0]);
    assert_eq!(faces(ask(json!({"op": "view", "id": "1", "seat": B}))), [2]);
    assert_eq!(faces(ask(json!({"op": "play", "id": "1", "seat": A, "input": "1x1"}))), [1]);
    assert_eq!(ask(json!({"op": "moves", "id": "1", "seat": B}))["moves"], json!([]));
    assert_eq!(ask(json!({"op": "hint", "id": "1", "seat": B}))["code"], "not-your-turn");
    assert_eq!(ask(json!({"op": "view", "id": "1", "seat": 2}))["code"], "bad-request");
}
