//! e^w for a w in two parts, as pow, erfc and the activations have it.

use super::E;
use super::base::Base;
use super::constants::exact::RAISED_MARGIN_F64;
use super::double_word::lower_bound;
use super::fast::{FastTable, reconstruct, reduce};
use super::reduction::Exponent;
use crate::arith::double_word::DoubleWord;
use crate::arith::ziv::Enclosure;
use crate::format::power_of_two;
use crate::lanes::{Lanes, mul_add};

/// The margin where w is exact: that of exp, with room for the roundings that the low part adds.
pub const LEAST_MARGIN: f64 = RAISED_MARGIN_F64 + power_of_two(-69);

/// e^w / 2^k and a bound on its error, from exp's lower bound on e^hi / 2^k: `math/pow/margin.g`.
#[inline(always)]
pub fn corrected<V: Lanes<f64>>(power: DoubleWord<V>, w: Enclosure<f64, V>) -> (DoubleWord<V>, V) {
    let y = DoubleWord { hi: power.hi, lo: mul_add(power.rounded(), w.y.lo, power.lo) };
    (y, mul_add(w.weight, 2.0 * w.factor, LEAST_MARGIN))
}

/// n, and e^w / 2^k with a bound on its error.
#[inline(always)]
pub fn enclose<V: Lanes<f64>>(w: Enclosure<f64, V>) -> (Exponent<f64, V>, (DoubleWord<V>, V)) {
    let (n, power) = lower_bound::<E, V>(w.y.hi);
    (n, corrected(power, w))
}

/// The `fast` tier's n and p, with e^w = 2^k · t · (1 + p).
#[inline(always)]
pub fn factors<F: FastTable, V: Lanes<F>>(w: DoubleWord<V>) -> (Exponent<F, V>, V)
where
    E: Base<F>,
{
    let (n, f) = reduce::<E, F, V>(w.hi, F::SHIFTER);
    (n, F::evaluate_with::<E, V>(n, f, w.lo))
}

/// 2^k · t, where that is normal. `field` adds to its exponent field, and it need be normal only then.
#[inline(always)]
pub fn scaled_entry<F: FastTable, V: Lanes<F>>(n: Exponent<F, V>, field: Option<V>) -> V {
    match field {
        Some(field) => F::entry(n).add_bits(n.field()).add_bits(field),
        None => F::scaled_entry(n),
    }
}

/// e^w within 1 ulp, where that is normal.
#[inline(always)]
pub fn fast<F: FastTable, V: Lanes<F>>(w: DoubleWord<V>) -> V
where
    E: Base<F>,
{
    let (n, p) = factors(w);
    reconstruct(n, p)
}
