//! Sine and cosine rounded toward zero, from which the other directions follow by one step.
//!
//! The result for a tiny x is very near a float, and fails the test. The special cases know it.

use super::double_word::Angle;
use super::exact::Exact;
use super::functions::Wave;
use super::widened::{self, ULPS};
use crate::arith::ziv::{self, Estimate};
use crate::kernel::Directed;
use crate::lanes::Lanes;
use crate::math::symmetric::{INEXACT, Sorted};

impl<G: Wave> Directed<f32> for Exact<G> {
    const INEXACT_PADDING: [f64; 1] = [INEXACT];

    #[inline(always)]
    fn truncated<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        ziv::narrow_toward_zero(widened::wave::<G, V>(x), ULPS)
    }

    #[inline(always)]
    fn truncated_special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> (Estimate<f32, V>, V::Mask) {
        let input = Sorted::<G, _, _>::new(x);
        let y = ziv::narrow_toward_zero(widened::anywhere::<G, V>(input.x), ULPS);
        input.truncated(y)
    }
}

impl<G: Wave> Directed<f64> for Exact<G> {
    const INEXACT_PADDING: [f64; 1] = [INEXACT];

    #[inline(always)]
    fn truncated<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        Angle::new(x, None).round::<G, true>()
    }

    #[inline(always)]
    fn truncated_special_cases<V: Lanes<f64>>(self, [x]: [V; 1]) -> (Estimate<f64, V>, V::Mask) {
        let input = Sorted::<G, _, _>::new(x);
        let angle = Angle::anywhere(input.x);
        // Beside a peak the sum is too near ±1 to pass, but the true value stays inside.
        let nearest = angle.round::<G, false>().value();
        let is_peak = nearest.abs().same_bits(x.number(1.0));
        input.truncated(angle.round::<G, true>().or(is_peak, nearest.sub_bits(x.splat_bits(1))))
    }
}
