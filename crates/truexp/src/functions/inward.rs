//! The exp family rounded toward zero, from which the other directions follow by one step.
//!
//! A lane is settled only if its result is known to be inexact. An exact result, such as that of
//! zero, and one near the ends of the normal range are left to the integer path.

use core::marker::PhantomData;

use super::edges::Limits;
use super::exact::{InRegisters, Sum};
use super::exp::E;
use super::expm1::{self, Enclosure};
use super::power::{self, Base};
use super::step::Step;
use super::widened;
use crate::constants::exact::WIDTH_F64;
use crate::float::Format;
use crate::kernel::{Estimate, Kernel};
use crate::lanes::{Lanes, fma};

/// A kernel of the exact tier that can also round toward zero.
pub trait Directed<F: Format>: Kernel<F> {
    /// Up to `vanishing` the result is next to [`Directed::LEAST`], and past `last_finite` it overflows.
    const LIMITS: Limits<F>;
    /// The result for −∞.
    const LEAST: f64 = 0.0;

    /// That result, for inputs within [`Kernel::USUAL`].
    fn inward<V: Lanes<F>>(x: V) -> Estimate<F, V>;
}

/// [`Directed::inward`] as a kernel, which gives NaN where it is in doubt.
pub struct Inward<K>(PhantomData<K>);

impl<F: Format, K: Directed<F>> Kernel<F> for Inward<K> {
    const USUAL: F = K::USUAL;

    #[inline(always)]
    fn estimate<V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V> {
        if !EDGES {
            return K::inward(x);
        }
        let (least, infinity) = (F::nearest(K::LEAST), F::nearest(f64::INFINITY));
        let inside = |limit: F| F::from_pattern(limit.pattern().saturating_sub(1));
        let between =
            V::both(x.splat(K::LIMITS.vanishing).lt(x), x.le(x.splat(K::LIMITS.last_finite)));
        // Zero is always in doubt, and −1.5 never is.
        let usual = x.keep(x.abs().lt(x.splat(K::USUAL)));
        let Estimate { value, settled } =
            K::inward(V::select(between, usual, x.splat(F::nearest(-1.5))));
        let is_negative = x.lt(x.splat_bits(0));
        let outside = V::select(
            x.abs().lt(x.splat(infinity)),
            V::select(is_negative, x.splat(inside(least)), x.splat(inside(infinity))),
            V::select(is_negative, x.splat(least), x + infinity),
        );
        Estimate { value: V::select(between, value, outside), settled }
    }

    #[inline(always)]
    fn settle(_: F) -> F {
        F::nearest(f64::NAN)
    }
}

/// From a sum, and a bound on its error.
#[inline(always)]
fn from_sum<F: Format, V: Lanes<F>, const N: usize>(
    step: Step<F, V, N>,
    (Sum { hi, lo }, margin): Enclosure<V>,
) -> Estimate<F, V> {
    let y = hi + lo;
    let rest = (hi - y) + lo; // Exact.
    // The sum of two patterns has its sign bit set if one of them has.
    let overshot = y.and_bits(y.splat_bits(F::SIGN)).add_bits(rest).shr_bits(F::WIDTH - 1);
    Estimate { value: step.scale(y).sub_bits(overshot), settled: Some(margin.lt(rest.abs())) }
}

/// From f64 results that are right to a few of their own ulps.
#[inline(always)]
fn from_wide<V: Lanes<f32>>(x: V, [low, high]: [V::Wide; 2]) -> Estimate<f32, V> {
    let kept = low.splat_bits(!widened::DROPPED);
    let is_clear = widened::is_clear::<V>([low, high], 0, 16);
    Estimate {
        value: V::narrow([low.and_bits(kept), high.and_bits(kept)]),
        settled: Some(V::both(is_clear, x.le(x))),
    }
}

impl<B: Base> Directed<f32> for power::Exact<B> {
    const LIMITS: Limits<f32> = B::SINGLE.limits;

    #[inline(always)]
    fn inward<V: Lanes<f32>>(x: V) -> Estimate<f32, V> {
        if const { V::FUSED && V::REGISTER_TABLE >= 8 } {
            let (step, sum) = B::SINGLE.sum::<InRegisters, 8, V>(x);
            // The sweep shows that this is wide enough.
            from_sum(step, (sum, fma(sum.lo.abs(), 4.0 * f32::EPSILON, 1.0 / (1u64 << 39) as f32)))
        } else {
            let [low, high] = x.widen();
            from_wide(x, [power::wide::<B, _>(low), power::wide::<B, _>(high)])
        }
    }
}

impl<B: Base> Directed<f64> for power::Exact<B> {
    const LIMITS: Limits<f64> = B::DOUBLE.limits;

    #[inline(always)]
    fn inward<V: Lanes<f64>>(x: V) -> Estimate<f64, V> {
        let (step, sum) = B::DOUBLE.best_sum(x);
        from_sum(step, (sum, x.splat(WIDTH_F64)))
    }
}

impl Directed<f32> for expm1::Exact {
    const LIMITS: Limits<f32> = Limits { vanishing: expm1::VANISHING, ..E::SINGLE.limits };
    const LEAST: f64 = -1.0;

    #[inline(always)]
    fn inward<V: Lanes<f32>>(x: V) -> Estimate<f32, V> {
        let [low, high] = x.widen();
        from_wide(x, [expm1::wide(low), expm1::wide(high)])
    }
}

impl Directed<f64> for expm1::Exact {
    const LIMITS: Limits<f64> = Limits { vanishing: expm1::VANISHING as f64, ..E::DOUBLE.limits };
    const LEAST: f64 = -1.0;

    #[inline(always)]
    fn inward<V: Lanes<f64>>(x: V) -> Estimate<f64, V> {
        let (step, (sum, margin)) = expm1::enclose(expm1::input::<_, V, false>(x));
        // The proofs are of the margin together with one more rounding, which is smaller.
        from_sum(step, (sum, margin + margin))
    }
}
