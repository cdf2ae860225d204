//! A match is a series of rounds. The latest is on the table, under the match's id. One that has
//! ended is put away when the next begins: it becomes a finished match with an id of its own, which
//! is listed, reviewed, counted and handed to an account like any other, and is never played again.

use parlour_engine::{Seat, Status};
use parlour_play::policy::{Action, permit_restart};
use parlour_players::{Email, GameResult, results};
use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::match_state::{Holder, MatchState};
use super::token::token;

/// What is known of a round besides its moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Round {
    /// The match's version when it began.
    pub(super) began: u64,
    /// The time of its latest move, and so of its end, in milliseconds since 1970.
    pub(super) played: i64,
    /// The id of its result, if it counts in statistics.
    pub(super) result: Option<String>,
    /// Whether the accounts in its seats have been given that result.
    pub(super) is_recorded: bool,
    /// Each seat's wins in the rounds before it.
    pub(super) score: Vec<u32>,
    /// Whether it goes on from one that had ended. A round counts as it first ended, so this does not.
    pub(super) is_replay: bool,
    pub(super) previous: Option<Previous>,
    /// Once it is put away, the id of its match.
    pub(super) of_match: Option<String>,
}

/// The round before this one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Previous {
    /// Where it was put away. It can have expired since.
    pub(super) id: Option<String>,
    pub(super) headline: String,
    /// The seats whose players are still shown it, since somebody else began the next.
    pub(super) watched_by: Vec<usize>,
}

impl Round {
    /// In seconds since 1970.
    pub(super) fn time(&self) -> i64 {
        self.played / 1000
    }
}

impl MatchState {
    /// A seat's wins in this match, the present round included.
    pub(super) fn wins(&self, seat: Seat) -> u32 {
        let round = &self.metadata.round;
        let is_won = self.game.status() == Status::Won(seat) && !round.is_replay;
        round.score[seat.index()] + u32::from(is_won)
    }

    /// Where the round before this one was put away.
    pub(super) fn previous_id(&self) -> Option<&str> {
        self.metadata.round.previous.as_ref()?.id.as_deref()
    }

    /// Whether `who` has yet to leave the previous round for the one in play.
    pub(super) fn is_behind(&self, who: &Holder) -> bool {
        let watchers = self.metadata.round.previous.iter().flat_map(|round| &round.watched_by);
        !self.game.status().is_over()
            && watchers.filter_map(|&seat| self.metadata.seats.get(seat)).any(|own| own == who)
    }

    pub(super) fn catch_up(&mut self, who: &Holder) {
        let seats = &self.metadata.seats;
        if let Some(previous) = &mut self.metadata.round.previous {
            previous.watched_by.retain(|&seat| seats.get(seat) != Some(who));
        }
    }

    pub(super) fn check_is_on_table(&self) -> Result<(), Failure> {
        match self.metadata.round.of_match {
            Some(_) => Err(Failure::not_allowed("This game is over, and its match has gone on.")),
            None => Ok(()),
        }
    }

    /// Has the round, if it has ended, put away with this change. Gives the id that it will have.
    pub(super) fn put_away(&mut self, match_id: &str) -> Option<String> {
        let mut ended = self.game.status().is_over().then(|| self.clone())?;
        (ended.metadata.origin, ended.metadata.round.of_match) = (None, Some(match_id.to_owned()));
        Some(self.ended.insert((token(), Box::new(ended))).0.clone())
    }

    /// Leaves this round, which was `kept` under that id or is not wanted, for the next. The caller
    /// then restarts the game.
    pub(super) fn end_round(&mut self, who: &Holder, kept: Option<String>) -> Result<(), Failure> {
        self.check_is_on_table()?;
        permit_restart(&*self.game, self.company(who)).map_err(Failure::not_allowed)?;
        if self.metadata.seats.contains(&Holder::GONE) {
            return Err(Failure::not_allowed("The other player has left. Start a new game."));
        }
        self.metadata.round = Round { result: Some(results::new_id()), ..self.next(who, kept) };
        Ok(())
    }

    /// Takes a move back. A round that has ended is put away first.
    pub(super) fn undo(&mut self, who: &Holder, match_id: &str) -> Result<(), Failure> {
        self.permit(Action::Undo, who)?;
        if let Some(kept) = self.put_away(match_id) {
            self.metadata.round = Round { is_replay: true, ..self.next(who, Some(kept)) };
        }
        Ok(self.game.undo()?)
    }

    fn next(&self, who: &Holder, kept: Option<String>) -> Round {
        let seats = self.metadata.seats.iter().enumerate();
        let others = seats.filter(|(_, holder)| holder.is_person() && *holder != who);
        let previous = self.game.status().is_over().then(|| Previous {
            id: kept,
            headline: self.game.view().headline,
            watched_by: others.map(|(seat, _)| seat).collect(),
        });
        let score = self.game.seats().into_iter().map(|seat| self.wins(seat)).collect();
        Round { began: self.metadata.version + 1, score, previous, ..Round::default() }
    }

    /// The results that the accounts in this round have yet to be given.
    pub(super) fn results(&self) -> Vec<GameResult> {
        let (round, seats) = (&self.metadata.round, &self.metadata.seats);
        // Nobody loses to a seat that was never taken.
        let counts = self.game.status().is_over() && !seats.contains(&Holder::Vacant);
        let Some(id) = round.result.as_ref().filter(|_| counts && !round.is_recorded) else {
            return Vec::new();
        };
        let account = |holder: &Holder| match holder {
            Holder::Account(email) => Email::parse(email).ok(),
            _ => None,
        };
        let results = results::of(&*self.game, id, &Vec::from_iter(seats.iter().map(account)));
        results.into_iter().map(|result| GameResult { finished: round.time(), ..result }).collect()
    }
}
