//! Scalar calls in any environment. Most arguments let them skip the guard.

#![allow(
    improper_ctypes_definitions,
    reason = "a C function cannot unwind, so it can be jumped to"
)]

use core::hint::cold_path;

use truexp::Float;
use truexp::internal::{Interval, Kernel, arguments, in_fast_domain, pattern_of};

use crate::compiled::Compiled;
use crate::environment::{guarded, rounds_to_nearest};

/// Whether x is in the fast domain and not tiny. When rounding to nearest, flush-to-zero then changes
/// nothing, and no exception is raised but inexact.
#[inline(always)]
fn is_quiet<K: Kernel<F, I, O>, F: Float, const I: usize, const O: usize>(x: [F; I]) -> bool {
    let tiny = const { pattern_of::<F>(K::TINY) };
    x.iter().zip(K::FAST_DOMAIN).all(|(&x, domain): (_, Interval<F>)| {
        if domain.from(tiny).holds(x) {
            return true;
        }
        cold_path();
        x.size_bits() == 0 && domain.holds(x)
    })
}

/// Whether a kernel's fast path can take x in the present environment.
#[inline(always)]
pub fn needs_no_guard<K: Kernel<F, I, O>, F: Float, const I: usize, const O: usize>(
    x: [F; I],
) -> bool {
    is_quiet::<K, F, I, O>(x) && rounds_to_nearest()
}

/// Whether it can take x in the present environment, as part of its [`Kernel::QUIET_TAIL`].
#[inline(always)]
pub fn is_quiet_tail<K: Kernel<F, I>, F: Float, const I: usize>(x: [F; I]) -> bool {
    K::QUIET_TAIL.holds(x[0]) && in_fast_domain::<K, F, I, 1>(x, 1) && rounds_to_nearest()
}

/// A kernel's result where its fast path needs no guard, and else that of `otherwise`, which takes the
/// first and the last argument.
#[inline(always)]
pub fn call_or<K: Compiled<F, I> + Default, F: Float, const I: usize>(
    x: [F; I],
    otherwise: impl Fn(F, F) -> F,
) -> F {
    #[cfg(target_arch = "x86_64")]
    {
        // With the check in the same function as the kernel, the two share their test of the domain.
        #[target_feature(enable = "avx2,bmi1,bmi2,fma")]
        extern "C" fn with_fma<K: Kernel<F, I> + Default, F: Float, const I: usize>(
            first: F,
            last: F,
            otherwise: impl Fn(F, F) -> F,
        ) -> F {
            use truexp::internal::{Scalar, machine::OneLane};

            let x = arguments(first, last);
            if is_quiet::<K, F, I, 1>(x) && crate::environment::rounds_to_nearest_in_avx() {
                let y = K::default().fast_path(x.map(Scalar::<F, OneLane<true>>::new));
                if y.passed != Some(false) {
                    return y.value().0;
                }
                cold_path();
                return K::default().accurate_path(x)[0];
            }
            otherwise(first, last)
        }

        if truexp::Backend::active_level().and_then(|level| level.as_avx2()).is_some() {
            // SAFETY: the token proves those features.
            return unsafe { with_fma::<K, F, I>(x[0], x[I - 1], otherwise) };
        }
    }
    #[cfg_attr(target_arch = "x86_64", inline(never))]
    extern "C" fn anywhere<K: Compiled<F, I> + Default, F: Float, const I: usize>(
        first: F,
        last: F,
        otherwise: impl Fn(F, F) -> F,
    ) -> F {
        let x = arguments(first, last);
        match needs_no_guard::<K, F, I, 1>(x) {
            // Where the build has FMA, the kernel is inlined.
            true if truexp::internal::machine::BUILD_HAS_FMA => {
                truexp::internal::call(K::default(), x)
            }
            true => K::default().call(first, last),
            false => otherwise(first, last),
        }
    }
    anywhere::<K, F, I>(x[0], x[I - 1], otherwise)
}

/// A kernel's result in any environment, whose modes it leaves as they were.
#[inline(always)]
pub fn call<K: Compiled<F, I> + Default, F: Float, const I: usize>(x: [F; I]) -> F {
    #[cold]
    #[inline(never)]
    extern "C" fn rarely<K: Compiled<F, I> + Default, F: Float, const I: usize>(
        first: F,
        last: F,
    ) -> F {
        let work = move |_| K::default().call(first, last);
        if is_quiet_tail::<K, F, I>(arguments(first, last)) {
            K::default().call(first, last)
        } else {
            guarded(work)
        }
    }

    call_or::<K, F, I>(x, |first, last| rarely::<K, F, I>(first, last))
}
