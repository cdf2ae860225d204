//! A match has its own number of players, of whom some can be out.

use parlour::{AnyMatch, Match, Seat, Settings, Status};
use parlour_players::{Email, Outcome, results};

use crate::{A, B, C, LiarsDice, after, dealt, why_not_undone};

#[test]
fn two_players_of_a_game_for_four_have_two_seats() {
    let mut game = after(&Settings::new().players(["Ann", "Bob"]), "");
    assert_eq!((game.seats(), game.view().players.len()), (vec![A, B], 2));
    game.resign(C).unwrap_err();
    game.set_player(C, "Cy".into()).unwrap_err();
    game.resign(A).unwrap();
    assert_eq!(game.status(), Status::Won(B));
    Match::<LiarsDice>::start(&Settings::new().first(C)).unwrap_err();
    Match::<LiarsDice>::start(&Settings::new().seats(5)).unwrap_err();
}

#[test]
fn a_toss_is_among_those_who_play() {
    for count in 2..=4 {
        let first = |seed| after(&dealt(count).seed(seed).random_first(), "").acting_seat();
        let firsts = std::collections::BTreeSet::from_iter((0..40).map(first));
        assert!(firsts.into_iter().eq((0..count as u8).map(Seat::new)));
    }
}

#[test]
fn one_who_has_resigned_has_no_more_say() {
    let mut game = after(&dealt(3), "1x1");
    game.resign(B).unwrap();
    assert_eq!((game.status(), game.view().out), (Status::Turn(C), vec![B]));
    for refusal in [game.resign(B), game.play_as(B, "2x2")] {
        assert_eq!(refusal.unwrap_err().to_string(), "You are out of this game.");
    }
    assert_eq!(why_not_undone(&mut game), "resigned");
    game.restart().unwrap();
    assert_eq!((game.seats().len(), game.is_out(B)), (3, false));
}

#[test]
fn the_result_counts_for_every_player() {
    let mut game = after(&Settings::new().seats(4), "");
    [A, B, Seat::new(3)].into_iter().for_each(|seat| game.resign(seat).unwrap());
    let emails = ["a", "b", "c", "d"].map(|name| Email::parse(&format!("{name}@example.org")).ok());
    let outcomes = results::of(&game, "id", &emails).into_iter().map(|result| result.outcome);
    assert!(outcomes.eq([Outcome::Lost, Outcome::Lost, Outcome::Won, Outcome::Lost]));
}
