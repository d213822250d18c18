//! The exact tier for f32 by way of f64. Each function is a sum over two angles: one whose exponential
//! is a power of two, and the rest.

use core::f64::consts::{LN_2, LOG2_E};

use super::constants::tables::{WIDE_COSH, WIDE_SINH};
use super::functions::Hyperbolic;
use crate::arith::poly::{contractible, horner};
use crate::lanes::{Lanes, mul_add};
use crate::math::exp::reduction::Exponent;
use crate::math::symmetric::negative_size;
use crate::on_halves;

/// How far, in its own ulps, a result may lie from the true value. The sweep shows that this is enough.
pub const ULPS: u64 = 1 << 11;

/// Below this magnitude of x, sinh and cosh are finite.
pub const FINITE: f64 = 89.0;

#[inline(always)]
fn sinh_or_cosh<G: Hyperbolic, V: Lanes<f64>>(x: V) -> V {
    let n = Exponent::near::<1>(x, LOG2_E);
    let r = mul_add(n.n, -LN_2, x);
    let square = contractible(r * r);
    let (sinh, cosh) = (r * horner(square, &WIDE_SINH).0, horner(square, &WIDE_COSH).0);
    let (up, down) = (x.number(0.5).add_bits(n.field()), x.number(0.5).sub_bits(n.field()));
    let (first, second) = if const { G::IS_ODD } { (sinh, cosh) } else { (cosh, sinh) };
    // This form keeps the sign of a zero.
    mul_add(up + down, first, -((down - up) * second))
}

/// tanh(−x), by Padé's quotient for the rest, which is within a relative 2^-48.
#[inline(always)]
fn opposite_tanh<V: Lanes<f64>>(x: V) -> V {
    let n = Exponent::near::<1>(x, -2.0 * LOG2_E);
    let r = mul_add(n.n, -LN_2 / 2.0, -x);
    let square = contractible(r * r);
    let odd = r * mul_add(square.0 + 105.0, square.0, 945.0);
    let even = horner(square, &[945.0, 420.0, 15.0]).0;
    let (sum, difference) = (n.power() + 1.0, n.power() - 1.0);
    mul_add(difference, even, sum * odd) / mul_add(sum, even, difference * odd)
}

/// The function of an x that is not NaN, and for sinh and cosh is below 700. For tanh, its magnitude.
#[inline(always)]
pub fn evaluate<G: Hyperbolic, V: Lanes<f32>>(x: V) -> [V::Wide; 2] {
    if const { G::IS_TANH } {
        on_halves!(negative_size::<G, f32, V>(x), opposite_tanh)
    } else {
        on_halves!(x, sinh_or_cosh::<G, _>)
    }
}
