//! The `fast` tier. It has no table: one polynomial covers an octave, in f64 after a division.
//!
//! The sweep gives 0.96 ulp for f32, and `math/log/fast.g` proves 0.99 for f64.

use super::constants::tables::{LN2_F64, R_NARROW, R_WIDE};
use super::double_word::low_terms;
use super::functions::{Logarithm, Two};
use super::reduction::{Argument, Split, per_octave};
use super::special::logarithm_kernel;
use crate::arith::double_word::{DoubleWord, fast_two_sum};
use crate::arith::poly::horner;
use crate::arith::ziv::Estimate;
use crate::kernel::Kernel;
use crate::lanes::{Lanes, fma};

/// Within 1 ulp.
#[derive(Clone, Copy, Default)]
pub struct Fast<L>(L);

/// e · log_b 2 + f / ln b + f² · Q(f).
#[inline(always)]
fn single<L: Logarithm, V: Lanes<f32>>(argument: Argument<V>) -> Estimate<f32, V> {
    let ((e, f), [high, low]) =
        (Split::around_one::<L>(argument, L::BASE.start), L::BASE.factor_f32);
    let (q, [octave_hi, octave_lo]) = (horner(f, &L::BASE.fast), L::BASE.octave);
    let of_m = if const { L::IS_NATURAL } {
        fma(q * f, f, f)
    } else if const { L::IS_BINARY } {
        fma(f, high, fma(q, f, low) * f)
    } else {
        fma(f, high, fma(fma(q, f, low), f, e * per_octave(octave_lo)))
    };
    Estimate::certain(fma(e, per_octave(octave_hi), of_m))
}

/// ln(1 + f) = f − f²/2 + s · (f²/2 + s² · R(s²)), with s = f / (2 + f).
#[inline(always)]
pub fn by_quotient<L: Logarithm, V: Lanes<f64>>(e: V, f: V) -> V {
    let (s, half) = (f / (f + 2.0), f * 0.5);
    let r = if const { L::ADDS_ONE } { horner(s * s, &R_WIDE) } else { horner(s * s, &R_NARROW) };
    // In base 2, the roundings of a low word that held f²/2 would come to over half an ulp.
    let a = e * per_octave(LN2_F64[0]);
    let DoubleWord { hi, lo } =
        if const { L::IS_BINARY } { low_terms(a, f, true) } else { fast_two_sum(a, f) };
    let lo = fma(s, fma(s * s, r, half * f), fma(e, per_octave(LN2_F64[1]), lo));
    let lo = if const { L::IS_BINARY } { lo } else { fma(-half, f, lo) };
    let [high, low] = L::BASE.factor_f64;
    if const { L::IS_NATURAL } { hi + lo } else { fma(hi, high, fma(lo, high, hi * low)) }
}

#[inline(always)]
fn double<L: Logarithm, V: Lanes<f64>>(argument: Argument<V>) -> Estimate<f64, V> {
    let (e, f) =
        Split::around_one::<L>(argument, if L::ADDS_ONE { L::BASE.start } else { Two::BASE.start });
    Estimate::certain(by_quotient::<L, V>(e, f))
}

impl<L: Logarithm> Kernel<f32> for Fast<L> {
    logarithm_kernel!(L, f32, single::<L, V>);
}

impl<L: Logarithm> Kernel<f64> for Fast<L> {
    logarithm_kernel!(L, f64, double::<L, V>);
}
