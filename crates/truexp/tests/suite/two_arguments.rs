//! The generic layers serve a kernel that is unlike exp in every way that they could assume.

use fastrand::Rng;
use truexp::internal::{Bound, Estimate, Exception, Format, Function, Interval, Kernel, Lanes};
use truexp_check::Real;
use truexp_check::arguments::{Arguments, columns};
use truexp_check::catalog::Subject;
use truexp_check::computed::EntryPoints;
use truexp_check::function::{self, EXP};
use truexp_check::inputs::{Inputs, random};
use truexp_check::sweep::Sweep;

use crate::inputs::{nan_at_every_place, usual};
use crate::{assert_same, backends, routes};

/// x / y. Its fast domain is positive and holds no zero, its fast path hides a NaN, it has poles, and
/// one lane in eight fails its rounding test.
#[derive(Clone, Copy, Default)]
struct Quotient;

impl Function<2> for Quotient {
    fn is_pole<F: Format>([_, y]: [F; 2]) -> bool {
        y.size_bits() == 0
    }

    fn is_exact<F: Format>([x, _]: [F; 2], _: bool) -> bool {
        x.size_bits() == 0
    }
}

impl<F: Format> Kernel<F, 2> for Quotient {
    type Function = Self;

    const FAST_DOMAIN: [Interval<F>; 2] =
        [Interval::positive(0.25, 64.0), Interval::magnitudes(0.5, 8.0)];
    const PADDING: [f64; 2] = [1.0, 2.0];

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x, y]: [V; 2]) -> Estimate<F, V> {
        let [x_domain, y_domain] = <Self as Kernel<F, 2>>::FAST_DOMAIN;
        let estimate = self.special_cases([x, y]);
        estimate.with_value(
            estimate.value().keep(V::both(x_domain.lanes_inside(x), y_domain.lanes_inside(y))),
        )
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x, y]: [V; 2]) -> Estimate<F, V> {
        let passed = y.and_bits(y.splat_bits(7)).lt_bits(y.splat_bits(7));
        Estimate::tested((x / y).keep(passed), passed)
    }

    fn accurate_path(self, [x, y]: [F; 2]) -> [F; 1] {
        [x / y]
    }
}

const QUOTIENT: function::Function = function::Function {
    name: "quotient",
    usual: &[[0.25, 64.0], [0.5, 8.0]],
    in_f64: |[x, y]| x / y,
    in_bignum: |[x, y]| x / y,
    is_special: |x| x.iter().any(|x| *x == 0.0 || !x.is_finite()),
    is_exact_point: |_| false,
    image: [f64::NEG_INFINITY, f64::INFINITY],
    rises: None,
    samplers: [|index, argument| random(2 * index + argument as u64); 2],
    ..EXP
};

fn check<F: Real>() {
    let promise = Bound::CorrectlyRounded.into();
    let subject = Subject::<F>::new(QUOTIENT, "exact", promise, EntryPoints::generic(Quotient));
    let mut random = Rng::with_seed(10);
    let short = [1, 2, 5, 3000].map(|len| (0..len).map(|_| usual(QUOTIENT, &mut random)).collect());
    for x in nan_at_every_place::<F>(QUOTIENT, 11).chain(short) {
        let expected: Vec<_> = x.iter().map(|x| x[0] / x[1]).collect();
        for backend in backends() {
            let (mut y, mut both) = (expected.clone(), columns(&x));
            subject.kernel.slices(backend)(&both, &mut y);
            assert_same(&x, &y, &expected, || backend.to_string());
            let (first, second) = both.split_at_mut(x.len());
            subject.kernel.in_place(backend, first, second);
            assert_same(&x, first, &expected, || format!("in place on {backend}"));
        }
    }
    let sweep = Sweep::new(QUOTIENT, &Inputs::Sample(2000));
    let tally = sweep.run(&[subject.candidate(routes(&subject))], |_| {}).remove(0);
    assert_eq!((tally.judged, tally.faults), (2000, 0), "{:?}", tally.first_fault);
    assert_ne!(tally.ulps.at, Arguments::default());
}

#[test]
fn slices_and_the_oracle_take_two_arguments() {
    check::<f32>();
    check::<f64>();
}

#[test]
fn each_exception_follows_from_the_arguments_and_the_result() {
    let table = [
        ([1.0, 0.0], Some(Exception::DivideByZero)),
        ([0.0, 0.0], Some(Exception::Invalid)),
        ([1.0, f32::from_bits(0x7f80_0001)], Some(Exception::Invalid)),
        ([1e30, 1e-30], Some(Exception::Overflow)),
        ([1e-30, 1e30], Some(Exception::Underflow)),
        ([0.0, 1.0], None),
        ([f32::INFINITY, 0.0], None),
        ([f32::NAN, 0.0], None),
    ];
    for (x, due) in table {
        assert_eq!(Exception::due::<Quotient, f32, 2>(x, x[0] / x[1]), due, "{x:?}");
    }
}
