//! The activations of neural networks, and logaddexp.

use core::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI, SQRT_2};
use std::sync::LazyLock;

use dashu_float::ops::Abs;

use super::erf::{ERF, erfc, inverse_root_pi};
use super::exp::{EXP, SIGMOID, is_zero_or_beyond};
use super::log::in_binades;
use super::{Big, Function};
use crate::Real;
use crate::inputs::{RUN, random, signed_unit};

pub const SOFTPLUS: Function = Function {
    name: "softplus",
    usual: &[[-5.0, 5.0]],
    in_f64: |[x, _]| log_add_exp([x, 0.0]),
    in_bignum: |[x, _]| big_log_add_exp(&[x.clone(), Big::ZERO]),
    is_special: |[x, _]| x.is_nan() || x.abs() > 800.0,
    is_exact_point: |[x, _]| x >= 40.0,
    ..EXP
};

pub const LOGADDEXP: Function = Function {
    name: "logaddexp",
    usual: &[[-5.0, 5.0]; 2],
    in_f64: log_add_exp,
    in_bignum: big_log_add_exp,
    is_special: |[x, y]| (x - y).is_nan() || (x - y).abs() > 800.0,
    is_exact_point: |[x, y]| x.min(y) == f64::NEG_INFINITY,
    cancelled: Some(excess),
    image: [f64::NEG_INFINITY, f64::INFINITY],
    rises: None,
    reach: 40.0,
    samplers: [sample_pair::<f32>, sample_pair::<f64>],
    ..EXP
};

pub const SILU: Function = Function {
    name: "silu",
    usual: &[[-5.0, 5.0]],
    in_f64: |[x, _]| gated(x, (SIGMOID.in_f64)([x; 2])),
    in_bignum: |[x, _]| x * logistic(x),
    is_exact_point: |[x, _]| x == 0.0 || x >= 40.0,
    image: [-0.28, f64::INFINITY],
    rises: None,
    reach: 40.0,
    ..EXP
};

pub const GELU: Function = Function {
    name: "gelu",
    in_f64: |[x, _]| gated(x, libm::erfc(-x * FRAC_1_SQRT_2) / 2.0),
    in_bignum: |[x, _]| (x * erfc(&(-x / root_two(x)))) >> 1,
    is_special: |[x, _]| is_zero_or_beyond(40.0, x),
    image: [-0.17, f64::INFINITY],
    samplers: [sample_gelu::<f32>, sample_gelu::<f64>],
    ..SILU
};

pub const GELU_TANH: Function = Function {
    name: "gelu_tanh",
    in_f64: |[x, _]| {
        let w = SQRT_2 * FRAC_2_SQRT_PI * (x + 0.044715 * x * x * x);
        gated(x, (SIGMOID.in_f64)([w; 2]))
    },
    in_bignum: |[x, _]| {
        let cubic = x + x * x * x * 44_715_u32 / 1_000_000_u32;
        let w = (cubic * root_two(x) * inverse_root_pi(x.precision())) << 1;
        x * logistic(&w)
    },
    is_special: |[x, _]| is_zero_or_beyond(23.0, x),
    image: [-0.1701, f64::INFINITY],
    ..GELU
};

/// x · `gate`, which has the limit −0 at −∞.
fn gated(x: f64, gate: f64) -> f64 {
    if gate == 0.0 { -0.0 } else { x * gate }
}

/// 1 / (1 + e^-w). Millions of tiny f32 have results beside a tie, and there the tangent is right to 2^-300.
fn logistic(w: &Big) -> Big {
    if w.to_f64().value().abs() < 1e-31 {
        (w + 2_u8) >> 2
    } else {
        (SIGMOID.in_bignum)(&[w.clone(), Big::ZERO])
    }
}

/// √2 at the precision of x.
fn root_two(x: &Big) -> Big {
    static VALUE: LazyLock<Big> =
        LazyLock::new(|| Big::from(2_u8).with_precision(1024).value().sqrt());
    VALUE.clone().with_precision(x.precision()).value()
}

fn excess([x, y]: [f64; 2]) -> f64 {
    if x == y { core::f64::consts::LN_2 } else { (-(x - y).abs()).exp().ln_1p() }
}

fn log_add_exp([x, y]: [f64; 2]) -> f64 {
    x.max(y) + excess([x, y])
}

fn big_log_add_exp([x, y]: &[Big; 2]) -> Big {
    // An exact result has no precision of its own.
    let precise = |value: Big| value.with_precision(x.precision()).value();
    x.max(y) + precise(precise(-(x - y).abs()).exp()).ln_1p()
}

/// Erf's, stretched to reach the subnormal results of both forms.
fn sample_gelu<F: Real>(index: u64, argument: usize) -> u64 {
    let x = F::from_pattern(ERF.samplers[F::WIDTH as usize / 64](index, argument));
    let [normal, by_tanh] = if F::WIDTH == 32 { [-1.4, -1.05] } else { [-1.4, -0.79] };
    match index / RUN % 8 {
        0 => x.pattern(),
        _ => F::nearest(x.into() * [normal, by_tanh][(index / RUN / 16 % 2) as usize]).pattern(),
    }
}

fn sample_pair<F: Real>(index: u64, argument: usize) -> u64 {
    let (bits, more) = (random(2 * index), random(2 * index + 1));
    let (first, second) = (signed_unit(bits), signed_unit(more));
    let vanishing = (F::BIAS + u64::from(F::FRACTION_BITS)) as f64 * core::f64::consts::LN_2;
    let [x, y] = match index / RUN % 8 {
        0 => return [bits, more][argument],
        1 => [5.0 * first, 5.0 * second],
        2 => [30.0 * first - 30.0, 30.0 * second - 30.0],
        // Any maximum, a tiny one, and then one that cancels the excess.
        3 => [F::from_pattern(bits).into(), -1.1 * vanishing * second.abs()],
        4 => [
            F::from_pattern(bits & F::SIGN | (bits % (80 * F::LEAST_NORMAL))).into(),
            (0.2 * second - 0.9) * vanishing,
        ],
        5 => [0.3 * first - 0.7, 0.3 * second - 0.7],
        6 => [in_binades::<F>(bits, 10, 40).into(), in_binades::<F>(more, 10, 40).into()],
        _ => [1000.0 * first, 1000.0 * first + in_binades::<F>(more, 5, 30).into()],
    };
    F::nearest([x, y][(argument + (index / RUN / 8) as usize) % 2]).pattern()
}
