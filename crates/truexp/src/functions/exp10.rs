//! 10^x.

use super::power::{self, Base, Radix};
use crate::constants::{bases, close_calls, fixed};

/// The base 10.
pub struct Ten;

impl Base for Ten {
    const SINGLE: Radix<f32> = bases::EXP10_F32;
    const DOUBLE: Radix<f64> = bases::EXP10_F64;
    const FIXED: crate::fixed::Radix = fixed::EXP10;
    const WIDE_LOG2: [f64; 2] = bases::EXP10_WIDE_LOG2;
    const CLOSE_CALLS: &[[f32; 2]] = &close_calls::EXP10;
}

/// Correctly rounded.
pub type Exact = power::Exact<Ten>;
/// Within 1 ulp.
pub type Fast = power::Fast<Ten>;
/// Within a relative 1e-6.
pub type Approx = power::Approx<Ten>;
