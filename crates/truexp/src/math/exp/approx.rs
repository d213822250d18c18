//! The `approx` tier: t · p(r), with 4 entries and a cubic.
//!
//! The sweep gives a relative 7.5e-7 at worst, @APPROX32@.

use super::base::Base;
use super::constants::fast::{P_APPROX, T_APPROX};
use super::reduction::{Exponent, Powers};
use super::special::{Clamped, exponential_domain};
use crate::arith::shifter;
use crate::arith::ziv::Estimate;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, fma};

/// Within a relative 1e-6.
#[derive(Clone, Copy, Default)]
pub struct Approx<B>(B);

/// 2^(j/4), times the leading coefficient of the cubic.
const TABLE: &Powers<f32, 4> = &Powers::singles(T_APPROX);

/// n, and p(r).
#[inline(always)]
fn evaluate<B: Base<f32>, V: Lanes<f32>>(x: V) -> (Exponent<f32, V>, V) {
    let ([ln2_hi, ln2_lo], [ln_b, _]) = (B::CONSTANTS.ln2, B::CONSTANTS.ln_b);
    let n = Exponent::nearest(x, B::CONSTANTS.log2_b, const { shifter::<f32>(2) as f32 }, 2);
    let f = fma(n.n, -ln2_hi, x);
    // In base e, ln2_lo is small enough to leave out.
    let r = if const { B::IS_E || B::IS_TWO } { f * ln_b } else { fma(f, ln_b, n.n * -ln2_lo) };
    let [c0, c1, c2] = P_APPROX;
    (n, fma(fma(r + c2, r, c1), r, c0))
}

impl<B: Base<f32>> Kernel<f32> for Approx<B> {
    type Function = B;

    exponential_domain!(
        f32,
        below: B::CONSTANTS.approx_fast_below,
        from: B::CONSTANTS.thresholds.vanishing,
        limit: 0.0
    );

    #[inline(always)]
    fn fast_path<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let (n, p) = evaluate::<B, V>(x);
        Estimate::certain(n.scaled_entry(TABLE) * p)
    }

    #[inline(always)]
    fn special_cases<V: Lanes<f32>>(self, [x]: [V; 1]) -> Estimate<f32, V> {
        let input = Clamped::new(x, B::CONSTANTS.thresholds);
        let (n, p) = evaluate::<B, V>(input.x);
        Estimate::certain(input.scale(n.entry(TABLE) * p, n))
    }
}
