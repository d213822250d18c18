//! The exact tier, after reduction: t · e^(r + d), and the test that it rounds correctly.

use super::edges::Input;
use super::step::Step;
use crate::constants::exact::*;
use crate::float::Format;
use crate::kernel::Estimate;
use crate::lanes::{Lanes, fma, mul_add};
use crate::poly::{estrin, horner, loose};

/// N steps an octave, with the polynomial that covers one step.
pub trait Grid<F: Format, const N: usize> {
    /// Whether the entries and the reduction are so short that their products need no FMA.
    const IS_SHORT: bool = true;

    /// t ≈ 2^(j/N), and ln(2^(j/N) / t), which repairs its rounding.
    fn lookup<V: Lanes<F>>(step: Step<F, V, N>) -> (V, V);
    /// t · e^(r + d).
    fn evaluate<V: Lanes<F>>(t: V, reduced: Reduced<V>) -> Sum<V>;
}

/// What is left of an argument, as a natural logarithm: r + d.
#[derive(Clone, Copy)]
pub struct Reduced<V> {
    /// The bulk.
    pub r: V,
    /// A tiny correction.
    pub d: V,
    /// r + d, rounded.
    pub u: V,
    /// Whether |d| is a few times the type's epsilon at most.
    pub is_slight: bool,
}

/// hi + lo, unevaluated.
#[derive(Clone, Copy)]
pub struct Sum<V> {
    /// Within a thousandth of the sum.
    pub hi: V,
    /// The rest.
    pub lo: V,
}

/// t · e^(r + d) = t · (1 + r + d + u²·P(u)).
#[inline(always)]
fn fused<F: Format, V: Lanes<F>, const M: usize>(
    t: V,
    Reduced { r, d, u, .. }: Reduced<V>,
    p: &[F; M],
) -> Sum<V> {
    product(t, r, fma(u * horner(u, p), u, d))
}

/// The same without d·r²/2, which saves an operation, and lets P start before the table is read.
#[inline(always)]
fn slight<F: Format, V: Lanes<F>, const M: usize>(
    t: V,
    Reduced { r, d, .. }: Reduced<V>,
    p: &[F; M],
) -> Sum<V> {
    product(t, r, fma(fma(r, horner(r, p), d), r, d))
}

/// For f32, whose margin has room for a slight d.
#[inline(always)]
fn single<V: Lanes<f32>, const M: usize>(t: V, reduced: Reduced<V>, p: &[f32; M]) -> Sum<V> {
    if reduced.is_slight { slight(t, reduced, p) } else { fused(t, reduced, p) }
}

/// t · (1 + r + w).
#[inline(always)]
fn product<F: Format, V: Lanes<F>>(t: V, r: V, w: V) -> Sum<V> {
    let hi = fma(t, r, t);
    // t − hi is exact, since they are within a factor of two.
    Sum { hi, lo: fma(t, w, fma(t, r, t - hi)) }
}

/// The same sum with no need of FMA, and a shorter chain of operations. t has 26 bits.
#[inline(always)]
fn split<V: Lanes<f64>>(t: V, Reduced { r, d, u, .. }: Reduced<V>) -> Sum<V> {
    const TO_26_PLACES: f64 = 1.5 * (1 << 26) as f64;
    let p = estrin(loose(u), &P_F64).0;
    let head = (r + TO_26_PLACES) - TO_26_PLACES;
    // t · (1 + head) has 53 bits at most, so hi is exact.
    Sum { hi: mul_add(t, head, t), lo: mul_add(t * u * u, p, t * ((r - head) + d)) }
}

/// Tables that fit one 256-bit register, or two of 512 bits.
pub struct InRegisters;

impl Grid<f32, 8> for InRegisters {
    #[inline(always)]
    fn lookup<V: Lanes<f32>>(step: Step<f32, V, 8>) -> (V, V) {
        (step.z.lookup(&T_F32_8), step.z.lookup(&D_F32_8))
    }
    #[inline(always)]
    fn evaluate<V: Lanes<f32>>(t: V, reduced: Reduced<V>) -> Sum<V> {
        single(t, reduced, &P_F32_8)
    }
}

impl Grid<f32, 32> for InRegisters {
    #[inline(always)]
    fn lookup<V: Lanes<f32>>(step: Step<f32, V, 32>) -> (V, V) {
        (step.z.lookup(&T_F32_32), step.z.lookup(&D_F32_32))
    }
    #[inline(always)]
    fn evaluate<V: Lanes<f32>>(t: V, reduced: Reduced<V>) -> Sum<V> {
        single(t, reduced, &P_F32_32)
    }
}

impl Grid<f64, 256> for InRegisters {
    #[inline(always)]
    fn lookup<V: Lanes<f64>>(Step { z, .. }: Step<f64, V, 256>) -> (V, V) {
        // 256 = 16 × 16, and entries of 26 bits have an exact product.
        let coarse = z.shr_bits(4);
        (
            coarse.lookup(&T_F64_COARSE) * z.lookup(&T_F64_FINE),
            coarse.lookup(&D_F64_COARSE) + z.lookup(&D_F64_FINE),
        )
    }
    #[inline(always)]
    fn evaluate<V: Lanes<f64>>(t: V, reduced: Reduced<V>) -> Sum<V> {
        fused(t, reduced, &P_F64)
    }
}

/// The f64 table for lanes that have to load their entries one by one.
pub struct InMemory;

static PAIRS: [[f64; 2]; 256] = PAIRS_F64;

impl Grid<f64, 256> for InMemory {
    #[inline(always)]
    fn lookup<V: Lanes<f64>>(step: Step<f64, V, 256>) -> (V, V) {
        step.z.lookup_pair(&PAIRS)
    }
    #[inline(always)]
    fn evaluate<V: Lanes<f64>>(t: V, reduced: Reduced<V>) -> Sum<V> {
        if const { V::FUSED && V::COUNT > 1 } {
            fused(t, reduced, &P_F64)
        } else {
            split(t, reduced)
        }
    }
}

/// [`InMemory`] at full precision, which makes d slight. Its sum is further below the true value,
/// by a part of `lo`, so it has a rounding test of its own.
pub struct Full;

static FULL_PAIRS: [[f64; 2]; 256] = FULL_PAIRS_F64;

impl Grid<f64, 256> for Full {
    const IS_SHORT: bool = false;

    #[inline(always)]
    fn lookup<V: Lanes<f64>>(step: Step<f64, V, 256>) -> (V, V) {
        step.z.lookup_pair(&FULL_PAIRS)
    }

    #[inline(always)]
    fn evaluate<V: Lanes<f64>>(t: V, reduced: Reduced<V>) -> Sum<V> {
        slight(t, reduced, &P_LOWERED_F64)
    }
}

impl Full {
    /// [`round`], for usual inputs.
    #[inline(always)]
    pub fn round<V: Lanes<f64>>(
        step: Step<f64, V, 256>,
        Sum { hi, lo }: Sum<V>,
    ) -> Estimate<f64, V> {
        let (y, other) = (hi + lo, hi + fma(lo, STRETCH_F64, WIDTH_F64));
        Estimate { value: step.scale(y), settled: Some(y.same_bits(other)) }
    }
}

/// A type's rounding test.
pub trait Bracket: Format {
    /// Two roundings of a sum on a grid of N, which are equal only if they are the correctly rounded result.
    fn bracket<V: Lanes<Self>, const N: usize>(sum: Sum<V>) -> (V, V);
    /// The same for a sum from [`raise`], which has one more rounding error.
    fn bracket_raised<V: Lanes<Self>, const N: usize>(sum: Sum<V>, floor: V) -> (V, V);
}

impl Bracket for f32 {
    /// The error grows with u², as lo does, so a margin in proportion to lo doubts a third as many
    /// lanes as a fixed one, and in fewer operations. The sweep shows that it is wide enough.
    #[inline(always)]
    fn bracket<V: Lanes<f32>, const N: usize>(Sum { hi, lo }: Sum<V>) -> (V, V) {
        let margin = if N == 8 { 4.0 } else { 8.0 } * f32::EPSILON;
        (fma(lo, 1.0 - margin, hi), fma(lo, 1.0 + margin, hi))
    }
    #[inline(always)]
    fn bracket_raised<V: Lanes<f32>, const N: usize>(sum: Sum<V>, _: V) -> (V, V) {
        Self::bracket::<V, N>(sum)
    }
}

impl Bracket for f64 {
    /// The tables' repairs carry a bias that makes every sum a lower bound.
    #[inline(always)]
    fn bracket<V: Lanes<f64>, const N: usize>(Sum { hi, lo }: Sum<V>) -> (V, V) {
        (hi + lo, hi + (lo + WIDTH_F64))
    }
    #[inline(always)]
    fn bracket_raised<V: Lanes<f64>, const N: usize>(Sum { hi, lo }: Sum<V>, floor: V) -> (V, V) {
        let margin = mul_add(floor, 2.0 * f64::EPSILON * f64::EPSILON, RAISED_MARGIN_F64);
        (hi + (lo - margin), hi + (lo + margin))
    }
}

/// `floor` + `sum`, where `floor` is zero or above half of hi, so that hi's part loses nothing.
#[inline(always)]
pub fn raise<F: Format, V: Lanes<F>>(sum: Sum<V>, floor: V) -> Sum<V> {
    let hi = floor + sum.hi;
    Sum { hi, lo: ((floor - hi) + sum.hi) + sum.lo }
}

/// `sum` · 2^k, correctly rounded in the lanes that it settles.
#[inline(always)]
pub fn round<F: Bracket, V: Lanes<F>, const N: usize, const EDGES: bool>(
    input: Input<F, V, EDGES>,
    step: Step<F, V, N>,
    sum: Sum<V>,
) -> Estimate<F, V> {
    if EDGES {
        let floor = input.floor(step);
        let (y, other) = F::bracket_raised::<V, N>(raise(sum, floor), floor);
        Estimate { value: input.scale_above(y, floor, step), settled: Some(y.same_bits(other)) }
    } else {
        let (y, other) = F::bracket::<V, N>(sum);
        Estimate { value: step.scale(y), settled: Some(y.same_bits(other)) }
    }
}
