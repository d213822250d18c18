/* Loops that GCC vectorises for libmvec. */
#define _GNU_SOURCE
#include <math.h>

#include "drop_in_functions.h"

#define FUNCTION(type, name) \
    void name##_loop(const type *restrict x, type *restrict y, int n) { for (int i = 0; i < n; i++) y[i] = name(x[i]); }
EACH_DROP_IN_FUNCTION
