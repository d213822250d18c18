/* A function has its usual bits where the compiler can see that its argument's sign bit is set. */
#include <stdio.h>

#include "emitted.h"

#define BITS_float(x) truexp_bits32(x)
#define BITS_double(x) truexp_bits64(x)
#define NEGATIVE_float(bits) truexp_float32(bits | 0x80000000u)
#define NEGATIVE_double(bits) truexp_float64(bits | UINT64_C(1) << 63)

#define ARGUMENTS1(x) x
#define ARGUMENTS2(x) x, 3
#define FUNCTION(type, name, arity)                                                           \
    __attribute__((noinline)) type name##_alone(type x) { return name(ARGUMENTS##arity(x)); } \
    __attribute__((noinline)) type name##_within(uint64_t bits, int is_chosen) {              \
        const type x = NEGATIVE_##type(bits);                                                 \
        return name(ARGUMENTS##arity(is_chosen ? x : -64));                                   \
    }
#include "functions.h"
#undef FUNCTION

int main(void) {
#define FUNCTION(type, name, arity)                                                           \
    for (int i = 0; i < 2000; i++) {                                                          \
        volatile type x = i < 1000 ? i * 1.1 : ldexp(1.1, (i - 1500) / 4);                    \
        volatile int is_chosen = 1;                                                           \
        const type y = name##_within(BITS_##type(x), is_chosen), expected = name##_alone(-x); \
        if (y != expected && (y == y || expected == expected)) return printf(#name "(%a) is %a\n", -x, y), 1; \
    }
#include "functions.h"
    return 0;
}
