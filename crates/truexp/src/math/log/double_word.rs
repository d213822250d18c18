//! A logarithm as a double word, with a bound on its error.

use super::functions::Logarithm;
use super::reduction::{Argument, Split, per_octave};
use super::routes::{Entry, Route};
use crate::arith::double_word::{DoubleWord, fast_two_sum, two_product, two_sum};
use crate::arith::ziv::Enclosure;
use crate::format::{Format, power_of_two};
use crate::lanes::{Lanes, fma, mul_add};

/// Where m's octave starts, which puts 1 in the middle of a step.
pub const fn start(index_bits: u32) -> f64 {
    0.75 - power_of_two(-2 - index_bits as i32)
}

/// a · b + c, as the route rounds it.
#[inline(always)]
fn step<R: Route<F>, F: Format, V: Lanes<F>>(a: V, b: V, c: V) -> V {
    if const { R::IS_STRICT } { fma(a, b, c) } else { mul_add(a, b, c) }
}

/// m · c − 1, exactly.
#[inline(always)]
fn remainder<F: Format, V: Lanes<F>>(m: V, c: V) -> V {
    if const { V::FUSED } {
        return fma(m, c, m.number(-1.0));
    }
    // c has 11 bits at most, so both products are exact.
    let head = m.and_bits(m.splat_bits(u64::MAX << 11));
    (head * c - m.number(1.0)) + (m - head) * c
}

/// a + r − r²/2, for an a that is a multiple of r's last place. Only a tiny number is rounded.
#[inline(always)]
pub(super) fn low_terms<F: Format, V: Lanes<F>>(a: V, r: V, is_fused: bool) -> DoubleWord<V> {
    let half = r * F::nearest(-0.5);
    let hi = a + if is_fused { fma(half, r, r) } else { half * r + r };
    DoubleWord { hi, lo: fma(half, r, (a - hi) + r) }
}

/// The logarithm of 2^e · (1 + r + d) / c.
pub struct Reduced<V> {
    /// See [`Split::e`].
    pub e: V,
    /// −ln c, as an [`Entry`] has it.
    pub entry: DoubleWord<V>,
    /// Exact.
    pub r: V,
    /// What 1 + x lost, which is within half an ulp of r.
    pub d: Option<V>,
}

/// Its low bits name the table entry for an argument.
#[inline(always)]
pub fn index<L: Logarithm, R: Route<F>, F: Format, V: Lanes<F>>(argument: Argument<V>) -> V {
    let split = Split::new::<L>(argument, const { start(R::INDEX_BITS) });
    split.place.shr_bits(F::FRACTION_BITS - R::INDEX_BITS)
}

/// The function, to some 10 bits beyond the type's.
#[inline(always)]
pub fn enclose<L: Logarithm, R: Route<F>, F: Format, V: Lanes<F>>(
    argument: Argument<V>,
) -> Enclosure<F, V> {
    enclose_at::<L, R, F, V>(argument, &index::<L, R, F, V>(argument))
}

/// The same, where the argument's [`index`] is known, and may be in memory already.
#[inline(always)]
pub fn enclose_at<L: Logarithm, R: Route<F>, F: Format, V: Lanes<F>>(
    argument: Argument<V>,
    index: &V,
) -> Enclosure<F, V> {
    let (x, split) = (argument.x, Split::new::<L>(argument, const { start(R::INDEX_BITS) }));
    let Entry { c, hi, lo } = R::lookup(index);
    let (mut r, mut d) = (remainder(split.m, c), None);
    if const { L::ADDS_ONE } {
        let sum = fast_two_sum(r, two_sum(x.number(1.0), x).lo * split.scaled(c));
        (r, d) = (sum.hi, Some(sum.lo));
    }
    evaluate::<L, R, F, V>(Reduced { e: split.e, entry: DoubleWord { hi, lo }, r, d })
}

/// The steps after the reduction, which `math/log/sum.g` proves.
#[inline(always)]
pub fn evaluate<L: Logarithm, R: Route<F>, F: Format, V: Lanes<F>>(
    Reduced { e, entry, r, d }: Reduced<V>,
) -> Enclosure<F, V> {
    // e·ln 2 − ln c = a + b, where a is exact.
    let [ln2_hi, ln2_lo] = R::LN2;
    let a = step::<R, F, V>(e, r.splat(per_octave(ln2_hi)), entry.hi);
    let b = step::<R, F, V>(e, r.splat(per_octave(ln2_lo) * F::nearest(R::LO_SCALE)), entry.lo);

    let (DoubleWord { hi, lo }, square, power) = if const { R::SPLITS_SQUARE } {
        let DoubleWord { hi, lo } = low_terms(a, r, const { R::IS_STRICT || V::FUSED });
        let square = r * F::nearest(-0.5) * r;
        let lo = if let Some(d) = d { step::<R, F, V>(d, r.number(1.0) - r, lo) } else { lo };
        (DoubleWord { hi, lo }, square, square * r)
    } else {
        let (DoubleWord { hi, lo }, square) = (fast_two_sum(a, r), r * r);
        (DoubleWord { hi, lo: if let Some(d) = d { lo + d } else { lo } }, square, square)
    };
    let rest = if const { R::LO_SCALE == 1.0 } {
        b + lo
    } else {
        step::<R, F, V>(b, r.number(1.0 / R::LO_SCALE), lo)
    };
    let y = DoubleWord { hi, lo: step::<R, F, V>(power, R::polynomial(r), rest) };

    let size = if const { R::SPLITS_SQUARE } { -square } else { square };
    let weight = step::<R, F, V>(hi.abs(), r.number(const { R::ERROR[1] / R::FACTOR }), size);
    let factor = F::nearest(const { R::FACTOR * L::BASE.factor_f64[0] });
    Enclosure { y: in_base::<L, R, F, V>(y), weight, factor }
}

/// y / ln b.
#[inline(always)]
fn in_base<L: Logarithm, R: Route<F>, F: Format, V: Lanes<F>>(y: DoubleWord<V>) -> DoubleWord<V> {
    if const { L::IS_NATURAL } {
        return y;
    }
    let [high, low] = L::BASE.factor::<F>();
    let (high, low) = (y.hi.splat(high), y.hi.splat(low));
    let DoubleWord { hi, lo } = two_product(y.hi, high);
    DoubleWord { hi, lo: step::<R, F, V>(y.lo, high, step::<R, F, V>(y.hi, low, lo)) }
}
