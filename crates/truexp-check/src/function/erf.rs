//! erf and erfc.

use std::sync::LazyLock;

use dashu_float::ops::Abs;

use super::exp::{EXP, is_zero_or_beyond};
use super::log::in_binades;
use super::{Big, Function};
use crate::Real;
use crate::inputs::{RUN, random, signed_unit};

pub const ERF: Function = Function {
    name: "erf",
    usual: &[[-5.0, 5.0]],
    in_f64: |[x, _]| libm::erf(x),
    in_bignum: |[x, _]| by_series(x, x.precision()),
    is_special: |[x, _]| is_zero_or_beyond(7.0, x),
    side: |[x, _], nearest, _| {
        if x == 0.0 || !x.is_finite() { Some(0.0) } else { (nearest.abs() == 1.0).then_some(-x) }
    },
    image: [-1.0, 1.0],
    reach: 6.0,
    samplers: [sample::<f32>, sample::<f64>],
    ..EXP
};

pub const ERFC: Function = Function {
    name: "erfc",
    in_f64: |[x, _]| libm::erfc(x),
    in_bignum: |[x, _]| erfc(x),
    is_special: |[x, _]| is_zero_or_beyond(28.0, x) || x < -7.0,
    side: |[x, _], nearest, epsilon| {
        if x == 0.0 || !x.is_finite() {
            Some(0.0)
        } else if x.abs() < epsilon / 128.0 {
            Some(-x)
        } else {
            (nearest == 0.0 || nearest == 2.0).then_some(x)
        }
    },
    image: [0.0, 2.0],
    rises: Some([false, false]),
    reach: 28.0,
    ..ERF
};

/// From here on, the asymptotic series has a term under 2^-280.
const FAR: f64 = 14.0;

/// 1/√π, to the most bits that any series needs.
pub fn inverse_root_pi(bits: usize) -> Big {
    static VALUE: LazyLock<Big> = LazyLock::new(|| Big::ONE / Big::pi(1024).sqrt());
    VALUE.clone().with_precision(bits).value()
}

/// erf x, to that many bits, from its Taylor series in whole numbers. The terms rise to e^(x²) before they cancel.
fn by_series(x: &Big, bits: usize) -> Big {
    let square = x.clone().with_precision(0).value().sqr();
    let places = bits + 16 + (1.45 * square.to_f64().value()) as usize;
    let (factor, shift) = (square.repr().significand(), square.repr().exponent());
    let mut power = (Big::ONE << places as isize).to_int().value();
    let (mut sum, mut n) = (power.clone(), 0_u32);
    while !power.is_zero() {
        n += 1;
        let product = &power * factor;
        power = if shift < 0 { product >> -shift as usize } else { product << shift as usize } / n;
        let term = &power / (2 * n + 1);
        sum += if n % 2 == 1 { -term } else { term };
    }
    Big::from_parts(sum, 1 - places as isize) * inverse_root_pi(bits) * x
}

/// erfc x, at the precision of x.
pub fn erfc(x: &Big) -> Big {
    let (bits, rough) = (x.precision(), x.to_f64().value());
    if rough.abs() < FAR {
        let cancelled = (1.45 * rough.max(0.0).powi(2)) as usize + 8;
        return (Big::ONE - by_series(x, bits + cancelled)).with_precision(bits).value();
    }
    let (mut term, step) = (Big::ONE / x.clone().abs(), Big::NEG_ONE / (x.sqr() << 1));
    let (mut sum, mut odd) = (term.clone(), 1_u32);
    while term.clone().abs() > Big::ONE >> (bits as isize + 8) {
        term *= &step * odd;
        (sum, odd) = (sum + &term, odd + 2);
    }
    let tail = sum * (-x.sqr()).exp() * inverse_root_pi(bits);
    if rough < 0.0 { 2_u8 - tail } else { tail }
}

fn sample<F: Real>(index: u64, _argument: usize) -> u64 {
    let bits = random(index);
    let (unit, precision) = (signed_unit(bits), u64::from(F::FRACTION_BITS));
    let vanishing = if F::WIDTH == 32 { 10.1 } else { 27.3 };
    F::pattern(match index / RUN % 8 {
        0 => return bits,
        1 | 2 => F::nearest(unit * 6.0),
        3 => F::nearest(unit * 0.3),
        4 => F::nearest(unit.abs() * vanishing),
        // The subnormal results of each, in turn.
        5 if (index / RUN / 8).is_multiple_of(2) => F::nearest(vanishing + unit - 0.5),
        5 => {
            return bits & F::SIGN
                | (bits % (16 * F::LEAST_NORMAL)) >> (random(!index) % precision);
        }
        6 => in_binades(bits, 2, precision + 12),
        _ => in_binades(bits, 5, 10),
    })
}
