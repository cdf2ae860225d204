//! Whether a word that one person sets can be found by another.

use parlour_engine::AnyMatch;
use parlour_engine::input::tidy;
use parlour_engine::words::{LANGUAGE, Language, letters};

/// What stands between a guesser and a word that the game itself accepts as its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It cannot be typed with the game's keys.
    NoKey,
    /// It is the only word outside the list that is accepted, so nobody will think to try it.
    Unlisted,
}

impl Obstacle {
    /// Only a game in which every move is a listed word has any.
    pub fn of(game: &dyn AnyMatch) -> Option<Self> {
        let setting = game.info().settings().find(|setting| setting.secret)?;
        let secret: String = game.settings().read_given(&setting).ok()??;
        let language = game.settings().read_given::<Language>(&LANGUAGE).ok().flatten();
        let keys = |word: &str| {
            language.map_or_else(|| tidy(word), |language| language.keys_of(&language.lower(word)))
        };
        let (secret, screen) = (&keys(&secret), game.view().screen);
        let is_move = screen.move_length == Some(letters(secret).count());
        if !is_move || screen.keys.is_empty() || game.moves().iter().any(|mv| keys(mv) == *secret) {
            return None;
        }
        let has_key = |letter: &str| screen.keys.iter().any(|key| key.text == letter);
        Some(if letters(secret).all(has_key) { Self::Unlisted } else { Self::NoKey })
    }

    /// It does not repeat the secret.
    pub fn message(self) -> &'static str {
        match self {
            Self::NoKey => {
                "The secret word has a letter that is not on the keyboard. Play it with a word \
                 list in its own language."
            }
            Self::Unlisted => {
                "The secret word is not in the word list, so it will be hard to find. Check its \
                 spelling."
            }
        }
    }
}
