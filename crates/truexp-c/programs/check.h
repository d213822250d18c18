/* What the test programs share. */
#include <fenv.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arity.h"

#define CHECK(condition, ...)                                           \
    do {                                                                \
        if (!(condition)) {                                             \
            fprintf(stderr, "%s:%d: %s: ", __FILE__, __LINE__, #condition); \
            fprintf(stderr, __VA_ARGS__);                               \
            fputc('\n', stderr);                                        \
            exit(1);                                                    \
        }                                                               \
    } while (0)

/* In the order of truexp_rounding. */
static const int MODES[4] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};

static inline int same(double a, double b) { return (a != a && b != b) || !memcmp(&a, &b, sizeof a); }

/* The modes, without the flags. */
static inline uint64_t control(void) {
#ifdef __x86_64__
    return __builtin_ia32_stmxcsr() & ~0x3fu;
#else
    uint64_t fpcr;
    __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr));
    return fpcr;
#endif
}

static inline void toggle_flush_to_zero(void) {
#ifdef __x86_64__
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() ^ 0x8040);
#else
    __asm__ volatile("msr fpcr, %0" : : "r"(control() ^ 1 << 24));
#endif
}

/* Ordinary numbers for a while, and then every kind. */
static inline double input(size_t i, int is_single) {
    static const double special[] = {
        0.0, -0.0, INFINITY, -INFINITY, NAN, 1e-40, -1e-310, 1e-30, -1e-200, -100.5, -720.25, -140.3,
        -1050.7, -41.5, -315.2, 88.8, 710.0, 1e30, -1e30, -200.0, 23.0,
        -14.56709, 0x1.fffffffffffffp-53, 1e6};
    double x = (double)(i * 2654435761u % 60001) / 1000 - 30;
    if (i >= 128 && i % 3 == 0) x = special[i / 3 % (sizeof special / sizeof *special)];
    return is_single ? (float)x : x;
}

/* A second argument for input(i), which is often whole. */
static inline double second_input(size_t i, int is_single) {
    if (i >= 128 && i % 5 == 0) return input(3 * (i / 5 + 128), is_single);
    double y = input(i * 7 % 128, is_single) / 8;
    return i % 2 ? (int)y : y;
}
