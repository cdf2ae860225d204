//! The rules of Reversi, on parlour's public API.

use std::fmt;

use parlour::screen::{Cell, Layout, Score, Screen, Tone};
use parlour::setting::{Kind, Setting, SettingList};
use parlour::{
    Dice, Field, Game, GameInfo, Level, Refusal, RefusalCode, Seat, Settings, SetupError, Status,
    Strategy, bots, input,
};

use crate::discs::{self, Discs};

/// This one description gives the flag `--size`, the JSON member, the form's field and the menu.
const SIZE: Setting = Setting::new("size", "Size", Kind::Choice(&["8", "6", "4"]))
    .with_help("How many squares a side has");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// A column and a row, from 0 at the top left.
    Place(usize, usize),
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(x, y) => write!(f, "{}{}", column_name(x), y + 1),
            Self::Pass => f.write_str("pass"),
        }
    }
}

fn column_name(x: usize) -> char {
    char::from(b'a' + x as u8)
}

#[derive(Clone, Copy, Debug)]
pub struct Reversi {
    size: usize,
    /// By seat.
    discs: [Discs; 2],
    mover: Seat,
    /// Where the mover can play.
    open: Discs,
    /// The disc that was placed last.
    last: Discs,
}

impl Reversi {
    /// The squares where a disc of this seat would turn some of the other's.
    fn open_to(&self, seat: Seat) -> Discs {
        let (own, other) = (self.discs[seat.index()], self.discs[seat.other().index()]);
        discs::flanking(own, other) & discs::board(self.size)
    }

    /// Every refusal ends by saying what can be played, in words and as a field.
    fn refuse(&self, code: RefusalCode, cause: impl fmt::Display) -> Refusal {
        let legal: Vec<_> = self.moves().map(|mv| mv.to_string()).collect();
        let message = format!("{cause} You can play {}.", legal.join(", "));
        Refusal::new(code, message).with("legal", Field::List(legal))
    }
}

impl Game for Reversi {
    const INFO: GameInfo = GameInfo::new("reversi", "Reversi")
        .with_marks(&["B", "W"])
        .with_summary("Trap discs and turn them over.")
        .with_settings(&SettingList::new([SIZE]))
        .with_undo()
        .with_rules(
            "Take turns to place a disc, black (B) or white (W), so that a straight row of the \
             other's discs lies between it and another of yours. Those discs turn to your colour. \
             If you cannot, you pass. When neither can move, whoever has more discs wins.",
        );

    type Move = Move;
    type Effect = ();
    type View = Self;

    fn start(settings: &Settings, first: Seat, _: &mut Dice) -> Result<Self, SetupError> {
        let size: usize = settings.read(&SIZE)?;
        let (low, high) = (size / 2 - 1, size / 2);
        let black = discs::at(high, low) | discs::at(low, high);
        let white = discs::at(low, low) | discs::at(high, high);
        let game = Self { size, discs: [black, white], mover: first, open: 0, last: 0 };
        Ok(Self { open: game.open_to(first), ..game })
    }

    fn status(&self) -> Status {
        if self.open != 0 || self.open_to(self.mover.other()) != 0 {
            return Status::Turn(self.mover);
        }
        match self.discs.map(Discs::count_ones) {
            [black, white] if black > white => Status::Won(Seat::FIRST),
            [black, white] if black < white => Status::Won(Seat::SECOND),
            _ => Status::Drawn,
        }
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        let text = input::text(text, "Type a square, such as c2.")?.replace(' ', "");
        let squares = (0..self.size).flat_map(|y| (0..self.size).map(move |x| Move::Place(x, y)));
        let named = squares.chain([Move::Pass]).find(|mv| mv.to_string() == text);
        let code = RefusalCode::Custom("no-such-square");
        named.ok_or_else(|| self.refuse(code, "That is not a square of the board."))
    }

    fn check(&self, &mv: &Move) -> Result<(), Refusal> {
        self.status().to_move()?;
        match mv {
            Move::Pass if self.open == 0 => Ok(()),
            Move::Pass => Err(self.refuse(RefusalCode::Custom("must-move"), "You may not pass.")),
            Move::Place(x, y) if self.open & discs::at(x, y) != 0 => Ok(()),
            Move::Place(x, y) if (self.discs[0] | self.discs[1]) & discs::at(x, y) != 0 => {
                Err(self.refuse(RefusalCode::Taken, format_args!("{mv} is taken.")))
            }
            Move::Place(..) => {
                let cause = format_args!("A disc on {mv} would turn nothing.");
                Err(self.refuse(RefusalCode::Custom("turns-nothing"), cause))
            }
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.check(&mv)?;
        let (own, other) = (self.mover.index(), self.mover.other().index());
        self.last = match mv {
            Move::Place(x, y) => discs::at(x, y),
            Move::Pass => 0,
        };
        let turned = discs::flanked(self.last, self.discs[own], self.discs[other]);
        self.discs[own] |= self.last | turned;
        self.discs[other] &= !turned;
        self.mover = self.mover.other();
        self.open = self.open_to(self.mover);
        Ok(())
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let must_pass = self.open == 0 && !self.status().is_over();
        let places = discs::each(self.open).map(|(x, y)| Move::Place(x, y));
        places.chain(must_pass.then_some(Move::Pass))
    }

    fn view(&self, _: Option<Seat>) -> Self {
        *self
    }

    fn screen(game: &Self) -> Screen {
        let cell = |x: usize, y: usize| {
            let square = discs::at(x, y);
            let mut cell = match game.discs.iter().position(|own| own & square != 0) {
                Some(seat) => Cell::new(Self::INFO.marks[seat], [Tone::First, Tone::Second][seat]),
                None => Cell::default(),
            };
            cell.changed = game.last == square;
            cell.input = (game.open & square != 0).then(|| Move::Place(x, y).to_string());
            cell
        };
        let side = 0..game.size;
        let rows = side.clone().map(|y| side.clone().map(|x| cell(x, y)).collect()).collect();
        let mut screen = Screen::new(Layout::Grid, rows, "Choose a square, such as c2");
        screen.column_labels = side.clone().map(|x| column_name(x).to_string()).collect();
        screen.row_labels = side.map(|y| (y + 1).to_string()).collect();
        let counts = Self::INFO.marks.iter().zip(game.discs);
        screen.score =
            counts.map(|(mark, own)| Score::new(*mark, own.count_ones().into())).collect();
        if game.moves().eq([Move::Pass]) {
            let mut key = Cell::new("Pass", Tone::Plain);
            key.input = Some(Move::Pass.to_string());
            (screen.keys, screen.prompt) = (vec![key], "Type pass".to_owned());
            screen.caption = Some(format!("{} has no move.", Self::INFO.marks[game.mover.index()]));
        }
        screen
    }

    /// The game is too deep to search to its end.
    fn strongest_level(&self) -> Level {
        Level::Hard
    }
}

impl Strategy for Reversi {
    fn choose(game: &Self, level: Level, dice: &mut Dice) -> Option<Move> {
        bots::search(game, level, dice)
    }
}
