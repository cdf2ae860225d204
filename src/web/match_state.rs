//! A match, and who may move in it.

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::throttle::Owner;

use crate::engine::{AnyMatch, Level, Player, Seat, Status};
use crate::players::{Email, GameResult};
use crate::policy::{Action, Company, results};

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Holder {
    /// Whoever has the API token or the cookie with this hash.
    Token(String),
    /// Whoever is logged in to the account with this email.
    Account(String),
    Computer,
    /// The first visitor to ask for it.
    Vacant,
}

/// A match is copied to be changed, and the copy takes its place once it is stored.
#[derive(Clone, Debug)]
pub(super) struct MatchState {
    pub(super) game: Box<dyn AnyMatch>,
    pub(super) metadata: Metadata,
    /// When it last changed, in seconds since 1970.
    pub(super) touched: i64,
    /// What was last played through the API, to know a request that was sent twice.
    pub(super) last_input: Option<(Seat, String)>,
}

/// What is stored beside a match's save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Metadata {
    /// Grows with every change. A form names the version that it was drawn from.
    pub(super) version: u64,
    pub(super) seats: Vec<Holder>,
    /// Whoever set the secret for somebody else.
    pub(super) host: Option<Holder>,
    /// The id under which this game's result is still to be recorded, if it counts.
    pub(super) result: Option<String>,
    /// Each seat's wins in the earlier games of this match.
    pub(super) wins: Vec<u32>,
    /// The size of the match's own word lists.
    pub(super) list_bytes: usize,
    /// The client that opened the match, and in whose quotas it counts.
    #[serde(default)]
    pub(super) owner: Owner,
}

impl MatchState {
    /// Seats `people` in the seats that the computer leaves.
    pub(super) fn new(
        game: Box<dyn AnyMatch>,
        owner: Owner,
        mut people: impl FnMut(Seat) -> Holder,
    ) -> Self {
        let holder = |(seat, player): (Seat, &Player)| match player.level() {
            Some(_) => Holder::Computer,
            None => people(seat),
        };
        let seats: Vec<_> = game.info().seats().zip(game.players()).map(holder).collect();
        let wins = vec![0; seats.len()];
        let metadata =
            Metadata { version: 0, seats, host: None, result: None, wins, list_bytes: 0, owner };
        Self { game, metadata, touched: super::now(), last_input: None }
    }

    fn seats(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        self.game.info().seats().zip(&self.metadata.seats)
    }

    /// The seat that `who` speaks for. On a shared screen, that is the one to move.
    pub(super) fn seat_of(&self, who: &[Holder]) -> Option<Seat> {
        let held = self.seats().filter(|(_, holder)| who.contains(holder));
        held.map(|(seat, _)| seat).min_by_key(|&seat| self.game.status() != Status::Turn(seat))
    }

    pub(super) fn vacancy(&self) -> Option<Seat> {
        self.seats().find(|(_, holder)| **holder == Holder::Vacant).map(|(seat, _)| seat)
    }

    /// Whether `who` plays here, or set the word.
    pub(super) fn involves(&self, who: &[Holder]) -> bool {
        self.metadata.seats.iter().chain(&self.metadata.host).any(|holder| who.contains(holder))
    }

    /// Who has a stake in the game besides `who`.
    pub(super) fn company(&self, who: &[Holder]) -> Company {
        let is_own = |holder: &Holder| *holder == Holder::Computer || who.contains(holder);
        match self.vacancy() {
            Some(_) => Company::Awaited,
            None if self.metadata.seats.iter().all(is_own) => Company::None,
            None => Company::Remote,
        }
    }

    /// The strongest computer in the match.
    pub(super) fn level(&self) -> Option<Level> {
        self.game.players().iter().filter_map(Player::level).max()
    }

    pub(super) fn awaits_computer(&self) -> bool {
        let to_move = |seat| self.game.status() == Status::Turn(seat);
        self.seats().any(|(seat, holder)| *holder == Holder::Computer && to_move(seat))
    }

    /// A seat's wins in this match, the present game included.
    pub(super) fn wins(&self, seat: Seat) -> u32 {
        self.metadata.wins[seat.index()] + u32::from(self.game.status() == Status::Won(seat))
    }

    pub(super) fn check_version(&self, seen: Option<u64>) -> Result<(), Failure> {
        match seen {
            Some(seen) if seen != self.metadata.version => Err(Failure::stale()),
            _ => Ok(()),
        }
    }

    /// The seat for which `who` may do this.
    pub(super) fn permit(&self, action: Action, who: &[Holder]) -> Result<Seat, Failure> {
        let seat = self.seat_of(who).ok_or_else(Failure::only_watching)?;
        action.permit(&*self.game, seat, self.company(who)).map_err(Failure::not_allowed)?;
        Ok(seat)
    }

    /// Closes the books on this game. The caller then restarts the match.
    pub(super) fn end_round(&mut self, who: &[Holder]) -> Result<(), Failure> {
        self.permit(Action::Clear, who)?;
        self.metadata.wins = self.game.info().seats().map(|seat| self.wins(seat)).collect();
        self.metadata.result = Some(results::new_id());
        Ok(())
    }

    /// The results that the accounts in this match have yet to be given.
    pub(super) fn results(&self) -> Vec<GameResult> {
        let Some(id) = self.metadata.result.as_ref().filter(|_| self.game.status().is_over())
        else {
            return Vec::new();
        };
        let account = |holder: &Holder| match holder {
            Holder::Account(email) => Email::parse(email).ok(),
            _ => None,
        };
        results::of(&*self.game, id, &self.metadata.seats.iter().map(account).collect::<Vec<_>>())
    }
}
