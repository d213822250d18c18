//! Softmax and its kin, along the middle axis of a contiguous array of three.

use numpy::{Element, PyArray3, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use truexp::Backend;
use truexp::internal::Buffers;
use truexp_kernels::Rows;
use truexp_kernels::environment::guarded;

type Array<'py, F> = Bound<'py, PyArray3<F>>;

/// An array from `numpy.empty` or `numpy.zeros`, which raise `MemoryError` where rust-numpy panics.
fn allocate<'py, F: Element>(
    py: Python<'py>,
    how: &str,
    shape: [usize; 3],
) -> PyResult<Array<'py, F>> {
    Ok(py.import("numpy")?.call_method1(how, (shape, F::get_dtype(py)))?.cast_into()?)
}

/// With `may_overwrite`, a result of x's shape takes its place. An empty x must have a width of 1.
fn rows<'py, F: Rows + Element>(
    name: &str,
    x: Array<'py, F>,
    may_overwrite: bool,
) -> PyResult<Array<'py, F>> {
    let (py, backend) = (x.py(), Backend::active());
    let [count, height, width] = [0, 1, 2].map(|axis| x.shape()[axis]);
    if name == "logsumexp" {
        let y = allocate(py, "zeros", [count, 1, width])?;
        let (input, mut sums) = (x.try_readonly()?, y.readwrite());
        let (input, sums) = (input.as_slice()?, sums.as_slice_mut()?);
        py.detach(|| {
            guarded(|_| match width {
                1 => F::logsumexp(backend, input, sums, height),
                _ => F::logsumexp_down(backend, input, sums, [height, width]),
            })
        });
        return Ok(y);
    }
    let is_log = match name {
        "softmax" => false,
        "log_softmax" => true,
        _ => return Err(PyValueError::new_err(format!("there is no {name}"))),
    };
    let normalise = |buffers: Buffers<'_, F>| {
        py.detach(|| {
            guarded(|_| match (is_log, width) {
                (false, 1) => F::softmax(backend, buffers, height),
                (true, 1) => F::log_softmax(backend, buffers, height),
                (false, _) => F::softmax_down(backend, buffers, [height, width]),
                (true, _) => F::log_softmax_down(backend, buffers, [height, width]),
            })
        })
    };
    if may_overwrite {
        normalise(Buffers::in_place(x.try_readwrite()?.as_slice_mut()?));
        return Ok(x);
    }
    let (input, y) = (x.try_readonly()?, allocate(py, "empty", [count, height, width])?);
    // SAFETY: the new array has as many elements as the input, and nothing else knows it.
    normalise(unsafe { Buffers::from_raw([input.as_slice()?.as_ptr()], [y.data()], x.len()) });
    Ok(y)
}

#[pyfunction]
pub fn rows_f32<'py>(
    name: &str,
    x: Array<'py, f32>,
    may_overwrite: bool,
) -> PyResult<Array<'py, f32>> {
    rows(name, x, may_overwrite)
}

#[pyfunction]
pub fn rows_f64<'py>(
    name: &str,
    x: Array<'py, f64>,
    may_overwrite: bool,
) -> PyResult<Array<'py, f64>> {
    rows(name, x, may_overwrite)
}
