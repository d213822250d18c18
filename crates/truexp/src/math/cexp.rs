//! e^(a + ib) = e^a · (cos b + i sin b), as products of correctly rounded factors.
//!
//! Those are within 2 ulp unless they overflow, or land just above a power of two that the true value
//! is below. `docs/accuracy.md` has the argument.

use core::num::Wrapping;

use super::exp::accurate::Power;
use super::exp::constants::accurate::EXP;
use crate::arith::fixed::{Unpacked, Word, round};
use crate::arith::rounding::Rounding;
use crate::format::Format;

/// The products of e^a with the cosine and the sine of b, and whether they need [`mend`].
#[inline(always)]
pub fn products<F: Format>(size: F, [cosine, sine]: [F; 2]) -> ([F; 2], bool) {
    let (re, im) = (size * cosine, size * sine);
    ([re, im], is_doubtful(re) | is_doubtful(im))
}

#[inline(always)]
fn is_doubtful<F: Format>(product: F) -> bool {
    (product.size_bits() >= F::INFINITE) | (product.pattern() & F::FRACTION == 1)
}

/// The result at `[a, b]`, from the cosine and the sine of b, and their products with e^a.
#[cold]
pub fn mend<F: Format>([a, b]: [F; 2], waves: [F; 2], products: [F; 2]) -> [F; 2] {
    let is_finite = |x: F| x.size_bits() < F::INFINITE;
    if !is_finite(b) && a.size_bits() == F::INFINITE {
        // The size is known, though the angle is not.
        let zero = F::from_pattern(b.pattern() & F::SIGN);
        return if a.pattern() == F::INFINITE { [a, products[1]] } else { [F::default(), zero] };
    }
    [0, 1].map(|part| match products[part] {
        _ if waves[part].size_bits() == 0 => b,
        product if !(is_finite(a) && is_finite(b) && is_doubtful(product)) => product,
        _ if F::WIDTH == 32 => by_integers::<F, Wrapping<u64>>(a, waves[part]),
        _ => by_integers::<F, Wrapping<u128>>(a, waves[part]),
    })
}

/// e^a · `wave`, rounded once.
fn by_integers<F: Format, W: Word>(a: F, wave: F) -> F {
    let [a, wave] = [a, wave].map(|x| Unpacked::new::<F>(W::new(x.pattern().into())));
    let (Power { y, k, .. }, (significand, e)) = (Power::new::<F>(&EXP, a), wave.normalised::<F>());
    let (y, k) = (y.mul_high(significand), k + e + W::new(1));
    F::from_pattern(round::<F, W>(wave.negative, y, k, Rounding::Nearest, W::new(0)).low())
}
