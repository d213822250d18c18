//! The last pass, which turns the totals into results.

use super::logarithm::ln_1p;
use super::summary::{BATCH, Scales, Totals, for_rows};
use crate::arith::double_word::DoubleWord;
use crate::float::Float;
use crate::format::Format;
use crate::lanes::{Lanes, Stored, fma};
use crate::slice::{Buffers, Operation};

/// Two numbers for each row of a batch, with which [`result`] finishes its elements. Without an
/// output, the first is the row's `logsumexp`.
#[inline(always)]
pub fn constants<F: Float, V: Stored<F>, const LOG: bool, const O: usize>(
    lanes: V,
    scales: &Scales<F>,
    totals: &Totals,
    rows: usize,
) -> [[F; BATCH]; 2] {
    let [mut first, mut second] = [[F::default(); BATCH]; 2];
    if const { !LOG } {
        for_rows!(rows, |row| {
            // With the reciprocal in two parts, a row's only entry gets exactly 1.
            DoubleWord { hi: first[row], lo: second[row] } = reciprocal(totals.get(row).sum);
        });
        return [first, second];
    }
    let DoubleWord { hi, lo } = logarithms(lanes, scales, totals, rows);
    for_rows!(rows, |row| {
        let (greatest, logarithm) = (scales.greatest[row], DoubleWord { hi: hi[row], lo: lo[row] });
        first[row] = if const { O == 0 } { logsumexp(greatest, logarithm) } else { greatest };
        second[row] = F::nearest(logarithm.rounded());
    });
    [first, second]
}

/// (x − max) − L for a logarithm, and else a weight times the reciprocal of the total.
#[inline(always)]
pub fn result<F: Format, V: Lanes<F>, const LOG: bool>(x: V, [first, second]: [V; 2]) -> V {
    if const { LOG } { (x - first) - second } else { fma(x, first, x * second) }
}

/// [`result`] with the constants of one row.
#[derive(Clone, Copy)]
pub struct RowResult<F, const LOG: bool>(pub [F; 2]);

impl<F: Format, const LOG: bool> Operation<F, 1> for RowResult<F, LOG> {
    #[inline(always)]
    fn apply<V: Stored<F>>(&self, [x]: [V; 1]) -> V {
        result::<F, V, LOG>(x, [x.splat(self.0[0]), x.splat(self.0[1])])
    }
}

/// What [`result`] reads and writes.
///
/// # Safety
///
/// The second pass has been over these elements.
#[inline(always)]
pub unsafe fn operands<F, const LOG: bool, const O: usize>(
    elements: Buffers<'_, F, 1, O>,
) -> Buffers<'_, F> {
    let mut elements = elements.first_output();
    if const { LOG } {
        return elements;
    }
    let (_, [weights]) = elements.pointers();
    // SAFETY: the second pass wrote the output, and `elements` is not used again.
    unsafe { Buffers::from_raw([weights], [weights], elements.len()) }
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

/// max + L, for L from [`logarithms`].
#[inline(always)]
fn logsumexp<F: Float>(greatest: F, logarithm: DoubleWord<f64>) -> F {
    let greatest = greatest.into();
    F::nearest(if greatest.is_finite() {
        logarithm.plus(greatest).rounded()
    } else {
        greatest + logarithm.rounded()
    })
}

/// For each row, L = ln Σ e^(x − max). That is ln(1 + q), where q sums all but one greatest element.
/// If that is not finite, L is NaN where the row has one, and else zero.
#[inline(always)]
fn logarithms<F: Float, V: Stored<F>>(
    lanes: V,
    scales: &Scales<F>,
    totals: &Totals,
    rows: usize,
) -> DoubleWord<[f64; BATCH]> {
    let (mut greatest_weights, mut row) = ([F::default(); BATCH], 0);
    while row < rows {
        let scale = scales.load(lanes, row);
        scale.weight::<F, true>(scale.greatest).store(&mut greatest_weights[row..]);
        row += V::COUNT;
    }
    let [mut hi, mut lo, mut units, mut ties] = [[0.0; BATCH]; 4];
    for_rows!(rows, |row| {
        let (total, is_finite) = (totals.get(row), scales.greatest[row].into().is_finite());
        (hi[row], lo[row]) = (total.sum.hi, total.sum.lo);
        units[row] = if is_finite { greatest_weights[row].into() } else { 1.0 };
        ties[row] = if is_finite { total.ties - 1.0 } else { 0.0 };
    });
    let (lanes, mut row) = (lanes.doubles(), 0);
    while row < rows {
        let total = DoubleWord { hi: lanes.load(&hi[row..]), lo: lanes.load(&lo[row..]) };
        let logarithm = ln_1p(total.over(lanes.load(&units[row..])).plus(lanes.load(&ties[row..])));
        logarithm.hi.store(&mut hi[row..]);
        logarithm.lo.store(&mut lo[row..]);
        row += <V::Doubles as Stored<f64>>::COUNT;
    }
    DoubleWord { hi, lo }
}
