//! The accurate path of sine and cosine, in pairs of words, with Payne and Hanek's reduction. Comments give
//! each word's scale, where B is a pair's width, and `docs/accuracy.md` derives the error.

use super::constants::accurate::{FIRST_TERMS, LATER_TERMS, TURNS};
use crate::arith::fixed::{Pair, Unpacked, Word, round};
use crate::arith::rounding::Rounding;
use crate::format::Format;

/// |x| / 2π less whole turns, at 2^B.
#[inline(always)]
fn turns<F: Format, W: Word>(x: Unpacked<W>) -> Pair<W> {
    // |x| = m · 2^(8i − 128), with m whole. Wrapping drops the whole turns.
    let fraction_bits = F::FRACTION_BITS as usize;
    let place = x.field + W::new(128) - W::new(F::BIAS as u128 + fraction_bits as u128);
    let (i, m) = (place >> 3, x.significand >> (W::BITS - 1 - fraction_bits));
    let m = m.shl_by(place & W::new(7));
    let (high, low) = (i.lookup(&TURNS, 0), (i + W::new(W::BITS as u128 / 8)).lookup(&TURNS, 0));
    Pair { high: m * high + m.mul_high(low), low: m * low }
}

/// sin(g · π/2) / g at 2^(B−1), by its Taylor series in g², at 2^B.
#[inline(always)]
fn ratio<W: Word>(square: Pair<W>) -> Pair<W> {
    let mut later = W::new(0);
    for &term in LATER_TERMS[..if W::BITS == 64 { 7 } else { 16 }].iter().rev() {
        later = W::leading(term) - square.high.mul_high(later);
    }
    let mut sum = Pair::from_high(later) >> 24;
    for &term in FIRST_TERMS.iter().rev() {
        sum = Pair::long(term) - square.mul_high(sum);
    }
    sum
}

/// The bits of sin x, or of cos x, from the bits of x.
#[inline(always)]
pub fn sin<F: Format, W: Word>(x: W, cosine: bool, rounding: Rounding) -> W {
    let x = Unpacked::new::<F>(x);
    // −0 fails the rounding test of f64 sine, and is common.
    if W::HAS_VALUE && !cosine && x.zero.low() != 0 {
        return x.bits;
    }
    let turns = turns::<F, W>(x) + Pair::leading(u128::from(cosine) << 126);
    let negative = if cosine { turns.high.sign() } else { turns.high.sign() ^ x.negative };

    // g is the distance to the nearest zero, in quarter turns.
    let g = (turns << 2) ^ (turns << 1).sign(); // 2^B
    let zeros = g.leading_zeros();
    let y = g.shl_by(zeros).mul_high(ratio(g.mul_high(g))); // 2^(B−1+zeros)

    // Beside zero, the sine is a little nearer to zero than x, and the cosine a little less than 1.
    let is_tiny = x.field.below(W::new((F::BIAS - u64::from(F::FRACTION_BITS) / 2 - 1).into()));
    let (significand, exponent) =
        if cosine { (W::leading(1 << 127), W::new(0)) } else { x.normalised::<F>() };
    let y = round::<F, W>(
        is_tiny.choose(if cosine { W::new(0) } else { x.negative }, negative),
        is_tiny.choose((significand >> 1) - W::new(1), y.high),
        is_tiny.choose(exponent, !zeros.low),
        rounding,
        x.zero,
    );
    x.nan_if::<F>(x.not_finite, if cosine { y } else { x.zero.choose(x.bits, y) })
}
