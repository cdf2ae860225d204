//! parlour's errors as exceptions.

use std::collections::BTreeMap;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

pyo3::import_exception!(parlour._refusal, Refusal);

pub(crate) fn refused(refusal: parlour::Refusal) -> PyErr {
    Python::attach(|py| match pythonize::pythonize(py, &BTreeMap::from_iter(refusal.fields())) {
        Ok(fields) => Refusal::new_err((
            refusal.message().to_owned(),
            refusal.code().as_str(),
            fields.unbind(),
        )),
        Err(cause) => cause.into(),
    })
}

pub(crate) fn unusable(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// `what` must be `wanted`, and is of another type.
pub(crate) fn mistyped(what: &str, wanted: &str, value: &Bound<'_, PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{what} must be {wanted}, not {name}.")),
        Err(cause) => cause,
    }
}
