//! A fifth game and a step of its own, written against the public API alone.
//!
//! `cargo run --example nim` plays it against the computer, and
//! `cargo run --example nim spec` runs `nim.feature` and writes its report.

use std::process::ExitCode;
use std::{fmt, io};

use cucumber::then;
use parlour::screen::{Cell, Layout, Screen, Tone};
use parlour::spec::{GameWorld, Spec};
use parlour::{
    Catalog, Dice, Game, GameInfo, Level, Match, Player, Refusal, RefusalCode, Seat, Settings,
    SetupError, Status, Strategy, bots, input, terminal,
};

const HEAPS: [&str; 3] = ["a", "b", "c"];
const ADVICE: &str = "Type a heap and a number, such as b2.";

#[derive(Clone, Copy, Debug)]
struct Nim {
    heaps: [usize; 3],
    seat: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Take(usize, usize);

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", HEAPS[self.0], self.1)
    }
}

impl Game for Nim {
    const INFO: GameInfo = GameInfo::new("nim", "Nim")
        .with_marks(&["L", "R"])
        .with_rules("Take any number of stones from one heap. Whoever takes the last stone wins.")
        .with_undo();
    type Move = Take;
    type Effect = ();
    type View = Self;

    fn start(_: &Settings, first: Seat, _: &mut Dice) -> Result<Self, SetupError> {
        Ok(Self { heaps: [2, 3, 4], seat: first })
    }

    fn status(&self) -> Status {
        if self.heaps == [0; 3] { Status::Won(self.seat.other()) } else { Status::Turn(self.seat) }
    }

    fn parse(&self, text: &str) -> Result<Take, Refusal> {
        let text = input::text(text, ADVICE)?;
        let heap = HEAPS.iter().position(|heap| text.starts_with(heap));
        let heap = heap.ok_or_else(|| Refusal::new(RefusalCode::Custom("no-such-heap"), ADVICE))?;
        Ok(Take(heap, input::number(&text[1..], 1..=4, ADVICE)?))
    }

    fn check(&self, &Take(heap, stones): &Take) -> Result<(), Refusal> {
        self.status().to_move()?;
        if stones <= self.heaps[heap] {
            return Ok(());
        }
        let message = format!("Heap {} has {}. Take no more.", HEAPS[heap], self.heaps[heap]);
        Err(Refusal::new(RefusalCode::Custom("too-many"), message))
    }

    fn play(&mut self, take: Take) -> Result<(), Refusal> {
        self.check(&take)?;
        self.heaps[take.0] -= take.1;
        self.seat = self.seat.other();
        Ok(())
    }

    fn moves(&self) -> impl Iterator<Item = Take> {
        (0..3).flat_map(|heap| (1..=self.heaps[heap]).map(move |stones| Take(heap, stones)))
    }

    fn view(&self, _: Option<Seat>) -> Self {
        *self
    }

    fn screen(nim: &Self) -> Screen {
        let row = |(name, stones): (&str, usize)| {
            let mut row = vec![Cell::new(name, Tone::Plain)];
            row.resize(1 + stones, Cell::new("o", Tone::First));
            row.resize(5, Cell::default());
            row
        };
        let rows = HEAPS.into_iter().zip(nim.heaps).map(row).collect();
        Screen::new(Layout::Grid, rows, "Take stones, as in b2")
    }
}

impl Strategy for Nim {
    fn choose(nim: &Self, level: Level, dice: &mut Dice) -> Option<Take> {
        bots::search(nim, level, dice)
    }
}

/// How many stones one heap has left.
#[then(expr = "heap {word} should have {int} stone(s)")]
fn heap_has(world: &mut GameWorld, heap: String, expected: usize) {
    let place = HEAPS.iter().position(|name| *name == heap).expect("a heap is a, b or c");
    let stones = world.state::<Nim>().heaps[place];
    assert_eq!(stones, expected, "the stones of heap {heap}");
}

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    if std::env::args().nth(1).is_some_and(|word| word == "spec") {
        let spec = Spec::new("examples/nim").catalog(Catalog::empty().with::<Nim>());
        return Ok(spec.report("target/nim-rule-book").run());
    }
    let settings = Settings::new().player(Seat::SECOND, Player::computer(Level::Perfect));
    terminal::play(&mut Match::<Nim>::start(&settings)?, io::stdin().lock(), io::stdout())?;
    Ok(ExitCode::SUCCESS)
}

#[test]
fn nim_keeps_the_laws() -> Result<(), parlour::conformance::Violation> {
    parlour::conformance::check::<Nim>(&Settings::new())
}
