//! A player's statistics as a table and bars.

use std::fmt;

use parlour_engine::wording::{capitalised, counted};
use parlour_engine::{Catalog, GameInfo};
use parlour_players::{Account, Email, Error, Players, Tally};

use super::{Person, Room, Step};

const COLUMNS: [&str; 6] = ["Played", "Won", "Drawn", "Lost", "Streak", "Best"];
const LONGEST_BAR: usize = 24;

/// One player's record in each game that they have played. It prints as plain text.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub heading: String,
    /// Each game's title, and a count for each of the [`COLUMNS`].
    games: Vec<(String, [u64; 6])>,
    pub notes: Vec<String>,
    pub charts: Vec<Chart>,
}

/// How many games were won with one guess, with two, and so on.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub heading: String,
    wins: Vec<u64>,
}

impl Chart {
    fn of(catalog: &Catalog, game: GameInfo, tally: &Tally) -> Option<Self> {
        let wins =
            Some(tally.chart(catalog, &game)).filter(|wins| wins.iter().any(|&count| count > 0))?;
        let heading = format!("{} wins, by number of guesses", capitalised(game.title));
        Some(Self { heading, wins })
    }

    /// Each number of guesses, with the length of its bar, at most `room`, and its count.
    pub fn bars(&self, room: usize) -> impl Iterator<Item = (usize, usize, u64)> {
        let most = self.wins.iter().copied().max().unwrap_or(0).max(1);
        let length = move |wins: u64| (wins * room.min(LONGEST_BAR) as u64).div_ceil(most) as usize;
        (1..).zip(&self.wins).map(move |(guesses, &wins)| (guesses, length(wins), wins))
    }
}

impl Report {
    pub fn of(catalog: &Catalog, players: &Players, account: &Account) -> Result<Self, Error> {
        let statistics = players.statistics(account)?;
        let mut report = Self {
            heading: format!("{}, {}", account.name, account.email),
            games: Vec::new(),
            notes: Vec::new(),
            charts: Vec::new(),
        };
        for game in catalog.games() {
            let (tally, name) = (statistics.game(game.name), capitalised(game.title));
            let Tally { won, drawn, lost, streak, best_streak, earlier_wins, .. } = tally;
            let cells = [tally.played(), won, drawn, lost, streak, best_streak];
            if tally.played() > 0 {
                report.games.push((name.clone(), cells));
            }
            if earlier_wins > 0 {
                let earlier = counted(earlier_wins as usize, "earlier win");
                report.notes.push(format!("{name} includes {earlier}."));
            }
            report.charts.extend(Chart::of(catalog, game, &tally));
        }
        if report.games.is_empty() {
            report.notes.push("No games yet.".to_owned());
        }
        Ok(report)
    }

    /// A line of column headings and a line for each game, or nothing if none was played.
    pub fn table(&self) -> Vec<String> {
        let line = |label: &str, cells: [String; 6]| {
            let cells = cells.map(|cell| format!("{cell:>7}"));
            format!("{label:12}{}", cells.concat())
        };
        let headings = self.games.first().map(|_| line("", COLUMNS.map(String::from)));
        let games =
            self.games.iter().map(|(game, counts)| line(game, counts.map(|n| n.to_string())));
        headings.into_iter().chain(games).collect()
    }

    /// The table in words, for a window too narrow for it.
    pub fn sentences(&self) -> Vec<String> {
        let sentence = |(game, counts): &(String, [u64; 6])| {
            let counts = COLUMNS.iter().zip(counts).map(|(what, count)| format!("{what} {count}"));
            format!("{game}: {}.", counts.collect::<Vec<_>>().join(", ").to_lowercase())
        };
        self.games.iter().map(sentence).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading)?;
        for line in self.table().iter().chain(&self.notes) {
            write!(f, "\n{line}")?;
        }
        for chart in &self.charts {
            write!(f, "\n\n{}", chart.heading)?;
            for (guesses, length, wins) in chart.bars(LONGEST_BAR) {
                write!(f, "\n{guesses} |{} {wins}", "#".repeat(length))?;
            }
        }
        Ok(())
    }
}

impl Room {
    /// For those who have just played, or from the main menu for everybody who has logged in.
    pub(super) fn show_statistics(&mut self, after_game: bool) {
        let played = |account: &&Account| match &self.in_play {
            Some(in_play) => in_play.emails.iter().flatten().any(|email| *email == account.email),
            None => true,
        };
        let members = self.present.iter().filter_map(Person::account);
        let accounts: Vec<_> = members.filter(played).cloned().collect();
        match (accounts.is_empty(), after_game) {
            (true, true) => self.say("Guests have no statistics. Sign up next time to keep yours."),
            (true, false) => self.go(Step::WhoseStatistics),
            (false, _) => self.report_on(&accounts, after_game),
        }
    }

    pub(super) fn look_up_statistics(&mut self, text: &str) {
        if let Some(account) = self.ask(|players| players.account(&Email::parse(text)?)) {
            self.report_on(&[account], false);
        }
    }

    fn report_on(&mut self, accounts: &[Account], after_game: bool) {
        let catalog = self.environment.catalog.clone();
        let reports = self
            .ask(|players| accounts.iter().map(|one| Report::of(&catalog, players, one)).collect());
        if let Some(reports) = reports {
            self.go(Step::Statistics { reports, after_game });
        }
    }
}
