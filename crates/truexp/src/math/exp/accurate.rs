//! The accurate path of b^x, in words of W bits. Comments give each word's scale, and
//! `docs/accuracy.md` derives the error.

use super::constants::accurate::{FURTHER_BITS_OF_POWERS, INVERSE_FACTORIALS, POWERS};
use crate::arith::fixed::{Unpacked, Word, round, series};
use crate::arith::rounding::Rounding;
use crate::format::Format;

/// The constants of a base b.
pub struct FixedBase {
    /// log2 b · 2^126.
    pub log2_b: u128,
    /// The fraction of log_b 2, times 2^256.
    pub logb_2: [u128; 2],
    /// ln b · 2^126, unless b is e.
    pub ln_b: Option<[u128; 2]>,
}

/// The bits of b^x, from the bits of x.
#[inline(always)]
pub fn power<F: Format, W: Word>(base: &FixedBase, x: W, rounding: Rounding) -> W {
    let x = Unpacked::new::<F>(x);
    let Power { mut y, k, .. } = Power::new::<F>(base, x);
    if base.ln_b.is_some() {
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

/// b^x = 2^(n/256) · e^r = 2^k · y.
pub(crate) struct Power<W> {
    pub n: W,
    pub k: W,
    /// 2^(W−2).
    pub y: W,
    /// (e^r − 1 − r) / r², 2^W.
    pub q: W,
}

impl<W: Word> Power<W> {
    #[inline(always)]
    pub fn new<F: Format>(base: &FixedBase, x: Unpacked<W>) -> Self {
        // Only an x too small or too large to matter changes here.
        let shift = W::new((F::BIAS + 10).into()) - x.field;
        let size = x.significand.shr_by(shift) | shift.sign(); // 2^(W−11)
        let size = size - (size.is_zero() & !x.zero);
        Self::of(base, size, x.negative)
    }

    /// For x = ±`size`, at 2^(W−11). Only base 2 has constants for 256 bits.
    #[inline(always)]
    pub fn of(base: &FixedBase, size: W, is_negative: W) -> Self {
        // |x| = n · log_b 2 / 256 + f. Wrapping drops the leading bits, which cancel.
        let n = ((size.mul_leading(W::leading(base.log2_b)) >> (W::BITS - 22)) + W::new(1)) >> 1;
        let [high, low] = base.logb_2;
        let low = if W::BITS == 64 { high << 64 } else { low };
        let f = (size << 19) - n * W::leading(high) - n.mul_high(W::leading(low)); // 2^(W+8)
        let (n, negative) = (n.negate_if(is_negative), f.sign() ^ is_negative);
        let mut size = f.negate_if(f.sign());
        if let Some(ln_b) = base.ln_b {
            size = size.mul_high(W::long(ln_b)) << 2;
        }

        // e^r − 1 = r + r²·Q(r), by its Taylor series, for r = ±size.
        let (terms, fine) = match W::BITS {
            64 => (4, 4),
            128 => (9, 4),
            _ => (18, 8),
        };
        let q = series(&INVERSE_FACTORIALS[..terms], fine, size >> 8, negative);
        let p = size.negate_if(negative) + (size.mul_high(size.mul_high(q)) >> 8); // 2^(W+8)

        let t = root_of_two(n); // 2^(W−2)
        Self { n, k: n.shr_signed(8), y: t + (t.mul_high(p) - (t & p.sign())).shr_signed(8), q }
    }
}

/// 2^(j/256) at 2^(W−2), for the low 8 bits of j.
#[inline(always)]
pub(crate) fn root_of_two<W: Word>(j: W) -> W {
    j.lookup(&POWERS, 0).continued(j.lookup(&FURTHER_BITS_OF_POWERS, 0))
}
