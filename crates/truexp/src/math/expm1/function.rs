//! What the tiers share: the function itself, its range, and m.

use super::accurate::expm1;
use crate::arith::fixed::Word;
use crate::arith::rounding::Rounding;
use crate::arith::tiny::unless_tiny;
use crate::format::Format;
use crate::kernel::Function;
use crate::lanes::Lanes;
use crate::math::exp::E;
use crate::math::exp::base::{Base, Thresholds};
use crate::math::exp::reduction::Exponent;
use crate::math::exp::special::Clamped;

/// e^x − 1.
pub struct Expm1;

impl Function for Expm1 {
    #[inline(always)]
    fn accurate_path<F: Format, W: Word>([x]: [W; 1], rounding: Rounding) -> Option<W> {
        Some(expm1::<F, W>(x, rounding))
    }

    #[inline(always)]
    fn is_exact<F: Format>([x]: [F; 1], _: bool) -> bool {
        x.size_bits() == 0
    }
}

/// Below this magnitude of x, m counts and is normal.
pub const FAST_BELOW: f64 = 32.0;

/// Every result from here down rounds to −1.
pub const VANISHING: f64 = -40.0;

/// Declares the constants of `Kernel` that the tiers have in common.
macro_rules! expm1_domain {
    ($float:ty, below: $bound:expr) => {
        type Function = $crate::math::expm1::function::Expm1;

        $crate::math::exp::special::exponential_domain!(
            $float,
            below: $bound,
            from: $crate::math::expm1::function::VANISHING,
            limit: -1.0
        );
        const HEEDS_SUBNORMALS: bool = true;
    };
}
pub(super) use expm1_domain;

pub const fn thresholds<F: Format>() -> Thresholds
where
    E: Base<F>,
{
    Thresholds { vanishing: VANISHING, ..E::CONSTANTS.thresholds }
}

/// m, in the fast domain.
#[inline(always)]
pub fn one_scaled<F: Format, V: Lanes<F>>(n: Exponent<F, V>) -> V {
    n.z.number(1.0).sub_bits(n.field())
}

/// m for any x, or zero where it no longer counts and might not be a normal number.
#[inline(always)]
pub fn one_scaled_anywhere<F: Format, V: Lanes<F>>(x: V, n: Exponent<F, V>) -> V {
    one_scaled(n).keep(x.lt(x.number(80.0)))
}

/// y · 2^k, for any input.
#[inline(always)]
pub fn scale_anywhere<F: Format, V: Lanes<F>>(input: Clamped<F, V>, n: Exponent<F, V>, y: V) -> V {
    unless_tiny(input.given, input.finish(y.add_bits(n.field())))
}
