//! Correctly rounded exponentials at vector speed, with the same bits on every machine.
//!
//! ```
//! assert_eq!(truexp::exp(1.0_f64), core::f64::consts::E);
//!
//! let x = [0.0_f32, 1.0, -100.0, f32::NEG_INFINITY];
//! let mut y = [0.0; 4];
//! truexp::exp_slice(&x, &mut y);
//! assert_eq!(y, [1.0, 2.7182817, 3.8e-44, 0.0]);
//! ```
//!
//! | Tier | Error, on every input | Types |
//! |---|---|---|
//! | exact, at the crate's root | correctly rounded, 0.5 ulp | `f32`, `f64` |
//! | [`fast`] | under 1 ulp | `f32`, `f64` |
//! | [`approx`] | relative 1e-6, plus one least subnormal | `f32` |
//!
//! In every tier, one input has one result, whatever the CPU, the [`Backend`], or its place in a
//! slice. Only a NaN's sign and payload are free. Overflow starts at the true threshold, and
//! subnormal results keep the tier's bound, even with flush-to-zero set. The rounding mode must be
//! to nearest, as Rust assumes.
//!
//! Without the default feature `std`, the crate is `no_std`, and the build's target features choose
//! the back end.

#![no_std]

#[cfg(feature = "std")]
extern crate std;

mod api;
mod backend;
mod constants;
mod fixed;
mod float;
mod functions;
mod kernel;
mod lanes;
mod poly;
mod slice;

pub use backend::Backend;
pub use float::{Float, Single};

/// What the project's other crates build on. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::backend::{Job, call};
    pub use crate::float::Format;
    pub use crate::functions::{exact, exp};
    pub use crate::kernel::{Estimate, Kernel, evaluate};
    pub use crate::lanes::{Lanes, Operand, Scalar, Stored};
    pub use crate::slice::{Buffers, map};
}

use functions::exp;

forms! {
    /// e^x, correctly rounded.
    ///
    /// ```
    /// assert_eq!(truexp::exp(0.0_f32), 1.0);
    /// assert_eq!(truexp::exp(-745.0_f64), 5e-324);
    /// assert_eq!(truexp::exp(710.0_f64), f64::INFINITY);
    /// ```
    exp, exp_slice, exp_in_place: <F: Float> F::Pick<exp::Exact, exp::Exact>
}

/// Results with an error under 1 ulp.
///
/// On a CPU without FMA this tier emulates it, to keep its bits, and is slower than the exact tier.
pub mod fast {
    use crate::functions::exp;
    use crate::{Float, forms};

    forms! {
        /// e^x, with an error under 1 ulp.
        ///
        /// ```
        /// let (y, exact) = (truexp::fast::exp(0.3_f64), truexp::exp(0.3_f64));
        /// assert!(y.to_bits().abs_diff(exact.to_bits()) <= 1);
        /// ```
        exp, exp_slice, exp_in_place: <F: Float> F::Pick<exp::Fast, exp::Fast>
    }
}

/// `f32` results within a relative 1e-6, plus one least subnormal.
///
/// On a CPU without FMA this tier emulates it, to keep its bits, and is slower than the exact tier.
pub mod approx {
    use crate::functions::exp;
    use crate::{Single, forms};

    forms! {
        /// e^x, within a relative 1e-6, plus one least subnormal.
        ///
        /// ```
        /// let y = truexp::approx::exp(10.0_f32);
        /// assert!((y / 22026.465 - 1.0).abs() < 1e-6);
        /// ```
        exp, exp_slice, exp_in_place: <F: Single> F::Only<exp::Approx>
    }
}
