/* No function fuses with a product that it is given, or with a sum that its result goes into. */
#include <stdio.h>

#include "emitted.h"

#define ARGUMENTS1(x) x
#define ARGUMENTS2(x) x, x
#define FUNCTION(type, name, arity)                                                           \
    __attribute__((noinline)) type name##_alone(type x) { return name(ARGUMENTS##arity(x)); } \
    __attribute__((noinline)) type name##_within(type a, type b, type c) { return name(ARGUMENTS##arity(a * b)) + c; }
#include "functions.h"
#undef FUNCTION

int main(void) {
#define FUNCTION(type, name, arity)                                               \
    for (int i = -999; i < 999; i++) {                                            \
        volatile type a = i, b = 0.0123, x = a * b, c = -name##_alone(x);         \
        const type error = name##_within(a, b, c);                                \
        if (error != 0 && c - c == 0) return printf(#name "(%a) is off by %a\n", x, error), 1; \
    }
#include "functions.h"
    return 0;
}
