//! Scalar calls.

#[cfg(feature = "std")]
use super::choice::Backend;
use crate::format::Format;
use crate::kernel::{Kernel, arguments, by_fast_path, evaluate};
use crate::lanes::machine::{BUILD_HAS_FMA, Machine, OneLane};
use crate::lanes::veil::{veiled, veiled_lanes};
use crate::lanes::{Scalar, each};

/// A kernel's result for one set of arguments: inline if the build has FMA, and else by one call.
#[inline(always)]
pub fn call<F: Format, const I: usize>(kernel: impl Kernel<F, I>, x: [F; I]) -> F {
    if const { BUILD_HAS_FMA } {
        return evaluate::<OneLane, F, I, 1>(kernel, veiled_for(kernel, x))[0];
    }
    let (first, last) = (x[0], x[I - 1]);
    #[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
    if Backend::chosen_or_scalar().has_fma() {
        // SAFETY: every x86 back end with FMA proves these features.
        return unsafe { with_fma(kernel, first, last) };
    }
    without_fma(kernel, first, last)
}

/// The arguments of an inlined kernel. A loop over one with a rounding test stays scalar anyway.
#[inline(always)]
fn veiled_for<F: Format, const I: usize>(kernel: impl Kernel<F, I>, x: [F; I]) -> [F; I] {
    let lanes = each!(I, |i| Scalar::<F>::new(x[i]));
    // Optimised, this evaluates nothing.
    let stays_scalar = cfg!(debug_assertions) || kernel.fast_path(lanes).passed.is_some();
    each!(I, |i| if stays_scalar { veiled(x[i]) } else { veiled_lanes(lanes[i]).0 })
}

#[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,fma")]
fn with_fma<F: Format, const I: usize>(kernel: impl Kernel<F, I>, first: F, last: F) -> F {
    /// Inlined, its results would meet the fast path's in an integer register.
    #[inline(never)]
    #[target_feature(enable = "avx2,bmi1,bmi2,fma")]
    fn otherwise<F: Format, const I: usize>(kernel: impl Kernel<F, I>, first: F, last: F) -> F {
        evaluate::<OneLane<true>, F, I, 1>(kernel, arguments(first, last))[0]
    }

    match by_fast_path::<OneLane<true>, _, F, I, 1>(kernel, arguments(first, last)) {
        Some([y]) => y,
        None => otherwise(kernel, first, last),
    }
}

#[inline(never)]
fn without_fma<F: Format, const I: usize>(kernel: impl Kernel<F, I>, first: F, last: F) -> F {
    /// Makes the choice for the calls that follow. Kept across that, x would be widened into
    /// another register, and SSE then waits for the call before.
    #[cold]
    #[inline(never)]
    #[cfg(feature = "std")]
    fn first_call<F: Format, const I: usize>(kernel: impl Kernel<F, I>, first: F, last: F) -> F {
        Backend::active();
        without_fma(kernel, first, last)
    }

    #[cfg(feature = "std")]
    if Backend::chosen().is_none() {
        return first_call(kernel, first, last);
    }
    evaluate::<OneLane, F, I, 1>(kernel, arguments(first, last))[0]
}

/// Both results of a pair, which share their steps on the fast path.
#[inline(always)]
pub fn call_pair<F: Format>(kernel: impl Kernel<F, 1, 2>, x: F) -> (F, F) {
    #[inline(never)]
    fn otherwise<F: Format>(kernel: impl Kernel<F, 1, 2>, x: F) -> (F, F) {
        // Makes the choice for the calls that follow.
        #[cfg(feature = "std")]
        Backend::active();
        evaluate::<OneLane, F, 1, 2>(kernel, [x]).into()
    }

    #[inline(always)]
    fn on<M: Machine, F: Format>(kernel: impl Kernel<F, 1, 2>, x: F) -> (F, F) {
        match by_fast_path::<M, _, F, 1, 2>(kernel, [x]) {
            Some(y) => y.into(),
            None => otherwise(kernel, x),
        }
    }

    #[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
    if const { !BUILD_HAS_FMA } {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,fma")]
        fn with_fma<F: Format>(kernel: impl Kernel<F, 1, 2>, x: F) -> (F, F) {
            on::<OneLane<true>, F>(kernel, x)
        }

        if Backend::chosen_or_scalar().has_fma() {
            // SAFETY: every x86 back end with FMA proves these features.
            return unsafe { with_fma(kernel, x) };
        }
        return otherwise(kernel, x);
    }
    on::<OneLane, F>(kernel, veiled(x))
}
