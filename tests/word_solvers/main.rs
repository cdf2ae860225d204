//! The Wordle and hangman solvers, against plain search and through the real games.

#[cfg(feature = "cli")]
mod command;
mod plain_search;
mod plans;
mod players;

use parlour::words::{Word, WordList};
use parlour::{Dice, Match, Settings, Strategy};

const RHYMES: &str = "bight fight light might night right sight tight";

fn list(words: &str) -> WordList {
    words.replace(' ', "\n").parse().unwrap()
}

fn filtered(list: &WordList, keep: impl Fn(&&str) -> bool) -> WordList {
    let words: Vec<_> = list.words().iter().map(Word::as_str).filter(keep).collect();
    words.join("\n").parse().unwrap()
}

/// Words whose letter in each place is drawn from that place's choices.
fn made_up(count: usize, places: [&str; 5], dice: &mut Dice) -> WordList {
    let places = places.map(|letters| letters.chars().collect::<Vec<_>>());
    let word = |_| places.iter().map(|letters| dice.pick(letters).unwrap()).collect::<String>();
    list(&(0..count).map(word).collect::<Vec<_>>().join(" "))
}

fn game<G: Strategy>(settings: &Settings, secret: &str, moves: &str) -> G {
    let mut game = Match::<G>::start(&settings.clone().secret(secret)).unwrap().game().clone();
    for typed in moves.split_whitespace() {
        game.play(game.parse(typed).unwrap()).unwrap();
    }
    game
}
