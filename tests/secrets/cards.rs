//! Two players with two cards each take four turns, to pass or to lay a card face down for good.

use parlour::screen::{Cell, Layout, Screen, Tone};
use parlour::{
    Dice, Game, GameInfo, Refusal, RefusalCode, Seat, Settings, SetupError, Sight, Status,
    Strategy, input,
};

use crate::throws::{HISTORY, REFUSAL};

const PASS: usize = 0;

#[derive(Clone, Debug)]
pub struct Cards<const LEAK: u8> {
    /// Each hand, and then what each has laid.
    heaps: [Vec<usize>; 4],
    turns: usize,
}

impl<const LEAK: u8> Cards<LEAK> {
    fn deal(mut self, keeps: impl Fn(usize) -> bool, dice: &mut Dice) -> Self {
        let is_kept =
            |card: &usize| (0..4).any(|heap| keeps(heap) && self.heaps[heap].contains(card));
        let mut pile = Vec::from_iter((21..=26).filter(|card| !is_kept(card)));
        for heap in (0..4).filter(|&heap| !keeps(heap)) {
            self.heaps[heap].fill_with(|| dice.draw(&mut pile).unwrap());
        }
        self
    }
}

impl<const LEAK: u8> Game for Cards<LEAK> {
    const INFO: GameInfo = GameInfo::new("cards", "Cards").with_marks(&["A", "B"]);
    type Move = usize;
    type Effect = ();
    type View = Vec<usize>;

    fn start(_: &Settings, _: Seat, dice: &mut Dice) -> Result<Self, SetupError> {
        Ok(Self { heaps: [2, 2, 0, 0].map(|size| vec![0; size]), turns: 0 }.deal(|_| false, dice))
    }

    fn status(&self) -> Status {
        if self.turns == 4 { Status::Drawn } else { Status::Turn(Seat::new(self.turns as u8 % 2)) }
    }

    fn parse(&self, text: &str) -> Result<usize, Refusal> {
        input::number(text, 0..=26, "Name a card.")
    }

    fn check(&self, card: &usize) -> Result<(), Refusal> {
        let seat = self.status().to_move()?;
        let is_held = LEAK == REFUSAL && self.heaps[seat.other().index()].contains(card);
        let message = if is_held { "Your opponent has it." } else { "You do not have it." };
        let is_legal = self.moves().any(|own| own == *card);
        is_legal.then_some(()).ok_or(Refusal::new(RefusalCode::Custom("not-held"), message))
    }

    fn play(&mut self, card: usize) -> Result<(), Refusal> {
        self.check(&card)?;
        self.heaps[self.turns % 2].retain(|own| *own != card);
        self.heaps[self.turns % 2 + 2].extend((card != PASS).then_some(card));
        self.turns += 1;
        Ok(())
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        self.heaps[self.turns % 2].iter().copied().chain([PASS]).filter(|_| self.turns < 4)
    }

    fn view(&self, viewer: Option<Seat>) -> Vec<usize> {
        viewer.map(|seat| self.heaps[seat.index()].clone()).unwrap_or_default()
    }

    fn sight(&self, card: &usize, _: Option<Seat>) -> Sight {
        match *card {
            PASS => Sight::Open,
            _ if LEAK == HISTORY => Sight::Sealed("a card".into()),
            _ => Sight::Hidden("a card".into()),
        }
    }

    fn redeal(&self, viewer: Option<Seat>, dice: &mut Dice) -> Option<Self> {
        Some(self.clone().deal(|heap| viewer.map(Seat::index) == Some(heap % 2), dice))
    }

    fn screen(hand: &Vec<usize>) -> Screen {
        let row = hand.iter().map(|card| Cell::new(card.to_string(), Tone::Plain)).collect();
        Screen::new(Layout::Grid, vec![row], "Lay a card")
    }
}

impl<const LEAK: u8> Strategy for Cards<LEAK> {}
