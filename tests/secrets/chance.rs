//! Dice in play come from the seed or from the host, and nobody gets a second roll.

use parlour::{AnyMatch, Dice, Level, Match, Player, Settings};

use crate::{A, B, C, LiarsDice, after, dealt, why_not_undone};

const SAVE: &str = include_str!("../fixtures/saved-dice-1.txt");

fn dice(game: &Match<LiarsDice>) -> Vec<Vec<usize>> {
    game.seats().into_iter().map(|seat| game.game().dice(seat).to_vec()).collect()
}

#[test]
fn a_seed_repeats_every_round_and_each_round_is_rolled_afresh() {
    let round = |seed, moves| dice(&after(&Settings::new().seed(seed), moves));
    assert_eq!(round(1, "9x1 liar"), round(1, "9x1 liar"));
    assert_ne!(round(1, "9x1 liar"), round(2, "9x1 liar"));
    assert_ne!(round(1, "9x1 liar")[1], round(1, "")[1]);
    assert_ne!(round(1, "9x1 liar")[1], round(1, "9x1 liar 9x1 liar")[1]);
}

#[test]
fn a_save_replays_given_rolls_drawn_ones_and_a_resignation() {
    let mut game = after(&dealt(3), "9x1");
    game.set_rolls(&[6, 5]);
    game.play("liar").unwrap();
    assert_eq!(dice(&game)[0][..2], [6, 5]);
    game.resign(B).unwrap();
    game.play("1x2").unwrap();
    game.set_rolls(&[4]);
    assert_eq!(game.save(), SAVE);

    let loaded = Match::<LiarsDice>::load(SAVE).unwrap();
    assert_eq!((loaded.view_for(C), loaded.rolls_left()), (game.view_for(C), 1));
    assert_eq!(dice(&loaded), [vec![5, 4, 1, 2], vec![], vec![3, 3, 5, 6, 2]]);
}

#[test]
fn a_roll_that_the_die_cannot_show_is_refused_and_changes_nothing() {
    let mut game = after(&dealt(2), "9x1");
    let before = game.view_for(A);
    game.set_rolls(&[3, 7]);
    assert_eq!(game.play("liar").unwrap_err().code().as_str(), "bad-roll");
    assert_eq!((game.view_for(A), game.rolls_left()), (before, 2));
    let refusal = Match::<LiarsDice>::start(&Settings::new().rolls([0])).unwrap_err();
    assert!(refusal.to_string().contains("one of 1 to 6"), "{refusal}");
}

#[test]
fn a_card_is_drawn_once() {
    let (mut pile, mut dice) = (vec![1, 2, 3], Dice::new(1));
    let mut drawn = Vec::from_iter(std::iter::from_fn(|| dice.draw(&mut pile)));
    drawn.sort_unstable();
    assert_eq!(drawn, [1, 2, 3]);
}

#[test]
fn undo_gives_no_second_roll_and_no_look_at_a_reply() {
    after(&dealt(2), "9x1 liar 1x1").undo().unwrap();
    assert_eq!(why_not_undone(&mut after(&dealt(2), "9x1 liar")), "chance");
    let mut game = after(&dealt(2).player(B, Player::computer(Level::Medium)), "1x1");
    game.advance();
    assert_ne!(game.view().history[1], "liar");
    assert_eq!(why_not_undone(&mut game), "revealed");
}

#[test]
fn the_computer_plays_the_same_whatever_the_other_holds() {
    let reply = |face| {
        let mut game = after(&Settings::new().seed(3).rolls([[face; 5], [2; 5]].concat()), "4x5");
        game.play_computer(Level::Medium).unwrap();
        game.view().history
    };
    assert_eq!(reply(5), reply(1));
}

#[test]
fn at_a_full_table_the_computer_opens_with_a_bid_that_may_well_be_true() {
    for seed in 1..4 {
        let mut game = after(&Settings::new().seats(4).seed(seed), "");
        game.play_computer(Level::Medium).unwrap();
        let bid = game.view().history.remove(0);
        assert!(bid.split_once('x').unwrap().0.parse::<usize>().unwrap() <= 5, "{bid}");
    }
}

#[test]
fn the_computer_calls_a_bid_that_its_own_dice_rule_out_and_not_one_that_they_prove() {
    for (bid, calls) in [("6x1", true), ("4x2", false)] {
        let mut game = after(&dealt(2), bid);
        game.play_computer(Level::Medium).unwrap();
        assert_eq!(game.view().history[1] == "liar", calls, "{bid}");
    }
}
