//! The one logarithm that a row needs. It uses no FMA and no library, so its bits are fixed.

use core::f64::consts::{FRAC_1_SQRT_2, LN_2};

/// ln x within a relative 2ε, for a finite x of at least 1, or NaN.
#[inline(always)]
pub fn ln(x: f64) -> f64 {
    // x = 2^k · m, with m between √½ and √2.
    let k = x.to_bits().wrapping_sub(FRAC_1_SQRT_2.to_bits()) >> 52;
    let f = f64::from_bits(x.to_bits().wrapping_sub(k << 52)) - 1.0;

    // ln m = 2 atanh s = f − s·(f − 2s²·(1/3 + s²/5 + …)), with s = f / (2 + f).
    let s = f / (2.0 + f);
    let (s2, s4) = (s * s, (s * s) * (s * s));
    let (mut even, mut odd) = (0.0, 0.0);
    for pair in (0..5).rev() {
        even = even * s4 + 2.0 / f64::from(4 * pair + 3);
        odd = odd * s4 + 2.0 / f64::from(4 * pair + 5);
    }
    if x.is_nan() { x } else { k as i32 as f64 * LN_2 + (f - s * (f - s2 * (even + s2 * odd))) }
}
