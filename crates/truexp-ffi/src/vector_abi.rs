//! The x86-64 vector function ABI, by which vectorised loops call a scalar function's variants.

pub use core::arch::x86_64::{__m128, __m256, __m512};
use core::arch::x86_64::{_mm256_castps256_ps128, _mm256_set_m128};
use core::hint::cold_path;
use core::marker::PhantomData;

use fearless_simd::{Avx2, Avx512};
pub use truexp::internal::Buffers;
use truexp::internal::{Estimate, Format, Job, Kernel, Stored};
use truexp::{Backend, Float};

use crate::environment::rounds_to_nearest_in_avx;

/// One function for one type.
pub trait Variant {
    /// The type.
    type Float: Float;
    /// The kernel, when rounding to nearest.
    type Kernel: Kernel<Self::Float>;

    /// The function in any environment.
    fn guarded(buffers: Buffers<'_, Self::Float>);
}

/// A vector's lanes. `R` is one of the register types.
#[inline(always)]
fn lanes<F: Float, R>(register: &mut R) -> &mut [F] {
    // SAFETY: a register is plain bytes, and more aligned than a float.
    unsafe {
        core::slice::from_raw_parts_mut(
            core::ptr::from_mut(register).cast(),
            size_of::<R>() / size_of::<F>(),
        )
    }
}

/// Replaces a register with its estimates, and gives a bit for each lane in doubt.
struct Attempt<'a, T, R>(&'a mut R, PhantomData<T>);

impl<T: Variant, R> Job<T::Float> for Attempt<'_, T, R> {
    type Output = u64;

    #[inline(always)]
    fn run<Block: Stored<T::Float>, Single: Stored<T::Float>>(
        self,
        _: Block,
        single: Single,
    ) -> u64 {
        let x = single.load(lanes(self.0));
        let Estimate { value, settled } = if is_usual::<T, _>(x) {
            T::Kernel::estimate::<_, false>(x)
        } else {
            cold_path();
            T::Kernel::estimate::<_, true>(x)
        };
        value.store(lanes(self.0));
        match settled {
            Some(settled) if !Single::all(settled) => {
                cold_path();
                Single::false_lanes(settled)
            }
            _ => 0,
        }
    }
}

/// Whether the form for usual inputs serves, even under flush-to-zero.
#[inline(always)]
fn is_usual<T: Variant, V: Stored<T::Float>>(x: V) -> bool {
    let tiny = x.splat_bits(2 << T::Float::FRACTION_BITS);
    x.all_within(T::Kernel::USUAL)
        && (!T::Kernel::HEEDS_SUBNORMALS || V::all(tiny.lt_bits(x.abs())))
}

/// The function of a register, on any CPU and in any environment.
#[inline(always)]
fn by_slice<T: Variant, R: Copy>(x: R) -> R {
    let mut copy = x;
    T::guarded(Buffers::in_place(lanes(&mut copy)));
    copy
}

macro_rules! entry {
    ($(#[$doc:meta])* $name:ident, $register:ty, $token:ty, $prove:ident, $callers:literal, $tokens:literal) => {
        $(#[$doc])*
        ///
        /// # Safety
        ///
        /// The CPU has registers of this width.
        #[inline]
        #[allow(improper_ctypes_definitions, reason = "the C convention keeps vectors in registers")]
        #[target_feature(enable = $callers)]
        pub unsafe extern "C" fn $name<T: Variant>(x: $register) -> $register {
            #[cold]
            #[inline(never)]
            #[target_feature(enable = $callers)]
            extern "C" fn slowly<T: Variant>(x: $register) -> $register {
                by_slice::<T, _>(x)
            }

            #[cold]
            #[inline(never)]
            #[target_feature(enable = $callers)]
            extern "C" fn mend<T: Variant>(mut x: $register, mut y: $register, mut doubts: u64) -> $register {
                while doubts != 0 {
                    let lane = doubts.trailing_zeros() as usize;
                    lanes(&mut y)[lane] = T::Kernel::settle(lanes(&mut x)[lane]);
                    doubts &= doubts - 1;
                }
                y
            }

            #[target_feature(enable = $tokens)]
            extern "C" fn quickly<T: Variant>(x: $register, simd: $token) -> $register {
                let mut y = x;
                let doubts = Backend::run_inline(simd, Attempt::<T, _>(&mut y, PhantomData));
                if doubts == 0 { y } else { mend::<T>(x, y, doubts) }
            }

            match Backend::active_level().and_then(|level| level.$prove()) {
                // SAFETY: the token proves those features.
                Some(simd) if rounds_to_nearest_in_avx() => unsafe { quickly::<T>(x, simd) },
                _ => slowly::<T>(x),
            }
        }
    };
}

entry! {
    /// The function of a 256-bit register.
    in_256_bits, __m256, Avx2, as_avx2, "avx",
    "avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,fxsr,lzcnt,movbe,popcnt,xsave"
}

entry! {
    /// The function of a 512-bit register.
    in_512_bits, __m512, Avx512, as_avx512, "avx512f",
    "avx2,f16c,adx,aes,avx512bitalg,avx512bw,avx512cd,avx512dq,avx512f,avx512ifma,avx512vbmi,avx512vbmi2,avx512vl,avx512vnni,avx512vpopcntdq,bmi1,bmi2,cmpxchg16b,fma,fxsr,gfni,lzcnt,movbe,pclmulqdq,popcnt,rdrand,rdseed,sha,vaes,vpclmulqdq,xsave,xsavec,xsaveopt,xsaves"
}

/// The function of a 128-bit register, which takes half of a wider one where there is FMA.
#[inline(always)]
#[allow(improper_ctypes_definitions, reason = "the C convention keeps vectors in registers")]
pub fn in_128_bits<T: Variant>(x: __m128) -> __m128 {
    #[target_feature(enable = "avx")]
    extern "C" fn widened<T: Variant>(x: __m128) -> __m128 {
        // SAFETY: this function has AVX.
        _mm256_castps256_ps128(unsafe { in_256_bits::<T>(_mm256_set_m128(x, x)) })
    }

    #[inline(never)]
    extern "C" fn slowly<T: Variant>(x: __m128) -> __m128 {
        by_slice::<T, _>(x)
    }

    match Backend::active_level().and_then(|level| level.as_avx2()) {
        // SAFETY: the token proves AVX.
        Some(_) => unsafe { widened::<T>(x) },
        None => slowly::<T>(x),
    }
}

/// Exports a kernel under the four names that the ABI gives to the scalar function `$name`.
/// `$guarded` is [`Variant::guarded`].
#[macro_export]
macro_rules! export_vector_variants {
    ($name:expr, f32, $kernel:ty, $guarded:expr) => {
        $crate::export_vector_variants!(@ $name, f32, $kernel, $guarded, 4 8 16);
    };
    ($name:expr, f64, $kernel:ty, $guarded:expr) => {
        $crate::export_vector_variants!(@ $name, f64, $kernel, $guarded, 2 4 8);
    };
    (@ $name:expr, $float:ty, $kernel:ty, $guarded:expr, $in_128:literal $in_256:literal $in_512:literal) => {
        #[allow(improper_ctypes_definitions)]
        const _: () = {
            use $crate::vector_abi::*;

            struct This;

            impl Variant for This {
                type Float = $float;
                type Kernel = $kernel;

                fn guarded(buffers: Buffers<'_, $float>) {
                    $guarded(buffers);
                }
            }

            #[unsafe(export_name = concat!("_ZGVbN", $in_128, "v_", $name))]
            extern "C" fn sse(x: __m128) -> __m128 {
                in_128_bits::<This>(x)
            }
            #[unsafe(export_name = concat!("_ZGVcN", $in_256, "v_", $name))]
            #[target_feature(enable = "avx")]
            extern "C" fn avx(x: __m256) -> __m256 {
                // SAFETY: the caller passed such a register.
                unsafe { in_256_bits::<This>(x) }
            }
            #[unsafe(export_name = concat!("_ZGVdN", $in_256, "v_", $name))]
            #[target_feature(enable = "avx")]
            extern "C" fn avx2(x: __m256) -> __m256 {
                // SAFETY: the caller passed such a register.
                unsafe { in_256_bits::<This>(x) }
            }
            #[unsafe(export_name = concat!("_ZGVeN", $in_512, "v_", $name))]
            #[target_feature(enable = "avx512f")]
            extern "C" fn avx512(x: __m512) -> __m512 {
                // SAFETY: the caller passed such a register.
                unsafe { in_512_bits::<This>(x) }
            }
        };
    };
}
