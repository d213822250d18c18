//! The exp family rounded toward zero, from which the other directions follow by one step.
//!
//! A lane is settled only if its result is known to be inexact. An exact result, such as that of
//! zero, and any unusual input are left to the integer path.

use core::marker::PhantomData;

use super::exact::{InRegisters, Sum};
use super::expm1::{self, Enclosure};
use super::power::{self, Base};
use super::step::Step;
use crate::constants::exact::WIDTH_F64;
use crate::float::Format;
use crate::kernel::{Estimate, Kernel};
use crate::lanes::{Lanes, fma};

/// A kernel of the exact tier that can also round toward zero.
pub trait Directed<F: Format>: Kernel<F> {
    /// That result, for inputs within [`Kernel::USUAL`].
    fn inward<V: Lanes<F>>(x: V) -> Estimate<F, V>;
}

/// [`Directed::inward`] as a kernel, which gives NaN where it is in doubt.
pub struct Inward<K>(PhantomData<K>);

impl<F: Format, K: Directed<F>> Kernel<F> for Inward<K> {
    const USUAL: F = K::USUAL;

    #[inline(always)]
    fn estimate<V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V> {
        K::inward(if EDGES { x.keep(x.abs().lt(x.splat(K::USUAL))) } else { x })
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
    const MARGIN: u64 = 16;
    const DROPPED: u64 = (1 << 29) - 1;
    let kept = low.splat_bits(!DROPPED);
    let past_float = V::narrow_bits([low, high]).add_bits(x.splat_bits(MARGIN));
    let is_clear = x.splat_bits(2 * MARGIN).lt_bits(past_float.and_bits(x.splat_bits(DROPPED)));
    Estimate {
        value: V::narrow([low.and_bits(kept), high.and_bits(kept)]),
        settled: Some(V::both(is_clear, x.le(x))),
    }
}

impl<B: Base> Directed<f32> for power::Exact<B> {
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
    #[inline(always)]
    fn inward<V: Lanes<f64>>(x: V) -> Estimate<f64, V> {
        let (step, sum) = B::DOUBLE.best_sum(x);
        from_sum(step, (sum, x.splat(WIDTH_F64)))
    }
}

impl Directed<f32> for expm1::Exact {
    #[inline(always)]
    fn inward<V: Lanes<f32>>(x: V) -> Estimate<f32, V> {
        let [low, high] = x.widen();
        from_wide(x, [expm1::wide(low), expm1::wide(high)])
    }
}

impl Directed<f64> for expm1::Exact {
    #[inline(always)]
    fn inward<V: Lanes<f64>>(x: V) -> Estimate<f64, V> {
        let (step, (sum, margin)) = expm1::enclose(expm1::input::<_, V, false>(x));
        // The proofs are of the margin together with one more rounding, which is smaller.
        from_sum(step, (sum, margin + margin))
    }
}
