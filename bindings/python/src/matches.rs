//! `parlour.Match`

use std::any::Any;

use parlour::games::{ConnectFour, TicTacToe};
use parlour::{AnyMatch, Clock, Seat, Status};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString, PyType};
use pythonize::pythonize;

use crate::board::Board;
use crate::errors::{mistyped, refused, unusable};
use crate::setup::{self, CATALOG, Setup};
use crate::signals::interruptible;

/// One game, with its players, events, undo, clock and saves.
///
/// `players` has a name or `{"computer": LEVEL}` for each seat, and `first` is a mark or "random".
/// Any other keyword is an option of the game, such as `secret`, `hard` or `width`.
#[pyclass(module = "parlour", weakref)]
pub(crate) struct Match(pub(crate) Box<dyn AnyMatch>);

impl Match {
    fn timed(mut game: Box<dyn AnyMatch>) -> Self {
        game.set_clock(Clock::system());
        Self(game)
    }

    pub(crate) fn seat(&self, index: i64) -> PyResult<Seat> {
        let mut seats = self.0.seats().into_iter();
        let last = seats.len() - 1;
        let seat = usize::try_from(index).ok().and_then(|index| seats.nth(index));
        seat.ok_or_else(|| {
            unusable(format_args!("There is no seat {index}. The seats are 0 to {last}."))
        })
    }
}

/// Calls `action` with a move as it would be typed.
fn with_text<T>(
    input: &Bound<'_, PyAny>,
    action: impl FnOnce(&str) -> Result<T, parlour::Refusal>,
) -> PyResult<T> {
    match input.cast::<PyString>() {
        Ok(text) => action(text.to_str()?),
        Err(_) if let Some(digits) = setup::digits(input)? => action(&digits),
        Err(_) => return Err(mistyped("A move", "a str or an int", input)),
    }
    .map_err(refused)
}

/// On the usual boards, making the strings anew would take longer than all the rest of a step.
fn numbered_moves<'py, G: Board>(py: Python<'py>, game: &G) -> PyResult<Bound<'py, PyList>> {
    static NUMBERS: PyOnceLock<[Py<PyString>; 9]> = PyOnceLock::new();
    let number = |action: usize| PyString::intern(py, &(action + 1).to_string()).unbind();
    let (numbers, mut moves) =
        (NUMBERS.get_or_init(py, || std::array::from_fn(number)), game.moves());
    let next = |_| moves.next().map(|mv| numbers[G::action(mv)].bind(py));
    PyList::new(py, (0..game.moves().count()).map(next))
}

#[pymethods]
impl Match {
    #[new]
    #[pyo3(signature = (game, *, players=None, first=None, seed=None, **options))]
    fn new(
        game: &str,
        players: Option<&Bound<'_, PyAny>>,
        first: Option<&Bound<'_, PyAny>>,
        seed: Option<&Bound<'_, PyAny>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let mut setup = Setup::new(game, first, options)?;
        let players = players.map(setup::players).transpose()?.unwrap_or_default();
        setup.settings = setup.settings.players(players);
        if let Some(seed) = seed {
            setup.settings = setup.settings.seed(setup::seed(seed)?);
        }
        setup.start().map(Self::timed)
    }

    /// Opens a save from Python, Rust or JavaScript. One that cannot be trusted raises ValueError.
    #[classmethod]
    fn load(_: &Bound<'_, PyType>, save: &str) -> PyResult<Self> {
        CATALOG.load(save).map(Self::timed).map_err(unusable)
    }

    /// The game's name, such as "connect-four".
    #[getter]
    fn game(&self) -> &'static str {
        self.0.info().name
    }

    /// "playing", "won", "drawn" or "lost".
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> &Bound<'py, PyString> {
        match self.0.status() {
            Status::Turn(_) => intern!(py, "playing"),
            Status::Won(_) => intern!(py, "won"),
            Status::Drawn => intern!(py, "drawn"),
            Status::Lost => intern!(py, "lost"),
        }
    }

    /// The seat to move, from 0, or None once the game is over.
    #[getter]
    fn turn(&self) -> Option<usize> {
        if let Status::Turn(seat) = self.0.status() { Some(seat.index()) } else { None }
    }

    /// The seat that has won, or None.
    #[getter]
    fn winner(&self) -> Option<usize> {
        if let Status::Won(seat) = self.0.status() { Some(seat.index()) } else { None }
    }

    /// Plays a move for the person in `seat`, or for the one who is next. A Refusal changes nothing.
    #[pyo3(signature = (r#move, seat=None))]
    fn play(&mut self, r#move: &Bound<'_, PyAny>, seat: Option<i64>) -> PyResult<()> {
        let seat = seat.map(|index| self.seat(index)).transpose()?;
        with_text(r#move, |text| match seat {
            Some(seat) => self.0.play_as(seat, text),
            None => self.0.play(text),
        })
    }

    /// Raises the Refusal that `play` would, and plays nothing.
    #[pyo3(signature = (r#move, seat=None))]
    fn check(&self, r#move: &Bound<'_, PyAny>, seat: Option<i64>) -> PyResult<()> {
        let seat = seat.map(|index| self.seat(index)).transpose()?;
        with_text(r#move, |text| {
            seat.map_or_else(|| self.0.check(text), |seat| self.0.check_as(seat, text))
        })
    }

    /// The legal moves, as they would be typed.
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let game: &dyn Any = &*self.0;
        match (
            game.downcast_ref().map(parlour::Match::game),
            game.downcast_ref().map(parlour::Match::game),
        ) {
            _ if self.0.status().is_over() => Ok(PyList::empty(py)),
            (Some(game), _) => numbered_moves::<ConnectFour>(py, game),
            (_, Some(game)) => numbered_moves::<TicTacToe>(py, game),
            _ => PyList::new(py, self.0.moves()),
        }
    }

    /// The match as a spectator or one seat sees it. It holds no secret until the game ends.
    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        let seat = seat.map(|index| self.seat(index)).transpose()?;
        Ok(pythonize(py, &self.0.view_as(seat))?)
    }

    /// Everything that has happened since the last call, oldest first, up to the latest 4,096, as a spectator
    /// or one seat is told it.
    #[pyo3(signature = (seat=None))]
    fn take_events<'py>(
        &mut self,
        py: Python<'py>,
        seat: Option<i64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let viewer = seat.map(|index| self.seat(index)).transpose()?;
        Ok(pythonize(py, &self.0.take_events_for(viewer))?)
    }

    /// Plays the computer's turns until a person is to move or the game ends. Releases the GIL.
    fn advance(&mut self, py: Python<'_>) -> PyResult<()> {
        interruptible(py, || self.0.advance())
    }

    /// Has the computer play one move, for whoever is next. Releases the GIL.
    #[pyo3(signature = (level="perfect"))]
    fn play_computer(&mut self, py: Python<'_>, level: &str) -> PyResult<()> {
        let level = setup::level(level)?;
        interruptible(py, || self.0.play_computer(level))?.map_err(refused)
    }

    /// Advice for whoever is next, or None once the game is over. Releases the GIL.
    fn hint<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &interruptible(py, || self.0.hint())?)?)
    }

    /// Takes back a person's last move in a board game, and the computer's replies to it.
    fn undo(&mut self) -> PyResult<()> {
        self.0.undo().map_err(refused)
    }

    /// Gives up for the person in `seat`, or for the one who is next.
    #[pyo3(signature = (seat=None))]
    fn resign(&mut self, seat: Option<i64>) -> PyResult<()> {
        let seat = seat.map_or_else(|| Ok(self.0.acting_seat()), |index| self.seat(index))?;
        self.0.resign(seat).map_err(refused)
    }

    /// Starts another game with the same players and options, and another secret.
    fn restart(&mut self) -> PyResult<()> {
        self.0.restart().map_err(unusable)
    }

    /// The match as text that loads in every later release. It holds the secret.
    fn save(&self) -> String {
        self.0.save()
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((this.get_type().getattr("load")?, (this.try_borrow()?.save(),)))
    }

    fn __str__(&self) -> String {
        self.0.view().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<parlour.Match of {}: {}>", self.0.info().title, self.0.view().headline)
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("parlour._notebook")?.call_method1("draw", (self.view(py, None)?,))
    }
}
