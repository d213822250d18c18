//! `truexp._truexp`, which the Python package dresses up.

mod complex;
mod computation;
mod exceptions;
mod inner_loop;
mod item;
mod loops;
mod rows;
mod strided;
mod ufuncs;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use truexp_kernels::threads;

/// The instruction set in use, which TRUEXP_BACKEND caps.
#[pyfunction]
fn backend() -> &'static str {
    truexp::Backend::active().name()
}

/// Shares each later call on 131,072 elements or more among `n` threads, with the same bits. The default is 1.
#[pyfunction]
fn set_num_threads(n: i64) -> PyResult<()> {
    let count = usize::try_from(n).ok().filter(|count| (1..=threads::MOST).contains(count));
    let range = || format!("the number of threads must be from 1 to {}, not {n}", threads::MOST);
    threads::set_count(count.ok_or_else(|| PyValueError::new_err(range()))?)
        .map_err(|error| PyRuntimeError::new_err(format!("cannot start {n} threads: {error}")))
}

/// What `set_num_threads` has set.
#[pyfunction]
fn get_num_threads() -> usize {
    threads::count()
}

#[pymodule]
fn _truexp(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("ufuncs", ufuncs::all(module.py())?)?;
    module.add_function(wrap_pyfunction!(backend, module)?)?;
    module.add_function(wrap_pyfunction!(set_num_threads, module)?)?;
    module.add_function(wrap_pyfunction!(get_num_threads, module)?)?;
    module.add_function(wrap_pyfunction!(loops::addresses, module)?)?;
    module.add_function(wrap_pyfunction!(ufuncs::replace_loop, module)?)?;
    module.add_function(wrap_pyfunction!(rows::rows_f32, module)?)?;
    module.add_function(wrap_pyfunction!(rows::rows_f64, module)?)
}
