//! x^y.

use dashu_float::ops::Abs;

use super::log::{in_binades, near_one};
use super::{Big, Function};
use crate::Real;
use crate::inputs::{RUN, random, signed_unit};

/// x^y.
pub const POW: Function = Function {
    name: "pow",
    usual: &[[0.01, 5.0], [-3.0, 3.0]],
    in_f64: |[x, y]| x.powf(y),
    in_bignum: power,
    is_special: |[x, y]| is_plain(x, y) || (y * x.abs().log2()).abs() > 1200.0,
    side,
    is_exact_point: |[x, y]| y == 0.0 || y == 1.0 || x == 1.0 || x == 2.0 && y == y.trunc(),
    cancelled: None,
    image: [f64::NEG_INFINITY, f64::INFINITY],
    rises: None,
    reach: 10.0,
    own_cases: [exact_cases::<f32>, exact_cases::<f64>],
    samplers: [sample::<f32>, sample::<f64>],
};

/// Whether the result is exactly 0, ±1, infinite or NaN.
fn is_plain(x: f64, y: f64) -> bool {
    [x, y].iter().any(|each| *each == 0.0 || !each.is_finite())
        || x.abs() == 1.0
        || x < 0.0 && y != y.trunc()
}

fn side([x, y]: [f64; 2], nearest: f64, epsilon: f64) -> Option<f64> {
    let (outward, ln) = (1f64.copysign(nearest), x.abs().ln());
    if is_plain(x, y) {
        Some(0.0)
    } else if nearest.is_infinite() {
        Some(-outward)
    } else if nearest == 0.0 {
        Some(outward)
    } else {
        ((y * ln).abs() < epsilon / 128.0).then_some(outward * y.signum() * ln.signum())
    }
}

/// x^y, which is exact wherever it is a float or a tie.
fn power([x, y]: &[Big; 2]) -> Big {
    let base = x.clone().abs();
    let size = (base.ln() * y).exp();
    let short = size.clone().with_precision(64).value();
    let size =
        if is_power(&short, &base, y) { short.with_precision(x.precision()).value() } else { size };
    if *x < Big::ZERO && y.repr().exponent() == 0 { -size } else { size }
}

/// Whether z^d = x^n in exact arithmetic, for y = n/d. Past these sizes of n and d, no z of 64 bits does.
fn is_power(z: &Big, x: &Big, y: &Big) -> bool {
    let places = (-y.repr().exponent()).max(0);
    let most = if x.repr().digits() == 1 { 1 << 21 } else { 64 };
    let n = (y.clone().abs() << places).to_int().value();
    if places > 10 || n > most.into() {
        return false;
    }
    let unlimited = |value: &Big| value.clone().with_precision(0).value();
    let (left, right) = (unlimited(z).powi((1 << places).into()), unlimited(x).powi(n));
    if *y < Big::ZERO { left * right == Big::ONE } else { left == right }
}

/// x = (k · 2^e)^d and y = n/d, with k odd and d a power of two, and so x^y = k^n · 2^(e·n). Either k is
/// 1, or k^n has at most one bit more than the type. e takes the result to both ends of the range.
fn exact_cases<F: Real>() -> Vec<f64> {
    let (precision, greatest) = (F::FRACTION_BITS + 1, F::BIAS as i32);
    let least = 2 - greatest - precision as i32;
    let mut all = Vec::new();
    let mut add = |k: u64, e: i32, n: i32, d: u32| {
        let Some(whole) = k.checked_pow(d).filter(|whole| whole >> precision == 0) else { return };
        let exponent = e * d as i32;
        if exponent >= least && exponent + whole.ilog2() as i32 <= greatest {
            let x = (Big::from(whole) << exponent as isize).to_f64().value();
            all.extend([if d == 1 && e % 2 != 0 { -x } else { x }, f64::from(n) / f64::from(d)]);
        }
    };
    for result in [least - 2, least - 1, least, 1 - greatest, -60, 60, greatest, greatest + 1] {
        for n in (-1100..=1100).filter(|&n| n != 0 && result % n == 0) {
            (0..=10).for_each(|places| add(1, result / n, n, 1 << places));
        }
    }
    for n in 1..=34_i32 {
        let fits =
            |k: u64, bits: u32| k.checked_pow(n as u32).is_some_and(|power| power >> bits == 0);
        // The greatest odd k whose power is a float, and whose power is a tie.
        let last = |bits| {
            (1..=bits)
                .rev()
                .fold(1, |k, bit| if fits(k | 1 << bit, bits) { k | 1 << bit } else { k })
        };
        for k in [
            3,
            5,
            7,
            (last(precision) / 2) | 1,
            last(precision),
            last(precision) + 2,
            last(precision + 1),
        ] {
            if k > 1 && fits(k, precision + 1) {
                let top = (greatest + 1 - k.pow(n as u32).ilog2() as i32) / n;
                for e in [least / n - 1, least / n, (least - 1) / n, -1, 0, top - 1, top] {
                    (0..=5)
                        .filter(|&places| places == 0 || n % 2 == 1)
                        .for_each(|places| add(k, e, n, 1 << places));
                }
            }
        }
    }
    all
}

/// log2 x within 5%, by operations that every machine rounds alike.
fn rough_log2<F: Real>(x: F) -> f64 {
    let linear =
        (x.pattern() as i64 - (F::BIAS << F::FRACTION_BITS) as i64) as f64 / F::LEAST_NORMAL as f64;
    let fraction = linear - linear.floor();
    linear + 0.36 * fraction * (1.0 - fraction)
}

fn sample<F: Real>(index: u64, argument: usize) -> u64 {
    let (bits, more) = (random(2 * index), random(2 * index + 1));
    let (unit, octaves) = (signed_unit(more), (F::BIAS + 1) as f64);
    let with_result = |x: F, log2: f64| [x.into(), log2 / rough_log2(x)];
    let any = F::from_pattern((bits & (F::SIGN - 1)) % F::INFINITE);
    let [x, y] = match index / RUN % 8 {
        0 => return [bits, more][argument],
        1 => [2.505 + 2.495 * signed_unit(bits), 3.0 * unit],
        // Results across the fast domain, across the whole range, and around the subnormal numbers.
        2 => with_result(
            F::from_pattern(in_binades::<F>(bits, 8, 16).size_bits()),
            0.7 * octaves * unit,
        ),
        3 => with_result(any, 1.2 * octaves * unit),
        4 => with_result(any, f64::from(F::FRACTION_BITS) * unit - octaves),
        5 => with_result(
            near_one::<F>(bits),
            [0.7, 1.1][(index / RUN / 8 % 2) as usize] * octaves * unit,
        ),
        // Whole numbers, with whole and half exponents.
        6 => [(bits % 2001) as f64 - 1000.0, (more % 49) as f64 / 2.0 - 6.0],
        _ => [in_binades::<F>(bits, 20, 40).into().abs(), in_binades::<F>(more, 2, 70).into()],
    };
    F::nearest([x, y][argument]).pattern()
}
