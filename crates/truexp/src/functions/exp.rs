//! e^x.

use super::power::{self, Base, Radix};
use crate::constants::{bases, close_calls, fixed};

/// The base e.
pub struct E;

impl Base for E {
    const SINGLE: Radix<f32> = bases::EXP_F32;
    const DOUBLE: Radix<f64> = bases::EXP_F64;
    const FIXED: crate::fixed::Radix = fixed::EXP;
    const WIDE_LOG2: [f64; 2] = bases::EXP_WIDE_LOG2;
    const CLOSE_CALLS: &[[f32; 2]] = &close_calls::EXP;
}

/// Correctly rounded.
pub type Exact = power::Exact<E>;
/// Within 1 ulp.
pub type Fast = power::Fast<E>;
/// Within a relative 1e-6.
pub type Approx = power::Approx<E>;
