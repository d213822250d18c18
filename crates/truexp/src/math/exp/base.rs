//! What the kernels need to know of a base b.

use crate::format::Format;
use crate::kernel::Function;

/// The function b^x, for one type.
pub trait Base<F: Format>: Function + Copy + Default + Send + Sync {
    /// Its constants.
    const CONSTANTS: BaseConstants<F>;
    /// Whether b is e, so that r needs no factor.
    const IS_E: bool;
    /// Whether b is 2, so that x − n is exact.
    const IS_TWO: bool;
}

/// What the widened route needs besides.
pub trait WidenedBase: Base<f32> + Base<f64> {
    /// log2 b in two parts, of which the first has an exact product with an f32.
    const LOG2: [f64; 2];
    /// The inputs whose results lie too near a tie for f64, each with its result. The sweep shows
    /// that there are no others.
    const EXCEPTIONAL_CASES: &[[f32; 2]];
}

/// The constants of a base b, for one type.
pub struct BaseConstants<F> {
    /// log2 b.
    pub log2_b: F,
    /// ln2_hi and ln2_lo, with ln 2 = ln2_hi · ln b + ln2_lo.
    pub ln2: [F; 2],
    /// The same, with an ln2_hi so short that an f64 holds its product with n.
    pub short_ln2: [F; 2],
    /// ln b in two parts.
    pub ln_b: [F; 2],
    /// The same, with 26 bits at most in the first.
    pub short_ln_b: [F; 2],
    /// Below this magnitude of x, the result and 2^k are normal.
    pub fast_below: f64,
    /// Where results leave the normal range.
    pub thresholds: Thresholds,
}

/// The inputs at which a function's results leave the normal range.
#[derive(Clone, Copy)]
pub struct Thresholds {
    /// An input whose result has reached its limit, and which the kernels can still reduce.
    pub vanishing: f64,
    /// The least input whose result is normal.
    pub first_normal: f64,
    /// The greatest input whose result is finite.
    pub last_finite: f64,
}
