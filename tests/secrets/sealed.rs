//! A sealed move is its mover's alone, until the moves are shown together.

use parlour::{AnyMatch, Event, Level, Match, Player, Settings};

use crate::throws::Throws;
use crate::{A, B, why_not_undone};

fn thrown(throws: &str) -> Match<Throws> {
    let mut game = Match::start(&Settings::new().seed(1)).unwrap();
    throws.split_whitespace().for_each(|text| game.play(text).unwrap());
    game
}

#[test]
fn nothing_that_the_others_are_given_has_it() {
    let mut game = thrown("");
    game.play("scisors").unwrap_err();
    game.play("scissors").unwrap();
    let others = [None, Some(B)].map(|viewer| {
        format!("{:?}", ((&game as &dyn AnyMatch).view_as(viewer), game.events_for(viewer)))
    });
    assert!(!format!("{others:?} {game:?}").contains("scis"), "{others:?} {game:?}");
    assert_eq!(game.view_for(B).history, ["a throw"]);
    assert_eq!(game.view_for(A).history, ["scissors"]);
    assert!(format!("{:?}", game.events_for(Some(A))).contains("scisors"));
    assert_eq!(game.events_for(None), game.take_events());
}

#[test]
fn the_reply_shows_both_and_the_next_is_sealed_again() {
    let game = thrown("rock paper scissors");
    assert_eq!(game.view().history, ["rock", "paper", "a throw"]);
    let shown = game.events_for(Some(B)).into_iter().filter_map(|event| match event {
        Event::Revealed { seat, text, .. } => Some((seat, text)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(shown), [(A, "rock".to_owned())]);
    assert_eq!(Match::<Throws>::load(&game.save()).unwrap().view_for(B), game.view_for(B));
}

#[test]
fn the_end_of_the_game_shows_it() {
    let mut game = thrown("rock");
    game.resign(B).unwrap();
    assert_eq!(game.view().history, ["rock"]);
}

#[test]
fn it_can_be_taken_back_until_it_is_shown() {
    thrown("rock").undo().unwrap();
    assert_eq!(why_not_undone(&mut thrown("rock paper")), "revealed");
    let mut game = thrown("rock");
    game.set_player(B, Player::computer(Level::Easy)).unwrap();
    game.advance();
    assert_eq!(why_not_undone(&mut game), "revealed");
}

#[test]
fn neither_the_computer_nor_a_hint_answers_it() {
    let replies = ["rock", "paper", "scissors"].map(|throw| {
        let mut game = thrown(throw);
        let hint = game.hint();
        game.play_computer(Level::Hard).unwrap();
        (hint, game.view().history.pop())
    });
    assert!(replies.iter().all(|reply| *reply == replies[0]), "{replies:?}");
}
