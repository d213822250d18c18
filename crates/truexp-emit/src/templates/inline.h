/* truexp: correctly rounded exp, log, pow and their kin, with the same bits on every machine.
 * Printed by `truexp emit`, from traces of the Rust kernels. Do not edit. MIT OR Apache-2.0.
 *
 * For C99 and C++, under GCC or Clang, when rounding to nearest. Link with -lm. Every function uses
 * FMA, and is slow unless the build enables it, as -march=x86-64-v3 does. Loose flags, such as
 * -ffast-math, cost speed but change no result. */
#ifndef TRUEXP_INLINE_H
#define TRUEXP_INLINE_H

#include <math.h>
#include <stdint.h>
#include <string.h>

/* Clang 15 says -1 for any build with reassociation. */
#if __FLT_EVAL_METHOD__ == 1 || __FLT_EVAL_METHOD__ == 2 || (__FLT_EVAL_METHOD__ < 0 && !defined(__clang__)) || \
    ((defined(__i386__) || defined(__x86_64__)) && !defined(__SSE2_MATH__))
#error "truexp needs each operation rounded to its type: on x86, add -msse2 -mfpmath=sse"
#endif

/* Whether the compiler admits to flags that change results. Under -std=c99 and its like, GCC also
 * clears __GCC_IEC_559 for mere contraction. */
#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__ || defined(__ASSOCIATIVE_MATH__) || \
    defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__) || \
    (defined(__GCC_IEC_559) && __GCC_IEC_559 == 0 && !defined(__STRICT_ANSI__))
#define TRUEXP_SAID_LOOSE 1
#else
#define TRUEXP_SAID_LOOSE 0
#endif

/* TRUEXP_PIN hides a scalar's origin at no cost. TRUEXP_DIVIDE is `a /= b`, never by an estimate. */
#if defined(__i386__) || defined(__x86_64__)
#define TRUEXP_PIN(N, x) __asm__("" : "+x"(x))
#ifdef __AVX__
#define TRUEXP_DIVIDE(letter, a, b) __asm__("vdivs" #letter " {%1, %0, %0|%0, %0, %1}" : "+x"(a) : "x"(b))
#else
#define TRUEXP_DIVIDE(letter, a, b) __asm__("divs" #letter " {%1, %0|%0, %1}" : "+x"(a) : "x"(b))
#endif
#elif defined(__aarch64__)
#define TRUEXP_PIN(N, x) __asm__("" : "+w"(x))
#define TRUEXP_DIVIDE(letter, a, b) __asm__("fdiv %" #letter "0, %" #letter "0, %" #letter "1" : "+w"(a) : "w"(b))
#else
#define TRUEXP_PIN(N, x) x = truexp_seal##N(x)
#define TRUEXP_DIVIDE(letter, a, b) a /= b
#if defined(__FAST_MATH__) || defined(__RECIPROCAL_MATH__)
#error "truexp cannot keep a division exact on this processor: add -fno-fast-math"
#endif
#endif

/* With no FMA instruction, Clang splits an `fma` that it may reassociate, unless a pointer hides it. */
#if defined(__FMA__) || defined(__aarch64__) || defined(__FP_FAST_FMA)
#define TRUEXP_MAY_SPLIT_FMA 0
#else
#define TRUEXP_MAY_SPLIT_FMA 1
#endif

#define TRUEXP_INLINE static inline __attribute__((__always_inline__, __unused__))
#define TRUEXP_RARE static __attribute__((__noinline__, __cold__, __unused__))
#define TRUEXP_APART static __attribute__((__noinline__, __unused__))
#define TRUEXP_TABLE static const
#define TRUEXP_U64(value) UINT64_C(value)

typedef uint32_t truexp_w32;
typedef uint64_t truexp_w64;
typedef int64_t truexp_s64;

/* The attribute keeps the compiler from knowing that this never changes. */
static truexp_w64 truexp_zero __attribute__((__used__));

/* A selection by mask has no branch, which would stop a loop from vectorising. A sealed value has
 * passed through an operation that the compiler cannot see through, and so cannot rewrite across.
 * That is a sum, since two exclusive ors would cancel. */
#define TRUEXP_FLOAT(type, N)                                                                      \
    TRUEXP_INLINE truexp_w##N truexp_bits##N(type x) {                                             \
        truexp_w##N bits;                                                                          \
        memcpy(&bits, &x, sizeof x);                                                               \
        return bits;                                                                               \
    }                                                                                              \
    TRUEXP_INLINE type truexp_float##N(truexp_w##N bits) {                                         \
        type x;                                                                                    \
        memcpy(&x, &bits, sizeof x);                                                               \
        return x;                                                                                  \
    }                                                                                              \
    TRUEXP_INLINE type truexp_select##N(int truth, type yes, type no) {                            \
        const truexp_w##N change = truexp_bits##N(no) ^ truexp_bits##N(yes);                       \
        return truexp_float##N(truexp_bits##N(no) ^ (change & (0 - (truexp_w##N)truth)));          \
    }                                                                                              \
    TRUEXP_INLINE type truexp_sealed_constant##N(truexp_w##N bits) {                               \
        return truexp_float##N(bits + (truexp_w##N)truexp_zero);                                   \
    }                                                                                              \
    TRUEXP_INLINE type truexp_seal##N(type x) { return truexp_sealed_constant##N(truexp_bits##N(x)); } \
    TRUEXP_INLINE type truexp_pin##N(type x) {                                                     \
        TRUEXP_PIN(N, x);                                                                          \
        return x;                                                                                  \
    }
TRUEXP_FLOAT(float, 32)
TRUEXP_FLOAT(double, 64)

/* Clang 23 miscompiles the magnitude of an argument whose sign bit it can see to be set. */
#if defined(__clang__) && __clang_major__ >= 23
#define TRUEXP_ARGUMENT(N, x) truexp_seal##N(x)
#else
#define TRUEXP_ARGUMENT(N, x) x
#endif

/* By way of 32 bits, since AVX2 cannot convert 64. The low ones are clear. */
TRUEXP_INLINE double truexp_integer_value64(truexp_w64 a) { return (double)(int)(a >> 32) * 4294967296.0; }

/* Many flags and pragmas define no macro, so this asks the optimiser which identities it believes.
 * Only a true one may fold. If that does not, the answers prove nothing, and the flags count as loose. */
TRUEXP_INLINE int truexp_found_loose(void) {
    const float x = truexp_sealed_constant32(0x3f800000u), y = truexp_sealed_constant32(0x40000000u);
    const union { truexp_w32 bits; float value; } infinity = {0x7f800000u};
    const float one = 1;
    const truexp_w32 control = truexp_bits32(x * one / y) ^ truexp_bits32(x / y);
    const truexp_w32 regroups_sums = truexp_bits32(x + y - y) ^ truexp_bits32(x);
    const truexp_w32 regroups_products = truexp_bits32(3 / x * 5) ^ truexp_bits32(15 / x);
    const truexp_w32 takes_reciprocals = truexp_bits32(x / 3) ^ truexp_bits32(x * (one / 3));
    const truexp_w32 drops_signs = truexp_bits32(x + 0) ^ truexp_bits32(x);
    const int moves_terms = (x + 1 < 3) ^ (x < 2);
    const int denies_nan = x >= x;
    const float denies_infinite_terms = x + infinity.value;
    const int denies_infinite_results = x * y >= infinity.value;
    return (!__builtin_constant_p(control)) | __builtin_constant_p(regroups_sums) |
           __builtin_constant_p(regroups_products) | __builtin_constant_p(takes_reciprocals) |
           __builtin_constant_p(drops_signs) | __builtin_constant_p(moves_terms) |
           __builtin_constant_p(denies_nan) | __builtin_constant_p(denies_infinite_terms) |
           __builtin_constant_p(denies_infinite_results);
}

/* Defines `name` by `name_body`, whose first argument is `loose`. The probe is answered late, so the
 * form that it may ask for is kept out of line, where it cannot make a caller too big to inline. */
#define TRUEXP_LIST(...) __VA_ARGS__
#define TRUEXP_DEFINE(kind, type, name, parameters, arguments)                                     \
    static __attribute__((__noinline__, __unused__)) type name##_loose parameters {                \
        return name##_body(1, TRUEXP_LIST arguments);                                              \
    }                                                                                              \
    kind type name parameters {                                                                    \
        if (!TRUEXP_SAID_LOOSE && truexp_found_loose()) return name##_loose arguments;             \
        return name##_body(TRUEXP_SAID_LOOSE, TRUEXP_LIST arguments);                              \
    }

/* Under loose flags every operand and result is sealed, which leaves each operation alone with
 * nothing to rewrite, and comparisons are made on integers, which keep NaN. Otherwise all this
 * folds to the plain operation. */
#define TRUEXP_GUARDED(type, N, suffix, letter, infinity)                                          \
    TRUEXP_INLINE type truexp_constant##N(int loose, truexp_w##N bits) {                           \
        return loose ? truexp_sealed_constant##N(bits) : truexp_float##N(bits);                    \
    }                                                                                              \
    TRUEXP_INLINE type truexp_guard##N(int loose, type x) { return loose ? truexp_seal##N(x) : x; } \
    TRUEXP_INLINE type truexp_fma##N(int loose, type a, type b, type c) {                          \
        static type (*const volatile hidden)(type, type, type) = fma##suffix;                      \
        return TRUEXP_MAY_SPLIT_FMA && loose ? hidden(a, b, c) : fma##suffix(a, b, c);             \
    }                                                                                              \
    TRUEXP_INLINE type truexp_div##N(int loose, type a, type b) {                                  \
        /* Between calls of `fma`, Clang fills only half of a register, and would divide 0 by 0. */ \
        if (!loose && !TRUEXP_MAY_SPLIT_FMA) return a / b;                                         \
        TRUEXP_DIVIDE(letter, a, b);                                                               \
        return a;                                                                                  \
    }                                                                                              \
    TRUEXP_INLINE type truexp_trunc##N(int loose, type x) {                                        \
        const truexp_w##N sign = loose ? truexp_bits##N(x) >> (N - 1) << (N - 1) : 0;              \
        return truexp_float##N(truexp_bits##N(trunc##suffix(x)) | sign);                           \
    }                                                                                              \
    TRUEXP_INLINE int##N##_t truexp_size##N(type x) { return truexp_bits##N(x) & INT##N##_MAX; }   \
    TRUEXP_INLINE int##N##_t truexp_rank##N(type x) {                                              \
        return truexp_bits##N(x) >> (N - 1) ? -truexp_size##N(x) : truexp_size##N(x);              \
    }                                                                                              \
    TRUEXP_INLINE int truexp_less##N(type a, type b, int or_equal) {                               \
        const int a_is_number = truexp_size##N(a) <= infinity;                                     \
        const int b_is_number = truexp_size##N(b) <= infinity;                                     \
        return a_is_number & b_is_number & (truexp_rank##N(a) - or_equal < truexp_rank##N(b));     \
    }                                                                                              \
    TRUEXP_INLINE int truexp_lt##N(int loose, type a, type b) {                                    \
        return loose ? truexp_less##N(a, b, 0) : a < b;                                            \
    }                                                                                              \
    TRUEXP_INLINE int truexp_le##N(int loose, type a, type b) {                                    \
        return loose ? truexp_less##N(a, b, 1) : a <= b;                                           \
    }
TRUEXP_GUARDED(float, 32, f, s, 0x7f800000)
TRUEXP_GUARDED(double, 64, , d, INT64_C(0x7ff0000000000000))

TRUEXP_INLINE truexp_w64 truexp_mul_high64(truexp_w64 a, truexp_w64 b) {
    const truexp_w64 a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
    const truexp_w64 middle = a1 * b0 + (a0 * b0 >> 32);
    return a1 * b1 + (middle >> 32) + ((a0 * b1 + (uint32_t)middle) >> 32);
}
TRUEXP_INLINE truexp_w64 truexp_leading_zeros64(truexp_w64 a) { return a ? __builtin_clzll(a) : 64; }

@CODE@
#endif
