//! The accurate path of erf and erfc, in words of W bits. Comments give each word's scale, and
//! `docs/accuracy.md` derives the error.

use super::constants::accurate::{ERF_TERMS, HIGHER_TERMS, LOWER_TERMS};
use crate::arith::fixed::{Unpacked, Word, round, series, series_of};
use crate::arith::rounding::Rounding;
use crate::format::Format;
use crate::math::exp::accurate::Power;
use crate::math::exp::constants::accurate::EXP;

/// y and k for erfc |x| = y · 2^(k − (W−2)), as e^(−x²) times a polynomial, for |x| from 1/8 up.
#[inline(always)]
fn by_pieces<F: Format, W: Word>(x: Unpacked<W>) -> (W, W) {
    // From 28 on, every result has reached its limit.
    let (shift, far) = (W::new((F::BIAS + 5).into()) - x.field, W::leading(28 << 122));
    let size = x.significand.shr_by(shift); // 2^(W−6)
    let size = (W::new(0).below(shift) & size.below(far)).choose(size, far);

    // x + 2 has an octave, two bits that name a piece in it, and a place in that piece.
    let raised = size + W::leading(2 << 122);
    let zeros = raised.leading_zeros();
    let (octave, place) = (W::new(4) - zeros, raised.shl_by(zeros + W::new(1)));
    let first = (octave << 6) + ((place >> (W::BITS - 2)) << 4);
    let r = W::leading(1 << 127) - (place << 2); // 2^W
    let negative = (place << 2).sign();

    let count = if W::BITS == 64 { 19 } else { 32 };
    let terms = (0..count).map(|i: u8| {
        let table = if i < 16 { &LOWER_TERMS } else { &HIGHER_TERMS };
        (first + W::new((i % 16).into())).lookup(table, 0)
    });
    let factor = series_of(terms, count.into(), r.negate_if(negative), negative); // 2^(W−1+octave)
    let Power { y, k, .. } = Power::of(&EXP, (size << 1).mul_high(size), !W::new(0));
    ((y << 1).mul_high(factor), k - octave)
}

/// The same for erf |x| below that, by its series.
#[inline(always)]
fn by_series<F: Format, W: Word>(x: Unpacked<W>) -> (W, W) {
    let (m, exponent) = x.normalised::<F>();
    let square = m.mul_high(m).shr_by(!exponent << 1); // 2^W
    let (count, fine) = if W::BITS == 64 { (8, 8) } else { (14, 10) };
    (m.mul_high(series(&ERF_TERMS[..count], fine, square, !W::new(0))), exponent)
}

/// The bits of erf x, or of its `COMPLEMENT`, from the bits of x.
#[inline(always)]
pub fn error_function<const COMPLEMENT: bool, F: Format, W: Word>(x: W, rounding: Rounding) -> W {
    let (x, zero, one) = (Unpacked::new::<F>(x), W::new(0), W::leading(1 << 126));
    let is_small = x.field.below(W::new((F::BIAS - 3).into()));
    // Only words that have a value can skip the other half.
    let (y, k) = if W::HAS_VALUE {
        if is_small.low() != 0 { by_series::<F, W>(x) } else { by_pieces::<F, W>(x) }
    } else {
        let (near, far) = (by_series::<F, W>(x), by_pieces::<F, W>(x));
        (is_small.choose(near.0, far.0), is_small.choose(near.1, far.1))
    };
    // The complement of a word is its negative, rounded down.
    let term = y.shr_by(zero - k);
    let (is_whole, sum) = if COMPLEMENT {
        (!is_small & !x.negative, is_small.choose(one + (term ^ !x.negative), (one << 1) + !term))
    } else {
        (is_small, one + !term)
    };
    let negative = if COMPLEMENT { zero } else { x.negative };
    let y = round::<F, W>(
        negative,
        is_whole.choose(y, sum),
        k & is_whole,
        rounding,
        x.zero | x.not_finite,
    );
    x.nan_if::<F>(x.nan, if COMPLEMENT { y } else { x.zero.choose(x.bits, y) })
}
