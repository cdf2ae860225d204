//! The compiled half of the Python package. It turns Python's values into parlour's and back, and
//! holds no rule.

mod batch;
mod board;
mod encoder;
mod encoding;
mod errors;
mod growth;
mod matches;
mod memory;
mod seeds;
mod setup;
mod signals;
mod tables;

#[pyo3::pymodule]
mod _parlour {
    use parlour::Catalog;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{batch::RawBatch, encoder::Encoder, matches::Match};

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python names it so")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// The games, each with its `name`, `title`, `marks`, `rules` and the keys of its `options`.
    #[pyfunction]
    fn games(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        Ok(pythonize::pythonize(py, &Vec::from_iter(Catalog::standard().games()))?)
    }
}
