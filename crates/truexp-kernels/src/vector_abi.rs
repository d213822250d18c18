//! The x86-64 vector function ABI, by which vectorised loops call a scalar function's variants.
//!
//! Functions here take a first and a last argument, which for a function of one are the same.

#![allow(improper_ctypes_definitions, reason = "the C convention keeps vectors in registers")]

pub use core::arch::x86_64::{__m128, __m256, __m512};
use core::arch::x86_64::{_mm256_castps256_ps128, _mm256_set_m128};
use core::marker::PhantomData;

use fearless_simd::{Avx2, Avx512};
pub use truexp::internal::Buffers;
use truexp::internal::{Interval, Job, Kernel, Stored, all_in_fast_domain, arguments, complete};
use truexp::{Backend, Float, features};

use crate::environment::{rounds_to_nearest_in_avx, traps_are_masked};

/// One function of `I` arguments, for one type.
pub trait Variant<const I: usize> {
    /// The type.
    type Float: Float;
    /// The kernel, when rounding to nearest.
    type Kernel: Kernel<Self::Float, I> + Default;

    /// The function in any environment.
    fn guarded(buffers: &mut Buffers<'_, Self::Float, I>);
}

/// A vector's lanes. `R` is one of the register types.
#[inline(always)]
fn lanes<F: Float, R>(register: &mut R) -> &mut [F] {
    let len = size_of::<R>() / size_of::<F>();
    // SAFETY: a register is plain bytes, and more aligned than a float.
    unsafe { core::slice::from_raw_parts_mut(core::ptr::from_mut(register).cast(), len) }
}

/// Computes a register's results: with `SPECIAL` for any arguments, and else only if the fast path
/// takes them with no exception but inexact, and is safe from flush-to-zero.
struct Attempt<T, R, const I: usize, const SPECIAL: bool>([R; I], PhantomData<T>);

impl<T: Variant<I>, R: Copy, const I: usize, const SPECIAL: bool> Job<T::Float>
    for Attempt<T, R, I, SPECIAL>
{
    type Output = Option<R>;

    #[inline(always)]
    fn run<Block: Stored<T::Float>, Single: Stored<T::Float>>(
        self,
        _: Block,
        single: Single,
    ) -> Option<R> {
        let (kernel, mut registers, mut y) = (T::Kernel::default(), self.0, self.0[0]);
        let (mut x, count) = ([single; I], size_of::<R>() / size_of::<T::Float>());
        for at in (0..count).step_by(Single::COUNT) {
            for i in 0..I {
                x[i] = single.load(&lanes(&mut registers[i])[at..]);
            }
            let estimate = if const { SPECIAL } {
                kernel.special_cases(x)
            } else if is_quiet::<T::Kernel, _, _, I>(x) {
                kernel.fast_path(x)
            } else {
                return None;
            };
            complete(kernel, x, estimate).store(&mut lanes(&mut y)[at..]);
        }
        Some(y)
    }
}

#[inline(always)]
fn is_quiet<K: Kernel<F, I>, F: Float, V: Stored<F>, const I: usize>(x: [V; I]) -> bool {
    let tiny = const { Interval::<F>::tiny(K::TINY) };
    let mut is_quiet = all_in_fast_domain::<K, F, I, 1>(x, false);
    for x in x {
        is_quiet &= V::false_lanes(tiny.lanes_inside(x)) == u64::MAX >> (64 - V::COUNT);
    }
    is_quiet
}

/// The function of a register, on any CPU and in any environment.
#[inline(always)]
fn by_slice<T: Variant<I>, R: Copy, const I: usize>(first: R, last: R) -> R {
    let [mut y, mut last] = [first, last];
    T::guarded(&mut Buffers::updating(lanes(&mut y), &[lanes(&mut last)]));
    y
}

macro_rules! entry {
    ($(#[$doc:meta])* $name:ident, $register:ty, $token:ty, $prove:ident, $callers:literal, $($feature:literal)+) => {
        $(#[$doc])*
        ///
        /// # Safety
        ///
        /// The CPU has registers of this width.
        #[inline]
        #[target_feature(enable = $callers)]
        pub unsafe extern "C" fn $name<T: Variant<I>, const I: usize>(first: $register, last: $register) -> $register {
            #[cold]
            #[inline(never)]
            #[target_feature(enable = $callers)]
            extern "C" fn slowly<T: Variant<I>, const I: usize>(first: $register, last: $register) -> $register {
                by_slice::<T, _, I>(first, last)
            }

            $(#[target_feature(enable = $feature)])+
            extern "C" fn quickly<T: Variant<I>, const I: usize>(first: $register, last: $register, simd: $token) -> $register {
                match Backend::run_inline(simd, Attempt::<T, _, I, false>(arguments(first, last), PhantomData)) {
                    Some(y) => y,
                    None => specially::<T, I>(first, last, simd),
                }
            }

            #[inline(never)]
            $(#[target_feature(enable = $feature)])+
            extern "C" fn specially<T: Variant<I>, const I: usize>(first: $register, last: $register, simd: $token) -> $register {
                if traps_are_masked()
                    && let Some(y) = Backend::run_inline(simd, Attempt::<T, _, I, true>(arguments(first, last), PhantomData))
                {
                    return y;
                }
                slowly::<T, I>(first, last)
            }

            match Backend::active_level().and_then(|level| level.$prove()) {
                // SAFETY: the token proves those features.
                Some(simd) if rounds_to_nearest_in_avx() => unsafe { quickly::<T, I>(first, last, simd) },
                _ => slowly::<T, I>(first, last),
            }
        }
    };
}

features! { Avx2, entry!
    /// The function of a 256-bit register.
    in_256_bits, __m256, Avx2, as_avx2, "avx",
}

features! { Avx512, entry!
    /// The function of a 512-bit register.
    in_512_bits, __m512, Avx512, as_avx512, "avx512f",
}

/// The function of a 128-bit register, which takes half of a wider one where there is FMA.
#[inline(always)]
pub fn in_128_bits<T: Variant<I>, const I: usize>(first: __m128, last: __m128) -> __m128 {
    #[target_feature(enable = "avx")]
    extern "C" fn widened<T: Variant<I>, const I: usize>(first: __m128, last: __m128) -> __m128 {
        let (first, last) = (_mm256_set_m128(first, first), _mm256_set_m128(last, last));
        // SAFETY: this function has AVX.
        _mm256_castps256_ps128(unsafe { in_256_bits::<T, I>(first, last) })
    }

    #[inline(never)]
    extern "C" fn slowly<T: Variant<I>, const I: usize>(first: __m128, last: __m128) -> __m128 {
        by_slice::<T, _, I>(first, last)
    }

    match Backend::active_level().and_then(|level| level.as_avx2()) {
        // SAFETY: the token proves AVX.
        Some(_) => unsafe { widened::<T, I>(first, last) },
        None => slowly::<T, I>(first, last),
    }
}

/// Exports a [`Variant`] under the four names that the ABI gives to the scalar function `$name`.
#[macro_export]
macro_rules! export_vector_variants {
    ($name:expr, $variant:ty, f32, $arguments:tt) => {
        $crate::export_vector_variants!(@ $name, $variant, $arguments, 4 8 16);
    };
    ($name:expr, $variant:ty, f64, $arguments:tt) => {
        $crate::export_vector_variants!(@ $name, $variant, $arguments, 2 4 8);
    };
    (@ $name:expr, $variant:ty, ($x:ident), $($lanes:literal)+) => {
        $crate::export_vector_variants!(@@ "v_", $name, $variant, ($x), $x $x, $($lanes)+);
    };
    (@ $name:expr, $variant:ty, ($x:ident $y:ident), $($lanes:literal)+) => {
        $crate::export_vector_variants!(@@ "vv_", $name, $variant, ($x $y), $x $y, $($lanes)+);
    };
    (@@ $kinds:literal, $name:expr, $variant:ty, ($($x:ident)+), $first:ident $last:ident, $in_128:literal $in_256:literal $in_512:literal) => {
        #[allow(improper_ctypes_definitions)]
        const _: () = {
            use $crate::vector_abi::*;

            #[unsafe(export_name = concat!("_ZGVbN", $in_128, $kinds, $name))]
            extern "C" fn sse($($x: __m128),+) -> __m128 {
                in_128_bits::<$variant, _>($first, $last)
            }
            #[unsafe(export_name = concat!("_ZGVcN", $in_256, $kinds, $name))]
            #[target_feature(enable = "avx")]
            extern "C" fn avx($($x: __m256),+) -> __m256 {
                // SAFETY: the caller passed such a register.
                unsafe { in_256_bits::<$variant, _>($first, $last) }
            }
            #[unsafe(export_name = concat!("_ZGVdN", $in_256, $kinds, $name))]
            #[target_feature(enable = "avx")]
            extern "C" fn avx2($($x: __m256),+) -> __m256 {
                // SAFETY: the caller passed such a register.
                unsafe { in_256_bits::<$variant, _>($first, $last) }
            }
            #[unsafe(export_name = concat!("_ZGVeN", $in_512, $kinds, $name))]
            #[target_feature(enable = "avx512f")]
            extern "C" fn avx512($($x: __m512),+) -> __m512 {
                // SAFETY: the caller passed such a register.
                unsafe { in_512_bits::<$variant, _>($first, $last) }
            }
        };
    };
}
