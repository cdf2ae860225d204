//! A player's record, worked out from their results.

use std::collections::BTreeMap;

use parlour_engine::{Catalog, GameInfo, Settings};

use super::{Account, GameResult, Outcome};

/// No game allows more guesses, but a sheet that is kept by hand can hold any number.
const LONGEST_CHART: u32 = 50;

/// The game that an account's earlier wins belong to.
const EARLIER_GAME: &str = "connect-four";

/// A player's record in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Counts the earlier wins too.
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
    /// Wins brought along from a sheet or a CSV file. Their order is unknown, so they make no streak.
    pub earlier_wins: u64,
    /// Wins in a row up to the latest game. A draw ends a streak.
    pub streak: u64,
    pub best_streak: u64,
    /// For each number of guesses, the games won with that many.
    pub guesses: BTreeMap<u32, u64>,
}

impl Tally {
    pub fn played(&self) -> u64 {
        self.won + self.drawn + self.lost
    }

    /// The wins with one guess, with two and so on, at least as far as the usual game allows.
    /// Empty if the game has no such chart, or has not been played.
    pub fn chart(&self, catalog: &Catalog, game: &GameInfo) -> Vec<u64> {
        if !game.presentation.chart || self.played() == 0 {
            return Vec::new();
        }
        let usual = catalog.start(game.name, &Settings::new()).ok();
        let allowed = usual.and_then(|game| game.view().screen.chances).unwrap_or(0) as u32;
        let most = self.guesses.keys().copied().fold(allowed, u32::max).min(LONGEST_CHART);
        (1..=most).map(|guesses| self.guesses.get(&guesses).copied().unwrap_or(0)).collect()
    }

    fn count(&mut self, result: &GameResult) {
        match result.outcome {
            Outcome::Won => self.won += 1,
            Outcome::Drawn => self.drawn += 1,
            Outcome::Lost => self.lost += 1,
        }
        if result.outcome != Outcome::Won {
            self.streak = 0;
            return;
        }
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        if let Some(guesses) = result.guesses {
            *self.guesses.entry(guesses).or_default() += 1;
        }
    }
}

/// A player's record in every game that they have played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics(BTreeMap<String, Tally>);

impl Statistics {
    /// Counts `results`, which come oldest first.
    pub(super) fn of(account: &Account, results: &[GameResult]) -> Self {
        let mut games = BTreeMap::<String, Tally>::new();
        if account.earlier_wins > 0 {
            let tally = games.entry(EARLIER_GAME.to_owned()).or_default();
            tally.earlier_wins = account.earlier_wins.into();
            tally.won = tally.earlier_wins;
        }
        for result in results {
            games.entry(result.game.clone()).or_default().count(result);
        }
        Self(games)
    }

    /// The record in the game with this catalog name: all zeros if it was never played.
    pub fn game(&self, name: &str) -> Tally {
        self.0.get(name).cloned().unwrap_or_default()
    }
}
