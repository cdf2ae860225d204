//! The engine against plain reference implementations, and against arbitrary text.

use parlour_engine::games::connect_four::{Column, ConnectFour};
use parlour_engine::games::wordle::Mark;
use parlour_engine::games::{Hangman, Wordle};
use parlour_engine::words::WordList;
use parlour_engine::{Catalog, Date, Dice, Game, RefusalCode, Seat, Settings, Status};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Connect Four as seven stacks.
#[derive(Default)]
struct Stacks([Vec<Seat>; 7]);

impl Stacks {
    fn at(&self, column: i32, row: i32) -> Option<Seat> {
        self.0.get(usize::try_from(column).ok()?)?.get(usize::try_from(row).ok()?).copied()
    }

    fn status(&self) -> Status {
        let discs: usize = self.0.iter().map(Vec::len).sum();
        for (x, y) in (0..7).flat_map(|x| (0..6).map(move |y| (x, y))) {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                if let Some(seat) = self.at(x, y)
                    && (1..4).all(|step| self.at(x + step * dx, y + step * dy) == Some(seat))
                {
                    return Status::Won(seat);
                }
            }
        }
        if discs == 42 { Status::Drawn } else { Status::Turn(Seat::new(discs as u8 % 2)) }
    }

    fn drawing(&self) -> String {
        let cell = |x, y| self.at(x, y).map_or('.', |seat| ['R', 'Y'][seat.index()]);
        (0..6).rev().flat_map(|y| (0..7).map(move |x| cell(x, y)).chain(['\n'])).collect()
    }
}

/// Marks by counting letters, where the engine crosses them off.
fn marks_by_counting(guess: &[u8], secret: &[u8]) -> Vec<Mark> {
    let mark = |at: usize| {
        let loose = |word: &[u8], end| {
            (0..end).filter(|&i| guess[i] != secret[i] && word[i] == guess[at]).count()
        };
        match guess[at] == secret[at] {
            true => Mark::Green,
            false if loose(guess, at) < loose(secret, 5) => Mark::Yellow,
            false => Mark::Gray,
        }
    };
    (0..5).map(mark).collect()
}

fn obeys(earlier: &[u8], marks: &[Mark], guess: &[u8]) -> bool {
    let mut unused = guess.to_vec();
    (0..5).all(|at| marks[at] != Mark::Green || guess[at] == earlier[at])
        && (0..5).filter(|&at| marks[at] != Mark::Gray).all(|at| {
            let found = unused.iter().position(|&letter| letter == earlier[at]);
            found.map(|found| unused.remove(found)).is_some()
        })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn connect_four_plays_as_seven_stacks_do(columns in prop::collection::vec(0..7_usize, 0..90)) {
        let (mut game, mut stacks) = (ConnectFour::default(), Stacks::default());
        for column in columns {
            let expected = match stacks.status() {
                Status::Turn(_) if stacks.0[column].len() == 6 => Err(RefusalCode::ColumnFull),
                Status::Turn(seat) => {
                    stacks.0[column].push(seat);
                    Ok(stacks.0[column].len() - 1)
                }
                _ => Err(RefusalCode::GameOver),
            };
            let played = game.play(Column::new(column + 1).unwrap());
            prop_assert_eq!(played.map_err(|refusal| refusal.code()), expected);
            prop_assert_eq!(game.status(), stacks.status());
        }
        let drawn = ConnectFour::from_grid(&stacks.drawing(), Seat::FIRST).unwrap();
        prop_assert_eq!(drawn.status(), game.status());
        prop_assert!(drawn.moves().eq(game.moves()));
        for (x, y) in (0..7).flat_map(|x| (0..8).map(move |y| (x, y))) {
            let column = Column::new(x as usize + 1).unwrap();
            prop_assert_eq!([game, drawn].map(|played| played.owner(column, y as usize)), [stacks.at(x, y); 2]);
        }
    }

    #[test]
    fn wordle_marks_and_hard_mode_follow_the_letter_counts(
        secret in "[a-c]{5}",
        guesses in prop::collection::vec("[a-d]{5}", 1..6),
    ) {
        let list: WordList = guesses.join("\n").parse().unwrap();
        let settings = Settings::new().secret(&secret).words(list).hard_mode(true);
        let (mut game, mut clues) = (Wordle::new(&settings).unwrap(), Vec::<(&[u8], Vec<Mark>)>::new());
        for guess in guesses.iter().filter(|guess| **guess != secret) {
            let allowed = clues.iter().all(|(earlier, marks)| obeys(earlier, marks, guess.as_bytes()));
            let marks = marks_by_counting(guess.as_bytes(), secret.as_bytes());
            let played = game.play(game.parse(guess).unwrap());
            let played = played.map(|clue| clue.marks().to_vec()).map_err(|refusal| refusal.code());
            prop_assert_eq!(played, if allowed { Ok(marks.clone()) } else { Err(RefusalCode::HardMode) });
            clues.extend(allowed.then_some((guess.as_bytes(), marks)));
        }
    }

    #[test]
    fn hangman_shows_the_letters_guessed(secret in "[a-f]{1,8}", letters in "[a-k]{0,14}") {
        let (mut game, mut tried) = (Hangman::new(&Settings::new().secret(&secret)).unwrap(), String::new());
        for letter in letters.chars() {
            let misses = tried.chars().filter(|&letter| !secret.contains(letter)).count();
            let expected = if misses == secret.len() || secret.chars().all(|letter| tried.contains(letter)) {
                Err(RefusalCode::GameOver)
            } else if tried.contains(letter) {
                Err(RefusalCode::AlreadyGuessed)
            } else {
                tried.push(letter);
                Ok(secret.matches(letter).count())
            };
            let played = game.play(game.parse(&letter.to_string()).unwrap());
            prop_assert_eq!(played.map_err(|refusal| refusal.code()), expected);
        }
        let shown: String = game.view(None).pattern().map(|place| place.unwrap_or("_")).collect();
        prop_assert_eq!(shown, secret.replace(|letter| !tried.contains(letter), "_"));
    }

    #[test]
    fn text_is_played_or_changes_nothing(
        texts in prop::collection::vec(prop_oneof![".{0,6}", "(?s:.){0,40}", "[0-9a-e (),+-]{0,5}"], 1..6),
    ) {
        let catalog = Catalog::standard();
        for info in catalog.games() {
            let mut game = catalog.start(info.name, &Settings::new().seed(1)).unwrap();
            for text in &texts {
                let (before, checked) = (game.save(), game.check(text));
                prop_assert_eq!(game.play(text), checked.clone());
                prop_assert_eq!(game.save() == before, checked.is_err());
                prop_assert!(!checked.is_err_and(|refusal| refusal.message().contains(char::is_control)));
            }
        }
    }

    #[test]
    fn a_word_list_reads_back_as_it_prints(text in "(\\PC{0,6}\n){1,8}") {
        if let Ok(list) = text.parse::<WordList>() {
            prop_assert_eq!(list.to_string().parse::<WordList>().unwrap(), list);
        }
    }
}

/// The first words of ChaCha8's published key stream for a key of zeros are
/// `3e00ef2f 895f40d6`, in byte order.
#[test]
fn dice_are_chacha8() {
    let mut dice = Dice::new(0);
    assert_eq!([dice.below(1 << 16), dice.below(1 << 16)], [0x2fef, 0xd640]);
    assert_eq!(dice.below(0), 0);
}

#[test]
fn every_day_of_four_centuries_takes_the_next_word() {
    let words = ('a'..='g').map(|letter| format!("{letter}\n")).collect::<String>();
    let settings = Settings::new().words(words.parse().unwrap());
    let word = |date| Hangman::new(&settings.clone().date(date)).unwrap().secret().cloned();
    let days = (2000..2400).flat_map(|year| (1..=12).map(move |month| (year, month)));
    let days =
        days.flat_map(|(year, month)| (1..=31).flat_map(move |day| Date::new(year, month, day)));
    let days: Vec<Date> = days.collect();
    assert_eq!(days.len(), 146_097);
    let week: Vec<_> = days[..7].iter().map(|&date| word(date)).collect();
    assert!((1..7).all(|day| !week[..day].contains(&week[day])));
    for (number, &date) in days.iter().enumerate().step_by(29) {
        assert!(word(date) == week[number % 7], "{date}");
    }
}

#[test]
fn a_match_that_nobody_listens_to_keeps_its_latest_events() {
    let mut game = Catalog::standard().start("tic-tac-toe", &Settings::new()).unwrap();
    (0..2_000).for_each(|_| assert!(game.play("x").is_err()));
    assert_eq!(game.take_events().len(), 4_096);
}

#[test]
fn public_types_cross_threads() {
    fn shared<T: Send + Sync + std::fmt::Debug + 'static>() {}
    shared::<(
        Box<dyn parlour_engine::AnyMatch>,
        parlour_engine::Match<Wordle>,
        Catalog,
        Settings,
        WordList,
    )>();
    shared::<(
        parlour_engine::View,
        parlour_engine::Event,
        parlour_engine::Refusal,
        parlour_engine::LoadError,
        Dice,
    )>();
    let game = Catalog::standard().start("wordle", &Settings::new()).unwrap();
    assert_eq!(
        std::thread::spawn(move || game.status()).join().unwrap(),
        Status::Turn(Seat::FIRST)
    );
}

#[test]
fn typed_accessors_agree_with_the_moves_played() {
    use parlour_engine::games::tic_tac_toe::{Position, TicTacToe};

    let game = TicTacToe::from_grid("XO./.../...", Seat::FIRST).unwrap();
    let owners = [1, 2, 3].map(|number| game.owner(Position::new(number).unwrap()));
    assert_eq!(owners, [Some(Seat::FIRST), Some(Seat::SECOND), None]);

    let mut game = Hangman::new(&Settings::new().secret("game")).unwrap();
    game.play(game.parse("z").unwrap()).unwrap();
    assert_eq!((game.view(None).misses()[0].as_str(), game.view(None).chances()), ("z", 3));

    let list = |text: &str| text.parse::<WordList>().unwrap();
    let view = Wordle::new(&Settings::new().words(list("lemon")).guesses(list("melon")))
        .unwrap()
        .view(None);
    assert_eq!(view.guesses(), &list("lemon\nmelon"));
    assert_ne!(view.guesses(), view.answers());
}

#[test]
fn a_word_list_is_at_most_16_mib() {
    let blank = " ".repeat((16 << 20) - 2);
    assert!(format!("{blank}ox").parse::<WordList>().is_ok());
    assert!(format!("{blank}box").parse::<WordList>().unwrap_err().to_string().contains("16 MiB"));
}

#[test]
fn a_view_is_a_copy() {
    let mut game = Catalog::standard().start("tic-tac-toe", &Settings::new()).unwrap();
    let (mut wiped, kept) = (game.view(), game.view());
    wiped.screen.rows.clear();
    assert_eq!(game.view(), kept);
    game.play("5").unwrap();
    assert!(kept.screen.rows[1][1].text.is_empty() && game.view().screen.rows[1][1].text == "X");
}
