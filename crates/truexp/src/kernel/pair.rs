//! Two functions of one argument, in one pass.

use super::evaluate::evaluate;
use super::interval::Interval;
use super::traits::Kernel;
use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::lanes::Lanes;
use crate::lanes::machine::OneLane;

/// A kernel that shares steps with another, which has its fast domain and its exceptions.
pub trait Paired<F: Format, Other>: Kernel<F> {
    /// The fast paths of both, after this one's [`Kernel::head_start`] if that was taken.
    fn fast_paths<V: Lanes<F>>(self, x: V, head_start: Option<&V>) -> [Estimate<F, V>; 2];
}

/// The results of two such kernels.
#[derive(Clone, Copy, Default)]
pub struct Pair<A, B>(pub A, pub B);

#[inline(always)]
fn join<F: Format, V: Lanes<F>>([a, b]: [Estimate<F, V>; 2]) -> Estimate<F, V, 2> {
    Estimate { values: [a.value(), b.value()], passed: a.passed }.and(b.passed)
}

impl<F: Format, A: Paired<F, B>, B: Kernel<F>> Kernel<F, 1, 2> for Pair<A, B> {
    type Function = A::Function;

    const FAST_DOMAIN: [Interval<F>; 1] = {
        let ([a], [b]) = (A::FAST_DOMAIN, B::FAST_DOMAIN);
        assert!(a.is_symmetric == b.is_symmetric && a.start == b.start && a.len == b.len);
        [a]
    };
    const PADDING: [f64; 1] = A::PADDING;
    const CARRIES_NAN: bool = A::CARRIES_NAN && B::CARRIES_NAN;
    const UNROLL: usize = A::UNROLL;
    const TINY: f64 = A::TINY.max(B::TINY);
    const HEEDS_SUBNORMALS: bool = A::HEEDS_SUBNORMALS || B::HEEDS_SUBNORMALS;

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, x: [V; 1]) -> Estimate<F, V, 2> {
        join(self.0.fast_paths(x[0], None))
    }

    #[inline(always)]
    fn head_start<V: Lanes<F>>(self, x: [V; 1]) -> Option<V> {
        self.0.head_start(x)
    }

    #[inline(always)]
    fn fast_path_after<V: Lanes<F>>(self, x: [V; 1], head_start: &V) -> Estimate<F, V, 2> {
        join(self.0.fast_paths(x[0], Some(head_start)))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, x: [V; 1]) -> Estimate<F, V, 2> {
        join([self.0.special_cases(x), self.1.special_cases(x)])
    }

    /// A lane fails if either half does, and the other half keeps the bits that it has alone.
    #[inline(never)]
    fn accurate_path(self, x: [F; 1]) -> [F; 2] {
        [evaluate::<OneLane, _, _, _>(self.0, x)[0], evaluate::<OneLane, _, _, _>(self.1, x)[0]]
    }
}
