//! The compiled half of `parlour.Batch`. Arrays come and go as bytes, so NumPy is needed only by
//! those who use it.

use std::sync::Arc;

use parlour::games::{AnySize, ConnectFour, Hangman, TicTacToe, Wordle};
use parlour::{Game, GameInfo, Refusal, Status};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

use crate::encoding::Encoding;
use crate::errors::{refused, unusable};
use crate::growth::Growth;
use crate::memory::{check_room, copied, filled, reserved, zeros};
use crate::seeds::Seeds;
use crate::setup::{self, Setup};
use crate::tables::{AnyTable, BoardTable, Table};

const MOST_GAMES: usize = 1 << 20;
/// For the games at their largest, the arrays of one step, and the work of making them.
const LARGEST_MIB: usize = 1024;
/// What a step takes for each game: copies of its action, its reward, its end and its turn.
const STEP_BYTES: usize = 64;

type Bytes<'py> = Bound<'py, PyByteArray>;
/// For each game, a `float32` and a `bool`.
type RewardsAndEnds = (Vec<[u8; 4]>, Vec<u8>);

/// The loops over tables of one type, so that none has a virtual call in it. Each `out` has an
/// equal part for every table, and is all 0.
trait Tables: Send + Sync {
    fn check(&self, game: usize, action: usize) -> Result<(), Refusal>;
    fn play(&mut self, actions: &[usize], seeds: &mut Seeds) -> PyResult<RewardsAndEnds>;
    fn start_again(&mut self, seeds: &mut Seeds) -> PyResult<()>;
    fn observe(&self, out: &mut [u8]);
    fn legal(&self, out: &mut [u8]);
    fn turns(&self, out: &mut [u8]);
}

impl<T: Table> Tables for Vec<T> {
    fn check(&self, game: usize, action: usize) -> Result<(), Refusal> {
        self[game].check(action)
    }

    fn play(&mut self, actions: &[usize], seeds: &mut Seeds) -> PyResult<RewardsAndEnds> {
        let (mut rewards, mut done) = (zeros(self.len())?, zeros(self.len())?);
        for (game, (table, &action)) in self.iter_mut().zip(actions).enumerate() {
            let reward: f32 = match table.play(action).map_err(refused)? {
                Status::Turn(_) => continue,
                Status::Won(_) => 1.0,
                Status::Drawn => 0.0,
                Status::Lost => -1.0,
            };
            (rewards[game], done[game]) = (reward.to_ne_bytes(), 1);
            table.start_again(seeds)?;
        }
        Ok((rewards, done))
    }

    fn start_again(&mut self, seeds: &mut Seeds) -> PyResult<()> {
        self.iter_mut().try_for_each(|table| table.start_again(seeds))
    }

    fn observe(&self, out: &mut [u8]) {
        let parts = out.chunks_exact_mut(out.len() / self.len());
        self.iter().zip(parts).for_each(|(table, part)| table.observe(part));
    }

    fn legal(&self, out: &mut [u8]) {
        let parts = out.chunks_exact_mut(out.len() / self.len());
        self.iter().zip(parts).for_each(|(table, part)| table.legal(part));
    }

    fn turns(&self, out: &mut [u8]) {
        self.iter().zip(out).for_each(|(table, place)| *place = table.turn().index() as u8);
    }
}

#[pyclass(module = "parlour._parlour")]
pub(crate) struct RawBatch {
    encoding: Arc<Encoding>,
    size: usize,
    tables: Box<dyn Tables>,
    seeds: Seeds,
    legal: Vec<u8>,
    /// The most bytes that the games can come to hold on the heap.
    most_heap: usize,
}

impl RawBatch {
    /// `size` tables like `table`, each with a game of its own.
    fn of<T: Table>(
        mut table: T,
        game: GameInfo,
        encoding: Arc<Encoding>,
        size: i64,
        seeds: Seeds,
    ) -> PyResult<Self> {
        table.start_again(&mut Seeds::new(None))?;
        let (heap, actions) = (table.most_heap(), encoding.actions.len());
        // Legal actions are kept here and copied. A loop still holds its last observations in a step.
        let each = size_of::<T>() + heap + 2 * (actions + encoding.size()) + STEP_BYTES;
        let most = MOST_GAMES.min((LARGEST_MIB << 20) / each).max(1);
        let size = usize::try_from(size).ok().filter(|size| (1..=most).contains(size));
        let size = size.ok_or_else(|| {
            unusable(format_args!("A batch of {} holds 1 to {most} games.", game.title))
        })?;
        let (mut tables, legal, most_heap) = (reserved(size)?, zeros(size * actions)?, size * heap);
        check_room(most_heap)?;
        tables.resize(size, table);
        let mut batch = Self { encoding, size, tables: Box::new(tables), seeds, legal, most_heap };
        batch.start_again()?;
        Ok(batch)
    }

    fn of_any<G: Game + Growth>(
        setup: Setup,
        encoding: Arc<Encoding>,
        size: i64,
        seeds: Seeds,
    ) -> PyResult<Self> {
        Self::of(AnyTable::<G>::new(setup, encoding.clone())?, G::INFO, encoding, size, seeds)
    }

    fn start_again(&mut self) -> PyResult<()> {
        self.tables.start_again(&mut self.seeds).inspect(|()| self.find_legal())
    }

    fn find_legal(&mut self) {
        self.legal.fill(0);
        self.tables.legal(&mut self.legal);
    }

    /// All are checked before any is played, so that an error changes nothing.
    fn checked(&self, actions: &[u8]) -> PyResult<Vec<usize>> {
        let count = self.encoding.actions.len();
        let mut checked = reserved(self.size)?;
        let actions = actions.as_chunks().0.iter().copied().map(i64::from_ne_bytes);
        for (game, (action, legal)) in actions.zip(self.legal.chunks_exact(count)).enumerate() {
            let Some(action) = usize::try_from(action).ok().filter(|action| *action < count) else {
                return Err(unusable(format_args!(
                    "Game {game} has the action {action}. Actions are 0 to {}.",
                    count - 1
                )));
            };
            if legal[action] == 0 {
                self.tables
                    .check(game, action)
                    .map_err(|refusal| refused(refusal.with("game", game)))?;
            }
            checked.push(action);
        }
        Ok(checked)
    }
}

#[pymethods]
impl RawBatch {
    #[new]
    #[pyo3(signature = (game, size, *, first=None, seed=None, **options))]
    fn new(
        game: &str,
        size: i64,
        first: Option<&Bound<'_, PyAny>>,
        seed: Option<&Bound<'_, PyAny>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let setup = Setup::new(game, first, options)?;
        let (game, encoding) = (setup.game, Arc::new(Encoding::new(&setup)?));
        let seeds = Seeds::new(seed.map(setup::seed).transpose()?);
        let is_usual = first.is_none() && options.is_none_or(|options| options.is_empty());
        if is_usual && game == TicTacToe::INFO {
            Self::of(BoardTable::<TicTacToe, 9, 9>::new(), game, encoding, size, seeds)
        } else if is_usual && game == ConnectFour::INFO {
            Self::of(BoardTable::<ConnectFour, 42, 7>::new(), game, encoding, size, seeds)
        } else if game == TicTacToe::INFO {
            Self::of_any::<AnySize<TicTacToe>>(setup, encoding, size, seeds)
        } else if game == ConnectFour::INFO {
            Self::of_any::<AnySize<ConnectFour>>(setup, encoding, size, seeds)
        } else if game == Wordle::INFO {
            Self::of_any::<Wordle>(setup, encoding, size, seeds)
        } else {
            Self::of_any::<Hangman>(setup, encoding, size, seeds)
        }
    }

    #[getter]
    fn actions(&self) -> &[String] {
        &self.encoding.actions
    }

    #[getter]
    fn shape(&self) -> &[usize] {
        &self.encoding.shape
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        filled(py, self.size * self.encoding.size(), |out| self.tables.observe(out))
    }

    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        copied(py, &self.legal)
    }

    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        filled(py, self.size, |out| self.tables.turns(out))
    }

    fn reset(&mut self) -> PyResult<()> {
        check_room(self.most_heap)?;
        self.start_again()
    }

    /// Takes an `int64` for each game, and gives `float32` rewards and the games that have ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let actions = self.checked(actions)?;
        check_room(self.most_heap)?;
        let play = || self.tables.play(&actions, &mut self.seeds).inspect(|_| self.find_legal());
        let (rewards, done) = py.detach(play)?;
        Ok((copied(py, rewards.as_flattened())?, copied(py, &done)?))
    }
}
