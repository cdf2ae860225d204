//! What the others see of a move.

/// What somebody other than its mover is told of a move, in the history and in events.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sight {
    /// The move itself.
    Open,
    /// Only this text, such as "a throw", until a move is played that is open to all or the game
    /// ends. So sealed moves are made in turn, and shown together.
    Sealed(String),
    /// Only this text, such as "a card, face down", for good.
    Hidden(String),
}
