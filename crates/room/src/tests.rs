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
