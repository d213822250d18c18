//! From a float's bits to integers, and back.

use super::word::Word;
use crate::arith::rounding::Rounding;
use crate::format::Format;

/// The fields of a float. Each truth value is a mask of all ones or of zeros.
#[derive(Clone, Copy)]
pub struct Unpacked<W> {
    pub bits: W,
    pub negative: W,
    pub zero: W,
    /// Infinite or NaN.
    pub not_finite: W,
    pub nan: W,
    /// The exponent field, or 1 if that is 0.
    pub field: W,
    /// With the leading one of a normal number at the top of the word.
    pub significand: W,
}

/// The bits of +∞.
#[inline(always)]
fn infinity<F: Format, W: Word>() -> W {
    W::new(F::INFINITE.into())
}

impl<W: Word> Unpacked<W> {
    #[inline(always)]
    pub fn new<F: Format>(bits: W) -> Self {
        let fraction_bits = F::FRACTION_BITS as usize;
        let size = bits & W::new((F::SIGN - 1).into());
        let field = size >> fraction_bits;
        let subnormal = field.is_zero();
        Self {
            bits,
            negative: (bits << (W::BITS - F::WIDTH as usize)).sign(),
            zero: size.is_zero(),
            not_finite: !size.below(infinity::<F, W>()),
            nan: infinity::<F, W>().below(size),
            field: field - subnormal,
            significand: (size << (W::BITS - 1 - fraction_bits))
                | (W::leading(1 << 127) & !subnormal),
        }
    }

    /// The significand with its first one at the top, and the power of two that this stands for.
    #[inline(always)]
    pub fn normalised<F: Format>(self) -> (W, W) {
        let zeros = self.significand.leading_zeros();
        (self.significand.shl_by(zeros), self.field - W::new(F::BIAS.into()) - zeros)
    }

    /// `result`, or a quiet NaN where `invalid`.
    #[inline(always)]
    pub fn nan_if<F: Format>(self, invalid: W, result: W) -> W {
        invalid.choose(self.bits | W::new(F::QUIET_NAN.into()), result)
    }
}

/// The bits of the float for ±y · 2^(k − (W−2)), where y was rounded down from a number that is
/// neither a float nor midway between two. Where `to_nearest`, that overrides `rounding`.
#[inline(always)]
pub fn round<F: Format, W: Word>(negative: W, y: W, k: W, rounding: Rounding, to_nearest: W) -> W {
    let fraction_bits = F::FRACTION_BITS as usize;
    let zeros = y.leading_zeros();
    // The exponent field less one, since the leading bit will add one. Negative if subnormal.
    let field = k + W::new(F::BIAS.into()) - zeros;
    let spare_bits = W::new((W::BITS - 2 - fraction_bits) as u128);
    let halves = y.shl_by(zeros).shr_by(spare_bits - (field & field.sign()));

    let [none, one, two] = [0, 1, 2].map(W::new);
    let carry = match rounding {
        Rounding::Nearest => one,
        Rounding::Up => to_nearest.choose(one, two & !negative),
        Rounding::Down => to_nearest.choose(one, two & negative),
        Rounding::TowardZero => one & to_nearest,
    };
    let size = ((field & !field.sign()) << fraction_bits) + ((halves + carry) >> 1);
    let greatest =
        infinity::<F, W>() + if rounding == Rounding::Nearest { none } else { carry.is_zero() };
    size.below(greatest).choose(size, greatest) | (negative & W::new(F::SIGN.into()))
}

/// [`round`] for a number between two such y, and whether they round alike. If they do not, the number is
/// taken to be the float or the tie that parts them.
#[inline(always)]
pub fn round_between<F: Format, W: Word>(
    negative: W,
    y: [W; 2],
    k: W,
    rounding: Rounding,
) -> (W, W) {
    let inner = round::<F, W>(negative, y[0], k, rounding, W::new(0));
    let outer = round::<F, W>(negative, y[1], k, rounding, W::new(0));
    let takes_inner = match rounding {
        Rounding::Nearest => (outer << (W::BITS - 1)).sign(),
        Rounding::Up => !negative,
        Rounding::Down => negative,
        Rounding::TowardZero => W::new(0),
    };
    (takes_inner.choose(inner, outer), (inner ^ outer).is_zero())
}
