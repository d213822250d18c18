//! e^x in words of W bits. Comments give each word's value, with its scale.

use super::Word;
use crate::constants::fixed::{INVERSE_FACTORIALS, LN_2, LOG2_E, POWERS};
use crate::float::Format;

/// The bits of e^x rounded to nearest, from the bits of x. Needs |x| < 2^11, and no overflow.
#[inline(always)]
pub fn exp<F: Format, W: Word>(x: W) -> W {
    let (negative, magnitude) = unpack::<F, W>(x);

    // |x| = n · ln 2 / 256 + r. Wrapping drops the leading bits, which cancel.
    let n = ((magnitude.mul_high(W::leading(LOG2_E)) >> (W::BITS - 21)) + W::new(1)) >> 1;
    let ln_2_tail = if W::BITS == 128 { LN_2[1] } else { LN_2[0] << W::BITS };
    let r = (magnitude << 19) - n * W::leading(LN_2[0]) - n.mul_high(W::leading(ln_2_tail)); // 2^(W+8)
    let (n, r) = (n.negate_if(negative), r.negate_if(negative));

    // e^x = 2^⌊n/256⌋ · t · (1 + p)
    let t = n.lookup(&POWERS); // 2^(W−2)
    let p = expm1_reduced(r); // 2^(W+8)
    let y = t + (t.mul_high(p) - (t & p.sign())).shr_signed(8); // 2^(W−2)
    round::<F, W>(y, n.shr_signed(8))
}

/// The sign as a mask, and |x| · 2^(W−11). Only an x too small to matter loses bits.
#[inline(always)]
fn unpack<F: Format, W: Word>(x: W) -> (W, W) {
    let fraction_bits = F::FRACTION_BITS as usize;
    let exponent = (x & W::new((F::SIGN - 1).into())) >> fraction_bits;
    let significand = (x << (W::BITS - 1 - fraction_bits)) | W::leading(1 << 127);
    (
        (x << (W::BITS - F::WIDTH as usize)).sign(),
        significand.shr_by(W::new((F::BIAS + 10).into()) - exponent),
    )
}

/// e^r − 1 = r + r²·Q(r) by its Taylor series. Both are signed, with the scale 2^(W+8).
#[inline(always)]
fn expm1_reduced<W: Word>(r: W) -> W {
    let terms = &INVERSE_FACTORIALS[..if W::BITS == 128 { 9 } else { 4 }];
    let size = r.negate_if(r.sign());
    let mut q = W::leading(terms[terms.len() - 1]); // 2^W
    for &term in terms.iter().rev().skip(1) {
        q = W::leading(term) + ((size.mul_high(q) >> 8) ^ r.sign());
    }
    r + (size.mul_high(size.mul_high(q)) >> 8)
}

/// The bits of the float nearest to y · 2^(k − (W−2)), for 2^(W−3) ≤ y < 2^(W−1).
///
/// A tie goes up, which is right for a y that was rounded down from an irrational number.
#[inline(always)]
fn round<F: Format, W: Word>(y: W, k: W) -> W {
    let fraction_bits = F::FRACTION_BITS as usize;
    let below_one = !(y << 1).sign();
    // The exponent field less one, since the leading bit will add one. Negative if subnormal.
    let field = k + W::new((F::BIAS - 1).into()) + below_one;
    let spare_bits = W::new((W::BITS - 3 - fraction_bits) as u128) + below_one;
    let halves = y.shr_by(spare_bits - (field & field.sign()));
    ((field & !field.sign()) << fraction_bits) + ((halves + W::new(1)) >> 1)
}
