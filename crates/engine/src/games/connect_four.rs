//! Connect Four: discs fall down seven columns, and four in a line win.

mod any_size;
mod order;

use std::fmt;

use super::AnySize;
use super::board::{self, GRID, advice, with_legal};
use super::size::{self, Size};
use crate::engine::screen::{Cell, Layout};
use crate::engine::setting::{Setting, SettingList};
use crate::engine::{
    Dice, Game, GameInfo, Presentation, Refusal, RefusalCode, Screen, Seat, Settings, SetupError,
    Status, input,
};

const SIZE: [Setting; 3] = size::settings(["7", "6", "4"]);
const WIDTH: usize = 7;
const HEIGHT: usize = 6;
/// A column's bits run from the bottom up. One spare bit above each stays
/// empty, so that no line wraps round an edge.
const STRIDE: usize = HEIGHT + 1;
/// The distance between neighbours' bits: up, across, and along both diagonals.
const DIRECTIONS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

const BOTTOM_ROW: u64 = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001;

/// The discs at which four in a line begin, going one way.
#[inline]
fn fours(discs: u64, step: usize) -> u64 {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

#[inline]
fn has_line(discs: u64) -> bool {
    DIRECTIONS.iter().fold(0, |any, &step| any | fours(discs, step)) != 0
}

/// The discs that stand in a line of four or more.
fn in_line(discs: u64) -> u64 {
    let spread = |step| (0..4).map(move |along| fours(discs, step) << (along * step));
    DIRECTIONS.into_iter().flat_map(spread).fold(0, |all, discs| all | discs)
}

/// A column of the board. It prints as its number, 1 to 7 from the left.
// Held as the bit of its lowest cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Column(u64);

impl Column {
    /// The column with this number.
    ///
    /// # Errors
    /// `out-of-range`, unless it is 1 to 7.
    pub fn new(number: usize) -> Result<Self, Refusal> {
        ConnectFour::default().parse(&number.to_string())
    }

    /// The column's number, 1 to 7.
    pub const fn number(self) -> usize {
        self.0.trailing_zeros() as usize / STRIDE + 1
    }

    #[inline]
    const fn at(index: usize) -> Self {
        Self(1 << (index * STRIDE))
    }
}

impl fmt::Debug for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Column({self})")
    }
}

/// A set of columns, as the bits of their lowest cells.
struct Columns(u64);

impl Iterator for Columns {
    type Item = Column;

    #[inline]
    fn next(&mut self) -> Option<Column> {
        let lowest = self.0 & self.0.wrapping_neg();
        self.0 -= lowest;
        (lowest != 0).then_some(Column(lowest))
    }

    /// The product adds every column's bit into the last column.
    #[inline]
    fn count(self) -> usize {
        (self.0.wrapping_mul(BOTTOM_ROW) >> ((WIDTH - 1) * STRIDE)) as usize % (1 << STRIDE)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A game of Connect Four. [`Seat::FIRST`] is red, who starts by default.
/// Playing a column gives the row where the disc lands, from 0 at the bottom. For a frame of
/// another size, see [`AnySize`].
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::games::connect_four::{Column, ConnectFour};
/// use parlour::{Game, Seat};
///
/// let (mut game, centre) = (ConnectFour::default(), Column::new(4)?);
/// assert_eq!(game.play(centre)?, 0);
/// assert_eq!(game.play(centre)?, 1);
/// assert_eq!(game.owner(centre, 1), Some(Seat::SECOND));
/// # Ok::<(), parlour::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectFour {
    /// The discs of `seat`.
    own: u64,
    filled: u64,
    last: u64,
    /// Whose turn it is, or would be.
    seat: Seat,
}

impl ConnectFour {
    /// An empty board with `first` to move.
    #[inline]
    pub const fn new(first: Seat) -> Self {
        let seat = Seat::new(first.index() as u8 % 2);
        Self { own: 0, filled: 0, last: 0, seat }
    }

    /// A game that `first` began and that now stands as drawn: six rows of
    /// `R`, `Y` and `.` from the top, split by `/` or line breaks.
    ///
    /// # Errors
    /// A grid of the wrong shape, or one that no game reaches.
    pub fn from_grid(grid: &str, first: Seat) -> Result<Self, SetupError> {
        Self::start(&Settings::new().grid(grid), first, &mut Dice::new(0))
    }

    /// Whose disc is in `column` at `row`, counting from 0 at the bottom.
    pub fn owner(&self, column: Column, row: usize) -> Option<Seat> {
        let cell = (row < HEIGHT).then(|| column.0 << row)?;
        Self::INFO.seats().find(|&seat| self.discs(seat) & cell != 0)
    }

    /// The discs of the player to move, and all discs.
    pub(crate) fn bitboards(&self) -> (u64, u64) {
        (self.own, self.filled)
    }

    #[inline]
    fn discs(&self, seat: Seat) -> u64 {
        if seat == self.seat { self.own } else { self.filled - self.own }
    }

    /// The columns whose top cell is free.
    #[inline]
    fn unfilled(&self) -> u64 {
        !(self.filled >> (HEIGHT - 1)) & BOTTOM_ROW
    }

    /// Worked out when asked, not after each move: a search asks once for all
    /// the moves of a position.
    #[inline]
    fn is_won(&self) -> bool {
        has_line(self.filled - self.own)
    }

    /// The columns that can be played.
    #[inline]
    fn open(&self) -> u64 {
        if self.is_won() { 0 } else { self.unfilled() }
    }

    #[cold]
    fn refuse(own: u64, filled: u64, column: Column) -> Refusal {
        let game = Self { own, filled, ..Self::default() };
        if game.status().is_over() {
            return Refusal::game_over();
        }
        with_legal(&game, full(column.number(), advice(&game)))
    }
}

impl Default for ConnectFour {
    #[inline]
    fn default() -> Self {
        Self::new(Seat::FIRST)
    }
}

impl Game for ConnectFour {
    const INFO: GameInfo = GameInfo::new("connect-four", "Connect Four")
        .with_marks(&["R", "Y"])
        .with_summary("Drop discs to make a line of four.")
        .with_authors(&["Howard Wexler", "Ned Strongin"])
        .with_settings(&SettingList::new([GRID, SIZE[0], SIZE[1], SIZE[2], size::EXACT]))
        .with_presentation(Presentation {
            sample: ("4 4 3 5 5 2 4 3 3 6 4 5 2", None),
            ..Presentation::PLAIN
        })
        .with_undo()
        .with_rules(
            "Take turns to drop a disc, red (R) or yellow (Y), into one of the columns. It \
             falls as far as it can. Four of your discs in a line win: across, up, or on a \
             slant. If the board fills up first, it is a draw.",
        );

    type Move = Column;
    type Effect = usize;
    type View = Self;

    fn start(settings: &Settings, first: Seat, dice: &mut Dice) -> Result<Self, SetupError> {
        Size::check_usual(settings, &SIZE)?;
        let mut game = Self::new(first);
        if settings.has(GRID.key) {
            // The rules of a drawn grid are the same for every size.
            let drawn = AnySize::<Self>::start(settings, first, dice)?;
            game.seat = match drawn.status() {
                Status::Turn(seat) => seat,
                Status::Won(winner) => winner.other(),
                _ => game.seat,
            };
            for (x, y) in (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y))) {
                let (owner, cell) = (drawn.owner(x, y), Column::at(x).0 << (HEIGHT - 1 - y));
                game.filled += if owner.is_some() { cell } else { 0 };
                game.own += if owner == Some(game.seat) { cell } else { 0 };
            }
        }
        Ok(game)
    }

    #[inline]
    fn status(&self) -> Status {
        if self.is_won() {
            Status::Won(self.seat.other())
        } else if self.unfilled() == 0 {
            Status::Drawn
        } else {
            Status::Turn(self.seat)
        }
    }

    fn parse(&self, text: &str) -> Result<Column, Refusal> {
        let number = input::number(text, 1..=WIDTH, advice(self));
        number.map(|number| Column::at(number - 1)).map_err(|refusal| with_legal(self, refusal))
    }

    #[inline]
    fn check(&self, &column: &Column) -> Result<(), Refusal> {
        if self.is_won() || self.unfilled() & column.0 == 0 {
            // Passing the fields, not `self`, lets a caller keep the game in registers.
            return Err(Self::refuse(self.own, self.filled, column));
        }
        Ok(())
    }

    #[inline]
    fn play(&mut self, column: Column) -> Result<usize, Refusal> {
        self.check(&column)?;
        // A carry ripples up through the filled cells and stops on the first free one.
        let landing = (self.filled + column.0) & !self.filled;
        *self = Self {
            own: self.filled - self.own,
            filled: self.filled + landing,
            last: landing,
            seat: self.seat.other(),
        };
        Ok(landing.trailing_zeros() as usize % STRIDE)
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Column> {
        Columns(self.open())
    }

    #[inline]
    fn random_move(&self, dice: &mut Dice) -> Option<Column> {
        match self.unfilled() {
            _ if self.is_won() => None,
            BOTTOM_ROW => Some(Column::at(dice.below(WIDTH))),
            open => Columns(open).nth(dice.below(Columns(open).count())),
        }
    }

    fn view(&self, _: Option<Seat>) -> Self {
        *self
    }

    fn screen(game: &Self) -> Screen {
        let discs = [Seat::FIRST, Seat::SECOND].map(|seat| game.discs(seat));
        let line = in_line(game.discs(game.seat.other()));
        let cell = |column: Column, row: usize| {
            let mut cell = board::cell(&Self::INFO, column.0 << row, discs, game.last, line);
            cell.input = (game.open() & column.0 != 0).then(|| column.to_string());
            cell
        };
        let row = |row| Columns(BOTTOM_ROW).map(|column| cell(column, row)).collect();
        lay_out((0..HEIGHT).rev().map(row).collect(), WIDTH)
    }
}

fn full(column: usize, advice: impl fmt::Display) -> Refusal {
    let message = format!("Column {column} is full. {advice}");
    Refusal::new(RefusalCode::ColumnFull, message).with("column", column)
}

fn lay_out(rows: Vec<Vec<Cell>>, width: usize) -> Screen {
    let mut screen = Screen::new(Layout::Discs, rows, format!("Choose a column, 1 to {width}"));
    screen.column_labels = (1..=width).map(|number| number.to_string()).collect();
    screen.move_length = (width <= 9).then_some(1);
    screen
}
