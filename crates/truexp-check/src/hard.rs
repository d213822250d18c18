//! Inputs on which an implementation is most likely to be wrong.

use rayon::prelude::*;

use crate::Real;
use crate::catalog::Subject;
use crate::function::Function;
use crate::inputs::sample;
use crate::oracle::Truth;

/// Inputs that are searched for results near a rounding boundary.
const SEARCHED: u64 = 1 << 26;

/// Special values, whole numbers, the neighbours of each input at which the result changes its
/// kind, and for f64, inputs whose results lie within about 2^-14 ulp of a tie.
pub fn inputs<F: Real>(function: Function) -> Vec<F> {
    // Infinity is among the neighbours of the greatest float.
    let special = [f64::NAN];
    let mut all: Vec<_> =
        special.into_iter().chain((-1100..=1100).map(f64::from)).map(F::nearest).collect();
    let greatest = F::INFINITE - 1;
    for sign in [0, F::SIGN] {
        let at = |size: u64| F::from_pattern(sign | size);
        let mut sizes = vec![0, 1 << F::FRACTION_BITS, greatest];
        changes(&|size| kind(&function, at(size)), 0, greatest, &mut sizes);
        all.extend(sizes.iter().flat_map(|size| size.saturating_sub(8)..size + 8).map(at));
    }
    for doubts in Subject::<F>::tiers(function).iter().filter_map(|subject| subject.doubts) {
        all.par_extend((0..SEARCHED).into_par_iter().map(sample).filter(|&x| doubts(x)));
    }
    all
}

/// Tells apart results that are zero, subnormal, below one, one, above one and infinite.
fn kind<F: Real>(function: &Function, x: F) -> usize {
    let size = Truth::of(function, x).nearest.size_bits();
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
