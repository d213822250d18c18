//! A function, and a kernel that computes it.

use core::num::Wrapping;

use super::evaluate::by_fast_path;
use super::interval::Interval;
use crate::arith::fixed::Word;
use crate::arith::rounding::Rounding;
use crate::arith::ziv::Estimate;
use crate::format::{Format, power_of_two};
use crate::lanes::Lanes;
use crate::lanes::machine::OneLane;

/// A mathematical function of `I` arguments: what all of its tiers and types have in common.
pub trait Function<const I: usize = 1>: 'static {
    /// The accurate path: the bits of the correctly rounded result, from those of any arguments.
    /// `W` is twice as wide as `F`. It is `None` for a type or a direction that is not served.
    #[inline(always)]
    fn accurate_path<F: Format, W: Word>(_x: [W; I], _rounding: Rounding) -> Option<W> {
        None
    }

    /// Whether an infinite result at these finite arguments is exact, and so no overflow.
    #[inline(always)]
    fn is_pole<F: Format>(_x: [F; I]) -> bool {
        false
    }

    /// Whether a zero or subnormal result at these finite arguments is exact, and so no underflow.
    #[inline(always)]
    fn is_exact<F: Format>(_x: [F; I], _result_is_zero: bool) -> bool {
        false
    }
}

/// Where a function has reached its limit at −∞, as the elements that a mask hides have.
#[derive(Clone, Copy)]
pub struct Saturation {
    /// The first argument is at most this, and the others are in the fast domain.
    pub from: f64,
    /// The result there.
    pub limit: f64,
}

/// One function in one tier for one type, from `I` arguments to `O` results.
///
/// Its two paths have no branch, and give the same bits where both apply. They must be
/// `#[inline(always)]`, to be compiled for the instruction set of their lanes.
pub trait Kernel<F: Format, const I: usize = 1, const O: usize = 1>:
    Copy + Send + Sync + 'static
{
    /// What it computes.
    type Function: Function<I>;

    /// Where each argument must lie for [`Kernel::fast_path`].
    const FAST_DOMAIN: [Interval<F>; I];
    /// Where [`Kernel::joint`] must lie besides, if the arguments limit each other.
    const JOINT_DOMAIN: Option<Interval<F>> = None;
    /// Arguments for an unused lane. They lie in the fast domain, and pass the rounding test.
    const PADDING: [f64; I];
    /// Lets a loop take masked elements at little more than the cost of the fast path.
    const SATURATION: Option<Saturation> = None;
    /// Whether, on lanes that have [`Lanes::SCALES`], the fast path of a NaN gives NaN or fails.
    /// A quicker check of the domain then serves, which may overlook a NaN.
    const CARRIES_NAN: bool = false;
    /// Whether, on lanes that have [`Lanes::MAY_TRAP`], the special cases take a quiet NaN quietly.
    const CLAMPS_NAN: bool = false;
    /// Whether they also give its result there. A kernel of two arguments must, since that may be a number.
    const HANDLES_NAN: bool = false;
    /// Whether a lane that failed takes a scalar's route first, which is finer than some vectors'.
    const RETRIES: bool = false;
    /// How many registers a loop should interleave, where the machine has few.
    const UNROLL: usize = 4;

    /// The fast path raises no exception but inexact, and meets no subnormal number, unless an
    /// argument lies between zero and this magnitude.
    const TINY: f64 = power_of_two(if F::WIDTH == 32 { -70 } else { -200 });
    /// The fast domain from that magnitude up. No kernel states this itself.
    const QUIET_DOMAIN: [Interval<F>; I] = {
        let (mut domain, mut i) = (Self::FAST_DOMAIN, 0);
        while i < I {
            domain[i] = domain[i].from(crate::format::pattern_of::<F>(Self::TINY));
            i += 1;
        }
        domain
    };
    /// First arguments outside the fast domain at which a scalar call is as quiet as that.
    const QUIET_TAIL: Interval<F> = Interval::EMPTY;
    /// Whether flush-to-zero can change the fast path's result for a subnormal argument.
    /// [`Kernel::special_cases`] keeps that result safe.
    const HEEDS_SUBNORMALS: bool = false;

    /// The arguments that everything else here speaks of, from the elements of slices. Only the
    /// kernels of formulas change them.
    #[inline(always)]
    fn prepare<V: Lanes<F>>(self, x: [V; I]) -> [V; I] {
        x
    }

    /// What [`Kernel::JOINT_DOMAIN`] limits, where each argument is in its own fast domain. It raises
    /// no more than the fast path, and near its limit may differ between machines.
    #[inline(always)]
    fn joint<V: Lanes<F>>(x: [V; I]) -> V {
        x[0]
    }

    /// The results, where every lane is in the fast domain. No exception is due for them, but
    /// underflow where a result is its tiny argument.
    fn fast_path<V: Lanes<F>>(self, x: [V; I]) -> Estimate<F, V, O>;

    /// The first step of the fast path, if a loop gains by taking it a block ahead: the place of a
    /// table entry in memory. It gets any arguments, in the fast domain or not.
    #[inline(always)]
    fn head_start<V: Lanes<F>>(self, _x: [V; I]) -> Option<V> {
        None
    }

    /// The fast path, with the result of [`Kernel::head_start`].
    #[inline(always)]
    fn fast_path_after<V: Lanes<F>>(self, x: [V; I], _head_start: &V) -> Estimate<F, V, O> {
        self.fast_path(x)
    }

    /// The results for any arguments. Lanes that have [`Lanes::MAY_TRAP`] hold no NaN without
    /// [`Kernel::CLAMPS_NAN`] or [`Kernel::HANDLES_NAN`]. No operation on them may
    /// raise invalid, divide-by-zero or overflow unless the function does.
    fn special_cases<V: Lanes<F>>(self, x: [V; I]) -> Estimate<F, V, O>;

    /// The result where the first argument, x, has reached [`Kernel::SATURATION`].
    #[inline(always)]
    fn saturated<V: Lanes<F>>(self, x: V, limit: f64) -> V {
        x.number(limit)
    }

    /// The results for a lane that failed the rounding test.
    #[inline(never)]
    fn accurate_path(self, x: [F; I]) -> [F; O] {
        if const { Self::RETRIES }
            && let Some(y) = by_fast_path::<OneLane, _, F, I, O>(self, x)
        {
            return y;
        }
        [last_resort::<Self::Function, F, I>(x); O]
    }
}

/// One copy serves all of a function's tiers.
#[inline(never)]
fn last_resort<G: Function<I>, F: Format, const I: usize>(x: [F; I]) -> F {
    by_integers::<G, F, I>(x, Rounding::Nearest)
        .expect("a kernel with a rounding test has an accurate path")
}

/// [`Function::accurate_path`] in the CPU's own words.
#[inline(always)]
pub fn by_integers<G: Function<I>, F: Format, const I: usize>(
    x: [F; I],
    rounding: Rounding,
) -> Option<F> {
    Some(F::from_pattern(if const { F::WIDTH == 32 } {
        G::accurate_path::<F, _>(x.map(|x| Wrapping(x.pattern())), rounding)?.low()
    } else {
        G::accurate_path::<F, _>(x.map(|x| Wrapping(u128::from(x.pattern()))), rounding)?.low()
    }))
}
