//! The accurate path of x^y = 2^(y · log2 x), in words of B bits. Comments give each word's scale, and
//! `docs/accuracy.md` derives the error.

use super::whole::exact_power;
use crate::arith::fixed::{Pair, Unpacked, Word, round_between};
use crate::arith::rounding::Rounding;
use crate::format::Format;
use crate::math::exp::accurate::Power;
use crate::math::exp::constants::accurate::EXP2;
use crate::math::log::accurate::{Floating, log2};

/// The result is within this many units of its value at 2^(B−2).
const SLACK: u128 = 1 << 34;

/// Bounds on |x|^y / 2^k at 2^(B−2), and k. x and y are each a significand at 2^(B−1) and an exponent.
#[inline(always)]
fn enclose<F: Format, W: Word>(
    [m, e]: [W; 2],
    [y, y_exponent]: [W; 2],
    y_is_negative: W,
) -> ([W; 2], W) {
    let Floating { negative, size, exponent } =
        log2(m, e, if W::BITS == 128 { [12, 4] } else { [26, 11] });
    let product = size.mul_high(y); // 2^(B−2)
    let zeros = product.leading_zeros();
    let shift = W::new(9) + zeros - exponent - y_exponent;
    // Only a w too small or too large to matter changes here.
    let most = W::new(u128::from(F::FRACTION_BITS) + 26);
    let w = product.shl_by(zeros).shr_by(shift.below(most).choose(shift, most)) | shift.sign(); // 2^(B−11)
    let Power { y, k, .. } = Power::of(&EXP2, w, negative ^ y_is_negative);
    ([y - W::new(SLACK), y + W::new(SLACK)], k)
}

/// The arguments, and what follows from them at a glance.
struct Arguments<W> {
    x: Unpacked<W>,
    y: Unpacked<W>,
    /// Of the result.
    negative: W,
    /// Whether the result is 0, 1, ∞ or NaN with no need to compute it, and that result.
    plain: (W, W),
}

impl<W: Word> Arguments<W> {
    #[inline(always)]
    fn new<F: Format>(x: W, y: W) -> Self {
        let (x, y) = (Unpacked::new::<F>(x), Unpacked::new::<F>(y));
        let exponent = y.field - W::new(F::BIAS.into());
        let from_units = y.significand.shl_by(exponent);
        let is_whole = !exponent.sign() & (from_units << 1).is_zero() & !y.nan;
        let negative = x.negative & is_whole & from_units.sign();

        let [one, infinity, magnitude] =
            [F::BIAS << F::FRACTION_BITS, F::INFINITE, F::SIGN - 1].map(|bits| W::new(bits.into()));
        let size = x.bits & magnitude;
        let is_one = y.zero | ((size ^ one).is_zero() & (is_whole | !x.negative));
        let is_limit = x.zero | x.not_finite | y.not_finite;
        let is_invalid = x.nan | y.nan | (x.negative & !is_whole & !is_limit);
        let signals = |each: Unpacked<W>| {
            each.nan & (each.bits & magnitude).below(W::new(F::QUIET_NAN.into()))
        };

        let limit = infinity & !(size.below(one) ^ y.negative);
        let plain = is_one.choose(one, limit) | (negative & W::new(F::SIGN.into()));
        let is_nan = is_one.choose(signals(x) | signals(y), is_invalid);
        let plain = x.nan.choose(x.nan_if::<F>(is_nan, plain), y.nan_if::<F>(is_nan, plain));
        Self { x, y, negative, plain: (is_one | is_limit | is_invalid, plain) }
    }

    /// The result from pairs of words. One that is still in doubt is taken to be exact, or a tie.
    #[inline(always)]
    fn in_pairs<F: Format>(&self, rounding: Rounding) -> W {
        let [x, y] = [self.x, self.y]
            .map(|each| each.normalised::<F>())
            .map(|(m, e)| [Pair::from_high(m), Pair::from_signed(e)]);
        let (ends, k) = enclose::<F, Pair<W>>(x, y, Pair::from_signed(self.y.negative));
        round_between::<F, W>(self.negative, ends.map(|end| end.high), k.low, rounding).0
    }
}

/// The bits of x^y, from those of x and y, with no branch.
#[inline(always)]
pub fn power<F: Format, W: Word>(x: W, y: W, rounding: Rounding) -> W {
    let arguments = Arguments::new::<F>(x, y);
    let (is_plain, plain) = arguments.plain;
    is_plain.choose(plain, arguments.in_pairs::<F>(rounding))
}

/// The same, by the first stage that decides it.
#[inline(never)]
pub fn power_in_stages<F: Format, W: Word>(x: W, y: W, rounding: Rounding) -> W {
    let arguments = Arguments::new::<F>(x, y);
    if let (is_plain, plain) = arguments.plain
        && is_plain.low() != 0
    {
        return plain;
    }
    if let Some((p, k)) = exact_power::<F>(x.low(), y.low()) {
        let (top, unit) = (p.ilog2(), W::new(1));
        let (p, k) = (W::new(p.into()) << (W::BITS - 2 - top as usize), k + i64::from(top));
        return round_between::<F, W>(
            arguments.negative,
            [p - unit, p + unit],
            W::new(k as u128),
            rounding,
        )
        .0;
    }
    if W::BITS == 128 {
        let [x, y] = [arguments.x, arguments.y].map(|each| each.normalised::<F>().into());
        let (ends, k) = enclose::<F, W>(x, y, arguments.y.negative);
        let (result, is_sure) = round_between::<F, W>(arguments.negative, ends, k, rounding);
        if is_sure.low() != 0 {
            return result;
        }
    }
    arguments.in_pairs::<F>(rounding)
}
