//! Scalar calls in any environment. Most arguments let them skip the guard.

#![allow(
    improper_ctypes_definitions,
    reason = "a C function cannot unwind, so it can be jumped to"
)]

use truexp::Float;
use truexp::internal::machine::OneLane;
use truexp::internal::{
    Interval, Kernel, arguments, by_fast_path, in_fast_domain, in_joint_domain,
};

use crate::compiled::Compiled;
use crate::environment::{guarded, rounds_to_nearest};

/// Whether every argument is in [`Kernel::QUIET_DOMAIN`], or is a zero in the fast domain.
#[inline(always)]
fn is_quiet<K: Kernel<F, I, O>, F: Float, const I: usize, const O: usize>(x: [F; I]) -> bool {
    // A compiler may turn a test for zero into a comparison, which a subnormal number disturbs.
    let is_tiny = |x| const { Interval::<F>::tiny(K::TINY) }.holds(x);
    (0..I).all(|i| K::FAST_DOMAIN[i].holds(x[i]) && !is_tiny(x[i]))
        && in_joint_domain::<K, F, I, O>(x)
}

/// Whether x is in [`Kernel::QUIET_TAIL`].
#[inline(always)]
fn is_quiet_tail<K: Kernel<F, I>, F: Float, const I: usize>(x: [F; I]) -> bool {
    K::QUIET_TAIL.holds(x[0]) && in_fast_domain::<K, F, I, 1>(x, 1)
}

/// Whether a kernel's fast path can take x in the present environment.
#[inline(always)]
pub fn needs_no_guard<K: Kernel<F, I, O>, F: Float, const I: usize, const O: usize>(
    x: [F; I],
) -> bool {
    is_quiet::<K, F, I, O>(x) && rounds_to_nearest()
}

/// What an interface does beyond a kernel's fast path.
pub trait Fallback<F, const I: usize> {
    /// Learns the result y in the kernel's quiet tail, where an exception may be due.
    #[inline(always)]
    fn report(_x: [F; I], _y: F) {}

    /// The function in any environment.
    fn guarded(x: [F; I]) -> F;
}

/// A kernel's result where it needs no guard, and else that of the fallback `B`.
///
/// The functions on the way take the first and the last argument, and each jumps to the next.
#[inline(always)]
pub fn call_or<K: Compiled<F, I> + Default, B: Fallback<F, I>, F: Float, const I: usize>(
    x: [F; I],
) -> F {
    #[cfg(target_arch = "x86_64")]
    match truexp::Backend::active_level().and_then(|level| level.as_avx2()) {
        // SAFETY: the token proves those features.
        Some(_) => return unsafe { with_fma::usually::<K, B, F, I>(x[0], x[I - 1]) },
        None => core::hint::cold_path(),
    }
    anywhere::<K, B, F, I>(x[0], x[I - 1])
}

/// Both results of a pair, if its fast path has FMA, needs no guard, and passes its test.
#[inline(always)]
pub fn both<K: Kernel<F, 1, 2> + Default, F: Float>(x: F) -> Option<[F; 2]> {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: the token proves those features.
    return truexp::Backend::active_level()?
        .as_avx2()
        .and_then(|_| unsafe { with_fma::both::<K, F>(x) });
    #[cfg(not(target_arch = "x86_64"))]
    needs_no_guard::<K, F, 1, 2>([x])
        .then(|| by_fast_path::<OneLane, K, F, 1, 2>(K::default(), [x]))?
}

/// On any CPU.
#[cfg_attr(target_arch = "x86_64", inline(never))]
extern "C" fn anywhere<K: Compiled<F, I> + Default, B: Fallback<F, I>, F: Float, const I: usize>(
    first: F,
    last: F,
) -> F {
    let x = arguments(first, last);
    match needs_no_guard::<K, F, I, 1>(x) {
        // Where the build has FMA, the kernel is inlined.
        true if truexp::internal::machine::BUILD_HAS_FMA => truexp::internal::call(K::default(), x),
        true => K::default().call(first, last),
        false => rarely::<K, B, F, I>(first, last),
    }
}

#[cold]
#[inline(never)]
extern "C" fn rarely<K: Compiled<F, I> + Default, B: Fallback<F, I>, F: Float, const I: usize>(
    first: F,
    last: F,
) -> F {
    let x = arguments(first, last);
    if !(is_quiet_tail::<K, F, I>(x) && rounds_to_nearest()) {
        return B::guarded(x);
    }
    let y = K::default().call(first, last);
    B::report(x, y);
    y
}

/// Calls in which the checks and the kernel are one function, and so share their work.
#[cfg(target_arch = "x86_64")]
mod with_fma {
    use core::hint::cold_path;

    use truexp::internal::estimate;

    use super::*;
    use crate::environment::rounds_to_nearest_in_avx;

    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,fma")]
    fn quickly<K: Kernel<F, I, O> + Default, F: Float, const I: usize, const O: usize>(
        x: [F; I],
    ) -> Option<[F; O]> {
        if (0..I).all(|i| K::QUIET_DOMAIN[i].holds(x[i])) && rounds_to_nearest_in_avx() {
            by_fast_path::<OneLane<true>, K, F, I, O>(K::default(), x)
        } else {
            None
        }
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,fma")]
    pub fn both<K: Kernel<F, 1, 2> + Default, F: Float>(x: F) -> Option<[F; 2]> {
        quickly::<K, F, 1, 2>([x])
    }

    /// Takes no branch, and needs no stack.
    #[target_feature(enable = "avx2,bmi1,bmi2,fma")]
    pub extern "C" fn usually<
        K: Compiled<F, I> + Default,
        B: Fallback<F, I>,
        F: Float,
        const I: usize,
    >(
        first: F,
        last: F,
    ) -> F {
        if let Some([y]) = quickly::<K, F, I, 1>(arguments(first, last)) {
            return y;
        }
        cold_path();
        in_tail::<K, B, F, I>(first, last)
    }

    /// Subnormal results need no guard either.
    #[inline(never)]
    #[target_feature(enable = "avx2,bmi1,bmi2,fma")]
    extern "C" fn in_tail<
        K: Compiled<F, I> + Default,
        B: Fallback<F, I>,
        F: Float,
        const I: usize,
    >(
        first: F,
        last: F,
    ) -> F {
        let x = arguments(first, last);
        if is_quiet_tail::<K, F, I>(x) && rounds_to_nearest_in_avx() {
            let y = estimate::<OneLane<true>, K, F, I, 1>(K::default(), x);
            if y.passed != Some(false) {
                B::report(x, y.value().0);
                return y.value().0;
            }
        }
        anywhere::<K, B, F, I>(first, last)
    }
}

/// A kernel's result in any environment, whose modes it leaves as they were.
#[inline(always)]
pub fn call<K: Compiled<F, I> + Default, F: Float, const I: usize>(x: [F; I]) -> F {
    struct ToNearest<K>(K);

    impl<K: Compiled<F, I> + Default, F: Float, const I: usize> Fallback<F, I> for ToNearest<K> {
        #[inline(always)]
        fn guarded(x: [F; I]) -> F {
            guarded(move |_| K::default().call(x[0], x[I - 1]))
        }
    }

    call_or::<K, ToNearest<K>, F, I>(x)
}
