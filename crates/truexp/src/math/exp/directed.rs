//! b^x rounded toward zero, from which the other directions follow by one step.
//!
//! A result that is a float, or very near one, fails the test. The special cases know the common ones.

use super::base::{Base, Thresholds, WidenedBase};
use super::constants::exact::WIDTH_F64;
use super::double_word::lower_bound;
use super::exact::{Exact, keeps_its_width, single};
use super::reduction::Exponent;
use super::special::Clamped;
use super::widened;
use crate::arith::double_word::DoubleWord;
use crate::arith::shifter;
use crate::arith::ziv::{self, Estimate};
use crate::format::{Format, pattern_of, power_of_two};
use crate::kernel::{Directed, Interval};
use crate::lanes::{Lanes, fma, mul_add};

/// No exponential has an exact result here.
pub const INEXACT: f64 = -1.5;

/// How far, in its own ulps, a widened result may lie from the true value.
pub const WIDENED_ULPS: u64 = 16;

/// An exponential's inputs, with [`INEXACT`] in place of those whose result is out of range.
#[derive(Clone, Copy)]
pub struct InRange<F: Format, V: Lanes<F>> {
    /// What to evaluate.
    pub x: V,
    given: V,
    is_inside: V::Mask,
}

impl<F: Format, V: Lanes<F>> InRange<F, V> {
    /// Sorts the lanes.
    #[inline(always)]
    pub fn new(x: V, Thresholds { vanishing, last_finite, .. }: Thresholds) -> Self {
        let is_inside = V::both(x.number(vanishing).lt(x), x.le(x.number(last_finite)));
        Self { x: V::select(is_inside, x, x.number(INEXACT)), given: x, is_inside }
    }

    /// The truncated results for all lanes, and those that are inexact, from the results inside the
    /// range and the function's limit at −∞.
    #[inline(always)]
    pub fn finish(self, inside: Estimate<F, V>, limit: f64) -> (Estimate<F, V>, V::Mask) {
        let (x, infinity) = (self.given, self.given.number(f64::INFINITY));
        let (is_finite, is_negative) = (x.abs().lt(infinity), x.lt(x.splat_bits(0)));
        let short_of = |pattern: u64| pattern.saturating_sub(1);
        let [least, greatest] = [short_of(pattern_of::<F>(limit)), short_of(F::INFINITE)];
        let outside = V::select(
            is_finite,
            V::select(is_negative, x.splat_bits(least), x.splat_bits(greatest)),
            V::select(is_negative, x.number(limit), x + infinity),
        );
        (inside.with_value(V::select(self.is_inside, inside.value(), outside)), is_finite)
    }
}

/// Inputs whose results are floats or lie just beside one, and so would fail the test.
#[derive(Clone, Copy)]
pub struct Corners<F: Format, V: Lanes<F>> {
    is_ordinary: V::Mask,
    /// The results in the other lanes.
    truncated: V,
    /// Zero where those are exact, and elsewhere a positive normal number.
    excess: V,
}

impl<F: Format, V: Lanes<F>> Corners<F, V> {
    /// Tiny x, for a function that is `at_zero` there, and beside that is a little greater in
    /// magnitude above zero, and a little less below.
    #[inline(always)]
    pub fn tiny(x: V, at_zero: V) -> Self {
        let tiny = x.number(const { power_of_two(-(F::FRACTION_BITS as i32) - 4) });
        let is_below_zero = V::both(x.splat_bits(F::SIGN).lt_bits(x), x.lt_bits(x.splat_bits(0)));
        let truncated = at_zero.sub_bits(x.splat_bits(1).keep(is_below_zero));
        // A compiler may test for zero by a comparison, to which a subnormal x can look like zero.
        let subnormals = const { Interval::tiny(power_of_two(1 - F::BIAS as i32)) };
        let size = V::select(subnormals.lanes_inside(x), x.number(1.0), x.abs());
        Self { is_ordinary: tiny.lt_bits(size), truncated, excess: size }
    }

    /// Those of b^x, for x in range.
    #[inline(always)]
    fn of_power<B: Base<F>>(x: V) -> Self {
        let (zero, one) = (x.splat_bits(0), x.number(1.0));
        let tiny = Self::tiny(x, one);
        if const { !B::IS_TWO } {
            return tiny;
        }
        let shifter = F::nearest(const { shifter::<F>(0) });
        let n = Exponent::from_shifted(x + shifter, shifter, 0);
        let least_exact = x.number(1.0 - (F::BIAS + u64::from(F::FRACTION_BITS)) as f64);
        let power = Clamped::new(x, B::CONSTANTS.thresholds).scale(one, n);
        Self {
            is_ordinary: V::both(tiny.is_ordinary, zero.lt(V::select(x.same_bits(n.n), zero, one))),
            truncated: V::select(tiny.is_ordinary, power, tiny.truncated),
            excess: V::select(tiny.is_ordinary, one.keep(x.lt(least_exact)), tiny.excess),
        }
    }

    /// What to evaluate in place of x.
    #[inline(always)]
    pub fn avoided(self, x: V) -> V {
        V::select(self.is_ordinary, x, x.number(INEXACT))
    }

    /// What [`InRange::finish`] gives, with these lanes' results.
    #[inline(always)]
    pub fn added_to(self, (y, is_inexact): (Estimate<F, V>, V::Mask)) -> (Estimate<F, V>, V::Mask) {
        let (zero, one) = (self.excess.splat_bits(0), self.excess.number(1.0));
        let is_inexact =
            V::both(is_inexact, zero.lt_bits(V::select(self.is_ordinary, one, self.excess)));
        (y.with_value(V::select(self.is_ordinary, y.value(), self.truncated)), is_inexact)
    }
}

/// n, and b^x / 2^k with a bound on its error.
type Enclosure<F, V> = (Exponent<F, V>, DoubleWord<V>, V);

#[inline(always)]
fn enclose_single<B: Base<f32>, V: Lanes<f32>>(x: V) -> Enclosure<f32, V> {
    let ((n, y), part) = single::<B, V>(x);
    // The sweep shows that this is wide enough.
    (n, y, fma(y.lo.abs(), (1.5 * part) as f32, const { power_of_two(-39) as f32 }))
}

#[inline(always)]
fn enclose_double<B: Base<f64>, V: Lanes<f64>>(x: V) -> Enclosure<f64, V> {
    let (n, y) = lower_bound::<B, V>(x);
    (n, y, x.splat(WIDTH_F64))
}

#[inline(always)]
fn truncate<F: Format, V: Lanes<F>>((n, y, margin): Enclosure<F, V>) -> Estimate<F, V> {
    let y = ziv::toward_zero(y, margin);
    y.with_value(n.scale(y.value()))
}

/// The same where the result may be subnormal.
#[inline(always)]
fn truncate_raised<F: Format, V: Lanes<F>>(
    input: Clamped<F, V>,
    (n, y, margin): Enclosure<F, V>,
) -> Estimate<F, V> {
    let floor = input.floor(n);
    let y = y.plus_greater(floor);
    // Raising rounds the low word once more.
    let epsilon = F::nearest(const { power_of_two(-(F::FRACTION_BITS as i32)) });
    let y = ziv::toward_zero(y, mul_add(y.lo.abs(), epsilon, margin));
    y.with_value(input.scale_above(y.value(), floor, n))
}

impl<B: WidenedBase> Directed<f32> for Exact<B> {
    const INEXACT_PADDING: [f64; 1] = [INEXACT];

    #[inline(always)]
    fn truncated<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        if const { keeps_its_width::<V>() } {
            truncate(enclose_single::<B, V>(x))
        } else {
            ziv::narrow_toward_zero(widened::power::<B, V>(x), WIDENED_ULPS)
        }
    }

    #[inline(always)]
    fn truncated_special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> (Estimate<f32, V>, V::Mask) {
        let thresholds = <B as Base<f32>>::CONSTANTS.thresholds;
        let range = InRange::new(x, thresholds);
        let corners = Corners::of_power::<B>(range.x);
        let x = corners.avoided(range.x);
        let input = Clamped::new(x, thresholds);
        let y = if const { keeps_its_width::<V>() } {
            truncate_raised(input, enclose_single::<B, V>(x))
        } else {
            let (y, floor) = widened::raise(input, widened::power::<B, V>(x));
            let y = ziv::narrow_toward_zero::<V>(y, WIDENED_ULPS);
            y.with_value(y.value().sub_bits(floor))
        };
        corners.added_to(range.finish(y, 0.0))
    }
}

impl<B: Base<f64>> Directed<f64> for Exact<B> {
    const INEXACT_PADDING: [f64; 1] = [INEXACT];

    #[inline(always)]
    fn truncated<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        truncate(enclose_double::<B, V>(x))
    }

    #[inline(always)]
    fn truncated_special_cases<V: Lanes<f64>>(self, [x]: [V; 1]) -> (Estimate<f64, V>, V::Mask) {
        let range = InRange::new(x, B::CONSTANTS.thresholds);
        let corners = Corners::of_power::<B>(range.x);
        let x = corners.avoided(range.x);
        let y =
            truncate_raised(Clamped::new(x, B::CONSTANTS.thresholds), enclose_double::<B, V>(x));
        corners.added_to(range.finish(y, 0.0))
    }
}
