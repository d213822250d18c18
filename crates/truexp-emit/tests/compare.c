/* Reads each function's inputs and expected results from standard input, and compares. */
#include <stdio.h>
#include <string.h>

#include "emitted.h"

#define FUNCTION(type, name)                                                                   \
    __attribute__((noinline)) void name##_loop(const type *__restrict x, type *__restrict y) { \
        for (int i = 0; i < COUNT; i++) y[i] = name(x[i]);                                     \
    }
#include "functions.h"
#undef FUNCTION

int main(void) {
#ifdef FLUSH
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040);
#endif
#define FUNCTION(type, name)                                                                  \
    {                                                                                         \
        static type x[2 * COUNT], y[COUNT], *expected = x + COUNT;                            \
        if (fread(x, sizeof x, 1, stdin) != 1) return 2;                                      \
        name##_loop(x, y);                                                                    \
        for (int i = 0; i < COUNT; i++)                                                       \
            if (memcmp(y + i, expected + i, sizeof *y) && (y[i] == y[i] || expected[i] == expected[i])) \
                return printf(#name "(%a) is %a, not %a\n", x[i], y[i], expected[i]), 1;      \
    }
#include "functions.h"
    return getchar() != EOF;
}
