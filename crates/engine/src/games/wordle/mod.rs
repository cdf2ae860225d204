//! Wordle: six guesses at a five-letter word.

pub mod contradiction;
pub mod elsewhere;
pub(crate) mod marks;
mod view;

pub use marks::{Clue, Mark};
pub use view::WordleView;

use crate::engine::setting::{Kind, Setting, SettingList};
use crate::engine::wording::{counted, in_words, quoted};
use crate::engine::{
    Dice, Game, GameInfo, Level, Presentation, Refusal, RefusalCode, Screen, Seat, Secret,
    Settings, SetupError, Status,
};
use crate::words::{self, DATE, DIGRAPHS, LANGUAGE, SECRET, WORD_COLUMN, WORDS, Word, WordList};

/// The usual game, which the exact solver takes on.
pub const LENGTH: usize = 5;
pub(crate) const GUESSES: usize = 6;

const HARD: Setting = Setting::new("hard", "Hard mode", Kind::Flag)
    .with_help("Every guess keeps the greens, and uses the yellows");
const MORE_GUESSES: Setting = Setting::new("guesses", "Other guesses", Kind::List)
    .with_help("Accept these words as guesses, besides the possible secrets");
const LETTERS: Setting = Setting::new("length", "Letters", Kind::Number { min: 2, max: 15 })
    .with_help("How many letters the word has; lists for 4 to 7 are bundled")
    .with_default("5")
    .counting_letters();
const CHANCES: Setting = Setting::new("chances", "Guesses", Kind::Number { min: 1, max: 50 })
    .with_help("How many guesses you have")
    .with_default("6");

impl Settings {
    /// Makes Wordle guesses use every clue (option `hard`).
    pub fn hard_mode(self, on: bool) -> Self {
        self.set(HARD.key, on)
    }
}

/// A game of Wordle. Playing a guess gives its [`Clue`].
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::games::wordle::{Mark::*, Wordle};
/// use parlour::{Game, Settings};
///
/// let mut game = Wordle::new(&Settings::new().secret("crane"))?;
/// let clue = game.play(game.parse("eerie")?)?;
/// assert_eq!(clue.marks(), [Gray, Gray, Yellow, Gray, Green]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wordle {
    secret: Secret,
    known: WordleView,
    /// The lists as they were given. While they live, other games on the same text share them.
    _lists: [Option<WordList>; 2],
}

impl Wordle {
    /// A game outside any match, with the secret that a match would have.
    ///
    /// # Errors
    /// An option out of range, a secret of the wrong length, or a list without a word of that length.
    pub fn new(settings: &Settings) -> Result<Self, SetupError> {
        crate::engine::Match::<Self>::start(settings).map(|started| started.game().clone())
    }

    fn advice(&self) -> String {
        format!("Type a word of {} letters.", in_words(self.known.length))
    }

    fn is_secret(&self, word: &str) -> bool {
        self.known.guesses.keys_of(word) == self.known.guesses.keys_of(self.secret.reveal())
    }

    /// A guess in its own spelling.
    fn respelt(&self, guess: Word) -> Word {
        match self.is_secret(guess.as_str()) {
            true => Word::from_tidy(self.secret.reveal()),
            false => self.known.guesses.respelt(guess),
        }
    }

    /// The checks on the text itself, in the order that the player hears of them.
    fn check_spelling(&self, text: &str) -> Result<(), Refusal> {
        let keys = self.known.guesses.keys_of(text);
        let (length, expected) = (self.known.guesses.letters(&keys).count(), self.known.length);
        let refusal = |code, cause: String| {
            let message = format!("{cause}. {}", self.advice());
            Refusal::new(code, message).with_input(text).with("expected", expected)
        };
        if length != expected {
            let cause = format!("{} has {}", quoted(text), counted(length, "letter"));
            return Err(refusal(RefusalCode::WrongLength, cause).with("length", length));
        }
        match self
            .known
            .guesses
            .letters(&keys)
            .find(|letter| !self.known.guesses.has_letter(letter))
        {
            Some(other) if !self.is_secret(text) => {
                let cause = format!("{} is not a letter of this game", quoted(other));
                Err(refusal(RefusalCode::NotALetter, cause).with("letter", other))
            }
            _ => Ok(()),
        }
    }
}

impl Game for Wordle {
    const INFO: GameInfo = GameInfo::new("wordle", "Wordle")
        .with_summary("Five letters and six guesses.")
        .with_authors(&["Josh Wardle"])
        .with_settings(&SettingList::new([
            SECRET,
            DATE,
            HARD,
            WORDS,
            MORE_GUESSES,
            LETTERS,
            CHANCES,
            LANGUAGE,
            DIGRAPHS,
            WORD_COLUMN,
        ]))
        .with_presentation(Presentation {
            chart: true,
            sample: ("stage names games", Some("games")),
            ..Presentation::PLAIN
        })
        .with_rules(
            "Find the secret five-letter word in six guesses. After each guess, a green letter is \
             in the right place, a yellow letter is somewhere else in the word, and a gray letter \
             is not in it, or not that often. In hard mode, every guess must keep the greens in \
             place and use the yellows.",
        );

    type Move = Word;
    type Effect = Clue;
    type View = WordleView;

    fn normalised(settings: Settings) -> Result<Settings, SetupError> {
        words::with_lists_read(settings, &Self::INFO)
    }

    fn start(settings: &Settings, _: Seat, dice: &mut Dice) -> Result<Self, SetupError> {
        let (length, allowed) = (settings.read(&LETTERS)?, settings.read(&CHANCES)?);
        let own: Option<WordList> = settings.read_given(&WORDS)?;
        let (answers, guesses) = match &own {
            Some(own) => (own.clone(), own.clone()),
            None => {
                let (answers, guesses) = WordList::wordle(length).ok_or_else(|| {
                    LETTERS.refusal(format_args!(
                    "the bundled lists have words of 4 to 7 letters. For {length}, give your own."
                ))
                })?;
                (words::bundled(answers, settings)?, words::bundled(guesses, settings)?)
            }
        };
        let more: Option<WordList> = settings.read_given(&MORE_GUESSES)?;
        let guesses = more.as_ref().map_or(guesses, |more| more.union(&answers));
        let (answers, guesses) = (answers.of_length(length), guesses.of_length(length));
        let (secret, letters) = (words::secret_word(settings, &answers, dice)?, in_words(length));
        let misfit = |setting: Setting, message: String| {
            SetupError::new(message).of(setting.key).or_change("length", "option \"length\"")
        };
        let Some(secret) = secret.filter(|_| !answers.words().is_empty()) else {
            let note = answers.script_note().map(|note| format!(" {note}")).unwrap_or_default();
            return Err(misfit(
                WORDS,
                format!("The word list has no word of {letters} letters.{note}"),
            ));
        };
        let is_open = words::is_set_by_host(settings, &answers, &secret)?;
        let secret = guesses.respelt(secret);
        if !guesses.has_length(&guesses.keys_of(secret.as_str()), length) {
            return Err(misfit(SECRET, format!("The secret word must be {letters} letters.")));
        }
        let known = WordleView {
            answers: answers.secrets(),
            guesses,
            length,
            allowed,
            conceded: false,
            is_open,
            hard_mode: settings.read(&HARD)?,
            // With other lists it is not the game that everybody else shares by that date.
            date: settings.read_given(&DATE)?.filter(|_| own.is_none() && more.is_none()),
            clues: Vec::new(),
            answer: None,
        };
        Ok(Self { secret: Secret::new(secret.as_str()), known, _lists: [own, more] })
    }

    fn status(&self) -> Status {
        self.known.status()
    }

    fn parse(&self, text: &str) -> Result<Word, Refusal> {
        let text = words::typed(text, &self.known.guesses, self.advice())
            .map_err(|refusal| refusal.with("expected", self.known.length))?;
        self.check_spelling(&text)?;
        Ok(self.respelt(Word::from_tidy(&text)))
    }

    fn check(&self, guess: &Word) -> Result<(), Refusal> {
        self.status().to_move()?;
        self.check_spelling(guess.as_str())?;
        if !self.known.guesses.contains(guess) && !self.is_secret(guess.as_str()) {
            let message = format!("\"{guess}\" is not in the word list. Try another word.");
            return Err(Refusal::new(RefusalCode::NotAWord, message).with_input(guess.as_str()));
        }
        let keys = self.known.guesses.keys_of(guess.as_str());
        self.known.unmet_by(&keys).map_or(Ok(()), |demand| Err(demand.refusal(&self.known.guesses)))
    }

    fn play(&mut self, guess: Word) -> Result<Clue, Refusal> {
        self.check(&guess)?;
        let list = &self.known.guesses;
        let [keys, secret] = [guess.as_str(), self.secret.reveal()].map(|word| list.keys_of(word));
        let marks = marks::mark(&marks::spell(&keys, list), &marks::spell(&secret, list)).collect();
        let clue = Clue::new(self.respelt(guess), marks, list);
        self.known.clues.push(clue.clone());
        self.known.answer = self.status().is_over().then(|| self.secret.reveal().to_owned());
        Ok(clue)
    }

    fn moves(&self) -> impl Iterator<Item = Word> {
        let words = if self.status().is_over() { &[] } else { self.known.guesses.words() };
        words.iter().filter(|word| self.known.allows(word)).cloned()
    }

    fn view(&self, _: Option<Seat>) -> WordleView {
        self.known.clone()
    }

    fn screen(view: &WordleView) -> Screen {
        view.screen()
    }

    fn secret(&self) -> Option<&Secret> {
        Some(&self.secret)
    }

    fn concede(&mut self) {
        self.known.conceded = true;
        self.known.answer = Some(self.secret.reveal().to_owned());
    }

    fn strongest_level(&self) -> Level {
        if self.known.length == LENGTH { Level::Perfect } else { Level::Hard }
    }
}
