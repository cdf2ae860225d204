//! A strategy for every answer, and its proof by play.

use std::collections::HashMap;
use std::fmt;

use super::scoring::{Pattern, marks};
use super::search::{IMPOSSIBLE, Position, Search};
use crate::engine::{Game, Settings, Status};
use crate::games::wordle::{Clue, GUESSES, LENGTH, Mark, Wordle};
use crate::words::{Word, WordList};

/// A guess, and what to do after each result but a win.
pub(super) struct Tree {
    pub(super) guess: u32,
    pub(super) next: HashMap<[Mark; LENGTH], Tree>,
}

impl Tree {
    /// The best play from `position`, if there is any that wins in time.
    pub(super) fn grow(search: &mut Search, position: &Position) -> Option<Self> {
        let guess = search.solve(position, IMPOSSIBLE, &|_| ()).guess?;
        let outcomes = search.outcomes(position, guess).into_iter();
        let next = outcomes.map(|(pattern, next)| Some((pattern, Self::grow(search, &next)?)));
        Some(Self::new(guess, next.collect::<Option<_>>()?))
    }

    pub(super) fn new(guess: u32, next: Vec<(Pattern, Self)>) -> Self {
        Self { guess, next: next.into_iter().map(|(own, tree)| (marks(own), tree)).collect() }
    }

    /// With each guess, which was a place in `words`, as the number at that place.
    pub(super) fn renumbered(self, words: &[u32]) -> Self {
        let next = self.next.into_iter().map(|(marks, tree)| (marks, tree.renumbered(words)));
        Self { guess: words[self.guess as usize], next: next.collect() }
    }

    /// Follows the tree in a real game, and gives its clues if the game is won.
    fn play(&self, settings: &Settings, words: &[Word]) -> Option<Vec<Clue>> {
        let mut game = Wordle::new(settings).ok()?;
        let (mut step, mut clues) = (self, Vec::new());
        loop {
            let clue = game.play(words[step.guess as usize].clone()).ok()?;
            let next = step.next.get(clue.marks());
            clues.push(clue);
            if let Status::Won(_) = game.status() {
                return Some(clues);
            }
            step = next?;
        }
    }
}

/// A way to win against every answer, from a [`Solver`](super::Solver). Everything here is counted
/// from real games that followed it, one for each answer.
#[derive(Clone, Debug)]
pub struct Plan {
    games: Vec<Vec<Clue>>,
    floor: usize,
    pub(super) is_cut_short: bool,
}

impl Plan {
    /// Plays `tree` against every answer. The error is an answer against which it fails.
    pub(super) fn replay(
        (tree, floor): &(Tree, usize),
        answers: &WordList,
        guesses: &WordList,
        hard: bool,
    ) -> Result<Self, Word> {
        let settings = Settings::new().words(guesses.clone()).hard_mode(hard).seed(0);
        let play = |answer: &Word| {
            let settings = settings.clone().secret(answer.as_str());
            tree.play(&settings, guesses.words()).ok_or_else(|| answer.clone())
        };
        Ok(Self {
            games: answers.words().iter().map(play).collect::<Result<_, _>>()?,
            floor: *floor,
            is_cut_short: false,
        })
    }

    /// No plan with this opener has a smaller total. It is below this plan's only after a stop.
    pub fn lower_bound(&self) -> usize {
        self.floor
    }

    /// Whether a stop came before every opener had been searched.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// The first guess of every game.
    pub fn opener(&self) -> &Word {
        self.games[0][0].word()
    }

    /// The number of guesses in all the games together.
    pub fn total(&self) -> usize {
        self.games.iter().map(Vec::len).sum()
    }

    /// How many games took one guess, how many two, and so on up to the game's limit.
    pub fn distribution(&self) -> Vec<usize> {
        let count = |guesses| self.games().filter(|game| game.len() == guesses).count();
        (1..=GUESSES).map(count).collect()
    }

    /// The game against each answer, in the list's order. Its last guess is the answer.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &[Clue]> {
        self.games.iter().map(Vec::as_slice)
    }
}

/// The strategy as a tree. The first line is the opener. Each line indented under a guess has marks
/// that it can get, and the guess that follows them. Five greens have no line.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = |game: &'_ [Clue]| {
            Vec::from_iter(
                game.windows(2).map(|two| (two[0].written_marks(), two[1].word().clone())),
            )
        };
        let mut games: Vec<_> = self.games().map(steps).collect();
        games.sort();
        writeln!(f, "{}", self.opener())?;
        let mut before = &Vec::new();
        for game in &games {
            let shared = game.iter().zip(before).take_while(|(own, other)| own == other).count();
            for (depth, (marks, guess)) in game.iter().enumerate().skip(shared) {
                writeln!(f, "{}{marks} {guess}", "  ".repeat(depth + 1))?;
            }
            before = game;
        }
        Ok(())
    }
}
