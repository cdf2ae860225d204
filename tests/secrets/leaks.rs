//! The conformance kit finds a leak wherever it is planted, and passes a game that has none.

use parlour::conformance::{Law, check};
use parlour::screen::{Cell, Layout, Screen, Tone};
use parlour::setting::{Kind, Setting, SettingList};
use parlour::{
    Dice, Game, GameInfo, Refusal, Seat, Secret, Settings, SetupError, Status, Strategy, input,
};

use crate::cards::Cards;
use crate::throws::*;

#[track_caller]
fn is_found<G: Strategy>(place: &str) {
    let violation = check::<G>(&Settings::new()).unwrap_err();
    assert_eq!(violation.law(), Law::SecretsStayHidden, "{violation}");
    assert!(violation.to_string().contains(place), "{violation}");
}

#[test]
fn each_leak_is_found_and_named() {
    check::<Throws>(&Settings::new().random_first()).unwrap();
    is_found::<Throws<VIEW>>("by the view");
    is_found::<Throws<HISTORY>>("by the history");
    is_found::<Throws<EVENT>>("by an event");
    is_found::<Throws<REFUSAL>>("by a refusal");
    is_found::<Throws<MOVES>>("by the legal moves");
    is_found::<Throws<NO_REDEAL>>("Game::redeal");
}

#[test]
fn a_card_that_is_unsealed_by_a_later_move_or_placed_by_a_refusal_is_a_leak() {
    check::<Cards<NONE>>(&Settings::new()).unwrap();
    is_found::<Cards<HISTORY>>("by the history");
    is_found::<Cards<REFUSAL>>("by a refusal");
}

/// Each of two has a die, and one guess at the sum. The dice are its `Secret`.
#[derive(Clone, Debug)]
struct Sum<const SHOWS_ALL: bool> {
    dice: Secret,
    status: Status,
}

impl<const SHOWS_ALL: bool> Game for Sum<SHOWS_ALL> {
    const INFO: GameInfo =
        GameInfo::new("sum", "Sum").with_marks(&["A", "B"]).with_settings(&SettingList::new([
            Setting::new("secret", "Dice", Kind::Text).kept_secret(),
        ]));
    type Move = usize;
    type Effect = ();
    type View = Vec<char>;

    fn start(settings: &Settings, first: Seat, dice: &mut Dice) -> Result<Self, SetupError> {
        let rolled = || format!("{}{}", dice.roll(6), dice.roll(6));
        let dice = Secret::new(settings.get::<String>("secret")?.unwrap_or_else(rolled));
        Ok(Self { dice, status: Status::Turn(first) })
    }

    fn status(&self) -> Status {
        self.status
    }

    fn parse(&self, text: &str) -> Result<usize, Refusal> {
        input::number(text, 2..=12, "Guess the sum.")
    }

    fn check(&self, _: &usize) -> Result<(), Refusal> {
        self.status.to_move().map(drop)
    }

    fn play(&mut self, guess: usize) -> Result<(), Refusal> {
        let seat = self.status.to_move()?;
        let sum: u32 = self.dice.reveal().chars().filter_map(|die| die.to_digit(10)).sum();
        self.status = match seat {
            _ if guess == sum as usize => Status::Won(seat),
            Seat::FIRST => Status::Turn(Seat::SECOND),
            _ => Status::Drawn,
        };
        Ok(())
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        (2..=12).filter(|_| !self.status.is_over())
    }

    fn view(&self, viewer: Option<Seat>) -> Vec<char> {
        let sees = |seat| viewer == Some(seat) || SHOWS_ALL;
        let dice = Self::INFO.seats().zip(self.dice.reveal().chars());
        dice.map(|(seat, die)| if sees(seat) { die } else { '?' }).collect()
    }

    fn screen(view: &Vec<char>) -> Screen {
        let row = view.iter().map(|die| Cell::new(die.to_string(), Tone::Plain)).collect();
        Screen::new(Layout::Grid, vec![row], "Guess the sum")
    }

    fn secret(&self) -> Option<&Secret> {
        Some(&self.dice)
    }
}

impl<const SHOWS_ALL: bool> Strategy for Sum<SHOWS_ALL> {}

#[test]
fn a_player_may_see_their_own_part_of_a_secret_and_no_more() {
    check::<Sum<false>>(&Settings::new()).unwrap();
    is_found::<Sum<true>>("the board gives it away");
}
