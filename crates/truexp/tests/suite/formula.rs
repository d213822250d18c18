//! A formula gives the bits of the same formula on plain numbers.

use std::cmp::Ordering::{self, Greater, Less};

use fastrand::Rng;
use fearless_simd::{Level, dispatch, f32x4, f64x8, prelude::*};
use truexp::formula::{self, Expr, Term, map, map_several, on_vectors, sum, update};
use truexp_check::Real;
use truexp_check::function::EXP;

use crate::assert_same;
use crate::inputs::{nan_at_every_place, numbers};

fn cases<F: Real>() -> impl Iterator<Item = [Vec<F>; 3]> {
    let mut random = Rng::with_seed(6);
    let shapes = (0..70).map(|len| (len, 6)).chain([(2001, 1), (2001, 700)]);
    let with_nans =
        |seed| nan_at_every_place(EXP, seed).map(|x| Vec::from_iter(x.iter().map(|x| x[0])));
    let with_nans =
        with_nans(1).zip(with_nans(2)).map(|(a, b)| [a.clone(), b, a.into_iter().rev().collect()]);
    shapes
        .map(move |(len, rarity)| [(); 3].map(|()| numbers(&mut random, len, rarity)))
        .chain(with_nans)
}

/// IEEE 754's `maximumNumber` or `minimumNumber`.
fn extreme(a: f32, b: f32, which: Ordering) -> f32 {
    if b.is_nan() || !a.is_nan() && a.total_cmp(&b) == which { a } else { b }
}

fn fermi<T: Term<f64>>(energy: Expr<f64, T>) -> Expr<f64, impl Term<f64>> {
    1.0 / (formula::exp(energy) + 1.0)
}

#[test]
fn one_input_and_nested_calls() {
    for [x, mut y, _] in cases::<f64>() {
        map([&x], &mut y, |x| formula::fast::expm1(fermi(x) - 0.25).abs().sqrt());
        let plain =
            |&x: &f64| truexp::fast::expm1(1.0 / (truexp::exp(x) + 1.0) - 0.25).abs().sqrt();
        assert_same(&x, &y, &x.iter().map(plain).collect::<Vec<_>>(), String::new);
    }
}

#[test]
fn pow_takes_values_and_numbers() {
    for [x, a, mut y] in cases::<f32>() {
        map([&x, &a], &mut y, |(x, a)| {
            (2.0 * (0.5 * x).log1p() + 1.0).pow(a) - formula::fast::pow(x, 3.0)
        });
        let plain = |(&x, &a): (&f32, &f32)| {
            truexp::pow(2.0 * truexp::log1p(0.5 * x) + 1.0, a) - truexp::fast::pow(x, 3.0)
        };
        assert_same(&x, &y, &x.iter().zip(&a).map(plain).collect::<Vec<_>>(), String::new);
        map([&a], &mut y, |a| formula::pow(10.0, a));
        assert_same(
            &a,
            &y,
            &a.iter().map(|&a| truexp::pow(10.0, a)).collect::<Vec<_>>(),
            String::new,
        );
    }
}

#[test]
fn several_inputs_in_place() {
    for [x, a, b] in cases::<f32>() {
        let mut y = x.clone();
        update(&mut y, [&a, &b], |(x, a, b)| {
            let wave = formula::exp(x).mul_add(formula::sin(a), -b);
            a.le(b).select(wave.max(x), b.gt(2.0).select(x.min(a), 0.5))
        });
        let plain = |((&x, &a), &b): ((&f32, &f32), &f32)| {
            let wave = truexp::poly::horner(truexp::exp(x), &[-b, truexp::sin(a)]);
            let [greater, lesser] = [extreme(wave, x, Greater), extreme(x, a, Less)];
            if a <= b {
                greater
            } else if b > 2.0 {
                lesser
            } else {
                0.5
            }
        };
        let expected: Vec<_> = x.iter().zip(&a).zip(&b).map(plain).collect();
        assert_same(&x, &y, &expected, String::new);
    }
}

#[test]
fn max_and_min_pass_over_a_nan_as_rusts_do() {
    let (x, mut greater, mut lesser) = ([f32::NAN, -1.0, 2.0], [9.0; 3], [9.0; 3]);
    map_several([&x], [&mut greater, &mut lesser], |x| [x.max(0.0), x.min(0.0)]);
    assert_eq!((greater, lesser), (x.map(|x| x.max(0.0)), x.map(|x| x.min(0.0))));
}

#[test]
fn conditions_combine_and_outputs_share_values() {
    for [x, a, _] in cases::<f64>() {
        let [mut first, mut second, mut third] = [(); 3].map(|()| x.clone());
        map_several([&x, &a], [&mut first, &mut second, &mut third], |(x, a)| {
            let (power, is_between) = (x.exp2().powi(-3), x.gt(-5.0) & !x.ge(a) | a.lt(-20.0));
            [power, is_between.select(power, a.powi(5)), x]
        });
        for (i, (&x, &a)) in x.iter().zip(&a).enumerate() {
            let (e, is_at_least) = (truexp::exp2(x), x >= a);
            let (power, is_between) = (1.0 / (e * (e * e)), x > -5.0 && !is_at_least || a < -20.0);
            let expected = [power, if is_between { power } else { a * ((a * a) * (a * a)) }, x];
            assert_same(&[x; 3], &[first[i], second[i], third[i]], &expected, String::new);
        }
    }
}

/// Written out as a tree, these steps would have 3^25 leaves.
#[test]
fn a_value_is_computed_once() {
    const STEPS: usize = 25;
    for [x, mut y, _] in cases::<f64>().step_by(9) {
        map([&x], &mut y, |x| (0..STEPS).fold(x, |w, _| w - (w - x * (-w).exp()) / (1.0 + w)));
        let plain = |&x: &f64| (0..STEPS).fold(x, |w, _| w - (w - x * truexp::exp(-w)) / (1.0 + w));
        assert_same(&x, &y, &x.iter().map(plain).collect::<Vec<_>>(), String::new);
    }
}

/// Random programs try the planner's fusing of steps, and its reuse of tiles.
#[test]
fn any_program_has_the_bits_of_plain_numbers() {
    macro_rules! run {
        ($program:expr, $inputs:expr, $exp:path) => {{
            let mut values = $inputs.to_vec();
            for &(operation, [a, b], number) in $program {
                let [a, b] =
                    [a, b].map(|back: usize| values[values.len() - 1 - back % values.len()]);
                values.push(match operation {
                    0 => a + b,
                    1 => a - b,
                    2 => a * b,
                    3 => a + number,
                    4 => number - a,
                    5 => number * a,
                    6 => a / b,
                    7 => -a.abs(),
                    _ => $exp(a),
                });
            }
            [values[values.len() - 1], values[values.len() / 2]]
        }};
    }
    let mut random = Rng::with_seed(14);
    for trial in 0..300 {
        let reach = [2, 4, 100][trial % 3];
        let step = |_| {
            (random.u8(..9), [(); 2].map(|()| random.u8(..reach).into()), 4.0 * random.f32() - 2.0)
        };
        let program: Vec<(u8, [usize; 2], f32)> = (0..trial / 2).map(step).collect();
        let [a, b] = [(); 2].map(|()| numbers::<f32>(&mut random, [37, 1100][trial % 10 / 9], 40));
        let (mut last, mut middle, mut in_place) = (a.clone(), a.clone(), a.clone());
        map_several([&a, &b], [&mut last, &mut middle], |(a, b)| {
            run!(&program, [a, b], formula::exp)
        });
        update(&mut in_place, [&b], |(a, b)| run!(&program, [a, b], formula::exp)[0]);
        for (i, x) in a.iter().zip(&b).enumerate() {
            let [y, z] = run!(&program, [*x.0, *x.1], truexp::exp);
            assert_same(&[x; 3], &[last[i], middle[i], in_place[i]], &[y, z, y], || {
                format!("{program:?}")
            });
        }
    }
}

#[test]
fn a_sum_is_accurate_and_has_the_same_bits_everywhere() {
    let mut random = Rng::with_seed(15);
    let mut hash = 0_u64;
    for len in (0..70).chain([1000, 4096, 4097, 30_001]) {
        let x = numbers::<f32>(&mut random, len, u32::MAX);
        let wide: Vec<f64> = x.iter().map(|&x| x.into()).collect();
        let total = sum([&x], |x| (x * 0.1).exp() - 3.0);
        let truth = x.iter().fold(0.0, |sum, &x| sum + f64::from(truexp::exp(x * 0.1) - 3.0));
        assert!(total.to_bits().abs_diff((truth as f32).to_bits()) <= 1, "{total} for {truth}");
        let bits = u64::from(total.to_bits()) ^ sum([&wide], |x| x.expm1()).to_bits();
        hash = (hash.rotate_left(5) ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    assert_eq!(format!("{hash:016x}"), "5813a0bb70f7f33b");
    assert_eq!(sum([&[1.0, f32::INFINITY]], |x| x), f32::INFINITY);
    assert!(sum([&[f32::NEG_INFINITY, f32::INFINITY]], |x| x).is_nan());
}

#[test]
#[cfg(panic = "unwind")]
#[should_panic(expected = "256 operations at most")]
fn a_formula_has_a_limit_of_size() {
    update(&mut [1.0_f32], [], |x| (0..=formula::MOST_OPERATIONS).fold(x, |x, _| x.sqrt()));
}

#[test]
#[cfg(panic = "unwind")]
#[should_panic(expected = "outside the closure that made it")]
fn a_value_cannot_outlive_its_formula() {
    let mut kept = None;
    update(&mut [1.0_f32], [], |x| *kept.insert(x));
    update(&mut [1.0_f32], [], |x| x + kept.unwrap());
}

#[inline(always)]
fn on_own_vectors<S: Simd>(simd: S, narrow: &[f32], wide: &[f64]) -> ([f32; 4], [f64; 8]) {
    let (narrow, wide) = (f32x4::from_slice(simd, narrow), f64x8::from_slice(simd, wide));
    let sines = on_vectors([narrow], formula::sin);
    (sines.into(), on_vectors([wide, -wide], |(a, b)| formula::exp(a) + b).into())
}

#[test]
fn vectors_narrower_and_wider_than_a_register() {
    let mut random = Rng::with_seed(7);
    for level in [Level::new(), Level::baseline()] {
        for _ in 0..200 {
            let (a, b) = (numbers(&mut random, 4, 4), numbers(&mut random, 8, 4));
            let (sines, sums) = dispatch!(level, simd => on_own_vectors(simd, &a, &b));
            assert_same(
                &a,
                &sines,
                &std::array::from_fn::<_, 4, _>(|i| truexp::sin(a[i])),
                String::new,
            );
            assert_same(
                &b,
                &sums,
                &std::array::from_fn::<_, 8, _>(|i| truexp::exp(b[i]) - b[i]),
                String::new,
            );
        }
    }
}

#[test]
#[cfg(panic = "unwind")]
#[should_panic(expected = "the input has 2 elements, but the output has 3")]
fn every_input_must_have_the_same_length() {
    map([&[1.0_f32; 3], &[1.0; 2]], &mut [0.0; 3], |(a, b)| a + b);
}
