//! The compiled half of `parlour.Batch`. Arrays come and go as bytes, so NumPy is needed only by
//! those who use it.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use parlour::games::{ConnectFour, TicTacToe};
use parlour::{Dice, Game, Refusal, Status};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

use crate::encoding::Encoding;
use crate::errors::{refused, unusable};
use crate::memory::filled;
use crate::setup::{self, Setup};
use crate::tables::{AnyTable, BoardTable, Table};

const MOST_GAMES: usize = 1 << 20;
/// For the observations and the legal actions of all games together.
const LARGEST_MIB: usize = 1024;

type Bytes<'py> = Bound<'py, PyByteArray>;
/// For each game, a `float32` and a `bool`.
type RewardsAndEnds = (Vec<[u8; 4]>, Vec<u8>);

/// The loops over tables of one type, so that none has a virtual call in it. Each `out` has an
/// equal part for every table, and is all 0.
trait Tables: Send + Sync {
    fn check(&self, game: usize, action: usize) -> Result<(), Refusal>;
    fn play(&mut self, actions: &[usize], dice: &mut Dice) -> PyResult<RewardsAndEnds>;
    fn start_again(&mut self, dice: &mut Dice) -> PyResult<()>;
    fn observe(&self, out: &mut [u8]);
    fn legal(&self, out: &mut [u8]);
    fn turns(&self, out: &mut [u8]);
}

impl<T: Table> Tables for Vec<T> {
    fn check(&self, game: usize, action: usize) -> Result<(), Refusal> {
        self[game].check(action)
    }

    fn play(&mut self, actions: &[usize], dice: &mut Dice) -> PyResult<RewardsAndEnds> {
        let (mut rewards, mut done) = (vec![[0; 4]; self.len()], vec![0; self.len()]);
        for (game, (table, &action)) in self.iter_mut().zip(actions).enumerate() {
            let reward: f32 = match table.play(action).map_err(refused)? {
                Status::Turn(_) => continue,
                Status::Won(_) => 1.0,
                Status::Drawn => 0.0,
                Status::Lost => -1.0,
            };
            (rewards[game], done[game]) = (reward.to_ne_bytes(), 1);
            table.start_again(dice)?;
        }
        Ok((rewards, done))
    }

    fn start_again(&mut self, dice: &mut Dice) -> PyResult<()> {
        self.iter_mut().try_for_each(|table| table.start_again(dice))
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
    shared: Arc<(Setup, Encoding)>,
    size: usize,
    tables: Box<dyn Tables>,
    /// They give each new game its seed.
    dice: Dice,
    legal: Vec<u8>,
}

impl RawBatch {
    fn find_legal(&mut self) {
        self.legal.fill(0);
        self.tables.legal(&mut self.legal);
    }

    /// All are checked before any is played, so that an error changes nothing.
    fn checked(&self, actions: &[u8]) -> PyResult<Vec<usize>> {
        let count = self.shared.1.actions.len();
        let mut checked = Vec::with_capacity(self.size);
        let actions = actions.as_chunks().0.iter().copied().map(i64::from_ne_bytes);
        for (game, (action, legal)) in actions.zip(self.legal.chunks_exact(count)).enumerate() {
            let Some(action) = usize::try_from(action).ok().filter(|it| *it < count) else {
                return Err(unusable(format_args!(
                    "Game {game} has the action {action}. Actions are 0 to {}.",
                    count - 1
                )));
            };
            if legal[action] == 0 {
                self.tables.check(game, action).map_err(|it| refused(it.with("game", game)))?;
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
        let (game, encoding) = (setup.game, Encoding::new(&setup)?);
        let actions = encoding.actions.len();
        let most = MOST_GAMES.min((LARGEST_MIB << 20) / (encoding.size() + actions));
        let size = usize::try_from(size).ok().filter(|size| (1..=most).contains(size));
        let size = size.ok_or_else(|| {
            unusable(format_args!("A batch of {} holds 1 to {most} games.", game.title))
        })?;
        let mut dice =
            Dice::new(seed.map_or_else(|| Ok(RandomState::new().hash_one(())), setup::seed)?);

        let is_usual = first.is_none() && options.is_none_or(|it| it.is_empty());
        let shared = Arc::new((setup, encoding));
        let tables: Box<dyn Tables> = if is_usual && game == TicTacToe::INFO {
            Box::new(vec![BoardTable::<TicTacToe, 9>::new(); size])
        } else if is_usual && game == ConnectFour::INFO {
            Box::new(vec![BoardTable::<ConnectFour, 42>::new(); size])
        } else {
            Box::new(
                (0..size)
                    .map(|_| AnyTable::new(shared.clone(), &mut dice))
                    .collect::<PyResult<Vec<_>>>()?,
            )
        };
        let mut batch = Self { shared, size, tables, dice, legal: vec![0; size * actions] };
        batch.find_legal();
        Ok(batch)
    }

    #[getter]
    fn actions(&self) -> &[String] {
        &self.shared.1.actions
    }

    #[getter]
    fn shape(&self) -> &[usize] {
        &self.shared.1.shape
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        filled(py, self.size * self.shared.1.size(), |out| self.tables.observe(out))
    }

    fn legal<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        PyByteArray::new(py, &self.legal)
    }

    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        filled(py, self.size, |out| self.tables.turns(out))
    }

    fn reset(&mut self) -> PyResult<()> {
        self.tables.start_again(&mut self.dice).inspect(|()| self.find_legal())
    }

    /// Takes an `int64` for each game, and gives `float32` rewards and the games that have ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let actions = self.checked(actions)?;
        let play = || self.tables.play(&actions, &mut self.dice).inspect(|_| self.find_legal());
        let (rewards, done) = py.detach(play)?;
        Ok((PyByteArray::new(py, rewards.as_flattened()), PyByteArray::new(py, &done)))
    }
}
