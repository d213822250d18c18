//! Payne and Hanek's reduction for f64 lanes, from a table of the bits of 1/2π that count in each binade.

use super::constants::reduction::{TURN, TURNS_HIGH, TURNS_LOW};
use super::reduction::Reduced;
use crate::arith::double_word::{DoubleWord, fast_two_sum, two_product};
use crate::arith::shifter;
use crate::format::{Format, pattern_of, power_of_two};
use crate::lanes::{Lanes, PairTable, fma, mul_add};

/// [`reduce`](super::reduction::reduce) for a finite |x| of 2 or more.
#[inline(always)]
pub fn reduce<V: Lanes<f64>>(x: V, places: u32) -> Reduced<V> {
    static TABLES: [PairTable; 2] = [PairTable(TURNS_HIGH), PairTable(TURNS_LOW)];
    // Four binades share an entry.
    let index = x.shr_bits(f64::FRACTION_BITS + 2);
    let [(first, second), (third, fourth)] =
        index.lookup_pairs_in_place([&TABLES[0].0, &TABLES[1].0]);
    let kept = x.and_bits(x.splat_bits(f64::SIGN | (4 * f64::LEAST_NORMAL - 1)));
    let whole = kept.add_bits(x.splat_bits(const { pattern_of::<f64>(power_of_two(52)) }));
    remainder(whole, [first, second, third, fourth], places)
}

/// The same for a whole m below 2^56, times an entry: `math/trig/huge.g`.
#[inline(always)]
pub fn remainder<V: Lanes<f64>>(
    m: V,
    [first, second, third, fourth]: [V; 4],
    places: u32,
) -> Reduced<V> {
    let fraction = fma(m, first, -(m * first).trunc());
    let (second, third) = (cut::<46, V>(m, second), cut::<94, V>(m, third));
    let z = (fraction + second.hi) + shifter::<f64>(places + 2);
    let rough = (second.hi - (z - shifter::<f64>(places + 2))) + fraction;
    // In this order, each sum so far is a multiple of the last place of what is added to it.
    let finer = fast_two_sum(rough, third.hi);
    let DoubleWord { hi, lo } = fast_two_sum(finer.hi, second.lo);
    let lo = mul_add(m, fourth, third.lo) + (finer.lo + lo);
    let product = two_product(hi, m.splat(TURN[0]));
    let tail = mul_add(lo, TURN[0], mul_add(hi, TURN[1], product.lo));
    let r = product.hi + tail;
    Reduced { z, r, excess: (r - product.hi) - tail }
}

/// a · b, as a multiple of 2^-`PLACES` and the rest.
#[inline(always)]
fn cut<const PLACES: u32, V: Lanes<f64>>(a: V, b: V) -> DoubleWord<V> {
    let hi = mul_add(a, b, const { shifter::<f64>(PLACES) }) - const { shifter::<f64>(PLACES) };
    DoubleWord { hi, lo: fma(a, b, -hi) }
}
