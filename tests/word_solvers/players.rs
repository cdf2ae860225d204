//! The computer's levels and hints at Wordle and hangman.

use std::collections::HashMap;

use parlour::bots::wordle::Solver;
use parlour::games::{Hangman, Wordle};
use parlour::words::WordList;
use parlour::{Dice, Game, Hint, Level, Settings, Status, Strategy};

use super::{RHYMES, filtered, game, list, made_up};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

fn hint<G: Strategy>(settings: &Settings, secret: &str, moves: &str) -> Hint {
    G::hint(&game::<G>(settings, secret, moves).view(None)).unwrap()
}

/// Plays every secret at a level. Gives the games won, and the chances left in all.
fn tournament<G: Strategy>(
    settings: &Settings,
    secrets: &WordList,
    level: Level,
) -> (usize, usize) {
    let (mut won, mut chances) = (0, 0);
    // The top two levels roll no dice, so a position need only be thought about once.
    let mut known = HashMap::new();
    for (seed, secret) in (0..).zip(secrets.words()) {
        let (mut game, mut dice) = (game::<G>(settings, secret.as_str(), ""), Dice::new(seed));
        while !game.status().is_over() {
            let view = game.view(None);
            let mut choose = || G::choose(&view, level, &mut dice).unwrap();
            let chosen = match level {
                Level::Easy | Level::Medium => choose(),
                _ => known.entry(format!("{view:?}")).or_insert_with(choose).clone(),
            };
            game.play(chosen).unwrap();
        }
        won += usize::from(matches!(game.status(), Status::Won(_)));
        chances += G::screen(&game.view(None)).chances.unwrap();
    }
    (won, chances)
}

#[test]
fn each_wordle_level_beats_the_one_below_and_perfect_plays_the_optimum() {
    let answers = filtered(&WordList::wordle_answers(), |word| word.ends_with("er") && *word < "m");
    for hard in [false, true] {
        let settings = Settings::new().words(answers.clone()).hard_mode(hard);
        let results = LEVELS.map(|level| tournament::<Wordle>(&settings, &answers, level));
        // A loss counts as a seventh guess.
        let spared = results.map(|(won, chances)| won + chances);
        assert!(spared.is_sorted_by(|a, b| a < b), "hard {hard}: {results:?}");

        let opener = hint::<Wordle>(&settings, "after", "").input.parse().unwrap();
        let solver = Solver::new(&answers, &answers).hard_mode(hard).opener(opener);
        let games = answers.words().len();
        assert_eq!(results[3], (games, 6 * games - solver.solve(|_| ()).unwrap().total()));
    }
}

#[test]
fn each_hangman_level_beats_the_one_below() {
    let words = filtered(&WordList::hangman(), |word| word.len() == 4 && word.contains('a'));
    let settings = Settings::new().words(words.clone());
    let wins = LEVELS.map(|level| tournament::<Hangman>(&settings, &words, level).0);
    assert!(wins.is_sorted_by(|a, b| a < b), "{wins:?}");
}

#[test]
fn every_level_takes_a_win_that_is_one_move_away() {
    let wordle =
        game::<Wordle>(&Settings::new().words(list("crane crate those")), "crate", "crane");
    let hangman = game::<Hangman>(&Settings::new().words(list("game gate")), "game", "g a t e");
    for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..8).map(move |seed| (level, seed)))
    {
        let guess = Wordle::choose(&wordle.view(None), level, &mut Dice::new(seed));
        assert_eq!(guess.unwrap().as_str(), "crate");
        let letter = Hangman::choose(&hangman.view(None), level, &mut Dice::new(seed));
        assert_eq!(letter.unwrap().as_str(), "m");
    }
}

#[test]
fn a_hint_counts_exactly_the_words_that_would_have_given_the_same_game() {
    fn check<G: Strategy>(words: &WordList, secret: &str, moves: &str) {
        let settings = Settings::new().words(words.clone());
        let screen = |secret: &str| {
            let mut game = game::<G>(&settings, secret, "");
            for typed in moves.split_whitespace() {
                game.play(game.parse(typed).unwrap()).ok()?;
            }
            Some(G::screen(&game.view(None)))
        };
        let seen = screen(secret);
        let alike = words.words().iter().filter(|word| screen(word.as_str()) == seen).count();
        assert_eq!(hint::<G>(&settings, secret, moves).remaining, Some(alike), "{secret}: {moves}");
    }
    let words = filtered(&WordList::wordle_answers(), |word| word.contains("ee"));
    for (secret, moves) in [("sheep", ""), ("sheep", "eerie"), ("greed", "speed creek")] {
        check::<Wordle>(&words, secret, moves);
    }
    for (secret, moves) in [("sheep", ""), ("sheep", "e"), ("greed", "e s r")] {
        check::<Hangman>(&words, secret, moves);
    }
    check::<Hangman>(&"ab-cd\nab cd\nax cd\nabxcd".parse().unwrap(), "ab cd", "a");
}

#[test]
fn every_level_keeps_moving_legally_when_the_secret_is_in_no_list() {
    for level in LEVELS {
        for hard in [false, true] {
            let settings = Settings::new().words(list(RHYMES)).hard_mode(hard);
            assert_eq!(tournament::<Wordle>(&settings, &list("eight жажда"), level), (0, 0));
        }
        let settings = Settings::new().words(list("cat dog")).chances(26);
        assert_eq!(tournament::<Hangman>(&settings, &list("quiz café"), level).0, 2);
    }
}

#[test]
fn a_hint_falls_back_on_the_guesses_and_then_says_that_nothing_fits() {
    let settings = Settings::new().words(list("crane crate")).guesses(list("those"));
    let guessed = hint::<Wordle>(&settings, "those", "crane");
    assert_eq!((guessed.input.as_str(), guessed.remaining), ("those", Some(1)));
    assert_eq!(hint::<Wordle>(&settings, "jumbo", "crane").remaining, Some(0));
}

#[test]
fn an_alphabet_of_hundreds_of_letters_changes_no_result() {
    let results = |letters: &str| {
        let answers = made_up(30, [letters; 5], &mut Dice::new(0));
        // 300 letters that are in no answer. They sort after a-z and before the other script.
        let filler: Vec<char> = ('一'..).take(300).collect();
        let filler: Vec<String> = filler.chunks(5).map(String::from_iter).collect();
        let words = list(&format!("{answers}{}", filler.join(" ")));
        let settings = Settings::new().words(words.clone());
        (
            Solver::new(&answers, &words).solve(|_| ()).unwrap().total(),
            tournament::<Wordle>(
                &settings.clone().words(answers.clone()).guesses(words),
                &answers,
                Level::Perfect,
            ),
            tournament::<Hangman>(&settings, &answers, Level::Hard),
        )
    };
    assert_eq!(results("龠龡龢龣"), results("abcd"));
}

#[test]
fn a_finished_game_has_no_hint() {
    let settings = Settings::new().words(list("crane crate"));
    assert_eq!(Wordle::hint(&game::<Wordle>(&settings, "crane", "crane").view(None)), None);
    for moves in ["c r a n e", "b d f g h"] {
        assert_eq!(Hangman::hint(&game::<Hangman>(&settings, "crane", moves).view(None)), None);
    }
}
