//! Memory that may not be there: to find none raises MemoryError.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;

/// New bytes, which `fill` finds all 0. NumPy takes them over without a copy.
pub(crate) fn filled(
    py: Python<'_>,
    size: usize,
    fill: impl FnOnce(&mut [u8]),
) -> PyResult<Bound<'_, PyByteArray>> {
    PyByteArray::new_with(py, size, |out| {
        fill(out);
        Ok(())
    })
}
