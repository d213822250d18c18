//! The exact tier: 0.5 ulp, and its other directions.

use super::constants::polynomials::P_SMALL;
use super::function::{
    FAST_BELOW, expm1_domain, one_scaled, one_scaled_anywhere, scale_anywhere, thresholds,
};
use crate::arith::double_word::{DoubleWord, two_sum};
use crate::arith::poly::{contractible, horner};
use crate::arith::tiny::unless_tiny;
use crate::arith::ziv::{self, Estimate};
use crate::kernel::{Directed, Kernel};
use crate::lanes::{Lanes, mul_add};
use crate::math::exp::base::{Base, Thresholds};
use crate::math::exp::constants::exact::{EXPM1_MARGIN, WIDTH_F64};
use crate::math::exp::directed::{Corners, INEXACT, InRange, WIDENED_ULPS};
use crate::math::exp::double_word::lower_bound;
use crate::math::exp::reduction::Exponent;
use crate::math::exp::special::Clamped;
use crate::math::exp::{E, widened};
use crate::on_halves;

/// Correctly rounded.
#[derive(Clone, Copy, Default)]
pub struct Exact;

/// e^x − 1 in f64, which the sweep shows to round rightly for every f32.
#[inline(always)]
fn widened<V: Lanes<f32>>(x: V) -> [V::Wide; 2] {
    #[inline(always)]
    fn half<V: Lanes<f64>>(x: V) -> V {
        let (power, p) = widened::by_octaves::<E, V>(x);
        mul_add(power, p, power - 1.0)
    }
    on_halves!(x, half)
}

impl Kernel<f32> for Exact {
    expm1_domain!(f32, below: <E as Base<f32>>::CONSTANTS.fast_below);

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        // The sums lose the sign of a zero.
        Estimate::certain(V::narrow(widened(x)).abs().add_bits(x.sign_bit()))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let input = Clamped::new(x, const { thresholds::<f32>() });
        Estimate::certain(unless_tiny(x, input.finish(V::narrow(widened(input.x)))))
    }
}

/// A double word, and a bound on its error.
pub type Enclosure<V> = (DoubleWord<V>, V);

/// e^x / 2^k − m, from exp's lower bound on the first term: `math/expm1/far.g`.
#[inline(always)]
pub fn away_from_zero<V: Lanes<f64>>(power: DoubleWord<V>, m: V) -> Enclosure<V> {
    let DoubleWord { hi, lo } = two_sum(power.hi, -m);
    let margin = mul_add(m, 2.0 * f64::EPSILON * f64::EPSILON, EXPM1_MARGIN);
    (DoubleWord { hi, lo: lo + (power.lo + WIDTH_F64 / 2.0) }, margin)
}

/// x + x²·P(x), where n is zero: `math/expm1/near.g`.
#[inline(always)]
pub fn near_zero<V: Lanes<f64>>(x: V) -> Enclosure<V> {
    let square = x * x;
    (
        DoubleWord { hi: x, lo: square * horner(contractible(x), &P_SMALL).0 },
        square * (2.0 * f64::EPSILON),
    )
}

/// n, and (e^x − 1) / 2^k by whichever of those two suits each lane.
#[inline(always)]
fn enclose<V: Lanes<f64>, const ANYWHERE: bool>(x: V) -> (Exponent<f64, V>, Enclosure<V>) {
    let (n, power) = lower_bound::<E, V>(x);
    let m = if ANYWHERE { one_scaled_anywhere(x, n) } else { one_scaled(n) };
    let ((far, far_margin), (near, near_margin)) = (away_from_zero(power, m), near_zero(x));
    let is_near = n.n.same_bits(x.splat(0.0));
    (n, (DoubleWord::select(is_near, near, far), V::select(is_near, near_margin, far_margin)))
}

impl Kernel<f64> for Exact {
    expm1_domain!(f64, below: FAST_BELOW);

    #[inline(always)]
    fn fast_path<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        let (n, (y, margin)) = enclose::<V, false>(x);
        let y = ziv::within_or_zero(y, margin);
        y.with_value(n.scale(y.value()))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        let input = Clamped::new(x, const { thresholds::<f64>() }).for_a_test();
        let (n, (y, margin)) = enclose::<V, true>(input.x);
        let y = ziv::within_or_zero(y, margin);
        y.with_value(scale_anywhere(input, n, y.value()))
    }
}

impl Directed<f32> for Exact {
    const INEXACT_PADDING: [f64; 1] = [INEXACT];

    #[inline(always)]
    fn truncated<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        ziv::narrow_toward_zero(widened(x), WIDENED_ULPS)
    }

    #[inline(always)]
    fn truncated_special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> (Estimate<f32, V>, V::Mask) {
        // From there down, the result is within an ulp of −1.
        let range =
            InRange::new(x, const { Thresholds { vanishing: -18.0, ..thresholds::<f32>() } });
        let corners = Corners::tiny(x, x);
        corners.added_to(range.finish(self.truncated([corners.avoided(range.x)]), -1.0))
    }
}

#[inline(always)]
fn truncate<V: Lanes<f64>>((n, (y, margin)): (Exponent<f64, V>, Enclosure<V>)) -> Estimate<f64, V> {
    // The proofs are of the margin together with one more rounding, which is smaller.
    let y = ziv::toward_zero(y, margin + margin);
    y.with_value(y.value().add_bits(n.field()))
}

impl Directed<f64> for Exact {
    const INEXACT_PADDING: [f64; 1] = [INEXACT];

    #[inline(always)]
    fn truncated<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        truncate(enclose::<V, false>(x))
    }

    #[inline(always)]
    fn truncated_special_cases<V: Lanes<f64>>(self, [x]: [V; 1]) -> (Estimate<f64, V>, V::Mask) {
        let range = InRange::new(x, const { thresholds::<f64>() });
        let corners = Corners::tiny(x, x);
        corners.added_to(range.finish(truncate(enclose::<V, true>(corners.avoided(range.x))), -1.0))
    }
}
