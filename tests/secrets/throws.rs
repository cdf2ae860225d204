//! Rock, paper, scissors, to two wins. A `LEAK` other than `NONE` is a fault for the kit to find.

use parlour::screen::{Cell, Layout, Screen, Tone};
use parlour::{
    Dice, Game, GameInfo, Level, Refusal, RefusalCode, Seat, Settings, SetupError, Sight, Status,
    Strategy, bots,
};

pub const NONE: u8 = 0;
pub const VIEW: u8 = 1;
pub const HISTORY: u8 = 2;
pub const EVENT: u8 = 3;
pub const REFUSAL: u8 = 4;
pub const MOVES: u8 = 5;
pub const NO_REDEAL: u8 = 6;

/// Each beats the one before it.
const THROWS: [&str; 3] = ["rock", "paper", "scissors"];
const UNSEEN: &str = "?";

#[derive(Clone, Copy, Debug)]
pub struct Throws<const LEAK: u8 = NONE> {
    first: Seat,
    /// The first player's throw, until the second has thrown.
    sealed: Option<&'static str>,
    wins: [usize; 2],
}

fn place(throw: &str) -> usize {
    THROWS.iter().position(|own| *own == throw).unwrap_or_default()
}

impl<const LEAK: u8> Throws<LEAK> {
    fn leak(&self, leak: u8) -> &'static str {
        self.sealed.filter(|_| LEAK == leak).unwrap_or_default()
    }
}

impl<const LEAK: u8> Game for Throws<LEAK> {
    const INFO: GameInfo = GameInfo::new("throws", "Throws").with_marks(&["A", "B"]).with_undo();
    type Move = &'static str;
    type Effect = ();
    type View = Self;

    fn start(_: &Settings, first: Seat, _: &mut Dice) -> Result<Self, SetupError> {
        Ok(Self { first, sealed: None, wins: [0; 2] })
    }

    fn status(&self) -> Status {
        let mover = if self.sealed.is_some() { self.first.other() } else { self.first };
        let winner = Self::INFO.seats().find(|seat| self.wins[seat.index()] == 2);
        winner.map_or(Status::Turn(mover), Status::Won)
    }

    fn parse(&self, text: &str) -> Result<&'static str, Refusal> {
        let message = format!("There is no {text:?} to throw.{}", self.leak(REFUSAL));
        let throw = THROWS.into_iter().find(|own| *own == text);
        throw.ok_or(Refusal::new(RefusalCode::Custom("no-throw"), message))
    }

    fn check(&self, _: &&'static str) -> Result<(), Refusal> {
        self.status().to_move().map(drop)
    }

    fn play(&mut self, throw: &'static str) -> Result<(), Refusal> {
        self.check(&throw)?;
        match self.sealed.take().map(|sealed| (place(throw) + 3 - place(sealed)) % 3) {
            None => self.sealed = Some(throw),
            Some(0) => {}
            Some(1) => self.wins[self.first.other().index()] += 1,
            Some(_) => self.wins[self.first.index()] += 1,
        }
        Ok(())
    }

    fn moves(&self) -> impl Iterator<Item = &'static str> {
        let count = if self.status().is_over() { 0 } else { THROWS.len() };
        THROWS.into_iter().cycle().skip(place(self.leak(MOVES))).take(count)
    }

    fn view(&self, viewer: Option<Seat>) -> Self {
        let sees = viewer == Some(self.first) || LEAK == VIEW;
        Self { sealed: self.sealed.map(|throw| if sees { throw } else { UNSEEN }), ..*self }
    }

    fn sight(&self, throw: &&'static str, _: Option<Seat>) -> Sight {
        match self.sealed {
            None if LEAK != HISTORY => Sight::Sealed("a throw".into()),
            Some(sealed) if LEAK == EVENT => Sight::Hidden(format!("{throw} against {sealed}")),
            _ => Sight::Open,
        }
    }

    fn redeal(&self, viewer: Option<Seat>, dice: &mut Dice) -> Option<Self> {
        let redrawn = |own| if viewer == Some(self.first) { own } else { THROWS[dice.below(3)] };
        (LEAK != NO_REDEAL).then(|| Self { sealed: self.sealed.map(redrawn), ..*self })
    }

    fn screen(view: &Self) -> Screen {
        let cell = Cell::new(view.sealed.unwrap_or_default(), Tone::Plain);
        let mut screen = Screen::new(Layout::Grid, vec![vec![cell]], "Throw");
        screen.caption = Some(format!("{} to {}", view.wins[0], view.wins[1]));
        screen
    }
}

impl<const LEAK: u8> Strategy for Throws<LEAK> {
    fn choose(view: &Self, level: Level, dice: &mut Dice) -> Option<&'static str> {
        bots::ismcts(view, level.min(Level::Easy), dice)
    }
}
