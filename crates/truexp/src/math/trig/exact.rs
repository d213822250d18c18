//! The exact tier: 0.5 ulp.

use super::double_word::Angle;
use super::functions::{Cosine, Sine, Wave};
use super::quadrant::in_quadrant;
use super::reduction::HUGE;
use super::special::wave_domain;
use super::widened::{self, ULPS};
use crate::arith::ziv::{self, Estimate};
use crate::kernel::{Kernel, Paired};
use crate::lanes::Lanes;
use crate::math::symmetric::Sorted;

/// Correctly rounded.
#[derive(Clone, Copy, Default)]
pub struct Exact<G>(G);

impl<G: Wave> Kernel<f32> for Exact<G> {
    wave_domain!(G, f32, below: HUGE);
    const UNROLL: usize = 3;
    const HANDLES_NAN: bool = true;

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        ziv::narrow(widened::wave::<G, V>(x), ULPS)
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let input = Sorted::<G, _, _>::new(x);
        input.nearest(ziv::narrow(widened::anywhere::<G, V>(input.x), ULPS))
    }
}

impl Paired<f32, Exact<Cosine>> for Exact<Sine> {
    #[inline(always)]
    fn fast_paths<V: Lanes<f32>>(self, x: V, _: Option<&V>) -> [Estimate<f32, V>; 2] {
        let (z, [sine, cosine]) = widened::both(x);
        let (sine, cosine) = (ziv::narrow::<V>(sine, ULPS), ziv::narrow::<V>(cosine, ULPS));
        // Which test belongs to which result does not matter, since a lane fails as a whole.
        [
            sine.with_value(in_quadrant::<Sine, f32, V>(z, sine.value(), cosine.value())),
            cosine.with_value(in_quadrant::<Cosine, f32, V>(z, sine.value(), cosine.value())),
        ]
    }
}

impl<G: Wave> Kernel<f64> for Exact<G> {
    wave_domain!(G, f64, below: HUGE);
    const RETRIES: bool = true;
    const UNROLL: usize = 2;
    const HANDLES_NAN: bool = true;

    #[inline(always)]
    fn fast_path<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        Angle::new(x, None).round::<G, false>()
    }

    #[inline(always)]
    fn head_start<V: Lanes<f64>>(self, [x]: [V; 1]) -> Option<V> {
        Angle::head_start(x)
    }

    #[inline(always)]
    fn fast_path_after<V: Lanes<f64>>(self, [x]: [V; 1], z: &V) -> Estimate<f64, V> {
        Angle::new(x, Some(z)).round::<G, false>()
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f64>>(self, [x]: [V; 1]) -> Estimate<f64, V> {
        let input = Sorted::<G, _, _>::new(x);
        input.nearest(Angle::anywhere(input.x).round::<G, false>())
    }
}

impl Paired<f64, Exact<Cosine>> for Exact<Sine> {
    #[inline(always)]
    fn fast_paths<V: Lanes<f64>>(self, x: V, z: Option<&V>) -> [Estimate<f64, V>; 2] {
        let angle = Angle::new(x, z);
        [angle.round::<Sine, false>(), angle.round::<Cosine, false>()]
    }
}
