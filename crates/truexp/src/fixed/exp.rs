//! The exponentials in words of W bits. Comments give each word's scale.

use super::Word;
use super::round::{Rounding, Unpacked, round};
use crate::constants::fixed::{EXP, INVERSE_FACTORIALS, POWERS};
use crate::float::Format;

/// The constants of a base b.
pub struct Radix {
    /// log2 b · 2^126.
    pub log2: u128,
    /// The fraction of log_b 2, times 2^256.
    pub octave: [u128; 2],
    /// ln b · 2^126, unless b is e.
    pub ln: Option<u128>,
}

/// The bits of b^x, from the bits of x.
#[inline(always)]
pub fn power<F: Format, W: Word>(radix: &Radix, x: W, rounding: Rounding) -> W {
    let x = Unpacked::new::<F>(x);
    let Power { mut y, k, .. } = Power::new::<F>(radix, x);
    if radix.ln.is_some() {
        // A whole x can have a result that is a float, or a tie whose lower float is even. A nudge
        // far below what any other result needs puts those on the right side.
        let nudge = W::new(8) & W::new((F::BIAS - 1).into()).below(x.field);
        y = if matches!(rounding, Rounding::Nearest | Rounding::Up) {
            y - nudge
        } else {
            y + nudge
        };
    }
    x.nan_if::<F>(x.nan, round::<F, W>(W::new(0), y, k, rounding, x.zero | x.not_finite))
}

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

/// b^x = 2^(n/256) · e^r = 2^k · y.
struct Power<W> {
    n: W,
    k: W,
    /// 2^(W−2).
    y: W,
    /// (e^r − 1 − r) / r², 2^W.
    q: W,
}

impl<W: Word> Power<W> {
    #[inline(always)]
    fn new<F: Format>(radix: &Radix, x: Unpacked<W>) -> Self {
        // Only an x too small or too large to matter changes here.
        let shift = W::new((F::BIAS + 10).into()) - x.field;
        let size = x.significand.shr_by(shift) | shift.sign(); // 2^(W−11)
        let size = size - (size.is_zero() & !x.zero);

        // |x| = n · log_b 2 / 256 + f. Wrapping drops the leading bits, which cancel.
        let n = ((size.mul_leading(W::leading(radix.log2)) >> (W::BITS - 22)) + W::new(1)) >> 1;
        let [high, low] = radix.octave;
        let low = if W::BITS == 128 { low } else { high << W::BITS };
        let f = (size << 19) - n * W::leading(high) - n.mul_high(W::leading(low)); // 2^(W+8)
        let (n, negative) = (n.negate_if(x.negative), f.sign() ^ x.negative);
        let mut size = f.negate_if(f.sign());
        if let Some(ln) = radix.ln {
            size = size.mul_high(W::leading(ln)) << 2;
        }

        // e^r − 1 = r + r²·Q(r), by its Taylor series, for r = ±size. Its even and odd terms are
        // summed side by side, which halves the chain of products.
        let terms = &INVERSE_FACTORIALS[..if W::BITS == 128 { 9 } else { 4 }];
        let r = size >> 8; // 2^W
        let square = r.mul_high(r);
        let mut sums = [W::new(0); 2];
        for (i, &term) in terms.iter().enumerate().rev() {
            let higher = match i {
                _ if i + 2 >= terms.len() => W::new(0),
                4.. => r.mul_leading(r).mul_leading(sums[i % 2]),
                _ => square.mul_high(sums[i % 2]),
            };
            sums[i % 2] = W::leading(term) + higher;
        }
        let [even, odd] = sums;
        let q = even + (r.mul_high(odd) ^ negative);
        let p = size.negate_if(negative) + (size.mul_high(size.mul_high(q)) >> 8); // 2^(W+8)

        let t = n.lookup(&POWERS, 0); // 2^(W−2)
        Self { n, k: n.shr_signed(8), y: t + (t.mul_high(p) - (t & p.sign())).shr_signed(8), q }
    }
}
