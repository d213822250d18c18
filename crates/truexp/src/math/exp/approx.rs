//! The `approx` tier: a quintic over a whole octave. With no table, it suits any loop.
//!
//! The sweep gives a relative 4.0e-7 at worst, for exp of 88.17277.

use super::base::Base;
use super::constants::fast::P_APPROX;
use super::reduction::Exponent;
use super::special::{Clamped, exponential_domain};
use crate::arith::poly::horner;
use crate::arith::shifter;
use crate::arith::ziv::Estimate;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, fma};

/// Within a relative 1e-6.
#[derive(Clone, Copy, Default)]
pub struct Approx<B>(B);

/// The coefficients of b^f, from those of e^r with r = f·ln b.
const fn coefficients<B: Base<f32>>() -> [f32; 6] {
    let ln_b = B::CONSTANTS.ln_b[0] as f64 + B::CONSTANTS.ln_b[1] as f64;
    let (mut all, mut power, mut degree) = ([1.0; 6], 1.0, 1);
    while degree < all.len() {
        power *= ln_b;
        all[degree] = (P_APPROX[degree - 1] as f64 * power) as f32;
        degree += 1;
    }
    all
}

/// n, and b^x / 2^n.
#[inline(always)]
fn evaluate<B: Base<f32>, V: Lanes<f32>>(x: V) -> (Exponent<f32, V>, V) {
    let ([ln2_hi, ln2_lo], [ln_b, _]) = (B::CONSTANTS.ln2, B::CONSTANTS.ln_b);
    let n = Exponent::nearest(x, B::CONSTANTS.log2_b, const { shifter::<f32>(0) as f32 }, 0);
    let f = fma(n.n, -ln2_hi, x);
    // In base e, ln2_lo is small enough to leave out.
    let f = if const { B::IS_E || B::IS_TWO } { f } else { fma(n.n, -ln2_lo / ln_b, f) };
    (n, horner(f, &const { coefficients::<B>() }))
}

impl<B: Base<f32>> Kernel<f32> for Approx<B> {
    type Function = B;

    exponential_domain!(
        f32,
        below: B::CONSTANTS.fast_below,
        from: B::CONSTANTS.thresholds.vanishing,
        limit: 0.0
    );

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let (n, p) = evaluate::<B, V>(x);
        Estimate::certain(n.scale(p))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let input = Clamped::new(x, B::CONSTANTS.thresholds);
        let (n, p) = evaluate::<B, V>(input.x);
        Estimate::certain(input.scale(p, n))
    }
}
