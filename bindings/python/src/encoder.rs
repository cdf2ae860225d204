//! The compiled half of `parlour.env`.

use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

use crate::encoding::Encoding;
use crate::matches::Match;
use crate::memory::filled;
use crate::setup::Setup;

/// What `parlour.env` is made of: matches of one set-up, and their observations.
#[pyclass(module = "parlour._parlour", frozen)]
pub(crate) struct Encoder(Encoding);

#[pymethods]
impl Encoder {
    #[new]
    #[pyo3(signature = (game, *, first=None, **options))]
    fn new(
        game: &str,
        first: Option<&Bound<'_, PyAny>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        Encoding::new(&Setup::new(game, first, options)?).map(Self)
    }

    #[getter]
    fn actions(&self) -> &[String] {
        &self.0.actions
    }

    #[getter]
    fn shape(&self) -> &[usize] {
        &self.0.shape
    }

    #[getter]
    fn high(&self) -> u8 {
        self.0.high
    }

    fn observe<'py>(
        &self,
        py: Python<'py>,
        game: &Match,
        seat: i64,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let seat = game.seat(seat)?;
        filled(py, self.0.size(), |out| self.0.observe(&game.0.view_for(seat).screen, seat, out))
    }

    fn legal<'py>(&self, py: Python<'py>, game: &Match) -> PyResult<Bound<'py, PyByteArray>> {
        filled(py, self.0.actions.len(), |out| self.0.legal(game.0.moves(), out))
    }
}
