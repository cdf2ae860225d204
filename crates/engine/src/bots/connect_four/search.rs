//! The exact search. It only ever asks whether a score reaches a target.
//!
//! The answer is a bound: at or above the target, the score is at least that;
//! below it, the score is at most that.

use std::hint::select_unpredictable;

use super::choices::Choices;
use super::follow_up;
use super::position::{Position, WIDTH, is_single, win_after};
use super::team::Team;
use super::transpositions::{Bounds, Slot, Transpositions};
use crate::engine::cancel;

/// Searches that look fewer moves ahead are too small to share between threads.
const TEAM_HORIZON: i32 = 21;
/// While a score is in a wider range than this, that is halved.
const NARROW: i32 = 14;
/// Following up seldom promises more than this.
const BEST_PROMISE: i32 = 4;
/// How many nodes pass between looks at whether the search is still needed.
const CHECK_EVERY: u64 = 256;
/// Below the score of any move.
const NO_MOVE: i32 = Bounds::UNKNOWN.low;

/// One thread's search.
pub(super) struct Search<'a> {
    table: &'a Transpositions,
    team: Option<&'a Team>,
    /// This thread's number in the team.
    member: usize,
    /// The shared searches that this thread is inside, with their targets.
    path: Vec<(Slot<'a>, i32)>,
    /// How many positions with a choice of moves have been weighed.
    pub nodes: u64,
    limit: u64,
    can_be_cancelled: bool,
}

impl<'a> Search<'a> {
    /// A search that gives up after about `limit` nodes.
    pub fn alone(table: &'a Transpositions, limit: u64) -> Self {
        Self {
            table,
            team: None,
            member: 0,
            path: Vec::new(),
            nodes: 0,
            limit,
            can_be_cancelled: false,
        }
    }

    /// The same, which also gives up if that is [requested](cancel).
    pub fn in_play(table: &'a Transpositions, limit: u64) -> Self {
        Self { can_be_cancelled: true, ..Self::alone(table, limit) }
    }

    /// A search that gives up once the team is done.
    pub fn in_team(table: &'a Transpositions, team: &'a Team, member: usize) -> Self {
        Self { team: Some(team), member, ..Self::alone(table, u64::MAX) }
    }

    /// The exact score of a position.
    pub fn score(&mut self, position: &Position) -> Option<i32> {
        let played = position.played();
        if position.winning_moves() != 0 {
            return Some(win_after(played));
        }
        let mut bounds = Bounds { low: -win_after(played + 1), high: win_after(played + 2) };
        while bounds.low < bounds.high {
            let Bounds { low, high } = bounds;
            let middle = match low + (high - low) / 2 {
                // A game that is long is mostly close, and each search then paves the way for the next.
                _ if high - low <= NARROW => 0.clamp(low, high - 1),
                // Targets far from 0 are quick to settle, so lean towards them.
                middle if middle <= 0 && low < 0 => middle.min(low / 2),
                middle => middle.max(high / 2),
            };
            bounds = bounds.narrowed(middle + 1, self.bound(position, middle + 1)?);
        }
        Some(bounds.low)
    }

    /// A bound for a position whose mover cannot win at once.
    pub fn bound(&mut self, position: &Position, target: i32) -> Option<i32> {
        let slot = self.table.part(self.member, horizon(position, target)).slot(position.code());
        loop {
            let result = self.visit(position, target, slot);
            // A search also breaks off when another thread settles a position on its path.
            // Starting again costs little, since the table holds the way back.
            if result.is_some() || self.must_stop() {
                return result;
            }
        }
    }

    /// Looks a position up, or else searches it and records the result.
    #[inline(always)]
    fn visit(&mut self, position: &Position, target: i32, slot: Slot<'a>) -> Option<i32> {
        let (known, before) = (slot.read(), self.nodes);
        if let Some(result) = known.decide(target) {
            return Some(result);
        }
        let result = if let Some(team) = self.team_for(position, target) {
            let _claim = team.claim(slot.tag());
            self.path.push((slot, target));
            let result = search(self, position, target);
            self.path.pop();
            result?
        } else {
            search(self, position, target)?
        };
        slot.write(known.narrowed(target, result), self.nodes - before);
        Some(result)
    }

    /// The team, if there is one and this search is large enough to share.
    #[inline(always)]
    fn team_for(&self, position: &Position, target: i32) -> Option<&'a Team> {
        self.team.filter(|_| horizon(position, target) >= TEAM_HORIZON)
    }

    fn must_stop(&self) -> bool {
        self.nodes >= self.limit
            || self.team.is_some_and(Team::is_done)
            || self.can_be_cancelled && cancel::is_requested()
    }

    #[cold]
    fn is_needless(&self) -> bool {
        self.must_stop()
            || self.path.iter().any(|(slot, target)| slot.read().decide(*target).is_some())
    }

    /// The only safe move is played without weighing it.
    #[inline(always)]
    fn forced(&mut self, position: &Position, cell: u64, target: i32) -> Option<i32> {
        let child = position.after(cell);
        if target <= BEST_PROMISE {
            let promise = follow_up::promise(&child, position.mover_began()) as i32;
            if promise >= target {
                return Some(promise);
            }
        }
        if is_single(child.safe_moves()) {
            return Some(-search(self, &child, 1 - target)?);
        }
        let slot = self.table.part(self.member, horizon(position, target) - 1).slot(child.code());
        Some(-self.visit(&child, 1 - target, slot)?)
    }

    /// Settles a position with two or more safe `moves`, without searching if it can.
    #[inline(always)]
    fn branch(&mut self, position: &Position, moves: u64, target: i32) -> Option<i32> {
        // A third of all positions are this near the horizon, where trying every move is quicker than
        // the table.
        let soonest = win_after(position.played() + 2);
        if target == soonest {
            return Some(soonest - i32::from(!Choices::new(position, moves).traps()));
        }
        if target == 1 - win_after(position.played() + 3) {
            return Some(target - i32::from(!Choices::new(position, moves).escapes(position)));
        }

        // The children's entries arrive from memory while the moves are weighed.
        let part = self.table.part(self.member, horizon(position, target) - 1);
        let slots = part.slots(Choices::codes(position, moves));

        let choices = Choices::new(position, moves);
        if choices.traps() {
            return Some(soonest);
        }
        if target <= BEST_PROMISE {
            let promise = choices.promise(position);
            if promise >= target {
                return Some(promise);
            }
        }

        // The table may hold a move that is good enough, or rule some out.
        let mut queue = choices.ranked(position);
        let (mut sure, mut best) = (NO_MOVE, NO_MOVE);
        for at in 0..WIDTH {
            let known = slots.at(at).read();
            let (legal, falls_short) = (choices.cells[at] != 0, -known.low < target);
            sure = sure.max(select_unpredictable(legal, -known.high, NO_MOVE));
            best = best.max(select_unpredictable(legal & falls_short, -known.low, NO_MOVE));
            queue.remove_if(at, falls_short);
        }
        if sure >= target {
            return Some(sure);
        }

        // Threads try the first move together, since it usually settles the
        // matter. After that, each leaves for last what another is working on.
        let team = self.team_for(position, target);
        let mut was_put_off = 0_u8;
        while let Some(at) = queue.next() {
            let may_put_off = best > NO_MOVE && was_put_off & (1 << at) == 0;
            if team.is_some_and(|team| may_put_off && team.is_claimed(slots.at(at).tag())) {
                was_put_off |= 1 << at;
                queue.put_off(at);
                continue;
            }
            best = best.max(-self.visit(&choices.child(position, at), 1 - target, slots.at(at))?);
            if best >= target {
                break;
            }
        }
        Some(best)
    }
}

/// How many moves ahead a search for `target` may have to look. It falls by
/// one with each move.
#[inline(always)]
fn horizon(position: &Position, target: i32) -> i32 {
    position.empty_cells() + 1 - (2 * target - 1).abs()
}

/// A bound for a position whose mover cannot win at once, or `None` if the
/// search was broken off.
#[multiversion::multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512dq+avx512vl+avx512cd+avx512vpopcntdq+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+sse4.2+popcnt"
))]
fn search(search: &mut Search<'_>, position: &Position, target: i32) -> Option<i32> {
    let (played, moves) = (position.played(), position.safe_moves());
    if moves == 0 {
        return Some(-win_after(played + 1));
    }
    if position.empty_cells() <= 2 {
        return Some(0);
    }
    let possible = Bounds { low: -win_after(played + 3), high: win_after(played + 2) };
    if let Some(result) = possible.decide(target) {
        return Some(result);
    }
    if is_single(moves) {
        return search.forced(position, moves, target);
    }
    search.nodes += 1;
    if search.nodes.is_multiple_of(CHECK_EVERY) && search.is_needless() {
        return None;
    }
    search.branch(position, moves, target)
}
