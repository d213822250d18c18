//! Sets of arguments, which are checked on bit patterns, and so hold no NaN and raise no exception.

use core::marker::PhantomData;

use crate::format::{Format, pattern_of};
use crate::lanes::{Lanes, Stored};

/// The floats whose patterns, with or without the sign, lie in a range.
#[derive(Clone, Copy)]
pub struct Interval<F> {
    /// Whether a float counts by its magnitude.
    pub is_symmetric: bool,
    /// The first pattern.
    pub start: u64,
    /// How many patterns there are.
    pub len: u64,
    float: PhantomData<F>,
}

impl<F: Format> Interval<F> {
    /// No float.
    pub const EMPTY: Self = Self::new(false, 0, 0);

    /// |x| < `bound`. It is quickest if the bound is a float of which only the top 16 bits are set.
    pub const fn below(bound: f64) -> Self {
        Self::magnitudes(0.0, bound)
    }

    /// `least` ≤ |x| < `bound`.
    pub const fn magnitudes(least: f64, bound: f64) -> Self {
        Self::new(true, pattern_of::<F>(least), pattern_of::<F>(bound))
    }

    /// 0 < |x| < `bound`.
    pub const fn tiny(bound: f64) -> Self {
        Self::new(true, 1, pattern_of::<F>(bound))
    }

    /// `least` ≤ x < `bound`, where `least` is +0 or more.
    pub const fn positive(least: f64, bound: f64) -> Self {
        Self::new(false, pattern_of::<F>(least), pattern_of::<F>(bound))
    }

    /// −∞ ≤ x ≤ `greatest`, which is negative.
    pub const fn up_to(greatest: f64) -> Self {
        Self::new(false, pattern_of::<F>(greatest), (F::SIGN | F::INFINITE) + 1)
    }

    const fn new(is_symmetric: bool, start: u64, end: u64) -> Self {
        assert!(start <= end && (end & (F::SIGN - 1)) <= F::INFINITE + 1);
        Self { is_symmetric, start, len: end - start, float: PhantomData }
    }

    /// The part whose patterns are `start` or more.
    #[inline(always)]
    pub const fn from(self, start: u64) -> Self {
        let cut = start.saturating_sub(self.start);
        Self { start: self.start + cut, len: self.len.saturating_sub(cut), ..self }
    }

    /// Whether it holds x.
    #[inline(always)]
    pub fn holds(self, x: F) -> bool {
        let pattern = if self.is_symmetric { x.size_bits() } else { x.pattern() };
        pattern.wrapping_sub(self.start) < self.len
    }

    /// The lanes that it holds.
    #[inline(always)]
    pub fn lanes_inside<V: Lanes<F>>(self, x: V) -> V::Mask {
        let x = if self.is_symmetric { x.abs() } else { x };
        if self.is_symmetric && self.start == 0 {
            return x.lt_bits(x.splat_bits(self.len));
        }
        // With the sign bits flipped, a signed comparison is an unsigned one.
        x.sub_bits(x.splat_bits(self.start ^ F::SIGN)).lt_bits(x.splat_bits(self.len ^ F::SIGN))
    }

    /// Whether it holds every lane. See [`Stored::all_below`] for `admits_nan`.
    #[inline(always)]
    pub fn holds_all<V: Stored<F>>(self, x: V, admits_nan: bool) -> bool {
        if self.is_symmetric && self.start == 0 && self.len.trailing_zeros() >= F::WIDTH - 16 {
            x.all_below(self.len, admits_nan)
        } else {
            V::all(self.lanes_inside(x))
        }
    }
}
