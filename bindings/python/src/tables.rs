//! One game of a batch, and the next when that ends.

use std::sync::Arc;

use parlour::{Game, Match, Refusal, Seat, Settings, Status};
use pyo3::PyResult;

use crate::board::Board;
use crate::encoding::Encoding;
use crate::errors::unusable;
use crate::growth::Growth;
use crate::seeds::Seeds;
use crate::setup::Setup;

pub(crate) trait Table: Clone + Send + Sync + 'static {
    /// The most bytes that its game can come to hold on the heap. Ask right after `start_again`.
    fn most_heap(&self) -> usize {
        0
    }

    fn turn(&self) -> Seat;

    fn check(&self, action: usize) -> Result<(), Refusal>;

    fn play(&mut self, action: usize) -> Result<Status, Refusal>;

    fn start_again(&mut self, seeds: &mut Seeds) -> PyResult<()>;

    /// What the player to move sees. `out` is all 0.
    fn observe(&self, out: &mut [u8]);

    /// Sets 1 for each legal action. `out` is all 0.
    fn legal(&self, out: &mut [u8]);
}

/// What the tables of a batch share.
struct Dealer<G> {
    settings: Settings,
    encoding: Arc<Encoding>,
    /// The engine shares a word list among games only while something holds it, as a match does.
    example: Match<G>,
}

/// Any game, with any options. It is bare, since a match would keep history and events too.
#[derive(Clone)]
pub(crate) struct AnyTable<G> {
    dealer: Arc<Dealer<G>>,
    game: G,
}

impl<G: Game> AnyTable<G> {
    pub(crate) fn new(setup: Setup, encoding: Arc<Encoding>) -> PyResult<Self> {
        let settings = setup.with_lists_read().map_err(unusable)?;
        let example = Match::<G>::start(&settings).map_err(unusable)?;
        let game = example.game().clone();
        Ok(Self { dealer: Arc::new(Dealer { settings, encoding, example }), game })
    }

    fn parse(&self, action: usize) -> Result<G::Move, Refusal> {
        self.game.parse(&self.dealer.encoding.actions[action])
    }
}

impl<G: Game + Growth> Table for AnyTable<G> {
    fn most_heap(&self) -> usize {
        self.game.most_heap(self.dealer.example.game())
    }

    fn turn(&self) -> Seat {
        self.game.status().to_move().unwrap_or(Seat::FIRST)
    }

    fn check(&self, action: usize) -> Result<(), Refusal> {
        self.game.check(&self.parse(action)?)
    }

    fn play(&mut self, action: usize) -> Result<Status, Refusal> {
        self.game.play(self.parse(action)?).map(|_| self.game.status())
    }

    fn start_again(&mut self, seeds: &mut Seeds) -> PyResult<()> {
        let started = Match::<G>::start(&seeds.next(self.dealer.settings.clone()));
        self.game = started.map_err(unusable)?.game().clone();
        Ok(())
    }

    fn observe(&self, out: &mut [u8]) {
        let screen = G::screen(&self.game.view(Some(self.turn())));
        self.dealer.encoding.observe(&screen, self.turn(), out);
    }

    fn legal(&self, out: &mut [u8]) {
        self.dealer.encoding.legal(self.game.moves(), out);
    }
}

/// It keeps each seat's observation and the legal actions up to date, so that a step draws no
/// screen and lists no moves.
#[derive(Clone)]
pub(crate) struct BoardTable<G: Board, const CELLS: usize, const ACTIONS: usize> {
    game: G,
    turn: Seat,
    moves: Arc<[G::Move]>,
    legal: [u8; ACTIONS],
    observations: [[[u8; 2]; CELLS]; 2],
}

impl<G: Board, const CELLS: usize, const ACTIONS: usize> BoardTable<G, CELLS, ACTIONS> {
    pub(crate) fn new() -> Self {
        let game = G::default();
        Self {
            moves: game.moves().collect(),
            game,
            turn: Seat::FIRST,
            legal: [1; ACTIONS],
            observations: [[[0; 2]; CELLS]; 2],
        }
    }
}

impl<G: Board, const CELLS: usize, const ACTIONS: usize> Table for BoardTable<G, CELLS, ACTIONS> {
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
        self.legal[action] = (!G::is_last(cell)).into();
        let status = self.game.status();
        if let Status::Turn(next) = status {
            self.turn = next;
        }
        Ok(status)
    }

    fn start_again(&mut self, _: &mut Seeds) -> PyResult<()> {
        (self.game, self.turn) = (G::default(), Seat::FIRST);
        (self.legal, self.observations) = ([1; ACTIONS], [[[0; 2]; CELLS]; 2]);
        Ok(())
    }

    fn observe(&self, out: &mut [u8]) {
        out.copy_from_slice(self.observations[self.turn.index()].as_flattened());
    }

    fn legal(&self, out: &mut [u8]) {
        out.copy_from_slice(&self.legal);
    }
}
