//! The trait that holds a game's rules.

use std::fmt::{Debug, Display};

use super::{Dice, Refusal, Screen, Seat, Secret, Settings, SetupError, Status};

/// The rules of one game, as a state machine with no clock, I/O or randomness
/// of its own. Put it in a [`Match`](crate::Match) for players, undo and saves,
/// or use it bare where speed matters.
///
/// ```
/// use parlour::{Game, Seat, Status, games::TicTacToe};
///
/// let mut game = TicTacToe::default();
/// for typed in ["1", "4", "2", "5", "3"] {
///     game.play(game.parse(typed)?)?;
/// }
/// assert_eq!(game.status(), Status::Won(Seat::FIRST));
/// # Ok::<(), parlour::Refusal>(())
/// ```
pub trait Game: Clone + Debug + Send + Sync + 'static {
    /// The game's name, seats and options.
    const INFO: GameInfo;
    /// A move. Its printed form must [`parse`](Game::parse) back to it: saves hold that form.
    type Move: Clone + Debug + Display + PartialEq;
    /// What a move did, such as the row where a disc landed.
    type Effect;
    /// What a player may know. A game with nothing to hide uses `Self`.
    type View: Debug;

    /// Sets the game up with `first` to move. Anything left to chance comes from `dice`.
    ///
    /// # Errors
    /// An option that the game cannot use.
    fn start(settings: &Settings, first: Seat, dice: &mut Dice) -> Result<Self, SetupError>;

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status;

    /// Reads typed text as a move, legal now or not. [`input`](crate::input) does the usual work.
    ///
    /// # Errors
    /// Text that names no move.
    fn parse(&self, text: &str) -> Result<Self::Move, Refusal>;

    /// Says whether [`play`](Game::play) would accept the move.
    ///
    /// # Errors
    /// The refusal that `play` would give.
    fn check(&self, mv: &Self::Move) -> Result<(), Refusal>;

    /// Plays a move for whoever is to move.
    ///
    /// # Errors
    /// An illegal move, which changes nothing.
    fn play(&mut self, mv: Self::Move) -> Result<Self::Effect, Refusal>;

    /// The legal moves, none once the game is over. A move that would give
    /// away the secret, such as a host's word from outside the list, is left out.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// A copy of what `viewer` may know; `None` is a spectator.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// Lays a view out for drawing.
    fn screen(view: &Self::View) -> Screen;

    /// The hidden answer, if the game has one. A save keeps it as the option
    /// `secret`, which [`INFO`](Game::INFO) must list and [`start`](Game::start) must honour.
    fn secret(&self) -> Option<&Secret> {
        None
    }

    /// A legal move drawn evenly, or `None` once the game is over.
    fn random_move(&self, dice: &mut Dice) -> Option<Self::Move> {
        self.moves().nth(dice.below(self.moves().count()))
    }
}

/// What a front end needs to know of a game before it starts.
///
/// ```
/// const NIM: parlour::GameInfo = parlour::GameInfo::new("nim", "Nim")
///     .with_marks(&["A", "B"])
///     .with_rules("Whoever takes the last stone wins.")
///     .with_undo();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GameInfo {
    /// The name in commands, JSON and saves: `connect-four`.
    pub name: &'static str,
    /// The name for people: `Connect Four`.
    pub title: &'static str,
    /// Each seat's mark, in seat order. Empty for a lone player.
    pub marks: &'static [&'static str],
    /// How to play, in a few plain sentences.
    pub rules: &'static str,
    /// The keys of the [options](Settings::set) that the game takes.
    pub options: &'static [&'static str],
    /// Whether moves can be taken back.
    pub undo: bool,
}

impl GameInfo {
    /// A game for one player, with no options and no undo.
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        Self { name, title, marks: &[], rules: "", options: &[], undo: false }
    }

    /// Gives the game a seat for each mark.
    #[must_use]
    pub const fn with_marks(self, marks: &'static [&'static str]) -> Self {
        Self { marks, ..self }
    }

    /// Says how to play.
    #[must_use]
    pub const fn with_rules(self, rules: &'static str) -> Self {
        Self { rules, ..self }
    }

    /// Names the options that the game takes. A match refuses any other.
    #[must_use]
    pub const fn with_options(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    /// Lets players take moves back.
    #[must_use]
    pub const fn with_undo(self) -> Self {
        Self { undo: true, ..self }
    }

    /// The game's seats, in order.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + use<> {
        (0..self.marks.len().max(1) as u8).map(Seat::new)
    }

    /// The seat that has this mark, in either letter case.
    pub fn seat(&self, mark: &str) -> Option<Seat> {
        let mut seats = self.seats().zip(self.marks);
        seats.find(|(_, own)| own.eq_ignore_ascii_case(mark.trim())).map(|(seat, _)| seat)
    }

    /// The mark of a seat, if it has one.
    pub fn mark(&self, seat: Seat) -> Option<&'static str> {
        self.marks.get(seat.index()).copied()
    }
}
