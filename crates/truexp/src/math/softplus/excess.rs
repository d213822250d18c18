//! A number plus ln(1 + e), for an e up to 1.

use super::constants::polynomials::{P_F32, P_F64};
use crate::arith::double_word::{DoubleWord, two_sum};
use crate::arith::poly::horner;
use crate::arith::tangent::plus_product;
use crate::format::Format;
use crate::lanes::{Lanes, fma};

/// ln(1 + e) = `line` + s · `rest` + `slip`.
pub struct Excess<V> {
    /// e − e²/2, of the high word.
    pub line: DoubleWord<V>,
    /// e / (2 + e).
    pub s: V,
    /// e²/2 + s² · P(s²).
    pub rest: V,
    /// What the low word adds.
    pub slip: V,
}

impl<V: Copy> Excess<V> {
    /// `f` is e's high word, or zero where the powers of that no longer count.
    #[inline(always)]
    pub fn new<F: Format>(e: DoubleWord<V>, f: V) -> Self
    where
        V: Lanes<F>,
    {
        let (s, half) = (f / (f + f.number(2.0)), f * f.number(-0.5));
        let p = if const { F::WIDTH == 32 } {
            horner(s * s, &P_F32.map(|c| F::nearest(c.into())))
        } else {
            horner(s * s, &P_F64.map(F::nearest))
        };
        let rest = fma(s * s, p, -(half * f));
        Self { line: plus_product(e.hi, half, f), s, rest, slip: fma(half, e.lo, e.lo) }
    }

    /// Its sum with `max`, of which only the last step rounds much.
    #[inline(always)]
    pub fn plus<F: Format>(self, max: V) -> V
    where
        V: Lanes<F>,
    {
        let sum = two_sum(max, self.line.hi);
        sum.hi + self.low_word(sum.lo)
    }

    /// All but the line's high word, plus what a sum with that has lost.
    #[inline(always)]
    pub fn low_word<F: Format>(self, lost: V) -> V
    where
        V: Lanes<F>,
    {
        fma(self.s, self.rest, lost + (self.line.lo + self.slip))
    }
}
