//! Hangman: find a word a letter at a time.

mod view;

pub use view::HangmanView;

use crate::engine::screen::Layout;
use crate::engine::setting::{Kind, Setting, SettingList};
use crate::engine::wording::{all_of, quoted};
use crate::engine::{
    Dice, Game, GameInfo, Presentation, Refusal, RefusalCode, Screen, Seat, Secret, Settings,
    SetupError, Status,
};
use crate::words::{
    self, DATE, DIGRAPHS, LANGUAGE, Reading, SECRET, WORD_COLUMN, WORDS, Word, WordList,
};

const CHANCES: Setting =
    Setting::new("chances", "Chances", Kind::Number { min: 1, max: usize::MAX })
        .with_help("How many misses lose, if not as many as the word has letters");
const WHOLE_WORD: Setting = Setting::new("whole-word", "Whole word", Kind::Flag)
    .with_help("The word may be guessed at once, and a wrong one is one miss");

/// A guess at hangman: a letter or, with the option `whole-word`, a word. [`Game::parse`] makes
/// one from text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Letter {
    text: Word,
    pub(crate) is_word: bool,
}

impl Letter {
    /// Wraps a letter of a list's alphabet.
    pub(crate) fn from_alphabet(letter: &str) -> Self {
        Self { text: Word::from_tidy(letter), is_word: false }
    }

    /// The letter as text.
    pub fn as_str(&self) -> &str {
        self.text.as_str()
    }
}

impl std::fmt::Display for Letter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.text.fmt(f)
    }
}

/// A game of hangman. Playing a letter gives the number of places that it filled.
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::{Game, Settings, games::Hangman};
///
/// let mut game = Hangman::new(&Settings::new().secret("banana"))?;
/// assert_eq!(game.play(game.parse("a")?)?, 3);
/// assert_eq!(game.play(game.parse("z")?)?, 0);
/// assert_eq!(game.view(None).chances(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hangman {
    secret: Secret,
    known: HangmanView,
}

impl Hangman {
    /// A game outside any match, with the secret that a match would have.
    ///
    /// # Errors
    /// No chances, or a secret that the list's alphabet cannot spell.
    pub fn new(settings: &Settings) -> Result<Self, SetupError> {
        crate::engine::Match::<Self>::start(settings).map(|started| started.game().clone())
    }

    fn advice(&self) -> &'static str {
        if self.known.whole_word { "Type one letter, or the word." } else { "Type one letter." }
    }

    /// The checks on the text itself.
    fn check_spelling(&self, text: &str) -> Result<(), Refusal> {
        let length = self.known.list.letters(text).count();
        if length > 1 && self.known.whole_word {
            return self.check_word(text);
        }
        if length > 1 {
            let message = format!("{} is more than one letter. {}", quoted(text), self.advice());
            let refusal = Refusal::new(RefusalCode::WrongLength, message).with_input(text);
            return Err(refusal.with("length", length).with("expected", 1));
        }
        if self.known.list.has_letter(text) { Ok(()) } else { Err(self.not_a_letter(text, text)) }
    }

    /// Any word that the keyboard can spell may be the secret, listed or not.
    fn check_word(&self, text: &str) -> Result<(), Refusal> {
        let is_foreign = |part: &&str| !self.is_sign(part) && self.known.key_for(part).is_none();
        if let Some(other) = words::letters(text).find(is_foreign) {
            return Err(self.not_a_letter(other, text));
        }
        self.known
            .list
            .language()
            .map_or_else(|| text.parse(), |language| language.word(text))
            .map(drop)
            .map_err(|cause| {
                let message = format!("{} is not a word. {cause}", quoted(text));
                Refusal::new(RefusalCode::NotAWord, message).with_input(text)
            })
    }

    /// The usual signs, and any that the word shows.
    fn is_sign(&self, text: &str) -> bool {
        words::is_sign(text)
            || !words::is_letter(text) && self.known.pattern().any(|shown| shown == Some(text))
    }

    fn not_a_letter(&self, letter: &str, text: &str) -> Refusal {
        let refusal = |advice: &str| {
            let message = format!("{} is not a letter of this game. {advice}", quoted(letter));
            Refusal::new(RefusalCode::NotALetter, message).with_input(text).with("letter", letter)
        };
        match self.known.key_for(letter) {
            Some(plain) => refusal(&format!("Type \"{plain}\", which stands for it too."))
                .with("instead", plain.as_str()),
            None => refusal(self.advice()),
        }
    }
}

impl Game for Hangman {
    const INFO: GameInfo = GameInfo::new("hangman", "hangman")
        .with_summary("Find the word, letter by letter.")
        .with_settings(&SettingList::new([
            SECRET,
            DATE,
            CHANCES,
            WORDS,
            WHOLE_WORD,
            LANGUAGE,
            DIGRAPHS,
            WORD_COLUMN,
        ]))
        .with_presentation(Presentation {
            clock: true,
            sample: ("d e s r t", Some("riddle")),
            ..Presentation::PLAIN
        })
        .with_rules(
            "Find the secret word, one letter at a time. A right letter fills every blank where \
             it belongs. A wrong letter costs a chance, and you have as many chances as the word \
             has letters. Fill every blank before your chances run out.",
        );

    type Move = Letter;
    type Effect = usize;
    type View = HangmanView;

    fn normalised(settings: Settings) -> Result<Settings, SetupError> {
        words::with_lists_read(settings, &Self::INFO)
    }

    fn start(settings: &Settings, _: Seat, dice: &mut Dice) -> Result<Self, SetupError> {
        let language = Reading::of(settings)?.language;
        let list = match settings
            .read_given(&WORDS)?
            .map_or_else(|| words::bundled(WordList::hangman(), settings), Ok)
        {
            // A host's word needs only the language's keys.
            Err(_) if language.is_some() && settings.has(SECRET.key) => {
                WordList::of_words([], language)
            }
            list => list?,
        };
        let secret = words::secret_word(settings, &list, dice)?
            .ok_or_else(|| SetupError::new("The word list is empty.").of(WORDS.key))?;
        let secret = list.respelt(secret);
        let tiles = list.tiles(secret.as_str());
        let letters: Vec<_> =
            list.letters(&tiles).filter(|place| words::is_letter(place)).collect();
        let chances = settings.read_given(&CHANCES)?.unwrap_or(letters.len());

        let shown = |place: &str| (!words::is_letter(place)).then(|| place.to_owned());
        let pattern = list.letters(&tiles).map(shown).collect();
        let (guessed, misses, whole_word) = (Vec::new(), Vec::new(), settings.read(&WHOLE_WORD)?);
        let known = HangmanView {
            list: list.secrets(),
            pattern,
            guessed,
            misses,
            chances,
            whole_word,
            answer: None,
        };
        if letters.iter().any(|letter| known.key_for(letter).is_none()) {
            return Err(SetupError::new(words::advice_on_keys(secret.as_str())).of(SECRET.key));
        }
        Ok(Self { secret: Secret::new(secret.as_str()), known })
    }

    fn status(&self) -> Status {
        self.known.status()
    }

    fn parse(&self, text: &str) -> Result<Letter, Refusal> {
        let text = words::typed(text, &self.known.list, self.advice())?;
        let (letter, keys) = (self.known.plain(&text), self.known.keys_of(&text));
        let may_be_word = self.known.whole_word && keys.len() == self.known.pattern.len();
        if words::letters(&text).count() == 1 && keys.len() > 1 && !may_be_word {
            let parts = all_of(keys.iter().map(Letter::as_str));
            let message = format!("{} is played as {parts}. Type one of them.", quoted(&text));
            let refusal = Refusal::new(RefusalCode::WrongLength, message).with_input(&text);
            return Err(refusal.with("length", keys.len()).with("expected", 1));
        }
        self.check_spelling(letter.as_str()).map(|()| letter)
    }

    fn check(&self, letter: &Letter) -> Result<(), Refusal> {
        self.status().to_move()?;
        let letter = self.known.plain(letter.as_str());
        self.check_spelling(letter.as_str())?;
        if self.known.guessed.contains(&letter) {
            let kind = if letter.is_word { "word" } else { "letter" };
            let message = format!("You have already tried \"{letter}\". Choose another {kind}.");
            return Err(
                Refusal::new(RefusalCode::AlreadyGuessed, message).with_input(letter.as_str())
            );
        }
        Ok(())
    }

    fn play(&mut self, letter: Letter) -> Result<usize, Refusal> {
        self.check(&letter)?;
        let (letter, secret) =
            (self.known.plain(letter.as_str()), &*self.known.list.tiles(self.secret.reveal()));
        let known = &mut self.known;
        let is_secret = letter.is_word && known.keys_of(letter.as_str()) == known.keys_of(secret);
        let mut filled = 0;
        for (place, own) in known.list.letters(secret).enumerate() {
            let is_named = is_secret || known.key_for(own).as_ref() == Some(&letter);
            if is_named && known.pattern[place].is_none() {
                known.pattern[place] = Some(own.to_owned());
                filled += 1;
            }
        }
        if filled == 0 {
            known.misses.push(letter.clone());
            known.chances -= 1;
        }
        known.guessed.push(letter);
        known.answer = known.status().is_over().then(|| self.secret.reveal().to_owned());
        Ok(filled)
    }

    fn moves(&self) -> impl Iterator<Item = Letter> {
        let letters = self.known.list.keyboard().into_iter().map(Letter::from_alphabet);
        letters.filter(|letter| self.check(letter).is_ok())
    }

    fn view(&self, _: Option<Seat>) -> HangmanView {
        self.known.clone()
    }

    fn screen(view: &HangmanView) -> Screen {
        let answer = view.list.tiles(view.answer.as_deref().unwrap_or_default());
        let mut answer = view.list.letters(&answer);
        let word = view.pattern().map(|shown| view.place(shown, answer.next())).collect();
        let prompt = if view.whole_word { "Guess a letter or the word" } else { "Guess a letter" };
        let mut screen = Screen::new(Layout::Blanks, vec![word], prompt);
        screen.caption = view.list.script_note().filter(|_| view.guessed.is_empty());
        // A Tamil letter, for one, takes two presses of a real keyboard.
        let is_one_press = view.list.alphabet().all(|key| key.chars().count() == 1);
        screen.move_length = (!view.whole_word && is_one_press).then_some(1);
        screen.keys = view.keys();
        screen.misses = view.misses.iter().map(Letter::to_string).collect();
        screen.chances = Some(view.chances);
        screen.answer = view.answer.clone();
        screen
    }

    fn secret(&self) -> Option<&Secret> {
        Some(&self.secret)
    }

    fn concede(&mut self) {
        self.known.answer = Some(self.secret.reveal().to_owned());
    }
}
