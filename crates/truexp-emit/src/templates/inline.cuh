/* truexp: correctly rounded exp, log, pow and their kin, with the same bits on every machine.
 * Printed by `truexp emit`, from traces of the Rust kernels. Do not edit. MIT OR Apache-2.0.
 *
 * For CUDA device code. nvcc and NVRTC never fuse or approximate the _rn intrinsics, and no result
 * depends on flush-to-zero. */
#ifndef TRUEXP_INLINE_CUH
#define TRUEXP_INLINE_CUH

#if defined(__clang__) && (defined(__CUDA__) || defined(__HIP__))
#error "Clang may fuse the _rn intrinsics: compile truexp with nvcc or NVRTC"
#endif

#define TRUEXP_INLINE static __device__ __forceinline__
#define TRUEXP_RARE static __device__ __noinline__
#define TRUEXP_APART TRUEXP_RARE
#define TRUEXP_TABLE static __device__ __align__(128) const
#define TRUEXP_U64(value) value##ull

typedef unsigned int truexp_w32;
typedef unsigned long long truexp_w64;
typedef long long truexp_s64;

TRUEXP_INLINE truexp_w32 truexp_bits32(float x) { return __float_as_uint(x); }
TRUEXP_INLINE truexp_w64 truexp_bits64(double x) { return __double_as_longlong(x); }
TRUEXP_INLINE float truexp_float32(truexp_w32 bits) { return __uint_as_float(bits); }
TRUEXP_INLINE double truexp_float64(truexp_w64 bits) { return __longlong_as_double(bits); }
/* On integers, so that it cannot become a minimum or a maximum, which would flush. */
TRUEXP_INLINE float truexp_select32(int truth, float yes, float no) {
    return truexp_float32(truth ? truexp_bits32(yes) : truexp_bits32(no));
}
TRUEXP_INLINE double truexp_select64(int truth, double yes, double no) { return truth ? yes : no; }
TRUEXP_INLINE double truexp_integer_value64(long long a) { return (double)a; }
TRUEXP_INLINE truexp_w64 truexp_mul_high64(truexp_w64 a, truexp_w64 b) { return __umul64hi(a, b); }
TRUEXP_INLINE truexp_w64 truexp_leading_zeros64(truexp_w64 a) { return __clzll(a); }

@CODE@
#endif
