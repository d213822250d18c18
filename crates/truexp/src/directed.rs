//! The exp family, correctly rounded in a direction that you name, as interval arithmetic needs.
//!
//! ```
//! use truexp::directed::{Rounding, exp};
//!
//! let (below, above) = (exp(1.0_f64, Rounding::Down), exp(1.0_f64, Rounding::Up));
//! assert_eq!((below, above), (2.718281828459045, 2.7182818284590455));
//! ```
//!
//! The CPU's own rounding mode stays to nearest. Inputs whose result is exact, or very nearly so,
//! take the integer path, which is several times slower.

use core::marker::PhantomData;

use crate::backend::call;
pub use crate::fixed::Rounding;
use crate::float::Format;
use crate::functions::inward::{Directed, Inward};
use crate::kernel::by_integers;
use crate::lanes::{Lanes, Scalar};
use crate::slice::{Buffers, Caller, Pass, map, run};
use crate::{Backend, Float, family, functions};

/// A kernel in any direction but to nearest.
struct Toward<K>(Rounding, PhantomData<fn() -> K>);

impl<K> Copy for Toward<K> {}

impl<K> Clone for Toward<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Toward<K> {
    /// The result, from one that was rounded toward zero, and is inexact if `x` is finite.
    #[inline(always)]
    fn adjust<F: Format, V: Lanes<F>>(self, x: V, inward: V, may_be_infinite: bool) -> V {
        let step = |direction| inward.splat_bits((self.0 == direction).into());
        let is_negative = inward.lt_bits(inward.splat_bits(0));
        let step = V::select(is_negative, step(Rounding::Down), step(Rounding::Up));
        let infinity = x.splat(F::nearest(f64::INFINITY));
        inward.add_bits(if may_be_infinite { step.keep(x.abs().lt(infinity)) } else { step })
    }
}

impl<F: Format, K: Directed<F>> Pass<F, 1, 1> for Toward<K> {
    const CROWDED: bool = K::CROWDED;
    const LEVELS_OFF: bool = K::VANISHES;

    #[inline(always)]
    fn run<V: Lanes<F>>(self, [x]: [V; 1], caller: &mut impl Caller<F, V>) -> Option<[V; 1]> {
        Some([self.adjust(x, caller.call::<Inward<K>>(x)?, caller.takes_infinity())])
    }

    #[inline(never)]
    fn settle(self, [x]: [F; 1]) -> [F; 1] {
        [by_integers::<K, F>(x, self.0).expect("the exp family has every direction")]
    }
}

#[doc(hidden)]
#[inline(always)]
pub fn one<K: Directed<F>, F: Format>(x: F, rounding: Rounding) -> F {
    if rounding == Rounding::Nearest {
        return call::<K, F>(x);
    }
    let (toward, inward) = (Toward::<K>(rounding, PhantomData), call::<Inward<K>, F>(x));
    if inward.into().is_nan() {
        toward.settle([x])[0]
    } else {
        toward.adjust(Scalar::<F>(x), Scalar(inward), true).0
    }
}

#[doc(hidden)]
#[inline]
pub fn each<K: Directed<F>, F: Format>(
    backend: Backend,
    buffers: Buffers<'_, F>,
    rounding: Rounding,
) {
    match rounding {
        Rounding::Nearest => map::<K, F>(backend, buffers),
        _ => run(backend, Toward::<K>(rounding, PhantomData), buffers),
    }
}

macro_rules! directed {
    ($formula:literal, $name:ident, $slice:ident, $in_place:ident, Float) => {
        directed!(@ $formula, $name, $slice, $in_place, F::PickDirected<functions::$name::Exact>);
    };
    (@ $formula:literal, $name:ident, $slice:ident, $in_place:ident, $kernel:ty) => {
        #[doc = concat!($formula, ", correctly rounded as `rounding` says.")]
        #[inline]
        #[must_use]
        pub fn $name<F: Float>(x: F, rounding: Rounding) -> F {
            one::<$kernel, F>(x, rounding)
        }

        #[doc = concat!("[`", stringify!($name), "`] of each element of `input`, written to `output`.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ, before anything is written.
        #[inline]
        #[track_caller]
        pub fn $slice<F: Float>(input: &[F], output: &mut [F], rounding: Rounding) {
            each::<$kernel, F>(Backend::active(), Buffers::new(input, output), rounding);
        }

        #[doc = concat!("Replaces each element with its [`", stringify!($name), "`].")]
        #[inline]
        pub fn $in_place<F: Float>(values: &mut [F], rounding: Rounding) {
            each::<$kernel, F>(Backend::active(), Buffers::in_place(values), rounding);
        }
    };
}

family!(exp, directed!);
