//! The logarithms.

use super::{Big, Function};
use crate::Real;
use crate::inputs::{RUN, random, signed_unit};

/// ln x.
pub const LOG: Function = Function {
    name: "log",
    usual: &[[0.5, 2.0]],
    in_f64: |[x, _]| x.ln(),
    in_bignum: |[x, _]| x.ln(),
    is_special: |[x, _]| is_special(x),
    side: |[x, _], _, _| is_special(x).then_some(0.0),
    is_exact_point: |[x, _]| x == 1.0,
    cancelled: None,
    image: [f64::NEG_INFINITY, f64::INFINITY],
    rises: Some([true, true]),
    reach: 10.0,
    own_cases: [Vec::new; 2],
    samplers: [sample::<f32>, sample::<f64>],
};

pub const LOG2: Function = Function {
    name: "log2",
    in_f64: |[x, _]| x.log2(),
    in_bignum: |[x, _]| in_base(2, x),
    is_exact_point: |[x, _]| x.log2().round().exp2() == x,
    own_cases: [powers_of_two::<f32>, powers_of_two::<f64>],
    ..LOG
};

pub const LOG10: Function = Function {
    name: "log10",
    in_f64: |[x, _]| x.log10(),
    in_bignum: |[x, _]| in_base(10, x),
    is_exact_point: |[x, _]| powers_of_ten().any(|power| power == x),
    own_cases: [|| powers_of_ten().take(11).collect(), || powers_of_ten().collect()],
    ..LOG
};

pub const LOG1P: Function = Function {
    name: "log1p",
    usual: &[[-0.5, 1.0]],
    in_f64: |[x, _]| x.ln_1p(),
    in_bignum: |[x, _]| x.ln_1p(),
    is_special: |[x, _]| x == 0.0 || is_outside(1.0 + x),
    // Beside zero, the function is x − x²/2.
    side: |[x, _], _, epsilon| {
        if x == 0.0 || is_outside(1.0 + x) {
            Some(0.0)
        } else {
            (x.abs() < epsilon / 128.0).then_some(-1.0)
        }
    },
    is_exact_point: |[x, _]| x == 0.0,
    samplers: [sample_less_one::<f32>, sample_less_one::<f64>],
    ..LOG
};

fn is_outside(x: f64) -> bool {
    x <= 0.0 || !x.is_finite()
}

fn is_special(x: f64) -> bool {
    x == 1.0 || is_outside(x)
}

/// log_base x, which is exact where it is whole.
fn in_base(base: u8, x: &Big) -> Big {
    let base = Big::from(base).with_precision(x.precision()).value();
    let value = x.ln() / base.ln();
    let whole = value.to_int().value();
    if base.powi(whole.clone()) == *x {
        Big::from(whole).with_precision(x.precision()).value()
    } else {
        value
    }
}

fn powers_of_two<F: Real>() -> Vec<f64> {
    let doubled = |x: &f64| Some(2.0 * x).filter(|&x| F::nearest(x).into().is_finite());
    std::iter::successors(Some(F::from_pattern(1).into()), doubled).collect()
}

/// Those that an f64 holds.
fn powers_of_ten() -> impl Iterator<Item = f64> {
    std::iter::successors(Some(1.0), |x| Some(10.0 * x)).take(23)
}

/// A float in one of that many binades from 2^`top` down, with the sign and the fraction of `bits`.
pub fn in_binades<F: Real>(bits: u64, top: i64, binades: u64) -> F {
    let field = F::BIAS.wrapping_add_signed(top) - random(!bits) % binades;
    F::from_pattern(bits & (F::SIGN | F::FRACTION) | field << F::FRACTION_BITS)
}

/// 1 + x, for x of either sign in every binade that counts.
pub fn near_one<F: Real>(bits: u64) -> F {
    F::nearest(1.0 + in_binades::<F>(bits, -2, F::FRACTION_BITS.into()).into())
}

fn sample<F: Real>(index: u64, _argument: usize) -> u64 {
    let bits = random(index);
    match index / RUN % 8 {
        0 => bits,
        1 => bits & (F::SIGN - 1),
        2 => in_binades::<F>(bits, 33, 67).size_bits(),
        3 | 4 => F::nearest(1.25 + 0.75 * signed_unit(bits)).pattern(),
        5 | 6 => near_one::<F>(bits).pattern(),
        // Subnormal numbers of every size, and whole numbers.
        _ if index & RUN << 3 == 0 => {
            (bits & F::FRACTION) >> (random(!index) % u64::from(F::FRACTION_BITS))
        }
        _ => F::nearest((bits % 1025) as f64).pattern(),
    }
}

fn sample_less_one<F: Real>(index: u64, argument: usize) -> u64 {
    match index / RUN % 8 {
        3 => F::nearest(signed_unit(random(index))).pattern(),
        4 | 5 => in_binades::<F>(random(index), -1, u64::from(F::FRACTION_BITS) + 10).pattern(),
        6 => F::nearest(
            in_binades::<F>(random(index), -1, F::FRACTION_BITS.into()).into().abs() - 1.0,
        )
        .pattern(),
        _ => sample::<F>(index, argument),
    }
}
