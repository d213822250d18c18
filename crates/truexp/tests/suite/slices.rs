//! A slice call gives the scalar call's bits, whatever the length, offset and neighbours.

use fastrand::Rng;
use truexp::internal::Buffers;
use truexp_check::Real;
use truexp_check::arguments::{Arguments, columns};
use truexp_check::catalog::Subject;
use truexp_check::function::{EXP, POW, SIN};
use truexp_kernels::Compiled;

use crate::inputs::{mixed, nan_at_every_place};
use crate::{assert_same, backends, edges};

/// Runs both slice forms at an offset, and checks that they write nothing around the slice.
fn compare<F: Real>(subject: &Subject<F>, x: &[Arguments<F>], offset: usize) {
    let pad = |middle: &[F]| {
        let fence = [F::nearest(-7.0); 16];
        [&fence[..offset], middle, &fence].concat()
    };
    let (results, all) = (Vec::from_iter(x.iter().map(|x| subject.scalar(x))), columns(x));
    let (first, others) = all.split_at(x.len());
    let (input, expected, span) = (pad(first), pad(&results), offset..offset + x.len());
    for backend in backends() {
        let context = || format!("{subject} on {backend}, length {}, offset {offset}", x.len());
        let mut y = pad(&vec![F::nearest(-9.0); x.len()]);
        subject.kernel.slices(backend)(&all, &mut y[span.clone()]);
        assert_same(&input, &y, &expected, context);
        y.clone_from(&input);
        subject.kernel.in_place(backend, &mut y[span.clone()], others);
        assert_same(&input, &y, &expected, context);
    }
}

#[test]
fn no_nan_spoils_another_element() {
    fn check<F: Real>() {
        for (subject, seed) in F::subjects().iter().zip(0..) {
            nan_at_every_place(subject.function, seed).for_each(|x| compare(subject, &x, 0));
        }
    }
    check::<f32>();
    check::<f64>();
}

#[test]
fn a_signalling_nan_hides_no_huge_neighbour() {
    fn first_result<F: Real>(kernel: impl Compiled<F>, first: f64, nan: u64) -> Vec<f64> {
        let on = |backend| {
            let mut x = [F::nearest(0.5); 256];
            (x[0], x[64 / size_of::<F>()]) = (F::nearest(first), F::from_pattern(nan));
            kernel.map(backend, &mut Buffers::in_place(&mut x));
            x[0].into()
        };
        backends().into_iter().map(on).collect()
    }
    use truexp::math::{exp, expm1};
    let count = backends().len();
    assert_eq!(
        first_result::<f32>(exp::Exact::<exp::E>::default(), -1e30, 0x7f80_07a2),
        vec![0.0; count]
    );
    assert_eq!(
        first_result::<f64>(expm1::Exact, -1000.0, 0x7ff0_0000_0000_07a2),
        vec![-1.0; count]
    );
}

fn every_length_and_offset<F: Real>() {
    let mut random = Rng::with_seed(1);
    for subject in F::subjects() {
        for len in 0..=200 {
            // The loop is the same for all, so only exact exp meets every offset at every length.
            let offsets = 64 / size_of::<F>();
            let is_exp = subject.function == EXP && subject.tier == "exact";
            for offset in (0..offsets).filter(|offset| is_exp || *offset == len / 3 % offsets) {
                let rarity = [1, 8, 200][(len + offset) % 3];
                compare(&subject, &mixed(subject.function, &mut random, len, rarity), offset);
            }
        }
    }
}

#[test]
fn f32_at_every_length_and_offset() {
    every_length_and_offset::<f32>();
}

#[test]
fn f64_at_every_length_and_offset() {
    every_length_and_offset::<f64>();
}

/// Long enough to pass in and out of the paths for masks and special cases, and to fill the list of failures.
fn long<F: Real>() {
    let mut random = Rng::with_seed(2);
    for subject in F::subjects() {
        for rarity in [1, 50, 1500] {
            compare(&subject, &mixed(subject.function, &mut random, 4001, rarity), 3);
        }
        // A mask, with now and then an element that needs more care.
        let mut masked = mixed(subject.function, &mut random, 4001, 1500);
        masked.iter_mut().filter(|_| random.bool()).for_each(|x| {
            *x = Arguments::new(&[F::nearest(f64::NEG_INFINITY), x.ends[1]][..x.len()])
        });
        compare(&subject, &masked, 0);
        for (x, _) in edges::rows::<F>(subject.function) {
            compare(&subject, &[x; 600], 0);
        }
    }
}

#[test]
fn long_slices() {
    long::<f32>();
    long::<f64>();
}

#[test]
fn one_number_stands_for_a_slice_of_it() {
    use truexp::directed::{self, Rounding::Up};
    let mut random = Rng::with_seed(5);
    for len in [0, 1, 70, 512, 1300] {
        let all = columns(&mixed::<f64>(POW, &mut random, len, 9));
        let (x, number) = (&all[..len], 2.5);
        let each = |pow: &dyn Fn(f64) -> f64| Vec::from_iter(x.iter().map(|&x| pow(x)));
        let mut y = x.to_vec();
        truexp::pow_in_place(&mut y, number);
        assert_same(x, &y, &each(&|x| truexp::pow(x, number)), String::new);
        truexp::fast::pow_slice(x, number, &mut y);
        assert_same(x, &y, &each(&|x| truexp::fast::pow(x, number)), String::new);
        directed::pow_slice(number, x, &mut y, Up);
        assert_same(x, &y, &each(&|y| directed::pow(number, y, Up)), String::new);
        truexp::pow_slice(4.0, number, &mut y);
        assert_eq!(y, vec![32.0; len]);
    }
}

#[test]
#[cfg(panic = "unwind")]
fn unequal_lengths_panic_before_anything_is_written() {
    let mut y = [5.0_f32; 3];
    let call = std::panic::AssertUnwindSafe(|| truexp::exp_slice(&[1.0; 4], &mut y));
    let message = std::panic::catch_unwind(call).unwrap_err().downcast::<String>().unwrap();
    assert_eq!(*message, "the input has 4 elements, but the output has 3");
    assert_eq!(y, [5.0; 3]);
}

#[test]
#[cfg(panic = "unwind")]
#[should_panic(expected = "the input has 2 elements, but the output has 1")]
fn every_output_must_have_the_same_length() {
    truexp::sin_cos_slice(&[1.0_f32; 2], &mut [0.0; 2], &mut [0.0; 1]);
}

#[test]
fn sin_cos_has_the_bits_of_sin_and_of_cos() {
    macro_rules! check {
        ($($float:ident in $($module:ident)::+),+) => {$({
            use $($module)::+::{cos, sin, sin_cos, sin_cos_slice};
            let mut random = Rng::with_seed(4);
            for (len, rarity) in [(0, 1), (5, 2), (203, 3), (3001, 900), (20_000, 20_000)] {
                let x = columns(&mixed::<$float>(SIN, &mut random, len, rarity));
                let (mut sines, mut cosines) = (x.clone(), x.clone());
                sin_cos_slice(&x, &mut sines, &mut cosines);
                for (i, &x) in x.iter().enumerate() {
                    let got = [sines[i], cosines[i], sin_cos(x).0, sin_cos(x).1];
                    assert_same(&[x; 4], &got, &[sin(x), cos(x), sin(x), cos(x)], String::new);
                }
            }
        })+};
    }
    check!(f32 in truexp, f64 in truexp, f32 in truexp::fast, f64 in truexp::fast, f32 in truexp::approx);
}
