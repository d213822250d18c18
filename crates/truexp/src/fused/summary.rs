//! The two passes that sum a row up: its extremes, and then the sum of its weights.

use core::hint::black_box;

use super::weight::Weight;
use crate::arith::double_word::DoubleWord;
use crate::arith::sum::{COLUMNS, Columns};
use crate::float::Float;
use crate::kernel::Kernel;
use crate::lanes::{Scalar, Stored, each};
use crate::slice::Buffers;

/// Short rows take each pass this many at a time, so that their latencies overlap.
pub const BATCH: usize = 8;

/// What is known of a row, or of a leaf of one.
#[derive(Clone, Copy, Default)]
pub struct Summary<F> {
    /// With a NaN in the row, this and the greatest may be anything.
    pub least: F,
    pub greatest: F,
    pub weight: Weight,
    /// The sum of the weights, which for a logarithm leaves out the greatest elements. If those are
    /// not finite: NaN if the row has one, and else zero.
    pub total: DoubleWord<f64>,
    /// For a logarithm, how many elements are the greatest.
    pub ties: usize,
}

impl<F: Float> Summary<F> {
    /// The first pass.
    #[inline(always)]
    pub fn find_extremes<Block: Stored<F>, Single: Stored<F>>(
        &mut self,
        (block, single): (Block, Single),
        row: &[F],
    ) {
        (self.least, self.greatest) = match row.len() {
            0 => (F::nearest(f64::INFINITY), F::nearest(f64::NEG_INFINITY)),
            len if len >= Block::COUNT => extremes(block, row),
            len if len >= Single::COUNT => extremes(single, row),
            _ => extremes(Scalar::<F>::new(F::default()), row),
        };
    }

    /// The extremes of two parts together.
    pub fn with_extremes_of(self, other: Self) -> Self {
        Self {
            least: if self.least < other.least { self.least } else { other.least },
            greatest: if self.greatest > other.greatest { self.greatest } else { other.greatest },
            ..self
        }
    }

    /// The totals of two parts together.
    pub fn with_total_of(self, other: Self) -> Self {
        Self {
            total: self.total.plus_double_word(other.total),
            ties: self.ties + other.ties,
            ..self
        }
    }

    #[inline(always)]
    pub fn is_finite(&self) -> bool {
        self.greatest.into().is_finite()
    }

    /// The second pass, for the rows in `matrix`. It writes the weights if there is an output.
    #[inline(always)]
    pub fn weigh<V: Stored<F>, const LOG: bool, const O: usize>(
        lanes: V,
        mut matrix: Buffers<'_, F, 1, O>,
        summaries: &mut [Self],
        columns: usize,
    ) {
        let mut sums = Columns::<F, { BATCH * COLUMNS }>::default();
        for (place, summary) in summaries.iter_mut().enumerate() {
            let (row, greatest) = (matrix.take(columns), summary.greatest);
            summary.weight = Weight::new::<F, LOG>(summary.least, greatest);
            if summary.is_finite() {
                let (weight, greatest) = (summary.weight, lanes.splat(greatest));
                let mut scales = Scales::<F, V, LOG, O> { row, weight, greatest, ties: lanes };
                for column in (0..COLUMNS).step_by(V::COUNT) {
                    sums.set(place * COLUMNS + column, scales.sum_columns(lanes, column));
                }
                if const { LOG } {
                    let mut counts = [F::default(); COLUMNS];
                    scales.ties.store(&mut counts);
                    summary.ties =
                        counts[..V::COUNT].iter().map(|count| count.pattern() as u32).sum::<u32>()
                            as usize;
                }
            } else {
                let has_nan = row.input(0).iter().any(|&x| x.into().is_nan());
                summary.total = DoubleWord { hi: if has_nan { f64::NAN } else { 0.0 }, lo: 0.0 };
            }
        }
        sums.add_up(lanes, summaries.len());
        for (place, summary) in summaries.iter_mut().enumerate() {
            if summary.is_finite() {
                summary.total = sums.total(place);
            }
        }
    }
}

/// The last load overlaps the one before, so `x` must fill the lanes.
#[inline(always)]
fn extremes<F: Float, V: Stored<F>>(lanes: V, x: &[F]) -> (F, F) {
    let mut least = lanes.load(&x[x.len() - V::COUNT..]);
    let mut greatest = least;
    for part in x.chunks_exact(V::COUNT) {
        (least, greatest) = (least.min(lanes.load(part)), greatest.max(lanes.load(part)));
    }
    let (least, greatest) = least.extremes(greatest);
    // Which of two zeros is the greater depends on the machine, and adding zero hides it.
    (least, greatest + F::default())
}

/// Each column takes the plain sum of four elements at a time.
const GROUP: usize = 4 * COLUMNS;

/// A row that is being weighed.
struct Scales<'a, F, V, const LOG: bool, const O: usize> {
    row: Buffers<'a, F, 1, O>,
    weight: Weight,
    greatest: V,
    /// For a logarithm, each lane's count of greatest elements, as an integer.
    ties: V,
}

impl<F: Float, V: Stored<F>, const LOG: bool, const O: usize> Scales<'_, F, V, LOG, O> {
    /// On other lanes, more copies of the kernel would add little but time to a build.
    const IS_UNROLLED: bool = V::FUSED && V::COUNT > 1;

    /// The sums of as many columns as there are lanes, from `column` on.
    #[inline(always)]
    fn sum_columns(&mut self, zero: V, column: usize) -> DoubleWord<V> {
        let (mut sum, mut at) = (DoubleWord { hi: zero, lo: zero }, column);
        if const { Self::IS_UNROLLED } {
            let whole = self.row.len() / GROUP * GROUP;
            while !self.weight.needs_care && at < whole {
                (sum, at) = (sum.plus(self.weigh_four::<false, true>(zero, at)), at + GROUP);
            }
            while at < whole {
                (sum, at) = (sum.plus(self.weigh_four::<true, true>(zero, at)), at + GROUP);
            }
        }
        while at < self.row.len() {
            let four = self.weigh_four::<true, false>(zero, at);
            sum = if at == column { DoubleWord { hi: four, lo: zero } } else { sum.plus(four) };
            if const { Self::IS_UNROLLED } {
                break;
            }
            at += GROUP;
        }
        sum
    }

    #[inline(always)]
    fn weigh_four<const CARE: bool, const WHOLE: bool>(&mut self, zero: V, at: usize) -> V {
        let mut rest = self.row.reborrow();
        rest.take(at);
        let row = rest.take(3 * COLUMNS + V::COUNT);
        assert!(!WHOLE || row.len() == 3 * COLUMNS + V::COUNT);
        let mut group = Scales::<F, V, LOG, O> {
            row,
            weight: self.weight,
            greatest: self.greatest,
            ties: self.ties,
        };
        let mut weights = [zero; 4];
        if const { Self::IS_UNROLLED } {
            weights = each!(4, |i| group.weigh::<CARE, WHOLE>(zero, i * COLUMNS));
        } else {
            for (i, weight) in weights.iter_mut().enumerate().take(black_box(4)) {
                *weight = group.weigh::<CARE, WHOLE>(zero, i * COLUMNS);
            }
        }
        self.ties = group.ties;
        (weights[0] + weights[1]) + (weights[2] + weights[3])
    }

    /// The weights of as many elements as there are lanes, which it writes unless they are for a logarithm.
    #[inline(always)]
    fn weigh<const CARE: bool, const WHOLE: bool>(&mut self, zero: V, at: usize) -> V {
        let x = if const { WHOLE } {
            self.row.load(zero, at)
        } else if at < self.row.len() {
            self.row.load_padded(zero, at, [f64::NEG_INFINITY])
        } else {
            return zero;
        };
        let kernel = F::kernel(self.weight);
        let weight =
            if const { CARE } { kernel.special_cases(x) } else { kernel.fast_path(x) }.value();
        if const { LOG } {
            // Beside the greatest weights, the sum of the others would lose its last bits.
            let is_greatest = self.greatest.le(x[0]);
            self.ties = self.ties.sub_bits(zero.splat_bits(u64::MAX).keep(is_greatest));
            return V::select(is_greatest, zero, weight);
        }
        let mut row = self.row.reborrow().first_output();
        if const { WHOLE } {
            row.store(at, [weight])
        } else {
            row.store_partial(at, [weight])
        }
        weight
    }
}
