//! What the odd and the even functions share: their results beside zero, far out, and at NaN.

use core::marker::PhantomData;

use crate::arith::ziv::Estimate;
use crate::format::{Format, pattern_of, power_of_two};
use crate::kernel::{Function, Interval};
use crate::lanes::Lanes;

/// An argument at which none of them is exact.
pub const INEXACT: f64 = 0.5;

/// A function whose series starts with x or with 1, and goes on in steps of x².
pub trait Symmetric: Function + Copy + Default + Send + Sync {
    /// Whether it starts with x.
    const IS_ODD: bool;
    /// Whether that term has a factor, which keeps it from being the result beside zero.
    const HAS_FACTOR: bool = false;
    /// Whether the next term has the same sign.
    const GROWS: bool = false;
    /// Its limit at +∞, which it nears from below, or NaN if it has none.
    const LIMIT: f64 = f64::NAN;
    /// For f32 and for f64: from this magnitude on, the result rounds to the limit.
    const SETTLED: [f64; 2] = [f64::INFINITY; 2];
}

/// The result at x, from that at |x|.
#[inline(always)]
pub fn mirrored<G: Symmetric, F: Format, V: Lanes<F>>(x: V, y: V) -> V {
    if const { G::IS_ODD } { y.or_bits(x.sign_bit()) } else { y }
}

/// −|x|, but no lower than where the function has settled.
#[inline(always)]
pub fn negative_size<G: Symmetric, F: Format, V: Lanes<F>>(x: V) -> V {
    x.or_bits(x.splat_bits(F::SIGN)).max(x.number(-G::SETTLED[F::WIDTH as usize / 64]))
}

/// Any input, sorted by whether it must be evaluated.
#[derive(Clone, Copy)]
pub struct Sorted<G, F: Format, V: Lanes<F>> {
    given: V,
    /// What to evaluate: [`INEXACT`] in place of the others.
    pub x: V,
    is_ordinary: V::Mask,
    function: PhantomData<G>,
}

impl<G: Symmetric, F: Format, V: Lanes<F>> Sorted<G, F, V> {
    /// Below this, the result rounds to its first term.
    const TINY: f64 = if G::HAS_FACTOR {
        power_of_two(1 - F::BIAS as i32) * power_of_two(-(F::FRACTION_BITS as i32))
    } else {
        power_of_two(-(F::FRACTION_BITS as i32) / 2 - 1)
    };

    /// Sorts the lanes.
    #[inline(always)]
    pub fn new(given: V) -> Self {
        let ordinary =
            const { Interval::magnitudes(Self::TINY, G::SETTLED[F::WIDTH as usize / 64]) };
        let is_ordinary = ordinary.lanes_inside(given);
        let x = V::select(is_ordinary, given, given.number(INEXACT));
        Self { given, x, is_ordinary, function: PhantomData }
    }

    /// The results to nearest, from y, those for [`Sorted::x`].
    #[inline(always)]
    pub fn nearest(self, y: Estimate<F, V>) -> Estimate<F, V> {
        self.finish(y, self.first_term(), self.far_out())
    }

    /// The same toward zero, with the lanes that are inexact.
    #[inline(always)]
    pub fn truncated(self, y: Estimate<F, V>) -> (Estimate<F, V>, V::Mask) {
        let is_inexact = const { Interval::tiny(f64::INFINITY) }.lanes_inside(self.given);
        let step = self.given.splat_bits(1).keep(is_inexact);
        let tiny =
            if const { G::GROWS } { self.first_term() } else { self.first_term().sub_bits(step) };
        (self.finish(y, tiny, self.far_out().sub_bits(step)), is_inexact)
    }

    #[inline(always)]
    fn first_term(self) -> V {
        if const { G::IS_ODD } { self.given } else { self.given.number(1.0) }
    }

    #[inline(always)]
    fn far_out(self) -> V {
        let x = self.given;
        let nan = x.or_bits(x.splat_bits(F::QUIET_NAN));
        if const { G::LIMIT.is_nan() } {
            return nan;
        }
        let is_nan = x.splat_bits(F::INFINITE).lt_bits(x.abs());
        V::select(is_nan, nan, mirrored::<G, F, V>(x, x.number(G::LIMIT)))
    }

    #[inline(always)]
    fn finish(self, y: Estimate<F, V>, tiny: V, far_out: V) -> Estimate<F, V> {
        let is_tiny =
            self.given.abs().lt_bits(self.given.splat_bits(const { pattern_of::<F>(Self::TINY) }));
        y.with_value(V::select(self.is_ordinary, y.value(), V::select(is_tiny, tiny, far_out)))
    }
}
