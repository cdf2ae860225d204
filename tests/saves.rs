//! Saves of every released version keep opening, and damaged ones are refused.

use parlour::games::{TicTacToe, Wordle};
use parlour::{AnyMatch, Catalog, Level, LoadError, Match, Player, Settings};

const BOARD: &str = include_str!("fixtures/save-1-connect-four.txt");
const WORDS: &str = include_str!("fixtures/save-1-wordle.txt");

#[test]
fn a_version_1_board_game_opens_whole() {
    let mut game = Catalog::standard().load(BOARD).unwrap();
    assert_eq!(game.save(), BOARD);
    assert_eq!(game.players(), [Player::computer(Level::Easy), Player::person("Zoë 100%")]);
    assert_eq!(game.view().history, ["4", "3", "4"]);
    assert_eq!(game.view().seconds, 61);
    assert_eq!(game.view().screen.rows[5][0].text, "R");
    game.undo().unwrap();
    assert_eq!(game.view().headline, "Zoë 100% (Y) to move.");
}

#[test]
fn a_version_1_word_game_opens_whole() {
    let mut game = Match::<Wordle>::load(WORDS).unwrap();
    assert_eq!(game.save(), WORDS);
    assert_eq!(game.play("größe").unwrap_err().code().as_str(), "hard-mode");
    game.play("BÄREN").unwrap();
    assert!(game.view().screen.share.unwrap().starts_with("Wordle 2/6*"));
}

#[test]
fn an_editors_line_ends_and_blank_lines_do_not_matter() {
    for text in [
        format!("\u{feff}{}", WORDS.replace('\n', "\r\n")),
        WORDS.replace('\n', " \n\n"),
        WORDS.trim_end().to_owned(),
    ] {
        assert_eq!(Catalog::standard().load(&text).unwrap().save(), WORDS);
    }
}

#[test]
fn a_save_cut_short_anywhere_is_refused() {
    for end in "parlour save 1".len()..BOARD.trim_end().len() {
        assert_eq!(Catalog::standard().load(&BOARD[..end]).unwrap_err(), LoadError::Truncated);
    }
}

#[test]
fn a_change_to_any_line_is_refused() {
    for line in BOARD.lines().skip(1) {
        let edited = BOARD.replacen(line, &format!("{line}1"), 1);
        assert_eq!(Catalog::standard().load(&edited).unwrap_err(), LoadError::Edited, "{line}");
    }
    let extended = format!("{BOARD}move 1\n");
    assert_eq!(Catalog::standard().load(&extended).unwrap_err(), LoadError::Edited);
}

#[test]
fn a_newer_save_or_another_games_is_refused() {
    let newer = BOARD.replace("save 1", "save 12");
    assert_eq!(Catalog::standard().load(&newer).unwrap_err(), LoadError::Newer(12));
    let other = LoadError::OtherGame("connect-four".to_owned());
    assert_eq!(Match::<TicTacToe>::load(BOARD).unwrap_err(), other);
}

#[test]
fn a_loaded_computer_plays_on_as_the_original_would() {
    let players = [Player::computer(Level::Easy), Player::computer(Level::Random)];
    let mut game =
        Catalog::standard().start("connect-four", &Settings::new().players(players)).unwrap();
    game.play_computer(Level::Easy).unwrap();
    let mut loaded = Catalog::standard().load(&game.save()).unwrap();
    game.advance();
    loaded.advance();
    assert_eq!(loaded.view(), game.view());
}

#[test]
#[cfg(feature = "serde")]
fn values_round_trip_through_serde_and_are_checked_when_read() {
    use parlour::games::connect_four::Column;
    use parlour::{Date, View, words::Word};

    let view = Catalog::standard().load(WORDS).unwrap().view();
    assert_eq!(serde_json::from_str::<View>(&serde_json::to_string(&view).unwrap()).unwrap(), view);
    let values: (Date, Word, Column) = serde_json::from_str(r#"["2027/1/31","CRANE",4]"#).unwrap();
    assert_eq!(serde_json::to_string(&values).unwrap(), r#"["2027-01-31","crane",4]"#);
    assert!(serde_json::from_str::<Column>("8").is_err());
}

#[test]
fn a_list_of_one_length_keeps_its_whole_alphabet_in_a_save() {
    let list: parlour::words::WordList = "hallo\nöl\nдом".parse().unwrap();
    for (name, list, secret, guess) in [
        ("hangman", list.of_length(5), "öl", "д"),
        ("hangman", list.of_length(3), "дом", "z"),
        ("wordle", list.of_length(5), "hallo", "hallo"),
    ] {
        let settings = parlour::Settings::new().words(list).secret(secret);
        let mut game = Catalog::standard().start(name, &settings).unwrap();
        game.play(guess).unwrap();
        assert_eq!(Catalog::standard().load(&game.save()).unwrap().view(), game.view());
    }
}

#[test]
fn saves_on_one_list_share_it() {
    use parlour::{AnyMatch, Game, Match, Settings, games::Wordle};

    let settings = Settings::new().set("words", "apple\nfig").set("guesses", "lemon\nox");
    let save = Match::<Wordle>::start(&settings).unwrap().save();
    let loaded = [(); 2].map(|()| Match::<Wordle>::load(&save).unwrap());
    let [first, second] = loaded.each_ref().map(|game| game.game().view(None));
    assert!(std::ptr::eq(first.answers().words(), second.answers().words()));
    assert!(std::ptr::eq(first.guesses().words(), second.guesses().words()));
}

#[test]
fn a_version_1_game_with_house_rules_and_a_resignation_opens_whole() {
    let save = include_str!("fixtures/save-1-resigned.txt");
    let game = Catalog::standard().load(save).unwrap();
    assert_eq!(game.save(), save);
    assert_eq!(game.view().headline, "Bob resigned. Jim won!");
    assert_eq!(game.view().screen.rows[6][7].text, "R");
}

#[test]
fn a_seed_and_a_date_give_the_same_word_of_each_length_in_every_release() {
    let secret = |settings: &Settings| {
        let mut game = Match::<Wordle>::start(settings).unwrap();
        game.resign(parlour::Seat::FIRST).unwrap();
        game.view().screen.answer.unwrap()
    };
    let words = [4, 6, 7].map(|length| {
        let settings = Settings::new().set("length", length).seed(1);
        secret(&settings) + " " + &secret(&settings.date("2027-01-31".parse().unwrap()))
    });
    assert_eq!(words, ["peel show", "piracy mantel", "peasant develop"]);
}

#[test]
fn copies_of_a_match_go_on_to_the_same_secret_only_if_it_was_seeded() {
    let next_secrets = |settings: Settings| {
        let game = Match::<Wordle>::start(&settings).unwrap();
        let secrets = (0..8).map(|_| {
            let mut copy = game.clone();
            copy.restart().unwrap();
            copy.resign(parlour::Seat::FIRST).unwrap();
            copy.view().screen.answer
        });
        secrets.collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(next_secrets(Settings::new().seed(1)), 1);
    assert!(next_secrets(Settings::new()) > 1);
}

#[test]
fn a_save_of_a_board_that_no_game_reaches_opens_and_can_be_played_again() {
    let save = include_str!("fixtures/save-1-unreachable.txt");
    let mut game = Catalog::standard().load(save).unwrap();
    assert_eq!(
        (game.save().as_str(), game.status()),
        (save, parlour::Status::Turn(parlour::Seat::SECOND))
    );
    game.restart().unwrap();
    assert_eq!([4, 5].map(|row| game.view().screen.rows[row][3].text.clone()), ["R", "Y"]);
}
