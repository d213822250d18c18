/* A function has its usual bits where the compiler can see that its argument's sign bit is set. */
#include <stdio.h>

#include "emitted.h"

#define NEGATIVE(type, N)                                                  \
    static inline type negative_##type(type x, int is_chosen) {            \
        const type y = truexp_float##N(truexp_bits##N(x) | (truexp_w##N)1 << (N - 1)); \
        return is_chosen ? y : -64;                                        \
    }
NEGATIVE(float, 32)
NEGATIVE(double, 64)

#define ARGUMENTS1(x) x
#define ARGUMENTS2(x) x, 3
#define FUNCTION(type, name, arity)                                                           \
    __attribute__((noinline)) type name##_alone(type x) { return name(ARGUMENTS##arity(x)); } \
    __attribute__((noinline)) type name##_within(type x, int is_chosen) { return name(ARGUMENTS##arity(negative_##type(x, is_chosen))); }
#include "functions.h"
#undef FUNCTION

int main(void) {
#define FUNCTION(type, name, arity)                                                           \
    for (int i = 0; i < 2000; i++) {                                                          \
        volatile type x = i < 1000 ? i * 1.1 : ldexp(1.1, (i - 1500) / 4);                    \
        volatile int is_chosen = 1;                                                           \
        const type y = name##_within(x, is_chosen), expected = name##_alone(-x);              \
        if (y != expected && (y == y || expected == expected)) return printf(#name "(%a) is %a\n", -x, y), 1; \
    }
#include "functions.h"
    return 0;
}
