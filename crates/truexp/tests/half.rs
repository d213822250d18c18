//! Every 16-bit input, against the platform's f64 functions.

#![cfg(feature = "half")]

use half::{bf16, f16};
use truexp::half::{self as ours, Half};

/// The bits of the float nearest to `value`, by a search: `from_f64` rounds twice.
fn nearest<H: Half>(value: f64, from_bits: fn(u16) -> H, sizes: &[f64]) -> H {
    let sign = u16::from(value.is_sign_negative()) << 15;
    let above = sizes.partition_point(|&size| size < value.abs()).clamp(1, sizes.len() - 1);
    let middle = sizes[above - 1].midpoint(sizes[above]);
    // The f64 decides, unless it is within its own error of a tie that it does not hit exactly.
    let distance = (value.abs() / middle - 1.0).abs();
    assert!(distance == 0.0 || distance > 1e-12, "{value} is too close to call");
    let is_up = value.abs() > middle || value.abs() == middle && above % 2 == 0;
    from_bits(sign | (above - usize::from(!is_up)) as u16)
}

fn check<H: Half>(from_bits: fn(u16) -> H) {
    let x: Vec<H> = (0..=u16::MAX).map(from_bits).collect();
    let wide = |value: H| f64::from(value.into());
    // Infinity stands where the next float would be.
    let mut sizes: Vec<f64> =
        x.iter().copied().map(wide).take_while(|size| size.is_finite()).collect();
    sizes.push(2.0 * sizes[sizes.len() - 1] - sizes[sizes.len() - 2]);

    macro_rules! check {
        ($name:ident, $slice:ident, $in_place:ident, $truth:expr) => {
            let (mut y, mut in_place) = (x.clone(), x.clone());
            ours::$slice(&x, &mut y);
            ours::$in_place(&mut in_place);
            // Short slices end in part of a register, or fill none.
            let (mut in_parts, mut lengths) = (x.clone(), (1..150).cycle());
            let mut rest = &mut in_parts[..];
            while let Some(part) = rest.split_off_mut(..lengths.next().unwrap()) {
                ours::$in_place(part);
            }
            ours::$in_place(rest);
            for (i, &x) in x.iter().enumerate() {
                let truth: f64 = $truth(wide(x));
                for got in [ours::$name(x), y[i], in_place[i], in_parts[i]].map(wide) {
                    let is_right = match truth {
                        _ if truth.is_nan() => got.is_nan(),
                        _ => got.to_bits() == wide(nearest(truth, from_bits, &sizes)).to_bits(),
                    };
                    assert!(is_right, "{}({}) gives {got}", stringify!($name), wide(x));
                }
            }
        };
    }
    check!(exp, exp_slice, exp_in_place, f64::exp);
    check!(exp2, exp2_slice, exp2_in_place, f64::exp2);
    check!(exp10, exp10_slice, exp10_in_place, |x| 10f64.powf(x));
    check!(expm1, expm1_slice, expm1_in_place, f64::exp_m1);
    check!(log, log_slice, log_in_place, f64::ln);
    check!(log2, log2_slice, log2_in_place, f64::log2);
    check!(log10, log10_slice, log10_in_place, f64::log10);
    check!(log1p, log1p_slice, log1p_in_place, f64::ln_1p);
    check!(sin, sin_slice, sin_in_place, f64::sin);
    check!(cos, cos_slice, cos_in_place, f64::cos);
    check!(sinh, sinh_slice, sinh_in_place, f64::sinh);
    check!(cosh, cosh_slice, cosh_in_place, f64::cosh);
    check!(tanh, tanh_slice, tanh_in_place, f64::tanh);
    check!(erf, erf_slice, erf_in_place, libm::erf);
    check!(erfc, erfc_slice, erfc_in_place, libm::erfc);

    // Whole and half exponents give many ties. A signalling NaN is quiet once it is widened.
    let mut z = x.clone();
    for y in x
        .iter()
        .copied()
        .filter(|&y| [2.0, 3.0, -1.0, 0.5, 1.5, 2.25, -10.0, 0.0].contains(&wide(y)))
    {
        ours::pow_slice(&x, &vec![y; x.len()], &mut z);
        for (&x, &z) in x.iter().zip(&z) {
            let truth = wide(x).powf(wide(y));
            for got in [ours::pow(x, y), z].map(wide) {
                let is_right = truth.is_nan() && got.is_nan()
                    || got.to_bits() == wide(nearest(truth, from_bits, &sizes)).to_bits();
                assert!(is_right, "pow({}, {}) gives {got}", wide(x), wide(y));
            }
        }
    }
}

#[test]
fn every_f16_is_correctly_rounded() {
    check(f16::from_bits);
}

#[test]
fn every_bf16_is_correctly_rounded() {
    check(bf16::from_bits);
}
