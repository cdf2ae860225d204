//! The exact solver's public face.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::book::Book;
use super::choices::Choices;
use super::position::{Position, column_of, each, is_single, win_after};
use super::search::Search;
use super::team::Team;
use super::transpositions::Transpositions;
use super::{column_at, scores};
use crate::engine::{Game, Status};
use crate::games::connect_four::{Column, ConnectFour};

/// A search shorter than this is over before more threads would be of use.
const NODES_ALONE: u64 = 5_000;

/// Solves Connect Four exactly.
///
/// A score is for the player to move, with best play by both: 0 for a draw,
/// otherwise 22 less the number of discs that the winner has at the end, and
/// negative if the winner is the opponent.
///
/// The first search allocates a table of 64 MiB, which later ones reuse. Many
/// threads can use one solver at once, and no answer depends on what it has
/// been asked before.
///
/// ```
/// # use parlour_engine as parlour;
/// use parlour::bots::connect_four::Solver;
/// use parlour::{Game, games::ConnectFour};
///
/// let mut game = ConnectFour::default();
/// for column in ["4", "4", "5", "5"] {
///     game.play(game.parse(column)?)?;
/// }
/// // Red makes three with both ends open, and wins with its fourth disc.
/// let solver = Solver::new();
/// assert_eq!(solver.score(&game), 22 - 4);
/// assert_eq!(solver.best_move(&game).map(|column| column.number()), Some(3));
/// # Ok::<(), parlour::Refusal>(())
/// ```
pub struct Solver {
    table: OnceLock<Transpositions>,
    table_mebibytes: usize,
    nodes: AtomicU64,
    uses_book: bool,
    threads: usize,
}

impl Solver {
    /// A solver that uses the opening book and searches on the calling thread.
    pub const fn new() -> Self {
        Self {
            table: OnceLock::new(),
            table_mebibytes: 64,
            nodes: AtomicU64::new(0),
            uses_book: true,
            threads: 1,
        }
    }

    /// Searches even the positions that the opening book holds.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self { uses_book: false, ..self }
    }

    /// Shares each long search between this many threads, up to 255.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn threads(self, threads: std::num::NonZeroUsize) -> Self {
        Self { threads: threads.get().min(u8::MAX.into()), ..self }
    }

    pub(super) fn with_table(self, mebibytes: usize) -> Self {
        Self { table: OnceLock::new(), table_mebibytes: mebibytes, ..self }
    }

    /// The score of a game. One that is already won scores for its loser.
    pub fn score(&self, game: &ConnectFour) -> i32 {
        final_score(game).unwrap_or_else(|| self.score_of(&Position::of(game)))
    }

    /// The score that each playable column gives the player to move, left to right.
    pub fn column_scores(&self, game: &ConnectFour) -> Vec<(Column, i32)> {
        let score = |column| {
            let mut next = *game;
            next.play(column).ok().map(|_| (column, -self.score(&next)))
        };
        game.moves().filter_map(score).collect()
    }

    /// A column with the best score: it wins soonest or loses latest. `None`
    /// once the game is over.
    pub fn best_move(&self, game: &ConnectFour) -> Option<Column> {
        game.status().to_move().ok()?;
        let position = Position::of(game);
        let cell = obvious_move(&position).unwrap_or_else(|| self.solve(&position).1);
        column_at(game, column_of(cell))
    }

    /// How many positions with a choice of moves have been searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Forgets all that earlier searches found, and takes the table's memory
    /// now. Only a measurement needs this.
    pub fn clear(&mut self) {
        self.table().clear();
        self.nodes = AtomicU64::new(0);
    }

    /// The score of a game in play, and the cell of a move that keeps it.
    pub(super) fn solve(&self, position: &Position) -> (i32, u64) {
        self.look_up(position).unwrap_or_else(|| {
            let score = self.score_of(position);
            let bound = |child: &Position| Some(self.run(|search| search.bound(child, 1 - score)));
            let cell = obvious_move(position).or_else(|| self.move_keeping(position, score, bound));
            (score, cell.unwrap_or_default())
        })
    }

    /// The first move that reaches `score`, in an order that the position alone decides.
    /// `bound` tells whether the opponent can then do better than its negative.
    fn move_keeping(
        &self,
        position: &Position,
        score: i32,
        mut bound: impl FnMut(&Position) -> Option<i32>,
    ) -> Option<u64> {
        let mut moves = position.safe_moves();
        let choices = Choices::new(position, moves);
        for at in choices.ranked(position) {
            let child = choices.child(position, at);
            if is_single(moves) || -self.known_score(&child).or_else(|| bound(&child))? >= score {
                return Some(choices.cells[at]);
            }
            moves -= choices.cells[at];
        }
        None
    }

    pub(super) fn score_of(&self, position: &Position) -> i32 {
        self.known_score(position).unwrap_or_else(|| self.run(|search| search.score(position)))
    }

    fn known_score(&self, position: &Position) -> Option<i32> {
        self.uses_book.then(|| scores::bundled(position))?
    }

    fn table(&self) -> &Transpositions {
        self.table.get_or_init(|| Transpositions::new(self.table_mebibytes))
    }

    fn look_up(&self, position: &Position) -> Option<(i32, u64)> {
        self.uses_book.then(|| Book::bundled().look_up(position))?
    }

    fn run(&self, job: impl Fn(&mut Search<'_>) -> Option<i32> + Sync) -> i32 {
        let table = self.table();
        let mut search =
            Search::alone(table, if self.threads > 1 { NODES_ALONE } else { u64::MAX });
        let (result, more_nodes) = match job(&mut search) {
            None => run_in_team(table, self.threads, job),
            result => (result, 0),
        };
        self.nodes.fetch_add(search.nodes + more_nodes, Relaxed);
        result.expect("a thread is only stopped by one that has finished")
    }
}

/// For a match, whose players must not be kept waiting. Each of these searches on the calling
/// thread, and gives `None` if it is [cancelled](crate::cancel) or would take over `nodes`.
impl Solver {
    pub(in crate::bots) fn score_unless_cancelled(&self, game: &ConnectFour) -> Option<i32> {
        final_score(game).or_else(|| self.score_within(&Position::of(game), u64::MAX))
    }

    pub(super) fn score_within(&self, position: &Position, nodes: u64) -> Option<i32> {
        self.known_score(position).or_else(|| Search::in_play(self.table(), nodes).score(position))
    }

    pub(super) fn best_cell_within(&self, position: &Position, nodes: u64) -> Option<u64> {
        obvious_move(position).or_else(|| Some(self.look_up(position)?.1)).or_else(|| {
            let mut search = Search::in_play(self.table(), nodes);
            let score = self.known_score(position).or_else(|| search.score(position))?;
            self.move_keeping(position, score, |child| search.bound(child, 1 - score))
        })
    }

    /// The move that the table knows to be sure of most, if that is a draw or better.
    pub(super) fn cell_known_not_to_lose(&self, position: &Position) -> Option<u64> {
        let sure = |cell: u64| {
            let worst = |target| {
                Search::in_play(self.table(), NODES_ALONE).bound(&position.after(cell), target)
            };
            Some((worst(1).filter(|&worst| worst < 1)?, cell))
        };
        each(position.safe_moves())
            .filter_map(sure)
            .min_by_key(|&(worst, _)| worst)
            .map(|(_, cell)| cell)
    }
}

/// The score of a game that is over, for its loser.
fn final_score(game: &ConnectFour) -> Option<i32> {
    match game.status() {
        Status::Turn(_) => None,
        Status::Won(_) => Some(-win_after(Position::of(game).played() - 1)),
        _ => Some(0),
    }
}

/// The move of a position that needs no search: a win, the only safe move, or
/// when all is lost, a block if there is one.
fn obvious_move(position: &Position) -> Option<u64> {
    let (safe, playable) = (position.safe_moves(), position.playable());
    let settled =
        if is_single(safe) { [safe, playable & position.dangers, playable] } else { [0; 3] };
    each(position.winning_moves()).chain(settled.into_iter().flat_map(each)).next()
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("uses_book", &self.uses_book)
            .field("threads", &self.threads)
            .field("has_table", &self.table.get().is_some())
            .finish_non_exhaustive()
    }
}

/// Runs `job` on `threads` threads, and returns its result and all their nodes.
fn run_in_team<T: Send>(
    table: &Transpositions,
    threads: usize,
    job: impl Fn(&mut Search<'_>) -> Option<T> + Sync,
) -> (Option<T>, u64) {
    let team = Team::new();
    let work = |member| {
        let mut search = Search::in_team(table, &team, member);
        let result = job(&mut search);
        team.finish();
        (result, search.nodes)
    };
    std::thread::scope(|scope| {
        // If the system has no more threads to give, fewer do the job.
        let spawn =
            |member| std::thread::Builder::new().spawn_scoped(scope, move || work(member)).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        others.into_iter().fold(work(0), |(result, nodes), other| {
            let other = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            (result.or(other.0), nodes + other.1)
        })
    })
}
