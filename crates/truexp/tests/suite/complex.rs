//! The complex exponential.

use std::f64::consts::LN_2;

use fastrand::Rng;
use truexp::{cexp, cexp_in_place, cexp_slice};
use truexp_check::Real;
use truexp_check::arguments::Arguments;
use truexp_check::function::{Function, POW, SIN};
use truexp_check::hard::classes;
use truexp_check::oracle::Truth;

use crate::assert_same;

const REAL: Function = Function {
    in_f64: |[a, b]| a.exp() * b.cos(),
    in_bignum: |[a, b]| a.exp() * b.cos(),
    is_special: |_| false,
    ..POW
};
const IMAGINARY: Function =
    Function { in_f64: |[a, b]| a.exp() * b.sin(), in_bignum: |[a, b]| a.exp() * b.sin(), ..REAL };

fn epsilon<F: Real>() -> F {
    F::nearest(1.0 / F::LEAST_NORMAL as f64)
}

/// Finite arguments of every kind, in turns.
fn sample<F: Real>(count: u64) -> Vec<[F; 2]> {
    let (mut random, octaves) = (Rng::with_seed(7), (F::BIAS + 1) as f64);
    let next = |index: u64| {
        let b: f64 = SIN.sample::<F>(index * 131)[0].into();
        let (b, unit) = (if b.is_finite() && b != 0.0 { b } else { 1.0 }, random.f64());
        let a = match index % 4 {
            0 => 60.0 * unit - 30.0,
            // A part is near overflow, or near the subnormal numbers.
            1 => (octaves + 2.0 - 4.0 * unit) * LN_2 - truexp::log(truexp::sin(b).abs()),
            2 => (10.0 - octaves - 70.0 * unit) * LN_2,
            // A part is within a few ulps of a power of two.
            _ => -truexp::log(truexp::cos(b).abs()) + (unit - 0.5) * 2.0 * epsilon::<F>().into(),
        };
        [a, b].map(F::nearest)
    };
    (0..count).map(next).collect()
}

#[test]
fn the_oracle_admits_each_part() {
    fn check<F: Real>(count: u64) {
        for z in sample::<F>(count) {
            for (part, y) in [REAL, IMAGINARY].iter().zip(cexp(z)) {
                let truth = Truth::of(part, Arguments::new(&z));
                assert!(
                    truth.ulps(y) < 2.0,
                    "{z:?} gives {y:?}, and the nearest is {:?}",
                    truth.nearest
                );
            }
        }
    }
    check::<f32>(200_000);
    check::<f64>(2000);
}

#[test]
fn slices_have_the_bits_of_the_scalar_call() {
    fn check<F: Real>() {
        let mut z = sample::<F>(1500);
        z.extend(classes().flat_map(|a| classes().map(move |b| [a, b])));
        z.extend((0..1000).map(|i| [0.01, 0.37].map(|step| F::nearest(step * f64::from(i - 500)))));
        for z in [&z[..], &z[..0], &z[5..6], &z[z.len() - 777..]] {
            let expected: Vec<_> = z.iter().flat_map(|&z| cexp(z)).collect();
            let (mut y, mut in_place) = (z.to_vec(), z.to_vec());
            cexp_slice(z, &mut y);
            cexp_in_place(&mut in_place);
            for got in [y, in_place] {
                assert_same(z.as_flattened(), got.as_flattened(), &expected, String::new);
            }
        }
    }
    check::<f32>();
    check::<f64>();
}

#[test]
fn the_axes_have_the_real_functions() {
    fn check<F: Real>() {
        let zero = F::default();
        for x in sample::<F>(2000).into_iter().flatten().chain([epsilon()]) {
            let expected = [[truexp::exp(x), -zero], [truexp::cos(x), truexp::sin(x)]];
            let got = [cexp([x, -zero]), cexp([zero, x])];
            assert_same(&[x; 4], got.as_flattened(), expected.as_flattened(), String::new);
        }
    }
    check::<f32>();
    check::<f64>();
}

/// With the rule that conjugates have conjugate results.
#[test]
fn annex_g_holds() {
    fn check<F: Real>() {
        let (inf, nan) = (f64::INFINITY, f64::NAN);
        for [a, b, re, im] in [
            [0.0, 0.0, 1.0, 0.0],
            [-0.0, 0.0, 1.0, 0.0],
            [1.0, inf, nan, nan],
            [1.0, nan, nan, nan],
            [inf, 0.0, inf, 0.0],
            [1e30, 0.0, inf, 0.0],
            [1e30, 4.0, -inf, -inf],
            [-inf, 2.0, -0.0, 0.0],
            [inf, 2.0, -inf, inf],
            [-inf, inf, 0.0, 0.0],
            [inf, inf, inf, nan],
            [-inf, nan, 0.0, 0.0],
            [inf, nan, inf, nan],
            [nan, 0.0, nan, 0.0],
            [nan, 1.0, nan, nan],
            [nan, inf, nan, nan],
        ] {
            for (z, expected) in [([a, b], [re, im]), ([a, -b], [re, -im])] {
                assert_same(
                    &[z; 2],
                    &cexp(z.map(F::nearest)),
                    &expected.map(F::nearest),
                    String::new,
                );
            }
        }
    }
    check::<f32>();
    check::<f64>();
}
