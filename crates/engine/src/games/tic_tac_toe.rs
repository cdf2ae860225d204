//! Tic-tac-toe: three in a row on a grid of nine.

mod any_size;

use std::fmt;

use super::board::{self, GRID, advice, with_legal};
use super::size::{self, Size};
use crate::engine::screen::Layout;
use crate::engine::setting::{Setting, SettingList};
use crate::engine::wording::one_of;
use crate::engine::{
    Dice, Game, GameInfo, Presentation, Refusal, RefusalCode, Screen, Seat, Settings, SetupError,
    Status, input,
};

const SIZE: [Setting; 3] = size::settings(["3", "3", "3"]);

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

/// For each set of positions, its members, four bits each.
/// One look-up replaces a loop whose length the processor cannot predict.
static MEMBERS: [u64; 512] = {
    let mut table = [0; 512];
    let mut set = 1_usize;
    while set < 512 {
        table[set] = (table[set & (set - 1)] << 4) + set.trailing_zeros() as u64;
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

/// A game of tic-tac-toe. [`Seat::FIRST`] is X, who starts by default. For a grid of another size,
/// see [`AnySize`](super::AnySize).
///
/// ```
/// # use parlour_engine as parlour;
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
    /// The empty positions, and their number. Neither depends on whether the game is won, so
    /// choosing the next move need not wait for that.
    empty: u16,
    left: u8,
    last: u16,
    /// Whose turn it is, or would be.
    seat: Seat,
}

impl TicTacToe {
    /// An empty grid with `first` to move.
    #[inline]
    pub const fn new(first: Seat) -> Self {
        Self {
            own: 0,
            other: 0,
            empty: FULL,
            left: 9,
            last: 0,
            seat: Seat::new(first.index() as u8 % 2),
        }
    }

    /// A game that `first` began and that now stands as drawn, such as `XO./X../O..`.
    ///
    /// # Errors
    /// A grid of the wrong shape, or one that no legal game reaches.
    pub fn from_grid(grid: &str, first: Seat) -> Result<Self, SetupError> {
        let first = Self::new(first).seat;
        let pieces = board::read_grid(grid, &Self::INFO, (3, 3))?;
        let marks = board::bitboards(&pieces, |x, y| 1 << (y * 3 + x)).map(|marks| marks as u16);
        let empty = FULL - marks[0] - marks[1];
        let lines = marks.map(|marks| in_line(marks) != 0);
        let seat = match board::status_of(&Self::INFO, first, &pieces, lines, empty == 0)? {
            Status::Turn(seat) => seat,
            Status::Won(winner) => winner.other(),
            _ => first.other(),
        };
        let (own, other) = (marks[seat.index()], marks[seat.other().index()]);
        Ok(Self { own, other, empty, left: empty.count_ones() as u8, last: 0, seat })
    }

    /// Whose mark is at `position`.
    pub fn owner(&self, position: Position) -> Option<Seat> {
        Self::INFO.seats().find(|&seat| self.marks(seat) & position.bit() != 0)
    }

    fn marks(&self, seat: Seat) -> u16 {
        if seat == self.seat { self.own } else { self.other }
    }

    #[inline]
    fn is_won(&self) -> bool {
        in_line(self.other) != 0
    }

    #[inline]
    fn is_open(&self, position: Position) -> bool {
        !self.is_won() && self.empty & position.bit() != 0
    }

    /// How many positions are empty, and each by its index.
    #[inline]
    fn empty_positions(&self) -> (usize, impl Fn(usize) -> Position) {
        let members = MEMBERS[usize::from(self.empty) % 512];
        (self.left.into(), move |index| Position((members >> (4 * index)) as u8 & 15))
    }

    #[cold]
    fn refuse(self, position: Position) -> Refusal {
        if self.status().is_over() {
            return Refusal::game_over();
        }
        with_legal(&self, taken(position.number(), "", advice(&self)))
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
        .with_summary("Three in a row, for one player or two.")
        .with_settings(&SettingList::new([GRID, SIZE[0], SIZE[1], SIZE[2], size::EXACT]))
        .with_presentation(Presentation { sample: ("5 1 3 7 4", None), ..Presentation::PLAIN })
        .with_undo()
        .with_rules(
            "Take turns to put your mark, X or O, in an empty square. The squares are numbered \
             from 1, row by row from the top left. Three of your marks in a row, a column or a \
             diagonal win. If the grid fills up first, it is a draw.",
        );

    type Move = Position;
    type Effect = ();
    type View = Self;

    fn start(settings: &Settings, first: Seat, _: &mut Dice) -> Result<Self, SetupError> {
        Size::check_usual(settings, &SIZE)?;
        let grid: Option<String> = settings.read_given(&GRID)?;
        grid.map_or(Ok(Self::new(first)), |grid| Self::from_grid(&grid, first))
    }

    #[inline]
    fn status(&self) -> Status {
        if self.is_won() {
            Status::Won(self.seat.other())
        } else if self.empty == 0 {
            Status::Drawn
        } else {
            Status::Turn(self.seat)
        }
    }

    fn parse(&self, text: &str) -> Result<Position, Refusal> {
        let number =
            read_position(text, 3, 3, advice(self)).map_err(|refusal| with_legal(self, refusal))?;
        Ok(Position(number as u8 - 1))
    }

    #[inline]
    fn check(&self, position: &Position) -> Result<(), Refusal> {
        if self.is_open(*position) { Ok(()) } else { Err(self.refuse(*position)) }
    }

    #[inline]
    fn play(&mut self, position: Position) -> Result<(), Refusal> {
        self.check(&position)?;
        let last = position.bit();
        let (other, empty) = (self.own + last, self.empty - last);
        *self = Self {
            own: self.other,
            other,
            empty,
            left: self.left - 1,
            last,
            seat: self.seat.other(),
        };
        Ok(())
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Position> {
        let (count, member) = self.empty_positions();
        (0..if self.is_won() { 0 } else { count }).map(member)
    }

    #[inline]
    fn random_move(&self, dice: &mut Dice) -> Option<Position> {
        let (count, member) = self.empty_positions();
        (!self.is_won() && count != 0).then(|| member(dice.below(count)))
    }

    fn view(&self, _: Option<Seat>) -> Self {
        *self
    }

    fn screen(game: &Self) -> Screen {
        let pieces = [Seat::FIRST, Seat::SECOND].map(|seat| game.marks(seat).into());
        let (last, line) = (game.last.into(), in_line(game.other).into());
        let cell = |position: Position| {
            let mut cell = board::cell(&Self::INFO, position.bit().into(), pieces, last, line);
            cell.input = game.is_open(position).then(|| position.to_string());
            cell
        };
        let rows = (0..3).map(|y| (0..3).map(|x| cell(Position(y * 3 + x))).collect());
        let mut screen = Screen::new(Layout::Grid, rows.collect(), prompt(9));
        screen.move_length = Some(1);
        screen
    }
}

/// Reads a position's number, or its place as `(x, y)`, and gives the number.
fn read_position(
    text: &str,
    width: usize,
    height: usize,
    advice: impl fmt::Display,
) -> Result<usize, Refusal> {
    let text = input::text(text, &advice)?;
    let pair = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')?.split_once(','));
    let Some((x, y)) = pair else { return input::number(&text, 1..=width * height, advice) };
    let advice = fmt::from_fn(|f| match (width, height) {
        (3, 3) => write!(f, "In (x, y), each is {}.", one_of(0..3)),
        _ => write!(f, "In (x, y), x is 0 to {} and y is 0 to {}.", width - 1, height - 1),
    });
    let axis = |text, length: usize| input::number(text, 0..=length - 1, &advice);
    Ok(axis(x, width)? + width * axis(y, height)? + 1)
}

fn taken(number: usize, name: &str, advice: impl fmt::Display) -> Refusal {
    let message = format!("Position {number}{name} is taken. {advice}");
    Refusal::new(RefusalCode::Taken, message).with("position", number)
}

fn prompt(positions: usize) -> String {
    format!("Choose a position, 1 to {positions}")
}
