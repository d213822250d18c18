//! The first two passes, with the lanes along a row: its extremes, and then the sum of its weights.

use core::hint::black_box;

use super::summary::{BATCH, Scales, Total, Totals, for_rows};
use super::weight::{GROUP, Weigher, is_unrolled};
use crate::arith::double_word::{Addend, DoubleWord};
use crate::arith::sum::{COLUMNS, Columns};
use crate::float::Float;
use crate::lanes::{Scalar, Stored};
use crate::slice::Buffers;

/// A batch of this size stays in the first cache from pass to pass, with its output and the next batch.
pub const BATCH_BYTES: usize = 8192;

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
    totals: &mut Totals,
) {
    // After a batch that is too large for the cache, the next would only push it out.
    let ahead = if size_of_val(matrix.input(0)) <= BATCH_BYTES { matrix.len() } else { 0 };
    let (mut sums, mut ties) = (Columns::<F, { BATCH * COLUMNS }>::default(), [0_u32; BATCH]);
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
    // Left to itself, the compiler moves the sums to registers, and there picks them apart lane by lane.
    black_box(&mut sums).add_up(zero, least.len());
    for_rows!(least.len(), |row| {
        totals.set(row, Total { sum: sums.total(row), ties: ties[row].into() });
    });
}

/// A row that is being weighed.
struct Row<'a, F, V, const LOG: bool, const O: usize> {
    elements: Buffers<'a, F, 1, O>,
    weigher: Weigher<V, LOG>,
    needs_care: bool,
    /// How many elements further on the next batch lies, or zero if it is not to be fetched.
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
                (sum, at) = (extended(sum, at, self.weigh_whole::<false>(at, column)), at + GROUP);
            }
            while at + GROUP <= len {
                (sum, at) = (extended(sum, at, self.weigh_whole::<true>(at, column)), at + GROUP);
            }
        }
        while at + column < len {
            let (first, elements) = (at + column, &mut self.elements);
            let few = self.weigher.weigh_few((len - first).div_ceil(COLUMNS).min(4), |i| {
                let start = first + i * COLUMNS;
                // SAFETY: the part lies in the row, and one is in use at a time.
                unsafe { elements.part(start, V::COUNT.min(len - start)) }
            });
            (sum, at) = (extended(sum, at, few), at + GROUP);
        }
        sum
    }

    /// Some columns of the group that starts `at` an element. The row must have all of it.
    #[inline(always)]
    fn weigh_whole<const CARE: bool>(&mut self, at: usize, column: usize) -> V {
        let Self { elements, weigher, ahead, .. } = self;
        assert!(at + GROUP <= elements.len() && column + V::COUNT <= COLUMNS);
        if column == 0 && *ahead > 0 {
            for line in 0..GROUP * size_of::<F>() / 64 {
                elements.prefetch(weigher.ties, at + *ahead + line * 64 / size_of::<F>());
            }
        }
        // SAFETY: the parts lie in the row, and one is in use at a time.
        weigher.weigh_four::<F, CARE, O>(|i| unsafe {
            elements.part(at + column + i * COLUMNS, V::COUNT)
        })
    }
}

/// A sum with the group that starts `at` an element. The first needs no addition.
#[inline(always)]
fn extended<V: Addend>(sum: DoubleWord<V>, at: usize, group: V) -> DoubleWord<V> {
    if at == 0 { DoubleWord { hi: group, ..sum } } else { sum.plus(group) }
}
