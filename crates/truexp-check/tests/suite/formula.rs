//! A formula gives the bits of the same formula on plain numbers.

use fastrand::Rng;
use fearless_simd::{Level, dispatch, f32x4, f64x8, prelude::*};
use truexp::formula::{self, Expr, Term, map, on_vectors, update};
use truexp_check::Real;
use truexp_check::function::{EXP, SIN};

use crate::assert_same;
use crate::slices::mixed;

fn cases<F: Real>() -> impl Iterator<Item = [Vec<F>; 3]> {
    let mut random = Rng::with_seed(6);
    let shapes = (0..70).map(|len| (len, 6)).chain([(2001, 1), (2001, 700)]);
    shapes.map(move |(len, rarity)| [(); 3].map(|()| mixed(EXP, &mut random, len, rarity)))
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
fn several_inputs_in_place() {
    for [x, a, b] in cases::<f32>() {
        let mut y = x.clone();
        update(&mut y, [&a, &b], |(x, a, b)| {
            let wave = formula::exp(x).mul_add(formula::sin(a), -b);
            a.le(b).select(wave.max(x), b.gt(2.0).select(x.min(a), 0.5))
        });
        let plain = |((&x, &a), &b): ((&f32, &f32), &f32)| {
            let wave = truexp::poly::horner(truexp::exp(x), &[-b, truexp::sin(a)]);
            let (greater, lesser) = (if wave < x { x } else { wave }, if a < x { a } else { x });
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
            let (a, b) = (mixed(SIN, &mut random, 4, 4), mixed(EXP, &mut random, 8, 4));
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
