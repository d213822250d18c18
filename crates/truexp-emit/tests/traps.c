/* With traps unmasked, a quiet NaN, a mask and huge inputs with finite results raise no signal. */
#define _GNU_SOURCE
#include <fenv.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "emitted.h"
#include "loops.h"

/* On bits, since arithmetic could trap. */
static uint64_t size_of(const void *value, size_t bytes) {
    uint64_t bits = 0;
    memcpy(&bits, value, bytes);
    return bits << (64 - 8 * bytes) << 1;
}

int main(void) {
#define FUNCTION(type, name, arity)                                                              \
    {                                                                                            \
        static type x[(arity + 1) * COUNT], y[COUNT], *expected = x + arity * COUNT;             \
        const uint64_t infinite = ~UINT64_C(0) << (sizeof(type) == 4 ? 56 : 53);                 \
        if (fread(x, sizeof x, 1, stdin) != 1) return 2;                                         \
        /* An input at which an exception is due gives way to one at which none is. */           \
        for (int i = 0; i < COUNT; i++) {                                                        \
            uint64_t result = size_of(expected + i, sizeof *y), argument = size_of(x + i, sizeof *y); \
            int is_quiet_nan = argument >= (infinite | infinite >> 1);                           \
            if (result >= infinite && (arity > 1 || !(is_quiet_nan || (argument == infinite && result == infinite)))) \
                for (int k = 0; k < arity; k++) x[k * COUNT + i] = 0.5;                          \
        }                                                                                        \
        puts(#name);                                                                             \
        fflush(stdout);                                                                          \
        feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);                                 \
        name##_loop(x, y);                                                                       \
        fedisableexcept(FE_ALL_EXCEPT);                                                          \
        __asm__ volatile("" : : "r"(y) : "memory");                                              \
    }
#include "functions.h"
    return 0;
}
