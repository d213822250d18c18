//! The ways in which users call a function.

use std::any::Any;

use anyhow::Result;
use truexp::{formula, kernels};
use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::routes::Run;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Interface {
    /// Rust's slices
    Slices,
    /// A Rust loop over the scalar function
    Scalars,
    /// The formula f(x) + 1, beside the peers' bare f(x)
    Formulas,
    /// libtruexp's arrays
    CArrays,
    /// A C loop over libtruexp's scalar function
    CScalars,
    /// The same loop, vectorised
    CVectors,
    /// A C loop over the drop-in's scalar function
    DropIn,
    /// The same loop, vectorised
    DropInVectors,
    /// A loop over the emitted C header's function
    Header,
    /// The same over its `_bounded` form, whose results are wrong outside its range
    Bounded,
    /// `truexp::transform` of the C++ header
    Transform,
}

impl Interface {
    /// Whether it takes one number at a time, so that only such peers compare.
    pub fn is_scalar(self) -> bool {
        matches!(self, Self::Scalars | Self::CScalars | Self::DropIn)
    }

    fn is_rust(self) -> bool {
        matches!(self, Self::Slices | Self::Scalars | Self::Formulas)
    }
}

/// Some interfaces, with the libraries that they need.
pub struct Interfaces<'a> {
    chosen: &'a [Interface],
    #[cfg(not(target_family = "wasm"))]
    foreign: Option<crate::foreign::Foreign>,
}

impl<'a> Interfaces<'a> {
    pub fn load(chosen: &'a [Interface]) -> Result<Self> {
        let needs_c = !chosen.iter().all(|interface| interface.is_rust());
        anyhow::ensure!(
            !needs_c || !cfg!(target_family = "wasm"),
            "wasm has only Rust's interfaces"
        );
        Ok(Self {
            chosen,
            #[cfg(not(target_family = "wasm"))]
            foreign: needs_c.then(crate::foreign::Foreign::load).transpose()?,
        })
    }

    /// A subject through each interface that has it.
    pub fn of<F: Real>(&self, subject: &Subject<F>) -> Vec<(Interface, Run<F>)> {
        let run = |interface| match interface {
            Interface::Slices => Some(subject.route().run),
            Interface::Scalars => Some(subject.kernel.calls()),
            Interface::Formulas => Some(Box::new(in_formula(subject)?) as Run<F>),
            #[cfg(not(target_family = "wasm"))]
            _ => self.foreign.as_ref()?.run(interface, subject),
            #[cfg(target_family = "wasm")]
            _ => None,
        };
        self.chosen.iter().filter_map(|&interface| Some((interface, run(interface)?))).collect()
    }
}

/// A loop that knows its function.
pub type Loop<F> = fn(&[F], &mut [F]);

fn in_formula<F: Real>(subject: &Subject<F>) -> Option<Loop<F>> {
    macro_rules! function {
        (Fast $name:ident) => {
            formula::fast::$name
        };
        (Approx $name:ident) => {
            formula::approx::$name
        };
        ($tier:ident $name:ident) => {
            formula::$name
        };
    }
    macro_rules! offer {
        ($tier:ident $float:ident $name:ident $arity:literal ($($x:ident)+) $entry:expr, $kernel:ty) => {
            #[allow(unused_parens)]
            let run: Loop<$float> = |x, y| {
                let inputs: [_; $arity] = std::array::from_fn(|i| &x[i * y.len()..][..y.len()]);
                formula::map(inputs, y, |($($x),+)| function!($tier $name)($($x),+) + 1.0);
            };
            if (subject.function.name, subject.tier) == ($entry.name, $entry.tier.name())
                && let Some(&run) = (&run as &dyn Any).downcast_ref()
            {
                return Some(run);
            }
        };
    }
    kernels!(any, any, offer!);
    None
}
