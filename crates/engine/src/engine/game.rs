//! The trait that holds a game's rules.

use std::fmt::{Debug, Display};

use super::{
    Dice, GameInfo, Level, Refusal, Screen, Seat, Secret, Settings, SetupError, Sight, Status,
};

/// The rules of one game, as a state machine with no clock, I/O or randomness
/// of its own. Put it in a [`Match`](crate::Match) for players, undo and saves,
/// or use it bare where speed matters.
///
/// ```
/// # use parlour_engine as parlour;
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

    /// The settings as a match is to keep them, where one option changes how another reads.
    ///
    /// # Errors
    /// Options that do not go together.
    fn normalised(settings: Settings) -> Result<Settings, SetupError> {
        Ok(settings)
    }

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status;

    /// Reads typed text as a move, legal now or not. [`input::number`](crate::input::number) and
    /// [`input::text`](crate::input::text) do the usual work.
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
    /// away the secret, such as a host's word from outside the list, is left out. So are guesses
    /// at a whole secret where the listed moves are its letters.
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

    /// Called once when a resignation ends the game. The match then ends by itself, and shows the
    /// [secret](Game::secret), so only a game with more to show at its end needs this.
    fn concede(&mut self) {}

    /// Rolls or draws whatever the latest move has left to chance. The match calls it after every
    /// move, and after a player [leaves](Game::leave), with dice that a save repeats.
    fn chance(&mut self, dice: &mut Dice) {
        let _ = dice;
    }

    /// What `viewer` is told of `mv`, which another seat is about to play.
    fn sight(&self, mv: &Self::Move, viewer: Option<Seat>) -> Sight {
        let _ = (mv, viewer);
        Sight::Open
    }

    /// This game, with all that `viewer` may not know drawn afresh from `dice`; `None` if nothing is
    /// hidden. [`conformance`](crate::conformance) holds the game to it, and
    /// [`bots::ismcts`](crate::bots::ismcts) plays by it.
    fn redeal(&self, viewer: Option<Seat>, dice: &mut Dice) -> Option<Self> {
        let _ = (viewer, dice);
        None
    }

    /// Whether playing `mv` now shows something that was hidden, so that it cannot be taken back.
    /// Unless overridden, any move does while there is a secret or its mover sees more than a spectator.
    fn reveals(&self, mv: &Self::Move) -> bool {
        let _ = mv;
        self.secret().is_some() || has_hands(self, self.status().to_move())
    }

    /// Whether this seat has no more part in a game that goes on.
    fn is_out(&self, seat: Seat) -> bool {
        let _ = seat;
        false
    }

    /// Takes out a player who resigns while two or more others are in, and gives `true`. With
    /// `false`, the resignation ends the game for all.
    fn leave(&mut self, seat: Seat) -> bool {
        let _ = seat;
        false
    }

    /// The highest level that the computer lives up to in this game. A computer that is asked
    /// for more is seated at this level.
    fn strongest_level(&self) -> Level {
        Level::Perfect
    }

    /// A legal move drawn evenly, or `None` once the game is over.
    fn random_move(&self, dice: &mut Dice) -> Option<Self::Move> {
        self.moves().nth(dice.below(self.moves().count()))
    }
}

/// Whether the screen of one of these seats shows what a spectator's does not. What a click plays
/// is no such thing.
pub(super) fn has_hands<G: Game>(game: &G, seats: impl IntoIterator<Item = Seat>) -> bool {
    let shown = |viewer| G::screen(&game.view(viewer)).without_inputs();
    let public = shown(None);
    seats.into_iter().any(|seat| shown(Some(seat)) != public)
}
