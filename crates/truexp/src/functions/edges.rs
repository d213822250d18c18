//! What an exponential does at the ends of its range: overflow, NaN, and subnormal results.
//!
//! No subnormal number enters or leaves a floating-point operation here. Flush-to-zero therefore
//! changes nothing, and CPUs that are slow on subnormals stay quick.

use super::step::Step;
use crate::float::Format;
use crate::lanes::Lanes;

/// The inputs at which a function's results leave the normal range.
#[derive(Clone, Copy)]
pub struct Limits<F> {
    /// An input whose result is zero, and which the kernels can still reduce.
    pub vanishing: F,
    /// The least input whose result is normal.
    pub first_normal: F,
    /// The greatest input whose result is finite.
    pub last_finite: F,
}

/// A kernel's input. Without `EDGES`, its result is known to be normal, and the care costs nothing.
#[derive(Clone, Copy)]
pub struct Input<F: Format, V: Lanes<F>, const EDGES: bool> {
    /// The input itself.
    pub given: V,
    /// What to evaluate: in place of a lower input, [`Limits::vanishing`].
    pub x: V,
    finite: V::Mask,
    subnormal: V::Mask,
}

impl<F: Format, V: Lanes<F>, const EDGES: bool> Input<F, V, EDGES> {
    /// Sorts the lanes by where their results fall.
    #[inline(always)]
    pub fn new(x: V, limits: &Limits<F>) -> Self {
        Self {
            given: x,
            x: if EDGES { x.max(x.splat(limits.vanishing)) } else { x },
            finite: x.le(x.splat(limits.last_finite)),
            subnormal: x.lt(x.splat(limits.first_normal)),
        }
    }

    /// [`Input::x`], with zero in the lanes whose result is infinite or NaN, so that no rounding
    /// test doubts them.
    #[inline(always)]
    pub fn tame(self) -> V {
        if EDGES { self.x.keep(self.finite) } else { self.x }
    }

    /// `number` in the lanes whose result is subnormal, and zero elsewhere.
    #[inline(always)]
    pub fn where_subnormal(self, number: V) -> V {
        number.keep(self.subnormal)
    }

    /// `result`, with infinity and NaN where they are due.
    #[inline(always)]
    pub fn finish(self, result: V) -> V {
        V::select(self.finite, result, self.given + F::nearest(f64::INFINITY))
    }

    /// y · 2^k, which rounds y a second time if the result is subnormal.
    #[inline(always)]
    pub fn scale<const N: usize>(self, y: V, step: Step<F, V, N>) -> V {
        // The exponent field may wrap below zero here.
        let scaled = y.add_bits(step.exponent());
        // Beside 1, the fraction bits of y · 2^(k − emin) are those of the subnormal.
        let one = y.splat(F::from(1u8));
        let lifted = scaled.add_bits(y.splat_bits((F::BIAS - 1) << F::FRACTION_BITS));
        let subnormal = scaled.lt_bits(y.splat_bits(1 << F::FRACTION_BITS));
        self.finish(V::select(subnormal, (lifted + one).sub_bits(one), scaled))
    }

    /// 2^(emin − k) where the result is subnormal, and zero elsewhere. Added to y, it makes the sum
    /// round where y · 2^k would.
    #[inline(always)]
    pub fn floor<const N: usize>(self, step: Step<F, V, N>) -> V {
        self.where_subnormal(self.x.splat_bits(1 << F::FRACTION_BITS).sub_bits(step.exponent()))
    }

    /// (`sum` − `floor`) · 2^k, exactly, for `floor` from [`Input::floor`].
    #[inline(always)]
    pub fn scale_above<const N: usize>(self, sum: V, floor: V, step: Step<F, V, N>) -> V {
        self.finish(V::select(self.subnormal, sum.sub_bits(floor), sum.add_bits(step.exponent())))
    }
}

/// `r`, or zero where x is so small that the powers of r no longer count. Those would underflow,
/// which takes some CPUs a hundred times as long.
#[inline(always)]
pub fn for_powers<F: Format, V: Lanes<F>>(x: V, r: V) -> V {
    r.keep(x.splat(F::nearest(1.0 / (1 << 28) as f64)).lt_bits(x.abs()))
}

/// `y`, or x itself where it is so small that a function like sin x is x, and that flush-to-zero
/// could have touched it.
#[inline(always)]
pub fn unless_tiny<F: Format, V: Lanes<F>>(x: V, y: V) -> V {
    V::select(x.abs().lt(x.splat_bits(2 << F::FRACTION_BITS)), x, y)
}
