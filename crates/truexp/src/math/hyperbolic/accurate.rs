//! The accurate path of sinh, cosh and tanh, in words of W bits. Comments give each word's scale, and
//! `docs/accuracy.md` derives the error.

use super::functions::Hyperbolic;
use crate::arith::fixed::{Unpacked, Word, round, series};
use crate::arith::rounding::Rounding;
use crate::format::Format;
use crate::math::exp::accurate::Power;
use crate::math::exp::constants::accurate::EXP;

/// 1/d at 2^(W−1), for d in [1, 2] at 2^(W−2), by Newton's steps from a line that is within 1/17.
#[inline(always)]
fn inverse<W: Word>(d: W) -> W {
    let mut y = W::leading(u128::MAX / 17 * 12) - (d.mul_high(W::leading(u128::MAX / 17 * 8)) << 1);
    for _ in 0..W::BITS.ilog2() - 2 {
        y = y.mul_high(W::leading(1 << 127) - (d.mul_high(y) << 1)) << 2;
    }
    y
}

/// y and k for a result of y · 2^(k − (W−2)), from e^x and e^-x.
#[inline(always)]
fn by_powers<G: Hyperbolic, F: Format, W: Word>(x: Unpacked<W>) -> (W, W) {
    let (zero, one) = (W::new(0), W::leading(1 << 126));
    if G::IS_TANH {
        let doubled = Unpacked { negative: !zero, field: x.field + W::new(1), ..x };
        let Power { y, k, .. } = Power::new::<F>(&EXP, doubled);
        // tanh x = 1 − 2u / (1 + u), and so stays below 1.
        let (u, below) = (y.shr_by(zero - k), zero - k);
        return (one + !(y << 1).mul_high(inverse(one + u)).shr_by(below - W::new(1)), zero);
    }
    let great = Power::new::<F>(&EXP, Unpacked { negative: zero, ..x });
    let small = Power::new::<F>(&EXP, Unpacked { negative: !zero, ..x });
    let term = small.y.shr_by(great.k - small.k);
    (if G::IS_ODD { great.y - term } else { great.y + term }, great.k - W::new(1))
}

/// The same for a small x, by a series whose terms after the first are rounded down at its scale.
#[inline(always)]
fn by_series<G: Hyperbolic, F: Format, W: Word>(x: Unpacked<W>) -> (W, W) {
    let (m, exponent) = (x.significand, x.field - W::new(F::BIAS.into()));
    let (square, below) = (m.mul_high(m), W::new(0) - (exponent << 1)); // 2^(W−2+below)
    let falling = W::new(0) - W::new(G::IS_TANH.into());
    let (terms, fine) = if W::BITS == 64 { (5, 5) } else { (9, 5) };
    let sum = series(&G::TERMS[..terms], fine, square.shr_by(below - W::new(2)), falling);
    let rest = square.mul_high(sum); // 2^(W−2+below)
    if G::IS_ODD {
        ((m >> 1) + (m.mul_high(rest).shr_by(below - W::new(1)) ^ falling), exponent)
    } else {
        (W::leading(1 << 126) + rest.shr_by(below), W::new(0))
    }
}

/// The bits of the function, from the bits of x.
#[inline(always)]
pub fn hyperbolic<G: Hyperbolic, F: Format, W: Word>(x: W, rounding: Rounding) -> W {
    let x = Unpacked::new::<F>(x);
    let is_small = x.field.below(W::new((F::BIAS - 6).into()));
    let (near, far) = (by_series::<G, F, W>(x), by_powers::<G, F, W>(x));
    let (y, k) = (is_small.choose(near.0, far.0), is_small.choose(near.1, far.1));
    let negative = if G::IS_ODD { x.negative } else { W::new(0) };
    let y = round::<F, W>(negative, y, k, rounding, x.zero | x.not_finite);
    x.nan_if::<F>(x.nan, if G::IS_ODD { x.zero.choose(x.bits, y) } else { y })
}
