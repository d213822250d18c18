//! The exact tier: 0.5 ulp. A correctly rounded result is unique, so each machine takes its own route.

use super::base::{Base, WidenedBase};
use super::constants::exact::{RAISED_MARGIN_F64, STRETCH_F64, WIDTH_F64};
use super::double_word::{FullPrecision, InRegisters, lower_bound, power, power_near};
use super::reduction::Exponent;
use super::special::{Clamped, exponential_domain};
use super::{scalar, widened};
use crate::arith::double_word::DoubleWord;
use crate::arith::ziv::{self, Estimate};
use crate::kernel::{Kernel, estimate};
use crate::lanes::machine::OneLane;
use crate::lanes::{Lanes, fma, mul_add};

/// Correctly rounded.
#[derive(Clone, Copy, Default)]
pub struct Exact<B>(B);

/// Whether f32 lanes hold a table in registers, and so work at their own width, with a test.
pub(crate) const fn keeps_its_width<V: Lanes<f32>>() -> bool {
    V::FUSED && V::REGISTER_TABLE >= 8
}

/// n, and b^x / 2^k with the part of its low word that bounds its error. The error grows with r², as
/// lo does, so such a margin fails a third as many lanes as a fixed one: one in 300 with 8 entries, and one in
/// 2,000 with 32. The sweep shows that it holds.
#[inline(always)]
pub(super) fn single<B: Base<f32>, V: Lanes<f32>>(
    x: V,
) -> ((Exponent<f32, V>, DoubleWord<V>), f64) {
    if const { V::REGISTER_TABLE >= 32 } {
        (power::<B, InRegisters, 32, f32, V>(x), 8.0 * f32::EPSILON as f64)
    } else {
        (power::<B, InRegisters, 8, f32, V>(x), 4.0 * f32::EPSILON as f64)
    }
}

impl<B: WidenedBase> Kernel<f32> for Exact<B> {
    type Function = B;

    exponential_domain!(
        f32,
        below: <B as Base<f32>>::CONSTANTS.fast_below,
        from: <B as Base<f32>>::CONSTANTS.thresholds.vanishing,
        limit: 0.0
    );
    /// The longer chain of base 10 needs every register to hide it.
    const UNROLL: usize = if <B as Base<f32>>::CONSTANTS.log2_b < 2.0 { 3 } else { 4 };

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        if const { !keeps_its_width::<V>() } {
            let y = V::narrow(widened::power::<B, V>(x));
            return Estimate::certain(widened::with_exceptional_cases::<B, V>(x, y));
        }
        let ((n, y), margin) = single::<B, V>(x);
        let y = ziv::within_part_of_lo(y, margin);
        y.with_value(n.scale(y.value()))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let input = Clamped::new(x, <B as Base<f32>>::CONSTANTS.thresholds);
        if const { !keeps_its_width::<V>() } {
            let y = widened::narrow(input, widened::power::<B, V>(input.x));
            return Estimate::certain(widened::with_exceptional_cases::<B, V>(x, y));
        }
        let ((n, y), margin) = single::<B, V>(input.for_a_test().x);
        let floor = input.floor(n);
        let y = ziv::within_part_of_lo(y.plus_greater(floor), margin);
        y.with_value(input.scale_above(y.value(), floor, n))
    }

    /// One lane takes the widened route, which has no test, and is quicker than integers.
    #[inline(always)]
    fn accurate_path(self, x: [f32; 1]) -> [f32; 1] {
        [estimate::<OneLane, _, f32, 1, 1>(self, x).value().0]
    }
}

impl<B: Base<f64>> Kernel<f64> for Exact<B> {
    type Function = B;

    exponential_domain!(
        f64,
        below: B::CONSTANTS.fast_below,
        from: B::CONSTANTS.thresholds.vanishing,
        limit: 0.0
    );
    const UNROLL: usize = 3;

    /// `math/exp/exact.g` proves the test of the lower bound.
    #[inline(always)]
    fn fast_path<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        if const { V::FUSED && V::IS_SCALAR } {
            return scalar::fast_path::<B, V>(x);
        } else if let Some(z) = self.head_start([x]) {
            return self.fast_path_after([x], &z);
        }
        let (n, y) = lower_bound::<B, V>(x);
        let y = test_lower_bound(y);
        y.with_value(n.scale(y.value()))
    }

    #[inline(always)]
    fn head_start<V: Lanes<f64>>(self, [x]: [V; 1]) -> Option<V> {
        if const { V::FUSED && !V::IS_SCALAR && V::REGISTER_TABLE < 16 } {
            Some(Exponent::near::<256>(x, B::CONSTANTS.log2_b).z)
        } else {
            None
        }
    }

    /// `math/exp/full.g` proves the test.
    #[inline(always)]
    fn fast_path_after<V: Lanes<f64>>(self, [x]: [V; 1], z: &V) -> Estimate<f64, V> {
        let n = Exponent::held_by::<256>(*z);
        let y = power_near::<B, FullPrecision, 256, f64, V>(x, n, z);
        let y = ziv::from_below(y, fma(y.lo, STRETCH_F64, WIDTH_F64));
        y.with_value(n.scale(y.value()))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        let input = Clamped::new(x, B::CONSTANTS.thresholds).for_a_test();
        let (n, y) = lower_bound::<B, V>(input.x);
        let floor = input.floor(n);
        let y = test_raised(y, floor);
        y.with_value(input.scale_above(y.value(), floor, n))
    }
}

/// Rounds the true value, from [`lower_bound`].
#[inline(always)]
pub fn test_lower_bound<V: Lanes<f64>>(y: DoubleWord<V>) -> Estimate<f64, V> {
    ziv::from_below(y, y.lo + WIDTH_F64)
}

/// Rounds its sum with `floor`, which has one more rounding error: `math/exp/raised.g`.
#[inline(always)]
pub fn test_raised<V: Lanes<f64>>(y: DoubleWord<V>, floor: V) -> Estimate<f64, V> {
    let margin = mul_add(floor, 2.0 * f64::EPSILON * f64::EPSILON, RAISED_MARGIN_F64);
    ziv::within(y.plus_greater(floor), margin)
}
