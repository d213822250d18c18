//! Takes a matrix through the three passes: the shortest rows as transposed tiles, others in batches,
//! and long ones leaf by leaf.

use core::mem::MaybeUninit;

use super::across::{Band, Batch};
use super::summary::{BATCH, Pass, Scales, Total, Totals};
use super::transpose::Transpose;
use super::{along, finish};
use crate::arith::sum::{LEAF, split_point};
use crate::backend::{Backend, Job};
use crate::float::Float;
use crate::lanes::Stored;
use crate::slice::{Buffers, operate, threads};

/// The most batches in a transposed tile.
const TILE_BATCHES: usize = 8;
/// The most elements in a transposed tile.
const TILE: usize = 2048;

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
        } else if self.is_quicker_transposed(backend) {
            self.run_transposed(backend);
        } else if self.columns <= LEAF {
            backend.run(Passes(&mut self, None));
        } else {
            (0..self.rows).for_each(|_| self.take(1).run_long_row(backend));
        }
    }

    /// Whether lanes across the rows make up for two transposes. Unoptimised, there is one lane and
    /// little stack.
    fn is_quicker_transposed(&self, backend: Backend) -> bool {
        let most_bytes = if backend.has_fma() { 160 } else { 40 };
        let is_short = (1..=most_bytes / size_of::<F>()).contains(&self.columns);
        is_short && self.rows >= 2 * BATCH && !cfg!(debug_assertions)
    }

    #[inline(never)]
    fn run_transposed(mut self, backend: Backend) {
        #[repr(align(64))]
        struct Tile<F>([F; TILE]);

        let (mut tile, mut room) =
            (MaybeUninit::<Tile<F>>::uninit(), [Batch::default(); TILE_BATCHES]);
        let (tile, most) = (tile.as_mut_ptr().cast::<F>(), TILE / self.columns / BATCH * BATCH);
        while self.rows > 0 {
            let Self { mut elements, sums, rows, columns } =
                self.take(self.rows.min(most).min(room.len() * BATCH));
            let (len, (input, outputs)) = (elements.len(), elements.pointers());
            // SAFETY: the tile has room for `len` elements, and the first transpose writes them all.
            // Each step is done with its buffers before the next has its own.
            unsafe {
                backend.run(Transpose { elements: Buffers::from_raw(input, [tile], len), rows });
                let elements = Buffers::from_raw([tile], [tile; O], len);
                Band::<F, LOG, O> { elements, sums, rows, lines: columns, stride: rows }
                    .run(backend, &mut room);
                for output in outputs {
                    let elements = Buffers::from_raw([tile], [output], len);
                    backend.run(Transpose { elements, rows: columns });
                }
            }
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
            Summary { total: front.total.plus(back.total), ..front }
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

/// What is known of a long row, or of some leaves of one.
#[derive(Clone, Copy, Default)]
struct Summary<F> {
    least: F,
    greatest: F,
    total: Total,
}

impl<F: Float> Summary<F> {
    fn with_extremes_of(self, other: Self) -> Self {
        Self {
            least: if self.least < other.least { self.least } else { other.least },
            greatest: if self.greatest > other.greatest { self.greatest } else { other.greatest },
            ..self
        }
    }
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
        let (mut least, mut scales) = ([F::default(); BATCH], Scales::default());
        let mut totals = Totals::default();
        let (only, summary) = only.unzip();
        if let Some(summary) = &summary {
            (least[0], scales.greatest[0]) = (summary.least, summary.greatest);
            totals.set(0, summary.total);
        }
        let (is_due, columns) = (|pass| only.is_none_or(|only| only == pass), matrix.columns);
        let most = (along::BATCH_BYTES / size_of::<F>() / columns.max(1)).clamp(1, BATCH);
        while matrix.rows > 0 {
            let Matrix { mut elements, sums, rows, .. } = matrix.take(matrix.rows.min(most));
            if is_due(Pass::Extremes) {
                for (row, least) in least[..rows].iter_mut().enumerate() {
                    (*least, scales.greatest[row]) =
                        along::extremes(lanes, &elements.input(0)[row * columns..][..columns]);
                }
            }
            if only == Some(Pass::Extremes) {
                continue;
            }
            scales.complete::<Single, LOG>(rows);
            if is_due(Pass::Weights) {
                let (batch, known) = (elements.reborrow(), (&least[..rows], &scales));
                // Where FMA is a call, wider lanes make fewer.
                if const { Single::FUSED || F::WIDTH == 32 } {
                    along::weigh::<F, Single, LOG, O>(single, batch, columns, known, &mut totals);
                } else {
                    along::weigh::<F, Block, LOG, O>(block, batch, columns, known, &mut totals);
                }
            }
            if !is_due(Pass::Results) {
                continue;
            }
            let [first, second] =
                finish::constants::<F, Single, LOG, O>(single, &scales, &totals, rows);
            for row in 0..rows {
                if const { O == 0 } {
                    sums[row] = first[row];
                } else {
                    // SAFETY: this is the last pass.
                    let operands = unsafe { finish::operands::<F, LOG, O>(elements.take(columns)) };
                    operate(
                        lanes,
                        &finish::RowResult::<F, LOG>([first[row], second[row]]),
                        operands,
                    );
                }
            }
        }
        if let Some(summary) = summary {
            *summary =
                Summary { least: least[0], greatest: scales.greatest[0], total: totals.get(0) };
        }
    }
}
