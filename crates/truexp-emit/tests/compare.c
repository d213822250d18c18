/* Reads each function's inputs and expected results from standard input, and compares. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* Pragmas that loosen the emitted file, or only the functions that it is inlined into. */
#if defined(LOOSE_FILE) && defined(__clang__)
#pragma clang fp reassociate(on)
#elif defined(LOOSE_FILE)
#pragma GCC optimize("fast-math")
#endif
#include "emitted.h"
#if defined(LOOSE_CALLERS) && defined(__clang__)
#pragma float_control(precise, off)
#elif defined(LOOSE_CALLERS)
#pragma GCC optimize("fast-math")
#endif

#include "loops.h"

/* On bits, since some flags tell the compiler that nothing is NaN. */
static int is_nan(const void *value, size_t size) {
    uint32_t narrow;
    uint64_t wide;
    if (size == 4) return memcpy(&narrow, value, 4), narrow << 1 > UINT32_C(0xff) << 24;
    return memcpy(&wide, value, 8), wide << 1 > UINT64_C(0x7ff) << 53;
}

int main(void) {
#ifdef FLUSH
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040);
#endif
#define FUNCTION(type, name, arity)                                                           \
    {                                                                                         \
        static type x[(arity + 1) * COUNT], y[COUNT], *expected = x + arity * COUNT;          \
        if (fread(x, sizeof x, 1, stdin) != 1) return 2;                                      \
        name##_loop(x, y);                                                                    \
        for (int i = 0; i < COUNT; i++)                                                       \
            if (memcmp(y + i, expected + i, sizeof *y) && !(is_nan(y + i, sizeof *y) && is_nan(expected + i, sizeof *y))) \
                return printf(#name "(%a) is %a, not %a\n", x[i], y[i], expected[i]), 1;      \
    }
#include "functions.h"
    return getchar() != EOF;
}
