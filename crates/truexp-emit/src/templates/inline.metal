/* truexp: correctly rounded exp, log, pow and their kin, with the same bits on every machine.
 * Printed by `truexp emit`, from traces of the Rust kernels. Do not edit. MIT OR Apache-2.0.
 *
 * For Metal. The pragmas hold for the rest of the file that includes this one. No result
 * depends on flush-to-zero. */
#ifndef TRUEXP_INLINE_METAL
#define TRUEXP_INLINE_METAL

#include <metal_stdlib>

/* Before Metal 3.2 the compiler may ignore math_mode, and fast math is the default. Only the user
 * can say that it is off, since a missing macro proves nothing. */
#if __METAL_VERSION__ < 320 && (defined(__FAST_MATH__) || !defined(TRUEXP_FAST_MATH_IS_OFF))
#error "truexp needs Metal 3.2, or else: add -fno-fast-math -DTRUEXP_FAST_MATH_IS_OFF"
#endif

#pragma METAL fp math_mode(safe)
#pragma METAL fp contract(off)
#pragma STDC FP_CONTRACT OFF

#define TRUEXP_INLINE static inline
#define TRUEXP_RARE static inline
#define TRUEXP_TABLE static constant
#define TRUEXP_U64(value) value##ul

typedef uint truexp_w32;
typedef ulong truexp_w64;
typedef long truexp_s64;

TRUEXP_INLINE truexp_w32 truexp_bits32(float x) { return as_type<uint>(x); }
TRUEXP_INLINE float truexp_float32(truexp_w32 bits) { return as_type<float>(bits); }
TRUEXP_INLINE float truexp_select32(int truth, float yes, float no) {
    return truexp_float32(truth ? truexp_bits32(yes) : truexp_bits32(no));
}
TRUEXP_INLINE truexp_w64 truexp_mul_high64(truexp_w64 a, truexp_w64 b) { return metal::mulhi(a, b); }
TRUEXP_INLINE truexp_w64 truexp_leading_zeros64(truexp_w64 a) { return metal::clz(a); }

@CODE@
#endif
