//! A board game on a board of any size. How a piece is placed is its own game's to say.

use std::marker::PhantomData;

use super::board::{self, GRID, Piece, advice, with_legal};
use super::pieces::Pieces;
use super::size::Size;
use crate::engine::screen::Cell;
use crate::engine::setting::Setting;
use crate::engine::{
    Dice, Game, GameInfo, Level, Refusal, Screen, Seat, Settings, SetupError, Status,
};

/// What differs between the two board games. A move is its number, from 1.
pub trait Placing: Game {
    /// The options `width`, `height` and `line`.
    const SIZE: [Setting; 3];

    /// Reads text as a move. `advice` ends a refusal.
    fn read(size: Size, text: &str, advice: impl std::fmt::Display) -> Result<usize, Refusal>;

    /// The cell that a move fills, if there is room for it.
    fn landing(pieces: &Pieces, number: usize) -> Option<(usize, usize)>;

    /// Why a move that names a place on the board finds no room.
    fn no_room(size: Size, number: usize, advice: impl std::fmt::Display) -> Refusal;

    /// The moves for which there is room.
    fn open(pieces: &Pieces) -> impl Iterator<Item = usize>;

    /// One of those, drawn evenly.
    fn any_open(pieces: &Pieces, dice: &mut Dice) -> Option<usize>;

    /// The move that choosing a cell plays.
    fn move_at(size: Size, x: usize, y: usize) -> usize;

    /// Refuses pieces that could not stand as they do.
    fn check_standing(pieces: &Pieces) -> Result<(), SetupError>;

    /// Whether the piece in a cell could have been placed last.
    fn could_be_last(pieces: &Pieces, x: usize, y: usize) -> bool;

    /// Refuses pieces that no order of turns gives. If the game is won, one of the `winning` ones
    /// must come last.
    fn check_order(pieces: &[Piece], first: Seat, winning: &[Piece]) -> Result<(), SetupError>;

    /// Puts the drawn cells on a screen.
    fn lay_out(size: Size, rows: Vec<Vec<Cell>>) -> Screen;

    /// Whether the settings ask for the usual board, which has a faster type.
    fn is_usual(settings: &Settings) -> bool {
        Size::is_usual(settings, &Self::SIZE).unwrap_or(true)
    }
}

/// [`TicTacToe`](super::TicTacToe) or [`ConnectFour`](super::ConnectFour) with the options `width`,
/// `height`, `line` and `exact`. A move is the number of a position or a column, from 1.
///
/// A [`Catalog`](crate::Catalog) picks this type by itself for any board but the usual one.
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::games::{AnySize, TicTacToe};
/// use parlour::{Game, Seat, Settings, Status};
///
/// let gomoku = Settings::new().set("width", 15).set("height", 15).set("line", 5);
/// let mut game = AnySize::<TicTacToe>::new(&gomoku)?;
/// for position in [1, 16, 2, 17, 3, 18, 4, 19, 5] {
///     game.play(position)?;
/// }
/// assert_eq!(game.status(), Status::Won(Seat::FIRST));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnySize<G> {
    pieces: Pieces,
    status: Status,
    last: Option<(u8, u8)>,
    rules: PhantomData<G>,
}

impl<G: Placing> AnySize<G> {
    /// A game outside any match.
    ///
    /// # Errors
    /// A size out of range, a line that does not fit, or a grid that no game reaches.
    pub fn new(settings: &Settings) -> Result<Self, SetupError> {
        crate::engine::Match::<Self>::start(settings).map(|started| started.game().clone())
    }

    /// The board's width and height, and how many in a row win.
    pub fn size(&self) -> Size {
        self.pieces.size
    }

    /// Whose piece is in column `x` of row `y`, counted from 0 at the top left.
    pub fn owner(&self, x: usize, y: usize) -> Option<Seat> {
        (x < self.size().width && y < self.size().height).then(|| self.pieces.owner(x, y))?
    }

    /// The cell that a legal move fills.
    #[inline]
    pub fn landing(&self, number: usize) -> Option<(usize, usize)> {
        G::landing(&self.pieces, number).filter(|_| !self.status.is_over())
    }

    /// Whether a piece of this seat's in an empty cell would win.
    pub(crate) fn wins_at(&self, seat: Seat, x: usize, y: usize) -> bool {
        { self.pieces }.put(seat, x, y)
    }

    /// Sets out a drawn grid.
    fn draw(&mut self, grid: &str, first: Seat, is_saved: bool) -> Result<(), SetupError> {
        let size = self.size();
        let drawn = board::read_grid(grid, &G::INFO, (size.width, size.height))?;
        let set_out = |without: Option<&Piece>| {
            let (mut pieces, mut lines) = (Pieces::none(size), [false; 2]);
            let kept = || drawn.iter().filter(|piece| Some(*piece) != without);
            kept().for_each(|&Piece { seat, x, y }| _ = pieces.put(seat, x, y));
            kept().for_each(|&Piece { seat, x, y }| lines[seat.index()] |= pieces.is_in_line(x, y));
            (pieces, lines)
        };
        let (pieces, lines) = set_out(None);
        G::check_standing(&pieces)?;
        let status =
            board::status_of(&G::INFO, first, &drawn, lines, pieces.count == size.cells())?;
        let is_won = matches!(status, Status::Won(_));
        let made_the_win = |piece: &Piece| {
            is_won
                && G::could_be_last(&pieces, piece.x, piece.y)
                && set_out(Some(piece)).1 == [false; 2]
        };
        let winning: Vec<Piece> = drawn.iter().copied().filter(made_the_win).collect();
        if is_won && winning.is_empty() {
            return Err(board::impossible("play went on after a win"));
        }
        if !is_saved {
            G::check_order(&drawn, first, &winning)?;
        }
        (self.pieces, self.status) = (pieces, status);
        Ok(())
    }

    #[cold]
    fn refuse(&self, number: usize) -> Refusal {
        let named = self.status.to_move().and_then(|_| self.parse(&number.to_string()));
        named
            .err()
            .unwrap_or_else(|| with_legal(self, G::no_room(self.size(), number, advice(self))))
    }
}

impl<G: Placing> Game for AnySize<G> {
    const INFO: GameInfo = G::INFO;

    type Move = usize;
    type Effect = ();
    type View = Self;

    fn start(settings: &Settings, first: Seat, _: &mut Dice) -> Result<Self, SetupError> {
        let first = Seat::new(first.index() as u8 % 2);
        let pieces = Pieces::none(Size::read(settings, &G::SIZE)?);
        let mut game = Self { pieces, status: Status::Turn(first), last: None, rules: PhantomData };
        if let Some(grid) = settings.read_given::<String>(&GRID)? {
            game.draw(&grid, first, settings.is_saved())?;
        }
        Ok(game)
    }

    #[inline]
    fn status(&self) -> Status {
        self.status
    }

    fn parse(&self, text: &str) -> Result<usize, Refusal> {
        G::read(self.size(), text, advice(self)).map_err(|refusal| with_legal(self, refusal))
    }

    fn check(&self, &number: &usize) -> Result<(), Refusal> {
        self.landing(number).map(drop).ok_or_else(|| self.refuse(number))
    }

    #[inline]
    fn play(&mut self, number: usize) -> Result<(), Refusal> {
        let (Status::Turn(seat), Some((x, y))) = (self.status, self.landing(number)) else {
            return Err(self.refuse(number));
        };
        self.last = Some((x as u8, y as u8));
        self.status = if self.pieces.put(seat, x, y) {
            Status::Won(seat)
        } else if self.pieces.count == self.size().cells() {
            Status::Drawn
        } else {
            Status::Turn(seat.other())
        };
        Ok(())
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = usize> {
        G::open(&self.pieces).take_while(|_| !self.status.is_over())
    }

    #[inline]
    fn random_move(&self, dice: &mut Dice) -> Option<usize> {
        if self.status.is_over() { None } else { G::any_open(&self.pieces, dice) }
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn screen(game: &Self) -> Screen {
        let size = game.size();
        let cell = |x: usize, y: usize| {
            let (mut cell, number) =
                (board::piece(&G::INFO, game.owner(x, y)), G::move_at(size, x, y));
            cell.changed = game.last == Some((x as u8, y as u8));
            cell.winning = game.pieces.is_in_line(x, y);
            cell.input = game.landing(number).map(|_| number.to_string());
            cell
        };
        let rows = (0..size.height).map(|y| (0..size.width).map(|x| cell(x, y)).collect());
        let mut screen = G::lay_out(size, rows.collect());
        let exactly = if size.is_exact { "Exactly " } else { "" };
        screen.caption = Some(format!("{exactly}{} in a row win.", size.line));
        screen
    }

    fn strongest_level(&self) -> Level {
        Level::Hard
    }
}
