//! Calls truexp from code whose pointers and floating-point environment Rust cannot assume.

pub mod arrays;
pub mod environment;
#[cfg(target_arch = "x86_64")]
pub mod vector_abi;

use environment::{guarded, rounds_to_nearest};
use truexp::Float;
use truexp::internal::{Kernel, call};

/// Whether a kernel can take `x` without the guard: it then raises no flag but inexact, and meets
/// no subnormal number.
#[inline(always)]
pub fn needs_no_guard<K: Kernel<F>, F: Float>(x: F) -> bool {
    // The cube of anything larger is normal.
    let least = (F::BIAS - F::BIAS / 5) << F::FRACTION_BITS;
    let size = x.pattern() & (F::SIGN - 1);
    if size.wrapping_sub(least) >= K::USUAL.pattern() - least {
        core::hint::cold_path();
        return size == 0 && rounds_to_nearest();
    }
    rounds_to_nearest()
}

/// A kernel's result in any environment, which it leaves as it was.
#[inline(always)]
pub fn scalar<K: Kernel<F>, F: Float>(x: F) -> F {
    #[cold]
    #[inline(never)]
    fn with_guard<K: Kernel<F>, F: Float>(x: F) -> F {
        guarded(|_| call::<K, F>(x))
    }

    if needs_no_guard::<K, F>(x) { call::<K, F>(x) } else { with_guard::<K, F>(x) }
}
