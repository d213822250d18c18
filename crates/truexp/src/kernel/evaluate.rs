//! A kernel on one number.

use core::hint::cold_path;

use super::traits::Kernel;
use crate::arith::ziv::Estimate;
use crate::format::Format;
use crate::lanes::machine::Machine;
use crate::lanes::{Scalar, each};

/// One or two arguments, from the first and the last. Calls pass them so, since an array of floats
/// would travel in integer registers, or in memory.
#[inline(always)]
pub fn arguments<T: Copy, const I: usize>(first: T, last: T) -> [T; I] {
    const { assert!(I <= 2) };
    each!(I, |i| if i == 0 { first } else { last })
}

/// Whether every argument from place `first` on is in the fast domain.
#[inline(always)]
pub fn in_fast_domain<K: Kernel<F, I, O>, F: Format, const I: usize, const O: usize>(
    x: [F; I],
    first: usize,
) -> bool {
    const { assert!(I <= 2) };
    (first > 0 || const { K::FAST_DOMAIN[0] }.holds(x[0]))
        && (const { I == 1 } || const { K::FAST_DOMAIN[I - 1] }.holds(x[I - 1]))
        && (first > 0 || in_joint_domain::<K, F, I, O>(x))
}

/// Whether arguments that are each in their fast domain are so together.
#[inline(always)]
pub fn in_joint_domain<K: Kernel<F, I, O>, F: Format, const I: usize, const O: usize>(
    x: [F; I],
) -> bool {
    let Some(domain) = K::JOINT_DOMAIN else { return true };
    domain.holds(K::joint(each!(I, |i| Scalar::<F>::new(x[i]))).0)
}

/// The kernel's estimate, by the cheapest path that serves x.
#[inline(always)]
pub fn estimate<M: Machine, K: Kernel<F, I, O>, F: Format, const I: usize, const O: usize>(
    kernel: K,
    x: [F; I],
) -> Estimate<F, Scalar<F, M>, O> {
    let lanes = each!(I, |i| Scalar::new(x[i]));
    if in_fast_domain::<K, F, I, O>(x, 0) {
        return kernel.fast_path(lanes);
    }
    cold_path();
    match K::SATURATION {
        Some(saturation)
            if x[0] <= F::nearest(saturation.from) && in_fast_domain::<K, F, I, O>(x, 1) =>
        {
            let values = [kernel.saturated(lanes[0], saturation.limit); O];
            Estimate { values, passed: None }
        }
        _ => kernel.special_cases(lanes),
    }
}

/// The kernel's results, if its fast path serves x and passes its test.
#[inline(always)]
pub fn by_fast_path<M: Machine, K: Kernel<F, I, O>, F: Format, const I: usize, const O: usize>(
    kernel: K,
    x: [F; I],
) -> Option<[F; O]> {
    if in_fast_domain::<K, F, I, O>(x, 0) {
        let y = kernel.fast_path(each!(I, |i| Scalar::<F, M>::new(x[i])));
        if y.passed != Some(false) {
            return Some(each!(O, |i| y.values[i].0));
        }
    }
    cold_path();
    None
}

/// The kernel's final results, on the routes of the machine `M`.
#[inline(always)]
pub fn evaluate<M: Machine, F: Format, const I: usize, const O: usize>(
    kernel: impl Kernel<F, I, O>,
    x: [F; I],
) -> [F; O] {
    let Estimate { values, passed, .. } = estimate::<M, _, F, I, O>(kernel, x);
    if let Some(false) = passed {
        cold_path();
        return kernel.accurate_path(x);
    }
    each!(O, |i| values[i].0)
}
