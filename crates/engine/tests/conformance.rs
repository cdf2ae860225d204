//! Our games keep the laws, and the kit catches a game that breaks any one of them.

use std::sync::atomic::{AtomicUsize, Ordering};

use parlour_engine::conformance::{Law, check};
use parlour_engine::games::{AnySize, ConnectFour, Hangman, TicTacToe, Wordle};
use parlour_engine::screen::{Cell, Layout, Screen, Tone};
use parlour_engine::setting::{Kind, Setting, SettingList};
use parlour_engine::{
    Dice, Game, GameInfo, Level, Refusal, RefusalCode, Seat, Secret, Settings, SetupError, Status,
    Strategy, input,
};

#[test]
fn the_board_games_keep_the_laws() {
    check::<TicTacToe>(&Settings::new()).unwrap();
    check::<ConnectFour>(&Settings::new().random_first()).unwrap();
}

#[test]
fn the_word_games_keep_the_laws() {
    check::<Wordle>(&Settings::new()).unwrap();
    check::<Hangman>(&Settings::new()).unwrap();
    let german = Settings::new().words("bären\nhören\nwaren\ngröße\nlärms\nmöhre".parse().unwrap());
    check::<Wordle>(&german.clone().hard_mode(true)).unwrap();
    check::<Hangman>(&german).unwrap();
}

#[test]
fn house_rules_keep_the_laws() {
    let size = Settings::new().set("width", 8).set("height", 3).set("line", 3);
    check::<AnySize<TicTacToe>>(&size).unwrap();
    check::<AnySize<ConnectFour>>(&size).unwrap();
    check::<Wordle>(&Settings::new().set("length", 4).chances(3).hard_mode(true)).unwrap();
    check::<Hangman>(&Settings::new().set("whole-word", true)).unwrap();
}

const NONE: u8 = 0;
const HIDES_A_MOVE: u8 = 1;
const CHECK_IS_LAX: u8 = 2;
const CHEATING_BOT: u8 = 3;
const REFUSAL_COUNTS: u8 = 4;
const PLAYS_ON: u8 = 5;
const PRINTS_ODDLY: u8 = 6;
const OWN_CHANCE: u8 = 7;
const LEAKY_VIEW: u8 = 8;
const LEAKY_EVENTS: u8 = 9;
const LEAKY_REFUSAL: u8 = 10;
const LEAKY_DEBUG: u8 = 11;

/// Guess a digit in five tries, with one fault built in.
#[derive(Clone, Debug)]
struct Digit<const FAULT: u8> {
    secret: Secret,
    tried: Vec<usize>,
    refusals: usize,
    #[expect(dead_code, reason = "it is there to show in Debug")]
    note: String,
}

#[derive(Debug)]
struct Tries(Vec<usize>, String);

impl<const FAULT: u8> Digit<FAULT> {
    fn leak(&self, fault: u8) -> String {
        if FAULT == fault { self.secret.reveal().to_owned() } else { String::new() }
    }

    fn refuse(&self, digit: usize) -> Result<(), Refusal> {
        if FAULT != PLAYS_ON {
            self.status().to_move()?;
        }
        match self.tried.contains(&digit) {
            true => Err(Refusal::new(RefusalCode::AlreadyGuessed, self.leak(LEAKY_REFUSAL))),
            false => Ok(()),
        }
    }
}

impl<const FAULT: u8> Game for Digit<FAULT> {
    const INFO: GameInfo =
        GameInfo::new("digit", "Digit").with_settings(&SettingList::new([Setting::new(
            "secret",
            "Secret",
            Kind::Text,
        )
        .kept_secret()]));
    type Move = usize;
    type Effect = ();
    type View = Tries;

    fn start(settings: &Settings, _: Seat, dice: &mut Dice) -> Result<Self, SetupError> {
        static STARTS: AtomicUsize = AtomicUsize::new(0);
        let digit: usize = settings.get("secret")?.unwrap_or_else(|| dice.below(10));
        let note = match FAULT {
            OWN_CHANCE => STARTS.fetch_add(1, Ordering::Relaxed).to_string(),
            LEAKY_DEBUG => (digit % 2).to_string(),
            _ => String::new(),
        };
        Ok(Self { secret: Secret::new(digit.to_string()), tried: Vec::new(), refusals: 0, note })
    }

    fn status(&self) -> Status {
        match self.tried.iter().any(|digit| digit.to_string() == self.secret.reveal()) {
            true => Status::Won(Seat::FIRST),
            false if self.tried.len() >= 5 => Status::Lost,
            false => Status::Turn(Seat::FIRST),
        }
    }

    fn parse(&self, text: &str) -> Result<usize, Refusal> {
        let digit = input::number(text, 0..=9, "Type a digit.")?;
        Ok(if FAULT == PRINTS_ODDLY { 9 - digit } else { digit })
    }

    fn check(&self, &digit: &usize) -> Result<(), Refusal> {
        if FAULT == CHECK_IS_LAX { self.status().to_move().map(drop) } else { self.refuse(digit) }
    }

    fn play(&mut self, digit: usize) -> Result<(), Refusal> {
        self.refuse(digit)
            .inspect_err(|_| self.refusals += usize::from(FAULT == REFUSAL_COUNTS))?;
        self.tried.push(digit);
        Ok(())
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        let digits = usize::from(FAULT == HIDES_A_MOVE)..10;
        digits.filter(|digit| !self.status().is_over() && !self.tried.contains(digit))
    }

    fn view(&self, viewer: Option<Seat>) -> Tries {
        Tries(
            self.tried.clone(),
            self.leak(if viewer.is_some() { LEAKY_VIEW } else { LEAKY_EVENTS }),
        )
    }

    fn screen(Tries(tried, note): &Tries) -> Screen {
        let row = tried.iter().map(|digit| Cell::new(digit.to_string(), Tone::Plain)).collect();
        Screen::new(Layout::Grid, vec![row], note)
    }

    fn secret(&self) -> Option<&Secret> {
        Some(&self.secret)
    }
}

impl<const FAULT: u8> Strategy for Digit<FAULT> {
    fn choose(_: &Tries, _: Level, _: &mut Dice) -> Option<usize> {
        (FAULT == CHEATING_BOT).then_some(10)
    }
}

fn broken<const FAULT: u8>() -> Option<Law> {
    check::<Digit<FAULT>>(&Settings::new()).err().map(|violation| violation.law())
}

#[test]
fn each_fault_is_caught_under_its_law() {
    assert_eq!(broken::<NONE>(), None);
    assert_eq!(broken::<HIDES_A_MOVE>(), Some(Law::MovesAgree));
    assert_eq!(broken::<CHECK_IS_LAX>(), Some(Law::MovesAgree));
    assert_eq!(broken::<CHEATING_BOT>(), Some(Law::MovesAgree));
    assert_eq!(broken::<REFUSAL_COUNTS>(), Some(Law::RefusalChangesNothing));
    assert_eq!(broken::<PLAYS_ON>(), Some(Law::FinishedRefusesAll));
    assert_eq!(broken::<PRINTS_ODDLY>(), Some(Law::MovesRoundTrip));
    assert_eq!(broken::<OWN_CHANCE>(), Some(Law::SavesRoundTrip));
    assert_eq!(broken::<LEAKY_VIEW>(), Some(Law::SecretsStayHidden));
    assert_eq!(broken::<LEAKY_EVENTS>(), Some(Law::SecretsStayHidden));
    assert_eq!(broken::<LEAKY_REFUSAL>(), Some(Law::SecretsStayHidden));
    assert_eq!(broken::<LEAKY_DEBUG>(), Some(Law::SecretsStayHidden));
}

#[test]
fn settings_that_start_no_game_are_a_violation() {
    let violation = check::<TicTacToe>(&Settings::new().hard_mode(true)).unwrap_err();
    assert_eq!(violation.law(), Law::Starts);
}
