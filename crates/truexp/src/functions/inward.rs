//! The exp family rounded toward zero, from which the other directions follow by one step.
//!
//! A lane is settled only if its result is known to be inexact. An exact result, such as that of
//! zero, is left to the integer path.

use core::marker::PhantomData;

use super::edges::Input;
use super::exact::{Sum, raise};
use super::exp::E;
use super::expm1::{self, Enclosure};
use super::grids::InRegisters;
use super::power::{self, Base};
use super::step::Step;
use super::widened;
use crate::constants::exact::WIDTH_F64;
use crate::float::Format;
use crate::kernel::{Estimate, Kernel};
use crate::lanes::{Lanes, fma, mul_add};

/// A kernel of the exact tier that can also round toward zero.
pub trait Directed<F: Format>: Kernel<F> {
    /// The greatest input whose result is finite.
    const LAST_FINITE: F;
    /// Whether its [`Kernel::PLATEAU`] is at zero, and so is one for rounding toward zero too.
    const VANISHES: bool = true;

    /// That result. With `EDGES`, x lies above [`Kernel::PLATEAU`] and does not overflow.
    fn inward<V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V>;
}

/// [`Directed::inward`] as a kernel, which gives NaN where it is in doubt.
pub struct Inward<K>(PhantomData<K>);

impl<F: Format, K: Directed<F>> Kernel<F> for Inward<K> {
    const USUAL: F = K::USUAL;
    const PLATEAU: Option<[F; 2]> = if K::VANISHES { K::PLATEAU } else { None };
    const STAND_IN: f64 = -1.5;

    #[inline(always)]
    fn estimate<V: Lanes<F>, const EDGES: bool>(x: V) -> Estimate<F, V> {
        if !EDGES {
            return K::inward::<V, false>(x);
        }
        let [vanishing, least] = const { K::PLATEAU.expect("the exp family levels off") };
        let infinity = F::nearest(f64::INFINITY);
        let inside = |limit: F| F::from_pattern(limit.pattern().saturating_sub(1));
        let between = V::both(x.splat(vanishing).lt(x), x.le(x.splat(K::LAST_FINITE)));
        let Estimate { value, settled } =
            K::inward::<V, true>(V::select(between, x, x.splat(F::nearest(Self::STAND_IN))));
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

/// A sum rounded toward zero, from a bound on its error.
#[inline(always)]
fn truncate<F: Format, V: Lanes<F>>((Sum { hi, lo }, margin): Enclosure<V>) -> Estimate<F, V> {
    let y = hi + lo;
    let rest = (hi - y) + lo; // Exact.
    // The sum of two patterns has its sign bit set if one of them has.
    let overshot = y.and_bits(y.splat_bits(F::SIGN)).add_bits(rest).shr_bits(F::WIDTH - 1);
    Estimate { value: y.sub_bits(overshot), settled: Some(margin.lt(rest.abs())) }
}

/// The same for a power, times 2^k.
#[inline(always)]
fn from_sum<F: Format, V: Lanes<F>, const N: usize, const EDGES: bool>(
    input: Input<F, V, EDGES>,
    step: Step<F, V, N>,
    (sum, margin): Enclosure<V>,
) -> Estimate<F, V> {
    if !EDGES {
        let Estimate { value, settled } = truncate((sum, margin));
        return Estimate { value: step.scale(value), settled };
    }
    let floor = input.floor(step);
    let sum = raise(sum, floor);
    // Raising rounds the low part once more.
    let epsilon = F::nearest(1.0 / (1u64 << F::FRACTION_BITS) as f64);
    let Estimate { value, settled } = truncate((sum, mul_add(sum.lo.abs(), epsilon, margin)));
    Estimate { value: input.scale_above(value, floor, step), settled }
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
    const LAST_FINITE: f32 = B::SINGLE.limits.last_finite;

    #[inline(always)]
    fn inward<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        let input = Input::<_, V, EDGES>::new(x, &B::SINGLE.limits);
        if const { V::FUSED && V::REGISTER_TABLE >= 8 } {
            let (step, sum) = B::SINGLE.sum::<InRegisters, 8, V>(x);
            // The sweep shows that this is wide enough.
            let margin = fma(sum.lo.abs(), 6.0 * f32::EPSILON, 1.0 / (1u64 << 39) as f32);
            return from_sum(input, step, (sum, margin));
        }
        let [low, high] = x.widen();
        let (parts, floor) =
            widened::raise(input, [power::wide::<B, _>(low), power::wide::<B, _>(high)]);
        let Estimate { value, settled } = from_wide(x, parts);
        Estimate { value: value.sub_bits(floor), settled }
    }
}

impl<B: Base> Directed<f64> for power::Exact<B> {
    const LAST_FINITE: f64 = B::DOUBLE.limits.last_finite;

    #[inline(always)]
    fn inward<V: Lanes<f64>, const EDGES: bool>(x: V) -> Estimate<f64, V> {
        let (step, sum) = B::DOUBLE.best_sum(x);
        from_sum(Input::<_, V, EDGES>::new(x, &B::DOUBLE.limits), step, (sum, x.splat(WIDTH_F64)))
    }
}

impl Directed<f32> for expm1::Exact {
    const LAST_FINITE: f32 = E::SINGLE.limits.last_finite;
    const VANISHES: bool = false;

    #[inline(always)]
    fn inward<V: Lanes<f32>, const EDGES: bool>(x: V) -> Estimate<f32, V> {
        let [low, high] = x.widen();
        from_wide(x, [expm1::wide(low), expm1::wide(high)])
    }
}

impl Directed<f64> for expm1::Exact {
    const LAST_FINITE: f64 = E::DOUBLE.limits.last_finite;
    const VANISHES: bool = false;

    #[inline(always)]
    fn inward<V: Lanes<f64>, const EDGES: bool>(x: V) -> Estimate<f64, V> {
        let (step, (sum, margin)) = expm1::enclose(expm1::input::<_, V, EDGES>(x));
        // The proofs are of the margin together with one more rounding, which is smaller.
        let Estimate { value, settled } = truncate((sum, margin + margin));
        Estimate { value: value.add_bits(step.exponent()), settled }
    }
}
