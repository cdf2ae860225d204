//! What can be done with a match of any game.

use std::any::Any;
use std::fmt::Debug;

use super::{
    Clock, Event, Game, GameInfo, Hint, Level, Match, Player, Refusal, Seat, Settings, SetupError,
    Status, View,
};

pub(super) mod sealed {
    /// Only `Match` implements `AnyMatch`, so the trait can gain methods.
    pub trait Sealed {}
}

/// A match of any game, driven by typed text. Every [`Match`](crate::Match)
/// implements it, and a [`Catalog`](crate::Catalog) hands it out boxed.
///
/// Nothing here waits for a person: [`play`](AnyMatch::play) takes one input,
/// and [`advance`](AnyMatch::advance) lets the computer move until a person is
/// needed again. Where the game's own type is wanted, `state` gives it, and [`Any`] the `Match`.
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::{Catalog, Level, Player, Settings};
///
/// let players = [Player::person("Jim"), Player::computer(Level::Perfect)];
/// let mut game = Catalog::standard().start("tic-tac-toe", &Settings::new().players(players))?;
/// game.play("1")?;
/// game.advance();
/// assert_eq!(game.view().history, ["1", "5"]);
/// assert_eq!(game.view().headline, "Jim (X) to move.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait AnyMatch: sealed::Sealed + Any + Debug + Send + Sync {
    /// The game being played.
    fn info(&self) -> GameInfo;

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status;

    /// The players, in seat order.
    fn players(&self) -> &[Player];

    /// Their seats.
    fn seats(&self) -> Vec<Seat>;

    /// Whether a seat has been knocked out, or has resigned from a game that went on.
    fn is_out(&self, seat: Seat) -> bool;

    /// Whether a player sees, has played or could now play something that the others may not see.
    fn is_private(&self) -> bool;

    /// Whether it takes the seed to play this game again.
    fn has_chance(&self) -> bool;

    /// What the match was set up with. That can give the secret away, so keep it from the players.
    fn settings(&self) -> &Settings;

    /// The seat that [`play`](AnyMatch::play) speaks for: the person to move, or else the first
    /// person who is still in the match.
    fn acting_seat(&self) -> Seat;

    /// Who played each move of the [history](View::history).
    fn movers(&self) -> Vec<Seat>;

    /// The match as a spectator sees it. In the four bundled games, players see the same.
    fn view(&self) -> View;

    /// The match as one seat sees it.
    fn view_for(&self, seat: Seat) -> View;

    /// Plays typed text for the person to move.
    ///
    /// # Errors
    /// As [`play_as`](AnyMatch::play_as).
    fn play(&mut self, text: &str) -> Result<(), Refusal>;

    /// Plays typed text for the person in `seat`.
    ///
    /// # Errors
    /// `game-over`; else `not-your-turn`, also for a seat that the computer
    /// holds; else whatever is wrong with the text. The game is unchanged.
    fn play_as(&mut self, seat: Seat, text: &str) -> Result<(), Refusal>;

    /// Says whether [`play`](AnyMatch::play) would accept the text, and plays nothing.
    ///
    /// # Errors
    /// The refusal that `play` would give.
    fn check(&self, text: &str) -> Result<(), Refusal>;

    /// Says whether [`play_as`](AnyMatch::play_as) would accept the text, and plays nothing.
    ///
    /// # Errors
    /// The refusal that `play_as` would give.
    fn check_as(&self, seat: Seat, text: &str) -> Result<(), Refusal>;

    /// The move that text stands for, as the history would spell it, whether or not it is legal now.
    ///
    /// # Errors
    /// Text that names no move.
    fn parse(&self, text: &str) -> Result<String, Refusal>;

    /// The [legal moves](crate::Game::moves), as they would be typed. They can give a hand away, so
    /// they are for the player to move.
    fn moves(&self) -> Vec<String>;

    /// The same for a seat or a spectator: none, in a [private](AnyMatch::is_private) game on another's turn.
    fn moves_for(&self, viewer: Option<Seat>) -> Vec<String>;

    /// Counts the sequences of `depth` moves from here. `progress` is told how many parts of how
    /// many are done.
    fn perft(&self, depth: u8, progress: &dyn Fn(u64, u64)) -> u64;

    /// The highest level that the computer lives up to. A computer that is asked for more is seated
    /// at this one.
    fn strongest_level(&self) -> Level;

    /// The levels worth offering, weakest first: only `Random`, if the game's
    /// [`Strategy`](crate::Strategy) knows no better.
    fn levels(&self) -> Vec<Level>;

    /// Plays the computer's turns until a person is to move or the game ends.
    fn advance(&mut self);

    /// Has the computer play one move at `level`, for whoever is to move.
    ///
    /// # Errors
    /// `game-over`; or `cancelled`, if its search was [cancelled](crate::cancel).
    fn play_computer(&mut self, level: Level) -> Result<(), Refusal>;

    /// Advice for whoever is to move, and for nobody else. `None` once the game is over, or if the game gives none.
    fn hint(&self) -> Option<Hint>;

    /// Takes back the last move that a person made, and the computer's replies to it.
    ///
    /// # Errors
    /// `cannot-undo`, if the game has no undo, no person has moved, or somebody has resigned. Also
    /// if dice have been rolled since, or something hidden has been [shown](crate::Game::reveals).
    fn undo(&mut self) -> Result<(), Refusal>;

    /// Gives up for the person in `seat`, in turn or not. The last opponent wins, and several
    /// [go on](crate::Game::leave). A lone player loses, and is shown the secret.
    ///
    /// # Errors
    /// `game-over`; else `not-your-turn`, for a seat that no person holds or that is out.
    fn resign(&mut self, seat: Seat) -> Result<(), Refusal>;

    /// Abandons the game and starts another with the same players and options:
    /// a fresh board and clock, and a different secret if the list has one.
    ///
    /// # Errors
    /// The game could not be set up again, as when its only secret was the
    /// host's. The match is unchanged.
    fn restart(&mut self) -> Result<(), SetupError>;

    /// Puts another player in a seat, as when a friend joins.
    ///
    /// # Errors
    /// A seat that the game does not have, or a name that cannot be shown.
    fn set_player(&mut self, seat: Seat, player: Player) -> Result<(), SetupError>;

    /// Counts the game's seconds by `clock` from now on.
    fn set_clock(&mut self, clock: Clock);

    /// Says what the next [rolls](crate::Dice::roll) are, in place of any that have not been made. A move
    /// whose die cannot show its number is refused as `bad-roll`.
    fn set_rolls(&mut self, rolls: &[usize]);

    /// How many of the rolls that were given have not been made.
    fn rolls_left(&self) -> usize;

    /// Everything that has happened since the last call, oldest first, as a spectator is told it. A
    /// match keeps the latest 4,096 events.
    fn take_events(&mut self) -> Vec<Event>;

    /// The events that [`take_events`](AnyMatch::take_events) would take, as a seat or a spectator is told
    /// them. They stay, so that each seat can have its own.
    fn events_for(&self, viewer: Option<Seat>) -> Vec<Event>;

    /// The same with every move, input and refusal in full, so keep them from the players.
    fn events_for_host(&self) -> Vec<Event>;

    /// The match as text that loads in this and every later release. It holds
    /// the secret, so keep it from the players. The clock rests while saved.
    fn save(&self) -> String;

    /// A copy that is played on apart from this one.
    fn fork(&self) -> Box<dyn AnyMatch>;
}

impl dyn AnyMatch {
    /// The game itself, for the host, if it is a `G`.
    pub fn state<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref().map(Match::game)
    }

    /// A player's name, with their mark where it takes that to tell them from the others: "Sam (X)".
    pub fn name_of(&self, seat: Seat) -> String {
        super::player::name_of(&self.info(), self.players(), seat)
    }

    /// Takes the events as a seat or a spectator is told them.
    pub fn take_events_for(&mut self, viewer: Option<Seat>) -> Vec<Event> {
        let told = viewer.map(|_| self.events_for(viewer));
        let taken = self.take_events();
        told.unwrap_or(taken)
    }

    /// The match as a seat or a spectator sees it.
    pub fn view_as(&self, viewer: Option<Seat>) -> View {
        viewer.map_or_else(|| self.view(), |seat| self.view_for(seat))
    }
}

impl Clone for Box<dyn AnyMatch> {
    fn clone(&self) -> Self {
        self.fork()
    }
}
