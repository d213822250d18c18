//! Inputs on which an implementation is most likely to be wrong.

use rayon::prelude::*;

use crate::Real;
use crate::arguments::Arguments;
use crate::catalog::Subject;
use crate::function::Function;
use crate::oracle::Truth;

/// Inputs that are searched for results near a rounding boundary.
const SEARCHED: u64 = 1 << 26;

/// Special values, whole numbers, exact results and ties, the neighbours of each input at which the result changes its
/// kind, and for f64, inputs whose results lie within about 2^-14 ulp of a tie. Pairs are side by side.
pub fn inputs<F: Real>(function: Function) -> Vec<F> {
    let mut all = if function.arity() == 1 { landmarks(&function) } else { special_pairs() };
    all.extend(function.own_cases[F::WIDTH as usize / 64]().into_iter().map(F::nearest));
    for subject in Subject::<F>::tiers(function) {
        if F::WIDTH == 64 && subject.rounding().is_some() {
            let sample = (0..SEARCHED).into_par_iter().map(|index| function.sample(index));
            all.par_extend(
                sample.filter(|&x| subject.kernel.fails(x)).flat_map_iter(|x| x.to_vec()),
            );
        }
    }
    all
}

/// Floats of every class and size, with either sign. Quiet and signalling NaNs are among them.
pub fn classes<F: Real>() -> impl Iterator<Item = F> + Clone {
    let numbers = [1e-30, 0.5, 1.0, 3.0, 100.0, 1000.0, 1e7, 1e30].map(|x| F::nearest(x).pattern());
    let (normal, infinite) = (F::LEAST_NORMAL, F::INFINITE);
    let ends = [0, 1, normal - 1, normal, infinite - 1, infinite];
    let nans = [infinite + 1, infinite + 0x7a2, infinite + normal / 2, F::SIGN - 1];
    let sizes = numbers.into_iter().chain(ends).chain(nans);
    sizes.flat_map(|size| [size, F::SIGN | size]).map(F::from_pattern)
}

fn special_pairs<F: Real>() -> Vec<F> {
    classes().flat_map(|x| classes().flat_map(move |y| [x, y])).collect()
}

fn landmarks<F: Real>(function: &Function) -> Vec<F> {
    // Infinity is among the neighbours of the greatest float.
    let special = [f64::NAN];
    let mut all: Vec<_> =
        special.into_iter().chain((-1100..=1100).map(f64::from)).map(F::nearest).collect();
    let greatest = F::INFINITE - 1;
    for sign in [0, F::SIGN] {
        let at = |size: u64| F::from_pattern(sign | size);
        let mut sizes = vec![0, F::LEAST_NORMAL, F::nearest(1.0).pattern(), greatest];
        changes(&|size| kind(function, at(size)), 0, greatest, &mut sizes);
        all.extend(sizes.iter().flat_map(|size| size.saturating_sub(8)..size + 8).map(at));
    }
    all
}

/// Tells apart results that are zero, subnormal, below one, one, above one and infinite.
fn kind<F: Real>(function: &Function, x: F) -> usize {
    let size = Truth::of(function, Arguments::new(&[x])).nearest.size_bits();
    let [one, infinity] = [1.0, f64::INFINITY].map(|value| F::nearest(value).pattern());
    let steps = [1, 1 << F::FRACTION_BITS, one, one + 1, infinity];
    steps.iter().filter(|&&step| size >= step).count()
}

/// Notes each place in a range where a monotonic function changes.
fn changes(kind: &impl Fn(u64) -> usize, from: u64, to: u64, found: &mut Vec<u64>) {
    if kind(from) == kind(to) {
        return;
    }
    if to - from == 1 {
        return found.push(to);
    }
    changes(kind, from, from.midpoint(to), found);
    changes(kind, from.midpoint(to), to, found);
}
