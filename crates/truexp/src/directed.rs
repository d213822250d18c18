//! Functions that are correctly rounded in a direction that you name, as interval arithmetic needs.
//!
//! ```
//! use truexp::directed::{Rounding, exp};
//!
//! let (below, above) = (exp(1.0_f64, Rounding::Down), exp(1.0_f64, Rounding::Up));
//! assert_eq!((below, above), (2.718281828459045, 2.7182818284590455));
//! ```
//!
//! The CPU's own rounding mode stays to nearest. Inputs whose result is exact, or very nearly so,
//! take two or three times as long.

pub use crate::arith::rounding::Rounding;
use crate::backend::call;
use crate::kernel::Rounded;
use crate::slice::map;
use crate::{elements, functions};

macro_rules! directed {
    ($tier:ident $types:ident $name:ident $slice:ident $in_place:ident ($x:ident $($rest:ident)*) $formula:literal, $doc:expr, $entry:expr, $kernel:ty) => {
        #[doc = concat!($formula, ", correctly rounded as `rounding` says.")]
        #[inline]
        #[must_use]
        pub fn $name<F: crate::$types>($x: F, $($rest: F,)* rounding: Rounding) -> F {
            directed!(@ call, $types, $kernel, rounding, [$x $(, $rest)*])
        }

        #[doc = concat!("[`", stringify!($name), "`] of each element, written to `output`.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ, before anything is written.
        #[inline]
        #[track_caller]
        pub fn $slice<F: crate::$types>($x: elements!(type F $(, $rest)*), $($rest: impl crate::Elements<F>,)* output: &mut [F], rounding: Rounding) {
            let buffers = elements!($x $($rest)* => output);
            directed!(@ map, $types, $kernel, rounding, buffers);
        }

        #[doc = concat!("Replaces each element of `x` with its [`", stringify!($name), "`].")]
        #[inline]
        #[track_caller]
        pub fn $in_place<F: crate::$types>($x: &mut [F], $($rest: impl crate::Elements<F>,)* rounding: Rounding) {
            let buffers = elements!($x $($rest)*);
            directed!(@ map, $types, $kernel, rounding, buffers);
        }
    };
    (@ $run:ident, $types:ident, $kernel:ty, $rounding:ident, $arguments:expr) => {
        match ($rounding, <$kernel>::default()) {
            (Rounding::Nearest, kernel) => $run(<F as crate::$types>::kernel(kernel), $arguments),
            (_, kernel) => $run(<F as crate::$types>::kernel(Rounded(kernel, $rounding)), $arguments),
        }
    };
}

functions!(Exact, Directed, directed!);
