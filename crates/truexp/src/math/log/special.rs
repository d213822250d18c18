//! What a logarithm does at the ends of its domain. All of it works on patterns, so no subnormal number
//! or NaN meets an arithmetic operation.

use super::functions::Logarithm;
use super::reduction::{Argument, is_past_tiny, octave};
use crate::arith::ziv::Estimate;
use crate::format::{Format, pattern_of, power_of_two};
use crate::kernel::Interval;
use crate::lanes::Lanes;

/// An argument at which no logarithm is exact.
pub const INEXACT: f64 = 1.5;

/// Below this x, the 1 of 1 + x stays normal when both are scaled down.
const LARGE: f64 = power_of_two(60);

/// Where a function's fast path serves.
pub const fn fast_domain<L: Logarithm, F: Format>() -> Interval<F> {
    if L::ADDS_ONE {
        Interval::between(-1.0, LARGE)
    } else {
        Interval::positive(power_of_two(1 - F::BIAS as i32), f64::INFINITY)
    }
}

/// Declares all of `Kernel` that the tiers have in common, from what they make of an [`Argument`].
macro_rules! logarithm_kernel {
    ($function:ident, $float:ty, $evaluate:expr) => {
        type Function = $function;

        const FAST_DOMAIN: [$crate::kernel::Interval<$float>; 1] =
            [super::special::fast_domain::<$function, $float>()];
        const PADDING: [f64; 1] = [super::special::INEXACT];
        const HANDLES_NAN: bool = true;
        const TINY: f64 = <$float>::MIN_POSITIVE as f64;

        #[inline(always)]
        fn fast_path<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
            let y = $evaluate(Argument::from(x).sifted::<$function, $float>());
            super::special::or_tiny::<$function, $float, V>(x, y)
        }

        #[inline(always)]
        fn special_cases<V: Lanes<$float>>(self, [x]: [V; 1]) -> Estimate<$float, V> {
            let input = super::special::Sorted::new::<$function>(x);
            let y = $evaluate(input.argument.sifted::<$function, $float>());
            let y = super::special::or_tiny::<$function, $float, V>(x, y);
            y.with_value(input.or_not_finite::<$function>(y.value()))
        }
    };
}
pub(super) use logarithm_kernel;

/// y, or x where [`Argument::sifted`] left that out.
#[inline(always)]
pub fn or_tiny<L: Logarithm, F: Format, V: Lanes<F>>(x: V, y: Estimate<F, V>) -> Estimate<F, V> {
    if const { L::ADDS_ONE } { y.with_value(V::select(is_past_tiny(x), y.value(), x)) } else { y }
}

/// Any input, sorted by whether its logarithm is finite.
#[derive(Clone, Copy)]
pub struct Sorted<F: Format, V: Lanes<F>> {
    given: V,
    /// What to evaluate: [`INEXACT`] where it is not.
    pub argument: Argument<V>,
    pub is_finite: V::Mask,
}

impl<F: Format, V: Lanes<F>> Sorted<F, V> {
    /// Sorts the lanes.
    #[inline(always)]
    pub fn new<L: Logarithm>(given: V) -> Self {
        let domain = const {
            if L::ADDS_ONE {
                Interval::between(-1.0, f64::INFINITY)
            } else {
                Interval::positive(0.0, f64::INFINITY).from(1)
            }
        };
        let is_finite = domain.lanes_inside(given);
        let x = V::select(is_finite, given, given.number(INEXACT));
        let (is_moved, moved, octaves) = if const { L::ADDS_ONE } {
            // Beside such an x, or a sixteenth of it, 1 counts for too little to tell.
            let is_huge = x.number(const { power_of_two(F::BIAS as i32 - 2) }).lt_bits(x);
            (is_huge, x.sub_bits(x.splat_bits(4 * F::LEAST_NORMAL)), 4.0)
        } else {
            (x.lt_bits(x.splat_bits(F::LEAST_NORMAL)), fraction(x), 1.0 - F::BIAS as f64)
        };
        let octaves = Some(x.number(octaves * octave::<F>()).keep(is_moved));
        Self { given, argument: Argument { x: V::select(is_moved, moved, x), octaves }, is_finite }
    }

    /// y, the result for [`Sorted::argument`], or else −∞ at the pole, +∞ at +∞, and NaN elsewhere.
    #[inline(always)]
    pub fn or_not_finite<L: Logarithm>(self, y: V) -> V {
        let (x, infinity) = (self.given, self.given.number(f64::INFINITY));
        let is_pole = if const { L::ADDS_ONE } { x.same_bits(x.number(-1.0)) } else { is_zero(x) };
        let elsewhere = V::select(x.same_bits(infinity), x, x.or_bits(x.splat_bits(F::QUIET_NAN)));
        V::select(self.is_finite, y, V::select(is_pole, x.number(f64::NEG_INFINITY), elsewhere))
    }
}

/// A subnormal x over the least normal number, exactly.
#[inline(always)]
fn fraction<F: Format, V: Lanes<F>>(x: V) -> V {
    let one = x.splat_bits(const { pattern_of::<F>(1.0) });
    x.and_bits(x.splat_bits(F::FRACTION)).or_bits(one) - one
}

/// Where x is ±0. A compiler may turn a plainer test into a comparison, to which a subnormal looks like zero.
#[inline(always)]
pub fn is_zero<F: Format, V: Lanes<F>>(x: V) -> V::Mask {
    x.abs().or_bits(fraction(x).abs()).lt_bits(x.splat_bits(F::LEAST_NORMAL))
}
