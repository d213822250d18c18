//! f32 by way of f64. Each function takes one division, and no table.

use core::f64::consts::LOG2_E;

use super::constants::single::*;
use crate::arith::poly::{contractible, horner};
use crate::arith::shifter;
use crate::format::Format;
use crate::lanes::{Lanes, mul_add_or_fma};
use crate::math::exp::reduction::Exponent;

/// How far, in its own ulps, erf may lie from the true value. The sweep shows that this is enough.
pub const ERF_ULPS: u64 = 3 << 15;
/// The same for erfc.
pub const ERFC_ULPS: u64 = 1 << 14;

/// erf x, up to where it has settled.
#[inline(always)]
pub fn erf<V: Lanes<f64>>(x: V) -> V {
    let square = contractible(x * x);
    x * horner(square, &ERF_TOP).0 / horner(square, &ERF_BOTTOM).0
}

/// erfc x, as far as [`VANISHING`] on either side. `FAST` has fewer terms, and the same bits everywhere.
#[inline(always)]
pub fn erfc<const FAST: bool, V: Lanes<f64>>(x: V) -> V {
    // e^(−x²) = 2^(n + f), and 2^f = (even + f · odd) / (even − f · odd).
    let (size, square) = (x.abs(), x * x);
    let z = mul_add_or_fma::<FAST, _, _, _, _>(square, -LOG2_E, const { shifter::<f64>(0) });
    let n = Exponent::held_by::<1>(z);
    let f = mul_add_or_fma::<FAST, _, _, _, _>(square, -LOG2_E, -n.n);
    let [even, odd, top, bottom] = if const { FAST } {
        [
            horner(f * f, &FAST_POWER_TOP),
            horner(f * f, &FAST_POWER_BOTTOM),
            horner(size, &FAST_ERFC_TOP),
            horner(size, &FAST_ERFC_BOTTOM),
        ]
    } else {
        let (size, square) = (contractible(size), contractible(f * f));
        [
            horner(square, &POWER_TOP).0,
            horner(square, &POWER_BOTTOM).0,
            horner(size, &ERFC_TOP).0,
            horner(size, &ERFC_BOTTOM).0,
        ]
    };
    let (top, bottom) = (top * (even + f * odd), bottom * (even - f * odd));
    // erfc(−x) = 2 − erfc x. Half of the sign bit is the pattern of 2.
    let power = z.shl_bits(f64::FRACTION_BITS).add_bits(x.sign_bit().or_bits(x.number(1.0)));
    mul_add_or_fma::<FAST, _, _, _, _>(top / bottom, power, x.sign_bit().shr_bits(1))
}
