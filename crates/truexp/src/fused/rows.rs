//! Takes a matrix through the three passes: short rows in batches, and long ones leaf by leaf.

use super::finish;
use super::summary::{BATCH, Summary};
use crate::arith::sum::{LEAF, split_point};
use crate::backend::{Backend, Job};
use crate::float::Float;
use crate::lanes::Stored;
use crate::slice::{Buffers, threads};

/// Rows of one length. Without `LOG` they get their softmax. With it they get their `log_softmax`,
/// or if there is no output, their `logsumexp`.
pub struct Matrix<'a, F, const LOG: bool, const O: usize> {
    pub elements: Buffers<'a, F, 1, O>,
    /// For `logsumexp`, an element for each row.
    pub sums: &'a mut [F],
    pub rows: usize,
    pub columns: usize,
}

impl<F: Float, const LOG: bool, const O: usize> Matrix<'_, F, LOG, O> {
    /// Splits off the first rows.
    #[inline(always)]
    fn take(&mut self, rows: usize) -> Self {
        self.rows -= rows;
        let sums = self.sums.split_off_mut(..rows).unwrap_or_default();
        Self {
            elements: self.elements.take(rows * self.columns),
            sums,
            rows,
            columns: self.columns,
        }
    }

    pub fn run(mut self, backend: Backend) {
        let len = self.elements.len();
        if self.rows > 1 && threads::worth_splitting(len) {
            let front = self.take(self.rows / 2);
            threads::join(len, || front.run(backend), || self.run(backend));
        } else if self.columns <= LEAF {
            backend.run(Passes(&mut self, None));
        } else {
            (0..self.rows).for_each(|_| self.take(1).run_long_row(backend));
        }
    }

    fn run_long_row(mut self, backend: Backend) {
        let (row, empty) = (self.elements.reborrow(), Summary::default());
        let extremes = Self::by_leaves(backend, row, Pass::Extremes, empty);
        let summary = Self::by_leaves(backend, self.elements.reborrow(), Pass::Weights, extremes);
        if O == 0 {
            return backend.run(Passes(&mut self, Some((Pass::Results, &mut { summary }))));
        }
        threads::share(self.elements, &|part| {
            Self::on_part(backend, part.reborrow(), Pass::Results, summary);
        });
    }

    /// What a pass makes of a row's summary so far, by a fixed tree over its leaves.
    fn by_leaves(
        backend: Backend,
        mut back: Buffers<'_, F, 1, O>,
        pass: Pass,
        summary: Summary<F>,
    ) -> Summary<F> {
        let len = back.len();
        if len <= LEAF {
            return Self::on_part(backend, back, pass, summary);
        }
        let front = back.take(split_point(len));
        let half = |part| Self::by_leaves(backend, part, pass, summary);
        let (front, back) = threads::join(len, || half(front), || half(back));
        if pass == Pass::Extremes {
            front.with_extremes_of(back)
        } else {
            front.with_total_of(back)
        }
    }

    fn on_part(
        backend: Backend,
        elements: Buffers<'_, F, 1, O>,
        pass: Pass,
        mut summary: Summary<F>,
    ) -> Summary<F> {
        let part =
            &mut Matrix::<F, LOG, O> { columns: elements.len(), elements, sums: &mut [], rows: 1 };
        backend.run(Passes(part, Some((pass, &mut summary))));
        summary
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Extremes,
    Weights,
    Results,
}

/// Every pass over short rows, or else one pass over one row, with its summary. As one job, they are
/// compiled once.
struct Passes<'a, 'b, F, const LOG: bool, const O: usize>(
    &'a mut Matrix<'b, F, LOG, O>,
    Option<(Pass, &'a mut Summary<F>)>,
);

impl<F: Float, const LOG: bool, const O: usize> Job<F> for Passes<'_, '_, F, LOG, O> {
    type Output = ();

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single) {
        let (Self(matrix, only), lanes) = (self, (block, single));
        let mut own = [Summary::default(); BATCH];
        let (only, summaries) = match only {
            Some((pass, summary)) => (Some(pass), core::slice::from_mut(summary)),
            None => (None, &mut own[..]),
        };
        let (is_due, columns) = (|pass| only.is_none_or(|only| only == pass), matrix.columns);
        let most = if columns * BATCH <= LEAF { BATCH } else { 1 };
        while matrix.rows > 0 {
            let Matrix { mut elements, sums, rows, .. } = matrix.take(matrix.rows.min(most));
            let summaries = &mut summaries[..rows];
            if is_due(Pass::Extremes) {
                for (row, summary) in summaries.iter_mut().enumerate() {
                    summary.find_extremes(lanes, &elements.input(0)[row * columns..][..columns]);
                }
            }
            if is_due(Pass::Weights) {
                // Where FMA is a call, wider lanes make fewer.
                if const { Single::FUSED || F::WIDTH == 32 } {
                    Summary::weigh::<Single, LOG, O>(
                        single,
                        elements.reborrow(),
                        summaries,
                        columns,
                    );
                } else {
                    Summary::weigh::<Block, LOG, O>(block, elements.reborrow(), summaries, columns);
                }
            }
            if !is_due(Pass::Results) {
                continue;
            }
            let logarithms = if const { LOG } {
                finish::logarithms(single, summaries)
            } else {
                Default::default()
            };
            for (row, summary) in summaries.iter().enumerate() {
                if const { O == 0 } {
                    sums[row] = finish::logsumexp(summary, logarithms[row]);
                } else if const { LOG } {
                    finish::log_softmax(
                        lanes,
                        summary,
                        logarithms[row],
                        elements.take(columns).first_output(),
                    );
                } else {
                    finish::softmax(lanes, summary, elements.take(columns).first_output());
                }
            }
        }
    }
}
