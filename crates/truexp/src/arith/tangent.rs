//! A function beside an entry of its table, as the tangent there and a small curve.

use super::double_word::{DoubleWord, fast_two_sum};
use crate::format::{Format, power_of_two};
use crate::lanes::{Lanes, fma, mul_add, mul_add_or_fma};

/// From −|x|: lanes whose low bits name an entry a, and |x| − a, which is exact. a + 2 takes 2^`BITS` steps an
/// octave, which suits a function that flattens.
#[inline(always)]
pub fn in_growing_steps<const BITS: u32, V: Lanes<f64>>(negative_size: V) -> (V, V) {
    let (dropped, two) = (f64::FRACTION_BITS - BITS, negative_size.number(2.0));
    let raised = (two - negative_size).add_bits(two.splat_bits(1 << (dropped - 1)));
    let place = raised.and_bits(two.splat_bits(u64::MAX << dropped));
    (raised.shr_bits(dropped), (two - place) - negative_size)
}

/// a + b · c, for an a that is zero or twice that product at least. Only the low word rounds.
#[inline(always)]
pub fn plus_product<F: Format, V: Lanes<F>>(a: V, b: V, c: V) -> DoubleWord<V> {
    let hi = fma(b, c, a);
    DoubleWord { hi, lo: fma(b, c, a - hi) }
}

/// The first 26 bits.
#[inline(always)]
fn head<V: Lanes<f64>>(x: V) -> V {
    x.and_bits(x.splat_bits(u64::MAX << 27))
}

/// `value` + `slope` · r, on the terms of [`plus_product`]. `STRICT` gives the same bits everywhere.
#[inline(always)]
pub fn line<const STRICT: bool, V: Lanes<f64>>(
    value: DoubleWord<V>,
    slope: DoubleWord<V>,
    r: V,
) -> DoubleWord<V> {
    let (DoubleWord { hi, lo }, low_slope) = if const { STRICT || V::FUSED } {
        (plus_product(value.hi, slope.hi, r), slope.lo)
    } else {
        // The high word takes all of a tiny r, whose last bits alone could be flushed to zero.
        let short = head(slope.hi);
        let product = short * r;
        let DoubleWord { hi, lo } = fast_two_sum(value.hi, product);
        let lo = ((short * head(r) - product) + short * (r - head(r))) + lo;
        (DoubleWord { hi, lo }, (slope.hi - short) + slope.lo)
    };
    DoubleWord { hi, lo: lo + mul_add_or_fma::<STRICT, _, _, _, _>(low_slope, r, value.lo) }
}

/// A result in two parts.
#[derive(Clone, Copy)]
pub struct Sum<V> {
    /// The tangent, which is all but exact.
    pub line: DoubleWord<V>,
    /// The rest, which has nearly all of the error.
    pub curve: V,
}

impl<V: Lanes<f64>> Sum<V> {
    /// The whole, and a bound on its error: `math/trig/margin.g`. `roundings` is two more than the
    /// relative error of the curve, in units of 2^-53, and `doubt` adds to the curve's size.
    #[inline(always)]
    pub fn enclose(self, roundings: f64, doubt: Option<V>) -> (DoubleWord<V>, V) {
        let Self { line: DoubleWord { hi, lo }, curve } = self;
        let weight = if let Some(doubt) = doubt { curve.abs() + doubt } else { curve.abs() };
        let margin = mul_add(weight, roundings * power_of_two(-53), hi.abs() * power_of_two(-67));
        (DoubleWord { hi, lo: curve + lo }, margin)
    }
}
