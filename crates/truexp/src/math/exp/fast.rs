//! The `fast` tier: t + t·p(u), with no correction for the table, whose entries are nearly exact.
//!
//! | | Bound | Worst input |
//! |---|---|---|
//! | f32 | 0.922 ulp, swept | exp of -87.47903 |
//! | f64 | 0.95 ulp, and 0.98 if subnormal: `math/exp/fast.g` | |

use super::base::Base;
use super::constants::fast::{OFFSET_F64, P_F32, P_F64, SHIFTER_F64, T_F32, T_F64};
use super::reduction::{Exponent, Powers};
use super::special::{Clamped, exponential_domain};
use crate::arith::shifter;
use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, fma};

/// Within 1 ulp.
#[derive(Clone, Copy, Default)]
pub struct Fast<B>(B);

impl<B: Base<F>, F: FastTable> Kernel<F> for Fast<B> {
    type Function = B;

    exponential_domain!(
        F,
        below: B::CONSTANTS.fast_below,
        from: B::CONSTANTS.thresholds.vanishing,
        limit: 0.0
    );

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        let (n, f) = reduce::<B, F, V>(x, F::SHIFTER);
        Estimate::certain(reconstruct(n, F::evaluate::<B, V>(n, f)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        let input = Clamped::new(x, B::CONSTANTS.thresholds);
        let (n, f) = reduce::<B, F, V>(input.x, F::SHIFTER);
        Estimate::certain(reconstruct_anywhere(input, n, F::evaluate::<B, V>(n, f)))
    }
}

/// n, and f = x − n·ln2_hi, which is exact.
#[inline(always)]
pub fn reduce<B: Base<F>, F: FastTable, V: Lanes<F>>(x: V, shifter: F) -> (Exponent<F, V>, V) {
    let n = Exponent::nearest(x, B::CONSTANTS.log2_b, shifter, F::INDEX_BITS);
    (n, fma(n.n, -B::CONSTANTS.ln2[0], x))
}

/// 2^k · t · (1 + p), where that is normal.
#[inline(always)]
pub fn reconstruct<F: FastTable, V: Lanes<F>>(n: Exponent<F, V>, p: V) -> V {
    let t = F::scaled_entry(n);
    fma(t, p, t)
}

/// The same for any input.
#[inline(always)]
pub fn reconstruct_anywhere<F: FastTable, V: Lanes<F>>(
    input: Clamped<F, V>,
    n: Exponent<F, V>,
    p: V,
) -> V {
    let t = F::entry(n);
    input.scale(fma(t, p, t), n)
}

/// A type's table of t = s · 2^(j/N), with s searched so that every entry lies close to a float.
pub trait FastTable: Format {
    /// log2 N.
    const INDEX_BITS: u32;
    /// Rounds to multiples of 1/N.
    const SHIFTER: Self;

    /// t.
    fn entry<V: Lanes<Self>>(n: Exponent<Self, V>) -> V;
    /// t · 2^k.
    fn scaled_entry<V: Lanes<Self>>(n: Exponent<Self, V>) -> V;
    /// p = e^u / s − 1, where u = f·ln b − n·ln2_lo.
    fn evaluate<B: Base<Self>, V: Lanes<Self>>(n: Exponent<Self, V>, f: V) -> V;
    /// The same, with `low` added to u. That is below an ulp of x.
    fn evaluate_with<B: Base<Self>, V: Lanes<Self>>(n: Exponent<Self, V>, f: V, low: V) -> V;
}

macro_rules! entries {
    ($table:expr) => {
        #[inline(always)]
        fn entry<V: Lanes<Self>>(n: Exponent<Self, V>) -> V {
            n.entry(const { &$table })
        }
        #[inline(always)]
        fn scaled_entry<V: Lanes<Self>>(n: Exponent<Self, V>) -> V {
            n.scaled_entry(const { &$table })
        }
    };
}

/// 8 entries. The polynomial's constant term takes s back out.
impl FastTable for f32 {
    const INDEX_BITS: u32 = 3;
    const SHIFTER: f32 = shifter::<f32>(3) as f32;

    entries!(Powers::singles(T_F32));

    #[inline(always)]
    fn evaluate<B: Base<f32>, V: Lanes<f32>>(n: Exponent<f32, V>, f: V) -> V {
        let ([_, ln2_lo], [ln_b, _]) = (B::CONSTANTS.ln2, B::CONSTANTS.ln_b);
        if const { B::IS_E } {
            // f is within 1e-6 of u, and ready a step sooner.
            return cubic(fma(n.n, -ln2_lo, f), f);
        }
        let u = if const { B::IS_TWO } { f * ln_b } else { fma(f, ln_b, n.n * -ln2_lo) };
        cubic(u, u)
    }

    #[inline(always)]
    fn evaluate_with<B: Base<f32>, V: Lanes<f32>>(n: Exponent<f32, V>, f: V, low: V) -> V {
        let u = fma(f, B::CONSTANTS.ln_b[0], fma(n.n, -B::CONSTANTS.ln2[1], low));
        cubic(u, u)
    }
}

#[inline(always)]
fn cubic<V: Lanes<f32>>(u: V, nearly_u: V) -> V {
    let [c0, c1, c2, c3] = P_F32;
    fma(fma(fma(nearly_u, c3, c2), u, c1), u, c0)
}

/// 16 entries. Lowering u by the offset, ln s, takes s back out.
impl FastTable for f64 {
    const INDEX_BITS: u32 = 4;
    const SHIFTER: f64 = SHIFTER_F64;

    entries!(Powers::doubles(T_F64));

    #[inline(always)]
    fn evaluate<B: Base<f64>, V: Lanes<f64>>(n: Exponent<f64, V>, f: V) -> V {
        let ([_, ln2_lo], [ln_b, _]) = (B::CONSTANTS.ln2, B::CONSTANTS.ln_b);
        sextic(if const { B::IS_E } {
            // The offset is shifter · ln2_lo, so z in place of n takes it off at no cost.
            fma(n.z, -ln2_lo, f)
        } else if const { B::IS_TWO } {
            fma(f, ln_b, -OFFSET_F64)
        } else {
            fma(f, ln_b, fma(n.n, -ln2_lo, -OFFSET_F64))
        })
    }

    #[inline(always)]
    fn evaluate_with<B: Base<f64>, V: Lanes<f64>>(n: Exponent<f64, V>, f: V, low: V) -> V {
        sextic(fma(f, B::CONSTANTS.ln_b[0], fma(n.n, -B::CONSTANTS.ln2[1], low - OFFSET_F64)))
    }
}

/// e^u − 1, in three steps.
#[inline(always)]
fn sextic<V: Lanes<f64>>(u: V) -> V {
    let [c2, c3, c4, c5, c6] = P_F64;
    let square = u * u;
    let low = fma(square, fma(u, c3, c2), u);
    fma(square * square, fma(square, c6, fma(u, c5, c4)), low)
}
