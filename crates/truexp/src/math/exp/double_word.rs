//! b^x / 2^k as a double word, on each table that suits some machine.

use super::base::Base;
use super::constants::exact::*;
use super::reduction::Exponent;
use crate::arith::double_word::{DoubleWord, two_product};
use crate::arith::poly::{contractible, estrin, horner};
use crate::format::Format;
use crate::lanes::{Lanes, PairTable, fma, mul_add};

/// n, and b^x / 2^k = t · e^(r + d), to some 10 bits beyond the type's.
#[inline(always)]
pub fn power<B: Base<F>, T: Table<F, N>, const N: usize, F: Format, V: Lanes<F>>(
    x: V,
) -> (Exponent<F, V>, DoubleWord<V>) {
    let n = Exponent::near::<N>(x, B::CONSTANTS.log2_b);
    (n, power_near::<B, T, N, F, V>(x, n, &n.z))
}

/// The same, where n is known, and its z may be in memory already.
#[inline(always)]
pub fn power_near<B: Base<F>, T: Table<F, N>, const N: usize, F: Format, V: Lanes<F>>(
    x: V,
    n: Exponent<F, V>,
    z: &V,
) -> DoubleWord<V> {
    let ln2 = if T::HAS_SHORT_LN2 { B::CONSTANTS.short_ln2 } else { B::CONSTANTS.ln2 };
    // 2^(j/N) = t · e^tail.
    let (t, tail) = T::lookup(z);
    T::evaluate::<B, V>(t, reduce::<B, F, V>(x, n, ln2, tail))
}

/// x·ln b − n·ln 2 + `tail`.
#[inline(always)]
pub(super) fn reduce<B: Base<F>, F: Format, V: Lanes<F>>(
    x: V,
    n: Exponent<F, V>,
    [ln2_hi, ln2_lo]: [F; 2],
    tail: V,
) -> Reduced<V> {
    // Exact, since the product has few bits, and cancels all but the last of x's.
    let f = mul_add(n.n, -ln2_hi, x);
    // r + d = f·ln b − n·ln2_lo + tail.
    let (r, rest) = if const { B::IS_E } {
        (f, tail)
    } else {
        let r = times_ln_b::<B, F, V>(f);
        (r.hi, tail + r.lo)
    };
    let d = if const { B::IS_TWO } { rest } else { mul_add(n.n, -ln2_lo, rest) };
    // A scalar waits for its table entry, and gains by adding it last.
    let u = if const { V::IS_SCALAR && B::IS_E } { mul_add(n.n, -ln2_lo, r) + tail } else { r + d };
    Reduced { r, d, u }
}

/// [`power`] in f64, with the table that suits the lanes. It is a lower bound, by up to `WIDTH_F64`.
#[inline(always)]
pub fn lower_bound<B: Base<f64>, V: Lanes<f64>>(x: V) -> (Exponent<f64, V>, DoubleWord<V>) {
    if const { V::REGISTER_TABLE >= 16 } {
        power::<B, InRegisters, 256, f64, V>(x)
    } else {
        power::<B, InMemory, 256, f64, V>(x)
    }
}

/// f · ln b. |f| is at most 2^-9 without FMA.
#[inline(always)]
fn times_ln_b<B: Base<F>, F: Format, V: Lanes<F>>(f: V) -> DoubleWord<V> {
    if const { V::FUSED } {
        let [high, low] = B::CONSTANTS.ln_b;
        let DoubleWord { hi, lo } = two_product(f, f.splat(high));
        DoubleWord { hi, lo: fma(f, low, lo) }
    } else {
        let to_35_places = F::nearest(1.5 * (1 << 17) as f64);
        let [high, low] = B::CONSTANTS.short_ln_b;
        let head = (f + to_35_places) - to_35_places;
        DoubleWord { hi: head * high, lo: (f - head) * high + f * low }
    }
}

/// The reduced argument, as a natural logarithm: r + d.
#[derive(Clone, Copy)]
pub struct Reduced<V> {
    /// The bulk.
    pub(super) r: V,
    /// A tiny correction.
    pub(super) d: V,
    /// r + d, rounded.
    u: V,
}

/// N entries an octave, with the polynomial that covers the gap between two.
pub trait Table<F: Format, const N: usize> {
    /// Whether it reduces by the short ln2_hi, which needs no FMA, but leaves a large d in f64.
    const HAS_SHORT_LN2: bool = true;

    /// t ≈ 2^(j/N), and its tail, ln(2^(j/N) / t).
    fn lookup<V: Lanes<F>>(z: &V) -> (V, V);
    /// t · e^(r + d).
    fn evaluate<B: Base<F>, V: Lanes<F>>(t: V, reduced: Reduced<V>) -> DoubleWord<V>;
}

/// t · (1 + r + d + u²·P(u)).
#[inline(always)]
fn in_u<F: Format, V: Lanes<F>, const M: usize>(
    t: V,
    Reduced { r, d, u }: Reduced<V>,
    p: &[F; M],
) -> DoubleWord<V> {
    times_one_plus(t, r, fma(u * horner(u, p), u, d))
}

/// t · (1 + r + d + d·r + r²·P(r)), for a d of a few ulps. Leaving out d·r²/2 saves an operation, and
/// lets P start before the table is read.
#[inline(always)]
fn in_r<F: Format, V: Lanes<F>, const M: usize>(
    t: V,
    Reduced { r, d, .. }: Reduced<V>,
    p: &[F; M],
) -> DoubleWord<V> {
    times_one_plus(t, r, fma(fma(r, horner(r, p), d), r, d))
}

/// t · (1 + r + w).
#[inline(always)]
fn times_one_plus<F: Format, V: Lanes<F>>(t: V, r: V, w: V) -> DoubleWord<V> {
    let hi = fma(t, r, t);
    // t − hi is exact, since they are within a factor of two.
    DoubleWord { hi, lo: fma(t, w, fma(t, r, t - hi)) }
}

/// Tables that fit one 256-bit register, or two of 512 bits.
pub struct InRegisters;

macro_rules! single_table {
    ($entries:literal, $t:ident, $d:ident, $p:ident) => {
        impl Table<f32, $entries> for InRegisters {
            #[inline(always)]
            fn lookup<V: Lanes<f32>>(z: &V) -> (V, V) {
                (z.lookup(&$t), z.lookup(&$d))
            }
            /// Base 10 has too large an ln2_lo for the shorter form.
            #[inline(always)]
            fn evaluate<B: Base<f32>, V: Lanes<f32>>(t: V, reduced: Reduced<V>) -> DoubleWord<V> {
                if const { B::IS_E || B::IS_TWO } {
                    in_r(t, reduced, &$p)
                } else {
                    in_u(t, reduced, &$p)
                }
            }
        }
    };
}

single_table!(8, T_F32_8, D_F32_8, P_F32_8);
single_table!(32, T_F32_32, D_F32_32, P_F32_32);

impl Table<f64, 256> for InRegisters {
    #[inline(always)]
    fn lookup<V: Lanes<f64>>(z: &V) -> (V, V) {
        // 256 = 16 × 16, and entries of 26 bits have an exact product.
        let coarse = z.shr_bits(4);
        (
            coarse.lookup(&T_F64_COARSE) * z.lookup(&T_F64_FINE),
            coarse.lookup(&D_F64_COARSE) + z.lookup(&D_F64_FINE),
        )
    }
    #[inline(always)]
    fn evaluate<B: Base<f64>, V: Lanes<f64>>(t: V, reduced: Reduced<V>) -> DoubleWord<V> {
        in_u(t, reduced, &P_F64)
    }
}

/// The head of r. For a t of 26 bits, t · (1 + head) has 53 at most, and is exact.
#[inline(always)]
pub fn to_26_places<V: Lanes<f64>>(r: V) -> V {
    const SHIFTER: f64 = 1.5 * (1 << 26) as f64;
    (r + SHIFTER) - SHIFTER
}

/// The f64 table for lanes that load their entries one by one. Its t has 26 bits.
pub struct InMemory;

impl Table<f64, 256> for InMemory {
    #[inline(always)]
    fn lookup<V: Lanes<f64>>(z: &V) -> (V, V) {
        static PAIRS: PairTable = PairTable(PAIRS_F64);
        z.lookup_pair_in_place(&PAIRS.0)
    }
    #[inline(always)]
    fn evaluate<B: Base<f64>, V: Lanes<f64>>(t: V, reduced: Reduced<V>) -> DoubleWord<V> {
        if const { V::FUSED && !V::IS_SCALAR } {
            return in_u(t, reduced, &P_F64);
        }
        // This form needs no FMA, and has a shorter chain of operations.
        let Reduced { r, d, u } = reduced;
        let p = estrin(contractible(u), &P_F64).0;
        let head = to_26_places(r);
        DoubleWord { hi: mul_add(t, head, t), lo: mul_add(t * u * u, p, t * ((r - head) + d)) }
    }
}

/// [`InMemory`] at full precision, which makes d a few ulps. Its sum is further below the true
/// value, by up to (`STRETCH_F64` − 1) · lo.
pub struct FullPrecision;

impl Table<f64, 256> for FullPrecision {
    const HAS_SHORT_LN2: bool = false;

    #[inline(always)]
    fn lookup<V: Lanes<f64>>(z: &V) -> (V, V) {
        static PAIRS: PairTable = PairTable(FULL_PAIRS_F64);
        z.lookup_pair_in_place(&PAIRS.0)
    }
    #[inline(always)]
    fn evaluate<B: Base<f64>, V: Lanes<f64>>(t: V, reduced: Reduced<V>) -> DoubleWord<V> {
        in_r(t, reduced, &P_LOWERED_F64)
    }
}
