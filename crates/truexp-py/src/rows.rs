//! Softmax and its kin, over the rows of a contiguous matrix.

use numpy::{Element, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use truexp::Backend;
use truexp::internal::Buffers;
use truexp_kernels::Rows;
use truexp_kernels::environment::guarded;

type Matrix<'py, F> = PyResult<Bound<'py, PyArray2<F>>>;

/// A matrix from `numpy.empty` or `numpy.zeros`, which raise `MemoryError` where rust-numpy panics.
fn allocate<'py, F: Element>(py: Python<'py>, how: &str, shape: (usize, usize)) -> Matrix<'py, F> {
    Ok(py.import("numpy")?.call_method1(how, (shape, F::get_dtype(py)))?.cast_into()?)
}

fn rows<'py, F: Rows + Element>(name: &str, x: PyReadonlyArray2<'py, F>) -> Matrix<'py, F> {
    let (py, input, [rows, columns]) = (x.py(), x.as_slice()?, [x.shape()[0], x.shape()[1]]);
    let normalise = match name {
        "softmax" => F::softmax,
        "log_softmax" => F::log_softmax,
        "logsumexp" => {
            let y = allocate(py, "zeros", (rows, 1))?;
            let mut sums = y.readwrite();
            let sums = sums.as_slice_mut()?;
            py.detach(|| guarded(|_| F::logsumexp(Backend::active(), input, sums, columns)));
            return Ok(y);
        }
        _ => return Err(PyValueError::new_err(format!("there is no {name}"))),
    };
    let y = allocate(py, "empty", (rows, columns))?;
    // SAFETY: the new array has as many elements as the input, and nothing else knows it.
    let buffers = unsafe { Buffers::from_raw([input.as_ptr()], [y.data()], input.len()) };
    py.detach(|| guarded(|_| normalise(Backend::active(), buffers, columns)));
    Ok(y)
}

#[pyfunction]
pub fn rows_f32<'py>(name: &str, x: PyReadonlyArray2<'py, f32>) -> Matrix<'py, f32> {
    rows(name, x)
}

#[pyfunction]
pub fn rows_f64<'py>(name: &str, x: PyReadonlyArray2<'py, f64>) -> Matrix<'py, f64> {
    rows(name, x)
}
