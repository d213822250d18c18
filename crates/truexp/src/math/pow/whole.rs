//! Powers that are floats or ties, which no rounding test can pass. Real data is full of them.

use crate::format::Format;

/// A normal number's size as an odd number, and its power of two.
#[inline(always)]
fn odd_part<F: Format>(bits: u64) -> Option<(u64, i64)> {
    let (field, significand) =
        ((bits & !F::SIGN) >> F::FRACTION_BITS, bits & F::FRACTION | F::LEAST_NORMAL);
    let zeros = significand.trailing_zeros();
    let exponent = field as i64 - F::BIAS as i64 - i64::from(F::FRACTION_BITS - zeros);
    (field != 0).then_some((significand >> zeros, exponent))
}

/// p and k with |x|^y = p · 2^k, if y is whole or half, and p has at most one bit more than a float.
/// Both are finite, and neither is zero.
#[inline(always)]
pub fn exact_power<F: Format>(x: u64, y: u64) -> Option<(u64, i64)> {
    let ((mut base, mut k), (odd, shift)) = (odd_part::<F>(x)?, odd_part::<F>(y)?);
    let is_inverse = y & F::SIGN != 0;
    if !(-1..12).contains(&shift) || odd >> 12 != 0 || is_inverse && base != 1 {
        return None;
    }
    if shift < 0 {
        let root = base.isqrt();
        (base, k) = (root * root == base && k % 2 == 0).then_some((root, k / 2))?;
    }
    let count = (odd << shift.max(0)) as u32;
    let (p, k) = (base.checked_pow(count)?, k * i64::from(count));
    (p >> (F::FRACTION_BITS + 2) == 0 && k.abs() < 1200)
        .then_some((p, if is_inverse { -k } else { k }))
}
