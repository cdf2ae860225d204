//! What can be typed during a game besides a move.

use parlour_engine::AnyMatch;
use parlour_engine::input::tidy;
use parlour_engine::words::letters;

use crate::policy::Action;

/// Before a word, this makes it a command even where it could be a move.
const SIGN: char = '/';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    Rules,
    Menu,
    Quit,
}

/// Each command's usual word comes first.
const WORDS: [(&str, Command); 10] = [
    ("hint", Command::Act(Action::Hint)),
    ("?", Command::Act(Action::Hint)),
    ("undo", Command::Act(Action::Undo)),
    ("clear", Command::Act(Action::Clear)),
    ("new", Command::Act(Action::Clear)),
    ("resign", Command::Act(Action::Resign)),
    ("help", Command::Rules),
    ("menu", Command::Menu),
    ("back", Command::Menu),
    ("quit", Command::Quit),
];

impl Command {
    /// The command that `text` is, unless it is meant as a move.
    pub fn read(game: &dyn AnyMatch, text: &str) -> Option<Self> {
        let text = tidy(text);
        let word = text.strip_prefix(SIGN).unwrap_or(&text);
        let (_, command) = WORDS.into_iter().find(|(own, _)| *own == word)?;
        let is_move =
            if word == text { is_meant_as_move(game, word) } else { game.check(&text).is_ok() };
        (!is_move).then_some(command)
    }

    /// What to type for it in this game.
    pub fn word(self, game: &dyn AnyMatch) -> String {
        spelling(game, WORDS.iter().find(|(_, own)| *own == self).map_or("", |(word, _)| word))
    }
}

/// A command's word, with the sign if it could be a move.
pub(super) fn spelling(game: &dyn AnyMatch, word: &str) -> String {
    if is_meant_as_move(game, word) { format!("{SIGN}{word}") } else { word.to_owned() }
}

/// A legal move is never taken for a command, and nor is a word as long as every move, listed or not.
fn is_meant_as_move(game: &dyn AnyMatch, word: &str) -> bool {
    let length = letters(word).count();
    game.check(word).is_ok() || length > 1 && game.view().screen.move_length == Some(length)
}
