//! Tic-tac-toe: three in a row on a grid of nine.

use std::fmt;

use super::board::{self, advice};
use crate::engine::screen::Layout;
use crate::engine::{
    Dice, Game, GameInfo, Refusal, RefusalCode, Screen, Seat, Settings, SetupError, Status, input,
};

/// Bit 0 is position 1, so each octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

/// For each set of marks, those that stand in a complete line.
static IN_LINE: [u16; 512] = {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < 512 * LINES.len() {
        let (marks, line) = (entry / LINES.len(), LINES[entry % LINES.len()]);
        if marks as u16 & line == line {
            table[marks] |= line;
        }
        entry += 1;
    }
    table
};

#[inline]
fn in_line(marks: u16) -> u16 {
    IN_LINE[usize::from(marks) % 512]
}

/// For each set of positions, its size and then its members, four bits each.
/// One look-up replaces a loop whose length the processor cannot predict.
static MEMBERS: [u64; 512] = {
    let mut table = [0; 512];
    let mut set = 1_usize;
    while set < 512 {
        let rest = table[set & (set - 1)];
        table[set] = (rest >> 4 << 8) + ((set.trailing_zeros() as u64) << 4) + (rest & 15) + 1;
        set += 1;
    }
    table
};

/// A cell of the grid. It prints as its number, 1 to 9, row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position(u8);

impl Position {
    /// The position with this number.
    ///
    /// # Errors
    /// `out-of-range`, unless it is 1 to 9.
    pub fn new(number: usize) -> Result<Self, Refusal> {
        TicTacToe::default().parse(&number.to_string())
    }

    /// The position in column `x` and row `y`, counting from 0 at the top left.
    /// As text, that is `(x, y)`.
    ///
    /// # Errors
    /// `out-of-range`, unless both are 0, 1 or 2.
    pub fn from_xy(x: usize, y: usize) -> Result<Self, Refusal> {
        TicTacToe::default().parse(&format!("({x}, {y})"))
    }

    /// The position's number, 1 to 9.
    pub const fn number(self) -> usize {
        self.0 as usize + 1
    }

    #[inline]
    const fn bit(self) -> u16 {
        1 << self.0
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A game of tic-tac-toe. [`Seat::FIRST`] is X, who starts by default.
///
/// ```
/// use parlour::games::tic_tac_toe::{Position, TicTacToe};
/// use parlour::{Game, Seat};
///
/// let mut game = TicTacToe::default();
/// game.play(Position::from_xy(1, 1)?)?;
/// assert_eq!(game.owner(Position::new(5)?), Some(Seat::FIRST));
/// # Ok::<(), parlour::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TicTacToe {
    /// The marks of `seat`.
    own: u16,
    /// The marks of the other seat, which moved last.
    other: u16,
    /// The positions that can be played: none once the game is over.
    open: u16,
    last: u16,
    /// Whose turn it is, or would be.
    seat: Seat,
}

impl TicTacToe {
    /// An empty grid with `first` to move.
    #[inline]
    pub const fn new(first: Seat) -> Self {
        Self { own: 0, other: 0, open: FULL, last: 0, seat: Seat::new(first.index() as u8 % 2) }
    }

    /// A game that `first` began and that now stands as drawn, such as `XO./X../O..`.
    ///
    /// # Errors
    /// A grid of the wrong shape, or one that no legal game reaches.
    pub fn from_grid(grid: &str, first: Seat) -> Result<Self, SetupError> {
        let first = Self::new(first).seat;
        let pieces = board::read_grid(grid, &Self::INFO, (3, 3), |x, y| 1 << (y * 3 + x))?;
        let marks = pieces.map(|marks| marks as u16);
        let empty = FULL - marks[0] - marks[1];
        let lines = marks.map(|marks| in_line(marks) != 0);
        let (seat, open) = match board::status_of(&Self::INFO, first, pieces, lines, empty == 0)? {
            Status::Turn(seat) => (seat, empty),
            Status::Won(winner) => (winner.other(), 0),
            _ => (first.other(), 0),
        };
        let (own, other) = (marks[seat.index()], marks[seat.other().index()]);
        Ok(Self { own, other, open, last: 0, seat })
    }

    /// Whose mark is at `position`.
    pub fn owner(&self, position: Position) -> Option<Seat> {
        Self::INFO.seats().find(|&seat| self.marks(seat) & position.bit() != 0)
    }

    fn marks(&self, seat: Seat) -> u16 {
        if seat == self.seat { self.own } else { self.other }
    }

    /// How many positions can be played, and each by its index.
    #[inline]
    fn open_positions(&self) -> (usize, impl Fn(usize) -> Position) {
        let members = MEMBERS[usize::from(self.open) % 512];
        ((members & 15) as usize, move |index| Position((members >> 4 >> (4 * index)) as u8 & 15))
    }

    #[cold]
    fn refuse(self, position: Position) -> Refusal {
        if self.open == 0 {
            return Refusal::game_over();
        }
        let message = format!("Position {position} is taken. {}", advice(&self));
        Refusal::new(RefusalCode::Taken, message)
    }
}

impl Default for TicTacToe {
    #[inline]
    fn default() -> Self {
        Self::new(Seat::FIRST)
    }
}

impl Game for TicTacToe {
    const INFO: GameInfo = GameInfo::new("tic-tac-toe", "tic-tac-toe")
        .with_marks(&["X", "O"])
        .with_options(&["grid"])
        .with_undo()
        .with_rules(
            "Take turns to put your mark, X or O, in an empty square. The squares are numbered \
             1 to 9, row by row from the top left. Three of your marks in a row, a column or a \
             diagonal win. If the grid fills up first, it is a draw.",
        );

    type Move = Position;
    type Effect = ();
    type View = Self;

    fn start(settings: &Settings, first: Seat, _: &mut Dice) -> Result<Self, SetupError> {
        let grid: Option<String> = settings.get("grid")?;
        grid.map_or(Ok(Self::new(first)), |grid| Self::from_grid(&grid, first))
    }

    #[inline]
    fn status(&self) -> Status {
        if self.open != 0 {
            Status::Turn(self.seat)
        } else if in_line(self.other) != 0 {
            Status::Won(self.seat.other())
        } else {
            Status::Drawn
        }
    }

    fn parse(&self, text: &str) -> Result<Position, Refusal> {
        let text = input::text(text, advice(self))?;
        let pair = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')?.split_once(','));
        let index = match pair {
            Some((x, y)) => {
                let axis = |text| input::number(text, 0..=2, "In (x, y), each is 0, 1 or 2.");
                axis(x)? + 3 * axis(y)?
            }
            None => input::number(&text, 1..=9, advice(self))? - 1,
        };
        Ok(Position(index as u8))
    }

    #[inline]
    fn check(&self, position: &Position) -> Result<(), Refusal> {
        if self.open & position.bit() != 0 { Ok(()) } else { Err(self.refuse(*position)) }
    }

    #[inline]
    fn play(&mut self, position: Position) -> Result<(), Refusal> {
        self.check(&position)?;
        let last = position.bit();
        let marks = self.own + last;
        let open = if in_line(marks) == 0 { self.open - last } else { 0 };
        *self = Self { own: self.other, other: marks, open, last, seat: self.seat.other() };
        Ok(())
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Position> {
        let (count, member) = self.open_positions();
        (0..count).map(member)
    }

    #[inline]
    fn random_move(&self, dice: &mut Dice) -> Option<Position> {
        let (count, member) = self.open_positions();
        (count != 0).then(|| member(dice.below(count)))
    }

    fn view(&self, _: Option<Seat>) -> Self {
        *self
    }

    fn screen(game: &Self) -> Screen {
        let pieces = [Seat::FIRST, Seat::SECOND].map(|seat| game.marks(seat).into());
        let (last, line) = (game.last.into(), in_line(game.other).into());
        let cell = |position: Position| {
            let mut cell = board::cell(&Self::INFO, position.bit().into(), pieces, last, line);
            cell.input = (game.open & position.bit() != 0).then(|| position.to_string());
            cell
        };
        let rows = (0..3).map(|y| (0..3).map(|x| cell(Position(y * 3 + x))).collect());
        Screen::new(Layout::Grid, rows.collect(), "Choose a position, 1 to 9")
    }
}
