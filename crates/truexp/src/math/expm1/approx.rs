//! The `approx` tier: r·P(r) + 1 − m, over a whole octave.
//!
//! The sweep gives a relative 7.3e-7 at worst, at 0.34664232.

use super::constants::polynomials::P_APPROX;
use super::fast::octave;
use super::function::{
    FAST_BELOW, expm1_domain, one_scaled, one_scaled_anywhere, scale_anywhere, thresholds,
};
use crate::arith::poly::horner;
use crate::arith::ziv::Estimate;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, fma};
use crate::math::exp::E;
use crate::math::exp::base::Base;
use crate::math::exp::special::Clamped;

/// Within a relative 1e-6.
#[derive(Clone, Copy, Default)]
pub struct Approx;

/// e^(x − n·ln 2) − m.
#[inline(always)]
fn evaluate<V: Lanes<f32>>([x, n, m]: [V; 3]) -> V {
    let r = fma(n, -<E as Base<f32>>::CONSTANTS.ln2[0], x);
    fma(r, horner(r, &P_APPROX), -(m - 1.0))
}

impl Kernel<f32> for Approx {
    expm1_domain!(f32, below: FAST_BELOW);

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let n = octave(x);
        Estimate::certain(n.scale(evaluate([x, n.n, one_scaled(n)])))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let input = Clamped::new(x, const { thresholds::<f32>() });
        let (x, n) = (input.x, octave(input.x));
        Estimate::certain(scale_anywhere(input, n, evaluate([x, n.n, one_scaled_anywhere(x, n)])))
    }
}
