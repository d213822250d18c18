//! Calls truexp from code whose pointers and floating-point environment Rust cannot assume.

pub mod arrays;
pub mod environment;
#[cfg(target_arch = "x86_64")]
pub mod vector_abi;

use environment::{guarded, rounds_to_nearest};
use truexp::Float;
use truexp::internal::{Kernel, call};

/// Whether, when rounding to nearest, a kernel can take `x` without the guard: flush-to-zero then
/// changes nothing, and a tiered function raises no flag but inexact.
#[inline(always)]
fn is_tame<K: Kernel<F>, F: Float>(x: F) -> bool {
    // No kernel forms a power of x that underflows from here up.
    let least = (F::BIAS - if F::WIDTH == 32 { 70 } else { 200 }) << F::FRACTION_BITS;
    let size = x.size_bits();
    if size.wrapping_sub(least) < K::USUAL.pattern() - least {
        return true;
    }
    core::hint::cold_path();
    size == 0
}

/// Whether a kernel can take `x` in the present environment.
#[inline(always)]
pub fn needs_no_guard<K: Kernel<F>, F: Float>(x: F) -> bool {
    is_tame::<K, F>(x) && rounds_to_nearest()
}

/// Whether a kernel can take `x` in the present environment, as one of the masks and tails below
/// its usual range. It builds such a result from integers, and raises no flag but inexact.
#[inline(always)]
pub fn is_quiet_tail<K: Kernel<F>, F: Float>(x: F) -> bool {
    let tail = (-K::USUAL).pattern()..=F::SIGN | F::INFINITE;
    K::PLATEAU.is_some() && tail.contains(&x.pattern()) && rounds_to_nearest()
}

/// A kernel's result where that needs no guard, and else `otherwise(x)`.
#[inline(always)]
#[allow(improper_ctypes_definitions, reason = "a C function cannot unwind, so it can be jumped to")]
pub fn scalar_or<K: Kernel<F>, F: Float>(x: F, otherwise: impl Fn(F) -> F) -> F {
    #[cfg(target_arch = "x86_64")]
    {
        // With the check in the same function as the kernel, the two share their test of the range.
        #[target_feature(enable = "avx2,bmi1,bmi2,fma")]
        extern "C" fn with_fma<K: Kernel<F>, F: Float>(x: F, otherwise: impl Fn(F) -> F) -> F {
            if is_tame::<K, F>(x) && environment::rounds_to_nearest_in_avx() {
                truexp::internal::evaluate::<K, F, true>(x)
            } else {
                otherwise(x)
            }
        }

        if truexp::Backend::active_level().and_then(|level| level.as_avx2()).is_some() {
            // SAFETY: the token proves those features.
            return unsafe { with_fma::<K, F>(x, otherwise) };
        }
    }
    #[cfg_attr(target_arch = "x86_64", inline(never))]
    extern "C" fn anywhere<K: Kernel<F>, F: Float>(x: F, otherwise: impl Fn(F) -> F) -> F {
        if needs_no_guard::<K, F>(x) { call::<K, F>(x) } else { otherwise(x) }
    }
    anywhere::<K, F>(x, otherwise)
}

/// A kernel's result in any environment, whose modes it leaves as they were.
#[inline(always)]
#[allow(improper_ctypes_definitions, reason = "a C function cannot unwind, so it can be jumped to")]
pub fn scalar<K: Kernel<F>, F: Float>(x: F) -> F {
    #[cold]
    #[inline(never)]
    extern "C" fn unusual<K: Kernel<F>, F: Float>(x: F) -> F {
        if is_quiet_tail::<K, F>(x) { call::<K, F>(x) } else { guarded(|_| call::<K, F>(x)) }
    }

    scalar_or::<K, F>(x, |x| unusual::<K, F>(x))
}
