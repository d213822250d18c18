//! f64 inputs on which an implementation is most likely to be wrong.

use rayon::prelude::*;

use crate::Real;
use crate::function::Function;
use crate::inputs::sample;
use crate::oracle::Truth;

/// Inputs that are searched for results near a rounding boundary.
const SEARCHED: u64 = 1 << 26;

/// Special values, whole numbers, the neighbours of each input at which the result changes its
/// kind, and inputs whose results lie within about 2^-14 ulp of a tie.
pub fn inputs(function: Function) -> Vec<f64> {
    let mut all = vec![f64::NAN, f64::INFINITY, f64::NEG_INFINITY];
    all.extend((-1100..=1100).map(f64::from));
    for sign in [1.0, -1.0] {
        let at = |size: u64| sign * f64::from_bits(size);
        let mut sizes = vec![0, f64::MIN_POSITIVE.to_bits(), f64::MAX.to_bits()];
        changes(&|size| kind(&function, at(size)), 0, f64::MAX.to_bits(), &mut sizes);
        all.extend(sizes.iter().flat_map(|size| size.saturating_sub(8)..size + 8).map(at));
    }
    let subjects = f64::subjects();
    let own = subjects.iter().filter(|subject| subject.function == function);
    for doubts in own.filter_map(|subject| subject.doubts) {
        all.par_extend((0..SEARCHED).into_par_iter().map(sample).filter(|&x| doubts(x)));
    }
    all
}

/// Tells apart results that are zero, subnormal, below one, one, above one and infinite.
fn kind(function: &Function, x: f64) -> usize {
    let size = Truth::of(function, x).nearest.abs();
    let steps = [0.0, f64::MIN_POSITIVE.next_down(), 1f64.next_down(), 1.0, f64::MAX];
    steps.iter().filter(|&&step| size > step).count()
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
