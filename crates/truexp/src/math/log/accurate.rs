//! The accurate path of the logarithms, in pairs of words. Comments give each word's scale, where B is its
//! width, and `docs/accuracy.md` derives the error.

use super::constants::accurate::{ROUGH, SERIES};
use super::functions::Logarithm;
use crate::arith::fixed::{Pair, Unpacked, Word, round, round_between, series};
use crate::arith::rounding::Rounding;
use crate::format::Format;
use crate::math::exp::accurate::root_of_two;

/// ±`size` · 2^(`exponent` − (B−1)), where `size` has its top bit set, or is zero.
pub struct Floating<W> {
    pub negative: W,
    pub size: W,
    pub exponent: W,
}

/// log2(2^e · m), for m in [1, 2) at 2^(B−1). The series has `terms`, and [`series`] takes `fine`.
#[inline(always)]
pub fn log2<W: Word>(m: W, e: W, [terms, fine]: [usize; 2]) -> Floating<W> {
    // m = 2^(j/256) · (1 + r), where j is within 3/4 of 256 · log2 m.
    let (f, [a, b]) = (m << 1, ROUGH); // 2^B
    let bulge = f.mul_leading(!f).mul_leading(W::leading(a) - f.mul_leading(W::leading(b)));
    let j = ((((f >> 1) + (bulge >> 1)) >> (W::BITS - 10)) + W::new(1)) >> 1;
    // Wrapping drops the leading bit, which is that of 1 + r, or of twice that.
    let product = m.mul_high(root_of_two(W::new(0) - j)); // 2^(B−3)
    let r = j.is_zero().choose(product << 3, product << 2); // 2^B
    let (negative, r) = (r.sign(), r.negate_if(r.sign()));

    // log2(1 + r) = r · S(−r). Beside x = 1 that is all, and it keeps its precision at the scale of r.
    let n = (e << 8) + j;
    let lift = r.leading_zeros() & n.is_zero();
    let p = r.shl_by(lift).mul_high(series(&SERIES[..terms], fine, r, !negative)); // 2^(B−1+lift)
    let sum = (n << (W::BITS - 20)) + (p >> 11).negate_if(negative); // 2^(B−12)

    let size = n.is_zero().choose(p, sum.negate_if(sum.sign()));
    let zeros = size.leading_zeros();
    Floating {
        negative: n.is_zero().choose(negative, sum.sign()),
        size: size.shl_by(zeros),
        exponent: (W::new(11) & !n.is_zero()) - lift - zeros,
    }
}

/// m and e of 1 + x, for x > −1.
#[inline(always)]
fn one_plus<F: Format, W: Word>(x: Unpacked<W>) -> (Pair<W>, Pair<W>) {
    let exponent = Pair::from_signed(x.field - W::new(F::BIAS.into()));
    let (above, below) = (exponent & !exponent.sign(), Pair::new(0) - (exponent & exponent.sign()));
    let size = Pair::from_high(x.significand >> 1).shr_by(below);
    let sum = Pair::leading(1 << 126).shr_by(above) + size.negate_if(Pair::from_signed(x.negative));
    let zeros = sum.leading_zeros();
    (sum.shl_by(zeros), above + Pair::new(1) - zeros)
}

/// The bits of a logarithm, from the bits of x.
#[inline(always)]
pub fn logarithm<L: Logarithm, F: Format, W: Word>(x: W, rounding: Rounding) -> W {
    let x = Unpacked::new::<F>(x);
    let (significand, exponent) = x.normalised::<F>();
    let (m, e) = if L::ADDS_ONE {
        one_plus::<F, W>(x)
    } else {
        (Pair::from_high(significand), Pair::from_signed(exponent))
    };
    let Floating { negative, mut size, exponent: k } =
        log2(m, e, if W::BITS == 64 { [8, 0] } else { [15, 2] });
    let (negative, mut k) = (negative.low, k.low - W::new(1));
    if let Some((octaves, fraction)) = L::FIXED_OCTAVE {
        (size, k) = (size.mul_high(Pair::long(fraction)), k + W::new(octaves as u128));
    }

    let one = W::new((F::BIAS << F::FRACTION_BITS).into());
    let minus_infinity = W::new((F::SIGN | F::INFINITE).into());
    if L::ADDS_ONE {
        // The result for a tiny x is a little less than x.
        let is_tiny = x.field.below(W::new((F::BIAS - u64::from(F::FRACTION_BITS) - 6).into()));
        let (y, k) = (
            is_tiny.choose((significand >> 1) + !x.negative, size.high),
            is_tiny.choose(exponent, k),
        );
        let y = (x.zero | x.not_finite)
            .choose(x.bits, round::<F, W>(x.negative, y, k, rounding, W::new(0)));
        let past_pole = x.bits - (one | W::new(F::SIGN.into()));
        return past_pole
            .is_zero()
            .choose(minus_infinity, x.nan_if::<F>(x.nan | !past_pole.sign(), y));
    }
    let y = if L::IS_NATURAL {
        round::<F, W>(negative, size.high, k, rounding, W::new(0))
    } else {
        // Powers of the base have whole logarithms, and no other result comes this near a float.
        let slack = Pair::new(1 << (W::BITS - 3));
        round_between::<F, W>(negative, [(size - slack).high, (size + slack).high], k, rounding).0
    };
    let y = x.not_finite.choose(x.bits, y & !(x.bits ^ one).is_zero());
    x.zero.choose(minus_infinity, x.nan_if::<F>(x.nan | x.negative, y))
}
