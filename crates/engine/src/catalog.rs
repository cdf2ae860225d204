//! Games by name.

use std::fmt;

use crate::engine::input::tidy;
use crate::engine::save::Save;
use crate::engine::wording::{one_of, quoted};
use crate::engine::{AnyMatch, Game, GameInfo, LoadError, Settings, SetupError, Strategy, Variant};
use crate::games::{ConnectFour, Hangman, TicTacToe, Wordle};

/// What else people call the bundled games.
const OTHER_NAMES: [(&str, GameInfo); 5] = [
    ("Connect 4", ConnectFour::INFO),
    ("four in a row", ConnectFour::INFO),
    ("noughts and crosses", TicTacToe::INFO),
    ("noughts & crosses", TicTacToe::INFO),
    ("naughts and crosses", TicTacToe::INFO),
];

#[derive(Clone, Copy)]
struct Entry {
    info: GameInfo,
    /// The type that plays it under some settings.
    variant: fn(&Settings) -> Variant,
}

/// The games on offer, for a program that learns which to play at run time.
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::{Catalog, Settings};
///
/// let catalog = Catalog::standard();
/// let mut game = catalog.start("Connect Four", &Settings::new())?;
/// game.play("4")?;
/// assert_eq!(catalog.load(&game.save())?.view(), game.view());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Catalog(Vec<Entry>);

impl Catalog {
    /// A catalog of no games.
    pub fn empty() -> Self {
        Self(Vec::new())
    }

    /// Tic-tac-toe, Connect Four, Wordle and hangman.
    pub fn standard() -> Self {
        Self::empty().with::<TicTacToe>().with::<ConnectFour>().with::<Wordle>().with::<Hangman>()
    }

    /// Adds a game, in place of any that has its name.
    #[must_use]
    pub fn with<G: Strategy>(mut self) -> Self {
        self.0.retain(|entry| entry.info.name != G::INFO.name);
        let variant = |settings: &Settings| G::variant(settings).unwrap_or_else(Variant::of::<G>);
        self.0.push(Entry { info: G::INFO, variant });
        self
    }

    /// The games, in the order they were added.
    pub fn games(&self) -> impl ExactSizeIterator<Item = GameInfo> {
        self.0.iter().map(|entry| entry.info)
    }

    /// Whether it has the games of [`standard`](Catalog::standard), and no others.
    pub fn is_standard(&self) -> bool {
        self.games().eq(Self::standard().games())
    }

    /// The game with this name or title. Letter case, spaces and hyphens do not matter, and
    /// `connect4` and `noughts and crosses` are understood.
    ///
    /// # Errors
    /// A name that is not in the catalog; the message lists those that are.
    pub fn find(&self, name: &str) -> Result<GameInfo, SetupError> {
        self.entry(name).map(|entry| entry.info)
    }

    /// Starts a match of the game that [`find`](Catalog::find) finds.
    ///
    /// # Errors
    /// An unknown game, or settings that it cannot use.
    pub fn start(&self, name: &str, settings: &Settings) -> Result<Box<dyn AnyMatch>, SetupError> {
        ((self.entry(name)?.variant)(settings).start)(settings)
    }

    /// Opens a [save](AnyMatch::save) of any game in the catalog.
    ///
    /// # Errors
    /// A save that is truncated, edited, newer than this release, or of another game.
    pub fn load(&self, save: &str) -> Result<Box<dyn AnyMatch>, LoadError> {
        let save: Save = save.parse()?;
        match self.0.iter().find(|entry| entry.info.name == save.game) {
            Some(entry) => ((entry.variant)(&save.settings).replay)(save),
            None => Err(LoadError::OtherGame(save.game)),
        }
    }

    fn entry(&self, name: &str) -> Result<&Entry, SetupError> {
        if let Some(entry) = self.0.iter().find(|entry| entry.info.name == name) {
            return Ok(entry);
        }
        let bare = |name: &str| tidy(name).replace([' ', '-', '_'], "");
        let wanted = bare(name);
        let named = |wanted: &str| {
            self.0.iter().find(|entry| {
                [entry.info.name, entry.info.title].iter().any(|name| bare(name) == wanted)
            })
        };
        let usual = OTHER_NAMES.iter().find(|(other, _)| bare(other) == wanted);
        named(&wanted).or_else(|| named(&bare(usual?.1.name))).ok_or_else(|| {
            let games = one_of(self.games().map(|game| game.name));
            SetupError::new(format!("There is no game {}. Choose {games}.", quoted(name)))
        })
    }
}

impl Default for Catalog {
    fn default() -> Self {
        Self::standard()
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.games().map(|game| game.name)).finish()
    }
}
