//! The exact tier for f32 by way of f64, for lanes with no table in registers.

use super::constants::tables::{P_WIDENED, P_WIDENED_POW, PAIRS_F64};
use super::double_word::start;
use super::functions::Logarithm;
use super::reduction::{Argument, Split, octave, per_octave};
use super::routes::{BITS_OF_C, InMemory, Route};
use crate::arith::poly::{contractible, estrin};
use crate::format::Format;
use crate::lanes::{Lanes, PairTable, mul_add};

/// How far, in its own ulps, a result may lie from the true value. The sweep shows that this is enough.
pub const ULPS: u64 = 1 << 15;

/// c and −ln c.
static TABLE: PairTable = {
    let (mut pairs, mut j) = (PAIRS_F64, 0);
    while j < pairs.len() {
        let [word, hi] = pairs[j];
        let c = f64::from_bits(word.to_bits() & BITS_OF_C);
        (pairs[j], j) = ([c, hi + (word - c) / <InMemory>::LO_SCALE], j + 1);
    }
    PairTable(pairs)
};

/// The function in f64.
#[inline(always)]
pub fn logarithm<L: Logarithm, V: Lanes<f32>>(
    Argument { x, octaves }: Argument<V>,
) -> [V::Wide; 2] {
    let (x, mut wide_octaves) = (x.widen(), [None; 2]);
    if let Some(octaves) = octaves {
        let [low, high] = (octaves * const { (octave::<f64>() / octave::<f32>()) as f32 }).widen();
        wide_octaves = [Some(low), Some(high)];
    }
    let low = half::<L, _>(Argument { x: x[0], octaves: wide_octaves[0] });
    [
        low,
        if const { V::IS_SCALAR } {
            low
        } else {
            half::<L, _>(Argument { x: x[1], octaves: wide_octaves[1] })
        },
    ]
}

#[inline(always)]
fn half<L: Logarithm, V: Lanes<f64>>(argument: Argument<V>) -> V {
    let y = natural::<false, V>(reduce::<L, V>(argument));
    if const { L::IS_NATURAL } { y } else { y * L::BASE.factor_f64[0] }
}

/// e, t and r, for a logarithm of e · ln 2 + t + ln(1 + r). For an f32 argument r is exact, but for log1p.
#[inline(always)]
pub fn reduce<L: Logarithm, V: Lanes<f64>>(argument: Argument<V>) -> [V; 3] {
    let split = Split::new::<L>(argument, const { start(8) });
    let (c, t) = split.place.shr_bits(f64::FRACTION_BITS - 8).lookup_pair(&TABLE.0);
    [split.e, t, mul_add(split.m, c, -1.0)]
}

/// That logarithm. `FINE` is for pow, and within a relative 2^-46: `math/pow/scalar_log.g`.
#[inline(always)]
pub fn natural<const FINE: bool, V: Lanes<f64>>([e, t, r]: [V; 3]) -> V {
    let p = if const { FINE } {
        estrin(contractible(r), &P_WIDENED_POW)
    } else {
        estrin(contractible(r), &P_WIDENED)
    };
    mul_add(r * r, p.0, mul_add(e, per_octave(core::f64::consts::LN_2), t) + r)
}
