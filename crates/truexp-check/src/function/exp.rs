//! The exponentials, and what is made of them.

use super::{Big, Function};
use crate::Real;
use crate::inputs::{RUN, random, signed_unit};

/// e^x.
pub const EXP: Function = Function {
    name: "exp",
    usual: &[[-30.0, 30.0]],
    in_f64: |[x, _]| x.exp(),
    in_bignum: |[x, _]| x.exp(),
    is_special: |[x, _]| is_zero_or_beyond(800.0, x),
    side: |[x, _], nearest, epsilon| side(x, nearest, epsilon, 0.0),
    is_exact_point: |[x, _]| x == 0.0,
    cancelled: None,
    image: [0.0, f64::INFINITY],
    rises: Some([true, true]),
    reach: 800.0,
    own_cases: [Vec::new; 2],
    samplers: [sample::<f32>, sample::<f64>],
};

pub const EXP2: Function = Function {
    name: "exp2",
    in_f64: |[x, _]| x.exp2(),
    in_bignum: |[x, _]| power(2, x),
    is_special: |[x, _]| is_zero_or_beyond(1100.0, x),
    is_exact_point: |[x, _]| x == x.trunc(),
    reach: 1100.0,
    ..EXP
};

pub const EXP10: Function = Function {
    name: "exp10",
    in_f64: |[x, _]| 10f64.powf(x),
    in_bignum: |[x, _]| power(10, x),
    is_special: |[x, _]| is_zero_or_beyond(350.0, x),
    reach: 350.0,
    ..EXP
};

pub const EXPM1: Function = Function {
    name: "expm1",
    in_f64: |[x, _]| x.exp_m1(),
    in_bignum: |[x, _]| x.exp_m1(),
    side: |[x, _], nearest, epsilon| side(x, nearest, epsilon, -1.0),
    image: [-1.0, f64::INFINITY],
    ..EXP
};

pub const GAUSSIAN: Function = Function {
    name: "gaussian",
    in_f64: |[x, _]| (-0.5 * x * x).exp(),
    in_bignum: |[x, _]| (-(x * x) >> 1).exp(),
    is_special: |[x, _]| is_zero_or_beyond(40.0, x),
    image: [0.0, 1.0],
    rises: Some([true, false]),
    reach: 40.0,
    ..EXP
};

pub const SIGMOID: Function = Function {
    name: "sigmoid",
    in_f64: |[x, _]| if x < 0.0 { x.exp() / (1.0 + x.exp()) } else { 1.0 / (1.0 + (-x).exp()) },
    in_bignum: |[x, _]| Big::ONE / (Big::ONE + (-x).exp()),
    image: [0.0, 1.0],
    ..EXP
};

pub fn is_zero_or_beyond(size: f64, x: f64) -> bool {
    x == 0.0 || x.is_nan() || x.abs() > size
}

/// base^x, which is exact wherever it could be a float or a tie.
fn power(base: u8, x: &Big) -> Big {
    let base = Big::from(base).with_precision(x.precision()).value();
    if x.repr().is_int() { base.powi(x.to_int().value()) } else { (base.ln() * x).exp() }
}

/// [`Function::side`] for a function that falls to `limit`.
fn side(x: f64, nearest: f64, epsilon: f64, limit: f64) -> Option<f64> {
    if !x.is_finite() || x == 0.0 {
        Some(0.0)
    } else if nearest.is_infinite() {
        Some(-1.0)
    } else if nearest == limit {
        Some(1.0)
    } else {
        // Beside zero, the function is 1 + x·ln b, or x + x²/2.
        (x.abs() < epsilon / 128.0).then_some(if nearest == x { 1.0 } else { x })
    }
}

fn sample<F: Real>(index: u64, _argument: usize) -> u64 {
    let bits = random(index);
    let unit = signed_unit(bits);
    let octaves = (F::BIAS + 1) as f64;
    let precision = u64::from(F::FRACTION_BITS);
    let value = match index / RUN % 8 {
        0 => return bits,
        1 | 2 => unit * 30.0,
        // Up to where e^x leaves the normal range, and past where 2^x does.
        3 => unit * octaves * 0.67,
        4 => unit * octaves * 1.2,
        // Around the subnormal results of e^x.
        5 => (unit * precision as f64 - octaves) * core::f64::consts::LN_2,
        // Every binade from where e^x leaves 1, and then on to far past its range.
        regime => {
            let (top, binades) = if regime == 6 { (6, precision + 12) } else { (21, 32) };
            let field = F::BIAS + top - random(!index) % binades;
            return bits & (F::SIGN | (F::LEAST_NORMAL - 1)) | field << precision;
        }
    };
    F::nearest(value).pattern()
}
