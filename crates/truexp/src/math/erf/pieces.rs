//! erf and ln erfc in f64, each from a table of its tangents and curves: `math/erf/piece.g`.

use super::constants::pieces::{ERF, LOG_ERFC};
use crate::arith::double_word::{DoubleWord, fast_two_sum};
use crate::arith::poly::horner_in;
use crate::arith::tangent::{Sum, in_growing_steps, line};
use crate::arith::ziv::Enclosure;
use crate::format::{Format, power_of_two};
use crate::lanes::{Lanes, RowTable, mul_add};
use crate::math::log::routes::{InMemory, Route};

/// An entry: the value and the slope, each in two parts, and then the terms of the curve, from r² on.
pub type Piece<V> = [[V; 4]; 3];

/// erf.
pub static OF_ERF: RowTable<f64, 128, 3> = RowTable(ERF);
/// ln erfc, plus r².
pub static OF_LOG_ERFC: RowTable<f64, 128, 3> = RowTable(LOG_ERFC);

/// See [`Sum::enclose`].
pub const ROUNDINGS: f64 = 8.0;

/// The factor with which `math/pow/margin.g` proves the exponential of an enclosure.
const FACTOR: f64 = InMemory::<true, false>::FACTOR;

/// A piece at r, with r · `tilt` added. `STRICT` gives the same bits everywhere.
#[inline(always)]
pub fn beside<const STRICT: bool, V: Lanes<f64>>(piece: Piece<V>, r: V, tilt: Option<V>) -> Sum<V> {
    let ([hi, lo, slope_hi, slope_lo], terms) = (piece[0], piece[1..].as_flattened());
    let slope = DoubleWord { hi: slope_hi, lo: slope_lo };
    let slope = if let Some(tilt) = tilt { slope.plus_smaller(tilt) } else { slope };
    let q = horner_in::<STRICT, f64, V>(r, terms);
    Sum { line: line::<STRICT, V>(DoubleWord { hi, lo }, slope, r), curve: r * r * q }
}

/// From −|x|: lanes whose low bits name the entry of [`OF_ERF`], and r.
#[inline(always)]
pub fn reduce_for_erf<V: Lanes<f64>>(negative_size: V) -> (V, V) {
    in_growing_steps::<6, V>(negative_size)
}

/// From x, below 29: the same for [`OF_LOG_ERFC`], at |x|.
#[inline(always)]
pub fn reduce_for_erfc<V: Lanes<f64>>(x: V) -> (V, V) {
    in_growing_steps::<5, V>(x.or_bits(x.splat_bits(f64::SIGN)))
}

/// ln erfc beside an entry.
#[inline(always)]
pub fn log_erfc<const STRICT: bool, V: Lanes<f64>>(piece: Piece<V>, r: V) -> Enclosure<f64, V> {
    enclosure(beside::<STRICT, V>(piece, r, Some(-r)))
}

/// That, from its two parts: `math/erf/weight.g`.
#[inline(always)]
pub fn enclosure<V: Lanes<f64>>(Sum { line, curve }: Sum<V>) -> Enclosure<f64, V> {
    let weight =
        mul_add(curve.abs(), 7.0 * power_of_two(-53) / FACTOR, 5.0 * power_of_two(-70) / FACTOR);
    Enclosure { y: fast_two_sum(line.hi, curve + line.lo), weight, factor: FACTOR }
}
