//! Wordle: six guesses at a five-letter word.

pub(crate) mod marks;
mod view;

pub use marks::{Clue, Mark};
pub use view::WordleView;

use crate::engine::input;
use crate::engine::wording::{counted, quoted};
use crate::engine::{
    Dice, Game, GameInfo, Refusal, RefusalCode, Screen, Seat, Secret, Settings, SetupError, Status,
};
use crate::words::{self, Word, WordList};

pub(crate) const LENGTH: usize = 5;
pub(crate) const GUESSES: usize = 6;
const ADVICE: &str = "Type a word of five letters.";

/// A game of Wordle. Playing a guess gives its [`Clue`].
///
/// ```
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
    /// A secret that is not five letters, or a list without such a word.
    pub fn new(settings: &Settings) -> Result<Self, SetupError> {
        crate::engine::Match::<Self>::start(settings).map(|started| started.game().clone())
    }

    /// The checks on the text itself, in the order that the player hears of them.
    fn check_spelling(&self, text: &str) -> Result<(), Refusal> {
        let length = words::letters(text).count();
        if length != LENGTH {
            let message = format!("{} has {}. {ADVICE}", quoted(text), counted(length, "letter"));
            return Err(Refusal::new(RefusalCode::WrongLength, message));
        }
        match words::letters(text).find(|letter| !self.known.guesses.has_letter(letter)) {
            Some(other) if text != self.secret.reveal() => Err(Refusal::new(
                RefusalCode::NotALetter,
                format!("{} is not a letter of this game. {ADVICE}", quoted(other)),
            )),
            _ => Ok(()),
        }
    }
}

impl Game for Wordle {
    const INFO: GameInfo = GameInfo::new("wordle", "Wordle")
        .with_options(&["secret", "date", "hard", "words", "guesses"])
        .with_rules(
            "Find the secret five-letter word in six guesses. After each guess, a green letter is \
             in the right place, a yellow letter is somewhere else in the word, and a gray letter \
             is not in it, or not that often. In hard mode, every guess must keep the greens in \
             place and use the yellows.",
        );

    type Move = Word;
    type Effect = Clue;
    type View = WordleView;

    fn start(settings: &Settings, _: Seat, dice: &mut Dice) -> Result<Self, SetupError> {
        let own: Option<WordList> = settings.get("words")?;
        let answers = own.clone().unwrap_or_else(WordList::wordle_answers);
        let more: Option<WordList> = settings.get("guesses")?;
        let guesses = match &more {
            Some(guesses) => guesses.union(&answers),
            None => own.clone().unwrap_or_else(WordList::wordle_guesses),
        };
        let (answers, guesses) = (answers.of_length(LENGTH), guesses.of_length(LENGTH));
        let secret = words::secret_word(settings, &answers, dice)?;
        let Some(secret) = secret.filter(|_| !answers.words().is_empty()) else {
            return Err(SetupError::new("The word list has no word of five letters."));
        };
        if !secret.has_length(LENGTH) {
            return Err(SetupError::new("The secret word must be five letters."));
        }
        let known = WordleView {
            answers,
            guesses,
            hard_mode: settings.get("hard")?.unwrap_or(false),
            date: settings.get("date")?,
            clues: Vec::new(),
            answer: None,
        };
        Ok(Self { secret: Secret::new(secret.as_str()), known, _lists: [own, more] })
    }

    fn status(&self) -> Status {
        self.known.status()
    }

    fn parse(&self, text: &str) -> Result<Word, Refusal> {
        let text = input::text(text, ADVICE)?;
        self.check_spelling(&text)?;
        Ok(Word::from_tidy(&text))
    }

    fn check(&self, guess: &Word) -> Result<(), Refusal> {
        self.status().to_move()?;
        self.check_spelling(guess.as_str())?;
        if !self.known.guesses.contains(guess) && guess.as_str() != self.secret.reveal() {
            let message = format!("\"{guess}\" is not in the word list. Try another word.");
            return Err(Refusal::new(RefusalCode::NotAWord, message));
        }
        self.known.unmet_by(guess).map_or(Ok(()), |demand| Err(demand.into()))
    }

    fn play(&mut self, guess: Word) -> Result<Clue, Refusal> {
        self.check(&guess)?;
        let marks = marks::mark(&marks::spell(guess.as_str()), &marks::spell(self.secret.reveal()));
        let clue = Clue { word: guess, marks };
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
}
