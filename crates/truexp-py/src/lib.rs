//! `truexp._truexp`, which the Python package dresses up.

mod complex;
mod computation;
mod exceptions;
mod inner_loop;
mod item;
mod rows;
mod strided;
mod ufuncs;

use pyo3::prelude::*;

/// The instruction set in use, which TRUEXP_BACKEND caps.
#[pyfunction]
fn backend() -> &'static str {
    truexp::Backend::active().name()
}

#[pymodule]
fn _truexp(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("ufuncs", ufuncs::all(module.py())?)?;
    module.add_function(wrap_pyfunction!(backend, module)?)?;
    module.add_function(wrap_pyfunction!(rows::rows_f32, module)?)?;
    module.add_function(wrap_pyfunction!(rows::rows_f64, module)?)
}
