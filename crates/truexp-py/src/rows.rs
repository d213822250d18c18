//! Softmax and its kin, along the middle axis of a contiguous array of three.

use numpy::{Element, PyArray3, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use truexp::Backend;
use truexp::internal::Buffers;
use truexp_kernels::Rows;
use truexp_kernels::environment::guarded;

type Array<'py, F> = Bound<'py, PyArray3<F>>;

/// Writes to y, which has the result's shape, and is x or apart from it. An empty x must have a width of 1.
fn rows<F: Rows + Element>(name: &str, x: Array<'_, F>, y: Array<'_, F>) -> PyResult<()> {
    let (py, backend) = (x.py(), Backend::active());
    let [_, height, width] = [0, 1, 2].map(|axis| x.shape()[axis]);
    let mut output = y.try_readwrite()?;
    if name == "logsumexp" {
        let input = x.try_readonly()?;
        let (input, sums) = (input.as_slice()?, output.as_slice_mut()?);
        py.detach(|| {
            guarded(|_| match width {
                1 => F::logsumexp(backend, input, sums, height),
                _ => F::logsumexp_down(backend, input, sums, [height, width]),
            })
        });
        return Ok(());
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
    if x.data() == y.data() {
        normalise(Buffers::in_place(output.as_slice_mut()?));
    } else {
        normalise(Buffers::new(x.try_readonly()?.as_slice()?, output.as_slice_mut()?));
    }
    Ok(())
}

#[pyfunction]
pub fn rows_f32(name: &str, x: Array<'_, f32>, y: Array<'_, f32>) -> PyResult<()> {
    rows(name, x, y)
}

#[pyfunction]
pub fn rows_f64(name: &str, x: Array<'_, f64>, y: Array<'_, f64>) -> PyResult<()> {
    rows(name, x, y)
}
