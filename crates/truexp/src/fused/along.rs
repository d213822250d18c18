//! The first two passes, with the lanes along a row: its extremes, and then the sum of its weights.

use super::summary::{BATCH, Scales, Total, Totals, padded};
use super::weight::{GROUP, Weigher, is_unrolled};
use crate::arith::double_word::DoubleWord;
use crate::arith::sum::{COLUMNS, Columns};
use crate::float::Float;
use crate::lanes::{Scalar, Stored};
use crate::slice::Buffers;

/// The least and the greatest. With a NaN in the row, they may be anything.
#[inline(always)]
pub fn extremes<F: Float, Block: Stored<F>, Single: Stored<F>>(
    (block, single): (Block, Single),
    row: &[F],
) -> (F, F) {
    match row.len() {
        0 => (F::nearest(f64::INFINITY), F::nearest(f64::NEG_INFINITY)),
        len if len >= Block::COUNT => extremes_on(block, row),
        len if len >= Single::COUNT => extremes_on(single, row),
        _ => extremes_on(Scalar::<F>::new(F::default()), row),
    }
}

/// The last load overlaps the one before, so `x` must fill the lanes.
#[inline(always)]
fn extremes_on<F: Float, V: Stored<F>>(lanes: V, x: &[F]) -> (F, F) {
    let mut least = lanes.load(&x[x.len() - V::COUNT..]);
    let mut greatest = least;
    for part in x[..x.len() - 1].chunks_exact(V::COUNT) {
        (least, greatest) = (least.min(lanes.load(part)), greatest.max(lanes.load(part)));
    }
    least.extremes(greatest)
}

/// The totals of the rows in `matrix`, of which `least` has one element each. It writes the weights
/// unless they are for a logarithm.
#[inline(always)]
pub fn weigh<F: Float, V: Stored<F>, const LOG: bool, const O: usize>(
    zero: V,
    mut matrix: Buffers<'_, F, 1, O>,
    columns: usize,
    (least, scales): (&[F], &Scales<F>),
    sums: &mut Columns<F, { BATCH * COLUMNS }>,
    totals: &mut Totals,
) {
    let (mut ties, ahead) = ([0_u32; BATCH], matrix.len());
    for (place, &least) in least.iter().enumerate() {
        let mut row = Row {
            elements: matrix.take(columns),
            weigher: Weigher::<V, LOG> { scale: scales.splat(zero, place), ties: zero },
            needs_care: scales.get(place).needs_care(least),
            ahead,
        };
        for column in (0..COLUMNS).step_by(V::COUNT) {
            sums.set(place * COLUMNS + column, row.sum_columns(zero, column));
        }
        if const { LOG } {
            let mut counts = [F::default(); COLUMNS];
            row.weigher.ties.store(&mut counts);
            ties[place] = counts[..V::COUNT].iter().map(|count| count.pattern() as u32).sum();
        }
    }
    sums.add_up(zero, least.len());
    for row in padded::<F, V>(least.len()) {
        totals.set(row, Total { sum: sums.total(row), ties: ties[row].into() });
    }
}

/// A row that is being weighed.
struct Row<'a, F, V, const LOG: bool, const O: usize> {
    elements: Buffers<'a, F, 1, O>,
    weigher: Weigher<V, LOG>,
    needs_care: bool,
    /// How many elements further on the next batch lies.
    ahead: usize,
}

impl<F: Float, V: Stored<F>, const LOG: bool, const O: usize> Row<'_, F, V, LOG, O> {
    /// The sums of as many columns as there are lanes, from `column` on.
    #[inline(always)]
    fn sum_columns(&mut self, zero: V, column: usize) -> DoubleWord<V> {
        let (mut sum, mut at) = (DoubleWord { hi: zero, lo: zero }, 0);
        let len = self.elements.len();
        if const { is_unrolled::<F, V>() } {
            while !self.needs_care && at + GROUP <= len {
                (sum, at) = (self.add_group::<false, true>(sum, at, column), at + GROUP);
            }
            while at + GROUP <= len {
                (sum, at) = (self.add_group::<true, true>(sum, at, column), at + GROUP);
            }
        }
        while at + column < len {
            (sum, at) = (self.add_group::<true, false>(sum, at, column), at + GROUP);
            if const { is_unrolled::<F, V>() } {
                break;
            }
        }
        sum
    }

    /// Adds the group that starts `at` an element. `WHOLE` says that the row has all of it.
    #[inline(always)]
    fn add_group<const CARE: bool, const WHOLE: bool>(
        &mut self,
        sum: DoubleWord<V>,
        at: usize,
        column: usize,
    ) -> DoubleWord<V> {
        let mut rest = self.elements.reborrow();
        rest.take(at + column);
        let mut group = rest.take(3 * COLUMNS + V::COUNT);
        assert!(!WHOLE || group.len() == 3 * COLUMNS + V::COUNT);
        if const { WHOLE } && column == 0 {
            for line in 0..GROUP * size_of::<F>() / 64 {
                group.prefetch(sum.hi, self.ahead + line * 64 / size_of::<F>());
            }
        }
        let mut parts =
            [group.take(COLUMNS), group.take(COLUMNS), group.take(COLUMNS), group.take(COLUMNS)];
        let four = self.weigher.weigh_four::<F, CARE, WHOLE, O>(&mut parts);
        if at == 0 { DoubleWord { hi: four, ..sum } } else { sum.plus(four) }
    }
}
