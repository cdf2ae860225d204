//! One game of a batch, and the next when that ends.

use std::sync::Arc;

use parlour::{AnyMatch, Dice, Refusal, Seat, Status};
use pyo3::PyResult;

use crate::board::Board;
use crate::encoding::Encoding;
use crate::setup::Setup;

pub(crate) trait Table: Send + Sync {
    fn turn(&self) -> Seat;

    fn check(&self, action: usize) -> Result<(), Refusal>;

    fn play(&mut self, action: usize) -> Result<Status, Refusal>;

    fn start_again(&mut self, dice: &mut Dice) -> PyResult<()>;

    /// What the player to move sees. `out` is all 0.
    fn observe(&self, out: &mut [u8]);

    /// Sets 1 for each legal action. `out` is all 0.
    fn legal(&self, out: &mut [u8]);
}

/// Any game, with any options.
pub(crate) struct AnyTable {
    shared: Arc<(Setup, Encoding)>,
    game: Box<dyn AnyMatch>,
}

impl AnyTable {
    pub(crate) fn new(shared: Arc<(Setup, Encoding)>, dice: &mut Dice) -> PyResult<Self> {
        let seed = (0..4).fold(0, |seed, _| seed << 16 | dice.below(1 << 16) as u64);
        Ok(Self { game: shared.0.seeded(seed).start()?, shared })
    }
}

impl Table for AnyTable {
    fn turn(&self) -> Seat {
        self.game.status().to_move().unwrap_or(Seat::FIRST)
    }

    fn check(&self, action: usize) -> Result<(), Refusal> {
        self.game.check(&self.shared.1.actions[action])
    }

    fn play(&mut self, action: usize) -> Result<Status, Refusal> {
        self.game.play(&self.shared.1.actions[action]).map(|()| self.game.status())
    }

    fn start_again(&mut self, dice: &mut Dice) -> PyResult<()> {
        *self = Self::new(self.shared.clone(), dice)?;
        Ok(())
    }

    fn observe(&self, out: &mut [u8]) {
        self.shared.1.observe(&*self.game, self.turn(), out);
    }

    fn legal(&self, out: &mut [u8]) {
        self.shared.1.legal(&*self.game, out);
    }
}

/// It keeps each seat's observation up to date, so that a step draws no screen.
#[derive(Clone)]
pub(crate) struct BoardTable<G: Board, const CELLS: usize> {
    game: G,
    turn: Seat,
    moves: Arc<[G::Move]>,
    observations: [[[u8; 2]; CELLS]; 2],
}

impl<G: Board, const CELLS: usize> BoardTable<G, CELLS> {
    pub(crate) fn new() -> Self {
        let game = G::default();
        Self {
            moves: game.moves().collect(),
            game,
            turn: Seat::FIRST,
            observations: [[[0; 2]; CELLS]; 2],
        }
    }
}

impl<G: Board, const CELLS: usize> Table for BoardTable<G, CELLS> {
    fn turn(&self) -> Seat {
        self.turn
    }

    fn check(&self, action: usize) -> Result<(), Refusal> {
        self.game.check(&self.moves[action])
    }

    fn play(&mut self, action: usize) -> Result<Status, Refusal> {
        let (seat, mv) = (self.turn, self.moves[action]);
        let cell = G::cell(mv, self.game.play(mv)?);
        self.observations[seat.index()][cell] = [1, 0];
        self.observations[seat.other().index()][cell] = [0, 1];
        let status = self.game.status();
        if let Status::Turn(next) = status {
            self.turn = next;
        }
        Ok(status)
    }

    fn start_again(&mut self, _: &mut Dice) -> PyResult<()> {
        (self.game, self.turn, self.observations) =
            (G::default(), Seat::FIRST, [[[0; 2]; CELLS]; 2]);
        Ok(())
    }

    fn observe(&self, out: &mut [u8]) {
        out.copy_from_slice(self.observations[self.turn.index()].as_flattened());
    }

    fn legal(&self, out: &mut [u8]) {
        self.game.moves().for_each(|mv| out[G::action(mv)] = 1);
    }
}
