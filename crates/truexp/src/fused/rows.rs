//! Softmax and its kin, row by row.

use super::logarithm::ln;
use super::phases::{Extremes, Phase, Weigh, WeighOne, Weight};
use super::total::{BATCH, Sums, Total};
use crate::Float;
use crate::backend::{Backend, Job};
use crate::formula::{Count, Inputs};
use crate::lanes::Stored;
use crate::slice::{self, Buffers, Pass, Walk, threads};

/// A row is summed in leaves of this many elements, which a fixed tree joins.
const LEAF: usize = 4096;

/// An operation on each row of a matrix.
pub trait Matrix<F: Float>: Send + Sized {
    /// Splits off the first `rows` rows.
    fn take(&mut self, rows: usize, columns: usize) -> Self;
    /// Does the operation, when `rows` are left: at most [`BATCH`].
    fn finish(self, runner: impl Runner<F>, rows: usize, columns: usize);
}

/// A way to get onto the back end.
pub trait Runner<F: Float>: Copy {
    fn job<J: Job<F>>(self, job: J) -> J::Output;
    fn phase<P: Phase<F>>(self, phase: P) -> P::Output;
    fn pass(self, pass: impl Pass<F, 1, 1>, row: Buffers<'_, F>);
    /// Finds the total of each row whose greatest element is finite.
    fn weigh<const O: usize>(
        self,
        matrix: Buffers<'_, F, 1, O>,
        summaries: &mut [Summary<F>],
        columns: usize,
    );
}

/// For rows of one leaf: already there, with these lanes.
impl<F: Float, Block: Stored<F>, Single: Stored<F>> Runner<F> for (Block, Single) {
    #[inline(always)]
    fn job<J: Job<F>>(self, job: J) -> J::Output {
        job.run(self.0, self.1)
    }
    #[inline(always)]
    fn phase<P: Phase<F>>(self, phase: P) -> P::Output {
        self.job(phase)
    }

    #[inline(always)]
    fn pass(self, pass: impl Pass<F, 1, 1>, mut row: Buffers<'_, F>) {
        self.job(Walk(&pass, &mut row));
    }
    #[inline(always)]
    fn weigh<const O: usize>(
        self,
        mut matrix: Buffers<'_, F, 1, O>,
        summaries: &mut [Summary<F>],
        columns: usize,
    ) {
        let mut sums = Sums::new();
        for (place, summary) in summaries.iter().enumerate() {
            let row = matrix.take(columns);
            if summary.is_finite() {
                Weigh(summary.weight, row).into_sums(self.1, &mut sums, place);
            }
        }
        sums.add_up(self.1, summaries.len());
        for (place, summary) in summaries.iter_mut().enumerate() {
            if summary.is_finite() {
                summary.total = sums.total(place);
            }
        }
    }
}

/// For longer rows: anew for each leaf.
impl<F: Float> Runner<F> for Backend {
    fn job<J: Job<F>>(self, job: J) -> J::Output {
        self.run(job)
    }
    fn phase<P: Phase<F>>(self, mut back: P) -> P::Output {
        let len = back.len();
        if len <= LEAF {
            return self.run(back);
        }
        let front = back.take(len.next_power_of_two() / 2);
        let (front, back) = if threads::worth_splitting(len) {
            threads::join(|| self.phase(front), || self.phase(back))
        } else {
            (self.phase(front), self.phase(back))
        };
        P::join(front, back)
    }

    fn pass(self, pass: impl Pass<F, 1, 1>, row: Buffers<'_, F>) {
        slice::run(self, pass, row);
    }
    fn weigh<const O: usize>(
        self,
        row: Buffers<'_, F, 1, O>,
        summaries: &mut [Summary<F>],
        _: usize,
    ) {
        let [summary] = summaries else { unreachable!("long rows come one at a time") };
        if summary.is_finite() {
            summary.total = self.phase(Weigh(summary.weight, row));
        }
    }
}

pub fn run<F: Float, M: Matrix<F>>(backend: Backend, mut matrix: M, rows: usize, columns: usize) {
    if rows > 1 && threads::worth_splitting(rows * columns) {
        let front = matrix.take(rows / 2, columns);
        threads::join(
            || run(backend, front, rows / 2, columns),
            || run(backend, matrix, rows - rows / 2, columns),
        );
    } else if columns <= LEAF {
        backend.run(ShortRows { matrix, rows, columns });
    } else {
        (0..rows).for_each(|_| matrix.take(1, columns).finish(backend, 1, columns));
    }
}

struct ShortRows<M> {
    matrix: M,
    rows: usize,
    columns: usize,
}

impl<F: Float, M: Matrix<F>> Job<F> for ShortRows<M> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(mut self, block: Block, single: Single) {
        let batch = if self.columns * BATCH <= LEAF { BATCH } else { 1 };
        while self.rows > 0 {
            let rows = self.rows.min(batch);
            self.matrix.take(rows, self.columns).finish((block, single), rows, self.columns);
            self.rows -= rows;
        }
    }
}

/// What the first two phases find in a row.
#[derive(Clone, Copy, Default)]
pub struct Summary<F> {
    greatest: F,
    weight: Weight<F>,
    /// The sum of the weights. If `greatest` is not finite: NaN if the row has one, and else zero.
    total: Total<f64>,
}

impl<F: Float> Summary<F> {
    /// Summarises some rows, and writes their weights if there is an output.
    #[inline(always)]
    fn of_rows<const O: usize>(
        runner: impl Runner<F>,
        matrix: Buffers<'_, F, 1, O>,
        summaries: &mut [Self],
        columns: usize,
    ) {
        for (i, summary) in summaries.iter_mut().enumerate() {
            let row = &matrix.input(0)[i * columns..][..columns];
            let extremes = runner.phase(Extremes(row));
            (summary.greatest, summary.weight) = (extremes.1, Weight::new(extremes));
            if !summary.is_finite() && row.iter().any(|&x| x.into().is_nan()) {
                summary.total.hi = f64::NAN;
            }
        }
        runner.weigh(matrix, summaries, columns);
    }

    #[inline(always)]
    fn is_finite(self) -> bool {
        self.greatest.into().is_finite()
    }

    /// ln Σ e^x, less the greatest x.
    #[inline(always)]
    fn log_rest(self, runner: impl Runner<F>) -> f64 {
        let total = self.total.hi + self.total.lo;
        if self.is_finite() {
            ln(total / runner.job(WeighOne(self.weight, self.greatest)).into())
        } else {
            total
        }
    }
}

/// `log_softmax` if `LOG`, and else `softmax`.
pub struct Normalise<'a, F, const LOG: bool>(pub Buffers<'a, F>);

impl<F: Float, const LOG: bool> Matrix<F> for Normalise<'_, F, LOG> {
    #[inline(always)]
    fn take(&mut self, rows: usize, columns: usize) -> Self {
        Self(self.0.take(rows * columns))
    }

    #[inline(always)]
    fn finish(mut self, runner: impl Runner<F>, rows: usize, columns: usize) {
        let (summaries, x) =
            (&mut [Summary::default(); BATCH][..rows], <Count<1> as Inputs<F>>::SYMBOLS);
        if LOG {
            Summary::of_rows(runner, Buffers::several([self.0.input(0)], []), summaries, columns);
        } else {
            Summary::of_rows(runner, self.0.reborrow(), summaries, columns);
        }
        for summary in summaries {
            let mut row = self.0.take(columns);
            if LOG {
                let rest = F::nearest(summary.log_rest(runner));
                runner.pass((x - summary.greatest) - rest, row);
            } else if summary.is_finite() {
                // With the reciprocal in two parts, a row's only entry gets exactly 1.
                let (high, low) = reciprocal::<F>(summary.total);
                runner.pass(x.mul_add(high, x * low), Buffers::in_place(row.output(0)));
            } else {
                row.output(0).fill(F::nearest(f64::NAN));
            }
        }
    }
}

/// 1 / `total`, to some 20 bits more than `F` has.
#[inline(always)]
fn reciprocal<F: Float>(Total { hi, lo }: Total<f64>) -> (F, F) {
    let inverse = 1.0 / (hi + lo);
    if F::WIDTH == 32 {
        let high = F::nearest(inverse);
        return (high, F::nearest(inverse - high.into()));
    }
    // Parts of 26 bits have an exact product, with no need of FMA.
    let head = |value: f64| f64::from_bits(value.to_bits() & u64::MAX << 27);
    let high = head(inverse);
    let shortfall = (1.0 - high * head(hi)) - high * ((hi - head(hi)) + lo);
    (F::nearest(high), F::nearest(shortfall * inverse))
}

pub struct LogSumExp<'a, F> {
    pub input: &'a [F],
    pub output: &'a mut [F],
}

impl<F: Float> Matrix<F> for LogSumExp<'_, F> {
    #[inline(always)]
    fn take(&mut self, rows: usize, columns: usize) -> Self {
        Self {
            input: self.input.split_off(..rows * columns).unwrap_or_default(),
            output: self.output.split_off_mut(..rows).unwrap_or_default(),
        }
    }

    #[inline(always)]
    fn finish(self, runner: impl Runner<F>, rows: usize, columns: usize) {
        let summaries = &mut [Summary::default(); BATCH][..rows];
        Summary::of_rows(runner, Buffers::several([self.input], []), summaries, columns);
        for (result, summary) in self.output.iter_mut().zip(summaries) {
            *result = F::nearest(summary.greatest.into() + summary.log_rest(runner));
        }
    }
}
