//! Sets of arguments, which are checked on bit patterns, and so raise no exception.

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
    /// Every pattern, sign included, is below this one too. That cuts off negative floats.
    pub ceiling: Option<u64>,
    float: PhantomData<F>,
}

impl<F: Format> Interval<F> {
    /// No float.
    pub const EMPTY: Self = Self::new(false, 0, 0);

    /// Every float but the NaNs.
    pub const NUMBERS: Self = Self::new(true, 0, F::INFINITE + 1);

    /// −∞ < x < 0.
    pub const NEGATIVE: Self = Self::new(false, F::SIGN + 1, F::SIGN | F::INFINITE);

    /// The signalling NaNs, which only this holds.
    pub const SIGNALLING: Self = Self::new(true, F::INFINITE + 1, F::QUIET_NAN);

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

    /// `floor` < x < `bound`, where `floor` is negative and the smaller in magnitude.
    pub const fn between(floor: f64, bound: f64) -> Self {
        Self { ceiling: Some(pattern_of::<F>(floor)), ..Self::below(bound) }
    }

    const fn new(is_symmetric: bool, start: u64, end: u64) -> Self {
        assert!(start <= end && (end & (F::SIGN - 1)) <= F::QUIET_NAN);
        Self { is_symmetric, start, len: end - start, ceiling: None, float: PhantomData }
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
            && !matches!(self.ceiling, Some(ceiling) if x.pattern() >= ceiling)
    }

    /// The lanes that it holds.
    #[inline(always)]
    pub fn lanes_inside<V: Lanes<F>>(self, x: V) -> V::Mask {
        let counted = if self.is_symmetric { x.abs() } else { x };
        let inside = if self.is_symmetric && self.start == 0 {
            counted.lt_bits(x.splat_bits(self.len))
        } else {
            are_among(counted, self.start, self.len)
        };
        if let Some(ceiling) = self.ceiling {
            V::both(inside, are_among(x, 0, ceiling))
        } else {
            inside
        }
    }

    /// Whether it holds every lane. See [`Stored::all_below`] for `admits_nan`.
    #[inline(always)]
    pub fn holds_all<V: Stored<F>>(self, x: V, admits_nan: bool) -> bool {
        let ceiling = self.ceiling.unwrap_or(0);
        if (self.len | ceiling).trailing_zeros() < F::WIDTH - 16
            || self.is_symmetric && self.start != 0
        {
            V::all(self.lanes_inside(x))
        } else if self.is_symmetric {
            x.all_below(self.len, admits_nan) & (ceiling == 0 || x.all_patterns_below(ceiling))
        } else {
            x.sub_bits(x.splat_bits(self.start)).all_patterns_below(self.len)
        }
    }
}

/// The lanes whose pattern is one of `len` from `start` on.
#[inline(always)]
fn are_among<F: Format, V: Lanes<F>>(x: V, start: u64, len: u64) -> V::Mask {
    // With the sign bits flipped, a signed comparison is an unsigned one.
    x.sub_bits(x.splat_bits(start ^ F::SIGN)).lt_bits(x.splat_bits(len ^ F::SIGN))
}
