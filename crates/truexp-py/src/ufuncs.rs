//! Makes a ufunc of each function in each tier.

use core::ffi::{c_char, c_int, c_void};
use std::collections::BTreeMap;
use std::ffi::CString;

use numpy::npyffi::{PY_UFUNC_API, PyUFuncGenericFunction};
use numpy::{Element, PyArrayDescrMethods, dtype};
use pyo3::prelude::*;
use truexp::internal::{Entry, Pair, Tier};
use truexp::{kernels, pairs};

use crate::complex;
use crate::computation::Computation;
use crate::inner_loop::inner_loop;

/// A ufunc's loops, from the narrowest type, which is the order in which NumPy tries them.
#[derive(Default)]
struct Loops {
    doc: String,
    operands: [c_int; 2],
    functions: Vec<PyUFuncGenericFunction>,
    data: Vec<*mut c_void>,
    /// The type of each operand of each loop.
    types: Vec<c_char>,
}

/// Each ufunc by its name within the package, such as `fast.exp`. pandas names columns after it.
struct Table<'py>(Python<'py>, BTreeMap<String, Loops>);

impl Table<'_> {
    fn add<T: Element + Copy, const I: usize, const O: usize>(
        &mut self,
        entry: Entry,
        computation: Computation<T, I, O>,
    ) {
        let name = match entry.tier {
            Tier::Exact | Tier::Fused => entry.name.to_owned(),
            tier => format!("{tier}.{}", entry.name),
        };
        self.add_loop(&name, computation).doc =
            format!("{} The bits are the same on every machine.", entry.doc);
    }

    fn add_loop<T: Element + Copy, const I: usize, const O: usize>(
        &mut self,
        name: &str,
        computation: Computation<T, I, O>,
    ) -> &mut Loops {
        let loops = self.1.entry(name.to_owned()).or_default();
        loops.operands = [I, O].map(|count| count as c_int);
        loops.functions.push(Some(inner_loop::<T, I, O>));
        loops.data.push(Box::into_raw(Box::new(computation)).cast());
        loops.types.extend(vec![dtype::<T>(self.0).num() as c_char; I + O]);
        loops
    }
}

/// Every ufunc, by its name.
pub fn all(py: Python<'_>) -> PyResult<BTreeMap<String, Bound<'_, PyAny>>> {
    let mut table = Table(py, BTreeMap::new());
    macro_rules! add {
        (halves $tier:ident f32 $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
            table.add($entry, Computation::<_, $arity, 1>::of_halves::<$kernel>());
        };
        (halves $($double:tt)+) => {};
        (half_pair $tier:ident Float $name:ident $slice:ident $results:tt $doc:expr, $entry:expr, $first:ty, $second:ty) => {
            table.add($entry, Computation::of_half_pair::<$first, $second>());
        };
        (pair $tier:ident $float:ident $name:ident $slice:ident $results:tt $doc:expr, $entry:expr, $first:ty, $second:ty) => {
            table.add($entry, Computation::<$float, 1, 2>::of::<Pair<$first, $second>>());
        };
        ($tier:ident $float:ident $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
            table.add($entry, Computation::<$float, $arity, 1>::of::<$kernel>());
        };
    }
    kernels!(Exact, Half, add! halves);
    kernels!(any, any, add!);
    pairs!(Exact, add! half_pair);
    pairs!(each, add! pair);
    table.add_loop("exp", complex::exp::<f32>()).doc +=
        " Each part of a complex result is within 2 ulp.";
    table.add_loop("exp", complex::exp::<f64>());
    table
        .1
        .into_iter()
        .map(|(name, loops)| ufunc(py, &name, loops).map(|ufunc| (name, ufunc)))
        .collect()
}

fn ufunc<'py>(py: Python<'py>, name: &str, loops: Loops) -> PyResult<Bound<'py, PyAny>> {
    const NO_IDENTITY: c_int = -1;
    // pandas would take a ufunc of that name for its own operator, and so give NumPy's bits.
    let own_name = if name == "pow" { "exact.pow" } else { name };
    let (count, [inputs, outputs]) = (loops.functions.len(), loops.operands);
    // SAFETY: the arrays have an entry for each loop, and are leaked, since NumPy keeps them.
    let ufunc = unsafe {
        let ufunc = PY_UFUNC_API.PyUFunc_FromFuncAndData(
            py,
            loops.functions.leak().as_mut_ptr(),
            loops.data.leak().as_mut_ptr(),
            loops.types.leak().as_mut_ptr(),
            count as c_int,
            inputs,
            outputs,
            NO_IDENTITY,
            CString::new(own_name)?.into_raw(),
            CString::new(loops.doc)?.into_raw(),
            0,
        );
        Bound::from_owned_ptr_or_err(py, ufunc)?
    };
    // Pickle stores these two, and looks the ufunc up by them.
    ufunc.setattr("__module__", "truexp")?;
    ufunc.setattr("__qualname__", name)?;
    Ok(ufunc)
}
