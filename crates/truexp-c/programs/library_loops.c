/* A loop that GCC vectorises over each of libtruexp's scalar functions. */
#include <truexp.h>

#define FUNCTION(type, name) \
    void name##_loop(const type *restrict x, type *restrict y, int n) { for (int i = 0; i < n; i++) y[i] = name(x[i]); }
#include "functions.h"
