//! Runs implementations of a function over a set of inputs, on all cores, and tallies the results.

use rayon::prelude::*;

use crate::Real;
use crate::bound::{Bound, Promise};
use crate::function::Function;
use crate::inputs::Inputs;
use crate::oracle::Truth;
use crate::routes::Route;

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

/// The greatest error of some kind, and an input that has it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worst<F> {
    /// The error.
    pub error: f64,
    /// The input.
    pub at: F,
}

impl<F: Real> Worst<F> {
    #[inline]
    fn note(&mut self, error: f64, at: F) {
        if error > self.error {
            *self = Self { error, at };
        }
    }
}

/// A wrong result.
#[derive(Clone, Debug)]
pub struct Fault<F> {
    /// The route that gave it.
    pub route: String,
    /// The input.
    pub x: F,
    /// The result.
    pub got: F,
    /// The oracle's result, or the first route's.
    pub expected: F,
    /// Which of those two.
    pub against: String,
}

/// What a sweep found for one candidate.
#[derive(Clone, Debug, Default)]
pub struct Tally<F> {
    /// The sum that `docs/accuracy.md` defines, over the first route's results.
    pub checksum: u64,
    /// Inputs that the oracle was asked about.
    pub judged: u64,
    /// Of those, the ones whose result is not the nearest float.
    pub misrounded: u64,
    /// The greatest error in ulps.
    pub ulps: Worst<F>,
    /// The greatest relative error, beyond one least subnormal.
    pub relative: Worst<F>,
    /// Results that break the bound, or differ between routes.
    pub faults: u64,
    /// The earliest of them.
    pub first_fault: Option<Fault<F>>,
}

impl<F: Real> Tally<F> {
    fn merge(mut self, later: Self) -> Self {
        self.checksum = self.checksum.wrapping_add(later.checksum);
        self.judged += later.judged;
        self.misrounded += later.misrounded;
        self.ulps.note(later.ulps.error, later.ulps.at);
        self.relative.note(later.relative.error, later.relative.at);
        self.faults += later.faults;
        self.first_fault = self.first_fault.or(later.first_fault);
        self
    }

    #[cold]
    fn fault(&mut self, route: &Route<F>, x: F, got: F, expected: F, against: &str) {
        self.faults += 1;
        self.first_fault.get_or_insert_with(|| Fault {
            route: route.name.clone(),
            x,
            got,
            expected,
            against: against.to_owned(),
        });
    }
}

/// One term of the checksum. An f64 input counts as the f32 nearest to it.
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
        Self { function, inputs, judged: inputs.count(), batch: CHUNK }
    }

    /// A tally for each candidate. `progress` hears how many more inputs are done.
    pub fn run(&self, candidates: &[Candidate<F>], progress: impl Fn(u64) + Sync) -> Vec<Tally<F>> {
        let each = |x: &[F], truths: &[Truth<F>]| {
            let tallies = candidates.iter().map(|each| self.tally(each, x, truths)).collect();
            progress(x.len() as u64);
            tallies
        };
        let merge = |earlier: Vec<Tally<F>>, later| {
            earlier.into_iter().zip(later).map(|(a, b)| a.merge(b)).collect()
        };
        self.fold(each, merge).unwrap_or_else(|| vec![Tally::default(); candidates.len()])
    }

    /// What `each` makes of every batch and its true values, merged in order.
    pub fn fold<T: Send>(
        &self,
        each: impl Fn(&[F], &[Truth<F>]) -> T + Sync,
        merge: impl Fn(T, T) -> T + Sync + Send,
    ) -> Option<T> {
        let (total, batch) = (self.inputs.count(), self.batch as u64);
        let buffers = || (Vec::new(), Vec::new());
        (0..total.div_ceil(batch) as usize)
            .into_par_iter()
            .with_max_len(16)
            .map_init(buffers, |(x, truths), index| {
                let start = index as u64 * batch;
                x.resize(batch.min(total - start) as usize, F::default());
                self.inputs.read(start, x);
                let judged = self.judged.saturating_sub(start).min(x.len() as u64) as usize;
                truths.clear();
                x[..judged].chunks(CHUNK).for_each(|x| self.judge(x, truths));
                each(x, truths)
            })
            .reduce_with(merge)
    }

    fn judge(&self, x: &[F], truths: &mut Vec<Truth<F>>) {
        let truth = |&x: &F| Truth::of(&self.function, x);
        // Most f32 are so tiny or so huge that their neighbours have the same value in f64.
        let is_run = F::WIDTH == 32 && matches!(self.inputs, Inputs::EveryF32);
        if is_run && self.function.is_flat(x[0].into(), x[x.len() - 1].into()) {
            truths.resize(truths.len() + x.len(), truth(&x[0]));
        } else {
            truths.extend(x.iter().map(truth));
        }
    }

    fn tally(&self, candidate: &Candidate<F>, x: &[F], truths: &[Truth<F>]) -> Tally<F> {
        let (first, others) = candidate.routes.split_first().expect("a candidate has a route");
        let y = first.results(x);

        let counts =
            |x: F| candidate.summed.is_none_or(|[low, high]| (low..=high).contains(&x.into()));
        let terms =
            x.iter().zip(&y).map(|(&x, &y)| if counts(x) { checksum_term(x, y) } else { 0 });
        let checksum = terms.fold(0, u64::wrapping_add);
        let mut tally = Tally { checksum, judged: truths.len() as u64, ..Tally::default() };
        for ((&x, &y), truth) in x.iter().zip(&y).zip(truths) {
            if let Bound::Directed(rounding) = candidate.promise.bound {
                if !candidate.promise.admits(&self.function, x, y, truth) {
                    tally.fault(
                        first,
                        x,
                        y,
                        truth.rounded(&self.function, x, rounding),
                        "the oracle",
                    );
                }
            } else if y.canonical() == truth.nearest.canonical() {
                tally.ulps.note(truth.residual.abs(), x);
            } else {
                tally.ulps.note(truth.ulps(y), x);
                tally.misrounded += 1;
                tally.relative.note(truth.relative(y), x);
                if !candidate.promise.admits(&self.function, x, y, truth) {
                    tally.fault(first, x, y, truth.nearest, "the oracle");
                }
            }
        }

        for route in others {
            let other_y = route.results(x);
            let pairs = || y.iter().zip(&other_y);
            if pairs().fold(0, |any, (a, b)| any | (a.pattern() ^ b.pattern())) == 0 {
                continue;
            }
            for (&x, (&expected, &got)) in x.iter().zip(pairs()) {
                if got.canonical() != expected.canonical() {
                    tally.fault(route, x, got, expected, &first.name);
                }
            }
        }
        tally
    }
}
