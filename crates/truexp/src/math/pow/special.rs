//! The special cases of C's Annex F. All of it works on patterns, so no subnormal number or NaN meets
//! an arithmetic operation that decides one.

use super::function::{HUGE_Y, INEXACT};
use crate::arith::ziv::Estimate;
use crate::format::{Format, power_of_two};
use crate::kernel::Interval;
use crate::lanes::Lanes;
use crate::math::log;
use crate::math::log::reduction::Argument;
use crate::math::log::special::is_zero;

/// Any arguments, sorted by whether they need evaluating.
#[derive(Clone, Copy)]
pub struct Sorted<F: Format, V: Lanes<F>> {
    /// What to evaluate: |x| and y, or else [`INEXACT`].
    pub x: Argument<V>,
    pub y: V,
    /// Where the result is not plainly 0, 1, ∞ or NaN.
    pub is_ordinary: V::Mask,
    /// The result in the other lanes, less its sign.
    plain: V,
    sign: V,
}

impl<F: Format, V: Lanes<F>> Sorted<F, V> {
    /// Sorts the lanes.
    #[inline(always)]
    pub fn new([x, y]: [V; 2]) -> Self {
        let (zero, one, infinity) = (x.splat_bits(0), x.number(1.0), x.number(f64::INFINITY));
        let (is_whole, odd) = parity(y);
        // It stays negative where the result is NaN, if it is finite and not zero.
        let base = V::select(is_whole, x.abs(), x);
        let is_one = base.same_bits(one);
        let y_counts = const { Interval::tiny(f64::INFINITY) }.lanes_inside(y);
        let input =
            log::special::Sorted::new::<log::E>(V::select(is_one, zero, base).keep(y_counts));

        let shrinks = x.abs().sub_bits(one).sign_bit().add_bits(y).lt_bits(zero);
        let limit = V::select(shrinks, zero, infinity);
        let is_invalid = const { Interval::NEGATIVE }.lanes_inside(base);
        let greater = x.abs().max_bits(y.abs());
        let nan = greater.or_bits(x.splat_bits(F::QUIET_NAN));
        let plain = V::select(infinity.lt_bits(greater), nan, V::select(is_invalid, nan, limit));
        // 1^y and x^0 are 1 even beside a NaN, unless that signals. (−1)^NaN is not.
        let signals = const { Interval::SIGNALLING }.lanes_inside(greater);
        let unit = V::select(signals, nan, one);
        let plain = V::select(is_zero(y), unit, V::select(is_one, unit, plain));

        let y = y.abs().min_bits(x.number(HUGE_Y)).or_bits(y.sign_bit());
        let (is_ordinary, sign) = (input.is_finite, odd.and_bits(x).keep(is_whole));
        Self {
            x: input.argument,
            y: V::select(is_ordinary, y, x.number(INEXACT[1])),
            is_ordinary,
            plain,
            sign,
        }
    }

    /// The results for all lanes, from the magnitudes of the ordinary ones.
    #[inline(always)]
    pub fn finish(self, size: Estimate<F, V>) -> Estimate<F, V> {
        size.with_value(V::select(self.is_ordinary, size.value(), self.plain).or_bits(self.sign))
    }
}

/// Where y is whole or infinite, and a sign bit that is set if it is odd there.
#[inline(always)]
fn parity<F: Format, V: Lanes<F>>(y: V) -> (V::Mask, V) {
    // From here on floats are whole, and from twice this even.
    let whole = const { power_of_two(F::FRACTION_BITS as i32) };
    let size = y.abs().min_bits(y.number(2.0 * whole));
    let shifter = y.number(whole).keep(size.lt_bits(y.number(whole)));
    let z = size + shifter;
    let is_number = y.abs().lt_bits(y.splat_bits(F::INFINITE + 1));
    (V::both((z - shifter).same_bits(size), is_number), z.shl_bits(F::WIDTH - 1))
}

/// A `fast` result, which fails beside the threshold of overflow, since its error could cross that.
#[inline(always)]
pub fn unless_near_overflow<F: Format, V: Lanes<F>>(size: V) -> Estimate<F, V> {
    // From below, the difference wraps to a large one.
    let distance = size.sub_bits(size.splat_bits(F::INFINITE - 2)).abs();
    Estimate::tested(
        size.min_bits(size.number(f64::INFINITY)),
        size.splat_bits(4).lt_bits(distance),
    )
}
