//! Connect Four: discs fall down seven columns, and four in a line win.

use std::fmt;

use super::board::{self, Places};
use crate::engine::screen::Layout;
use crate::engine::{
    Dice, Game, GameInfo, Refusal, RefusalCode, Screen, Seat, Settings, SetupError, Status, input,
};

const WIDTH: usize = 7;
const HEIGHT: usize = 6;
/// A column's bits run from the bottom up. One spare bit above each stays
/// empty, so that no line wraps round an edge.
const STRIDE: usize = HEIGHT + 1;
/// The distance between neighbours' bits: up, across, and along both diagonals.
const DIRECTIONS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

const fn bit(column: usize, row: usize) -> u64 {
    1 << (column * STRIDE + row)
}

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Column(u8);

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
        self.0 as usize + 1
    }

    #[inline]
    const fn bottom(self) -> u64 {
        bit(self.0 as usize, 0)
    }

    #[inline]
    const fn top(self) -> u64 {
        self.bottom() << (HEIGHT - 1)
    }

    #[inline]
    const fn flag(self) -> u16 {
        1 << self.0
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A game of Connect Four. [`Seat::FIRST`] is red, who starts by default.
/// Playing a column gives the row where the disc lands, from 0 at the bottom.
///
/// ```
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
    /// The columns that can be played: none once the game is over.
    open: u16,
    /// Whose turn it is, or would be.
    seat: Seat,
}

impl ConnectFour {
    /// An empty board with `first` to move.
    #[inline]
    pub const fn new(first: Seat) -> Self {
        let seat = Seat::new(first.index() as u8 % 2);
        Self { own: 0, filled: 0, last: 0, open: (1 << WIDTH) - 1, seat }
    }

    /// A game that `first` began and that now stands as drawn: six rows of
    /// `R`, `Y` and `.` from the top, split by `/` or line breaks. The order in
    /// which the discs could have been stacked is not checked.
    ///
    /// # Errors
    /// A grid of the wrong shape, a floating disc, wrong counts, two winners,
    /// or play after a win.
    pub fn from_grid(grid: &str, first: Seat) -> Result<Self, SetupError> {
        let mut game = Self::new(first);
        let from_top = |column, row| bit(column, HEIGHT - 1 - row);
        let discs = board::read_grid(grid, &Self::INFO, (WIDTH, HEIGHT), from_top)?;
        game.filled = discs[0] + discs[1];
        let mut tops = Vec::new();
        for column in Places(game.open).map(Column) {
            let stack = (game.filled / column.bottom()) % (1 << HEIGHT);
            if !(stack + 1).is_power_of_two() {
                return Err(board::impossible(format_args!("a disc floats in column {column}")));
            }
            tops.push(stack.div_ceil(2) * column.bottom());
            if game.filled & column.top() != 0 {
                game.open -= column.flag();
            }
        }
        let lines = discs.map(has_line);
        game.seat = match board::status_of(&Self::INFO, game.seat, discs, lines, game.open == 0)? {
            Status::Turn(seat) => seat,
            Status::Won(winner) => {
                if tops.iter().all(|top| has_line(discs[winner.index()] & !top)) {
                    return Err(board::impossible("play went on after a win"));
                }
                game.open = 0;
                winner.other()
            }
            _ => game.seat,
        };
        game.own = discs[game.seat.index()];
        Ok(game)
    }

    /// Whose disc is in `column` at `row`, counting from 0 at the bottom.
    pub fn owner(&self, column: Column, row: usize) -> Option<Seat> {
        let cell = (row < HEIGHT).then(|| column.bottom() << row)?;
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

    #[cold]
    fn refuse(open: u16, column: Column) -> Refusal {
        if open == 0 {
            return Refusal::game_over();
        }
        Refusal::new(RefusalCode::ColumnFull, format!("Column {column} is full. {}", Places(open)))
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
        .with_options(&["grid"])
        .with_undo()
        .with_rules(
            "Take turns to drop a disc, red (R) or yellow (Y), into one of the seven columns. It \
             falls as far as it can. Four of your discs in a line win: across, up, or on a \
             slant. If the board fills up first, it is a draw.",
        );

    type Move = Column;
    type Effect = usize;
    type View = Self;

    fn start(settings: &Settings, first: Seat, _: &mut Dice) -> Result<Self, SetupError> {
        let grid: Option<String> = settings.get("grid")?;
        grid.map_or(Ok(Self::new(first)), |grid| Self::from_grid(&grid, first))
    }

    #[inline]
    fn status(&self) -> Status {
        if self.open != 0 {
            Status::Turn(self.seat)
        } else if has_line(self.discs(self.seat.other())) {
            Status::Won(self.seat.other())
        } else {
            Status::Drawn
        }
    }

    fn parse(&self, text: &str) -> Result<Column, Refusal> {
        input::number(text, 1..=WIDTH, Places(self.open)).map(|number| Column(number as u8 - 1))
    }

    #[inline]
    fn check(&self, column: &Column) -> Result<(), Refusal> {
        if self.open & column.flag() != 0 { Ok(()) } else { Err(Self::refuse(self.open, *column)) }
    }

    #[inline]
    fn play(&mut self, column: Column) -> Result<usize, Refusal> {
        self.check(&column)?;
        // A carry ripples up through the filled cells and stops on the first free one.
        let landing = (self.filled + column.bottom()) & !self.filled;
        let discs = self.own + landing;
        let filled_up = u16::from(landing == column.top()) * column.flag();
        *self = Self {
            own: self.filled - self.own,
            filled: self.filled + landing,
            last: landing,
            open: if has_line(discs) { 0 } else { self.open - filled_up },
            seat: self.seat.other(),
        };
        Ok(landing.trailing_zeros() as usize % STRIDE)
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Column> {
        Places(self.open).map(Column)
    }

    #[inline]
    fn random_move(&self, dice: &mut Dice) -> Option<Column> {
        Places(self.open).pick(dice).map(Column)
    }

    fn view(&self, _: Option<Seat>) -> Self {
        *self
    }

    fn screen(game: &Self) -> Screen {
        let discs = [Seat::FIRST, Seat::SECOND].map(|seat| game.discs(seat));
        let line = in_line(game.discs(game.seat.other()));
        let cell = |column: Column, row: usize| {
            let mut cell = board::cell(&Self::INFO, column.bottom() << row, discs, game.last, line);
            cell.input = (game.open & column.flag() != 0).then(|| column.to_string());
            cell
        };
        let row = |row| (0..WIDTH as u8).map(|column| cell(Column(column), row)).collect();
        Screen::new(Layout::Discs, (0..HEIGHT).rev().map(row).collect(), "Choose a column, 1 to 7")
    }
}
