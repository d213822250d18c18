//! An element's weight in its row.

use crate::arith::shifter;
use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::kernel::{Function, Interval, Kernel};
use crate::lanes::Lanes;
use crate::math::exp::E;
use crate::math::exp::base::Base;
use crate::math::exp::fast::{FastTable, reconstruct, reduce};

/// e^x times a factor that is the same for the whole row, and keeps every weight normal. It never
/// rounds x − max. In f64, the factor is not quite a power of two.
#[derive(Clone, Copy, Default)]
pub struct Weight {
    /// The row's maximum if subtracting that is exact wherever it matters, and else zero.
    offset: f64,
    /// Octaves taken off the result.
    octaves: f64,
    /// Below this, x − offset has no weight.
    cut: f64,
    /// Whether the offset or the cut matter to this row. If not, the fast path serves it.
    pub needs_care: bool,
}

impl Weight {
    /// For a row with these extremes. It is of no use unless the greatest is finite. `LOG` says that
    /// the sum of the lesser weights matters apart, however small it is.
    #[inline(always)]
    pub fn new<F: Format, const LOG: bool>(least: F, greatest: F) -> Self {
        // e^-reach rounds to zero, and for `LOG` so do 2^40 times that. The greatest weight is about
        // 2^headroom.
        let (reach, headroom) = match (F::WIDTH, LOG) {
            (32, false) => (112.0, 66.0),
            (32, true) => (136.0, 110.0),
            (_, false) => (760.0, 512.0),
            (_, true) => (776.0, 512.0),
        };
        let is_large = greatest.into().abs() > 2.0 * reach;
        let (offset, top) = if is_large { (greatest.into(), 0.0) } else { (0.0, greatest.into()) };
        let shifter = shifter::<f64>(0);
        let octaves = (top * core::f64::consts::LOG2_E + shifter) - (shifter + headroom);
        let cut = top - reach;
        Self { offset, octaves, cut, needs_care: is_large || least < F::nearest(cut) }
    }
}

impl Function for Weight {}

impl<F: FastTable> Kernel<F> for Weight
where
    E: Base<F>,
{
    type Function = Self;

    /// The row's extremes choose the path.
    const FAST_DOMAIN: [Interval<F>; 1] = [Interval::EMPTY];
    const PADDING: [f64; 1] = [f64::NEG_INFINITY];

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        let octaves = F::nearest(self.octaves);
        let (n, f) = reduce::<E, F, V>(x, F::SHIFTER - octaves);
        Estimate::certain(reconstruct(n.lowered(octaves), F::evaluate::<E, V>(n, f)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, [x]: [V; 1]) -> Estimate<F, V> {
        let (x, cut) = (x - F::nearest(self.offset), x.number(self.cut));
        let is_cut = x.lt(cut);
        let weight = self.fast_path([V::select(is_cut, cut, x)]).value();
        Estimate::certain(V::select(is_cut, x.splat_bits(0), weight))
    }
}
