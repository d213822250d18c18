//! The checks fail when they should.

use truexp_check::bound::Bound;
use truexp_check::function::EXP;
use truexp_check::inputs::Inputs;
use truexp_check::routes::Route;
use truexp_check::sweep::{Candidate, Sweep};

/// Exact exp, but for one input.
fn spoilt(at: f32, spoil: fn(f32) -> f32) -> Route<f32> {
    let one = move |x: f32| if x == at { spoil(truexp::exp(x)) } else { truexp::exp(x) };
    let run = move |x: &[f32], y: &mut [f32]| y.iter_mut().zip(x).for_each(|(y, &x)| *y = one(x));
    Route { name: "spoilt".into(), run: Box::new(run) }
}

fn faults(bound: Bound, routes: Vec<Route<f32>>) -> u64 {
    let inputs = Inputs::Listed(vec![-200.0, 0.0, 1.0, 88.5, 89.0]);
    let sweep = Sweep::new(EXP, &inputs);
    sweep.run(&[Candidate::new(bound, routes)], |_| {})[0].faults
}

#[test]
fn each_bound_has_its_limit() {
    // e lies between the nearest f32 and the next above.
    assert_eq!(faults(Bound::CorrectlyRounded, vec![spoilt(1.0, f32::next_up)]), 1);
    assert_eq!(faults(Bound::Ulps(1.0), vec![spoilt(1.0, f32::next_up)]), 0);
    assert_eq!(faults(Bound::Ulps(1.0), vec![spoilt(1.0, f32::next_down)]), 1);
    assert_eq!(faults(Bound::Relative(1e-6), vec![spoilt(1.0, |y| y * 1.000_000_8)]), 0);
    assert_eq!(faults(Bound::Relative(1e-6), vec![spoilt(1.0, |y| y * 1.000_001_2)]), 1);
}

#[test]
fn no_tier_may_miss_an_edge() {
    let spoilers = [
        spoilt(0.0, f32::next_up),
        spoilt(-200.0, f32::next_up),
        spoilt(-200.0, |_| -0.0),
        spoilt(88.5, |_| f32::INFINITY),
        spoilt(89.0, |_| f32::MAX),
        spoilt(1.0, |_| f32::NAN),
    ];
    for route in spoilers {
        assert_eq!(faults(Bound::Relative(1e-6), vec![route]), 1);
    }
}

#[test]
fn a_result_that_falls_is_counted() {
    let reversals = |route| {
        let inputs = Inputs::Listed(vec![-1e-10, 1e-10, 1.0]);
        Sweep::new(EXP, &inputs).run(&[Candidate::new(Bound::Ulps(2.0), vec![route])], |_| {})[0]
            .reversals
    };
    assert_eq!(reversals(spoilt(1e-10, |y| y)), 0);
    assert_eq!(reversals(spoilt(1e-10, f32::next_up)), 1);
    assert_eq!(reversals(spoilt(-1e-10, f32::next_down)), 1);
}

#[test]
fn routes_must_agree_even_within_the_bound() {
    assert_eq!(faults(Bound::Ulps(1.0), vec![spoilt(1.0, |y| y), spoilt(1.0, f32::next_up)]), 1);
}
