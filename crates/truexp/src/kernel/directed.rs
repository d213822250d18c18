//! Rounding up, down and toward zero, from a kernel that can round toward zero.

use super::interval::Interval;
use super::traits::{Kernel, Saturation, by_integers};
use crate::arith::rounding::Rounding;
use crate::arith::ziv::{Estimate, step_outward};
use crate::format::{Format, pattern_of};
use crate::lanes::{Lanes, Scalar};

/// A kernel of the exact tier that can also round toward zero.
pub trait Directed<F: Format, const I: usize = 1>: Kernel<F, I> {
    /// [`Kernel::PADDING`], with a result that is not exact.
    const INEXACT_PADDING: [f64; I];

    /// The result rounded toward zero, in the fast domain. A lane passes only if that is inexact.
    fn truncated<V: Lanes<F>>(self, x: [V; I]) -> Estimate<F, V>;

    /// The same for any arguments, with the lanes that are inexact. The others may pass too.
    fn truncated_special_cases<V: Lanes<F>>(self, x: [V; I]) -> (Estimate<F, V>, V::Mask);
}

/// A kernel in any direction but to nearest.
#[derive(Clone, Copy)]
pub struct Rounded<K>(pub K, pub Rounding);

impl<F: Format, K: Directed<F, I>, const I: usize> Kernel<F, I> for Rounded<K> {
    type Function = K::Function;

    const FAST_DOMAIN: [Interval<F>; I] = K::FAST_DOMAIN;
    const JOINT_DOMAIN: Option<Interval<F>> = K::JOINT_DOMAIN;
    const PADDING: [f64; I] = K::INEXACT_PADDING;
    const SATURATION: Option<Saturation> = K::SATURATION;
    const UNROLL: usize = K::UNROLL;
    const TINY: f64 = K::TINY;
    const HEEDS_SUBNORMALS: bool = K::HEEDS_SUBNORMALS;

    #[inline(always)]
    fn joint<V: Lanes<F>>(x: [V; I]) -> V {
        K::joint(x)
    }

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, x: [V; I]) -> Estimate<F, V> {
        let y = self.0.truncated(x);
        y.with_value(y.value().add_bits(step_outward(y.value(), self.1)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, x: [V; I]) -> Estimate<F, V> {
        let (y, inexact) = self.0.truncated_special_cases(x);
        y.with_value(y.value().add_bits(step_outward(y.value(), self.1).keep(inexact)))
    }

    /// At a finite x, the function lies just inside its limit, or just above a limit of zero.
    #[inline(always)]
    fn saturated<V: Lanes<F>>(self, x: V, limit: f64) -> V {
        let truncated = x.splat_bits(pattern_of::<F>(limit).saturating_sub(1));
        let inexact = truncated.add_bits(step_outward(truncated, self.1));
        V::select(x.same_bits(x.number(f64::NEG_INFINITY)), x.number(limit), inexact)
    }

    /// Most lanes that fail have an exact result. For one argument, the special cases know those.
    #[inline(never)]
    fn accurate_path(self, x: [F; I]) -> [F; 1] {
        if const { I == 1 } {
            let y = self.special_cases(x.map(Scalar::<F>::new));
            if y.passed != Some(false) {
                return [y.value().0];
            }
        }
        [by_integers::<K::Function, F, I>(x, self.1).expect("it has every direction")]
    }
}
