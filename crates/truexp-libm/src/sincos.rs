//! glibc's `sincos`, into which compilers merge a sine and a cosine of one argument.

use truexp::internal::Pair;
use truexp::math::trig::{Cosine, Exact, Sine};
use truexp_kernels::scalars::{both, call_or};

use crate::Standard;

type Both = Pair<Exact<Sine>, Exact<Cosine>>;
type Sin<F> = Standard<Exact<Sine>, F>;
type Cos<F> = Standard<Exact<Cosine>, F>;

macro_rules! scalar {
    ($float:ty: $($symbol:literal)+) => {
        const _: () = {
            #[inline(never)]
            unsafe extern "C" fn sincos(x: $float, sine: *mut $float, cosine: *mut $float) {
                let y = both::<Both, $float>(x).unwrap_or_else(|| {
                    let sine = call_or::<Exact<Sine>, Sin<$float>, $float, 1>([x]);
                    [sine, call_or::<Exact<Cosine>, Cos<$float>, $float, 1>([x])]
                });
                // SAFETY: the caller gives two places to write.
                unsafe { [*sine, *cosine] = y };
            }

            $(const _: () = {
                #[unsafe(export_name = $symbol)]
                unsafe extern "C" fn named(x: $float, sine: *mut $float, cosine: *mut $float) {
                    // SAFETY: the caller gives two places to write.
                    unsafe { sincos(x, sine, cosine) }
                }
            };)+
        };
    };
}

scalar!(f32: "sincosf" "sincosf32");
scalar!(f64: "sincos" "sincosf64" "sincosf32x");

/// The vector names take a pointer for each lane of each result, in as many registers as those fill.
#[cfg(target_arch = "x86_64")]
#[allow(improper_ctypes_definitions, reason = "the C convention keeps vectors in registers")]
mod vector {
    use truexp::Float;
    use truexp_kernels::vector_abi::*;

    use super::{Both, Cos, Sin};

    /// # Safety
    ///
    /// `places` holds a place to write for each lane of y.
    #[inline(always)]
    unsafe fn scatter<F: Float, R, P>(mut y: R, places: &[P]) {
        for (lane, &y) in lanes::<F, R>(&mut y).iter().enumerate() {
            // SAFETY: the caller's promise.
            unsafe { places.as_ptr().cast::<*mut F>().add(lane).read().write(y) };
        }
    }

    macro_rules! export {
        ($($symbol:literal $float:ty, $feature:literal $both:ident $entry:ident($register:ty), $pointers:ty: ($($sines:ident)+) ($($cosines:ident)+);)+) => {$(
            const _: () = {
                #[unsafe(export_name = $symbol)]
                #[target_feature(enable = $feature)]
                unsafe extern "C" fn sincos(x: $register, $($sines: $pointers,)+ $($cosines: $pointers),+) {
                    // SAFETY: the caller passed such registers, with places to write.
                    unsafe {
                        let [sines, cosines] = $both::<Both, $float>(x)
                            .unwrap_or_else(|| [$entry::<Sin<$float>, 1>(x, x), $entry::<Cos<$float>, 1>(x, x)]);
                        scatter::<$float, _, _>(sines, &[$($sines),+]);
                        scatter::<$float, _, _>(cosines, &[$($cosines),+]);
                    }
                }
            };
        )+};
    }

    export! {
        "_ZGVbN2vvv_sincos" f64, "sse2" both_in_128_bits in_128_bits(__m128), __m128: (s0) (c0);
        "_ZGVcN4vvv_sincos" f64, "avx" both_in_256_bits in_256_bits(__m256), __m128: (s0 s1) (c0 c1);
        "_ZGVdN4vvv_sincos" f64, "avx" both_in_256_bits in_256_bits(__m256), __m256: (s0) (c0);
        "_ZGVeN8vvv_sincos" f64, "avx512f" both_in_512_bits in_512_bits(__m512), __m512: (s0) (c0);
        "_ZGVbN4vvv_sincosf" f32, "sse2" both_in_128_bits in_128_bits(__m128), __m128: (s0 s1) (c0 c1);
        "_ZGVcN8vvv_sincosf" f32, "avx" both_in_256_bits in_256_bits(__m256), __m128: (s0 s1 s2 s3) (c0 c1 c2 c3);
        "_ZGVdN8vvv_sincosf" f32, "avx" both_in_256_bits in_256_bits(__m256), __m256: (s0 s1) (c0 c1);
        "_ZGVeN16vvv_sincosf" f32, "avx512f" both_in_512_bits in_512_bits(__m512), __m512: (s0 s1) (c0 c1);
    }
}
