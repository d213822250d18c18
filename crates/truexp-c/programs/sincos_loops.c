/* Loops that call the vector names of sincos, if GCC is told that it has no built-in form. */
#define _GNU_SOURCE
#include <math.h>

#define LOOP(type, name)                                           \
    void name##_loop(const type *x, type *sine, type *cosine, int n) { \
        _Pragma("omp simd") for (int i = 0; i < n; i++) name(x[i], sine + i, cosine + i); \
    }
LOOP(float, sincosf)
LOOP(double, sincos)
