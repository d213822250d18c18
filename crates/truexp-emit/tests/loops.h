/* A loop over each function, which the compiler may vectorise. */
#define ARGUMENTS1 x[i]
#define ARGUMENTS2 x[i], x[COUNT + i]
#define FUNCTION(type, name, arity)                                                            \
    __attribute__((noinline)) void name##_loop(const type *__restrict x, type *__restrict y) { \
        for (int i = 0; i < COUNT; i++) y[i] = name(ARGUMENTS##arity);                           \
    }
#include "functions.h"
#undef FUNCTION
