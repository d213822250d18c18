//! The x86-64 vector function ABI, by which vectorised loops call a scalar function's variants.
//!
//! Functions here take a first and a last argument, which for a function of one are the same.

#![allow(improper_ctypes_definitions, reason = "the C convention keeps vectors in registers")]

pub use core::arch::x86_64::{__m128, __m256, __m512};
use core::arch::x86_64::{_mm256_castps256_ps128, _mm256_set_m128};
use core::hint::cold_path;

use fearless_simd::{Avx2, Avx512};
pub use truexp::internal::Buffers;
use truexp::internal::{
    Interval, Job, Kernel, Stored, all_in_fast_domain, all_in_joint_domain, arguments, set_bits,
};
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
pub fn lanes<F: Float, R>(register: &mut R) -> &mut [F] {
    let len = size_of::<R>() / size_of::<F>();
    // SAFETY: a register is plain bytes, and more aligned than a float.
    unsafe { core::slice::from_raw_parts_mut(core::ptr::from_mut(register).cast(), len) }
}

/// Takes only the kernel's quiet domain, in which no exception is raised but inexact.
const USUAL: u8 = 0;
/// Also takes zeros in the fast domain.
const QUIET: u8 = 1;
/// Takes any arguments.
const SPECIAL: u8 = 2;

/// Computes a register's results, and a bit for each lane that failed its test, unless the register
/// needs more than `CARE`.
struct Attempt<K, R, const I: usize, const O: usize, const CARE: u8>(K, [R; I]);

impl<K: Kernel<F, I, O>, F: Float, R: Copy, const I: usize, const O: usize, const CARE: u8> Job<F>
    for Attempt<K, R, I, O, CARE>
{
    type Output = Option<([R; O], u64)>;

    #[inline(always)]
    fn run<Block: Stored<F>, Single: Stored<F>>(self, _: Block, single: Single) -> Self::Output {
        let Self(kernel, mut registers) = self;
        let (mut x, mut y) = ([single; I], [registers[0]; O]);
        let count = size_of::<R>() / size_of::<F>();
        let mut failed = 0;
        for at in (0..count).step_by(Single::COUNT) {
            for i in 0..I {
                x[i] = single.load(&lanes(&mut registers[i])[at..]);
            }
            let estimate = if const { CARE == SPECIAL } {
                kernel.special_cases(x)
            } else if is_quiet::<K, F, _, I, O, CARE>(x) {
                kernel.fast_path(x)
            } else {
                return None;
            };
            for (value, y) in estimate.values.into_iter().zip(&mut y) {
                value.store(&mut lanes(y)[at..]);
            }
            if let Some(passed) = estimate.passed {
                failed |= Single::false_lanes(passed) << at;
            }
        }
        Some((y, failed))
    }
}

#[inline(always)]
fn is_quiet<
    K: Kernel<F, I, O>,
    F: Float,
    V: Stored<F>,
    const I: usize,
    const O: usize,
    const CARE: u8,
>(
    x: [V; I],
) -> bool {
    if const { CARE == USUAL } {
        let inside = K::QUIET_DOMAIN[0].lanes_inside(x[0]);
        return V::all(V::both(inside, K::QUIET_DOMAIN[I - 1].lanes_inside(x[I - 1])))
            && all_in_joint_domain::<K, F, I, O>(x);
    }
    let tiny = const { Interval::<F>::tiny(K::TINY) };
    let mut none_is_tiny = true;
    for x in x {
        none_is_tiny &= V::false_lanes(tiny.lanes_inside(x)) == u64::MAX >> (64 - V::COUNT);
    }
    // In this order, since the joint domain takes arithmetic.
    none_is_tiny && all_in_fast_domain::<K, F, I, O>(x, false)
}

/// The function of a register, on any CPU and in any environment.
#[inline(always)]
fn by_slice<T: Variant<I>, R: Copy, const I: usize>(first: R, last: R) -> R {
    let [mut y, mut last] = [first, last];
    T::guarded(&mut Buffers::updating(lanes(&mut y), &[lanes(&mut last)]));
    y
}

/// The results y, with those of the accurate path in the lanes that failed.
#[inline(always)]
fn redo<T: Variant<I>, R: Copy, const I: usize>(mut x: [R; I], mut y: R, failed: u64) -> R {
    for lane in set_bits(failed) {
        let x = x.each_mut().map(|x| lanes::<T::Float, R>(x)[lane]);
        [lanes(&mut y)[lane]] = T::Kernel::default().accurate_path(x);
    }
    y
}

/// Declares the functions for one width of register. Each ends by a jump to the next, so that the
/// first needs no stack.
macro_rules! width {
    ($module:ident, $register:ty, $token:ty, $prove:ident, $callers:literal, $($feature:literal)+) => {
        mod $module {
            use super::*;

            /// The function of a register.
            ///
            /// # Safety
            ///
            /// The CPU has registers of this width.
            #[inline]
            #[target_feature(enable = $callers)]
            pub unsafe extern "C" fn entry<T: Variant<I>, const I: usize>(first: $register, last: $register) -> $register {
                match Backend::active_level().and_then(|level| level.$prove()) {
                    // SAFETY: the token proves those features.
                    Some(simd) => unsafe { quickly::<T, I>(first, last, simd) },
                    None => slowly::<T, I>(first, last),
                }
            }

            #[inline]
            $(#[target_feature(enable = $feature)])+
            pub extern "C" fn quickly<T: Variant<I>, const I: usize>(first: $register, last: $register, simd: $token) -> $register {
                if !rounds_to_nearest_in_avx() {
                    return slowly::<T, I>(first, last);
                }
                match Backend::run_inline(simd, Attempt::<_, _, I, 1, USUAL>(T::Kernel::default(), arguments(first, last))) {
                    Some(([y], 0)) => y,
                    Some(([y], failed)) => {
                        cold_path();
                        accurately::<T, I>(first, last, y, failed)
                    }
                    None => {
                        cold_path();
                        specially::<T, I>(first, last, simd)
                    }
                }
            }

            #[inline(never)]
            $(#[target_feature(enable = $feature)])+
            extern "C" fn specially<T: Variant<I>, const I: usize>(first: $register, last: $register, simd: $token) -> $register {
                let x = arguments(first, last);
                let mut found = Backend::run_inline(simd, Attempt::<_, _, I, 1, QUIET>(T::Kernel::default(), x));
                if found.is_none() && traps_are_masked() {
                    found = Backend::run_inline(simd, Attempt::<_, _, I, 1, SPECIAL>(T::Kernel::default(), x));
                }
                match found {
                    Some(([y], 0)) => y,
                    Some(([y], failed)) => accurately::<T, I>(first, last, y, failed),
                    None => slowly::<T, I>(first, last),
                }
            }

            #[inline(never)]
            $(#[target_feature(enable = $feature)])+
            extern "C" fn accurately<T: Variant<I>, const I: usize>(first: $register, last: $register, y: $register, failed: u64) -> $register {
                redo::<T, _, I>(arguments(first, last), y, failed)
            }

            #[cold]
            #[inline(never)]
            #[target_feature(enable = $callers)]
            extern "C" fn slowly<T: Variant<I>, const I: usize>(first: $register, last: $register) -> $register {
                by_slice::<T, _, I>(first, last)
            }

            /// Both results of a pair, if its fast path serves the register, needs no guard, and passes its test.
            #[inline(always)]
            pub fn both<K: Kernel<F, 1, 2> + Default, F: Float>(x: $register) -> Option<[$register; 2]> {
                // SAFETY: the token proves those features.
                unsafe { both_quickly::<K, F>(x, Backend::active_level()?.$prove()?) }
            }

            #[inline]
            $(#[target_feature(enable = $feature)])+
            fn both_quickly<K: Kernel<F, 1, 2> + Default, F: Float>(x: $register, simd: $token) -> Option<[$register; 2]> {
                if !rounds_to_nearest_in_avx() {
                    return None;
                }
                let (y, failed) = Backend::run_inline(simd, Attempt::<_, _, 1, 2, USUAL>(K::default(), [x]))?;
                (failed == 0).then_some(y)
            }
        }
    };
}

features!(Avx2, width! ymm, __m256, Avx2, as_avx2, "avx",);
features!(Avx512, width! zmm, __m512, Avx512, as_avx512, "avx512f",);

pub use ymm::{both as both_in_256_bits, entry as in_256_bits};
pub use zmm::{both as both_in_512_bits, entry as in_512_bits};

macro_rules! widened {
    ($($feature:literal)+) => {
        $(#[target_feature(enable = $feature)])+
        extern "C" fn widened<T: Variant<I>, const I: usize>(first: __m128, last: __m128, simd: Avx2) -> __m128 {
            let (first, last) = (_mm256_set_m128(first, first), _mm256_set_m128(last, last));
            _mm256_castps256_ps128(ymm::quickly::<T, I>(first, last, simd))
        }
    };
}

features!(Avx2, widened!);

/// The function of a 128-bit register, which takes half of a wider one where there is FMA.
#[inline(always)]
pub fn in_128_bits<T: Variant<I>, const I: usize>(first: __m128, last: __m128) -> __m128 {
    #[cold]
    #[inline(never)]
    extern "C" fn slowly<T: Variant<I>, const I: usize>(first: __m128, last: __m128) -> __m128 {
        by_slice::<T, _, I>(first, last)
    }

    match Backend::active_level().and_then(|level| level.as_avx2()) {
        // SAFETY: the token proves those features.
        Some(simd) => unsafe { widened::<T, I>(first, last, simd) },
        None => slowly::<T, I>(first, last),
    }
}

/// Both results of a pair for a 128-bit register, as for a wider one.
#[inline(always)]
pub fn both_in_128_bits<K: Kernel<F, 1, 2> + Default, F: Float>(x: __m128) -> Option<[__m128; 2]> {
    Backend::active_level()?.as_avx2()?;
    // SAFETY: the token proves AVX.
    unsafe { Some(ymm::both::<K, F>(_mm256_set_m128(x, x))?.map(|y| _mm256_castps256_ps128(y))) }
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
