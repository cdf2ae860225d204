//! Whether a word that one person sets makes a fair game for another.

use parlour_engine::AnyMatch;
use parlour_engine::input::tidy;
use parlour_engine::setting::Kind;
use parlour_engine::words::{Language, Reading, WordList, advice_on_keys};

/// Among fewer words than this, a secret is hardly one.
const FEW: usize = 10;

/// What spoils a word that the game itself accepts as its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It cannot be typed with the game's keys.
    NoKey,
    /// The keys are the letters of a very short list.
    TellingKeys,
    /// The list has few other words of its length.
    AmongFew,
    /// It is the only word outside the list that is accepted, so nobody will think to try it.
    Unlisted,
}

/// The secret that a match was given, and the list beside it.
struct Given {
    secret: String,
    language: Option<Language>,
    answers: Option<WordList>,
}

impl Given {
    fn of(game: &dyn AnyMatch) -> Option<Self> {
        let (info, settings) = (game.info(), game.settings());
        let list = info.settings().find(|setting| setting.kind == Kind::List);
        Some(Self {
            secret: settings
                .read_given(&info.settings().find(|setting| setting.secret)?)
                .ok()??,
            language: Reading::of(settings).ok()?.language,
            answers: list.and_then(|list| settings.read_given(&list).ok()?),
        })
    }

    fn keys(&self, word: &str) -> String {
        self.language.map_or_else(|| tidy(word), |own| own.keys_of(&own.lower(word)))
    }

    fn is_among_few(&self) -> bool {
        self.answers.as_ref().is_some_and(|list| {
            let length = |word: &str| list.letters(&self.keys(word)).count();
            let own = length(&self.secret);
            list.words().iter().filter(|word| length(word.as_str()) == own).nth(FEW - 1).is_none()
        })
    }

    /// Without a language, every letter beyond a to z has a key only because a word has it.
    fn has_telling_keys(&self) -> bool {
        self.answers.as_ref().filter(|_| self.language.is_none()).is_some_and(|list| {
            list.words().len() < FEW && list.alphabet().any(|key| !key.is_ascii())
        })
    }

    /// Only a game in which every move is a listed word can refuse it.
    fn unfindable(&self, game: &dyn AnyMatch) -> Option<Obstacle> {
        let (secret, screen) = (&self.keys(&self.secret), game.view().screen);
        let is_move = screen.move_length == Some(screen.letters(secret).len());
        let is_listed = || game.moves().iter().any(|mv| self.keys(mv) == *secret);
        if !is_move || screen.keys.is_empty() || is_listed() {
            return None;
        }
        let has_key = |letter: &str| screen.keys.iter().any(|key| key.text == letter);
        Some(if screen.letters(secret).into_iter().all(has_key) {
            Obstacle::Unlisted
        } else {
            Obstacle::NoKey
        })
    }
}

/// Whether the match's own list has so few words of the secret's length that a hint would tell it.
pub fn is_among_few(game: &dyn AnyMatch) -> bool {
    Given::of(game).is_some_and(|given| given.is_among_few())
}

impl Obstacle {
    /// The worst one.
    pub fn of(game: &dyn AnyMatch) -> Option<Self> {
        let given = Given::of(game)?;
        match given.unfindable(game) {
            Some(Self::NoKey) => Some(Self::NoKey),
            _ if given.has_telling_keys() => Some(Self::TellingKeys),
            None => given.is_among_few().then_some(Self::AmongFew),
            unlisted => unlisted,
        }
    }

    /// Whether the game can be played all the same, if its host wishes.
    pub fn can_be_overruled(self) -> bool {
        matches!(self, Self::AmongFew | Self::Unlisted)
    }

    /// It does not repeat the `secret`.
    pub fn message(self, secret: &str) -> String {
        let message = match self {
            Self::NoKey => return advice_on_keys(secret),
            Self::TellingKeys => {
                "The keyboard would give the secret word away, since its keys are the letters of \
                 so short a list. Give ten words or more, or choose the word's language if it is on offer."
            }
            Self::AmongFew => {
                "The list has fewer than 10 words as long as the secret word, so a hint would give \
                 it away. At Wordle only listed words can be guessed: give more. Hangman needs no \
                 list, once the language is chosen."
            }
            Self::Unlisted => {
                "The secret word is not in the word list, so it will be hard to find. Check its \
                 spelling."
            }
        };
        message.to_owned()
    }
}
