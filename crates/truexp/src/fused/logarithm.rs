//! The one logarithm that a row needs.

use crate::arith::double_word::{DoubleWord, fast_two_sum, two_product, two_sum};
use crate::arith::poly::horner;
use crate::arith::shifter;
use crate::lanes::{Lanes, fma};
use crate::math::exp::E;
use crate::math::exp::base::Base;

/// 2/3, 2/5, …: 2 atanh s = 2s + s³ · (2/3 + 2s²/5 + …), to 2^-60 for |s| < 0.172.
const SERIES: [f64; 10] = {
    let (mut terms, mut i) = ([0.0; 10], 0);
    while i < terms.len() {
        (terms[i], i) = (2.0 / (2 * i + 3) as f64, i + 1);
    }
    terms
};

/// ln(1 + q) within a relative 2^-53, for a q that is finite and not negative, or NaN.
#[inline(always)]
pub fn ln_1p<V: Lanes<f64>>(q: DoubleWord<V>) -> DoubleWord<V> {
    // 1 + q = 2^k · (1 + f) + lost, with 1 + f between √½ and √2.
    let one = q.hi.splat(1.0);
    let sum = q.plus(one);
    let k_bits = sum.hi.sub_bits(one.splat(core::f64::consts::FRAC_1_SQRT_2)).shr_bits(52);
    let k = k_bits.add_bits(one.splat(shifter::<f64>(0))) - shifter::<f64>(0);
    let reduced = DoubleWord { hi: sum.hi.sub_bits(k_bits.shl_bits(52)) - one, lo: sum.lo };
    let DoubleWord { hi: f, lo: lost } = DoubleWord::select(k.lt(one), q, reduced);

    // ln(1 + f) = 2 atanh s = f − f²/2 + s·(f²/2 + s²·(2/3 + …)), with s = f / (2 + f).
    let (s, half_square) = (f / (f + 2.0), two_product(f * 0.5, f));
    let high_terms = s * fma(s * s, horner(s * s, &SERIES), half_square.hi);
    let [ln2_hi, ln2_lo] = <E as Base<f64>>::CONSTANTS.short_ln2;
    let low_terms = fast_two_sum(f, -half_square.hi);
    let DoubleWord { hi, lo } = two_sum(k * ln2_hi, low_terms.hi);
    let errors = (lo + low_terms.lo) + (fma(k, ln2_lo, lost / sum.hi) - half_square.lo);
    DoubleWord { hi, lo: high_terms + errors }
}
