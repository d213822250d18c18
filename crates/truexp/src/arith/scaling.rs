//! Products with powers of two that may take or give a subnormal number.
//!
//! None enters or leaves a floating-point operation here. Flush-to-zero therefore changes nothing, and CPUs that
//! are slow on subnormals stay quick.

use super::double_word::DoubleWord;
use crate::format::Format;
use crate::lanes::{Lanes, mul_add};

/// The way from a positive y to y · 2^k, where that may be subnormal or too large.
#[derive(Clone, Copy)]
pub struct Scaling<F: Format, V: Lanes<F>> {
    field: V,
    is_subnormal: V::Mask,
    /// 2^(emin − k) where the result is subnormal, and else zero. Added to y, it makes the sum round where
    /// the result would.
    pub floor: V,
}

impl<F: Format, V: Lanes<F>> Scaling<F, V> {
    /// From k, as an integer in the place of the exponent field, and y as it rounds.
    #[inline(always)]
    pub fn new(field: V, y: V) -> Self {
        let least_normal = y.splat_bits(F::LEAST_NORMAL);
        let is_subnormal = y.add_bits(field).lt_bits(least_normal);
        Self { field, is_subnormal, floor: least_normal.sub_bits(field).keep(is_subnormal) }
    }

    /// The pattern of (`sum` − `floor`) · 2^k, which may lie beyond that of infinity.
    #[inline(always)]
    pub fn pattern(self, sum: V) -> V {
        V::select(self.is_subnormal, sum.sub_bits(self.floor), sum.add_bits(self.field))
    }
}

/// The sum of y and a floor, and the bound on its error, which has one more rounding.
#[inline(always)]
pub fn raise<V: Lanes<f64>>((y, margin): (DoubleWord<V>, V), floor: V) -> (DoubleWord<V>, V) {
    (y.plus_greater(floor), mul_add(floor.abs(), 2.0 * f64::EPSILON * f64::EPSILON, margin))
}

/// A factor by which some lanes are too large, so that their subnormal numbers, and the rounding errors of
/// those, are normal.
#[derive(Clone, Copy)]
pub struct Lift<V> {
    /// Its exponent, or zero, in the place of the exponent field.
    pub field: V,
}

impl<V: Copy> Lift<V> {
    /// In the lanes where the mask is true. `lanes` are any of that kind.
    #[inline(always)]
    pub fn only_in<F: Format>(mask: V::Mask, lanes: V) -> Self
    where
        V: Lanes<F>,
    {
        let octaves = 3 * (u64::from(F::FRACTION_BITS) + 1);
        Self { field: lanes.splat_bits(octaves << F::FRACTION_BITS).keep(mask) }
    }

    /// The product with a magnitude, which is exact.
    #[inline(always)]
    pub fn applied<F: Format>(self, size: V) -> V
    where
        V: Lanes<F>,
    {
        let least_normal = size.splat_bits(F::LEAST_NORMAL);
        let is_subnormal = size.lt_bits(least_normal);
        let floor = least_normal.keep(is_subnormal);
        size.or_bits(floor).add_bits(self.field) - floor.add_bits(self.field).keep(is_subnormal)
    }

    /// [`Lift::field`] for its reciprocal.
    #[inline(always)]
    pub fn inverse<F: Format>(self) -> V
    where
        V: Lanes<F>,
    {
        self.field.splat_bits(0).sub_bits(self.field)
    }

    /// The way back down, for a positive y.
    #[inline(always)]
    pub fn scaling<F: Format>(self, y: V) -> Scaling<F, V>
    where
        V: Lanes<F>,
    {
        Scaling::new(self.inverse(), y)
    }

    /// The quotient of a finite y, which rounds if it is subnormal.
    #[inline(always)]
    pub fn undone<F: Format>(self, y: V) -> V
    where
        V: Lanes<F>,
    {
        let scaling = self.scaling(y.abs());
        scaling.pattern(y.abs() + scaling.floor).or_bits(y.sign_bit())
    }
}
