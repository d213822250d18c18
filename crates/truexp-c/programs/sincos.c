/* The drop-in's sincos is its sin and its cos, with their flags and errno, in every rounding mode. */
#define _GNU_SOURCE
#include <errno.h>

#include "check.h"
#include "in_drop_in.h"

#define WATCHED (FE_ALL_EXCEPT & ~FE_INEXACT)

#define TEST(type, name, sin, cos)                                                                 \
    void name##_loop(const type *x, type *sine, type *cosine, int n);                              \
    static void name##_test(void) {                                                                \
        enum { N = 1000 };                                                                         \
        type x[N], sines[N], cosines[N], sine, cosine;                                             \
        CHECK(is_in_drop_in(name), #name " is glibc's");                                           \
        for (int i = 0; i < N; i++) x[i] = input(i, sizeof(type) == 4);                            \
        name##_loop(x, sines, cosines, N);                                                         \
        for (int i = 0; i < N; i++) {                                                              \
            feclearexcept(FE_ALL_EXCEPT), errno = 0;                                               \
            name(x[i], &sine, &cosine);                                                            \
            int flags = fetestexcept(WATCHED), error = errno;                                      \
            feclearexcept(FE_ALL_EXCEPT), errno = 0;                                               \
            type alone[] = {sin(x[i]), cos(x[i])};                                                 \
            CHECK(flags == fetestexcept(WATCHED) && error == errno, #name "(%a) reports", x[i]);   \
            CHECK(same(sine, alone[0]) && same(cosine, alone[1]), #name "(%a)", x[i]);             \
            CHECK(same(sines[i], sine) && same(cosines[i], cosine), #name "(%a) in a loop", x[i]); \
        }                                                                                          \
    }
TEST(float, sincosf, sinf, cosf)
TEST(double, sincos, sin, cos)

int main(void) {
    for (int mode = 0; mode < 4; mode++) {
        fesetround(MODES[mode]);
        sincosf_test();
        sincos_test();
    }
}
