//! erf and erfc at the ends of their range, and beside zero.

use super::constants::single::VANISHING;
use crate::arith::scaling::Lift;
use crate::arith::ziv::Estimate;
use crate::format::{Format, power_of_two};
use crate::kernel::Interval;
use crate::lanes::Lanes;

/// For f32 and for f64: an x at which erfc has reached 2, and one at which it has reached 0.
const ENDS: [[f64; 2]; 2] = [[-4.0, VANISHING], [-5.875, 27.25]];

/// Below this magnitude of x, the powers of x could underflow.
pub const fn tiny<F: Format>() -> f64 {
    power_of_two(if F::WIDTH == 32 { -32 } else { -200 })
}

/// Declares the constants of `Kernel` that the tiers of erf have in common.
macro_rules! erf_domain {
    ($float:ty) => {
        type Function = Erf;

        const FAST_DOMAIN: [$crate::kernel::Interval<$float>; 1] =
            [$crate::kernel::Interval::magnitudes(special::tiny::<$float>(), f64::INFINITY)];
        const PADDING: [f64; 1] = [$crate::math::symmetric::INEXACT];
        const HANDLES_NAN: bool = true;
    };
}
pub(super) use erf_domain;

/// The same for erfc, whose result is normal there.
macro_rules! erfc_domain {
    ($float:ty) => {
        type Function = Erfc;

        const FAST_DOMAIN: [$crate::kernel::Interval<$float>; 1] =
            [$crate::kernel::Interval::below(if size_of::<$float>() == 4 { 9.0 } else { 26.0 })];
        const PADDING: [f64; 1] = [$crate::math::symmetric::INEXACT];
        const HANDLES_NAN: bool = true;
    };
}
pub(super) use erfc_domain;

/// |x|, lifted where the parts of erf x could be subnormal. There erf is in proportion to x.
#[inline(always)]
pub fn lifted<F: Format, V: Lanes<F>>(x: V) -> (Lift<V>, V) {
    let lift = Lift::only_in(
        x.abs().lt_bits(x.number(const { power_of_two(if F::WIDTH == 32 { -120 } else { -900 }) })),
        x,
    );
    (lift, lift.applied(x.abs()))
}

/// At what to evaluate erfc in the fast domain.
#[inline(always)]
pub fn floored<F: Format, V: Lanes<F>>(x: V) -> V {
    x.max(x.number(ENDS[F::WIDTH as usize / 64][0]))
}

/// The same for any x. In every direction, it has the result of each x that is inexact.
#[inline(always)]
pub fn clamped<F: Format, V: Lanes<F>>(x: V) -> V {
    let [least, greatest] = ENDS[F::WIDTH as usize / 64];
    let tiny = x.number(const { power_of_two(-(F::FRACTION_BITS as i32) - 4) });
    let x = x.abs().max_bits(tiny).or_bits(x.sign_bit());
    x.min_unsigned(x.number(least)).min_bits(x.number(greatest))
}

/// The results to nearest, from y, those for [`clamped`].
#[inline(always)]
pub fn nearest<F: Format, V: Lanes<F>>(x: V, y: Estimate<F, V>) -> Estimate<F, V> {
    let is_number = const { Interval::NUMBERS }.lanes_inside(x);
    y.with_value(V::select(is_number, y.value(), x.or_bits(x.splat_bits(F::QUIET_NAN))))
}

/// The same toward zero, with the lanes that are inexact.
#[inline(always)]
pub fn truncated<F: Format, V: Lanes<F>>(x: V, y: Estimate<F, V>) -> (Estimate<F, V>, V::Mask) {
    let (zero, is_inexact) =
        (x.splat_bits(0), const { Interval::tiny(f64::INFINITY) }.lanes_inside(x));
    let limit = x.number(2.0).keep(x.lt_bits(zero));
    let exact = V::select(x.abs().lt_bits(x.splat_bits(F::INFINITE)), x.number(1.0), limit);
    (nearest(x, y.with_value(V::select(is_inexact, y.value(), exact))), is_inexact)
}
