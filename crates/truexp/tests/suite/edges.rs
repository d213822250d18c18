//! Thresholds, and inputs that other libraries have got wrong.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use truexp_check::Real;
use truexp_check::arguments::{Arguments, columns};
use truexp_check::catalog::Subject;
use truexp_check::function::{COS, Function, POW, SIN};
use truexp_check::hard::classes;
use truexp_check::inputs::Inputs;
use truexp_check::number::parse;
use truexp_check::oracle::Truth;
use truexp_check::sweep::Sweep;

use crate::{assert_same, routes};

/// Each input in `edges.txt` for this function and type, with its results: nearest, down and up.
pub fn rows<F: Real>(function: Function) -> Vec<(Arguments<F>, [F; 3])> {
    let fields = include_str!("edges.txt").lines().map(|line| line.split(' ').collect::<Vec<_>>());
    fields
        .filter(|fields| fields.starts_with(&[function.name, F::NAME]))
        .map(|fields| fields[2..].iter().map(|field| parse(field).unwrap()).collect())
        .chain([vec![F::nearest(f64::NAN); function.arity() + 3]])
        .map(|numbers| numbers.split_last_chunk().map(|(x, y)| (Arguments::new(x), *y)).unwrap())
        .collect()
}

fn check_bounds<F: Real>() {
    for subject in F::subjects() {
        let rows = rows::<F>(subject.function);
        assert!(rows.len() > 1, "{subject} has no rows");
        for (x, [nearest, down, up]) in rows {
            let truth = Truth::of(&subject.function, x);
            assert_same(&[x], &[truth.nearest], &[nearest], || format!("oracle for {subject}"));
            let y = subject.scalar(&x);
            if subject.is_directed() {
                let is_up = subject.tier == "up" || subject.tier == "to-zero" && down.into() < 0.0;
                assert_same(&[x], &[y], &[if is_up { up } else { down }], || subject.to_string());
            }
            let admitted = subject.promise.admits(&subject.function, x, y, &truth);
            assert!(admitted, "{subject}: {x:?} gives {y:?}, and the nearest is {nearest:?}");
        }
    }
}

#[test]
fn the_oracle_and_every_tier_match_the_rows() {
    check_bounds::<f32>();
    check_bounds::<f64>();
}

#[test]
fn sigmoid_rises_where_a_plain_quotient_falls() {
    assert!(truexp::fused::sigmoid(-1.9443452_f32) <= truexp::fused::sigmoid(-1.9443451));
}

#[test]
fn logaddexp_is_symmetric_and_extends_softplus() {
    use truexp::fused::{logaddexp, softplus};
    fn check<F: Real>() {
        let function: Function = "logaddexp".parse().unwrap();
        for [x, y] in (0..1 << 14).map(|index| function.sample::<F>(index).ends) {
            let got = [logaddexp(x, y), logaddexp(y, F::default())];
            assert_same(&[[x, y]; 2], &got, &[logaddexp(y, x), softplus(y)], String::new);
        }
    }
    check::<f32>();
    check::<f64>();
}

#[test]
fn exact_and_fast_reach_the_peaks_of_sine_and_cosine() {
    fn check<F: Real>() {
        for (function, x, peak) in [(COS, PI, -1.0), (COS, TAU, 1.0), (SIN, -FRAC_PI_2, -1.0)] {
            for subject in Subject::<F>::tiers(function).iter().filter(|each| each.tier != "approx")
            {
                assert_eq!(subject.scalar(&[F::nearest(x)]).into(), peak, "{subject}");
            }
        }
    }
    check::<f32>();
    check::<f64>();
}

#[test]
fn the_hyperbolic_functions_and_erf_are_exactly_odd_or_even() {
    fn check<F: Real>() {
        for (name, sign) in [("sinh", -1.0), ("cosh", 1.0), ("tanh", -1.0), ("erf", -1.0)] {
            for subject in Subject::<F>::tiers(name.parse().unwrap()) {
                for x in (0..4096).map(|index| subject.function.sample::<F>(index)[0]) {
                    let mirrored = subject.scalar(&[x]) * F::nearest(sign);
                    assert_same(&[x], &[subject.scalar(&[-x])], &[mirrored], || {
                        subject.to_string()
                    });
                }
            }
        }
    }
    check::<f32>();
    check::<f64>();
}

/// Zeros, tiny inputs and whole numbers have results on or beside a float, which fail every test.
#[test]
fn the_oracle_admits_directed_rounding_beside_a_float() {
    fn check<F: Real>() {
        let reach = F::BIAS as i32 + 60;
        let sizes = (0..reach)
            .flat_map(|n| [f64::from(n), 0.5_f64.powi(n / 2).powi(2) * [1.0, 0.7][n as usize % 2]]);
        let inputs = Inputs::Listed(sizes.flat_map(|size| [size, -size]).map(F::nearest).collect());
        for subject in F::subjects().iter().filter(|subject| subject.is_directed()) {
            let sweep = Sweep::new(subject.function, &inputs);
            let tally = sweep.run(&[subject.candidate(routes(subject))], |_| {}).remove(0);
            assert_eq!(tally.faults, 0, "{subject}: {:?}", tally.first_fault);
        }
    }
    check::<f32>();
    check::<f64>();
}

/// Such as log10(1000), pow's ties, and the sine beside its zeros. Every tier has its exact points among them.
#[test]
fn the_oracle_admits_each_functions_own_cases() {
    fn check<F: Real>() {
        let mut ties = 0;
        for subject in F::subjects() {
            let function = subject.function;
            let cases: Vec<F> =
                function.own_cases[F::WIDTH as usize / 64]().into_iter().map(F::nearest).collect();
            if function == POW && subject.tier == "exact" {
                let residuals =
                    cases.chunks(2).map(|x| Truth::of(&function, Arguments::new(x)).residual.abs());
                ties = residuals.filter(|&residual| residual == 0.5).count();
            }
            let tally = Sweep::new(function, &Inputs::Listed(cases))
                .run(&[subject.candidate(routes(&subject))], |_| {})
                .remove(0);
            assert_eq!(tally.faults, 0, "{subject}: {:?}", tally.first_fault);
        }
        assert!(ties > 100, "only {ties} ties");
    }
    check::<f32>();
    check::<f64>();
}

#[test]
fn the_oracle_admits_every_pair_of_classes() {
    fn check<F: Real>() {
        let values = || classes::<F>().chain([-2.0, 2.0, -3.0].map(F::nearest));
        let inputs =
            Inputs::Listed(values().flat_map(|x| values().flat_map(move |y| [x, y])).collect());
        for subject in F::subjects().iter().filter(|subject| subject.function.arity() == 2) {
            let tally = Sweep::new(subject.function, &inputs)
                .run(&[subject.candidate(routes(subject))], |_| {})
                .remove(0);
            assert_eq!(tally.faults, 0, "{subject}: {:?}", tally.first_fault);
        }
    }
    check::<f32>();
    check::<f64>();
}

#[test]
fn pow_has_its_exact_points_in_every_tier() {
    fn check<F: Real>() {
        let (mut random, reach) =
            (fastrand::Rng::with_seed(1), (F::BIAS + u64::from(F::FRACTION_BITS)) as i32);
        let [one, two] = [1.0, 2.0].map(F::nearest);
        let powers = (1 - reach..=F::BIAS as i32)
            .map(|n| (F::nearest(n.into()), truexp::exp2(F::nearest(n.into()))));
        for pow in [truexp::pow::<F>, truexp::fast::pow::<F>] {
            assert_same(
                &["10^-1"],
                &[pow(F::nearest(10.0), -one)],
                &[F::nearest(0.1)],
                String::new,
            );
            for (n, power) in powers.clone() {
                let x = F::from_pattern(random.u64(..));
                assert_same(
                    &[n, power, x],
                    &[pow(two, n), pow(power, one), pow(x, one)],
                    &[power, power, x],
                    String::new,
                );
            }
        }
    }
    check::<f32>();
    check::<f64>();
}

#[test]
fn bounded_forms_have_their_tiers_bits_in_the_stated_range() {
    use truexp::plain::bounded;
    macro_rules! check {
        ($($name:ident $bound:literal),+) => {$(
            for x in (-1000..=1000).map(|i| f32::next_down($bound) * (i as f32 / 1000.0)) {
                let got = [bounded::$name(x), bounded::fast::$name(x), bounded::approx::$name(x)];
                let expected = [truexp::$name(x), truexp::fast::$name(x), truexp::approx::$name(x)];
                assert_same(&[x; 3], &got, &expected, || stringify!($name).into());
            }
        )+};
    }
    check!(exp 87.0, exp2 125.0, exp10 37.5, expm1 32.0);
}

fn check_routes<F: Real>() {
    for subject in F::subjects() {
        for route in routes(&subject) {
            for (x, _) in rows::<F>(subject.function) {
                let (got, expected) =
                    (route.results(&columns(&[x; 70]), 70), [subject.scalar(&x); 70]);
                assert_same(&[x; 70], &got, &expected, || format!("{subject} on {}", route.name));
            }
        }
    }
}

#[test]
fn every_route_matches_the_scalar_call() {
    check_routes::<f32>();
    check_routes::<f64>();
}
