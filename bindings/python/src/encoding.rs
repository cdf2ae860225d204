//! A game as numbers, for a learning agent. They are read off the screen, which holds no secret.

use std::collections::HashMap;

use parlour::games::{Hangman, Wordle};
use parlour::screen::{Cell, Layout, Screen, Tone};
use parlour::{Game, Seat};
use pyo3::prelude::*;

use crate::errors::unusable;
use crate::setup::Setup;

/// An observation is of `int8`.
const LARGEST: u8 = i8::MAX as u8;
/// In hangman's word, what comes before the letters. 0 is a place past its end.
const BLANK: u8 = 1;
const SIGN: u8 = 2;

/// The actions and the observations of games that have one set-up.
pub(crate) struct Encoding {
    layout: Layout,
    /// Each action's move, as it would be typed.
    pub(crate) actions: Vec<String>,
    numbers: HashMap<String, usize>,
    /// The place of each key in the alphabet.
    letters: HashMap<String, u8>,
    pub(crate) shape: Vec<usize>,
    /// The largest number in an observation.
    pub(crate) high: u8,
}

impl Encoding {
    pub(crate) fn new(setup: &Setup) -> PyResult<Self> {
        let game = setup.start()?;
        if game.status().is_over() {
            return Err(unusable("That game is over before its first move."));
        }
        let screen = game.view().screen;
        let (height, width, keys) = (screen.rows.len(), screen.rows[0].len(), screen.keys.len());
        if keys > usize::from(LARGEST - SIGN) {
            return Err(unusable(format_args!(
                "An observation has room for {} letters, not {keys}.",
                LARGEST - SIGN
            )));
        }
        let numbered = |count: usize| (1..=count).map(|number| number.to_string()).collect();
        let (actions, shape, high): (Vec<String>, _, _) = match screen.layout {
            Layout::Grid => (numbered(width * height), vec![height, width, 2], 1),
            Layout::Discs => (numbered(width), vec![height, width, 2], 1),
            Layout::Tiles => {
                let (wordle, actions) =
                    (Wordle::new(&setup.settings).map_err(unusable)?, game.moves());
                // To add it to the actions would give it away.
                if wordle
                    .secret()
                    .is_some_and(|secret| !actions.iter().any(|word| word == secret.reveal()))
                {
                    return Err(unusable(
                        "The secret must be in the word list, whose words are the actions.",
                    ));
                }
                (actions, vec![height, width, 2], (keys as u8).max(3))
            }
            _ => {
                let view = Hangman::new(&setup.settings).map_err(unusable)?.view(None);
                let lengths = view.words().words().iter().map(|word| word.as_str().chars().count());
                (game.moves(), vec![lengths.fold(width, usize::max) + keys + 1], LARGEST)
            }
        };
        let numbers = actions.iter().cloned().zip(0..).collect();
        let letters = screen.keys.iter().map(|key| key.text.clone()).zip(0..).collect();
        Ok(Self { layout: screen.layout, actions, numbers, letters, shape, high })
    }

    pub(crate) fn size(&self) -> usize {
        self.shape.iter().product()
    }

    /// Sets 1 for each legal action. `out` is all 0.
    pub(crate) fn legal(&self, moves: impl IntoIterator<Item: ToString>, out: &mut [u8]) {
        let actions = moves.into_iter().filter_map(|mv| self.numbers.get(&mv.to_string()));
        actions.for_each(|&action| out[action] = 1);
    }

    /// `screen` is what `seat` sees. `out` is all 0.
    pub(crate) fn observe(&self, screen: &Screen, seat: Seat, out: &mut [u8]) {
        if self.layout == Layout::Blanks {
            return self.observe_word(screen, out);
        }
        let own = if seat == Seat::FIRST { Tone::First } else { Tone::Second };
        for (cell, pair) in screen.rows.iter().flatten().zip(out.as_chunks_mut().0) {
            let letter = || self.letter(cell).map_or(0, |place| place + 1);
            *pair = match cell.tone {
                Tone::First | Tone::Second => {
                    [u8::from(cell.tone == own), u8::from(cell.tone != own)]
                }
                Tone::Gray => [letter(), 1],
                Tone::Yellow => [letter(), 2],
                Tone::Green => [letter(), 3],
                _ => [0, 0],
            };
        }
    }

    /// The word, the keys and the chances. What a loss reveals stays blank.
    fn observe_word(&self, screen: &Screen, out: &mut [u8]) {
        let (word, rest) = out.split_at_mut(out.len() - screen.keys.len() - 1);
        for (cell, place) in screen.rows.iter().flatten().zip(word) {
            *place = match cell.tone {
                Tone::Empty | Tone::Gray => BLANK,
                _ => self.letter(cell).map_or(SIGN, |place| place + SIGN + 1),
            };
        }
        for (key, place) in screen.keys.iter().zip(&mut *rest) {
            *place = u8::from(key.tone != Tone::Empty) + u8::from(key.tone == Tone::Gray);
        }
        rest[screen.keys.len()] = screen.chances.unwrap_or_default().min(LARGEST.into()) as u8;
    }

    fn letter(&self, cell: &Cell) -> Option<u8> {
        self.letters.get(&cell.text).copied()
    }
}
