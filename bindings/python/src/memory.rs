//! Memory that may not be there: to find none raises MemoryError.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

/// An empty vector with room for `count` items.
pub(crate) fn reserved<T>(count: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map_err(|cause| PyMemoryError::new_err(cause.to_string()))?;
    Ok(items)
}

pub(crate) fn zeros<T: Clone + Default>(count: usize) -> PyResult<Vec<T>> {
    let mut items = reserved(count)?;
    items.resize(count, T::default());
    Ok(items)
}

/// Asks for `size` bytes and gives them back, ahead of code that would abort without them.
pub(crate) fn check_room(size: usize) -> PyResult<()> {
    reserved::<u8>(size).map(|room| drop(std::hint::black_box(room)))
}

pub(crate) fn copied<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyByteArray>> {
    filled(py, bytes.len(), |out| out.copy_from_slice(bytes))
}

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
