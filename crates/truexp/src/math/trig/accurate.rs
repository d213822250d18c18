//! The accurate path of sine and cosine, for an f32 in 64-bit words, with Payne and Hanek's reduction.

use super::constants::accurate::{SINE_TERMS, TURNS};
use crate::arith::fixed::{Unpacked, Word, round};
use crate::arith::rounding::Rounding;

/// The bits of sin x, or of cos x, rounded to nearest, from the bits of x.
#[inline(always)]
pub fn sin<W: Word>(x: W, cosine: bool) -> W {
    assert_eq!(W::BITS, 64);
    let x = Unpacked::new::<f32>(x);

    // |x| / 2π, less whole turns, in two words. A cosine is a quarter turn ahead.
    let m = x.significand >> 40;
    let (high, low) = (x.field.lookup(&TURNS, 0), x.field.lookup(&TURNS, 64));
    let high = m * high + m.mul_high(low) + W::new(u128::from(cosine) << 62);
    let low = m * low;
    let negative = if cosine { high.sign() } else { high.sign() ^ x.negative };

    // g is the distance to the nearest zero, in quarter turns.
    let falling = (high << 1).sign();
    let (high, low) = (((high << 2) | (low >> 62)) ^ falling, (low << 2) ^ falling);
    let zeros = high.leading_zeros();
    let g = high.shl_by(zeros) | low.shr_by(W::new(64) - zeros); // 2^(64 + zeros)

    // sin(g·π/2) = g · P(g²), by its Taylor series.
    let square = high.mul_high(high); // 2^64
    let mut p = W::leading(SINE_TERMS[SINE_TERMS.len() - 1]); // 2^63
    for &term in SINE_TERMS.iter().rev().skip(1) {
        p = W::leading(term) - square.mul_high(p);
    }
    let result = round::<f32, W>(negative, g.mul_high(p), !zeros, Rounding::Nearest, W::new(0));

    // The table has too few bits for a tiny x, whose sine rounds to x.
    let is_tiny = x.field.below(W::new(127 - 13));
    x.nan_if::<f32>(x.not_finite, if cosine { result } else { is_tiny.choose(x.bits, result) })
}
