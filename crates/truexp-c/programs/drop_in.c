/* libtruexp_libm's results and flags, in every rounding mode. libtruexp is the reference. */
#define _GNU_SOURCE
#include <float.h>
#include <truexp.h>

#include "check.h"
#include "drop_in_functions.h"

#define WATCHED (FE_OVERFLOW | FE_UNDERFLOW | FE_INVALID | FE_DIVBYZERO)

/* The exception that is due, from the arguments and the results rounded up and down. */
static int due(double x, double x2, double up, double down, double least, double greatest) {
    if (isnan(x) || isnan(x2)) return 0;
    if (isnan(up)) return FE_INVALID;
    if (isinf(x) || isinf(x2)) return 0;
    if (up == down) return isinf(up) ? FE_DIVBYZERO : 0;
    if (fabs(up) > greatest || fabs(down) > greatest) return FE_OVERFLOW;
    return fabs(up) < least || fabs(down) < least ? FE_UNDERFLOW : 0;
}

/* The loops are in vector_loops.c, which is built with -ffast-math so that it calls the vector names. */
#define FUNCTION(type, name, TAKE, reference, LEAST, GREATEST)                                \
    LOOP_HEAD(type, name);                                                                    \
    static int name##_flags(type x, type x2, int mode) {                                      \
        type (*volatile call)(TAKE(type, type)) = name;                                       \
        type expected = reference(TAKE(x, x2), (truexp_rounding)mode);                        \
        fesetround(MODES[mode]);                                                              \
        uint64_t before = control();                                                          \
        feclearexcept(FE_ALL_EXCEPT);                                                         \
        type y = call(TAKE(x, x2));                                                           \
        int flags = fetestexcept(WATCHED);                                                    \
        feraiseexcept(WATCHED);                                                               \
        call(TAKE(x, x2));                                                                    \
        CHECK(control() == before && fetestexcept(WATCHED) == WATCHED, #name " changed the state"); \
        fesetround(FE_TONEAREST);                                                             \
        CHECK(same(y, expected), #name "(%a, %a) in mode %d gives %a", x, x2, mode, y);       \
        return flags;                                                                         \
    }                                                                                         \
    static void name##_test(void) {                                                           \
        enum { N = 4000 };                                                                    \
        type x[N], x2[N], y[N];                                                               \
        for (int i = 0; i < N; i++) {                                                         \
            x[i] = input(i, sizeof(type) == 4);                                               \
            x2[i] = ARITY(TAKE) == 2 ? second_input(i, sizeof(type) == 4) : 1;                \
        }                                                                                     \
        for (int mode = 0; mode < 4; mode++) {                                                \
            for (int i = 0; i < N; i++) {                                                     \
                type up = reference(TAKE(x[i], x2[i]), TRUEXP_UP);                            \
                type down = reference(TAKE(x[i], x2[i]), TRUEXP_DOWN);                        \
                CHECK(name##_flags(x[i], x2[i], mode) == due(x[i], x2[i], up, down, LEAST, GREATEST), \
                      #name "(%a, %a) in mode %d", x[i], x2[i], mode);                        \
            }                                                                                 \
            type signalling;                                                                  \
            uint64_t bits = sizeof(type) == 4 ? 0x7f800001 : 0x7ff0000000000001;              \
            memcpy(&signalling, &bits, sizeof(type));                                         \
            CHECK(name##_flags(signalling, 0, mode) == FE_INVALID, #name " of a signalling NaN"); \
            fesetround(MODES[mode]);                                                          \
            name##_loop(x, x2, y, N);                                                         \
            fesetround(FE_TONEAREST);                                                         \
            for (int i = 0; i < N; i++)                                                       \
                CHECK(same(y[i], reference(TAKE(x[i], x2[i]), (truexp_rounding)mode)),        \
                      #name "(%a, %a) in a loop", x[i], x2[i]);                               \
        }                                                                                     \
    }
#define BOTH(name, TAKE)                                                           \
    FUNCTION(float, name##f, TAKE, truexp_##name##_directed_f32, FLT_MIN, FLT_MAX) \
    FUNCTION(double, name, TAKE, truexp_##name##_directed_f64, DBL_MIN, DBL_MAX)
EACH_DROP_IN_PAIR(BOTH)
#undef FUNCTION

int main(void) {
#define FUNCTION(type, name, TAKE) name##_test();
    EACH_DROP_IN_FUNCTION
    for (int mode = 0; mode < 4; mode++) {
        CHECK(exp2f_flags(-149, 0, mode) == 0 && exp2_flags(-1074, 0, mode) == 0, "an exact subnormal");
        CHECK(powf_flags(0x3p-70f, 2, mode) == 0 && pow_flags(4, -537, mode) == 0, "an exact subnormal");
        CHECK(exp2f_flags(-150, 0, mode) == FE_UNDERFLOW && exp2_flags(1024, 0, mode) == FE_OVERFLOW, "just past");
        CHECK(powf_flags(-2, -151, mode) == FE_UNDERFLOW && pow_flags(-2, 1025, mode) == FE_OVERFLOW, "just past");
        CHECK(expm1_flags(0x0.fffffffffffffp-1022, 0, mode) == FE_UNDERFLOW, "tiny before rounding up");
        CHECK(exp_flags(0x1.62e42fefa39efp+9, 0, mode) == 0 && expm1_flags(DBL_MIN, 0, mode) == 0, "just inside");
        CHECK(log1p_flags(-1, 0, mode) == FE_DIVBYZERO && pow_flags(-0.0, -3, mode) == FE_DIVBYZERO, "a pole");
    }
    /* A trap for an exception that is not due would end the program. */
    volatile double quiet[] = {-INFINITY, NAN, 1e-300, 0x1.fffffffffffffp-53}, sink;
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(WATCHED);
    for (int i = 0; i < 4; i++) sink = exp(quiet[i]), sink = expm1(quiet[i]);
    (void)sink;
}
