use parlour_engine::Settings;
use proptest::prelude::*;

use super::*;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        cases: 24,
        ..ProptestConfig::default()
    })]

    /// Mostly the first few numbers, so that visits get as far as the end of a game.
    #[test]
    fn whatever_is_typed_the_room_asks_on_and_prints_no_control_character(
        lines in prop::collection::vec(
            prop_oneof![
                8 => "[134]",
                3 => "[25-9a-e]",
                3 => "Ann|(ann|bob)@example\\.org",
                1 => "back|undo|clear|help|menu|crane|",
                1 => "(\\PC|\u{1b}|\u{9b}){2,8}",
            ],
            150,
        ),
    ) {
        let players = Arc::new(parlour_players::Memory::default().players());
        let settings = Settings::new().seed(1);
        let mut room = Room::open(players, Environment { settings, ..Environment::on("2027-01-31".parse().unwrap()) });
        for line in lines {
            // The stronger levels are slow, and no part of the room.
            room.answer(if matches!(room.step, Step::Level) { "1" } else { &line });
            while room.is_thinking() {
                room.think();
            }
            let page = room.page();
            prop_assert!(!page.in_lines(None).contains(|c: char| c.is_control() && c != '\n'));
            if room.is_closed() {
                break;
            }
            prop_assert!(!page.question.is_empty() || !page.choices.is_empty());
        }
    }
}

/// Two rooms on one store, in each of which Ann has chosen today's word, after one guess in the first.
fn two_windows() -> [Room; 2] {
    let store = parlour_players::Memory::default();
    [&["eerie"][..], &[]].map(|guesses| {
        let settings = Settings::new().secret("crane");
        let environment =
            Environment { settings, ..Environment::on("2027-01-31".parse().unwrap()) };
        let mut room = Room::open(Arc::new(store.players()), environment);
        let way = ["Wordle", "play today's word", "play as a guest", "Ann"];
        way.iter().chain(guesses).for_each(|line| room.answer(line));
        room
    })
}

fn history(room: &Room) -> Option<String> {
    room.game().map(|game| game.view().history.join(" "))
}

#[test]
fn a_window_that_is_behind_follows_the_other_and_undoes_nothing() {
    let [mut first, mut second] = two_windows();
    second.answer("salet");
    first.answer("crane");
    assert!(first.page().in_lines(None).contains("played in another window"));
    assert_eq!(history(&first).unwrap(), "eerie salet");

    first.answer("mound");
    second.answer("quit");
    first.answer("light");
    assert_eq!(history(&first).unwrap(), "eerie salet mound light");
}

#[test]
fn a_game_that_ended_in_one_window_is_not_brought_back_by_another() {
    let [mut first, mut second] = two_windows();
    second.answer("resign");
    first.answer("salet");
    assert!(first.page().in_lines(None).contains("finished or thrown away in another window"));
    assert_eq!((history(&first), first.kept.len()), (None, 0));
}
