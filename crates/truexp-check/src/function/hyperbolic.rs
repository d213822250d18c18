//! sinh, cosh and tanh.

use super::Function;
use super::exp::{EXP, is_zero_or_beyond};
use super::log::in_binades;
use crate::Real;
use crate::inputs::{RUN, random, signed_unit};

pub const SINH: Function = Function {
    name: "sinh",
    usual: &[[-5.0, 5.0]],
    in_f64: |[x, _]| x.sinh(),
    in_bignum: |[x, _]| x.sinh(),
    side: |[x, _], nearest, epsilon| side(x, nearest, epsilon, f64::INFINITY),
    image: [f64::NEG_INFINITY, f64::INFINITY],
    samplers: [sample::<f32>, sample::<f64>],
    ..EXP
};

pub const COSH: Function = Function {
    name: "cosh",
    in_f64: |[x, _]| x.cosh(),
    in_bignum: |[x, _]| x.cosh(),
    image: [1.0, f64::INFINITY],
    rises: Some([false, true]),
    ..SINH
};

pub const TANH: Function = Function {
    name: "tanh",
    in_f64: |[x, _]| x.tanh(),
    in_bignum: |[x, _]| x.tanh(),
    is_special: |[x, _]| is_zero_or_beyond(40.0, x),
    side: |[x, _], nearest, epsilon| side(x, nearest, epsilon, 1.0),
    image: [-1.0, 1.0],
    reach: 20.0,
    ..SINH
};

/// [`Function::side`] for a function whose magnitude rises to `limit`. Beside zero, only tanh is less
/// than its first term.
fn side(x: f64, nearest: f64, epsilon: f64, limit: f64) -> Option<f64> {
    if !x.is_finite() || x == 0.0 {
        Some(0.0)
    } else if x * x < epsilon / 4.0 {
        Some(if limit == 1.0 { -nearest } else { nearest })
    } else {
        (nearest.abs() == limit).then_some(-nearest)
    }
}

fn sample<F: Real>(index: u64, _argument: usize) -> u64 {
    let bits = random(index);
    let (unit, overflow) = (signed_unit(bits), (F::BIAS + 2) as f64 * core::f64::consts::LN_2);
    F::pattern(match index / RUN % 8 {
        0 => return bits,
        1 | 2 => F::nearest(unit * 5.0),
        3 => F::nearest(unit * 0.2),
        4 => F::nearest(unit * 25.0),
        5 => F::nearest(unit * overflow * 1.01),
        6 => in_binades(bits, 2, u64::from(F::FRACTION_BITS) + 12),
        _ => in_binades(bits, 11, 24),
    })
}
