/* truexp: correctly rounded exponentials, with the same bits on every machine.
 * Printed by `truexp emit`, from traces of the Rust kernels. Do not edit. MIT OR Apache-2.0.
 *
 * For C99 and C++, under GCC or Clang, when rounding to nearest. Link with -lm. Every function uses
 * FMA, and is slow unless the build enables it, as -march=x86-64-v3 does. */
#ifndef TRUEXP_INLINE_H
#define TRUEXP_INLINE_H

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__
#error "truexp needs infinity, NaN and its own order of operations: add -fno-fast-math"
#elif defined(__ASSOCIATIVE_MATH__) || defined(__NO_SIGNED_ZEROS__)
#error "truexp needs signed zeros and its own order of operations: add -fno-associative-math -fsigned-zeros"
#elif FLT_EVAL_METHOD == 2
#error "truexp needs each operation rounded to its type: add -msse2 -mfpmath=sse"
#endif

#ifdef __clang__
#pragma float_control(precise, on, push)
#endif

#define TRUEXP_INLINE static inline __attribute__((__always_inline__, __unused__))
#define TRUEXP_RARE static __attribute__((__noinline__, __cold__, __unused__))
#define TRUEXP_TABLE static const
#define TRUEXP_U64(value) UINT64_C(value)

typedef uint32_t truexp_w32;
typedef uint64_t truexp_w64;

/* The attribute keeps the compiler from knowing that this never changes. */
static uint32_t truexp_zero __attribute__((__used__));

/* A selection by mask has no branch, which would stop a loop from vectorising. A sealed value has
 * passed through an operation that the compiler cannot see through, and so cannot fuse across. */
#define TRUEXP_FLOAT(type, N)                                                                    \
    TRUEXP_INLINE truexp_w##N truexp_bits##N(type x) {                                           \
        truexp_w##N bits;                                                                        \
        memcpy(&bits, &x, sizeof x);                                                             \
        return bits;                                                                             \
    }                                                                                            \
    TRUEXP_INLINE type truexp_float##N(truexp_w##N bits) {                                       \
        type x;                                                                                  \
        memcpy(&x, &bits, sizeof x);                                                             \
        return x;                                                                                \
    }                                                                                            \
    TRUEXP_INLINE type truexp_select##N(int truth, type yes, type no) {                          \
        const truexp_w##N change = truexp_bits##N(no) ^ truexp_bits##N(yes);                     \
        return truexp_float##N(truexp_bits##N(no) ^ (change & (0 - (truexp_w##N)truth)));        \
    }                                                                                            \
    TRUEXP_INLINE type truexp_seal##N(type x) {                                                  \
        return truexp_float##N(truexp_bits##N(x) ^ truexp_zero);                                 \
    }
TRUEXP_FLOAT(float, 32)
TRUEXP_FLOAT(double, 64)

/* A table of four as a tree of choices, each of which a vectorised loop makes by a sign bit. */
TRUEXP_INLINE uint32_t truexp_pick2(uint32_t i, uint32_t a, uint32_t b) { return (int32_t)(i << 31) < 0 ? b : a; }
#define truexp_pick4(i, a, b, c, d) truexp_pick2(i >> 1, truexp_pick2(i, a, b), truexp_pick2(i, c, d))

TRUEXP_INLINE truexp_w64 truexp_mul_high64(truexp_w64 a, truexp_w64 b) {
    const truexp_w64 a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
    const truexp_w64 middle = a1 * b0 + (a0 * b0 >> 32);
    return a1 * b1 + (middle >> 32) + ((a0 * b1 + (uint32_t)middle) >> 32);
}
TRUEXP_INLINE truexp_w64 truexp_leading_zeros64(truexp_w64 a) { return a ? __builtin_clzll(a) : 64; }

@CODE@
#ifdef __clang__
#pragma float_control(pop)
#endif

#endif
