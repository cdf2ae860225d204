//! Finds the fewest guesses, summed over a set of secrets, by branch and bound.
//!
//! A guess that splits `n` secrets into `k` groups costs at least `3n - k`, and one less if it may
//! be the secret: every secret pays for this guess and the next, and all but one of each group for
//! a third. That floor is nearly exact for small groups, and one vector sweep gives it for every
//! guess, so few guesses have to be played out.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::endgame::{self, Endgame};
use super::families::hopeful;
use super::matrix::Finest;
use super::pools::{Pool, Pools};
use super::scoring::{Pattern, WIN};
use super::table::Table;
use crate::engine::cancel;

/// The cost of a position from which some secret cannot be found in time.
pub(super) const IMPOSSIBLE: u32 = 1 << 20;

/// Past this many positions, the search forgets them and starts collecting again.
const MOST_POSITIONS: usize = 1 << 21;

/// Past this much memory for hard mode's pools, the search gives up.
const MOST_POOL_BYTES: usize = 1 << 30;

/// What a player knows, and may still do.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Position {
    /// The secrets that still fit, as ascending rows of the table.
    pub(super) secrets: Vec<u16>,
    pool: Pool,
    guesses_left: usize,
}

/// What is known of a position: it costs `floor` if there is a `guess`, else no less.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub(super) floor: u32,
    pub(super) guess: Option<u32>,
}

impl Cost {
    fn at_least(floor: u32) -> Self {
        Self { floor, guess: None }
    }

    fn exactly(floor: u32, guess: u32) -> Self {
        Self { floor, guess: Some(guess) }
    }
}

pub(super) struct Search<'a> {
    pub(super) table: &'a Table<'a>,
    pub(super) pools: Pools<'a>,
    known: HashMap<Position, Cost>,
    /// The work still allowed, in units of about one pattern read from the table.
    pub(super) budget: u64,
    pub(super) stop: Option<&'a AtomicBool>,
    /// How many guesses are tried in a position.
    width: usize,
    /// Whether floors are shown only as far as needed, and in hard mode hopeless guesses left out. That
    /// changes what a budget finds, so the computer player, whose games must repeat, does without.
    is_sparing: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(table: &'a Table<'a>, hard: bool, budget: u64) -> Self {
        Self {
            table,
            pools: Pools::new(table.lexicon, hard),
            known: HashMap::new(),
            budget,
            stop: None,
            width: usize::MAX,
            is_sparing: false,
        }
    }

    pub(super) fn until(self, stop: &'a AtomicBool) -> Self {
        Self { stop: Some(stop), is_sparing: true, ..self }
    }

    /// Tries only the likeliest guesses, and so proves nothing.
    pub(super) fn narrowed(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// The position in which every secret fits, and every guess is open.
    pub(super) fn start(&self, guesses_left: usize) -> Position {
        Position { secrets: self.table.secrets(), pool: Pools::ALL, guesses_left }
    }

    /// The position after each pattern that `guess` can get, but for the win.
    pub(super) fn outcomes(&mut self, position: &Position, guess: u32) -> Vec<(Pattern, Position)> {
        let groups = self.split(position, guess).into_iter();
        groups.map(|group| (group.0, self.after(position, guess, group))).collect()
    }

    /// Whether the search was cut short. A guess that it gave still achieves its cost, but
    /// there may be a better one, and no floor is proven.
    pub(super) fn is_spent(&self) -> bool {
        self.budget == 0 || self.pools.bytes() > MOST_POOL_BYTES || self.is_stopped()
    }

    fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Relaxed)) || cancel::is_requested()
    }

    /// Finds the cost of `position` if it is below `limit`, else a floor that reaches `limit`.
    /// `report` hears what share of the candidates has been tried.
    pub(super) fn solve(&mut self, position: &Position, limit: u32, report: &dyn Fn(f64)) -> Cost {
        let estimate = self.estimate(position);
        if estimate.guess.is_some() || estimate.floor >= limit {
            return estimate;
        }
        // The least that any guess might cost, of those dealt with so far.
        let mut least = IMPOSSIBLE;
        let mut candidates = Vec::new();
        for (floor, guess) in self.floors(position) {
            if floor < limit {
                candidates.push((floor, guess));
            } else {
                least = least.min(floor);
            }
        }
        candidates.sort_unstable();
        candidates.truncate(self.width);
        let (mut best, table) = (Cost::at_least(limit), self.table);
        let mut endgame = (self.pools.hard
            && position.guesses_left == endgame::GUESSES_LEFT
            && !candidates.is_empty())
        .then(|| {
            Endgame::new(
                table.lexicon,
                &table.matrix,
                self.pools.members(position.pool),
                &position.secrets,
            )
        });
        for (tried, &(floor, guess)) in candidates.iter().enumerate() {
            if floor.max(estimate.floor) >= best.floor || self.is_spent() {
                break;
            }
            if best.guess.is_some() {
                let left = candidates.partition_point(|&(floor, _)| floor < best.floor);
                report(tried as f64 / left as f64);
            }
            if endgame.as_mut().is_some_and(|endgame| endgame.loses(guess)) {
                self.spend(64 * position.secrets.len());
                continue;
            }
            let cost = self.try_guess(position, guess, best.floor);
            if cost < best.floor {
                best = Cost::exactly(cost, guess);
            }
            least = least.min(cost);
        }
        best.floor = least;
        self.remember(position, best)
    }

    /// The first guess of the lexicon that costs no more than `best`, as far as the budget can tell.
    pub(super) fn first_as_good(&mut self, position: &Position, best: Cost) -> Option<u32> {
        let found = best.guess?;
        let earlier = self.floors(position).take_while(|&(_, guess)| guess < found);
        let mut others = earlier.filter(|&(floor, _)| floor <= best.floor).map(|(_, guess)| guess);
        let as_good = others.find(|&guess| {
            !self.is_spent()
                && self.try_guess(position, guess, best.floor + 1) <= best.floor
                && !self.is_spent()
        });
        as_good.or(Some(found))
    }

    /// The cost of playing `guess` if it is below `limit`, else a floor that reaches `limit`.
    /// Each pass raises the total at a higher price, and most guesses fail on the cheap ones.
    pub(super) fn try_guess(&mut self, position: &Position, guess: u32, limit: u32) -> u32 {
        let (mut total, open) = self.sweep_outcomes(position, guess, limit);
        for (_, next, Cost { floor, .. }) in open {
            if total >= limit {
                return total;
            }
            if self.is_stopped() {
                return IMPOSSIBLE;
            }
            total -= floor;
            total += self.solve(&next, limit - total, &|_| ()).floor;
        }
        total
    }

    /// A floor for `guess` that plays no further guess out. Unless that reaches `limit`, it comes
    /// with every outcome that a glance does not settle, largest first.
    pub(super) fn sweep_outcomes(
        &mut self,
        position: &Position,
        guess: u32,
        limit: u32,
    ) -> (u32, Vec<(Pattern, Position, Cost)>) {
        let mut total = position.secrets.len() as u32;
        let mut groups = self.split(position, guess);
        self.spend(64 * position.secrets.len());
        groups.retain(|(_, secrets)| {
            let cost = self.glance(secrets, position.guesses_left - 1);
            total += cost.map_or(2 * secrets.len() as u32, |cost| cost.floor);
            cost.is_none()
        });
        groups.sort_by_key(|(_, secrets)| Reverse(secrets.len()));
        let mut open = Vec::new();
        for group in groups {
            if total >= limit {
                break;
            }
            let (pattern, next) = (group.0, self.after(position, guess, group));
            total -= 2 * next.secrets.len() as u32;
            let enough = if self.is_sparing { limit - total } else { IMPOSSIBLE };
            let cost = self.sweep(&next, enough);
            total += cost.floor;
            open.push((pattern, next, cost));
        }
        (total, open)
    }

    /// Settles a position by trying only the secrets themselves, which hard mode always allows.
    /// If that fails, the position costs at least two guesses a secret.
    fn glance(&self, secrets: &[u16], guesses_left: usize) -> Option<Cost> {
        let n = secrets.len() as u32;
        if guesses_left < secrets.len().min(2) {
            return Some(Cost::at_least(IMPOSSIBLE));
        }
        let mut found = None;
        for (guess, clashes) in self.table.clashes(secrets) {
            match clashes {
                0 => return Some(Cost::exactly(2 * n - 1, guess)),
                1 if guesses_left > 2 => found = found.or(Some(Cost::exactly(2 * n, guess))),
                _ => {}
            }
        }
        found
    }

    /// What is known of a position, or can be learned without playing any guess out.
    pub(super) fn estimate(&mut self, position: &Position) -> Cost {
        let known = self.known.get(position).copied();
        let known = known.or_else(|| self.glance(&position.secrets, position.guesses_left));
        known.unwrap_or_else(|| self.sweep(position, IMPOSSIBLE))
    }

    /// The same where a glance has failed. A floor need not be shown to be over `enough`.
    fn sweep(&mut self, position: &Position, enough: u32) -> Cost {
        if let Some(&cost) = self.known.get(position) {
            return cost;
        }
        let n = position.secrets.len();
        let (guesses, secrets) = (self.pools.members(position.pool), &position.secrets);
        self.spend(self.table.matrix.work(guesses.len(), n));
        let cost =
            match self.table.finest(&guesses, secrets, (3 * n).saturating_sub(enough as usize)) {
                Finest::Perfect(guess) => Cost::exactly(2 * n as u32, guess),
                _ if position.guesses_left == 2 => Cost::at_least(IMPOSSIBLE),
                Finest::AtMost(saved) => Cost::at_least((3 * n - saved) as u32),
            };
        self.remember(position, cost)
    }

    /// Each guess that is worth a try, after the floor that its number of groups gives it.
    pub(super) fn floors(
        &mut self,
        position: &Position,
    ) -> impl Iterator<Item = (u32, u32)> + use<> {
        let mut guesses = self.pools.members(position.pool);
        if self.is_sparing && self.pools.hard {
            guesses =
                hopeful(self.table, &guesses, &position.secrets, position.guesses_left).into();
        }
        self.spend(self.table.matrix.work(guesses.len(), position.secrets.len()));
        let mut savings = self.table.count_groups(&guesses, &position.secrets);
        self.table.places(&position.secrets, &guesses).for_each(|at| savings[at] += 1);
        self.spend(16 * guesses.len());
        let most = 3 * position.secrets.len() as u32;
        let useful = savings.into_iter().enumerate().filter(|&(_, saved)| saved > 1);
        useful.map(move |(at, saved)| (most - u32::from(saved), guesses[at]))
    }

    fn split(&self, position: &Position, guess: u32) -> Vec<(Pattern, Vec<u16>)> {
        let mark = |&secret: &u16| (self.table.matrix.pattern(guess, secret), secret);
        let mut marked: Vec<_> = position.secrets.iter().map(mark).collect();
        marked.sort_unstable();
        let groups = marked.chunk_by(|a, b| a.0 == b.0).filter(|group| group[0].0 != WIN);
        groups.map(|group| (group[0].0, group.iter().map(|own| own.1).collect())).collect()
    }

    fn after(&mut self, position: &Position, guess: u32, group: (Pattern, Vec<u16>)) -> Position {
        let (pattern, secrets) = group;
        self.spend(self.pools.work());
        let pool = self.pools.after(position.pool, guess, pattern);
        Position { secrets, pool, guesses_left: position.guesses_left - 1 }
    }

    fn remember(&mut self, position: &Position, cost: Cost) -> Cost {
        if self.known.len() >= MOST_POSITIONS {
            self.known.clear();
        }
        self.known.insert(position.clone(), cost);
        cost
    }

    fn spend(&mut self, work: usize) {
        self.budget = self.budget.saturating_sub(work as u64);
    }
}
