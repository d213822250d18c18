//! e^(−x²/2).

use super::exp::E;
use super::power::Quick;
use crate::kernel::{Estimate, Kernel};
use crate::lanes::{Lanes, fma};

/// Within 1 ulp.
pub struct Fused;

#[inline(always)]
fn gaussian<F: Quick, V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V> {
    let half = x * F::nearest(-0.5);
    let exponent = half * x;
    let mut lost = fma(half, x, -exponent);
    if EDGES {
        lost = lost.keep(x.splat(F::radix::<E>().limits.vanishing).lt(exponent));
    }
    Estimate::certain(F::power::<E, V, EDGES>(exponent, Some(lost), F::default()))
}

impl Kernel<f32> for Fused {
    /// Below √(2 · 87).
    const USUAL: f32 = 13.125;

    #[inline(always)]
    fn estimate<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        gaussian::<_, V, EDGES>(x)
    }
}

impl Kernel<f64> for Fused {
    /// Below √(2 · 704).
    const USUAL: f64 = 36.0;

    #[inline(always)]
    fn estimate<V: Lanes<f64>, const EDGES: bool>(x: V) -> Estimate<f64, V> {
        gaussian::<_, V, EDGES>(x)
    }
}
