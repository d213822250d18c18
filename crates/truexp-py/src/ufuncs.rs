//! Makes a ufunc of each function in each tier.

use core::ffi::{c_char, c_int, c_void};
use std::collections::BTreeMap;
use std::ffi::CString;

use half::f16;
use numpy::npyffi::{PY_UFUNC_API, PyUFuncGenericFunction};
use numpy::{PyArrayDescrMethods, dtype};
use pyo3::prelude::*;
use truexp::internal::{
    Apply, Buffers, Entry, Format, Kernel, Pass, Tier, Visitor, call, cos, run_here, sin, visit,
};
use truexp::{Backend, Float, family};
use truexp_ffi::environment::rounds_to_nearest;
use truexp_ffi::needs_no_guard;

use crate::exceptions::{Item, any_finite_from};
use crate::inner_loop::{Computation, Unguarded, inner_loop};

/// A ufunc's loops, from the narrowest type, which is the order in which NumPy tries them.
#[derive(Default)]
struct Loops {
    doc: String,
    functions: Vec<PyUFuncGenericFunction>,
    data: Vec<*mut c_void>,
    /// The type of each operand of each loop.
    types: Vec<c_char>,
}

/// Each ufunc by its module and its name.
struct Table<'py>(Python<'py>, BTreeMap<(&'static str, &'static str), Loops>);

impl Table<'_> {
    fn add<T: Item, const O: usize>(
        &mut self,
        entry: Entry,
        run: fn(&[T], [&mut [T]; O]) -> bool,
        unguarded: Option<Unguarded<T>>,
    ) {
        let module = match entry.tier {
            Tier::Exact | Tier::Fused => "truexp",
            Tier::Fast => "truexp.fast",
            Tier::Approx => "truexp.approx",
        };
        let loops = self.1.entry((module, entry.name)).or_default();
        let computation = Computation { run, unguarded, exact_at_integers: entry.name == "exp2" };
        loops.doc = format!("{} The bits are the same on every machine.", entry.doc);
        loops.functions.push(Some(inner_loop::<T, O>));
        loops.data.push(Box::into_raw(Box::new(computation)).cast());
        loops.types.extend(vec![dtype::<T>(self.0).num() as c_char; 1 + O]);
    }

    fn kernel<K: Kernel<F>, F: Float + Item>(&mut self, entry: Entry) {
        // A fused operation can underflow on the way to a normal result.
        let unguarded = (entry.tier != Tier::Fused).then_some(unguarded::<K, F> as _);
        // Only a function without a plateau can find infinity invalid.
        let run = |x: &[F], y: [&mut [F]; 1]| {
            meets_edges(Apply::<K>::PASS, x, y)
                && (K::PLATEAU.is_none() || any_finite_from(K::USUAL, x))
        };
        self.add(entry, run, unguarded);
    }

    fn sin_cos<S: Kernel<f32>, C: Kernel<f32>>(&mut self, tier: Tier) {
        let entry = Entry { name: "sin_cos", tier, doc: "This tier's sin and cos, in one pass." };
        self.add(entry, |x, y| meets_edges(Apply::<(S, C)>::PASS, x, y), None);
    }
}

impl Visitor for Table<'_> {
    fn single<K: Kernel<f32>>(&mut self, entry: Entry) {
        self.kernel::<K, _>(entry);
    }
    fn double<K: Kernel<f64>>(&mut self, entry: Entry) {
        self.kernel::<K, _>(entry);
    }
}

fn unguarded<K: Kernel<F>, F: Float>(x: &[F], y: &mut [F]) -> bool {
    if !x.iter().all(|&x| needs_no_guard::<K, F>(x)) {
        return false;
    }
    match (x, y) {
        (&[x], [y]) => *y = call::<K, F>(x),
        (x, y) => _ = meets_edges(Apply::<K>::PASS, x, [y]),
    }
    true
}

/// Whether these need no guard, and have normal results.
fn are_safe_halves<K: Kernel<f32>>(x: &[f16]) -> bool {
    // The normal exponents of an f16 span a ninth of an f32's.
    let sizes = f16::MIN_POSITIVE.size() * 2..const { f16::from_f32_const(K::USUAL / 9.0) }.size();
    x.iter().all(|x| sizes.contains(&x.size())) && rounds_to_nearest()
}

/// Runs a pass. Unless an input needs care for edges, no exception is due.
fn meets_edges<F: Format, const O: usize>(
    pass: impl Pass<F, 1, O>,
    x: &[F],
    y: [&mut [F]; O],
) -> bool {
    run_here(Backend::active(), pass, &mut Buffers::several([x], y))
}

/// Every ufunc, by its full name.
pub fn all(py: Python<'_>) -> PyResult<BTreeMap<String, Bound<'_, PyAny>>> {
    let mut table = Table(py, BTreeMap::new());
    macro_rules! halves {
        ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Float) => {
            let entry = Entry { name: stringify!($name), tier: Tier::Exact, doc: "" };
            table.add::<f16, 1>(
                entry,
                |x, [y]| {
                    truexp::half::$slice(x, y);
                    true
                },
                Some(|x, y| {
                    let is_safe = are_safe_halves::<truexp::internal::$name::Exact>(x);
                    is_safe.then(|| truexp::half::$slice(x, y)).is_some()
                }),
            );
        };
    }
    family!(exp, halves!);
    visit(&mut table);
    table.sin_cos::<sin::Exact, cos::Exact>(Tier::Exact);
    table.sin_cos::<sin::Fast, cos::Fast>(Tier::Fast);
    table.sin_cos::<sin::Approx, cos::Approx>(Tier::Approx);

    let make = |((module, name), loops)| {
        let ufunc = ufunc(py, name, loops)?;
        // Pickle stores these two, and looks the ufunc up by them.
        ufunc.setattr("__module__", module)?;
        ufunc.setattr("__qualname__", name)?;
        Ok((format!("{module}.{name}"), ufunc))
    };
    table.1.into_iter().map(make).collect()
}

fn ufunc<'py>(py: Python<'py>, name: &str, loops: Loops) -> PyResult<Bound<'py, PyAny>> {
    const NO_IDENTITY: c_int = -1;
    let count = loops.functions.len();
    let outputs = loops.types.len() / count - 1;
    // SAFETY: the arrays have an entry for each loop, and are leaked, since NumPy keeps them.
    unsafe {
        let ufunc = PY_UFUNC_API.PyUFunc_FromFuncAndData(
            py,
            loops.functions.leak().as_mut_ptr(),
            loops.data.leak().as_mut_ptr(),
            loops.types.leak().as_mut_ptr(),
            count as c_int,
            1,
            outputs as c_int,
            NO_IDENTITY,
            CString::new(name)?.into_raw(),
            CString::new(loops.doc)?.into_raw(),
            0,
        );
        Bound::from_owned_ptr_or_err(py, ufunc)
    }
}
