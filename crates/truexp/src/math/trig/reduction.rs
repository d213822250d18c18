//! Cody and Waite's reduction: x less a multiple of π/2, which is held in three parts.

use super::constants::reduction::{
    HALF_PI_F32, HALF_PI_F64, HALF_PI_PIECES, PERIOD, PERIOD_LACK, TWO_OVER_PI,
};
use super::functions::Wave;
use crate::arith::double_word::two_sum;
use crate::arith::shifter;
use crate::format::{Format, power_of_two};
use crate::lanes::{Lanes, fma};

/// From here on, every tier needs Payne and Hanek's reduction, and is correctly rounded.
pub const HUGE: f64 = power_of_two(30);

/// From here on, a reduction in f32 needs a [`Fold`] first.
pub const LARGE: f64 = power_of_two(17);

/// x = n · π/2 + `r` − `excess`.
#[derive(Clone, Copy)]
pub struct Reduced<V> {
    /// n plus a shifter, so that its low bits hold n.
    pub z: V,
    /// The bulk.
    pub r: V,
    /// Within half an ulp of r, but for what n times the third part of π/2 adds.
    pub excess: V,
}

/// [`Reduced::z`], with n a multiple of 2^-`places`.
#[inline(always)]
pub fn count<F: Format, V: Lanes<F>>(x: V, places: u32) -> V {
    fma(x, F::nearest(TWO_OVER_PI), F::nearest(shifter::<F>(places)))
}

/// The reduction, with the same bits on every machine.
#[inline(always)]
pub fn reduce<F: Format, V: Lanes<F>>(x: V, places: u32) -> Reduced<V> {
    reduce_by(x, count(x, places), places)
}

/// The same, from its [`count`].
#[inline(always)]
pub fn reduce_by<F: Format, V: Lanes<F>>(x: V, z: V, places: u32) -> Reduced<V> {
    let [first, second, third] = const {
        let [a, b, c] = HALF_PI_F32;
        if F::WIDTH == 32 { [a as f64, b as f64, c as f64] } else { HALF_PI_F64 }
    };
    let (n, second) = (z - F::nearest(shifter::<F>(places)), F::nearest(second));
    // The first step is exact, and so is r's difference from it.
    let rough = fma(n, F::nearest(-first), x);
    let r = rough - n * second;
    Reduced { z, r, excess: fma(n, F::nearest(third), fma(n, second, r - rough)) }
}

/// The reduction without FMA, and a number that is 2^53 times as large as the error that this adds.
#[inline(always)]
pub fn reduce_unfused<V: Lanes<f64>>(x: V, places: u32) -> (Reduced<V>, V) {
    let ([a, b, c], [_, second, third]) = (HALF_PI_PIECES, HALF_PI_F64);
    let z = x * TWO_OVER_PI + shifter::<f64>(places);
    let n = z - shifter::<f64>(places);
    let (rough, product) = (x - n * a - n * b - n * c, n * second);
    let r = rough - product;
    (Reduced { z, r, excess: (r - rough) + product + n * third }, product.abs())
}

/// What [`nearest_zero`] wants added to x/π.
#[inline(always)]
pub fn addend<G: Wave, F: Format>() -> F {
    F::nearest(const { if G::IS_COSINE { 0.5 } else { shifter::<F>(0) } })
}

/// The n for which n·π is the function's nearest zero, and a sign bit if it falls there.
#[inline(always)]
pub fn nearest_zero<G: Wave, F: Format, V: Lanes<F>>(sum: V) -> (V, V) {
    let shifter = F::nearest(const { shifter::<F>(0) });
    let z = if const { G::IS_COSINE } { sum + shifter } else { sum };
    let n = z - shifter;
    (if const { G::IS_COSINE } { n - F::nearest(0.5) } else { n }, z.shl_bits(F::WIDTH - 1))
}

/// An f32 below [`HUGE`], less whole periods. A period is a float that is very nearly a whole number of
/// turns, so this is exact, and what the periods lack is under 2^-11 in all.
#[derive(Clone, Copy)]
pub struct Fold<V> {
    /// Within half a period, which is a little more than [`LARGE`].
    pub x: V,
    /// Zero if x was so already.
    periods: V,
}

impl<V: Lanes<f32>> Fold<V> {
    /// Folds x.
    #[inline(always)]
    pub fn new(x: V) -> Self {
        let shifter = const { shifter::<f32>(0) as f32 };
        let periods = fma(x, 1.0 / PERIOD, shifter) - shifter;
        Self { x: fma(periods, -PERIOD, x), periods }
    }

    /// A remainder of the folded x, as one of the given x.
    #[inline(always)]
    pub fn mend(self, r: V) -> V {
        fma(self.periods, -PERIOD_LACK[0], r)
    }

    /// The same in two words.
    #[inline(always)]
    pub fn mend_both(self, Reduced { z, r, excess }: Reduced<V>) -> Reduced<V> {
        let ([high, low], periods) = (PERIOD_LACK, self.periods);
        let gain = periods * -high;
        let sum = two_sum(r, gain);
        let lost = fma(periods, low, fma(periods, high, gain));
        Reduced { z, r: sum.hi, excess: (excess + lost) - sum.lo }
    }

    /// The lanes in which a mended remainder is at least `part` of what the periods lack. In the others,
    /// too much of it may have cancelled.
    #[inline(always)]
    pub fn is_clear(self, r: V, part: f32) -> V::Mask {
        fma(self.periods.abs(), part * PERIOD_LACK[0].abs(), -f32::MIN_POSITIVE).lt_bits(r.abs())
    }
}
