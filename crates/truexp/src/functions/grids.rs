//! The exact tier after reduction: t · e^(r + d), on each table that it can take t from.

use super::exact::Sum;
use super::step::Step;
use crate::constants::exact::*;
use crate::float::Format;
use crate::lanes::{Lanes, fma, mul_add};
use crate::poly::{estrin, horner, loose};

/// N steps an octave, with the polynomial that covers one step.
pub trait Grid<F: Format, const N: usize> {
    /// Whether it reduces by the short octave, which needs no FMA, but leaves a large d in f64.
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

/// One load reads a pair, and would be slow across two cache lines.
#[repr(align(16))]
struct Pairs([[f64; 2]; 256]);

static PAIRS: Pairs = Pairs(PAIRS_F64);

impl Grid<f64, 256> for InMemory {
    #[inline(always)]
    fn lookup<V: Lanes<f64>>(step: Step<f64, V, 256>) -> (V, V) {
        step.z.lookup_pair(&PAIRS.0)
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
/// by a part of `lo`, so it takes [`round_full`](super::exact::round_full).
pub struct Full;

static FULL_PAIRS: Pairs = Pairs(FULL_PAIRS_F64);

impl Grid<f64, 256> for Full {
    const IS_SHORT: bool = false;

    #[inline(always)]
    fn lookup<V: Lanes<f64>>(step: Step<f64, V, 256>) -> (V, V) {
        step.z.lookup_pair(&FULL_PAIRS.0)
    }

    #[inline(always)]
    fn evaluate<V: Lanes<f64>>(t: V, reduced: Reduced<V>) -> Sum<V> {
        slight(t, reduced, &P_LOWERED_F64)
    }
}
