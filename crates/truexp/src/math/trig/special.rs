//! What the tiers do outside their fast domains.

use super::exact::Exact;
use super::functions::Wave;
use super::reduction::HUGE;
use crate::arith::tiny::unless_tiny;
use crate::arith::ziv::Estimate;
use crate::format::{Format, pattern_of};
use crate::kernel::{Interval, Kernel};
use crate::lanes::Lanes;
use crate::math::symmetric::INEXACT;

/// Declares the constants of `Kernel` that the tiers have in common, from the bound of the fast domain.
macro_rules! wave_domain {
    ($wave:ident, $float:ty, below: $bound:expr) => {
        type Function = $wave;

        const FAST_DOMAIN: [$crate::kernel::Interval<$float>; 1] =
            [$crate::kernel::Interval::below($bound)];
        const PADDING: [f64; 1] = [0.0];
        const CARRIES_NAN: bool = true;
        const HEEDS_SUBNORMALS: bool = !$wave::IS_COSINE;
        const QUIET_TAIL: $crate::kernel::Interval<$float> =
            $crate::kernel::Interval::magnitudes($bound, f64::INFINITY);
    };
}
pub(super) use wave_domain;

/// What a quick tier is to evaluate for any x. Where a huge one must not overflow, it is zero.
#[inline(always)]
pub fn tamed<F: Format, V: Lanes<F>>(x: V) -> V {
    if const { V::MAY_TRAP || V::IS_SCALAR } { x.keep(is_not_huge(x)) } else { x }
}

/// Infinity and NaN are not, and give NaN in every tier.
#[inline(always)]
fn is_not_huge<F: Format, V: Lanes<F>>(x: V) -> V::Mask {
    // This step carries them round to the negative integers.
    x.abs().add_bits(x.splat_bits(F::LEAST_NORMAL)).lt_bits(x.number(2.0 * HUGE))
}

/// A quick tier's result for any x, from y, its own for [`tamed`] x. A huge x gets the exact tier's.
#[inline(always)]
pub fn or_exact<G: Wave, F: Format, V: Lanes<F>>(x: V, y: Estimate<F, V>) -> Estimate<F, V>
where
    Exact<G>: Kernel<F>,
{
    let is_usual = const { Interval::below(HUGE).from(2 * F::LEAST_NORMAL) }.lanes_inside(x);
    if V::all(is_usual) {
        return Estimate::tested(y.value(), y.passed.unwrap_or(is_usual));
    }
    let (is_own, is_beyond) =
        (is_not_huge(x), x.splat_bits(const { pattern_of::<F>(HUGE) - 1 }).lt_bits(x.abs()));
    let own = if const { G::IS_COSINE } { y.value() } else { unless_tiny(x, y.value()) };
    let passed = y.passed.map(
        #[inline(always)]
        |passed| V::either(passed, is_beyond),
    );
    if V::all(is_own) || const { F::WIDTH == 32 && !V::WIDENS } {
        return Estimate::tested(own, is_own).and(passed);
    }
    let far = V::select(is_own, x.number(INEXACT), x).apart(
        #[inline(always)]
        |x| Exact::default().special_cases([x]),
    );
    far.with_value(V::select(is_own, own, far.value())).and(passed)
}
