/* libtruexp_libm's results and flags, in every rounding mode. libtruexp is the reference. */
#define _GNU_SOURCE
#include <float.h>
#include <truexp.h>

#include "check.h"
#include "drop_in_functions.h"

#define WATCHED (FE_OVERFLOW | FE_UNDERFLOW | FE_INVALID | FE_DIVBYZERO)

/* Defined in vector_loops.c, which is built with -ffast-math so that it calls the vector names. */
#define FUNCTION(type, name, reference, LEAST, GREATEST)                                       \
    void name##_loop(const type *x, type *y, int n);                                          \
    static int name##_flags(type x, int mode) {                                               \
        type (*volatile call)(type) = name;                                                   \
        type expected = reference(x, (truexp_rounding)mode);                                  \
        fesetround(MODES[mode]);                                                              \
        uint64_t before = control();                                                          \
        feclearexcept(FE_ALL_EXCEPT);                                                         \
        type y = call(x);                                                                     \
        int flags = fetestexcept(WATCHED);                                                    \
        feraiseexcept(WATCHED);                                                               \
        call(x);                                                                              \
        CHECK(control() == before && fetestexcept(WATCHED) == WATCHED, #name " changed the state"); \
        fesetround(FE_TONEAREST);                                                             \
        CHECK(same(y, expected), #name "(%a) in mode %d gives %a", x, mode, y);               \
        return flags;                                                                         \
    }                                                                                         \
    static void name##_test(void) {                                                           \
        enum { N = 400 };                                                                     \
        type x[N], y[N];                                                                      \
        for (int i = 0; i < N; i++) x[i] = input(i, sizeof(type) == 4);                       \
        for (int mode = 0; mode < 4; mode++) {                                                \
            for (int i = 0; i < N; i++) {                                                     \
                type up = reference(x[i], TRUEXP_UP), down = reference(x[i], TRUEXP_DOWN);    \
                int due = !isfinite(x[i]) || up == down ? 0                                   \
                          : up > GREATEST               ? FE_OVERFLOW                         \
                          : fabs(down) < LEAST          ? FE_UNDERFLOW                        \
                                                        : 0;                                  \
                CHECK(name##_flags(x[i], mode) == due, #name "(%a) in mode %d", x[i], mode);  \
            }                                                                                 \
            type signalling;                                                                  \
            uint64_t bits = sizeof(type) == 4 ? 0x7f800001 : 0x7ff0000000000001;              \
            memcpy(&signalling, &bits, sizeof(type));                                         \
            CHECK(name##_flags(signalling, mode) == FE_INVALID, #name " of a signalling NaN"); \
            fesetround(MODES[mode]);                                                          \
            name##_loop(x, y, N);                                                             \
            fesetround(FE_TONEAREST);                                                         \
            for (int i = 0; i < N; i++)                                                       \
                CHECK(same(y[i], reference(x[i], (truexp_rounding)mode)), #name "(%a) in a loop", x[i]); \
        }                                                                                     \
    }
#define BOTH(name)                                                          \
    FUNCTION(float, name##f, truexp_##name##_directed_f32, FLT_MIN, FLT_MAX) \
    FUNCTION(double, name, truexp_##name##_directed_f64, DBL_MIN, DBL_MAX)
EACH_DROP_IN_PAIR(BOTH)

int main(void) {
    expf_test(), exp2f_test(), exp10f_test(), expm1f_test();
    exp_test(), exp2_test(), exp10_test(), expm1_test();
    for (int mode = 0; mode < 4; mode++) {
        CHECK(exp2f_flags(-149, mode) == 0 && exp2_flags(-1074, mode) == 0, "an exact subnormal");
        CHECK(exp2f_flags(-150, mode) == FE_UNDERFLOW && exp2_flags(1024, mode) == FE_OVERFLOW, "just past");
        CHECK(expm1_flags(0x0.fffffffffffffp-1022, mode) == FE_UNDERFLOW, "tiny before rounding up");
        CHECK(exp_flags(0x1.62e42fefa39efp+9, mode) == 0 && expm1_flags(DBL_MIN, mode) == 0, "just inside");
    }
    /* A trap for an exception that is not due would end the program. */
    volatile double quiet[] = {-INFINITY, NAN, 1e-300, 0x1.fffffffffffffp-53}, sink;
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(WATCHED);
    for (int i = 0; i < 4; i++) sink = exp(quiet[i]), sink = expm1(quiet[i]);
    (void)sink;
}
