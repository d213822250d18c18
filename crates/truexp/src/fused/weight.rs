//! An element's weight in its row.

use crate::arith::shifter;
use crate::arith::sum::COLUMNS;
use crate::arith::ziv::Estimate;
use crate::float::Float;
use crate::format::Format;
use crate::kernel::{Function, Interval, Kernel};
use crate::lanes::{Lanes, Stored, each, fma};
use crate::math::exp::E;
use crate::math::exp::base::Base;
use crate::math::exp::fast::{FastTable, reconstruct};
use crate::math::exp::reduction::Exponent;
use crate::slice::Buffers;

/// Each column of a sum takes the plain sum of four weights at a time.
pub const GROUP: usize = 4 * COLUMNS;

/// A weight is e^x times a factor that is the same for the whole row, and keeps every weight normal.
/// It never rounds x − max. In f64, the factor is not quite a power of two.
#[derive(Clone, Copy, Default)]
pub struct Scale<T> {
    pub greatest: T,
    /// The greatest if subtracting that is exact wherever it matters, and else zero.
    pub offset: T,
    /// Octaves taken off the result.
    pub octaves: T,
    /// Below this, x − offset has no weight.
    pub cut: T,
}

impl<F: Format> Scale<F> {
    /// `LOG` says that the sum of the lesser weights matters apart, however small it is.
    ///
    /// An infinite `greatest` has the weight NaN, and leaves none to the lesser elements.
    #[inline(always)]
    pub fn new<const LOG: bool>(greatest: F) -> Self {
        // e^-reach rounds to zero, and for `LOG` so do 2^40 times that. The greatest weight is about
        // 2^headroom.
        let (reach, headroom) = match (F::WIDTH, LOG) {
            (32, false) => (112.0, 66.0),
            (32, true) => (136.0, 110.0),
            (_, false) => (760.0, 512.0),
            (_, true) => (776.0, 512.0),
        };
        let is_large = greatest.size_bits() > F::nearest(2.0 * reach).pattern();
        let (offset, top) =
            if is_large { (greatest, F::default()) } else { (F::default(), greatest) };
        let shifter = shifter::<f64>(0);
        let octaves = (top.into() * core::f64::consts::LOG2_E + shifter) - (shifter + headroom);
        Self { greatest, offset, octaves: F::nearest(octaves), cut: top - F::nearest(reach) }
    }

    /// Whether the offset or the cut matter to a row. If not, the fast path serves it.
    #[inline(always)]
    pub fn needs_care(self, least: F) -> bool {
        self.offset != F::default() || least < self.cut
    }
}

impl<V: Copy> Scale<V> {
    /// The weight of x. Without `CARE`, only for rows that need none.
    #[inline(always)]
    pub fn weight<F: Float, const CARE: bool>(self, x: V) -> V
    where
        V: Lanes<F>,
    {
        let (kernel, x) = (F::kernel(Weight), [x, self.offset, self.octaves, self.cut]);
        if const { CARE } { kernel.special_cases(x) } else { kernel.fast_path(x) }.value()
    }
}

/// Weighs elements, on lanes that may each have a row of their own.
pub struct Weigher<V, const LOG: bool> {
    pub scale: Scale<V>,
    /// For a logarithm, each lane's count of greatest elements, as an integer.
    pub ties: V,
}

/// On other lanes, more copies of the kernel would add little but time to a build.
pub const fn is_unrolled<F: Format, V: Stored<F>>() -> bool {
    V::FUSED && V::COUNT > 1
}

impl<V, const LOG: bool> Weigher<V, LOG> {
    /// Sums the weights of four parts that each fill the lanes, as (a + b) + (c + d). It writes them
    /// unless they are for a logarithm.
    #[inline(always)]
    pub fn weigh_four<'a, F: Float, const CARE: bool, const O: usize>(
        &mut self,
        mut part: impl FnMut(usize) -> Buffers<'a, F, 1, O>,
    ) -> V
    where
        V: Stored<F>,
    {
        // Loads come first, as one waits for an earlier store that has its place in another page.
        let x = each!(4, |i| part(i).load(self.ties, 0)[0]);
        let weights = each!(4, |i| self.weigh::<F, CARE>(x[i]));
        if const { !LOG } {
            each!(4, |i| part(i).first_output().store(0, [weights[i]]));
        }
        (weights[0] + weights[1]) + (weights[2] + weights[3])
    }

    /// The same for `count` parts, up to four, which need not fill the lanes.
    #[inline(always)]
    pub fn weigh_few<'a, F: Float, const O: usize>(
        &mut self,
        count: usize,
        mut part: impl FnMut(usize) -> Buffers<'a, F, 1, O>,
    ) -> V
    where
        V: Stored<F>,
    {
        let zero = self.ties.splat_bits(0);
        let (mut front, mut back) = (zero, zero);
        for i in 0..count {
            let part = part(i);
            let weight = self.weigh::<F, true>(part.load_padded(zero, 0, [f64::NEG_INFINITY])[0]);
            if const { !LOG } {
                part.first_output().store_partial(0, [weight]);
            }
            if i < 2 { front = front + weight } else { back = back + weight }
        }
        front + back
    }

    /// What x adds to the sum.
    #[inline(always)]
    fn weigh<F: Float, const CARE: bool>(&mut self, x: V) -> V
    where
        V: Stored<F>,
    {
        let weight = self.scale.weight::<F, CARE>(x);
        if const { !LOG } {
            return weight;
        }
        // Beside the greatest weights, the sum of the others would lose its last bits.
        let is_greatest = self.scale.greatest.le(x);
        self.ties = self.ties.sub_bits(x.splat_bits(u64::MAX).keep(is_greatest));
        V::select(is_greatest, x.splat_bits(0), weight)
    }
}

/// The weight, from x and its scale's offset, octaves and cut.
#[derive(Clone, Copy)]
struct Weight;

impl Function<4> for Weight {}

impl<F: FastTable> Kernel<F, 4> for Weight
where
    E: Base<F>,
{
    type Function = Self;

    /// The row's extremes choose the path.
    const FAST_DOMAIN: [Interval<F>; 4] = [Interval::EMPTY; 4];
    const PADDING: [f64; 4] = [f64::NEG_INFINITY, 0.0, 0.0, 0.0];

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x, _, octaves, _]: [V; 4]) -> Estimate<F, V> {
        // With a shifter that is too low by the octaves, z holds the exponent less those.
        let shifter = x.splat(F::SHIFTER) - octaves;
        let z = fma(x, E::CONSTANTS.log2_b, shifter);
        let lowered = Exponent::from_shifted(z, F::SHIFTER, F::INDEX_BITS);
        let mut n = lowered;
        n.n = z - shifter;
        let f = fma(n.n, -E::CONSTANTS.ln2[0], x);
        Estimate::certain(reconstruct(lowered, F::evaluate::<E, V>(n, f)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x, offset, octaves, cut]: [V; 4]) -> Estimate<F, V> {
        let x = x - offset;
        let is_cut = x.lt(cut);
        let weight = self.fast_path([V::select(is_cut, cut, x), offset, octaves, cut]).value();
        Estimate::certain(V::select(is_cut, x.splat_bits(0), weight))
    }
}
