//! The accurate path of e^x − 1, in words of W bits.

use crate::arith::fixed::{Unpacked, Word, round};
use crate::arith::rounding::Rounding;
use crate::format::Format;
use crate::math::exp::accurate::Power;
use crate::math::exp::constants::accurate::EXP;

/// The bits of e^x − 1, from the bits of x.
#[inline(always)]
pub fn expm1<F: Format, W: Word>(x: W, rounding: Rounding) -> W {
    let x = Unpacked::new::<F>(x);
    let Power { y, k, n, q } = Power::new::<F>(&EXP, x);
    let one = W::leading(1 << 126);
    let above = y - one.shr_by(k);
    let below = one + !y.shr_by(W::new(0) - k);

    // Within a step of zero, x + x²·Q keeps its precision at the scale of x.
    let (m, exponent) = (x.significand, x.field - W::new(F::BIAS.into()));
    let small = (m >> 1) + (m.mul_high(m.mul_high(q)).shr_by(W::new(0) - exponent) ^ x.negative);

    let size = n.is_zero().choose(small, x.negative.choose(below, above));
    let k = n.is_zero().choose(exponent, k & !x.negative);
    let result = round::<F, W>(x.negative, size, k, rounding, x.not_finite);
    x.nan_if::<F>(x.nan, x.zero.choose(x.bits, result))
}
