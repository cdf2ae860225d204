//! What the guesser knows, and how it is laid out.

use std::cmp::Reverse;

use super::marks::{Clue, Demand, Mark, mark, spell, unmet};

use crate::engine::screen::{Cell, Layout, Tone};
use crate::engine::wording::in_words;
use crate::engine::{Date, Screen, Seat, Status};
use crate::words::{Usage, Word, WordList};

/// A game of Wordle without its secret, until it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordleView {
    pub(super) answers: WordList,
    pub(super) guesses: WordList,
    pub(crate) length: usize,
    /// How many guesses the game began with.
    pub(super) allowed: usize,
    pub(super) conceded: bool,
    /// Whether somebody has chosen the secret, so that it need not be one of the answers.
    pub(crate) is_open: bool,
    pub(super) hard_mode: bool,
    pub(super) date: Option<Date>,
    pub(super) clues: Vec<Clue>,
    pub(super) answer: Option<String>,
}

impl WordleView {
    /// The guesses so far, with their marks.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The words from which secrets are drawn. A host's secret may be another.
    pub fn answers(&self) -> &WordList {
        &self.answers
    }

    /// The words that can be guessed, the answers among them.
    pub fn guesses(&self) -> &WordList {
        &self.guesses
    }

    /// Whether guesses must use every clue.
    pub fn hard_mode(&self) -> bool {
        self.hard_mode
    }

    /// How many letters the word has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// How many guesses have not been used.
    pub fn chances(&self) -> usize {
        self.allowed - self.clues.len()
    }

    /// The words of `list` that, as the secret, would have given every clue.
    pub fn fitting<'a>(&self, list: &'a WordList) -> Vec<&'a Word> {
        let clues: Vec<_> =
            self.clues.iter().map(|clue| (list.spelling(&clue.word), &clue.marks)).collect();
        let fits =
            |word| clues.iter().all(|(guess, marks)| mark(guess, word).eq(marks.iter().copied()));
        list.words()
            .iter()
            .zip(list.spellings())
            .filter_map(|(word, own)| fits(own).then_some(word))
            .collect()
    }

    /// The guesses that are no answers but would have given every clue, the likelier first. Where
    /// the secret is drawn from the answers, there are none.
    pub fn others(&self) -> Vec<&Word> {
        let mut others = if self.is_open { self.fitting(&self.guesses) } else { Vec::new() };
        others.retain(|word| !self.answers.contains(word));
        others.sort_by_cached_key(|word| Reverse(Usage::of(word).weight()));
        others
    }

    /// Whether hard mode, if it is on, lets `guess` be played.
    pub(crate) fn allows(&self, guess: &Word) -> bool {
        !self.hard_mode || self.unmet_by(&self.guesses.keys_of(guess.as_str())).is_none()
    }

    pub(super) fn unmet_by<'a>(&'a self, keys: &'a str) -> Option<Demand<&'a str>> {
        let guess = self.hard_mode.then(|| spell(keys, &self.guesses))?;
        self.clues.iter().find_map(|clue| {
            unmet(&Vec::from_iter(clue.letters().map(|(key, _)| key)), &clue.marks, &guess)
        })
    }

    pub(crate) fn status(&self) -> Status {
        if self.clues.last().is_some_and(|clue| clue.marks.iter().all(|&mark| mark == Mark::Green))
        {
            Status::Won(Seat::FIRST)
        } else if self.chances() == 0 || self.conceded {
            Status::Lost
        } else {
            Status::Turn(Seat::FIRST)
        }
    }

    pub(super) fn screen(&self) -> Screen {
        let status = self.status();
        let mut rows = vec![vec![Cell::default(); self.length]; self.allowed];
        for (number, (row, clue)) in (1..).zip(rows.iter_mut().zip(&self.clues)) {
            for (cell, (letter, mark)) in row.iter_mut().zip(clue.tiles.iter().zip(&clue.marks)) {
                *cell = Cell::new(letter.as_str(), mark.tone());
                cell.changed = number == self.clues.len();
                cell.winning = cell.changed && matches!(status, Status::Won(_));
            }
        }
        let played: Vec<(&str, Mark)> = self.clues.iter().flat_map(Clue::letters).collect();
        let key = |letter: &str| {
            let best = played.iter().filter(|(own, _)| *own == letter).map(|(_, mark)| mark).max();
            let mut key = Cell::new(letter, best.map_or(Tone::Empty, |mark| mark.tone()));
            key.input = (!status.is_over()).then(|| letter.to_owned());
            key
        };
        let article = if matches!(self.length, 8 | 11) { "an" } else { "a" };
        let prompt = format!("Guess {article} {}-letter word", in_words(self.length));
        let mut screen = Screen::new(Layout::Tiles, rows, prompt);
        screen.move_length = Some(self.length);
        screen.keys = self.guesses.keyboard().into_iter().map(key).collect();
        screen.caption = self.guesses.script_note().filter(|_| self.clues.is_empty());
        screen.chances = Some(self.chances());
        screen.answer = self.answer.clone();
        screen.share = status.is_over().then(|| self.share());
        screen
    }

    fn share(&self) -> String {
        let date = self.date.map(|date| format!(" {date}")).unwrap_or_default();
        let score = match self.status() {
            Status::Lost => "X".to_owned(),
            _ => self.clues.len().to_string(),
        };
        let star = if self.hard_mode { "*" } else { "" };
        let mut grid = format!("Wordle{date} {score}/{}{star}", self.allowed);
        if self.length != super::LENGTH {
            grid += &format!(", {} letters", self.length);
        }
        for clue in &self.clues {
            grid.push('\n');
            grid.extend(clue.marks.iter().map(|mark| mark.square()));
        }
        grid
    }
}
