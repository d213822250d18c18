//! The passes over a row, each of which can be split in two and joined again.

use super::total::{COLUMNS, Sums, Total};
use crate::Float;
use crate::backend::Job;
use crate::functions::exp::E;
use crate::functions::step::shifter;
use crate::lanes::{Lanes, Scalar, Stored};
use crate::slice::Buffers;

/// One pass over a row.
pub trait Phase<F: Float>: Job<F, Output: Send> + Send {
    fn len(&self) -> usize;
    /// Splits off the first `count` elements.
    fn take(&mut self, count: usize) -> Self;
    /// The result for two parts together.
    fn join(front: Self::Output, back: Self::Output) -> Self::Output;
}

/// Finds the least and the greatest element. With a NaN, they may be anything.
pub struct Extremes<'a, F>(pub &'a [F]);

impl<F: Float> Job<F> for Extremes<'_, F> {
    type Output = (F, F);

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, block: Block, single: Single) -> (F, F) {
        match self.0.len() {
            0 => (F::nearest(f64::INFINITY), F::nearest(f64::NEG_INFINITY)),
            len if len >= Block::COUNT => extremes(block, self.0),
            len if len >= Single::COUNT => extremes(single, self.0),
            _ => extremes(Scalar::<F>(F::default()), self.0),
        }
    }
}

/// The last load overlaps the one before, so `x` must fill the lanes.
#[inline(always)]
fn extremes<F: Float, V: Stored<F>>(lanes: V, x: &[F]) -> (F, F) {
    let mut least = lanes.load(&x[x.len() - V::COUNT..][..V::COUNT]);
    let mut greatest = least;
    for part in x.chunks_exact(V::COUNT) {
        (least, greatest) = (least.min(lanes.load(part)), greatest.max(lanes.load(part)));
    }
    let (least, greatest) = least.extremes(greatest);
    // Which of two zeros is the greater depends on the machine, and adding zero hides it.
    (least, greatest + F::default())
}

impl<F: Float> Phase<F> for Extremes<'_, F> {
    fn len(&self) -> usize {
        self.0.len()
    }
    fn take(&mut self, count: usize) -> Self {
        Self(self.0.split_off(..count).unwrap_or_default())
    }
    #[inline(always)]
    fn join(a: (F, F), b: (F, F)) -> (F, F) {
        (if a.0 < b.0 { a.0 } else { b.0 }, if a.1 > b.1 { a.1 } else { b.1 })
    }
}

/// e^x times a factor that is the same for the whole row, and keeps every weight normal.
#[derive(Clone, Copy, Default)]
pub struct Weight<F> {
    /// The row's maximum if subtracting that is exact wherever it matters, and else zero.
    offset: F,
    /// Octaves taken off the result.
    drop: F,
    /// Below this, x − offset has no weight.
    cut: F,
    /// Whether the offset or the cut matter to this row.
    needs_care: bool,
}

impl<F: Float> Weight<F> {
    /// For a row with these extremes. It is of no use unless the greatest is finite.
    #[inline(always)]
    pub fn new((least, greatest): (F, F)) -> Self {
        // e^-reach rounds to zero, and the greatest weight is about 2^headroom.
        let (reach, headroom) = if F::WIDTH == 32 { (112.0, 66.0) } else { (760.0, 512.0) };
        let is_large = greatest.into().abs() > 2.0 * reach;
        let offset = if is_large { greatest } else { F::default() };
        let top: f64 = (greatest - offset).into();
        let shifter = shifter::<f64, 1>();
        let drop = F::nearest((top * core::f64::consts::LOG2_E + shifter) - (shifter + headroom));
        let cut = F::nearest(top - reach);
        Self { offset, drop, cut, needs_care: is_large || least < cut }
    }
}

impl<F: Float> Weight<F> {
    #[inline(always)]
    fn of<V: Lanes<F>, const CARE: bool>(self, x: V) -> V {
        if !CARE {
            return F::power::<E, V, false>(x, None, self.drop);
        }
        let (x, cut) = (x - self.offset, x.splat(self.cut));
        let is_cut = x.lt(cut);
        let weight = F::power::<E, V, false>(V::select(is_cut, cut, x), None, self.drop);
        V::select(is_cut, x.splat_bits(0), weight)
    }
}

/// Finds one number's weight.
pub struct WeighOne<F>(pub Weight<F>, pub F);

impl<F: Float> Job<F> for WeighOne<F> {
    type Output = F;

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, single: Single) -> F {
        self.0.of::<_, true>(single.splat(self.1)).first()
    }
}

/// Sums the weights, and writes them if there is an output.
pub struct Weigh<'a, F, const O: usize>(pub Weight<F>, pub Buffers<'a, F, 1, O>);

/// Each column takes the plain sum of four elements at a time.
const GROUP: usize = 4 * COLUMNS;

/// The weights of the elements from `start` on, as many as there are lanes, and zeros past the end.
#[inline(always)]
fn weigh<F: Float, V: Stored<F>, const O: usize, const CARE: bool>(
    weight: Weight<F>,
    zero: V,
    group: &mut Buffers<'_, F, 1, O>,
    start: usize,
) -> V {
    let mut rest = group.reborrow();
    rest.take(start);
    let mut part = rest.take(V::COUNT);
    if part.len() == 0 {
        return zero;
    }
    let mut weights = weight.of::<V, CARE>(zero.load(part.input(0)));
    if part.len() < V::COUNT {
        weights = weights.keep(zero.lt(zero.load(&[F::from(1u8); COLUMNS][..part.len()])));
    }
    if O > 0 {
        weights.store(part.output(0));
    }
    weights
}

/// The sums of a group's weights in the columns from `start` on.
#[inline(always)]
fn weigh_four<F: Float, V: Stored<F>, const O: usize, const CARE: bool>(
    weight: Weight<F>,
    zero: V,
    mut group: Buffers<'_, F, 1, O>,
    start: usize,
) -> V {
    macro_rules! row {
        ($row:literal) => {
            weigh::<F, V, O, CARE>(weight, zero, &mut group, start + $row * COLUMNS)
        };
    }
    (row!(0) + row!(1)) + (row!(2) + row!(3))
}

impl<F: Float, const O: usize> Job<F> for Weigh<'_, F, O> {
    type Output = Total<f64>;

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, zero: Single) -> Total<f64> {
        let mut sums = Sums::new();
        self.into_sums(zero, &mut sums, 0);
        sums.add_up(zero, 1);
        sums.total(0)
    }
}

impl<F: Float, const O: usize> Weigh<'_, F, O> {
    /// Leaves the sum of each column in the row of `sums` at `place`.
    #[inline(always)]
    pub fn into_sums<Single: Stored<F>>(self, zero: Single, sums: &mut Sums<F>, place: usize) {
        let Self(weight, mut row) = self;
        let len = row.len();
        for index in 0..COLUMNS / Single::COUNT {
            let (start, mut rest) = (index * Single::COUNT % COLUMNS, row.reborrow());
            let mut sum = Total { hi: zero, lo: zero };
            if weight.needs_care {
                while rest.len() >= GROUP {
                    sum.add(weigh_four::<_, _, O, true>(weight, zero, rest.take(GROUP), start));
                }
            }
            while rest.len() >= GROUP {
                sum.add(weigh_four::<_, _, O, false>(weight, zero, rest.take(GROUP), start));
            }
            if rest.len() > start {
                let is_first = rest.len() == len;
                let last = weigh_four::<_, _, O, true>(weight, zero, rest, start);
                if is_first { sum.hi = last } else { sum.add(last) }
            }
            sums.set(place * COLUMNS + start, sum);
        }
    }
}

impl<F: Float, const O: usize> Phase<F> for Weigh<'_, F, O> {
    fn len(&self) -> usize {
        self.1.len()
    }
    fn take(&mut self, count: usize) -> Self {
        Self(self.0, self.1.take(count))
    }
    fn join(front: Total<f64>, back: Total<f64>) -> Total<f64> {
        front.plus(back)
    }
}
