//! Sine and cosine rounded toward zero, from which the other directions follow by one step.
//!
//! The result for a tiny x is very near a float, and fails the test. The special cases know it.

use super::double_word::Angle;
use super::exact::Exact;
use super::functions::Wave;
use super::special::{INEXACT, Sorted};
use super::widened::{self, ULPS};
use crate::arith::ziv::{self, Estimate};
use crate::format::Format;
use crate::kernel::{Directed, Interval};
use crate::lanes::Lanes;

/// The truncated results for any x, from those that `input` wants, and the lanes that are inexact.
#[inline(always)]
fn finish<G: Wave, F: Format, V: Lanes<F>>(
    x: V,
    input: Sorted<F, V>,
    y: Estimate<F, V>,
) -> (Estimate<F, V>, V::Mask) {
    let is_inexact = const { Interval::tiny(f64::INFINITY) }.lanes_inside(x);
    let tiny = input.beside_zero::<G>().sub_bits(x.splat_bits(1).keep(is_inexact));
    (input.finish(y, tiny), is_inexact)
}

impl<G: Wave> Directed<f32> for Exact<G> {
    const INEXACT_PADDING: [f64; 1] = [INEXACT];

    #[inline(always)]
    fn truncated<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        ziv::narrow_toward_zero(widened::wave::<G, V>(x), ULPS)
    }

    #[inline(always)]
    fn truncated_special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> (Estimate<f32, V>, V::Mask) {
        let input = Sorted::new(x);
        let y = ziv::narrow_toward_zero(widened::anywhere::<G, V>(input.x), ULPS);
        finish::<G, f32, V>(x, input, y)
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
        let input = Sorted::new(x);
        finish::<G, f64, V>(x, input, Angle::anywhere(input.x).round::<G, true>())
    }
}
