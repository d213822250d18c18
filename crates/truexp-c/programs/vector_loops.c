/* Loops that GCC vectorises for libmvec. */
#define _GNU_SOURCE
#include <math.h>

#define LOOP(type, name) \
    void name##_loop(const type *restrict x, type *restrict y, int n) { for (int i = 0; i < n; i++) y[i] = name(x[i]); }
#define BOTH(name) LOOP(float, name##f) LOOP(double, name)
BOTH(exp) BOTH(exp2) BOTH(exp10) BOTH(expm1)
