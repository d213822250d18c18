//! erf in f32 at its own width, from a table of its values and slopes. It needs FMA.

use super::constants::single::TANGENTS;
use crate::arith::double_word::DoubleWord;
use crate::arith::shifter;
use crate::arith::tangent::plus_product;
use crate::arith::ziv::{self, Estimate};
use crate::lanes::{Lanes, RowTable, fma};

const SHIFTER: f32 = shifter::<f32>(6) as f32;

/// The part of the low word that bounds the error. The sweep shows that this is enough.
const MARGIN: f64 = 6.0 * f32::EPSILON as f64;

/// Lanes whose low bits name the entry for a magnitude.
#[inline(always)]
pub fn index<V: Lanes<f32>>(size: V) -> V {
    size + SHIFTER
}

/// erf of a magnitude, up to where it has settled.
#[inline(always)]
pub fn nearest<V: Lanes<f32>>(size: V, index: &V) -> Estimate<f32, V> {
    static TABLE: RowTable<f32, 256, 1> = RowTable(TANGENTS);
    let [[value, value_lo, slope, slope_lo]] = index.lookup_row(&TABLE.0);
    let a = *index - SHIFTER;
    let r = size - a;
    // erf(a + r) − erf a = slope · r · (1 + w), with w = −d + (2d² − s)/3 + d · (s/2 − d²/3) + s²/10.
    let (d, s) = (a * r, r * r);
    let of_d = fma(d, fma(d, -1.0 / 3.0, 2.0 / 3.0), fma(s, 0.5, -1.0));
    let w = fma(d, of_d, s * fma(s, 0.1, -1.0 / 3.0));
    let DoubleWord { hi, lo } = plus_product(value, slope, r);
    let lo = fma(fma(slope, w, slope_lo), r, value_lo) + lo;
    ziv::within_part_of_lo(DoubleWord { hi, lo }, MARGIN)
}
