//! What an exponential does at the ends of its range: overflow, NaN, and subnormal results.
//!
//! No subnormal result enters or leaves a floating-point operation here. Flush-to-zero therefore
//! changes nothing, and CPUs that are slow on subnormals stay quick.

use super::base::Thresholds;
use super::reduction::Exponent;
use crate::format::{Format, pattern_of};
use crate::lanes::Lanes;

/// Declares the constants of `Kernel` that exponentials have in common, from the bound of the fast
/// domain, and the input at which the result has reached its limit.
macro_rules! exponential_domain {
    ($float:ty, below: $bound:expr, from: $vanishing:expr, limit: $limit:expr) => {
        const FAST_DOMAIN: [$crate::kernel::Interval<$float>; 1] =
            [$crate::kernel::Interval::below($bound)];
        const PADDING: [f64; 1] = [0.0];
        const SATURATION: Option<$crate::kernel::Saturation> =
            Some($crate::kernel::Saturation { from: $vanishing, limit: $limit });
        const CARRIES_NAN: bool = true;
        const CLAMPS_NAN: bool = true;
        const QUIET_TAIL: $crate::kernel::Interval<$float> =
            $crate::kernel::Interval::up_to(-$bound);
    };
}
pub(crate) use exponential_domain;

/// Any input, sorted by where its result falls.
#[derive(Clone, Copy)]
pub struct Clamped<F: Format, V: Lanes<F>> {
    /// The input itself.
    pub given: V,
    /// What to evaluate: [`Thresholds::vanishing`] in place of a lower input.
    pub x: V,
    is_finite: V::Mask,
    is_subnormal: V::Mask,
}

impl<F: Format, V: Lanes<F>> Clamped<F, V> {
    /// Sorts the lanes.
    #[inline(always)]
    pub fn new(x: V, thresholds: Thresholds) -> Self {
        let (vanishing, last_finite) =
            (x.number(thresholds.vanishing), x.number(thresholds.last_finite));
        let first_normal = x.number(thresholds.first_normal);
        if const { V::MAY_TRAP } {
            // On patterns, two minima clamp both ends, and turn a NaN into a number.
            let clamped = x.min_unsigned(vanishing).min_bits(last_finite);
            let is_finite = x.lt_bits(x.splat_bits(pattern_of::<F>(thresholds.last_finite) + 1));
            return Self {
                given: x,
                x: clamped,
                is_finite,
                is_subnormal: clamped.lt(first_normal),
            };
        }
        let (is_finite, is_subnormal) = (x.le(last_finite), x.lt(first_normal));
        Self { given: x, x: x.max(vanishing), is_finite, is_subnormal }
    }

    /// With a number to evaluate where the result is infinite or NaN, so that no rounding test fails.
    #[inline(always)]
    pub fn for_a_test(self) -> Self {
        if const { V::MAY_TRAP } { self } else { Self { x: self.x.keep(self.is_finite), ..self } }
    }

    /// `number` in the lanes whose result is subnormal, and zero elsewhere.
    #[inline(always)]
    pub fn where_subnormal(self, number: V) -> V {
        number.keep(self.is_subnormal)
    }

    /// `result`, with infinity and NaN where they are due.
    #[inline(always)]
    pub fn finish(self, result: V) -> V {
        let infinity = result.number(f64::INFINITY);
        // −∞ + ∞ would raise invalid, and lanes that may trap get their NaN from the caller.
        let not_finite = if const { V::MAY_TRAP } { infinity } else { self.given + infinity };
        V::select(self.is_finite, result, not_finite)
    }

    /// y · 2^k, which rounds y a second time if the result is subnormal.
    #[inline(always)]
    pub fn scale(self, y: V, n: Exponent<F, V>) -> V {
        // The exponent field may wrap below zero here.
        let scaled = y.add_bits(n.field());
        let least_normal = y.splat_bits(F::LEAST_NORMAL);
        // A pattern that is lifted from a normal result could be a signalling NaN.
        let low = if const { V::MAY_TRAP } { scaled.min_bits(least_normal) } else { scaled };
        // Beside 1, the fraction bits of y · 2^(k − emin) are those of the subnormal.
        let one = y.number(1.0);
        let rounded =
            (low.add_bits(y.splat_bits((F::BIAS - 1) << F::FRACTION_BITS)) + one).sub_bits(one);
        self.finish(if const { V::MAY_TRAP } {
            rounded.add_bits(scaled.sub_bits(low))
        } else {
            V::select(scaled.lt_bits(least_normal), rounded, scaled)
        })
    }

    /// 2^(emin − k) where the result is subnormal, and zero elsewhere. Added to y, it makes the sum
    /// round where y · 2^k would.
    #[inline(always)]
    pub fn floor(self, n: Exponent<F, V>) -> V {
        self.where_subnormal(self.x.splat_bits(F::LEAST_NORMAL).sub_bits(n.field()))
    }

    /// (`sum` − `floor`) · 2^k, exactly, for `floor` from [`Clamped::floor`].
    #[inline(always)]
    pub fn scale_above(self, sum: V, floor: V, n: Exponent<F, V>) -> V {
        self.finish(V::select(self.is_subnormal, sum.sub_bits(floor), sum.add_bits(n.field())))
    }
}
