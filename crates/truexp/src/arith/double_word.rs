//! Double words, and the error-free transformations that make them.

use core::ops::{Add, Sub};

use crate::format::Format;
use crate::lanes::{Lanes, fma};

/// hi + lo, unevaluated. lo is small beside hi, but need not be within its last place.
#[derive(Clone, Copy, Default)]
pub struct DoubleWord<T> {
    /// The bulk.
    pub hi: T,
    /// The rest.
    pub lo: T,
}

/// A float, or lanes of them.
pub trait Addend: Copy + Add<Output = Self> + Sub<Output = Self> {}

impl<T: Copy + Add<Output = T> + Sub<Output = T>> Addend for T {}

/// a + b, exactly: Knuth's 2Sum.
#[inline(always)]
pub fn two_sum<T: Addend>(a: T, b: T) -> DoubleWord<T> {
    let hi = a + b;
    let b_part = hi - a;
    DoubleWord { hi, lo: (a - (hi - b_part)) + (b - b_part) }
}

/// a + b, exactly, if a is zero or its exponent is at least b's: Dekker's Fast2Sum.
#[inline(always)]
pub fn fast_two_sum<T: Addend>(a: T, b: T) -> DoubleWord<T> {
    let hi = a + b;
    DoubleWord { hi, lo: (a - hi) + b }
}

/// a · b, exactly, unless the error underflows: 2Prod.
#[inline(always)]
pub fn two_product<F: Format, V: Lanes<F>>(a: V, b: V) -> DoubleWord<V> {
    let hi = a * b;
    DoubleWord { hi, lo: fma(a, b, -hi) }
}

impl<T: Addend> DoubleWord<T> {
    /// The nearest float.
    #[inline(always)]
    pub fn rounded(self) -> T {
        self.hi + self.lo
    }

    /// The sum with a float. Only the low word rounds.
    #[inline(always)]
    pub fn plus(self, value: T) -> Self {
        let sum = two_sum(self.hi, value);
        Self { hi: sum.hi, lo: self.lo + sum.lo }
    }

    /// [`DoubleWord::plus`], for a value that [`fast_two_sum`] can take first.
    #[inline(always)]
    pub fn plus_greater(self, value: T) -> Self {
        let sum = fast_two_sum(value, self.hi);
        Self { hi: sum.hi, lo: sum.lo + self.lo }
    }

    /// [`DoubleWord::plus`], for a value that [`fast_two_sum`] can take second.
    #[inline(always)]
    pub fn plus_smaller(self, value: T) -> Self {
        Self { hi: value, lo: self.lo }.plus_greater(self.hi)
    }

    /// The sum with another double word. Only the low word rounds.
    #[inline(always)]
    pub fn plus_double_word(self, other: Self) -> Self {
        Self { hi: self.hi, lo: self.lo + other.lo }.plus(other.hi)
    }
}

impl<V> DoubleWord<V> {
    /// `yes` where the mask is true, and `no` elsewhere.
    #[inline(always)]
    pub fn select<F: Format>(mask: V::Mask, yes: Self, no: Self) -> Self
    where
        V: Lanes<F>,
    {
        Self { hi: V::select(mask, yes.hi, no.hi), lo: V::select(mask, yes.lo, no.lo) }
    }

    /// The quotient by a float. hi is within an ulp of it if `self` is normalised.
    #[inline(always)]
    pub fn over<F: Format>(self, divisor: V) -> Self
    where
        V: Lanes<F>,
    {
        let hi = self.hi / divisor;
        Self { hi, lo: (fma(-hi, divisor, self.hi) + self.lo) / divisor }
    }
}
