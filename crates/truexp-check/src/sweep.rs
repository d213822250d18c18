//! Runs implementations of a function over a set of inputs, on all cores, and tallies the results.

use rayon::prelude::*;

use crate::Real;
use crate::arguments::Arguments;
use crate::bound::{Bound, Promise};
use crate::function::Function;
use crate::inputs::Inputs;
use crate::oracle::Truth;
use crate::routes::Route;
use crate::tally::Tally;

/// Inputs that the oracle takes at a time, and a thread at the least.
const CHUNK: usize = 2048;

/// An implementation under test.
pub struct Candidate<F> {
    /// What it promises.
    pub promise: Promise,
    /// The inputs that count toward the checksum, if not all do.
    pub summed: Option<[f64; 2]>,
    /// The first route meets the oracle, and the others must equal it.
    pub routes: Vec<Route<F>>,
}

impl<F> Candidate<F> {
    /// A candidate with this bound on all inputs.
    pub fn new(bound: Bound, routes: Vec<Route<F>>) -> Self {
        Self { promise: bound.into(), summed: None, routes }
    }
}

/// One term of the checksum. An f64 input counts as the f32 nearest to it, and a pair as its first.
#[inline]
fn checksum_term<F: Real>(x: F, y: F) -> u64 {
    let input = if F::WIDTH == 32 { x.pattern() } else { (x.into() as f32).canonical() };
    let hash = ((input << 32) ^ y.canonical()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    hash ^ (hash >> 32)
}

/// One function, over one set of inputs.
pub struct Sweep<'a, F> {
    /// The function that the candidates compute.
    pub function: Function,
    /// The inputs.
    pub inputs: &'a Inputs<F>,
    /// The oracle judges this many inputs, from the first on. Routes are compared on all.
    pub judged: u64,
    /// Inputs that a route gets at a time.
    pub batch: usize,
}

impl<'a, F: Real> Sweep<'a, F> {
    /// A sweep in which the oracle judges every input.
    pub fn new(function: Function, inputs: &'a Inputs<F>) -> Self {
        Self { function, inputs, judged: inputs.count(&function), batch: CHUNK }
    }

    /// A tally for each candidate. `progress` hears how many more inputs are done.
    pub fn run(&self, candidates: &[Candidate<F>], progress: impl Fn(u64) + Sync) -> Vec<Tally<F>> {
        let each = |x: &[F], truths: &[Truth<F>]| {
            let tallies = candidates.iter().map(|each| self.tally(each, x, truths)).collect();
            progress((x.len() / self.function.arity()) as u64);
            Ok::<_, !>(tallies)
        };
        let merge = |earlier: Vec<Tally<F>>, later| {
            earlier.into_iter().zip(later).map(|(a, b)| a.merge(b)).collect()
        };
        let Ok(tallies) = self
            .try_fold(each, merge)
            .unwrap_or_else(|| Ok(vec![Tally::default(); candidates.len()]));
        tallies
    }

    /// What `each` makes of every batch, in columns, and its true values, merged in order. An error ends it.
    pub fn try_fold<T: Send, E: Send>(
        &self,
        each: impl Fn(&[F], &[Truth<F>]) -> Result<T, E> + Sync,
        merge: impl Fn(T, T) -> T + Sync + Send,
    ) -> Option<Result<T, E>> {
        let (total, batch) = (self.inputs.count(&self.function), self.batch as u64);
        let buffers = || (Vec::new(), Vec::new());
        (0..total.div_ceil(batch) as usize)
            .into_par_iter()
            .with_max_len(16)
            .map_init(buffers, |(x, truths), index| {
                let start = index as u64 * batch;
                let count = batch.min(total - start) as usize;
                x.resize(count * self.function.arity(), F::default());
                self.inputs.read(&self.function, start, x);
                truths.clear();
                self.judge(x, self.judged.saturating_sub(start).min(count as u64) as usize, truths);
                each(x, truths)
            })
            .try_reduce_with(|earlier, later| Ok(merge(earlier, later)))
    }

    /// Whether each input is the float after the one before.
    fn is_run(&self) -> bool {
        F::WIDTH == 32 && matches!(self.inputs, Inputs::EveryF32)
    }

    /// Finds the true values of the first inputs.
    fn judge(&self, x: &[F], judged: usize, truths: &mut Vec<Truth<F>>) {
        let count = x.len() / self.function.arity();
        let truth = |place| Truth::of(&self.function, Arguments::at(x, count, place));
        for start in (0..judged).step_by(CHUNK) {
            let end = judged.min(start + CHUNK);
            // Most f32 are so tiny or so huge that their neighbours have the same value in f64.
            if self.is_run() && self.function.is_flat(x[start].into(), x[end - 1].into()) {
                truths.resize(end, truth(start));
            } else {
                truths.extend((start..end).map(truth));
            }
        }
    }

    fn tally(&self, candidate: &Candidate<F>, x: &[F], truths: &[Truth<F>]) -> Tally<F> {
        let (first, others) = candidate.routes.split_first().expect("a candidate has a route");
        let (function, count) = (&self.function, x.len() / self.function.arity());
        let (y, arguments) = (first.results(x, count), |place| Arguments::at(x, count, place));

        let counts =
            |x: F| candidate.summed.is_none_or(|[low, high]| (low..=high).contains(&x.into()));
        let terms =
            x.iter().zip(&y).map(|(&x, &y)| if counts(x) { checksum_term(x, y) } else { 0 });
        let checksum = terms.fold(0, u64::wrapping_add);
        let mut tally = Tally { checksum, judged: truths.len() as u64, ..Tally::default() };
        for (place, (&y, truth)) in y.iter().zip(truths).enumerate() {
            let x = arguments(place);
            if let Bound::Directed(rounding) = candidate.promise.bound {
                if !candidate.promise.admits(function, x, y, truth) {
                    tally.fault(first, x, y, truth.rounded(function, x, rounding), "the oracle");
                }
            } else if y.canonical() == truth.nearest.canonical() {
                tally.ulps.note(truth.residual.abs(), x);
            } else {
                tally.ulps.note(truth.ulps(y), x);
                tally.misrounded += 1;
                tally.relative.note(truth.relative(y), x);
                if !candidate.promise.admits(function, x, y, truth) {
                    tally.fault(first, x, y, truth.nearest, "the oracle");
                }
            }
        }
        if let Some(rises) = function.rises {
            self.count_reversals(first, rises, x, &y, &mut tally);
        }

        for route in others {
            let other_y = route.results(x, count);
            let pairs = || y.iter().zip(&other_y);
            if pairs().fold(0, |any, (a, b)| any | (a.pattern() ^ b.pattern())) == 0 {
                continue;
            }
            for (place, (&expected, &got)) in pairs().enumerate() {
                if got.canonical() != expected.canonical() {
                    tally.fault(route, arguments(place), got, expected, &first.name);
                }
            }
        }
        tally
    }

    /// Compares each result with that of the next float away from zero.
    fn count_reversals(
        &self,
        route: &Route<F>,
        rises: [bool; 2],
        x: &[F],
        y: &[F],
        tally: &mut Tally<F>,
    ) {
        let known = if self.is_run() { &y[1..] } else { &[] };
        let next = |x: &F| F::from_pattern(x.pattern() + u64::from(x.size_bits() < F::INFINITE));
        let unknown: Vec<F> = x[known.len()..].iter().map(next).collect();
        let further = [known, &route.results(&unknown, unknown.len())].concat();
        let is_reversal = |((x, y), further): &((&F, &F), &F)| {
            let is_negative = x.pattern() & F::SIGN != 0;
            let grows_outward = if is_negative { !rises[0] } else { rises[1] };
            (x.size_bits() < F::INFINITE) & if grows_outward { further < y } else { further > y }
        };
        let all = || x.iter().zip(y).zip(&further);
        tally.reversals = all().filter(is_reversal).count() as u64;
        if tally.reversals > 0 {
            tally.first_reversal = all().find(is_reversal).map(|((&x, _), _)| x);
        }
    }
}
