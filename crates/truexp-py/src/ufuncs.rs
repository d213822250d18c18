//! Makes a ufunc of each function in each tier, and puts our loops into NumPy's own.

use core::ffi::c_int;
use core::{mem, ptr};
use std::collections::BTreeMap;
use std::ffi::CString;

use numpy::npyffi::{PY_UFUNC_API, PyUFuncGenericFunction};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::loops::{Function, Table};

/// Every ufunc, by its name.
pub fn all(py: Python<'_>) -> PyResult<BTreeMap<String, Bound<'_, PyAny>>> {
    let each =
        |(name, function): (String, _)| ufunc(py, &name, function).map(|ufunc| (name, ufunc));
    Table::new(py).1.into_iter().map(each).collect()
}

fn ufunc<'py>(py: Python<'py>, name: &str, function: Function) -> PyResult<Bound<'py, PyAny>> {
    const NO_IDENTITY: c_int = -1;
    // pandas would take a ufunc of that name for its own operator, and so give NumPy's bits.
    let own_name = if name == "pow" { "exact.pow" } else { name };
    let Function { doc, operands: [inputs, outputs], loops } = function;
    let functions = Vec::from_iter(loops.iter().map(|each| Some(each.run)));
    let types = Vec::from_iter(loops.iter().flat_map(|each| vec![each.number; inputs + outputs]));
    // SAFETY: the arrays have an entry for each loop, and are leaked, since NumPy keeps them.
    let ufunc = unsafe {
        let ufunc = PY_UFUNC_API.PyUFunc_FromFuncAndData(
            py,
            functions.leak().as_mut_ptr(),
            vec![ptr::null_mut(); loops.len()].leak().as_mut_ptr(),
            types.leak().as_mut_ptr(),
            loops.len() as c_int,
            inputs as c_int,
            outputs as c_int,
            NO_IDENTITY,
            CString::new(own_name)?.into_raw(),
            CString::new(doc)?.into_raw(),
            0,
        );
        Bound::from_owned_ptr_or_err(py, ufunc)?
    };
    // Pickle stores these two, and looks the ufunc up by them.
    ufunc.setattr("__module__", "truexp")?;
    ufunc.setattr("__qualname__", name)?;
    Ok(ufunc)
}

/// Puts the loop at an address into a ufunc, for operands that all have the type of that number, and returns the
/// address of the one that it replaces. The loop must be for those operands.
#[pyfunction]
pub fn replace_loop(ufunc: &Bound<'_, PyAny>, number: c_int, address: usize) -> PyResult<usize> {
    let py = ufunc.py();
    if !ufunc.is_exact_instance(&py.import("numpy")?.getattr("ufunc")?) {
        return Err(PyTypeError::new_err(format!("{ufunc} is not a ufunc")));
    }
    let (mut types, mut old) = (vec![number; ufunc.getattr("nargs")?.extract()?], None);
    // SAFETY: it is a ufunc, and `types` has an entry for each operand. The package passes only loops' addresses.
    let status = unsafe {
        let new = mem::transmute::<usize, PyUFuncGenericFunction>(address);
        PY_UFUNC_API.PyUFunc_ReplaceLoopBySignature(
            py,
            ufunc.as_ptr().cast(),
            new,
            types.as_mut_ptr(),
            &raw mut old,
        )
    };
    old.filter(|_| status == 0)
        .map(|old| old as usize)
        .ok_or_else(|| PyValueError::new_err(format!("{ufunc} has no loop for type {number}")))
}
