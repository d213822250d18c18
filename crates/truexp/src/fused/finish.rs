//! The last pass over a row, which turns its summary into results.

use super::logarithm::ln_1p;
use super::summary::{BATCH, Summary};
use crate::arith::double_word::DoubleWord;
use crate::float::Float;
use crate::format::Format;
use crate::kernel::Kernel;
use crate::lanes::{Stored, fma};
use crate::slice::{Buffers, Operation, operate};

/// Turns a row's weights, which are in its output if it is finite, into its softmax.
#[inline(always)]
pub fn softmax<F: Float, Block: Stored<F>, Single: Stored<F>>(
    lanes: (Block, Single),
    summary: &Summary<F>,
    mut row: Buffers<'_, F>,
) {
    #[derive(Clone, Copy)]
    struct Times<F>(DoubleWord<F>);

    impl<F: Format> Operation<F, 1> for Times<F> {
        #[inline(always)]
        fn apply<V: Stored<F>>(&self, [x]: [V; 1]) -> V {
            fma(x, self.0.hi, x * self.0.lo)
        }
    }

    if !summary.is_finite() {
        return (0..row.len()).for_each(|at| row.set(at, [F::nearest(f64::NAN)]));
    }
    let (_, [weights]) = row.pointers();
    // SAFETY: the second pass wrote the output, and `row` is not used again.
    let weights = unsafe { Buffers::from_raw([weights], [weights], row.len()) };
    // With the reciprocal in two parts, a row's only entry gets exactly 1.
    operate(lanes, &Times(reciprocal::<F>(summary.total)), weights);
}

/// 1 / `total`, to some 20 bits more than `F` has.
#[inline(always)]
fn reciprocal<F: Format>(DoubleWord { hi, lo }: DoubleWord<f64>) -> DoubleWord<F> {
    let inverse = 1.0 / (hi + lo);
    if F::WIDTH == 32 {
        let high = F::nearest(inverse);
        return DoubleWord { hi: high, lo: F::nearest(inverse - high.into()) };
    }
    // Parts of 26 bits have an exact product, with no need of FMA.
    let head = |value: f64| f64::from_bits(value.to_bits() & u64::MAX << 27);
    let high = head(inverse);
    let shortfall = (1.0 - high * head(hi)) - high * ((hi - head(hi)) + lo);
    DoubleWord { hi: F::nearest(high), lo: F::nearest(shortfall * inverse) }
}

/// Writes (x − max) − L, for L from [`logarithms`].
#[inline(always)]
pub fn log_softmax<F: Float, Block: Stored<F>, Single: Stored<F>>(
    lanes: (Block, Single),
    summary: &Summary<F>,
    logarithm: DoubleWord<f64>,
    row: Buffers<'_, F>,
) {
    #[derive(Clone, Copy)]
    struct Less<F>(F, F);

    impl<F: Format> Operation<F, 1> for Less<F> {
        #[inline(always)]
        fn apply<V: Stored<F>>(&self, [x]: [V; 1]) -> V {
            (x - self.0) - self.1
        }
    }

    operate(lanes, &Less(summary.greatest, F::nearest(logarithm.rounded())), row);
}

/// max + L, for L from [`logarithms`].
#[inline(always)]
pub fn logsumexp<F: Float>(summary: &Summary<F>, logarithm: DoubleWord<f64>) -> F {
    let greatest = summary.greatest.into();
    F::nearest(if summary.is_finite() {
        logarithm.plus(greatest).rounded()
    } else {
        greatest + logarithm.rounded()
    })
}

/// For each row, L = ln Σ e^(x − max). That is ln(1 + q), where q sums all but one greatest element.
#[inline(always)]
pub fn logarithms<F: Float, V: Stored<F>>(
    lanes: V,
    summaries: &[Summary<F>],
) -> [DoubleWord<f64>; BATCH] {
    let [mut hi, mut lo, mut units, mut ties] =
        [[0.0; BATCH], [0.0; BATCH], [1.0; BATCH], [0.0; BATCH]];
    for (row, summary) in summaries.iter().enumerate() {
        (hi[row], lo[row]) = (summary.total.hi, summary.total.lo);
        if summary.is_finite() {
            let weight = F::kernel(summary.weight).special_cases([lanes.splat(summary.greatest)]);
            units[row] = weight.value().first().into();
            ties[row] = summary.ties as f64 - 1.0;
        }
    }
    let lanes = lanes.doubles();
    let mut row = 0;
    while row < summaries.len() {
        let total = DoubleWord { hi: lanes.load(&hi[row..]), lo: lanes.load(&lo[row..]) };
        let logarithm = ln_1p(total.over(lanes.load(&units[row..])).plus(lanes.load(&ties[row..])));
        logarithm.hi.store(&mut hi[row..]);
        logarithm.lo.store(&mut lo[row..]);
        row += <V::Doubles as Stored<f64>>::COUNT;
    }
    core::array::from_fn(|row| DoubleWord { hi: hi[row], lo: lo[row] })
}
