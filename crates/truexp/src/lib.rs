//! Correctly rounded exponentials, logarithms, powers, sines and their kin at vector speed, with the
//! same bits on every machine.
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
//! subnormal results keep the tier's bound. The rounding mode must be to nearest, as Rust assumes.
//!
//! Each tier has `exp`, `exp2`, `exp10`, `expm1`, `log`, `log2`, `log10`, `log1p`, `sin`, `cos`,
//! `sin_cos` and `tanh`. The first two have `pow`, `erf` and `erfc`, and the first `sinh` and `cosh`.
//! [`cexp`] is the complex exponential.
//! [`formula`] runs your own expression over slices, and [`fused`] has softmax, GELU and their kin.
//! [`directed`] rounds up or down.
//!
//! # Features
//!
//! - `std`, the default, chooses the back end at run time. Without it the crate is `no_std`, and
//!   the build's target features choose.
//! - `half` adds a module of that name, with the exact tier for `f16` and `bf16`.
//! - `ndarray` adds a module of that name, which runs any function over its arrays and views.
//! - `rayon` shares every slice of 2^17 elements or more among the threads of rayon's current
//!   pool. The bits do not change.

#![no_std]

#[cfg(feature = "std")]
extern crate std;

mod arith;
mod backend;
mod complex;
pub mod directed;
mod float;
mod format;
mod forms;
#[cfg(target_has_atomic = "ptr")]
pub mod formula;
pub mod fused;
#[cfg(feature = "half")]
pub mod half;
mod kernel;
mod lanes;
mod list;
#[doc(hidden)]
pub mod math;
#[cfg(feature = "ndarray")]
pub mod ndarray;
pub mod plain;
mod slice;

pub use arith::poly;
pub use backend::Backend;
pub use complex::{cexp, cexp_in_place, cexp_slice};
pub use float::{Float, Single};
pub use slice::Elements;

/// What the project's other crates build on. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::arith::fixed::Word;
    pub use crate::arith::rounding::Rounding;
    pub use crate::arith::ziv::Estimate;
    pub use crate::arith::{double_word, scaling, shifter, tangent, tiny, ziv};
    pub use crate::backend::{Job, call};
    pub mod complex {
        pub use crate::complex::{Direction, Size, combine, in_blocks};
    }
    pub use crate::format::{Format, pattern_of};
    pub use crate::kernel::*;
    pub use crate::lanes::{Lanes, Operand, Scalar, Stored, fma, machine};
    pub use crate::list::{Bound, Entry, Feature, Tier};
    pub use crate::slice::{
        Buffers, Operation, Pairs, all_in_fast_domain, all_in_joint_domain, map, map_here, operate,
        repeating, set_bits, threads,
    };
}

/// The examples in the manual, which run as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/rust.md")]
mod manual {}

forms::tier!(Exact);

/// Results with an error under 1 ulp.
///
/// On a CPU without FMA this tier emulates it, to keep its bits, and is slower than the exact tier.
///
/// ```
/// let (y, exact) = (truexp::fast::exp(0.3_f64), truexp::exp(0.3_f64));
/// assert!(y.to_bits().abs_diff(exact.to_bits()) <= 1);
/// ```
pub mod fast {
    use crate::forms;
    forms::tier!(Fast);
}

/// `f32` results within a relative 1e-6, plus one least subnormal.
///
/// On a CPU without FMA this tier emulates it, to keep its bits, and is slower than the exact tier.
///
/// ```
/// let y = truexp::approx::exp(10.0_f32);
/// assert!((y / 22026.465 - 1.0).abs() < 1e-6);
/// ```
pub mod approx {
    use crate::forms;
    forms::tier!(Approx);
}
