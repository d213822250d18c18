//! 2^x.

use super::power::{self, Base, Radix};
use crate::constants::{bases, close_calls, fixed};

/// The base 2.
pub struct Two;

impl Base for Two {
    const SINGLE: Radix<f32> = bases::EXP2_F32;
    const DOUBLE: Radix<f64> = bases::EXP2_F64;
    const FIXED: crate::fixed::Radix = fixed::EXP2;
    const WIDE_LOG2: [f64; 2] = bases::EXP2_WIDE_LOG2;
    const CLOSE_CALLS: &[[f32; 2]] = &close_calls::EXP2;
}

/// Correctly rounded.
pub type Exact = power::Exact<Two>;
/// Within 1 ulp.
pub type Fast = power::Fast<Two>;
/// Within a relative 1e-6.
pub type Approx = power::Approx<Two>;
