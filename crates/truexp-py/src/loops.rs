//! The loops of each function in each tier.

use core::ffi::c_char;
use std::collections::BTreeMap;

use half::f16;
use num_complex::Complex;
use numpy::{Element, PyArrayDescrMethods, dtype};
use pyo3::prelude::*;
use truexp::internal::{Entry, Pair, Tier};
use truexp::{kernels, pairs};

use crate::complex;
use crate::computation::Computation;
use crate::inner_loop::{Loop, loop_of};

/// A function in a tier.
#[derive(Default)]
pub struct Function {
    pub doc: String,
    /// How many inputs and outputs it has.
    pub operands: [usize; 2],
    /// From the narrowest type, which is the order in which NumPy tries them.
    pub loops: Vec<Typed>,
}

/// Its code for one type, which all of its operands have.
pub struct Typed {
    /// NumPy's number for the type.
    pub number: c_char,
    /// NumPy's letter for it.
    pub letter: char,
    pub run: Loop,
    /// The address of a C function on scalars, if the type is C's and there is one result.
    pub scalar: Option<usize>,
}

/// Each function by its name within the package, such as `fast.exp`. pandas names columns after it.
pub struct Table<'py>(Python<'py>, pub BTreeMap<String, Function>);

impl<'py> Table<'py> {
    pub fn new(py: Python<'py>) -> Self {
        let mut table = Self(py, BTreeMap::new());
        macro_rules! add {
            (halves $tier:ident f32 $name:ident $arity:literal $x:tt $entry:expr, $kernel:ty) => {
                table.add::<f16>($entry, 1, loop_of!(Computation::<_, $arity, 1>::of_halves::<$kernel>()));
            };
            (halves $($double:tt)+) => {};
            (half_pair $tier:ident Float $name:ident $slice:ident $results:tt $doc:expr, $entry:expr, $first:ty, $second:ty) => {
                table.add::<f16>($entry, 2, loop_of!(Computation::of_half_pair::<$first, $second>()));
            };
            (pair $tier:ident $float:ident $name:ident $slice:ident $results:tt $doc:expr, $entry:expr, $first:ty, $second:ty) => {
                table.add::<$float>($entry, 2, loop_of!(Computation::<$float, 1, 2>::of::<Pair<$first, $second>>()));
            };
            ($tier:ident $float:ident $name:ident $arity:literal ($($x:ident)+) $entry:expr, $kernel:ty) => {{
                extern "C" fn scalar($($x: $float),+) -> $float {
                    truexp_kernels::scalars::call::<$kernel, $float, $arity>([$($x),+])
                }
                let run = loop_of!(Computation::<$float, $arity, 1>::of::<$kernel>());
                table.add::<$float>($entry, 1, run).scalar = Some(scalar as *const () as usize);
            }};
        }
        kernels!(Exact, Half, add! halves);
        kernels!(any, any, add!);
        pairs!(Exact, add! half_pair);
        pairs!(each, add! pair);
        let exp = table.1.entry("exp".into()).or_default();
        exp.doc += " Each part of a complex result is within 2 ulp.";
        exp.loops.push(Typed::new::<Complex<f32>>(py, loop_of!(complex::exp::<f32>())));
        exp.loops.push(Typed::new::<Complex<f64>>(py, loop_of!(complex::exp::<f64>())));
        table
    }

    fn add<T: Element>(&mut self, entry: Entry, outputs: usize, run: Loop) -> &mut Typed {
        let name = match entry.tier {
            Tier::Exact | Tier::Fused => entry.name.to_owned(),
            tier => format!("{tier}.{}", entry.name),
        };
        let function = self.1.entry(name).or_default();
        function.doc = format!("{} The bits are the same on every machine.", entry.doc);
        function.operands = [entry.arguments.len(), outputs];
        function.loops.push_mut(Typed::new::<T>(self.0, run))
    }
}

impl Typed {
    fn new<T: Element>(py: Python<'_>, run: Loop) -> Self {
        let kind = dtype::<T>(py);
        Self { number: kind.num() as c_char, letter: kind.char().into(), run, scalar: None }
    }
}

/// For each name and type letter, the address of the loop, and of the scalar function if there is one.
#[pyfunction]
pub fn addresses(py: Python<'_>) -> BTreeMap<(String, char), (usize, Option<usize>)> {
    let each = |(name, function): (String, Function)| {
        function
            .loops
            .into_iter()
            .map(move |code| ((name.clone(), code.letter), (code.run as usize, code.scalar)))
    };
    Table::new(py).1.into_iter().flat_map(each).collect()
}
