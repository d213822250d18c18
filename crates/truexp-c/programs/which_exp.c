/* Succeeds if exp is the drop-in's. This is C, since CMake moves C++'s libm to the end. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <math.h>

#include "in_drop_in.h"

int main(void) {
    /* Under --as-needed this call keeps libm, and nothing here keeps the drop-in. */
    volatile double one = 1;
    return !(cbrt(one) == 1 && is_in_drop_in(dlsym(RTLD_DEFAULT, "exp")));
}
