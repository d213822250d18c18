//! Softmax and its kin, over the rows of a contiguous matrix.

use numpy::{Element, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use truexp::{Float, fused};
use truexp_ffi::environment::guarded;

type OnRows<F> = fn(&[F], &mut [F], usize);
type Matrix<'py, F> = PyResult<Bound<'py, PyArray2<F>>>;

fn rows<'py, F: Float + Element>(name: &str, x: PyReadonlyArray2<'py, F>) -> Matrix<'py, F> {
    let (py, [rows, columns]) = (x.py(), [x.shape()[0], x.shape()[1]]);
    let (work, results): (OnRows<F>, _) = match name {
        "softmax" => (fused::softmax_rows, columns),
        "log_softmax" => (fused::log_softmax_rows, columns),
        "logsumexp" => (fused::logsumexp_rows, 1),
        _ => return Err(PyValueError::new_err(format!("there is no {name}"))),
    };
    // SAFETY: `work` writes every element and reads none that it has not written, and nothing else
    // knows the new array.
    unsafe {
        let y = PyArray2::new(py, [rows, results], false);
        let (input, output) = (x.as_slice()?, y.as_slice_mut()?);
        py.detach(|| guarded(|_| work(input, output, columns)));
        Ok(y)
    }
}

#[pyfunction]
pub fn rows_f32<'py>(name: &str, x: PyReadonlyArray2<'py, f32>) -> Matrix<'py, f32> {
    rows(name, x)
}

#[pyfunction]
pub fn rows_f64<'py>(name: &str, x: PyReadonlyArray2<'py, f64>) -> Matrix<'py, f64> {
    rows(name, x)
}
