//! Two functions of one argument, in one pass.

use super::evaluate::evaluate;
use super::interval::Interval;
use super::traits::Kernel;
use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::lanes::Lanes;
use crate::lanes::machine::OneLane;

/// The results of two kernels that have one fast domain, and the same exceptions. The compiler
/// merges the steps that they share.
#[derive(Clone, Copy, Default)]
pub struct Pair<A, B>(pub A, pub B);

#[inline(always)]
fn join<F: Format, V: Lanes<F>>(a: Estimate<F, V>, b: Estimate<F, V>) -> Estimate<F, V, 2> {
    Estimate { values: [a.value(), b.value()], passed: a.passed }.and(b.passed)
}

impl<F: Format, A: Kernel<F>, B: Kernel<F>> Kernel<F, 1, 2> for Pair<A, B> {
    type Function = A::Function;

    const FAST_DOMAIN: [Interval<F>; 1] = {
        let ([a], [b]) = (A::FAST_DOMAIN, B::FAST_DOMAIN);
        assert!(a.is_symmetric == b.is_symmetric && a.start == b.start && a.len == b.len);
        [a]
    };
    const PADDING: [f64; 1] = A::PADDING;
    const CARRIES_NAN: bool = A::CARRIES_NAN && B::CARRIES_NAN;
    const TINY: f64 = A::TINY.max(B::TINY);
    const HEEDS_SUBNORMALS: bool = A::HEEDS_SUBNORMALS || B::HEEDS_SUBNORMALS;

    #[inline(always)]
    fn fast_path<V: Lanes<F>>(self, x: [V; 1]) -> Estimate<F, V, 2> {
        join(self.0.fast_path_in_pair(x), self.1.fast_path_in_pair(x))
    }

    #[inline(always)]
    fn special_cases<V: Lanes<F>>(self, x: [V; 1]) -> Estimate<F, V, 2> {
        join(self.0.special_cases(x), self.1.special_cases(x))
    }

    /// A lane fails if either half does, and the other half keeps the bits that it has alone.
    #[inline(never)]
    fn accurate_path(self, x: [F; 1]) -> [F; 2] {
        [evaluate::<OneLane, _, _, _>(self.0, x)[0], evaluate::<OneLane, _, _, _>(self.1, x)[0]]
    }
}
