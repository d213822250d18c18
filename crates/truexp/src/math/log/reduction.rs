//! The first step of every logarithm: x = 2^e · m.

use core::marker::PhantomData;

use super::functions::{E, Logarithm};
use crate::format::{Format, pattern_of, power_of_two};
use crate::lanes::{Lanes, fma};

/// An x in the fast domain, which stands for x · 2^`octaves`.
#[derive(Clone, Copy)]
pub struct Argument<V> {
    /// What to evaluate.
    pub x: V,
    /// In the unit of [`Split::e`].
    pub octaves: Option<V>,
}

impl<V> Argument<V> {
    /// With zero in place of a tiny x for log1p. Its powers would underflow, and flush-to-zero could touch it.
    #[inline(always)]
    pub fn sifted<L: Logarithm, F: Format>(self) -> Self
    where
        V: Lanes<F>,
    {
        if const { L::ADDS_ONE } {
            Self { x: self.x.keep(is_past_tiny(self.x)), ..self }
        } else {
            self
        }
    }
}

impl<V> From<V> for Argument<V> {
    #[inline(always)]
    fn from(x: V) -> Self {
        Self { x, octaves: None }
    }
}

/// What an exponent of 1 is held as: that bit of a pattern, read as an integer.
pub const fn octave<F: Format>() -> f64 {
    power_of_two(F::FRACTION_BITS as i32)
}

/// A factor for [`Split::e`], from one for the exponent itself.
#[inline(always)]
pub fn per_octave<F: Format>(factor: F) -> F {
    factor * F::nearest(const { 1.0 / octave::<F>() })
}

/// 2^e · m.
#[derive(Clone, Copy)]
pub struct Split<F, V> {
    /// e times [`octave`].
    pub e: V,
    /// In an octave around 1.
    pub m: V,
    /// A pattern whose fraction bits say how far m is through its octave.
    pub place: V,
    /// What came off the exponent field.
    field: V,
    float: PhantomData<F>,
}

impl<F: Format, V: Lanes<F>> Split<F, V> {
    /// Splits a function's argument, or 1 + x as it rounds, with `start` ≤ m < 2 · `start`.
    #[inline(always)]
    pub fn new<L: Logarithm>(Argument { x, octaves }: Argument<V>, start: f64) -> Self {
        let x = if const { L::ADDS_ONE } { x.number(1.0) + x } else { x };
        let place = x.sub_bits(x.splat_bits(pattern_of::<F>(start)));
        let field = place.and_bits(x.splat_bits(!F::FRACTION));
        let e = field.integer_value();
        let e = if let Some(octaves) = octaves { e + octaves } else { e };
        Self { e, m: x.sub_bits(field), place, field, float: PhantomData }
    }

    /// `factor` times the power of two that made m.
    #[inline(always)]
    pub fn scaled(self, factor: V) -> V {
        factor.sub_bits(self.field)
    }

    /// e, and f = m − 1, for the tiers with no table. For log1p, `start` is 3/4, which makes f exact unless
    /// x is so large that 1 no longer counts.
    #[inline(always)]
    pub fn around_one<L: Logarithm>(argument: Argument<V>, start: f64) -> (V, V) {
        let (x, one) = (argument.x, argument.x.number(1.0));
        if const { !L::ADDS_ONE } {
            let split = Self::new::<L>(argument, start);
            return (split.e, split.m - one);
        }
        // Just below 3/2, 1 + x would round up into the next octave, where f loses a bit. With both
        // moved by ε, the rounding changes sides exactly at 3/4 and 3/2.
        let epsilon = const { 1.0 / octave::<F>() };
        let factor = x.number(1.0 + epsilon);
        let split =
            Self::new::<E>(Argument { x: fma(x, factor, factor), ..argument }, start + epsilon);
        let scale = split.scaled(one);
        (split.e, fma(x, scale, scale - one))
    }
}

/// Where x is large enough to evaluate. Below that, ln(1 + x) rounds to x.
#[inline(always)]
pub fn is_past_tiny<F: Format, V: Lanes<F>>(x: V) -> V::Mask {
    x.number(const { power_of_two(-(F::FRACTION_BITS as i32) - 5) }).lt_bits(x.abs())
}
